"""Runs ESLint on all the JavaScript, first installing it inside the Python environment if need be."""

import shutil
import subprocess
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("eslint@9", "@eslint/js@9", "globals@16")


def lint() -> int | str:
    npm, node = shutil.which("npm"), shutil.which("node")
    if not (npm and node):
        return "The phones' scripts cannot be checked without Node.js and npm; install them, and run this again."
    folder = Path(sys.prefix, "eslint")
    if not (stamp := folder / f"ready-{zlib.crc32(repr(PACKAGES).encode()):08x}").exists():
        folder.mkdir(exist_ok=True)
        quietly = ("--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error")
        if subprocess.call([npm, "install", "--prefix", folder, *quietly, *PACKAGES], stdout=sys.stderr):
            return "ESLint could not be installed; check the network and the disk, and run this again."
        stamp.touch()
    # The settings import their packages, so they must stand beside them.
    settings = shutil.copy(ROOT / "packaging/eslint.config.mjs", folder)
    eslint = folder / "node_modules/eslint/bin/eslint.js"
    return subprocess.call([node, eslint, "--config", settings, "--max-warnings=0", "resources", "packaging"], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(lint())
