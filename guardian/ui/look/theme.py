"""Colours named by meaning, type named by role, and the zoom that scales both."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics

from guardian.assets import asset

Colours = Mapping[str, Mapping[str, str]]
"""For "dark" and "light", colours by name. A game may replace these and add inks of its own."""

GROUNDS = ("window", "panel", "raised", "field", "notice")
"""Every other colour but `line` and `on_accent` is an ink, readable on all of these."""

COLOURS: Colours = {
    "dark": {
        "window": "#15121a", "panel": "#1f1a26", "raised": "#2d2637", "field": "#120f16", "notice": "#33291d",
        "line": "#3a3245", "edge": "#9a90a8", "text": "#f1e9da", "muted": "#b3a9c0",
        "accent": "#dcb567", "on_accent": "#1b1509", "good": "#93d19e", "bad": "#f58d68",
    },
    "light": {
        "window": "#e9e1d1", "panel": "#faf6ec", "raised": "#efe7d6", "field": "#fffdf8", "notice": "#f7e6bd",
        "line": "#d3c8b2", "edge": "#695f50", "text": "#261f2b", "muted": "#5b5263",
        "accent": "#77500a", "on_accent": "#fffaf0", "good": "#1d6632", "bad": "#a3320e",
    },
}  # fmt: skip

SERIF, SANS = "EB Garamond", "Noto Sans"
TypeRole = Literal["title", "heading", "name", "italic", "prose", "body", "strong", "small", "tag", "number", "display"]
_TYPE: dict[TypeRole, tuple[str, int, bool, bool]] = {  # family, pixels, bold, italic
    "title": (SERIF, 24, True, False),
    "heading": (SERIF, 20, True, False),
    "name": (SERIF, 20, True, False),
    "italic": (SERIF, 18, False, True),
    "prose": (SERIF, 19, False, False),
    "body": (SANS, 15, False, False),
    "strong": (SANS, 15, True, False),
    "small": (SANS, 13, False, False),
    "tag": (SANS, 13, True, False),
    "number": (SANS, 20, True, False),
    "display": (SANS, 28, True, False),
}


@dataclass
class Look:
    name: str = "dark"
    zoom: float = 1.0
    colours: Mapping[str, str] = field(default_factory=lambda: COLOURS["dark"])
    animated: bool = True


look = Look()
"""Like Qt's own palette, one for the whole application. `stylesheet.apply` changes it."""


def colours_of(name: str, extra: Colours) -> dict[str, str]:
    return {**COLOURS[name], **extra.get(name, {})}


def colour(name: str, alpha: float = 1.0) -> QColor:
    """Shared when opaque, so do not change it."""
    chosen = _parsed(look.colours.get(name) or look.colours["text"])
    if alpha < 1:
        chosen = QColor(chosen)
        chosen.setAlphaF(max(alpha, 0.0))
    return chosen


@cache
def _parsed(code: str) -> QColor:
    return QColor(code)


def px(length: float) -> int:
    return round(length * look.zoom)


@cache
def load_fonts() -> None:
    for path in sorted(asset("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))


def size(role: TypeRole) -> int:
    return round(_TYPE[role][1] * look.zoom)


def font(role: TypeRole = "body", pixels: int = 0) -> QFont:
    """Shared, so do not change it. `pixels` replaces the role's zoomed size."""
    return _font(role, pixels or size(role))


def metrics(role: TypeRole = "body", pixels: int = 0) -> QFontMetrics:
    return _metrics(role, pixels or size(role))


def width(text: str, role: TypeRole = "body", pixels: int = 0) -> int:
    """Remembered, since measuring shapes the text, and layouts ask again and again."""
    return _width(text, role, pixels or size(role))


@lru_cache(maxsize=1024)
def _width(text: str, role: TypeRole, pixels: int) -> int:
    return _metrics(role, pixels).horizontalAdvance(text)


@cache
def _font(role: TypeRole, pixels: int) -> QFont:
    load_fonts()
    family, _, bold, italic = _TYPE[role]
    made = QFont(family)
    made.setPixelSize(max(pixels, 1))
    made.setBold(bold)
    made.setItalic(italic)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)  # no coloured fringes on a projector, and quicker
    return made


@cache
def _metrics(role: TypeRole, pixels: int) -> QFontMetrics:
    return QFontMetrics(_font(role, pixels))
