"""Installs Guardian on this machine from an installer, works it, and leaves it installed. It is for build machines.

python3 packaging/try_installer.py INSTALLER     a setup program, a disk image or, as root, a .deb
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp

from check_install import exercise


def from_setup_program(installer: Path) -> Path:
    subprocess.check_call([installer, "/S"])
    return Path(os.environ["LOCALAPPDATA"], "Programs/Guardian/guardian.exe")


def from_disk_image(installer: Path) -> Path:
    volume, app = mkdtemp(), Path("/Applications/Guardian.app")
    subprocess.check_call(["hdiutil", "attach", "-nobrowse", "-mountpoint", volume, installer])
    subprocess.check_call(["ditto", Path(volume, app.name), app])
    subprocess.check_call(["hdiutil", "detach", "-force", volume])
    subprocess.check_call(["codesign", "--verify", "--deep", "--strict", app])
    return app / "Contents/MacOS/guardian"


def from_deb(installer: Path) -> Path:
    subprocess.check_call(["apt-get", "install", "--yes", "--no-install-recommends", installer])
    return Path("/usr/bin/guardian")


INSTALLERS = {".exe": from_setup_program, ".dmg": from_disk_image, ".deb": from_deb}

if __name__ == "__main__":
    if len(sys.argv) != 2 or Path(sys.argv[1]).suffix not in INSTALLERS:
        sys.exit(f"Name one installer, ending in {', '.join(INSTALLERS)}.")
    given = Path(sys.argv[1]).absolute()
    exercise(INSTALLERS[given.suffix](given))
