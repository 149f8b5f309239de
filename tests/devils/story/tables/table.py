"""A script whose dice are given by how well they fall, so that a saga can be written without counting pools."""

from datetime import UTC, datetime

from guardian.devils.parsing import arrivals
from guardian.devils.rules import conflicts, glass, mastery, setup, whispers, winds
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import Role
from guardian.devils.story.script import Script
from guardian.errors import Refusal
from guardian.journal.reading import Saga

HIGH, FAIR, LOW = "666666", "531111", "211111"


class Table(Script):
    """With `silent`, nobody types anything but names."""

    def __init__(self, title, silent=False):
        super().__init__(title, datetime(2026, 3, 6, 19, tzinfo=UTC))
        self.silent, self.pace = silent, 120

    @property
    def saga(self):
        return Saga.of(self.session).for_players()

    def words(self, text):
        return "" if self.silent else text

    def found(self, lore, people):
        self.do(setup.describe, {key: text for key, text in lore.items() if key == "principal" or not self.silent})
        for _, _, name, word, about in people:
            self.do(setup.add_steward, name, word, self.words(about))
        self.do(setup.set_seats, [Seat(each[0], each[1], n) for n, each in enumerate(people, 1)])

    def begin(self, title, *entrances):
        self.do(mastery.new_scene, self.words(title))
        for emotion, steward in entrances:
            self.enter(emotion, steward)

    def line(self, text):
        if not self.silent:
            self.note(text)

    def want(self, steward, goal):
        if not self.silent:
            self.goal(steward, goal)

    def meet(self, text, role=Role.DREAMER, revealed=True):
        self.do(arrivals.add_figures, text.split(";")[0] if self.silent else text, role, True, revealed)
        return max(self.state.figures)

    def whisper(self, emotion, text="", refused=False):
        self.do(whispers.refuse_whisper if refused else whispers.mark, emotion, self.words(text))

    def told(self, happened, rule, *details):
        with self.telling(self.words(happened)):
            self.do(rule, *details)

    def rolled(self, happened, rule, plans, falls, *rest):
        """Each pool is as large as the rule turns out to want."""
        for sizes in ((a, b) for a in range(2, 7) for b in range(2, 7)):
            thrown = [Thrown(tuple(map(int, fall[:size])), "typed") for fall, size in zip(falls, sizes, strict=False)]
            try:
                rule(self.state, *plans, *thrown, *rest)
            except Refusal:
                continue
            return self.told(happened, rule, *plans, *thrown, *rest)
        raise AssertionError(f"no pool fits {plans}")

    def tries(self, steward, fall, stakes="", happened="", **plan):
        self.rolled(happened, conflicts.attempt, [Attempt(steward, stakes=self.words(stakes), **plan)], [fall])

    def fight(self, first, second, falls, stakes="", happened=""):
        self.rolled(happened, conflicts.clash, [Attempt(first, stakes=self.words(stakes)), Attempt(second)], falls)

    def challenge(self, emotion, steward, falls, happened="", take=True):
        self.rolled(happened, mastery.contest, [mastery.Contest(steward, emotion)], falls, take)

    def test(self, die, happened=""):
        with self.telling(self.words(happened)):
            self.test_glass(die)

    def bursts(self, change=""):
        plan = glass.Burst(change=self.words(change))
        if self.state.glass.wonder == self.state.glass.fury:
            plan = plan._replace(force=glass.Force.FURY, temper=glass.Temper.CLEVER)
        self.rolled("", glass.roll_burst, [plan], [FAIR])

    def ally(self, emotion, steward, fall, happened=""):
        self.rolled(happened, winds.roll_opening, [winds.Opening(emotion, steward)], [fall])

    def battle(self, first, second, falls, stakes="", happened=""):
        self.rolled(happened, winds.roll_battle, [winds.Battle(first, second, self.words(stakes))], falls)
