"""Adding files to the site. Each is named after its content, so no cache can ever mix two versions."""

import hashlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TypedDict


class Download(TypedDict):
    url: str  # from the site's own address
    bytes: int


@dataclass(frozen=True)
class Folder:
    root: Path

    def add(self, name: str, content: bytes) -> Download:
        """`en/5.tsv` becomes `files/en/5.HASH.tsv`. The service worker relies on that form."""
        path = PurePosixPath("files", name)
        url = str(path.with_suffix(f".{short_hash(content)}{path.suffix}"))
        (self.root / url).parent.mkdir(parents=True, exist_ok=True)
        (self.root / url).write_bytes(content)
        return Download(url=url, bytes=len(content))

    def urls(self) -> list[str]:
        return [f"files/{name}" for name in files_in(self.root / "files")]


def short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def files_in(folder: Path) -> dict[str, Path]:
    """Each file by its path from the folder, in order. Python's own caches are left out."""
    paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in paths))
