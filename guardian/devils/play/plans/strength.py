"""Rolls made with an emotion's strength: internal conflicts, opening rolls and battles."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Literal, Self

from guardian.devils.play.plans.base import (
    RollPlan,
    is_in_campaign,
    seat_names,
    spotlit,
    steward_name,
    steward_names,
    switch,
)
from guardian.devils.play.prospect import Option, Prospect, Thrower, die_notes, either_side, likely_victories
from guardian.devils.rules import mastery, whispers, winds
from guardian.devils.rules.dice import Thrown, dice_text
from guardian.devils.rules.footing import Footing, Footings
from guardian.devils.rules.moves import emotion_in_seat
from guardian.devils.rules.pieces import Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.journal.events import Move


class InternalPlan(RollPlan):
    name, topic, side_count, settable = "Internal", "mastery", 2, ("take",)
    interrupts, quarrel, winner_chooses = True, "a challenge", True
    steward: int
    challenger: Emotion
    take: bool | None = None
    """The winner's choice. Left open, the winner masters the steward."""
    kind: Literal["internal"] = "internal"

    @classmethod
    def suggested(cls, state: State, steward: int | None) -> Self:
        who = state.roster[spotlit(state, steward)]
        rivals = (seat.emotion for seat in state.present if seat.emotion is not who.holder)
        return cls(who.id, next(rivals, None) or emotion_in_seat(state, 1))

    @property
    def who(self) -> tuple[object, ...]:
        return self.steward, self.challenger

    @property
    def contest(self) -> mastery.Contest:
        return mastery.Contest(self.steward, self.challenger)

    def steward_in_play(self, state: State) -> int | None:
        return self.steward

    def is_over(self, state: State) -> bool:
        return not is_in_campaign(state, self.steward)

    def switched(self, side: int) -> tuple[str, Any] | None:
        return "take", self.take is False

    def options(self, state: State, secrets: bool) -> list[Option]:
        return [
            Option("steward", "Steward contested", steward_names(state), self.steward, "who"),
            Option("challenger", "Challenger", seat_names(state), self.challenger, "who"),
            Option(
                "take", "Winner", {True: "Masters it", False: "Keeps the victories"}, self.take is not False, "chips"
            ),
        ]

    def prospect(self, state: State, secrets: bool, footings: Footings) -> Prospect:
        outlook = mastery.contest_outlook(state, self.contest, footings)
        first, second = outlook.challenger, outlook.defender
        return Prospect(
            f"For {state.roster[self.steward].name}",
            (
                Thrower(first, Footing(first, outlook.challenger_pool, self.steward)),
                Thrower(second, Footing(second, outlook.defender_pool, self.steward)),
            ),
            either_side(first, second, outlook.chances),
            notes=(f"{first} is stirred by {first.trigger}.",),
            warnings=outlook.warnings,
            hint=f"{second} defends",
            settings=("The winner keeps the victories" if self.take is False else "The winner masters it",),
        )

    def move(self, state: State, throws: Sequence[Thrown], footings: Footings) -> Move:
        return mastery.contest(state, self.contest, throws[0], throws[1], self.take is not False, footings)

    def title_for(self, state: State, prospect: Prospect, side: int, theirs: Collection[str]) -> str:
        other, name = prospect.throwers[side - 1].name, steward_name(state, self.steward)
        return f"{other} challenges you for {name}" if side else f"You challenge {other} for {name}"

    def sent_title(self, state: State, prospect: Prospect, senders: str) -> str:
        defender = prospect.throwers[1].name if prospect.throwers else "nobody"
        return f"{self.challenger} challenges {defender} for {steward_name(state, self.steward)}"


def _die_waits(state: State, emotion: Emotion | None, ally: Steward | None = None) -> bool:
    return emotion is not None and whispers.die_for_strength(state, emotion, ally) is not None


def _thrower(state: State, footing: Footing, whisper: bool) -> Thrower:
    if not footing.emotion:
        return Thrower("Dreamers", footing)
    ally = steward_name(state, footing.steward)
    terms = f"{dice_text(footing.pool)} for {ally}" + (", with a whisper's die" if whisper else "")
    return Thrower(ally, footing, terms)


def _die_notes(state: State, side: Thrower) -> list[str]:
    ally = state.roster.get(side.footing.steward or 0)
    return die_notes(side.footing.die, _die_waits(state, side.seat, ally))


