# PyInstaller's recipe. packaging/bundle.py runs it; trimming.py says what is left out.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
import trimming

root = Path(SPECPATH).parent
found = Analysis(
    [str(root / "guardian" / "__main__.py")],
    pathex=[str(root)],
    datas=[(str(root / "resources"), "guardian/resources")],
    excludes=trimming.UNUSED_MODULES,
)
binaries, datas = trimming.trim(found.binaries, found.datas)
icon = None if sys.platform == "linux" else str(root / "resources" / "icons" / "guardian.png")
archive = PYZ(found.pure)


def program(name, console):
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


# On Windows a program either has a console or does not, so there is one of each.
programs = [program("guardian", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("guardianw", console=False))
folder = COLLECT(*programs, binaries, datas, name="guardian", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="Guardian.app", icon=icon)

trimming.write_manifest(Path(workpath).parent / "manifest.json", [*found.pure, *binaries])
