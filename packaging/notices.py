"""The third-party notices, gathered from what actually went into the bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from trimming import is_system_library

ROOT = Path(__file__).resolve().parent.parent
_LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_INTRODUCTION = """\
Guardian's bundle includes the works below, each under its own licence.

Qt and Qt for Python (PySide6, Shiboken) are copyright The Qt Company and others, and are used unmodified under the
GNU Lesser General Public License, version 3. Their libraries are separate files in _internal/PySide6, which you may
replace. Their source is at https://download.qt.io/official_releases/. Qt carries other works inside it, among them
ICU, PDFium, HarfBuzz and PCRE2; those licences are at https://doc.qt.io/qt-6/licenses-used-in-qt.html.

HEIC pictures are read by libheif and libde265, copyright struktur AG and Dirk Farin, which come with pi-heif and are
used unmodified under the same licence. They too are separate files in _internal, which you may replace. Their source
is at https://github.com/strukturag/libheif and https://github.com/strukturag/libde265.
"""


def gather(sources: list[str]) -> str:
    sections = [*_python(), *_packages(sources), *_system_libraries(sources), *_files()]
    return "\n\n".join([_INTRODUCTION, *(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}" for title, text in sections)])


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


def _python() -> Iterator[tuple[str, str]]:
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    text = next((_read(path) for path in places if path.exists()), "https://docs.python.org/3/license.html")
    yield f"Python {sys.version.split()[0]}", text


def _packages(sources: list[str]) -> Iterator[tuple[str, str]]:
    bundled = set(map(Path, sources))
    for package in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        files = [Path(str(file.locate())) for file in package.files or ()]
        # PyInstaller's start-up program is in the bundle though none of its modules is.
        if package.name == "pyinstaller" or (package.name != "guardian-devils" and not bundled.isdisjoint(files)):
            texts = [_read(file) for file in files if ".dist-info" in str(file) and _LICENCE_FILE.search(file.name)]
            stated = package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or []
            yield f"{package.name} {package.version}", "\n\n".join([*stated[:1], *texts])


def _system_libraries(sources: list[str]) -> Iterator[tuple[str, str]]:
    for source in filter(is_system_library, sources):
        yield Path(source).name, _debian_copyright(Path(source)) or "Copied from the system that built this bundle."


def _debian_copyright(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    owner = subprocess.run(["dpkg-query", "-S", f"*/{library.name}"], capture_output=True, text=True).stdout
    notice = Path("/usr/share/doc", owner.partition(":")[0], "copyright")
    return _read(notice) if notice.exists() else ""


def _files() -> Iterator[tuple[str, str]]:
    for path in sorted(ROOT.glob("resources/fonts/*-OFL.txt")):
        yield f"The font {path.stem.removesuffix('-OFL')}", _read(path)
    for name in ("LGPL-3", "GPL-3", "Apache-2.0"):
        path = Path("/usr/share/common-licenses", name)
        yield f"{name}, as cited above", _read(path) if path.exists() else "https://spdx.org/licenses/ has its text."
