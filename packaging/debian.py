"""Wraps the bundle as a .deb."""

import platform
import shutil
import subprocess
from pathlib import Path

from guardian import __version__, system_check

ROOT = Path(__file__).resolve().parent.parent
NAME = "guardian-devils"
FILES = {
    "packaging/linux/guardian.desktop": "usr/share/applications/guardian.desktop",
    "packaging/linux/guardian-mime.xml": f"usr/share/mime/packages/{NAME}.xml",
    "resources/icons/guardian.svg": "usr/share/icons/hicolor/scalable/apps/guardian.svg",
    "resources/icons/guardian.png": "usr/share/icons/hicolor/256x256/apps/guardian.png",
}


def build(bundle: Path, scratch: Path, output: Path) -> Path:
    tree = scratch / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    _lay_out(bundle, tree)
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    kilobytes = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN" / "control").write_text(_control(architecture, kilobytes), encoding="utf-8")
    for path in (tree, *tree.rglob("*")):  # whatever the builder's umask, every user must be able to run it
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == tree / "opt/guardian/guardian" else 0o644)
    package = output / f"{NAME}_{__version__}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", tree, package], check=True)
    return package


def _lay_out(bundle: Path, tree: Path) -> None:
    shutil.copytree(bundle, tree / "opt/guardian", symlinks=True)
    notices = {str(bundle / "THIRD-PARTY-NOTICES.txt"): f"usr/share/doc/{NAME}/copyright"}
    for source, target in (FILES | notices).items():
        (tree / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / source, tree / target)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/guardian").symlink_to("/opt/guardian/guardian")


def _control(architecture: str, kilobytes: int) -> str:
    needs = (*system_check.DRAWING, *system_check.X11, *system_check.WAYLAND)
    # The bundled Python was linked against this machine's C library, and will not run on an older one.
    depends = [f"libc6 (>= {platform.libc_ver()[1]})", "libstdc++6", "zlib1g", *sorted({need.debian for need in needs})]
    recommends = [*(need.debian for need in system_check.COMFORTS), "shared-mime-info", "hicolor-icon-theme"]
    fields = {
        "Package": NAME,
        "Version": __version__,
        "Architecture": architecture,
        "Maintainer": "The Guardian project",
        "Installed-Size": kilobytes,
        "Section": "games",
        "Priority": "optional",
        "Depends": ", ".join(depends),
        "Recommends": ", ".join(recommends),
        "Suggests": "fonts-noto-cjk, fonts-noto-color-emoji",
        "Description": "unofficial table companion for Our Guardian Devils\n"
        " Keeps the log sheet, heart glass, clock and dice, and prints what a table needs.\n"
        " It also plays Get Out of Infernopolis!",
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())
