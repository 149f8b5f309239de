"""A steward's card: their name, goal, feeling and curse, and how things stand with them."""

from typing import NamedTuple

from PySide6.QtCore import QMimeData, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from guardian.devils.rules import shadow, storm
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
from guardian.ui.widgets.labels import explain, fitted_name, wrap
from guardian.ui.widgets.painted_button import PaintedButton
from guardian.ui.widgets.painting import pen
from guardian.ui.widgets.spans import TextSpan, draw_spans, width_of
from guardian.ui.widgets.speech import sentences

LEAST_ROW_HEIGHT, ROW_HEIGHT, TALL_ROW_HEIGHT = 40, 58, 78
NAME_ROLES: tuple[theme.TypeRole, ...] = ("name", "strong", "small")
_PORTRAIT_DELAY = 250  # milliseconds, so that loading Pillow is no part of the launch


def lines_in_row(height: int) -> int:
    """Three, or two when the row is squeezed, or four when it is tall."""
    return 2 + (height >= theme.px(52)) + (height >= theme.px(TALL_ROW_HEIGHT))


def baselines(height: int, count: int) -> list[int]:
    """For so many lines, in the middle of a row."""
    pitch = min((height - theme.px(7)) // count, theme.px(19))
    first = (height - pitch * (count - 1)) // 2 + theme.px(6)
    return [first + pitch * line for line in range(count)]


class _StewardFace(NamedTuple):
    name: str = ""
    aim: str = ""
    nature: str = ""
    counts: tuple[TextSpan, ...] = ()
    """These always stand beside the name."""
    tags: tuple[TextSpan, ...] = ()
    is_free: bool = False
    picture: Likeness | None = None


def _aim(state: State, steward: Steward) -> str:
    """In the last chapter a steward's buried want is all that drives them."""
    if state.chapter == LAST_CHAPTER and steward.word:
        return f"Wants to {steward.word.want}"
    return opening_line(steward.goal)


def _nature(state: State, steward: Steward) -> str:
    feeling = f"feels {steward.word.meaning}" if steward.word else ""
    curser = state.cursed_by(steward.id)
    return " · ".join(filter(None, (feeling, curser and f"cursed by {curser}")))


def _nature_in_brief(state: State, steward: Steward) -> str:
    curser = state.cursed_by(steward.id)
    return " · ".join(filter(None, (steward.word and steward.word.meaning, curser and f"{curser}'s curse")))


def _is_awaited(state: State, steward: Steward) -> bool:
    return state.chapter == 1 and steward in storm.yet_to_appear(state)


def _whose(steward: Steward) -> TextSpan:
    """For a card that is joined to no seat."""
    if steward.in_darkness:
        return TextSpan("the whisperer's", ink="bad")
    if steward.holder:
        return TextSpan(f"{steward.holder}'s", ink=steward.holder.lower())
    return TextSpan("unplayed", "tag", "text")


def _face(state: State, steward: Steward, is_joined: bool) -> _StewardFace:
    counts: list[TextSpan] = []
    tags: list[TextSpan] = []
    for each in conditions(state, steward):
        if each.figure:
            number, name = each.figure
            counts += [TextSpan(str(number), "strong", each.ink), TextSpan(name, ink=each.ink)]
        else:
            tags.append(TextSpan(each.tag, ink=each.ink))
    if state.chapter == LAST_CHAPTER and (steward.ally or steward.standing):
        counts += [TextSpan("standing"), TextSpan(str(steward.standing), "number", "text")]
    if steward.ally and steward.ally is not steward.holder:
        tags.append(TextSpan(f"ally of {steward.ally}", ink="text"))
    is_free = not (steward.holder or steward.in_darkness)
    if is_free and _is_awaited(state, steward):
        tags.append(TextSpan("unseen"))
    if not is_joined:
        counts.append(_whose(steward))
    aim, nature = _aim(state, steward), _nature_in_brief(state, steward)
    return _StewardFace(steward.name, aim, nature, tuple(counts), tuple(tags), is_free)


def _told(state: State, steward: Steward) -> str:
    master = steward.holder or ("whisperer" if steward.in_darkness else "")
    now = [f"Played by {master}" if master else "No master"]
    now += ["yet to appear"] if _is_awaited(state, steward) else []
    now += [f"standing {steward.standing}"] if state.chapter == LAST_CHAPTER else []
    now += [f"ally of {steward.ally}"] if steward.ally and steward.ally is not steward.holder else []
    now += [each.tag for each in conditions(state, steward)]
    now += ["may cast a shadow"] if shadow.can_cast(state, steward) else []
    aim = _aim(state, steward)
    if aim and not aim.startswith("Wants to"):
        aim = f"Goal: {aim}"
    return sentences([", ".join(now), aim, capital(_nature(state, steward))])


class _CardLine(NamedTuple):
    words: TextSpan
    tags: list[TextSpan]
    """At its right end."""

    def spare(self, width: int) -> int:
        return width - width_of([self.words, *self.tags])


def _lines_under_the_name(face: _StewardFace, width: int, count: int) -> list[_CardLine]:
    """The goal, and then the feeling and curse. A goal that needs one more line shares theirs."""
    aim_lines = wrap(face.aim, "italic", width, count) or ("",)
    lines = [_CardLine(TextSpan(each, "italic", "text"), []) for each in aim_lines]
    if len(lines) < count:
        lines.append(_CardLine(TextSpan(face.nature), []))
    elif count > 1:
        lines[-1].tags.append(TextSpan(face.nature))
    return lines


def _card_lines(face: _StewardFace, width: int, count: int) -> list[_CardLine]:
    """Each tag goes where there is room for it. Failing that, the name's type shrinks, and then the goal gives way."""
    name = _CardLine(TextSpan(face.name, "name", "muted" if face.is_free else "text"), list(face.counts))
    under = _lines_under_the_name(face, width, count - 1)
    last_of_aim = [each for each in under if each.words.role == "italic"][-1]
    smaller_name = name._replace(words=name.words._replace(role="strong"))
    for tag in face.tags:
        roomy = (each for each in (name, *reversed(under), smaller_name) if each.spare(width) >= _needed(tag))
        line = next(roomy, last_of_aim)
        is_before_a_tag = any(each in face.tags for each in line.tags)
        with_comma = tag._replace(text=f"{tag.text},")
        both_show = width_of([with_comma, *line.tags]) <= width
        line.tags.insert(0, with_comma if is_before_a_tag and both_show else tag)
    text, role = fitted_name(face.name, NAME_ROLES, width - width_of(name.tags))
    return [name._replace(words=TextSpan(text, role, name.words.ink)), *under]


def _needed(tag: TextSpan) -> int:
    return theme.width(tag.text, tag.role) + theme.px(6)


class StewardCard(PaintedButton):
    """A click opens the steward's menu. Without a desk it is only for show."""

    def __init__(self, steward: int, desk: Desk[State] | None) -> None:
        super().__init__("", desk is not None)
        self._desk, self._of = desk, Pictured("steward", steward)
        self._portraits: LikenessPainter | None = None
        self.selected, self._number, self.face = False, 0, _StewardFace()
        self._is_joined = False
        self._shown: object = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self.click)

    def show_steward(self, state: State, steward: Steward, number: int, is_joined: bool) -> None:
        """A card that `is_joined` stands in the row of the seat that plays it."""
        picture = self._desk and state.pictures and self._desk.visible.picture_of(self._of)
        face = _face(state, steward, is_joined)._replace(picture=likeness(state, self._of) if picture else None)
        told = _told(state, steward)
        if (shown := (face, number, told, is_joined)) != self._shown:
            self._shown, self.face, self._number, self._is_joined = shown, face, number, is_joined
            self.setAccessibleName(f"Steward {number}: {face.name}")
            explain(self, f"{face.name}\n{told}", told)
            self.update()

    def select(self, selected: bool) -> None:
        if selected != self.selected:
            self.selected = selected
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(150), theme.px(ROW_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(LEAST_ROW_HEIGHT))

    def _draw_outline(self, painter: QPainter) -> None:
        """A steward who only stands beside a seat is cut out of its row, along a broken line."""
        if self.selected or not self._is_joined:
            outline = pen(theme.colour("accent" if self.selected else "edge"))
            outline.setStyle(Qt.PenStyle.SolidLine if self._is_joined else Qt.PenStyle.DashLine)
            painter.setPen(outline)
            painter.setBrush(Qt.BrushStyle.NoBrush if self._is_joined else theme.colour("window"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 1.5, -0.5, -1.5), 6, 6)

    def draw(self, painter: QPainter) -> None:
        self._draw_outline(painter)
        number, edge, right = [TextSpan(str(self._number))], theme.px(7), self.width() - theme.px(6)
        left = edge + width_of(number)
        left += self._draw_portrait(painter, left, right)
        lines = _card_lines(self.face, right - left, lines_in_row(self.height()))
        places = baselines(self.height(), len(lines))
        draw_spans(painter, number, edge, right, places[0])
        for line, baseline in zip(lines, places, strict=True):
            tags_begin = max(right - width_of(line.tags), left)
            draw_spans(painter, [line.words], left, tags_begin, baseline)
            draw_spans(painter, line.tags, tags_begin + theme.px(5), self.width(), baseline)

    def _draw_portrait(self, painter: QPainter, left: int, right: int) -> int:
        """The width that it takes, which is none if it would cut the name."""
        face, size = self.face, QSize(theme.px(28), theme.px(36))
        taken = size.width() + theme.px(6)
        room = right - left - taken - width_of(face.counts)
        if not (face.picture and self._desk and fitted_name(face.name, NAME_ROLES, room)[0] == face.name):
            return 0
        self._portraits = self._portraits or LikenessPainter(
            self, self._desk.picture_source, oval=True, delay=_PORTRAIT_DELAY
        )
        self._portraits.draw(painter, QRect(QPoint(left, (self.height() - size.height()) // 2), size), face.picture)
        return taken

    def take_pictures(self, mime: QMimeData, place: QPoint | None) -> None:
        if self._desk:
            ask_what_of(self._desk, mime, self._of)
