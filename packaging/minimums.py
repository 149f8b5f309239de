"""The systems for which Qt's wheels are made. On any other, pip says only that it found no version."""

import platform
import sys
import sysconfig
from typing import NamedTuple

Version = tuple[int, ...]
MACOS = (14, 4)
"""Qt quits on anything older, although its wheels are tagged 14.0."""
GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}
WINDOWS_BUILD = 17763
"""Windows 10, version 1809."""
NEWEST_PYTHON = (3, 15)


class Machine(NamedTuple):
    system: str
    """As `sys.platform` has it."""
    version: Version
    """Of macOS, of Windows with its build, or of glibc. Empty for another C library."""
    processor: str
    bits: int = 64
    python: str = "CPython"
    python_version: Version = (3, 11)


def this_machine() -> Machine:
    python = platform.python_implementation()
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        python = "a free-threaded build"
    elif sysconfig.get_platform().startswith("mingw"):
        python = "MSYS2's build"
    bits = 64 if sys.maxsize > 2**32 else 32
    return Machine(sys.platform, _system_version(), platform.machine(), bits, python, sys.version_info[:2])


def _system_version() -> Version:
    system = platform.system()
    if system == "Windows":
        return _numbers(platform.version())
    if system == "Darwin":
        return _macos_version()
    library, release = platform.libc_ver()
    return _numbers(release) if library == "glibc" else ()


def _macos_version() -> Version:
    version = _numbers(platform.mac_ver()[0])
    if version[:2] != (10, 16):
        return version
    # A Python built for macOS 10 is told that every later one is 10.16. The kernel is truthful: 23.4 is macOS 14.4.
    major, minor = _numbers(platform.release())[:2]
    return (major - 9, minor)


def _numbers(text: str) -> Version:
    return tuple(int(part) for part in text.split(".") if part.isdecimal())


def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def obstacle(machine: Machine) -> str:
    """Why Guardian cannot be installed here, in one sentence, or nothing."""
    if machine.system not in ("win32", "darwin", "linux"):
        return f"Guardian runs on Windows, macOS and Linux, and this is {machine.system}."
    if machine.bits < 64:
        return "Guardian needs a 64-bit Python on a 64-bit system, and this Python is 32-bit."
    if machine.python != "CPython":
        return f"Guardian needs the standard Python, as python.org has it, and this is {machine.python}."
    if machine.system == "linux":
        return _linux_obstacle(machine)
    if machine.system == "darwin" and machine.version and machine.version < MACOS:
        return f"Guardian needs macOS {dotted(MACOS)} or later, and this is macOS {dotted(machine.version)}."
    if machine.system == "win32" and machine.version and machine.version < (10, 0, WINDOWS_BUILD):
        return f"Guardian needs Windows 10, version 1809, or later, and this is Windows {dotted(machine.version)}."
    return ""


def _linux_obstacle(machine: Machine) -> str:
    if not (needed := GLIBC.get(machine.processor)):
        return f"Guardian needs an x86-64 or 64-bit Arm processor, and this is {machine.processor}."
    if machine.version < needed:
        found = f"glibc {dotted(machine.version)}" if machine.version else "another C library, such as Alpine's musl"
        return f"Guardian needs a Linux with glibc {dotted(needed)} or later, and this one has {found}."
    return ""


def doubt(machine: Machine) -> str:
    """Why pip may well fail. It is still tried, since Qt catches up with each new Python."""
    if machine.python_version <= NEWEST_PYTHON:
        return ""
    newest, this = dotted(NEWEST_PYTHON), dotted(machine.python_version)
    return f"Qt may have no packages for Python {this} yet; Guardian is known to install on Python 3.11 to {newest}"
