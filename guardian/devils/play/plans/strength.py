"""Rolls made with an emotion's strength: internal conflicts, opening rolls and battles."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, Self

from guardian.devils.play.plans.base import Chosen, RollPlan, seat_names, steward_names
from guardian.devils.play.prospect import Option, Prospect, Thrower, either_side, likely_victories
from guardian.devils.rules import mastery, winds
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.journal.events import Move


class InternalPlan(RollPlan):
    name, topic, interrupts = "Internal", "mastery", True
    steward: int
    challenger: Emotion
    take: bool | None = None
    """The winner's choice. Left open, the winner masters the steward."""
    kind: Literal["internal"] = "internal"

    @property
    def who(self) -> tuple[object, ...]:
        return self.steward, self.challenger

    @property
    def contest(self) -> mastery.Contest:
        return mastery.Contest(self.steward, self.challenger)

    def following(self, state: State, chosen: Chosen) -> Self:
        return self if (0, "take") in chosen else replace(self, take=None)

    def options(self, state: State, secrets: bool) -> list[Option]:
        return [
            Option("steward", "Steward contested", steward_names(state), self.steward, "who"),
            Option("challenger", "Challenger", seat_names(state), self.challenger, "who"),
            Option(
                "take", "Winner", {True: "Masters it", False: "Keeps the victories"}, self.take is not False, "chips"
            ),
        ]

    def prospect(self, state: State, secrets: bool) -> Prospect:
        outlook = mastery.contest_outlook(state, self.contest)
        first, second = outlook.challenger, outlook.defender
        return Prospect(
            f"For {state.roster[self.steward].name}",
            (Thrower(first, outlook.challenger_pool, first), Thrower(second, outlook.defender_pool, second)),
            either_side(first, second, outlook.chances),
            notes=(f"{first} is stirred by {first.trigger}.",),
            warnings=outlook.warnings,
            hint=f"{second} defends",
            settings=("The winner keeps the victories" if self.take is False else "The winner masters it",),
        )

    def move(self, state: State, throws: Sequence[Thrown]) -> Move:
        return mastery.contest(state, self.contest, throws[0], throws[1], self.take is not False)


class OpeningPlan(RollPlan):
    name, topic = "Opening", "chapter-3"
    emotion: Emotion
    ally: int | None = None
    kind: Literal["opening"] = "opening"

    @property
    def who(self) -> tuple[object, ...]:
        return (self.emotion,)

    def following(self, state: State, chosen: Chosen) -> Self:
        suggested = winds.suggested_ally(state, self.emotion)
        return self if (0, "ally") in chosen else replace(self, ally=suggested.id if suggested else None)

    def options(self, state: State, secrets: bool) -> list[Option]:
        return [
            Option("emotion", "Emotion opening", seat_names(state), self.emotion, "who"),
            Option("ally", "Ally", steward_names(state), self.ally, "list"),
        ]

    def player_choices(self, state: State, side: int) -> dict[str, list[Any]]:
        ally = state.allied_with(self.emotion)
        return {"ally": [ally.id] if ally else [each.id for each in state.stewards if not each.ally]}

    def prospect(self, state: State, secrets: bool) -> Prospect:
        outlook = winds.opening_outlook(state, winds.Opening(self.emotion, self.ally))
        ally = outlook.steward
        return Prospect(
            f"{self.emotion}'s opening roll",
            (Thrower(self.emotion, outlook.pool, self.emotion),),
            likely_victories(outlook.odds),
            outlook.odds,
            notes=(f"{ally.name} wants to {ally.word.want}.",) if ally.word else (),
            warnings=outlook.warnings,
            hint=f"Allied with {ally.name}",
        )

    def move(self, state: State, throws: Sequence[Thrown]) -> Move:
        return winds.roll_opening(state, winds.Opening(self.emotion, self.ally), throws[0])


class BattlePlan(RollPlan):
    """Without a second emotion, the dreamers resist."""

    name, topic = "Battle", "chapter-3"
    first: Emotion
    second: Emotion | None = None
    kind: Literal["battle"] = "battle"

    @property
    def who(self) -> tuple[object, ...]:
        return self.first, self.second

    def options(self, state: State, secrets: bool) -> list[Option]:
        opponents: dict[Any, str] = {None: "0  The dreamers", **seat_names(state)}
        return [
            Option("first", "Attacker", seat_names(state), self.first, "who"),
            Option("second", "Opponent", opponents, self.second, "who"),
        ]

    def prospect(self, state: State, secrets: bool) -> Prospect:
        outlook = winds.battle_outlook(state, winds.Battle(self.first, self.second))
        first, second = outlook.first.name, outlook.second.name if outlook.second else "Dreamers"
        return Prospect(
            "A battle",
            (Thrower(first, outlook.first_pool, self.first), Thrower(second, outlook.second_pool, self.second)),
            either_side(first, second, outlook.chances),
            warnings=outlook.warnings,
        )

    def move(self, state: State, throws: Sequence[Thrown]) -> Move:
        return winds.roll_battle(state, winds.Battle(self.first, self.second), throws[0], throws[1])
