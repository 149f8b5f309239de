"""What the bundle leaves out: Python modules and Qt plugins that Guardian never uses, and all that only they need."""

import json
import subprocess
import sys
from pathlib import Path, PurePath

Item = tuple[str, str, str]
"""PyInstaller's name in the bundle, source and kind."""

UNUSED_MODULES = (
    *("readline", "tkinter", "curses", "dbm", "lzma", "bz2"),  # GNU readline is GPL
    *("ssl", "_ssl", "_hashlib"),  # Guardian uses no TLS, and a bundled OpenSSL would shadow the system's
    *("unittest", "pydoc", "doctest", "pdb", "setuptools", "pkg_resources", "distutils", "pytest", "hypothesis"),
    *("mypy", "pydantic.mypy", "pydantic.v1", "sqlalchemy.testing", "greenlet", "rich", "pygments", "numpy"),
    *("PIL.ImageQt", "PIL.ImageTk", "PIL._imagingft", "PIL._imagingtk"),
    *("PySide6.QtOpenGL", "PySide6.QtQml", "PySide6.QtQuick", "PySide6.QtTest", "PySide6.QtMultimediaWidgets"),
)
# Each folder of Qt's plugins that stays, with the start of each name that stays in it.
PLUGINS = {
    "platforms": ("qxcb", "qwayland", "qoffscreen", "qwindows", "qcocoa"),
    "platforminputcontexts": ("compose", "ibus"),
    "platformthemes": ("qxdgdesktopportal",),
    "iconengines": ("qsvgicon",),
    "imageformats": ("qsvg",),
    "printsupport": ("",),
    "styles": ("",),
    "wayland-decoration-client": ("",),
    "wayland-shell-integration": ("xdg-shell",),
}
_SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")


def _is_wanted(name: str) -> bool:
    parts = PurePath(name).parts
    if parts[0] != "PySide6":
        return True
    if "plugins" in parts:
        return parts[-1].removeprefix("lib").startswith(PLUGINS.get(parts[-2], ()))
    return "translations" not in parts and parts[-1] != "opengl32sw.dll"


def trim(binaries: list[Item], datas: list[Item]) -> tuple[list[Item], list[Item]]:
    binaries = [item for item in binaries if _is_wanted(item[0])]
    if sys.platform == "linux":
        binaries = _only_what_is_linked(binaries)
    kept = {name for name, _, _ in binaries}
    return binaries, [item for item in datas if _is_wanted(item[0]) and (item[2] != "SYMLINK" or item[1] in kept)]


def _only_what_is_linked(binaries: list[Item]) -> list[Item]:
    """Qt's system libraries are left to the system: they must match its drivers, fonts and sound server.

    Those that Python itself needs are kept, since their versions differ between systems.
    """
    by_name = {PurePath(item[0]).name: item for item in binaries}
    kept: set[Item] = set()

    def keep(item: Item, from_system: bool) -> None:
        if item not in kept and (from_system or not is_system_library(item[1])):
            kept.add(item)
            for name in linked(Path(item[1])) & by_name.keys():
                keep(by_name[name], from_system)

    roots = [item for item in binaries if item[2] == "EXTENSION" or "/plugins/" in item[0] or "libpython" in item[0]]
    for item in roots:
        keep(item, from_system="lib-dynload" in item[1] or "libpython" in item[0])
    return [item for item in binaries if item in kept and not item[0].startswith("libz.so")]


def is_system_library(source: str) -> bool:
    return source.startswith(_SYSTEM_FOLDERS) and "python" not in source


def linked(binary: Path) -> set[str]:
    lines = subprocess.run(["objdump", "-p", binary], capture_output=True, text=True, check=True).stdout.splitlines()
    return {line.split()[1] for line in lines if line.strip().startswith("NEEDED")}


def strip(bundle: Path) -> None:
    """Drop debugging symbols. Qt's files have none, and those that wheels have patched would break."""
    patterns = ("libpython*", "python*/lib-dynload/*.so", "sqlalchemy/**/*.so")
    if files := [path for pattern in patterns for path in (bundle / "_internal").glob(pattern)]:
        subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def write_manifest(path: Path, items: list[Item]) -> None:
    """Where each part of the bundle came from, for the notices."""
    path.write_text(json.dumps(sorted({source for _, source, _ in items if source})), encoding="utf-8")
