"""What the dice panel needs from each kind of roll."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from guardian.devils.rules.dice import Thrown, dice_text
from guardian.devils.rules.odds import Odds, Opposed, percent
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.journal import board
from guardian.journal.events import Move
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips, Choice
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import Item, row


class Chance(NamedTuple):
    of: str
    chance: Fraction
    ink: str = "text"


class Prospect(NamedTuple):
    """A roll before its dice."""

    title: str
    pools: tuple[tuple[str, int], ...]
    """Who throws, and how many dice."""
    chances: tuple[Chance, ...] = ()
    odds: Odds | None = None
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    hint: str = ""
    target: str = ""
    public_title: str = ""
    """For the players, where the title may hold a secret."""

    def for_players(self) -> board.Planned:
        pools = [dice_text(pool) if len(self.pools) == 1 else f"{who}: {dice_text(pool)}" for who, pool in self.pools]
        chances = tuple(
            board.Likelihood(board.Inked(percent(each.chance), each.ink), str(each.of)) for each in self.chances
        )
        return board.Planned(self.public_title or self.title, " · ".join(pools), self.target, chances)


class WhisperTaker(Protocol):
    def hear_whisper(self) -> None: ...


class Mode(QWidget):
    changed = Signal()
    whisper_asked = Signal()
    name = ""
    topic = "dice"
    """Its part of the rules reference."""
    interrupts = False
    """Once it is recorded, the panel goes back to the roll that it interrupted."""
    asks = "What happened?"
    """After the dice."""

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self.desk = desk

    def refresh(self) -> None:
        """Bring the plan and its controls in line with the state."""

    def prospect(self) -> Prospect:
        raise NotImplementedError

    def settings(self) -> list[str]:
        """What its controls have chosen and its prospect does not say, for a screen reader."""
        return []

    def move_for(self, throws: Sequence[Thrown]) -> Move:
        raise NotImplementedError

    def recorded(self) -> None:
        """Forget what belonged to that one roll."""

    @property
    def goes_on(self) -> bool:
        """Whether the next roll is for the same stakes as the one just recorded."""
        return False

    @property
    def steward_in_play(self) -> int | None:
        return None

    def sides_rolling(self, steward: int) -> list[WhisperTaker]:
        """The pools that a whisper to this steward would add its die to."""
        return []

    def checkpoint(self) -> Callback:
        """A way back to the plan as it is now."""
        return lambda: None

    def switch(self) -> None:
        """Flip this roll's one either-or."""


def picks(*controls: Choice[Any] | Chips[Any]) -> Callback:
    """A way back to what these controls have chosen now."""
    chosen = [(each, each.value) for each in controls if isinstance(each, Chips) or each.count()]
    return lambda: [control.select(value) for control, value in chosen]


def labelled(label: str, *items: Item) -> QBoxLayout:
    text = Text(label, "small", "muted")
    text.setMinimumWidth(theme.px(41))
    return row(text, *items, gap=4)


def seat_options(state: State) -> list[tuple[Emotion, str]]:
    return [(seat.emotion, f"{number}  {seat.label}") for number, seat in enumerate(state.seats, 1)]


def steward_options(state: State) -> list[tuple[int, str]]:
    return [(steward.id, f"{number}  {steward.name}") for number, steward in enumerate(state.stewards, 1)]


def likely_victories(odds: Odds) -> tuple[Chance, ...]:
    return tuple(Chance(f"{count}+ victories", odds.at_least(count)) for count in (2, 3))


def either_side(first: str, second: str, chances: Opposed) -> tuple[Chance, ...]:
    return Chance(first, chances.first), Chance("a tie", chances.tie, "muted"), Chance(second, chances.second)
