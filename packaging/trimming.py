"""What the bundle leaves out: Python modules and Qt plugins that Guardian never uses, and all that only they need."""

import os
import re
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath

from contents import Item, bare_name, is_qt_plugin

Linked = Callable[[str], Iterable[str]]
"""Names the libraries that a binary is linked with."""

UNUSED_MODULES = (
    *("readline", "tkinter", "curses", "dbm", "lzma", "bz2", "_zstd"),  # GNU readline is GPL
    *("pillow_heif", "_pillow_heif"),  # its wheels link x265, which is GPL
    *("ssl", "_ssl", "_hashlib"),  # Guardian uses no TLS, and a bundled OpenSSL would shadow the system's
    *("unittest", "pydoc", "doctest", "pdb", "setuptools", "pkg_resources", "distutils", "pytest", "hypothesis"),
    *("mypy", "pydantic.mypy", "pydantic.v1", "sqlalchemy.testing", "greenlet", "rich", "pygments", "numpy"),
    *("PIL.ImageQt", "PIL.ImageTk", "PIL._imagingft", "PIL._imagingtk"),
    *("PySide6.QtOpenGL", "PySide6.QtQml", "PySide6.QtQuick", "PySide6.QtTest", "PySide6.QtMultimediaWidgets"),
)
USED_ONLY_ON_LINUX = ("PySide6.QtDBus",)
# Each folder of Qt's plugins that stays, with the start of each name that stays in it. Sounds need no plugin.
PLUGINS = {
    "platforms": ("qxcb", "qwayland", "qoffscreen", "qwindows", "qcocoa"),
    "platforminputcontexts": ("compose", "ibus"),
    "platformthemes": ("qxdgdesktopportal",),
    "iconengines": ("qsvgicon",),
    "imageformats": ("qsvg", "qmacheif"),  # the second only calls the Mac's own HEIC decoder
    "printsupport": ("",),
    "styles": ("",),
    "wayland-decoration-client": ("",),
    "wayland-shell-integration": ("xdg-shell",),
}
_PYTHON = re.compile(r"python(3[\d.]*(dll|dylib|so.*))?")
# Windows 10 has its C runtime, and every Linux has zlib.
_ON_EVERY_SYSTEM = ("api-ms-win-", "ucrtbase.", "z.so")
_SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")


def unused_modules(system: str) -> list[str]:
    return [*UNUSED_MODULES, *(() if system == "linux" else USED_ONLY_ON_LINUX)]


def trim(items: list[Item], linked: Linked) -> list[Item]:
    links = {PurePath(name): target for name, target, kind in items if kind == "SYMLINK"}
    wanted = [item for item in items if item[2] != "SYMLINK" and _is_wanted(item[0])]
    binaries = _only_what_is_linked([item for item in wanted if item[2] in ("BINARY", "EXTENSION")], links, linked)
    frameworks = {None, *(_framework(name) for name, _, _ in binaries)}
    files = binaries + [item for item in wanted if item[2] == "DATA" and _framework(item[0]) in frameworks]
    # A framework's links lead to folders, and through each other. It cannot be signed without them.
    present = {place for name, _, _ in files for place in (PurePath(name), *PurePath(name).parents)}
    return files + [item for item in items if item[2] == "SYMLINK" and _followed(PurePath(item[0]), links) in present]


def _is_wanted(name: str) -> bool:
    path = PurePath(name)
    if is_qt_plugin(name):
        return bare_name(name).startswith(PLUGINS.get(path.parent.name, ()))
    is_translation = path.parts[0] == "PySide6" and "translations" in path.parts
    return not (is_translation or bare_name(name).startswith(_ON_EVERY_SYSTEM))


def _framework(name: str) -> PurePath | None:
    return next((folder for folder in PurePath(name).parents if folder.suffix == ".framework"), None)


def _followed(path: PurePath, links: dict[PurePath, str]) -> PurePath:
    """Where a name in the bundle leads."""
    place = PurePath()
    for part in path.parts:
        place /= part
        if place in links:
            place = _followed(PurePath(os.path.normpath(place.parent / links[place])), links)
    return place


def _only_what_is_linked(binaries: list[Item], links: dict[PurePath, str], linked: Linked) -> list[Item]:
    """On Linux, Qt's system libraries are left to the system: they must match its drivers, fonts and sound server.

    Those that Python itself needs are kept, since their versions differ between systems.
    """
    kept: set[Item] = set()

    def keep(item: Item, from_system: bool) -> None:
        if item in kept or (_is_system_library(item[1]) and not from_system):
            return
        kept.add(item)
        names = set(map(bare_name, linked(item[1])))
        names |= {bare_name(_followed(link, links).name) for link in links if bare_name(link.name) in names}
        for each in binaries:
            if bare_name(each[0]) in names:
                keep(each, from_system)

    for item in binaries:
        if _PYTHON.fullmatch(bare_name(item[0])) or "lib-dynload" in item[1]:
            keep(item, from_system=True)
        elif item[2] == "EXTENSION" or is_qt_plugin(item[0]):
            keep(item, from_system=False)
    return [item for item in binaries if item in kept]


def _is_system_library(source: str) -> bool:
    return source.startswith(_SYSTEM_FOLDERS) and "python" not in source


def strip(bundle: Path) -> None:
    """Drop debugging symbols on Linux. Qt's files have none, and those that wheels have patched would break."""
    packages = ("aiohttp", "frozenlist", "multidict", "propcache", "sqlalchemy", "yarl")
    patterns = ("libpython*", "python*/lib-dynload/*.so", *(f"{package}/**/*.so" for package in packages))
    if files := [path for pattern in patterns for path in (bundle / "_internal").glob(pattern)]:
        subprocess.run(["strip", "--strip-unneeded", *files], check=True)
