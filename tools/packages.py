"""Fetching pinned packages with each registry's own client, and checking them against their checksums."""

import functools
import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

import platformdirs

DOWNLOADS = Path(platformdirs.user_cache_dir("sussed-build"))


@dataclass(frozen=True)
class Package:
    registry: str
    name: str
    version: str
    licence: str  # where the package offers several, the one that we take
    notice: str  # the file in it that holds its licence and credits
    sha256: str
    pip_options: tuple[str, ...] = ()  # that choose a wheel for another platform
    credit: str = ""  # whose work it is, as users are told
    excerpt: str = ""  # a pattern for the parts of `notice` that apply, if not all of it does

    def __str__(self):
        return f"{self.name} {self.version} ({self.registry}), {self.licence}"

    @functools.cached_property
    def folder(self):
        """The package, unpacked."""
        home = DOWNLOADS / f"{self.name}-{self.sha256[:12]}"
        if not (home / "files").is_dir():
            shutil.rmtree(home, ignore_errors=True)
            home.mkdir(parents=True)
            fetching = subprocess.run(self._command(), cwd=home, capture_output=True, text=True, errors="replace")
            if fetching.returncode:
                raise SystemExit(
                    f"{fetching.stderr}Could not download {self.name} {self.version} from {self.registry}."
                )
            [archive] = home.iterdir()
            if hashlib.sha256(archive.read_bytes()).hexdigest() != self.sha256:
                raise SystemExit(f"{archive} does not have the pinned checksum")
            self._unpack(archive, home / "partial")
            (home / "partial").rename(home / "files")
        return home / "files"

    def path(self, pattern):
        [path] = self.folder.glob(pattern)
        return path

    def read(self, pattern):
        return self.path(pattern).read_text(encoding="utf-8", errors="replace")

    def install(self):
        """Make a pure-Python wheel importable."""
        sys.path.insert(0, str(self.folder))

    def _command(self):
        pip = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", *self.pip_options]
        return {
            "PyPI": [*pip, f"{self.name}=={self.version}"],
            "npm": [shutil.which("npm") or "npm", "pack", "--loglevel=error", f"{self.name}@{self.version}"],
            "Debian": ["apt-get", "download", "-qq", f"{self.name}={self.version}"],
        }[self.registry]

    def _unpack(self, archive, target):
        if self.registry == "PyPI":
            with zipfile.ZipFile(archive) as wheel:
                wheel.extractall(target)
            return
        content = archive.read_bytes()
        if self.registry == "Debian":
            content = subprocess.run(["dpkg-deb", "--fsys-tarfile", archive], check=True, capture_output=True).stdout
        with tarfile.open(fileobj=io.BytesIO(content)) as tar:
            tar.extractall(target, [member for member in tar if member.isfile()], filter="data")
