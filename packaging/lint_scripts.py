"""Lints the phones' scripts and styles, first installing the linters inside the Python environment if need be."""

import shutil
import subprocess
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = (
    *("eslint@9", "@eslint/js@9", "globals@16", "eslint-plugin-compat@6", "eslint-plugin-es-x@8"),
    *("stylelint@16", "browserslist@4", "stylelint-browser-compat@1.0.0-beta.180"),
    "tslib@2",  # which stylelint-browser-compat needs, and does not ask for
)
SETTINGS = ("eslint.config.mjs", "stylelint.config.mjs", "oldest_browsers.mjs")


def lint() -> int | str:
    npm, node = shutil.which("npm"), shutil.which("node")
    if not (npm and node):
        return "The phones' pages cannot be checked without Node.js and npm; install them, and run this again."
    folder = Path(sys.prefix, "linters")
    if not (stamp := folder / f"ready-{zlib.crc32(repr(PACKAGES).encode()):08x}").exists():
        folder.mkdir(exist_ok=True)
        quietly = ("--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error")
        if subprocess.call([npm, "install", "--prefix", folder, *quietly, *PACKAGES], stdout=sys.stderr):
            return "The linters could not be installed; check the network and the disk, and run this again."
        stamp.touch()
    for name in SETTINGS:  # they import their packages, so they must stand beside them
        shutil.copy(ROOT / "packaging" / name, folder)
    eslint = folder / "node_modules/eslint/bin/eslint.js"
    stylelint = folder / "node_modules/stylelint/bin/stylelint.mjs"
    scripts = [eslint, "--config", folder / "eslint.config.mjs", "resources", "packaging"]
    styles = [stylelint, "--config", folder / "stylelint.config.mjs", "resources/phones/*.css"]
    failures = [subprocess.call([node, *map(str, each), "--max-warnings=0"], cwd=ROOT) for each in (scripts, styles)]
    return int(any(failures))


if __name__ == "__main__":
    sys.exit(lint())
