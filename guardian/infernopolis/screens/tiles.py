"""The poster's drawn parts: a button or Mark, and a pile."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QToolTip

from guardian.errors import Refusal
from guardian.infernopolis.rules.cards import Pile
from guardian.infernopolis.rules.ticks import Slot
from guardian.infernopolis.story import wording
from guardian.text import capital
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import literal
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.fitted import draw_fitted
from guardian.ui.widgets.labels import CENTRE, draw_text, tooltip
from guardian.ui.widgets.painted_button import PaintedButton
from guardian.ui.widgets.painting import pen
from guardian.ui.widgets.speech import announce


class Tile(PaintedButton):
    """Fills its share of a layout. Without an action it is only for show."""

    def __init__(self, name: str, action: Callback | None) -> None:
        super().__init__(name, live=action is not None)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        if action:
            self.clicked.connect(lambda: guard(self, action))

    def ground(self, painter: QPainter, ink: str, fill: str = "panel", weight: float = 2) -> None:
        """Only the frame takes the ink, so that text lies on a ground whose contrast is known."""
        painter.setPen(pen(theme.colour("text" if self.hasFocus() else ink), weight + self.hasFocus()))
        painter.setBrush(theme.colour("raised" if self.live and self.underMouse() else fill))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 7, 7)


class SlotTile(Tile):
    """A worth has its sign, and a key its cap. A button's key, being a digit, stays at the far end from its worth."""

    def __init__(self, key: str, is_mark: bool, action: Callback | None) -> None:
        super().__init__(f"{'Mark' if is_mark else 'Button'} {key}", action)
        self._key, self._is_mark = key, is_mark
        self._slot = Slot(0, "", "", 0, False, 0)

    @property
    def worth(self) -> str:
        return wording.signed_worth(self._slot, self._is_mark)

    def show_slot(self, slot: Slot) -> None:
        if slot != self._slot:
            self._slot = slot
            self.setText(literal(slot.text))
            self.setToolTip(tooltip(f"{slot.place}: {slot.text}" if slot.place else slot.text))
            used = f"used {wording.times(slot.uses)}" if slot.uses else "not used"
            self.setAccessibleDescription(f"{slot.text}, worth {slot.worth}, {used}")
            self.update()

    def show_refusal(self, refusal: Refusal) -> None:
        QToolTip.showText(self.mapToGlobal(self.rect().center()), tooltip(str(refusal)), self)
        announce(self, str(refusal))

    def draw(self, painter: QPainter) -> None:
        slot, unit = self._slot, min(self.height(), self.width() // 8)
        start, end = (theme.px(24) * (self.live and self._is_mark == first) for first in (True, False))
        left, right, top = start + round(unit * 1.5), end + 4, (self.height() - unit) // 2
        if self.live:
            cap = QRect(
                2 if start else self.width() - end, (self.height() - theme.px(17)) // 2, theme.px(17), theme.px(17)
            )
            painter.setPen(pen(theme.colour("muted", 0.45)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(cap).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
            draw_text(painter, cap, self._key, "small", "muted", CENTRE)
        self._draw_worth(painter, QRectF(start + unit * 0.08, top + unit * 0.12, unit * 1.15, unit * 0.76))
        words, share = QRect(left, top, self.width() - left - right, unit), 0.7
        small = max(round(unit * 0.25), theme.size("small"))
        if self._is_mark and unit >= small * 2.4:  # with less room, its place is only in the tooltip
            label = QRect(left, top, words.width(), round(small * 1.2))
            draw_text(painter, label, capital(slot.place), "small", "muted", pixels=small)
            words.setTop(label.bottom())
            share = 0.86
        role: theme.TypeRole = "italic" if slot.uses else "name"
        text = f"×{slot.uses}  {slot.text}" if slot.uses > 1 else slot.text
        draw_fitted(painter, words, text, role, "muted" if slot.uses else "text", words.height() * share)

    def _draw_worth(self, painter: QPainter, box: QRectF) -> None:
        """Solid until it is used, then hollow with a tick at its corner. Inner ones are square."""
        slot, side = self._slot, box.height()
        ink = "muted" if slot.uses or not slot.worth else "soul" if self._is_mark else "demon"
        solid = ink != "muted"
        painter.setPen(pen(theme.colour(ink), side / 22))
        painter.setBrush(theme.colour(ink) if solid else Qt.BrushStyle.NoBrush)
        corner = side / (6 if slot.inner else 2)
        painter.drawRoundedRect(box, corner, corner)
        draw_text(painter, box.toRect(), self.worth, "number", "panel" if solid else ink, CENTRE, round(side * 0.66))
        tick = [box.topRight() + QPointF(x, y) * side for x, y in ((-0.26, 0.2), (-0.08, 0.4), (0.22, -0.04))]
        for colour, weight in (("panel", 0.3), ("text", 0.12)) if slot.uses else ():
            painter.setPen(pen(theme.colour(colour), side * weight))
            painter.drawPolyline(tick)


class PileTile(Tile):
    def __init__(self, pile: Pile, action: Callback | None) -> None:
        super().__init__(f"Prompt for the {pile.name} pile", action)
        self._pile, self._ordinary = pile, False
        self.show_pack(False)

    def show_pack(self, ordinary: bool) -> None:
        self._ordinary = ordinary
        self.setText(f"{self._pile.name} · {self._pile.cards(ordinary)}")

    def draw(self, painter: QPainter) -> None:
        pile, unit = self._pile, min(self.height(), self.width() // 5)
        self.ground(painter, pile.colour)
        painter.save()
        painter.translate(unit * 0.55, self.height() / 2)
        painter.scale(unit * 0.28, unit * 0.28)
        painter.fillPath(_emblem(pile.suit if self._ordinary else ""), theme.colour(pile.colour))
        painter.restore()
        name = QRect(unit, round(self.height() / 2 - unit * 0.45), self.width() - unit - 8, round(unit * 0.5))
        draw_text(painter, name, self.text(), "name", pile.colour, pixels=round(unit * 0.44))
        about = QRect(name.x(), name.bottom(), name.width(), round(unit * 0.38))
        draw_fitted(painter, about, pile.pays_for, "body", "text", max(unit * 0.25, theme.size("small")))


def _emblem(suit: str) -> QPainterPath:
    """A suit's pip, or else a plain card, about two units across."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if suit in ("hearts", "spades"):
        up, lift = (1, 0.0) if suit == "hearts" else (-0.8, -0.2)
        path.moveTo(0, up + lift)
        path.cubicTo(-1.9, -0.5 * up + lift, -0.5, -1.6 * up + lift, 0, -0.45 * up + lift)
        path.cubicTo(0.5, -1.6 * up + lift, 1.9, -0.5 * up + lift, 0, up + lift)
    elif suit == "clubs":
        for x, y in ((0, -0.52), (-0.48, 0.2), (0.48, 0.2), (0, 0)):
            path.addEllipse(QPointF(x, y), 0.45, 0.45)
    elif suit == "diamonds":
        path.addPolygon(QPolygonF([QPointF(0, -1), QPointF(0.75, 0), QPointF(0, 1), QPointF(-0.75, 0)]))
    else:
        path.addRoundedRect(QRectF(-0.72, -1, 1.44, 2), 0.2, 0.2)
    stem = QPainterPath()
    if suit in ("spades", "clubs"):
        stem.addPolygon(QPolygonF([QPointF(0, 0), QPointF(0.25, 1), QPointF(-0.25, 1), QPointF(0, 0)]))
    path.addPath(stem)
    return path
