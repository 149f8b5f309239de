"""The release that an upgrade starts from, built from this repository's history."""

import subprocess
from pathlib import Path
from typing import Any

from workspace import ROOT

VERSION = "1.0.0"
COMMIT = "5eebfa6"


def check_out(target: Path) -> None:
    target.mkdir(parents=True)
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    subprocess.run(["tar", "--extract", "--directory", target], input=archive, check=True)


def is_kept_whole(before: dict[str, Any], after: dict[str, Any]) -> bool:
    """Given a campaign's exports from either side of the upgrade."""
    kept = ("id", "title", "entries", "clocks", "pictures")
    return bool(before.get("entries")) and all(before.get(key) == after.get(key) for key in kept)