class OpeningPlan(RollPlan):
    name, topic, settable = "Opening", "chapter-3", ("ally", "whisper")
    is_own, is_always_due = True, True
    emotion: Emotion
    ally: int | None = None
    whisper: bool = False
    kind: Literal["opening"] = "opening"

    @classmethod
    def suggested(cls, state: State, steward: int | None) -> Self:
        return cls(next(iter(winds.yet_to_open(state)), None) or emotion_in_seat(state, 1))

    @property
    def who(self) -> tuple[object, ...]:
        return (self.emotion,)

    @property
    def opening(self) -> winds.Opening:
        return winds.Opening(self.emotion, self.ally, self.whisper)

    def steward_in_play(self, state: State) -> int | None:
        ally = state.allied_with(self.emotion)
        return self.ally or (ally.id if ally else None)

    def _die_waits(self, state: State) -> bool:
        return _die_waits(state, self.emotion, state.roster.get(self.ally or 0))

    def following(self, state: State, side: int, chosen: Collection[str]) -> Self:
        plan = self
        if "ally" not in chosen:
            suggested = winds.suggested_ally(state, self.emotion)
            plan = replace(plan, ally=suggested.id if suggested else None)
        return plan if "whisper" in chosen else replace(plan, whisper=plan._die_waits(state))

    def options(self, state: State, secrets: bool) -> list[Option]:
        return [
            Option("emotion", "Emotion opening", seat_names(state), self.emotion, "who"),
            Option("ally", "Ally", steward_names(state), self.ally, "list"),
            switch("whisper", "Whisper +1", self.whisper, 0),
        ]

    def player_choices(self, state: State, side: int) -> dict[str, list[Any]]:
        ally = state.allied_with(self.emotion)
        return {
            "ally": [ally.id] if ally else [each.id for each in state.stewards if not each.ally],
            "whisper": [False, True] if self._die_waits(state) else [False],
        }

    def objection(self, state: State, overruled: Collection[str], thrown: Sequence[RollPlan]) -> str:
        for other in () if "ally" in overruled else thrown:
            if isinstance(other, OpeningPlan) and self.ally and other.ally == self.ally:
                return f"{other.emotion} has just chosen {steward_name(state, self.ally)}, so choose another ally."
        return ""

    def prospect(self, state: State, secrets: bool, footings: Footings) -> Prospect:
        outlook = winds.opening_outlook(state, self.opening, footings[0])
        ally, side = outlook.steward, _thrower(state, outlook.footing, self.whisper)._replace(name=self.emotion)
        wants = [f"{ally.name} wants to {ally.word.want}."] if ally.word else []
        return Prospect(
            f"{self.emotion}'s opening roll",
            (side,),
            likely_victories(outlook.odds),
            outlook.odds,
            notes=(*_die_notes(state, side), *wants),
            warnings=outlook.warnings,
            hint=f"Allied with {ally.name}",
        )

    def move(self, state: State, throws: Sequence[Thrown], footings: Footings) -> Move:
        return winds.roll_opening(state, self.opening, throws[0], footings[0])

    def title_for(self, state: State, prospect: Prospect, side: int, theirs: Collection[str]) -> str:
        if self.ally and "ally" not in theirs:
            return f"Your ally is {steward_name(state, self.ally)}"
        return "Choose your ally, and roll"

    def sent_title(self, state: State, prospect: Prospect, senders: str) -> str:
        return f"{senders} to open" + (f", with {steward_name(state, self.ally)}" if self.ally else "")


class BattlePlan(RollPlan):
    """Without a second emotion, the dreamers resist."""

    name, topic, side_count, settable = "Battle", "chapter-3", 2, ("whisper",)
    quarrel = "a battle"
    first: Emotion
    second: Emotion | None = None
    whispers: tuple[bool, bool] = (False, False)
    kind: Literal["battle"] = "battle"

    @classmethod
    def suggested(cls, state: State, steward: int | None) -> Self:
        return cls(emotion_in_seat(state, 1))

    @property
    def who(self) -> tuple[Emotion, Emotion | None]:
        return self.first, self.second

    @property
    def battle(self) -> winds.Battle:
        return winds.Battle(self.first, self.second, whispers=self.whispers)

    def steward_in_play(self, state: State) -> int | None:
        ally = state.allied_with(self.first)
        return ally.id if ally else None

    def _die_waits(self, state: State, side: int) -> bool:
        emotion = self.who[side]
        return emotion is not None and _die_waits(state, emotion, state.allied_with(emotion))

    def following(self, state: State, side: int, chosen: Collection[str]) -> Self:
        return self if "whisper" in chosen else self.with_choice(state, side, "whisper", self._die_waits(state, side))

    def with_choice(self, state: State, side: int, name: str, value: Any) -> Self:
        if name != "whisper":
            return replace(self, **{name: value})
        if side == 0:
            return replace(self, whispers=(value, self.whispers[1]))
        return replace(self, whispers=(self.whispers[0], value and self.second is not None))

    def options(self, state: State, secrets: bool) -> list[Option]:
        opponents: dict[Any, str] = {None: "0  The dreamers", **seat_names(state)}
        options = [
            Option("first", "Attacker", seat_names(state), self.first, "who"),
            Option("second", "Opponent", opponents, self.second, "who"),
        ]
        for side, emotion in enumerate(self.who):
            if self.whispers[side] or self._die_waits(state, side):
                options.append(switch("whisper", f"{emotion}'s whisper +1", self.whispers[side], side))
        return options

    def player_choices(self, state: State, side: int) -> dict[str, list[Any]]:
        return {"whisper": [False, True] if self._die_waits(state, side) else [False]}

    def prospect(self, state: State, secrets: bool, footings: Footings) -> Prospect:
        outlook = winds.battle_outlook(state, self.battle, footings)
        first, second = (_thrower(state, outlook.footings[side], self.whispers[side]) for side in (0, 1))
        return Prospect(
            "A battle",
            (first, second),
            either_side(first.name, second.name, outlook.chances),
            notes=tuple(f"{side.seat}: {note}" for side in (first, second) for note in _die_notes(state, side)),
            warnings=outlook.warnings,
        )

    def move(self, state: State, throws: Sequence[Thrown], footings: Footings) -> Move:
        return winds.roll_battle(state, self.battle, throws[0], throws[1], footings)

    def title_for(self, state: State, prospect: Prospect, side: int, theirs: Collection[str]) -> str:
        other = prospect.throwers[side - 1]
        return f"A battle with {other.name} ({other.seat})" if other.seat else "A battle with the dreamers"

    def sent_title(self, state: State, prospect: Prospect, senders: str) -> str:
        return f"{self.first} battles {self.second or 'the dreamers'}"
