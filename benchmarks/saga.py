"""Generates a plausible three-chapter saga of any length, through the real moves."""

from collections.abc import Callable
from datetime import UTC, datetime
from random import Random

from guardian.devils.parsing import arrivals
from guardian.devils.rules import (
    chapters,
    conflicts,
    glass,
    mastery,
    setup,
    shadow,
    showdown,
    storm,
    whispers,
    winds,
)
from guardian.devils.rules.dice import Thrown, throw
from guardian.devils.rules.owed import waive
from guardian.devils.rules.pieces import Seat, Steward
from guardian.devils.rules.terms import Due, Emotion, Force, Form, Role, Word
from guardian.devils.story.script import Script
from guardian.journal.campaign import Record

SHORTEST = 60
_CHAPTER_SECONDS = 3 * 3600
_PLAYERS = ("Łukasz", "Zoë", "Amara", "Ben", "Chidi", "Dagny")
_STEWARDS = ("Ada Finch", "Bram Holloway", "Cora Vane", "Declan Moss", "Edith Crane", "Felix Thorne")
_WHO = ("The verger", "A lamplighter", "The widow", "A boy with a ferret", "The inspector", "An organ grinder")
_DOES = ("hides", "pawns", "burns", "follows", "swears by", "weeps over", "forges", "buries")
_WHAT = ("the key", "a black-edged letter", "the parish map", "her portrait", "a stopped watch", "the last ticket")
_WHERE = ("in the gasworks", "under the viaduct", "at the café", "on the ferry", "behind the mill", "in the crypt")


def generate(entries: int, seed: int = 0, worded: bool = True) -> Record:
    """Exactly that many entries, the same for the same seed, with chapter three still open.

    Unless it is `worded`, the table types nothing but names.
    """
    if entries < SHORTEST:
        raise ValueError(f"A saga needs at least {SHORTEST} entries.")
    table = _Table(Random(seed), worded)
    for chapter, share in ((1, 0.4), (2, 0.8), (3, 1.0)):
        table.play_until(round(entries * share) - (2 if chapter < 3 else 0))
        if chapter < 3:
            table.do(chapters.close_chapter, table.words(), [each.id for each in table.state.stewards])
            table.next_chapter()
    return table.session.record


