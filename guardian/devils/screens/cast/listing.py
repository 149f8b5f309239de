"""A list of devils, figures or prepared whispers, two lines to each."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from guardian.devils.rules import State, cast
from guardian.devils.rules.pieces import BankedWhisper, Figure, Pictured, Steward
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.story.likenesses import likeness
from guardian.text import capital, opening_line
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.pictures.painter import LikenessPainter
from guardian.ui.widgets.labels import CENTRE, RIGHT, draw_name, draw_text, wrap

_Index = QModelIndex | QPersistentModelIndex


class Key(NamedTuple):
    kind: Literal["principal", "steward", "figure", "whisper"]
    id: int

    @property
    def pictured(self) -> Pictured | None:
        return None if self.kind == "whisper" else Pictured(self.kind, self.id)


class Listed(NamedTuple):
    key: Key
    name: str
    detail: str
    tag: str = ""
    ink: str = "muted"


def figure_line(state: State, figure: Figure) -> Listed:
    rank = capital(f"{figure.rank}, {figure.form}" if figure.form else figure.rank)
    detail = " · ".join(filter(None, (rank, opening_line(figure.dream or figure.about))))
    tags, ink = [], "muted"
    if figure.presence is Presence.GONE:
        tags.append("gone")
    elif figure.presence is Presence.ABROAD and figure.role is Role.DEMON:
        emotion = cast.runner(state, figure).emotion
        tags.append(f"run by {emotion or 'the whisperer'}")
        ink = emotion.lower() if emotion else ink
    elif figure.presence is Presence.ABROAD and (player := cast.runner(state, figure).emotion):
        tags.append(f"run by {player}")
        ink = player.lower()
    if figure.dream_lost:
        tags.append("dream lost")
    if figure.presence is not Presence.PREPARED and not figure.revealed:
        tags.append("secret")
    return Listed(Key("figure", figure.id), figure.name, detail, " · ".join(tags), ink)


def principal_line(state: State) -> Listed:
    name = state.lore.principal
    return Listed(Key("principal", 0), name or "The principal", "The principal" if name else "Not named yet")


def steward_line(steward: Steward) -> Listed:
    detail = f"Goal: {steward.goal}" if steward.goal else steward.about or "Steward"
    return Listed(Key("steward", steward.id), steward.name, opening_line(detail))


def whisper_line(whisper: BankedWhisper) -> Listed:
    return Listed(Key("whisper", whisper.id), opening_line(whisper.text), f"Whisper for {whisper.emotion or 'anyone'}")


class CastList(QListWidget):
    def __init__(self, desk: Desk[State], name: str, empty: str, chosen: Callable[[Key], object]) -> None:
        super().__init__()
        self.lines: Sequence[Listed] = ()
        self._empty, self.shown = empty, desk.visible
        self.portraits = LikenessPainter(self.viewport(), desk.picture_source, oval=False)
        self.setAccessibleName(name)
        self.setItemDelegate(_Painter(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(150)
        self.currentRowChanged.connect(lambda at: at >= 0 and chosen(self.lines[at].key))

    def show_lines(self, state: State, lines: Sequence[Listed], current: Key | None) -> None:
        self.shown = state
        self.viewport().update()
        self.blockSignals(True)
        if lines != self.lines:
            scrolled, self.lines = self.verticalScrollBar().value(), lines
            self.clear()
            self.addItems([". ".join(filter(None, (each.name, each.detail, each.tag))) for each in lines])
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        self.setCurrentRow(next((at for at, each in enumerate(lines) if each.key == current), -1))
        self.blockSignals(False)

    def key_at(self, place: QPoint) -> Key | None:
        """`place` is on the screen."""
        inside = self.viewport().mapFromGlobal(place)
        row = self.indexAt(inside).row() if self.isVisible() and self.viewport().rect().contains(inside) else -1
        return self.lines[row].key if row >= 0 else None

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.lines:
            painter, step, width = QPainter(self.viewport()), theme.metrics("italic").height(), self.viewport().width()
            for at, line in enumerate(wrap(self._empty, "italic", width - 40), 1):
                draw_text(painter, QRect(0, at * step, width, step), line, "italic", "muted", CENTRE)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: CastList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, theme.metrics("name").height() + theme.metrics("small").height() + 10)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        line, box = self._view.lines[index.row()], option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, theme.colour("raised"))
            painter.fillRect(QRect(box.x(), box.y(), 3, box.height()), theme.colour("accent"))
        if of := line.key.pictured:
            frame = QRect(box.x() + 7, box.y() + 4, (box.height() - 8) * 4 // 5, box.height() - 8)
            self._view.portraits.draw(painter, frame, likeness(self._view.shown, of))
            box = box.adjusted(frame.width() + 4, 0, 0, 0)
        top = QRect(box.x() + 10, box.y() + 4, box.width() - 20, theme.metrics("name").height())
        if line.key.kind == "whisper":
            draw_text(painter, top, line.name, "italic")
        elif line.tag or theme.width(line.name, "name") <= top.width():
            draw_name(painter, top, line.name, ("name", "strong", "small"))
        else:  # a name matters more than the line under it
            for at, words in enumerate(wrap(line.name, "name", top.width(), 2)):
                draw_text(painter, top.translated(0, at * (box.height() - top.height() - 6) - 1), words, "name")
            return
        below = QRect(top.x(), top.bottom(), top.width(), theme.metrics("small").height())
        tag = theme.width(f"{line.tag}  ", "tag") if line.tag else 0
        draw_text(painter, below, line.tag, "tag", line.ink, RIGHT)
        draw_text(painter, below.adjusted(0, 0, -tag, 0), line.detail, "small", "muted")
