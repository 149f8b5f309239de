"""Text that EB Garamond cannot set, shaped and drawn by Qt with the system's fonts. Imported only for such text."""

import sys
import unicodedata
from functools import cache, lru_cache
from math import ceil

from PySide6.QtCore import QBuffer, QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QImage, QPainter, QRawFont
from PySide6.QtWidgets import QApplication

from guardian.assets import asset

ABOVE, BELOW, BESIDE = 1.15, 0.5, 0.1
"""How far a picture reaches from its baseline and past its ends, in ems."""

_EM = 48
_DOTS_PER_POINT = 300 / 72
_UNCOMPRESSED = 100
_GARAMOND = "EB Garamond"
# Garamond's own rising sizes are small, so other faces are brought down to match.
_SCALE = 0.88
_family_of: dict[str, str | None] = {}


@cache
def _families() -> list[str]:
    """Every installed family, those that suit a book first."""
    if QApplication.instance() is None:
        # Elsewhere no display is needed, and the offscreen platform would find no fonts.
        headless = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
        QApplication(["guardian", *headless])
    if not QFontDatabase.hasFamily(_GARAMOND):
        QFontDatabase.addApplicationFont(str(asset("fonts/EBGaramond-Regular.ttf")))
    liked = (_GARAMOND, "Naskh", "Noto Serif", "Emoji", "Noto Sans")
    usable = [name for name in QFontDatabase.families() if "lastresort" not in name.lower().replace(" ", "")]
    return sorted(usable, key=lambda name: [word not in name for word in liked])


def _is_invisible(character: str) -> bool:
    """Joiners and selectors steer their neighbours, and need no glyph."""
    return unicodedata.category(character) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(character, "")


def lacking(text: str) -> set[str]:
    """The characters that no font has. Ask first: Qt's own search for them takes seconds."""
    sought = {each for each in text if each not in _family_of and not _is_invisible(each)}
    if sought:
        for family in dict.fromkeys([_GARAMOND, *filter(None, _family_of.values()), *_families()]):
            alone = QFont(family)
            alone.setStyleStrategy(QFont.StyleStrategy.NoFontMerging)
            glyphs = QRawFont.fromFont(alone)
            found = {each for each in sought if glyphs.isValid() and glyphs.supportsCharacter(ord(each))}
            _family_of.update(dict.fromkeys(found, family))
            if not (sought := sought - found):
                break
        _family_of.update(dict.fromkeys(sought))
    return {each for each in text if _family_of.get(each, "") is None}


def _font(text: str, bold: bool) -> QFont:
    _families()
    font = QFont()
    font.setFamilies(list(dict.fromkeys([*filter(None, map(_family_of.get, text)), _GARAMOND])))
    font.setPixelSize(round(_EM * _SCALE))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


@lru_cache(maxsize=8192)
def advance(text: str, bold: bool) -> float:
    """The text's width in ems."""
    return QFontMetricsF(_font(text, bold)).horizontalAdvance(text) / _EM


def picture(text: str, bold: bool, grey: float, right_to_left: bool, size: float) -> bytes:
    """A PNG with a clear ground, fine enough for type of that size."""
    em = size * _DOTS_PER_POINT
    width = ceil((advance(text, bold) + 2 * BESIDE) * em)
    image = QImage(width, round((ABOVE + BELOW) * em), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(em / _EM, em / _EM)
        painter.setFont(_font(text, bold))
        painter.setPen(QColor.fromRgbF(grey, grey, grey))
        painter.drawText(QPointF(BESIDE * _EM, ABOVE * _EM), f"\u2067{text}\u2069" if right_to_left else text)
    buffer = QBuffer()
    image.save(buffer, "PNG", _UNCOMPRESSED)  # type: ignore[call-overload]
    return bytes(buffer.data().data())
