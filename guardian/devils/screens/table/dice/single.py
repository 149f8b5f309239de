"""The whisperer's own rolls: any pool, the glass, and the encounter die."""

from collections.abc import Sequence
from functools import partial

from guardian import limits
from guardian.devils.rules import glass, rolls, storm
from guardian.devils.rules.dice import MOST_THROWN, SMALLEST_POOL, Thrown, check_pool, pool_text
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHALLENGES, Force, Mood, Temper
from guardian.devils.screens.parts.glass_view import GLASS_INKS
from guardian.devils.screens.table.dice.mode import Chance, Mode, Prospect, labelled, likely_victories, picks
from guardian.journal.events import Move
from guardian.text import capital, listed, plural
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips, Choice
from guardian.ui.widgets.layout import column, holding


class PlainMode(Mode):
    name = "Plain"

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self.plan = rolls.Plain(3)
        self._pools: Chips[int] = Chips("Pool", [], self.set_pool)
        more = Button("+1", lambda: self.set_pool(min(self._pool + 1, limits.POOL)), "quiet", "One more die")
        more.repeats = True
        self._source: Choice[rolls.Plain | None] = Choice("Whose roll", chosen=self._adopt)
        self.setLayout(column(labelled("Pool", (self._pools, 1), more), labelled("Whose", (self._source, 1)), gap=4))

    @property
    def _pool(self) -> int:
        return rolls.plain_outlook(self.desk.state, self.plan).pool

    def set_pool(self, pool: int) -> None:
        self._adopt(rolls.Plain(check_pool(pool)))

    def act(self, figure: int) -> None:
        self._adopt(rolls.acting(self.desk.state, figure))

    def _adopt(self, plan: rolls.Plain | None) -> None:
        self.plan = plan or rolls.Plain(self._pool)
        self.interrupts = self.plan.foe is not None
        self.changed.emit()

    def refresh(self) -> None:
        state, foes = self.desk.state, self.desk.visible.foes
        if self.plan.foe is not None:  # it may have passed into other hands, or out of play
            acts = self.plan.foe in [each.id for each in foes]
            self.plan = rolls.acting(state, self.plan.foe) if acts else rolls.Plain(3)
        sizes = [*range(SMALLEST_POOL, MOST_THROWN + 1), max(self._pool, MOST_THROWN + 1)]
        self._pools.offer([(pool, pool_text(pool)) for pool in sizes])
        self._pools.select(self._pool)
        opposition = [
            (rolls.Plain(challenge=n), f"Opposition {each.numeral}: {each.opposition}")
            for n, each in CHALLENGES.items()
        ]
        strengths = [
            (rolls.Plain(emotion=seat.emotion), f"{seat.emotion}'s strength") for seat in self.desk.state.seats
        ]
        self._source.offer(
            [(None, "Any pool"), *((rolls.acting(state, each.id), each.name) for each in foes), *opposition, *strengths]
        )
        self._source.select(self.plan)

    def checkpoint(self) -> Callback:
        return partial(self._adopt, self.plan)

    def prospect(self) -> Prospect:
        outlook = rolls.plain_outlook(self.desk.state, self.plan)
        title = "The opposition rolls" if self.plan.challenge else "A plain roll"
        hint, public = "Changes no number", title
        if self.plan.foe:
            figure = self.desk.state.figures[self.plan.foe]
            public = f"{figure.name} acts" if figure.revealed else "The opposition rolls"
            title = f"{figure.name} acts" if self.desk.secrets else public
            seat = self.desk.state.seat(self.plan.emotion) if self.plan.emotion else None
            hint = f"{seat.label if seat else 'The whisperer'} rolls the opposition's dice"
        pools, chances = (("The pool", outlook.pool),), likely_victories(outlook.odds)
        return Prospect(title, pools, chances, outlook.odds, hint=hint, public_title=public)

    def move_for(self, throws: Sequence[Thrown]) -> Move:
        return rolls.roll_plain(self.desk.state, self.plan, throws[0])


class GlassTestMode(Mode):
    name, topic, interrupts = "Glass", "glass", True
    owed: Owed | None = None

    def prospect(self) -> Prospect:
        state = self.desk.state
        glass.require_glass(state, "it cannot be tested")
        odds = glass.glass_chances(state.glass)
        events = odds.events if odds else {}
        return Prospect(
            "Test the glass",
            (("The glass", 1),),
            tuple(Chance(event, chance, GLASS_INKS[event]) for event, chance in events.items()),
            notes=("Up to 3 shines, 4 or 5 rings, 6 or 7 cracks, 8 or more bursts.",),
            warnings=("One more crack shatters it.",) if odds and odds.shatters else (),
            hint=f"One die + {plural(state.glass.cracks, 'crack')}",
        )

    def move_for(self, throws: Sequence[Thrown]) -> Move:
        return glass.roll_test(self.desk.state, throws[0], self.owed)


class BurstMode(Mode):
    name, topic, interrupts = "Burst", "glass", True
    asks = "How does the world change?"
    owed: Owed | None = None

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self._force = Chips("Force", [(each, str(each)) for each in Force], lambda _: self.changed.emit())
        self._temper = Chips("Change", [(each, capital(each)) for each in Temper], lambda _: self.changed.emit())
        self._picks = holding(column(labelled("Force", (self._force, 1)), labelled("Change", (self._temper, 1)), gap=4))
        self.setLayout(column(self._picks))

    def _plan(self) -> glass.Burst:
        return glass.Burst(self._force.value, self._temper.value)

    def refresh(self) -> None:
        self._picks.setVisible(self.desk.state.glass.mood is Mood.UNSTABLE and not self.desk.state.glass.empty)

    def prospect(self) -> Prospect:
        outlook = glass.burst_outlook(self.desk.state, self._plan())
        note = (
            f"Each die of 4 or more drains a point. The victories size a {outlook.temper} change."
            if outlook.force
            else "Wonder and Fury are equal: pick the force that bursts (X)."
        )
        title = f"A burst of {outlook.force}" if outlook.force else "A burst"
        return Prospect(
            title,
            (("The burst", outlook.pool),),
            likely_victories(outlook.odds),
            outlook.odds,
            notes=(note,),
            warnings=outlook.warnings,
        )

    def move_for(self, throws: Sequence[Thrown]) -> Move:
        return glass.roll_burst(self.desk.state, self._plan(), throws[0], self.owed)

    def checkpoint(self) -> Callback:
        return picks(self._force, self._temper)

    def recorded(self) -> None:
        self._force.select(None)
        self._temper.select(None)

    def switch(self) -> None:
        self._force.select(Force.FURY if self._force.value is Force.WONDER else Force.WONDER)
        self.changed.emit()


class EncounterMode(Mode):
    name, topic, interrupts = "Encounter", "chapter-1", True

    def prospect(self) -> Prospect:
        notes = ["1 to 4 is another steward; 5 or 6 is a dreamer, or a dreamer's demon."]
        if free := storm.free_seats(self.desk.state):
            notes.append(f"Free to bring them in: {listed(seat.label for seat in free)}.")
        return Prospect("The encounter die", (("The encounter", 1),), notes=tuple(notes))

    def move_for(self, throws: Sequence[Thrown]) -> Move:
        return storm.roll_encounter(self.desk.state, throws[0])
