"""Builds dist/guardian, which needs no Python, and from it a .deb. Run `python3 packaging/launch.py --bundle`."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"


def main() -> None:
    sys.path.append(str(ROOT))
    import debian
    import notices
    import trimming
    from check_install import exercise

    places = ["--workpath", str(BUILD), "--distpath", str(DIST)]
    recipe = str(ROOT / "packaging" / "guardian.spec")
    subprocess.run([sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", *places, recipe], check=True)
    bundle = DIST / "guardian"
    if sys.platform == "linux":
        trimming.strip(bundle)
    sources = json.loads((BUILD / "manifest.json").read_text(encoding="utf-8"))
    (bundle / "THIRD-PARTY-NOTICES.txt").write_text(notices.gather(sources), encoding="utf-8")
    exercise(bundle / ("guardian.exe" if sys.platform == "win32" else "guardian"))
    size = sum(path.lstat().st_size for path in bundle.rglob("*"))
    print(f"Built {bundle} ({size / 1e6:.0f} MB)")
    if sys.platform == "linux" and shutil.which("dpkg-deb"):
        package = debian.build(bundle, BUILD, DIST)
        print(f"Built {package} ({package.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
