"""Builds dist/guardian, which needs no Python, and from it this system's installer: a .deb, a setup program or a .dmg.

Run `python3 packaging/launch.py --bundle`.
"""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"


def build(system: str) -> None:
    import debian
    import macos
    import notices
    import trimming
    import windows_installer
    from check_install import exercise

    places = ["--workpath", str(BUILD), "--distpath", str(DIST)]
    recipe = str(ROOT / "packaging" / "guardian.spec")
    if subprocess.call([sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", *places, recipe]):
        sys.exit("The bundle could not be built.")
    bundle = DIST / "guardian"
    (bundle / "_internal" / notices.FILE_NAME).replace(bundle / notices.FILE_NAME)
    if system == "linux":
        trimming.strip(bundle)
    exercise(bundle / ("guardian.exe" if system == "win32" else "guardian"))
    _announce(bundle)
    if system == "win32":
        _announce(windows_installer.build(bundle, BUILD, DIST))
    elif system == "darwin":
        app = DIST / "Guardian.app"
        # PyInstaller only warns when it cannot sign, and Apple silicon runs nothing unsigned.
        if subprocess.call(["codesign", "--verify", "--deep", "--strict", app]):
            sys.exit(f"{app} was not signed properly, so macOS would refuse to open it.")
        exercise(app / "Contents/MacOS/guardian")
        _announce(macos.disk_image(app, BUILD, DIST))
    elif shutil.which("dpkg-deb"):
        _announce(debian.build(bundle, BUILD, DIST))


def _announce(result: Path) -> None:
    size = sum(path.lstat().st_size for path in (result, *result.rglob("*")))
    print(f"Built {result} ({size / 1e6:.0f} MB)", flush=True)


if __name__ == "__main__":
    sys.path.append(str(ROOT))
    build(sys.platform)
