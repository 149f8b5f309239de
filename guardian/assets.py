"""Finds the bundled fonts, icons, sounds and tables."""

from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the folder inside the package; a checkout has it alongside.
_ROOT = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def asset(name: str) -> Path:
    return _ROOT / name


@cache
def table(name: str) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(asset(name).read_text(encoding="utf-8"))
