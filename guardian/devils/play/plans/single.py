"""The whisperer's own rolls: any pool, the glass, and the encounter die."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Literal, Self

from guardian import limits
from guardian.devils.play.plans.base import RollPlan, known_foes
from guardian.devils.play.prospect import Chance, Option, Prospect, Thrower, likely_victories
from guardian.devils.rules import glass, rolls, storm
from guardian.devils.rules.dice import MOST_THROWN, SMALLEST_POOL, Thrown, pool_text
from guardian.devils.rules.footing import Footing, Footings
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHALLENGES, Force, Mood, Temper
from guardian.devils.story.wording import GLASS_INKS
from guardian.journal.events import Move
from guardian.text import capital, listed, plural


class PlainPlan(RollPlan):
    name, topic, interrupts = "Plain", "dice", True
    source: rolls.Plain = rolls.Plain(3)
    kind: Literal["plain"] = "plain"

    @property
    def who(self) -> tuple[object, ...]:
        return (self.source.foe,) if self.source.foe else self.source[:3]

    def is_over(self, state: State) -> bool:
        return self.source.foe not in (None, *(each.id for each in state.foes))

    def _source(self, footing: Footing | None) -> rolls.Plain:
        return self.source._replace(pool=footing.pool) if footing else self.source

    def following(self, state: State, side: int, chosen: Collection[str]) -> Self:
        """One of the cast may have passed into other hands."""
        return replace(self, source=rolls.acting(state, self.source.foe)) if self.source.foe else self

    def with_choice(self, state: State, side: int, name: str, value: Any) -> Self:
        return replace(self, source=rolls.Plain(value) if name == "pool" else value)

    def options(self, state: State, secrets: bool) -> list[Option]:
        pool = rolls.plain_outlook(state, self.source).pool
        pools = [*range(SMALLEST_POOL, MOST_THROWN + 1), max(pool, MOST_THROWN + 1)]
        more = {min(pool + 1, limits.POOL): "One more die"}
        sources = {
            rolls.Plain(pool): "Any pool",
            **{rolls.acting(state, each.id): each.name for each in known_foes(state, secrets)},
            **{rolls.Plain(challenge=n): f"Opposition: {each.name}" for n, each in CHALLENGES.items()},
            **{rolls.Plain(emotion=seat.emotion): f"{seat.emotion}'s strength" for seat in state.seats},
        }
        return [
            Option("source", "Whose roll", sources, self.source, "who"),
            Option("pool", "Pool", {each: pool_text(each) for each in pools}, pool, "chips"),
            Option("pool", "More dice", more, pool, "rare"),
        ]

    def prospect(self, state: State, secrets: bool, footings: Footings) -> Prospect:
        outlook, emotion = rolls.plain_outlook(state, self._source(footings[0])), self.source.emotion
        figure, hint = state.figures.get(self.source.foe or 0), "Changes no number"
        title = "The opposition rolls" if self.source.challenge or figure else "A plain roll"
        if figure and (secrets or figure.revealed):
            seat = state.seat(emotion) if emotion else None
            title, hint = (
                f"{figure.name} acts",
                f"{seat.label if seat else 'The whisperer'} rolls the opposition's dice",
            )
        thrower = Thrower("The pool", Footing(None if figure and not figure.revealed else emotion, outlook.pool))
        return Prospect(title, (thrower,), likely_victories(outlook.odds), outlook.odds, hint=hint)

    def move(self, state: State, throws: Sequence[Thrown], footings: Footings) -> Move:
        return rolls.roll_plain(state, self._source(footings[0]), throws[0])


class _OfTheGlass(RollPlan):
    topic, interrupts = "glass", True
    owed: Owed | None = None

    @property
    def who(self) -> tuple[object, ...]:
        return (self.owed,)

    def owed_in(self, state: State) -> Owed | None:
        return next((each for each in state.owed if each == self.owed), None)

    def is_over(self, state: State) -> bool:
        return self.owed is not None and self.owed not in state.owed


class GlassPlan(_OfTheGlass):
    name = "Glass"
    kind: Literal["glass"] = "glass"

    def prospect(self, state: State, secrets: bool, footings: Footings) -> Prospect:
        glass.require_glass(state, "it cannot be tested")
        odds = glass.glass_chances(state.glass)
        return Prospect(
            "Test the glass",
            (Thrower("The glass", Footing(None, 1)),),
            tuple(Chance(event, chance, GLASS_INKS[event]) for event, chance in (odds.events if odds else {}).items()),
            working="Up to 3 shines, 4 or 5 rings, 6 or 7 cracks, 8 or more bursts.",
            warnings=("One more crack shatters it.",) if odds and odds.shatters else (),
            hint=f"One die + {plural(state.glass.cracks, 'crack')}",
        )

    def move(self, state: State, throws: Sequence[Thrown], footings: Footings) -> Move:
        return glass.roll_test(state, throws[0], self.owed)


class BurstPlan(_OfTheGlass):
    name, settable = "Burst", ("force", "temper")
    force: Force | None = None
    temper: Temper | None = None
    kind: Literal["burst"] = "burst"

    def switched(self, side: int) -> tuple[str, Any] | None:
        return "force", Force.FURY if self.force is Force.WONDER else Force.WONDER

    def options(self, state: State, secrets: bool) -> list[Option]:
        if state.glass.mood is not Mood.UNSTABLE:
            return []
        return [
            Option("force", "Force", {each: str(each) for each in Force}, self.force, "chips"),
            Option("temper", "Change", {each: capital(each) for each in Temper}, self.temper, "chips"),
        ]

    def prospect(self, state: State, secrets: bool, footings: Footings) -> Prospect:
        outlook = glass.burst_outlook(state, glass.Burst(self.force, self.temper), footings[0])
        note = (
            f"Each die of 4 or more drains a point. The victories size a {outlook.temper} change."
            if outlook.force
            else "Wonder and Fury are equal, so the whisperer picks the force that bursts."
        )
        return Prospect(
            f"A burst of {outlook.force}" if outlook.force else "A burst",
            (Thrower("The burst", Footing(None, outlook.pool)),),
            likely_victories(outlook.odds),
            outlook.odds,
            notes=(note,),
            warnings=outlook.warnings,
        )

    def move(self, state: State, throws: Sequence[Thrown], footings: Footings) -> Move:
        return glass.roll_burst(state, glass.Burst(self.force, self.temper), throws[0], self.owed, footings[0])


class EncounterPlan(RollPlan):
    name, topic, interrupts = "Encounter", "chapter-1", True
    kind: Literal["encounter"] = "encounter"

    def prospect(self, state: State, secrets: bool, footings: Footings) -> Prospect:
        notes = ["1 to 4 is another steward; 5 or 6 is a dreamer, or a dreamer's demon."]
        if free := storm.free_seats(state):
            notes.append(f"Free to bring them in: {listed(seat.label for seat in free)}.")
        return Prospect("The encounter die", (Thrower("The encounter", Footing(None, 1)),), notes=tuple(notes))

    def move(self, state: State, throws: Sequence[Thrown], footings: Footings) -> Move:
        return storm.roll_encounter(state, throws[0])
