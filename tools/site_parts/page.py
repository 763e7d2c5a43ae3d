"""The page itself: the one that `sussed serve` shows, told where its solver is, with what makes it work offline."""

import json
import re
import subprocess
from pathlib import Path

from site_parts.folder import Download, Folder, short_hash
from site_parts.lists import Lists
from site_parts.pins import ESBUILD
from site_parts.python import Solver
from sussed._ui.web import PAGE_POLICY, STATIC, page_html

_HERE = Path(__file__).parent
_SERVICE_WORKER = _HERE / "service-worker.js"
_ICON_SIZES = (192, 512)
_PAPER = "#f7f2e7"  # the page's background


def write(folder: Folder, solver: Solver, lists: Lists, locales: dict[str, str], licences: Download) -> None:
    """Call it last, as it lists the other files."""
    icons = {size: folder.add(f"icon-{size}.png", (_HERE / f"icon-{size}.png").read_bytes()) for size in _ICON_SIZES}
    icon_urls = {size: icon["url"] for size, icon in icons.items()}
    worker = folder.add("worker.js", _bundled(STATIC / "local" / "worker.js"))
    html, urls = _html_with_own_files(folder, page_html(locales)), folder.urls()
    version = _version(html, urls)
    site = {"version": version, "worker": worker["url"], "licences": licences["url"], "solver": solver, **lists}
    site["snapshot"] = f"snapshot?version={version}"
    texts = {
        "index.html": html.replace("</title>", "</title>\n" + _head_tags(site, icon_urls[192])),
        "service-worker.js": _service_worker(version, urls),
        "manifest.webmanifest": _manifest(icon_urls),
    }
    for name, text in texts.items():
        (folder.root / name).write_bytes(text.encode())


def _version(html: str, urls: list[str]) -> str:
    """It changes whenever anything in the site does. This file counts, as it holds the page's head and the manifest."""
    return short_hash(json.dumps([html, urls]).encode() + _SERVICE_WORKER.read_bytes() + Path(__file__).read_bytes())


def _head_tags(site: dict[str, object], icon_url: str) -> str:
    """static/local/build.js reads `site`."""
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{PAGE_POLICY}">',
        '<meta name="referrer" content="no-referrer">',
        '<link rel="manifest" href="manifest.webmanifest">',
        f'<link rel="apple-touch-icon" href="{icon_url}">',
        f'<script type="application/json" id="site">{_in_script(site)}</script>',
    ]
    return "\n".join(tags)


def _service_worker(version: str, urls: list[str]) -> str:
    optional = [url for url in urls if url.startswith(("files/data/", "files/openings/", "files/locales/"))]
    build = {"version": version, "needed": [url for url in urls if url not in optional], "optional": optional}
    return f"const BUILD = {json.dumps(build)};\n\n{_SERVICE_WORKER.read_text(encoding='utf-8')}"


def _html_with_own_files(folder: Folder, html: str) -> str:
    """Each file that the page names is added to the site. Its many modules become one, which loads far sooner."""

    def added(link: re.Match[str]) -> str:
        path = STATIC / link[1]
        return folder.add(link[1], _bundled(path) if path.suffix == ".js" else path.read_bytes())["url"]

    return re.sub(r'static/([^"]+)', added, html)


def _bundled(module: Path) -> bytes:
    esbuild = ESBUILD.path("package/bin/esbuild")
    command = ["node", str(esbuild), module.name, "--bundle", "--format=esm", "--minify"]
    return subprocess.check_output(command, cwd=module.parent)


def _in_script(value: object) -> str:
    """JSON that cannot end the element that holds it."""
    return json.dumps(value, separators=(",", ":")).replace("<", r"\u003c")


def _manifest(icon_urls: dict[int, str]) -> str:
    icons = [
        {"src": url, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size, url in icon_urls.items()
    ]
    manifest = {
        "name": "sussed: a Wordle solver",
        "short_name": "sussed",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": icons,
        "share_target": {  # the service worker answers this
            "action": "shared-picture",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"files": [{"name": "picture", "accept": ["image/*"]}]},
        },
    }
    return json.dumps(manifest, indent=2)
