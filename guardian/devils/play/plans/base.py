"""What every kind of roll can answer. A plan is always given the whole state, never the players' part of it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Self

from guardian.devils.play.prospect import Option, Prospect
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.footing import Footings
from guardian.devils.rules.moves import steward_of
from guardian.devils.rules.pieces import Figure, Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.journal.events import Move, Value


class RollPlan(Value):
    name: ClassVar[str]
    topic: ClassVar[str]
    """Its part of the rules reference."""
    side_count: ClassVar[int] = 1
    settable: ClassVar[Collection[str]] = ()
    """The names of the options that it has, whether or not they are on offer just now."""
    interrupts: ClassVar[bool] = False
    """Once it is recorded, the roll that it interrupted is back in hand."""
    is_own: ClassVar[bool] = False
    """It is one player's, who can make it without being called on."""
    is_always_due: ClassVar[bool] = False
    """The rules ask its player for it, so nobody need call it."""
    quarrel: ClassVar[str] = ""
    """What it is called, if a player can call it against another. A player is in one of a kind at a time."""
    winner_chooses: ClassVar[bool] = False
    """Its winner sets the option "take" once the dice are in."""

    @classmethod
    def suggested(cls, state: State, steward: int | None) -> Self:
        """One to start from, with that steward in play."""
        return cls()

    @property
    def who(self) -> tuple[object, ...]:
        """Whose roll it is. Two plans of a kind with the same answer are for one roll."""
        return ()

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        """Of the stewards who roll their own pools in it, side by side."""
        return ()

    @property
    def stewards(self) -> tuple[int, ...]:
        return tuple(each.steward for each in self.attempts)

    @property
    def actor(self) -> int | None:
        """The steward who rolls alone in it, against a challenge."""
        return None

    def steward_in_play(self, state: State) -> int | None:
        return next(iter(self.stewards), None)

    def owed_in(self, state: State) -> Owed | None:
        """What it would settle."""
        return None

    def is_over(self, state: State) -> bool:
        """It has been waived, or is for someone who has left the campaign."""
        return not all(is_in_campaign(state, each) for each in self.stewards)

    def prospect(self, state: State, secrets: bool, footings: Footings) -> Prospect:
        """Without `secrets` it is fit for the players. It refuses if the roll cannot be made."""
        raise NotImplementedError

    def move(self, state: State, throws: Sequence[Thrown], footings: Footings) -> Move:
        raise NotImplementedError

    def options(self, state: State, secrets: bool) -> list[Option]:
        return []

    def player_choices(self, state: State, side: int) -> dict[str, list[Any]]:
        """The options that a side's player may set, and to what."""
        return {}

    def with_choice(self, state: State, side: int, name: str, value: Any) -> Self:
        return replace(self, **{name: value})

    def switched(self, side: int) -> tuple[str, Any] | None:
        """Its one either-or, if it has one, the other way round: the option, and its new value."""
        return None

    def following(self, state: State, side: int, chosen: Collection[str]) -> Self:
        """With that side's options as the state suggests them, except those that someone has `chosen`."""
        return self

    def objection(self, state: State, overruled: Collection[str], thrown: Sequence["RollPlan"]) -> str:
        """Why a player may not throw for it. The whisperer has set the `overruled` options; `thrown` have dice."""
        return ""

    def title_for(self, state: State, prospect: Prospect, side: int, theirs: Collection[str]) -> str:
        """For the player of that side, who may still set the options that are `theirs`."""
        return prospect.title

    def sent_title(self, state: State, prospect: Prospect, senders: str) -> str:
        """For the list of what has come from the phones."""
        return f"{senders} ({prospect.title})"


def is_in_campaign(state: State, steward: int) -> bool:
    return steward in state.roster and not state.roster[steward].removed


def steward_name(state: State, steward: int | None) -> str:
    """An undo can take a steward out of the roster."""
    who = state.roster.get(steward or 0)
    return who.name if who else "a steward"


def spotlit(state: State, steward: int | None) -> int:
    """That steward, or else the likeliest to roll."""
    if not state.stewards:
        steward_of(state, None)  # which refuses
    return max(state.stewards, key=lambda each: (each.id == steward, bool(each.conflict), bool(each.master))).id


def switch(name: str, label: str, is_on: bool, side: int) -> Option:
    return Option(name, label, {False: label, True: label}, is_on, "switch", side)


def seat_names(state: State) -> dict[Emotion, str]:
    return {seat.emotion: f"{number}  {seat.label}" for number, seat in enumerate(state.seats, 1)}


def steward_names(state: State) -> dict[int, str]:
    return {steward.id: f"{number}  {steward.name}" for number, steward in enumerate(state.stewards, 1)}


def known_foes(state: State, secrets: bool) -> list[Figure]:
    return [each for each in state.foes if secrets or each.revealed]