class _Table(Script):
    """Each action adds one entry at most."""

    def __init__(self, random: Random, worded: bool) -> None:
        super().__init__("The Long Winter", datetime(2026, 1, 9, 19, tzinfo=UTC))
        self.random, self.worded = random, worded
        self.do(setup.describe, {"principal": "Lavinia Grey", "sanctuary": "A glasshouse", "opinions": self.words()})
        for name, word in zip(_STEWARDS, Word, strict=True):
            self.do(setup.add_steward, name, word, self.words())
        seats = enumerate(zip(Emotion, _PLAYERS, strict=True), 1)
        self.do(setup.set_seats, [Seat(*seat, curse, random.choice(list(Force))) for curse, seat in seats])
        self.do(arrivals.add_figures, "The Alderman; a kind face on every poster", Role.DARK_HEART)

    def words(self) -> str:
        return " ".join(self.random.choice(part) for part in (_WHO, _DOES, _WHAT, _WHERE)) + "." if self.worded else ""

    def dice(self, pool: int) -> Thrown:
        return throw(pool, self.random.randrange)._replace(source=self.random.choice(("typed", "typed", "app")))

    def emotion(self) -> Emotion:
        return self.random.choice(list(Emotion))

    def play_until(self, entries: int) -> None:
        made = self.session.history.entries
        self.pace = _CHAPTER_SECONDS / (entries - len(made) + 1)
        while len(made) < entries:
            if self.state.chapter == 2 and not self.state.showdown and self.session.played() > 0.85 * _CHAPTER_SECONDS:
                self.do(showdown.begin_showdown)
            elif self.state.owed and self.state.owed[0].what is not Due.FORCED_CONFLICT:
                self.settle()
            else:
                actions = self.actions()
                self.random.choices(list(actions), list(actions.values()))[0]()

    def actions(self) -> dict[Callable[[], object], int]:
        """Weighted as a busy chapter is."""
        always: dict[Callable[[], object], int] = {
            lambda: self.note(self.words(), self.random.random() < 0.7): 12 * self.worded,
            lambda: self.do(whispers.mark, self.emotion(), self.words()): 12,
            lambda: self.do(whispers.victory, self.emotion()): 2,
            lambda: self.do(mastery.new_scene, self.random.choice(_WHERE).capitalize() * self.worded): 5,
            self.slip: 2,
        }
        if self.state.chapter == 3:
            return always | {self.battle: 35}
        return always | {self.external: 40, self.mastery: 30, self.meet: 3}

    def slip(self) -> None:
        last = self.session.history.next_undo
        if last and last.label.startswith(("mark", "victory", "note")):
            self.session.undo()

    def settle(self) -> None:
        """Tests are waived once the glass is well cracked, so that it lasts even the longest saga."""
        owed = self.state.owed[0]
        if owed.what is Due.BURST:
            plan = glass.Burst(Force.FURY, change=self.words())
            self.do(glass.roll_burst, plan, self.dice(glass.burst_outlook(self.state, plan).pool))
        elif self.state.glass.cracks < 5:
            self.do(glass.roll_test, self.dice(1))
        else:
            self.do(waive, owed)

    def mastered(self) -> Steward | None:
        stewards = [each for each in self.state.stewards if each.master or each.in_darkness]
        return self.random.choice(stewards) if stewards else None

    def external(self) -> None:
        if not (who := self.mastered()):
            self.mastery()
            return
        plan, chance = conflicts.attempt_for(self.state, who.id), self.random.random
        steps = self.random.choice((0, 1, 1, 2, 2, 3, 4))
        plan = plan._replace(
            steps=steps,
            form=self.random.choice(list(Form)) if steps > 1 and chance() < 0.4 else None,
            fury=steps > 1 and not self.state.glass.empty and chance() < 0.3,
            whisper=chance() < 0.3,
            words=self.words(),
            challenge=plan.challenge if plan.challenge > 1 else self.random.randint(1, 3),
        )
        self.do(conflicts.attempt, plan, self.dice(conflicts.attempt_outlook(self.state, plan).effort.pool))

    def mastery(self) -> None:
        who, free = self.random.choice(self.state.stewards), storm.free_seats(self.state)
        if shadow.can_cast(self.state, who):
            self.do(shadow.cast_shadow, who.id)
        elif free and not who.casting:
            emotion = self.random.choice(free).emotion
            if not who.master:
                self.enter(emotion, who.id)
                return
            plan = mastery.Contest(who.id, emotion)
            outlook = mastery.contest_outlook(self.state, plan)
            dice = self.dice(outlook.challenger_pool), self.dice(outlook.defender_pool)
            self.do(mastery.contest, plan, dice[0], dice[1], self.random.random() < 0.6)

    def meet(self) -> None:
        if len(self.state.cast) >= 40 or self.random.random() < 0.3:
            self.do(storm.roll_encounter, self.dice(1))
            return
        role = self.random.choice((Role.DREAMER, Role.DEMON))
        detail = self.random.choice(list(Form)) if role is Role.DEMON else self.random.choice(_WHERE)
        self.do(arrivals.add_figures, f"{self.random.choice(_WHO)}; {detail}; {self.words()}", role, True, True)

    def battle(self) -> None:
        if waiting := winds.yet_to_open(self.state):
            self.do(winds.roll_opening, winds.Opening(waiting[0]), self.dice(self.state.tallies[waiting[0]].strength))
            return
        first, second = self.emotion(), self.emotion()
        plan = winds.Battle(first, None if second is first else second)
        mine, theirs = winds.battle_outlook(self.state, plan).footings
        self.do(winds.roll_battle, plan, self.dice(mine.pool), self.dice(theirs.pool))
