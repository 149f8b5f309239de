"""How the saga stood at its close: the stewards in their order, the seats and the glass."""

from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from guardian.devils.rules import State, winds
from guardian.devils.rules.dice import pool_text
from guardian.devils.rules.pieces import Pictured, Seat, Steward
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.screens.parts.glass_view import GlassView
from guardian.devils.story.likenesses import likeness
from guardian.devils.story.wording import glass_text, tally_counts
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.pictures.view import LikenessView
from guardian.ui.widgets.labels import CENTRE, Text
from guardian.ui.widgets.layout import STRETCH, add, clear, column, holding, row, scrolling
from guardian.ui.widgets.speech import sentences

_PORTRAIT_WIDTH, _PORTRAIT_HEIGHT = 74, 92
_ACROSS = 2
_GLASS_SIZE = 112
_HEADS = ("Marks", "Victories", "Strength")


def _read_as(layout: QLayout, words: str) -> QWidget:
    """A screen reader says these words in place of its separate labels."""
    widget = holding(layout)
    widget.setAccessibleDescription(words)
    return widget


def _has_standings(state: State) -> bool:
    return state.chapter == LAST_CHAPTER


class FinalStandings(QWidget):
    """The stewards, the highest first. A saga that ended early has no standings, and shows them in their order."""

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk, self._places = desk, column(gap=10)
        self.setLayout(self._places)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        state = self._desk.visible
        clear(self._places)
        stewards = winds.standings(state).ranked if _has_standings(state) else state.stewards
        for first in range(0, len(stewards), _ACROSS):
            add(self._places, row(*((self._place(state, each), 1) for each in stewards[first : first + _ACROSS])))

    def _place(self, state: State, steward: Steward) -> QWidget:
        portrait = LikenessView("", self._desk.picture_source, oval=True, height=_PORTRAIT_HEIGHT)
        portrait.show_likeness(likeness(state, Pictured("steward", steward.id)))
        portrait.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        portrait.setFixedWidth(theme.px(_PORTRAIT_WIDTH))
        details, spoken = row(gap=8), [steward.name]
        if _has_standings(state):
            ink = "accent" if steward.id == state.victor else "text"
            details.addWidget(Text(str(steward.standing), "display", ink, rigid=True))
            spoken.append(f"standing {steward.standing}")
        if ally := steward.ally:
            details.addWidget(Text(f"with {ally}", ink=ally.lower()), 1)
            spoken.append(f"ally of {ally}")
        words = column(STRETCH, Text(steward.name, "name", lines=2), details, STRETCH, gap=0)
        place = _read_as(row(portrait, (words, 1), gap=10), sentences([", ".join(spoken)]))
        place.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return place


class FinalTable(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk, self._seats = desk, column(gap=2)
        self._glass, self._about_the_glass = GlassView(), Text(role="italic", lines=0)
        self._glass.setFixedSize(theme.px(_GLASS_SIZE), theme.px(_GLASS_SIZE))
        whole = column(row((self._seats, 1), self._glass, gap=12), self._about_the_glass, STRETCH)
        self.setLayout(column(scrolling(whole, "The final table")))
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        state = self._desk.visible
        self._glass.show_glass(state.glass)
        self._about_the_glass.say(glass_text(state.glass, state.lore.principal or "the principal"))
        clear(self._seats)
        heads = _cells(Text(), *(Text(each, "small", "muted", align=CENTRE) for each in _HEADS))
        add(self._seats, heads, *(_seat_line(state, seat) for seat in state.seats), STRETCH)


def _cells(who: Text, *numbers: Text) -> QLayout:
    for each in numbers:
        each.setFixedWidth(theme.px(70))
    return row((who, 1), *numbers, gap=2)


def _seat_line(state: State, seat: Seat) -> QWidget:
    tally = state.tallies[seat.emotion]
    counts = (Text(str(each), align=CENTRE) for each in (tally.whispers, tally.victories))
    strength = Text(pool_text(tally.strength), "number", align=CENTRE)
    cells = _cells(Text(seat.label, "strong", seat.emotion.lower()), *counts, strength)
    return _read_as(cells, sentences([f"{seat.label}: {', '.join(tally_counts(tally))}, strength {strength.text()}"]))
