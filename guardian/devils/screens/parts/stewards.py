"""A steward's card: their name, and what they hold. The rest is a hover away."""

import re
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from guardian.devils.rules import shadow
from guardian.devils.rules.pieces import Pictured, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.screens.pictures.entrances import ask_what_of
from guardian.devils.story.likenesses import likeness
from guardian.devils.story.status import conditions
from guardian.pictures.likeness import Likeness
from guardian.text import capital, opening_line
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.pictures.painter import LikenessPainter
from guardian.ui.widgets.labels import CENTRE, draw_name, draw_text, explain, fitted_name
from guardian.ui.widgets.painted_button import PaintedButton
from guardian.ui.widgets.painting import pen
from guardian.ui.widgets.speech import sentences

ROW_HEIGHT = 42
NAME_ROLES: tuple[theme.TypeRole, ...] = ("name", "strong", "small")
_WANTED_OF = re.compile("( from| by)? the principal('s)?")
_PORTRAIT_DELAY = 250  # milliseconds, so that loading Pillow is no part of the launch


class _StewardFace(NamedTuple):
    name: str = ""
    line: tuple[str, str] = ("", "muted")
    """Under the name, with its ink."""
    counts: tuple[tuple[int, str, str], ...] = ()
    """Each a number, its name and its ink."""
    picture: Likeness | None = None


def _aim(state: State, steward: Steward) -> str:
    """In the last chapter a steward's buried want is all that drives them."""
    if state.chapter == LAST_CHAPTER and steward.word:
        return f"Wants to {steward.word.want}"
    return opening_line(steward.goal)


def _face(state: State, steward: Steward, in_a_seat: bool) -> _StewardFace:
    told = list(conditions(state, steward))
    counts = [(*each.figure, each.ink) for each in told if each.figure]
    statuses = [(each.tag, each.ink) for each in told if not each.figure]
    if state.chapter == LAST_CHAPTER and (steward.ally or steward.standing):
        counts.append((steward.standing, "standing", "text"))
    if steward.ally and steward.ally is not steward.holder:
        statuses.append((f"ally of {steward.ally}", "text"))
    if steward.holder and not in_a_seat:
        statuses.insert(0, (str(steward.holder), steward.holder.lower()))
    if statuses:
        return _StewardFace(steward.name, (", ".join(text for text, _ in statuses), statuses[0][1]), tuple(counts))
    shows_aim = in_a_seat and (state.chapter == LAST_CHAPTER or not counts)
    aim = _WANTED_OF.sub("", _aim(state, steward)) if state.chapter == LAST_CHAPTER else _aim(state, steward)
    return _StewardFace(steward.name, (aim if shows_aim else "", "muted"), tuple(counts))


def _told(state: State, steward: Steward) -> str:
    master = steward.holder or ("whisperer" if steward.in_darkness else "")
    now = [f"Played by {master}" if master else "No master"]
    now += [f"standing {steward.standing}"] if state.chapter == LAST_CHAPTER else []
    now += [f"ally of {steward.ally}"] if steward.ally and steward.ally is not steward.holder else []
    now += [each.tag for each in conditions(state, steward)]
    now += ["may cast a shadow"] if shadow.can_cast(state, steward) else []
    curser, word, aim = state.cursed_by(steward.id), steward.word, _aim(state, steward)
    nature = " · ".join(filter(None, (word and f"{word} ({word.meaning})", curser and f"cursed by {curser}")))
    return sentences([", ".join(now), aim if aim.startswith("Wants to") else aim and f"Goal: {aim}", capital(nature)])


class StewardCard(PaintedButton):
    """A click opens the steward's menu. Without a desk it is only for show."""

    def __init__(self, steward: int, desk: Desk[State] | None) -> None:
        super().__init__("", desk is not None)
        self._desk, self._of = desk, Pictured("steward", steward)
        self._portraits: LikenessPainter | None = None
        self.selected, self._number, self.face = False, 0, _StewardFace()
        self._in_a_seat = False
        self._shown: object = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self.click)

    def show_steward(self, state: State, steward: Steward, number: int, in_a_seat: bool) -> None:
        picture = self._desk and state.pictures and self._desk.visible.picture_of(self._of)
        face = _face(state, steward, in_a_seat)._replace(picture=likeness(state, self._of) if picture else None)
        if (shown := (face, number, _told(state, steward), in_a_seat)) != self._shown:
            self._shown, self.face, self._number, self._in_a_seat = shown, face, number, in_a_seat
            self.setAccessibleName(f"Steward {number}: {face.name}")
            explain(self, f"{face.name}\n{shown[2]}", shown[2])
            self.update()

    def select(self, selected: bool) -> None:
        if selected != self.selected:
            self.selected = selected
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(150), theme.px(ROW_HEIGHT - 2))

    def draw(self, painter: QPainter) -> None:
        face, box = self.face, self.rect().adjusted(theme.px(6), 0, -theme.px(4), 0)
        if self.selected:
            painter.setPen(pen(theme.colour("accent")))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        draw_text(painter, box, str(self._number), "small", "muted")
        box.setLeft(box.left() + theme.width(f"{self._number} ", "small") + theme.px(3))
        split = theme.px(23)
        if not self._in_a_seat:  # its counts stay beside its name, and not its neighbour's
            counts = sum(theme.width(name, "small") + theme.px(8) for _, name, _ in face.counts)
            words = max(theme.width(face.name, "name"), theme.width(face.line[0], "small"))
            box.setWidth(min(box.width(), words + counts + theme.px(10) + (self.height() if face.picture else 0)))
        for number, name, ink in reversed(face.counts):
            width = theme.width(name, "small") + theme.px(8)
            box.setWidth(box.width() - width)
            draw_text(painter, QRect(box.right(), 0, width, split), str(number), "number", ink, CENTRE)
            draw_text(painter, QRect(box.right(), split - 2, width, self.height() - split), name, "small", ink, CENTRE)
        side = self.height() * 4 // 5
        if face.picture and self._desk and fitted_name(face.name, NAME_ROLES, box.width() - side)[0] == face.name:
            self._portraits = self._portraits or LikenessPainter(
                self, self._desk.picture_source, oval=True, delay=_PORTRAIT_DELAY
            )
            self._portraits.draw(painter, QRect(box.x(), 2, side - 4, self.height() - 4), face.picture)
            box.setLeft(box.left() + side)
        if text := face.line[0]:
            draw_text(painter, box.adjusted(0, split - 3, 0, 0), text, "small", face.line[1])
            box.setHeight(split)
        draw_name(painter, box, face.name, NAME_ROLES)

    def take_pictures(self, mime: QMimeData, place: QPoint | None) -> None:
        if self._desk:
            ask_what_of(self._desk, mime, self._of)
