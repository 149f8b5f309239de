"""The stewards' cards: who masters each, and what each holds."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from guardian.devils.rules import shadow
from guardian.devils.rules.pieces import Pictured, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.screens.pictures.entrances import ask_what_of
from guardian.devils.story.status import conditions
from guardian.pictures.likeness import Likeness
from guardian.text import capital, opening_line
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.pictures.painter import LikenessPainter
from guardian.ui.widgets.labels import RIGHT, draw_text, explain
from guardian.ui.widgets.layout import discard
from guardian.ui.widgets.painted_button import PaintedButton
from guardian.ui.widgets.painting import pen
from guardian.ui.widgets.speech import sentences

_NO_MASTER = "no master"
_PORTRAIT_DELAY = 250  # milliseconds, so that loading Pillow is no part of the launch


class _Face(NamedTuple):
    name: str
    master: tuple[str, str]
    about: str
    goal: str
    statuses: tuple[tuple[str, str], ...]
    picture: str = ""


def _statuses(state: State, steward: Steward) -> Iterator[tuple[str, str]]:
    if state.chapter == LAST_CHAPTER:
        yield f"standing {steward.standing}", "accent"
    if steward.ally and steward.ally is not steward.holder:
        yield f"ally of {steward.ally}", "text"
    yield from ((each.tag, each.ink) for each in conditions(state, steward))
    if shadow.can_cast(state, steward):
        yield "may cast a shadow", "muted"


def _face(state: State, steward: Steward) -> _Face:
    holder = steward.holder
    master = (
        (str(holder), holder.lower())
        if holder
        else ("whisperer", "bad")
        if steward.in_darkness
        else (_NO_MASTER, "muted")
    )
    curser = state.cursed_by(steward.id)
    about = " · ".join(
        filter(None, (steward.word and f"{steward.word} ({steward.word.meaning})", curser and f"cursed by {curser}"))
    )
    if state.chapter == LAST_CHAPTER and steward.word:
        about = capital(steward.word.want)
    return _Face(steward.name, master, about, opening_line(steward.goal), tuple(_statuses(state, steward)))


class StewardGrid(QWidget):
    """Without a desk it is only for show."""

    chosen = Signal(int)
    menu_asked = Signal(int)

    def __init__(self, desk: Desk[State] | None = None) -> None:
        super().__init__()
        self._desk, self._live = desk, desk is not None
        self.cards: dict[int, StewardCard] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)

    def show_state(self, state: State) -> None:
        if list(self.cards) != [each.id for each in state.stewards]:
            for old in self.cards.values():
                discard(old)
            self.cards = {
                each.id: self._card(at, each.id, len(state.stewards)) for at, each in enumerate(state.stewards)
            }
        visible = self._desk.visible if self._desk and state.pictures else None
        for steward in state.stewards:
            picture = visible and visible.picture_of(Pictured("steward", steward.id))
            self.cards[steward.id].show_face(_face(state, steward)._replace(picture=picture.key if picture else ""))

    def _card(self, at: int, steward: int, count: int) -> "StewardCard":
        card = StewardCard(at + 1, steward, self._desk)
        card.clicked.connect(partial(self._clicked, steward))
        card.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        card.customContextMenuRequested.connect(lambda: self.menu_asked.emit(steward))
        self._grid.addWidget(card, *divmod(at, 2 if count <= 4 or (self._live and count <= 6) else 3))
        return card

    def _clicked(self, steward: int) -> None:
        card = self.cards[steward]
        on_master = card.underMouse() and card.mapFromGlobal(card.cursor().pos()).x() > card.width() * 0.65
        (self.menu_asked if on_master or card.selected else self.chosen).emit(steward)

    def select(self, steward: int | None) -> None:
        for each, card in self.cards.items():
            if card.selected != (each == steward):
                card.selected = each == steward
                card.update()


class StewardCard(PaintedButton):
    """A click chooses the steward for the next roll; a second, or one on its master, opens its menu."""

    def __init__(self, number: int, steward: int, desk: Desk[State] | None) -> None:
        super().__init__("", desk is not None)
        self._desk, self._of = desk, Pictured("steward", steward)
        self._portraits: LikenessPainter | None = None
        self.selected = False
        self._number = number
        self._face = _Face("", ("", ""), "", "", ())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_face(self, face: _Face) -> None:
        if face != self._face:
            self._face = face
            self.setAccessibleName(f"Steward {self._number}: {face.name}")
            master, statuses = face.master[0], [text for text, _ in face.statuses]
            tip = ", ".join(filter(None, [master, face.goal, face.about, *statuses]))
            now = ", ".join([capital(master) if master == _NO_MASTER else f"Played by {master}", *statuses])
            explain(self, f"{face.name}\n{tip}", sentences([now, face.goal and f"Goal: {face.goal}", face.about]))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(150), theme.metrics("name").height() + 2 * theme.metrics("small").height() + 5)

    def draw(self, painter: QPainter) -> None:
        face, edge = self._face, "text" if self.hasFocus() else "accent" if self.selected else "panel"
        painter.setPen(pen(theme.colour(edge)))
        painter.setBrush(theme.colour("raised" if self.live and self.underMouse() else "panel"))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        head, line, width = theme.metrics("name").height(), theme.metrics("small").height(), self.width() - 18
        master, arrow = face.master[0], theme.px(11) if self.live else 0
        taken, indent = theme.width(master, "tag") + arrow + 6, theme.px(12)
        draw_text(painter, QRect(9, 3, indent, head), str(self._number), "small", "muted")
        draw_text(painter, QRect(9 + indent, 2, width - taken - indent, head), face.name, "name")
        draw_text(painter, QRect(9, 3, width - arrow, head), master, "tag", face.master[1], RIGHT)
        if arrow:
            tip, arm = QPointF(9 + width - arrow / 4, head / 2 + 5.5), arrow / 4
            painter.drawPolyline([tip + QPointF(-arm, -arm), tip, tip + QPointF(arm, -arm)])
        spilled = self._draw_statuses(painter, QRect(9, head + line + 1, width, line), face.statuses)
        if face.goal:
            draw_text(painter, QRect(9, head, width, line), face.goal, "small")
        elif spilled:  # what is happening now matters more than the word and the curse
            self._draw_statuses(painter, QRect(9, head + 1, width, line), spilled)
        else:
            draw_text(painter, QRect(9, head + 1, width, line), face.about, "small", "muted")
        if face.picture:
            self._draw_portrait(painter, QRect(9 + indent, 2, width - taken - indent, head), not spilled)

    def _draw_portrait(self, painter: QPainter, name: QRect, all_told: bool) -> None:
        """Only in room that the words leave: at the end of the lower lines or, smaller, after the name."""
        face, gap = self._face, theme.px(9)
        statuses = sum(theme.width(text, "tag") + gap for text, _ in face.statuses)
        below = self.rect().adjusted(
            9 + max(theme.width(face.goal or face.about, "small") + gap, statuses), name.height(), -7, -3
        )
        beside = name.adjusted(theme.width(face.name, "name") + gap // 2, 1, 0, -1)
        if all_told and below.width() >= (wide := below.height() * 4 // 5):
            frame = below.adjusted(below.width() - wide, 0, 0, 0)
        elif beside.width() >= (wide := beside.height() * 4 // 5):
            frame = beside.adjusted(0, 0, wide - beside.width(), 0)
        else:
            return
        if self._desk:
            self._portraits = self._portraits or LikenessPainter(
                self, self._desk.picture_source, oval=True, delay=_PORTRAIT_DELAY
            )
            self._portraits.draw(painter, frame, Likeness(face.picture))

    def take_pictures(self, mime: QMimeData, place: QPoint | None) -> None:
        if self._desk:
            ask_what_of(self._desk, mime, self._of)

    @staticmethod
    def _draw_statuses(
        painter: QPainter, box: QRect, statuses: tuple[tuple[str, str], ...]
    ) -> tuple[tuple[str, str], ...]:
        for at, (text, ink) in enumerate(statuses):
            width = theme.width(text, "tag")
            if at and width > box.width():
                return statuses[at:]
            draw_text(painter, box, text, "tag", ink)
            box.setLeft(box.left() + width + theme.px(9))
        return ()
