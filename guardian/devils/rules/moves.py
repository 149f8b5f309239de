"""What every move is built with."""

from typing import Self

from guardian.devils.rules.events import Happening
from guardian.devils.rules.pieces import Figure, Seat, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHAPTER_WORDS, Emotion
from guardian.errors import Refusal
from guardian.journal.events import Move


class MoveBuilder:
    """A move in the making. Its state follows each event, so that effects can depend on earlier ones."""

    def __init__(self, state: State, *warnings: str) -> None:
        self.state = state
        self.events: list[Happening] = []
        self.warnings = list(warnings)

    def add(self, *events: Happening) -> Self:
        for event in events:
            self.state = event.apply(self.state)
        self.events += events
        return self

    def warn(self, broken: object, warning: str) -> None:
        if broken:
            self.warnings.append(warning)

    def move(self, label: str) -> Move:
        return Move(label, tuple(self.events), tuple(dict.fromkeys(self.warnings)))


def steward_of(state: State, steward: int | None) -> Steward:
    if not state.stewards:
        raise Refusal("There are no stewards yet; add them on the set-up page.")
    if steward is None or steward not in state.roster or state.roster[steward].removed:
        raise Refusal("Choose one of this campaign's stewards.")
    return state.roster[steward]


def seat_of(state: State, emotion: Emotion) -> Seat:
    if not (seat := state.seat(emotion)):
        raise Refusal(f"Nobody plays {emotion}; give it a seat on the set-up page.")
    return seat


def emotion_in_seat(state: State, number: int) -> Emotion:
    """Seats are numbered from 1."""
    if not state.seats:
        raise Refusal("Nobody is seated yet; add the players on the set-up page.")
    if not 1 <= number <= len(state.seats):
        raise Refusal(f"There is no seat {number}; the last is seat {len(state.seats)}.")
    return state.seats[number - 1].emotion


def figure_of(state: State, figure: int) -> Figure:
    if figure not in state.figures or state.figures[figure].removed:
        raise Refusal("That figure is not in the cast.")
    return state.figures[figure]


def out_of_play(state: State, *emotions: Emotion | None) -> tuple[str, ...]:
    """Warnings for playing between chapters, or for someone who is not at the table."""
    warnings = [f"{each} is marked absent." for each in emotions if each and not seat_of(state, each).present]
    if not state.open:
        warnings.append("The saga has ended." if state.ending else f"Chapter {CHAPTER_WORDS[state.chapter]} is closed.")
    return tuple(warnings)
