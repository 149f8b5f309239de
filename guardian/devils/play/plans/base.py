"""What every kind of roll can answer. A plan is always given the whole state, never the players' part of it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Self

from guardian.devils.play.prospect import Option, Prospect
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.journal.events import Move, Value

Chosen = Collection[tuple[int, str]]
"""The side and the name of each option that someone has set."""


class RollPlan(Value):
    name: ClassVar[str]
    topic: ClassVar[str]
    """Its part of the rules reference."""
    interrupts: ClassVar[bool] = False
    """Once it is recorded, the roll that it interrupted is back in hand."""

    @property
    def who(self) -> tuple[object, ...]:
        """Whose roll it is. Two plans of a kind with the same answer are for one roll."""
        return ()

    @property
    def stewards(self) -> tuple[int, ...]:
        """Those who roll their own pools in it, side by side."""
        return ()

    def prospect(self, state: State, secrets: bool) -> Prospect:
        """Without `secrets` it is fit for the players. It refuses if the roll cannot be made."""
        raise NotImplementedError

    def move(self, state: State, throws: Sequence[Thrown]) -> Move:
        raise NotImplementedError

    def options(self, state: State, secrets: bool) -> list[Option]:
        return []

    def player_choices(self, state: State, side: int) -> dict[str, list[Any]]:
        """The options that a side's player may set, and to what."""
        return {}

    def with_choice(self, state: State, side: int, name: str, value: Any) -> Self:
        return replace(self, **{name: value})

    def following(self, state: State, chosen: Chosen) -> Self:
        """With all that nobody has chosen as the state suggests it."""
        return self


def seat_names(state: State) -> dict[Emotion, str]:
    return {seat.emotion: f"{number}  {seat.label}" for number, seat in enumerate(state.seats, 1)}


def steward_names(state: State) -> dict[int, str]:
    return {steward.id: f"{number}  {steward.name}" for number, steward in enumerate(state.stewards, 1)}


def known_foes(state: State, secrets: bool) -> list[Figure]:
    return [each for each in state.foes if secrets or each.revealed]
