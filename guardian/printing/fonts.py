"""EB Garamond in four faces, and the styles that text is set in."""

import struct
from functools import cache
from string import ascii_lowercase
from typing import Any, Literal, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from guardian.assets import asset

Face = Literal["roman", "italic", "bold", "caps"]
"""`caps` is small capitals: the text keeps its own case when it is copied or searched."""

_FILES = {"roman": "Regular", "italic": "Italic", "bold": "Bold", "caps": "Regular"}
_STANDARD_GLYPH_NAMES = 258


class Style(NamedTuple):
    size: float = 10
    face: Face = "roman"
    grey: float = 0
    """0 is black and 1 is white."""

    @property
    def leading(self) -> float:
        return self.size * 1.22


class Font(NamedTuple):
    name: str
    widths: dict[str, float]
    """Of every character it can set, at a size of one point."""


@cache
def font(face: Face) -> Font:
    loaded = TTFont(f"Garamond-{face}", str(asset(f"fonts/EBGaramond-{_FILES[face]}.ttf")))
    if face == "caps":
        _use_small_capitals(loaded.face)
    pdfmetrics.registerFont(loaded)
    # reportlab cannot label glyphs beyond the basic plane, so those are left to be drawn as pictures.
    widths = {chr(code): width / 1000 for code, width in loaded.face.charWidths.items() if 0x20 <= code < 0xFFFF}
    return Font(loaded.fontName, widths)


def _use_small_capitals(face: Any) -> None:
    """Point the lower case at the font's own small capitals; reportlab applies no OpenType features."""
    glyphs = _named_glyphs(face.get_table("post"))
    for letter in ascii_lowercase:
        glyph = face.charToGlyph[ord(letter)] = glyphs[f"{letter}.sc"]
        face.charWidths[ord(letter)] = face.hmetrics[glyph][0] * 1000 / face.unitsPerEm
    face.name += b"-SmallCaps"


def _named_glyphs(post: bytes) -> dict[str, int]:
    (count,) = struct.unpack_from(">H", post, 32)
    names, at = [], 34 + 2 * count
    while at < len(post):
        names.append(post[at + 1 : at + 1 + post[at]].decode("ascii"))
        at += 1 + post[at]
    indexes = enumerate(struct.unpack_from(f">{count}H", post, 34))
    return {names[index - _STANDARD_GLYPH_NAMES]: glyph for glyph, index in indexes if index >= _STANDARD_GLYPH_NAMES}
