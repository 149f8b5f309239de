"""Plays a campaign in memory from a written script, through the same moves as the screens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any, Concatenate, ParamSpec

from guardian.devils.parsing.notation import read_dice
from guardian.devils.parsing.times import read_duration
from guardian.devils.rules import State, chapters, conflicts, glass, mastery
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.roll_words import worded
from guardian.devils.rules.terms import Emotion
from guardian.devils.story.ruleset import RULESET
from guardian.journal import mending
from guardian.journal.campaign import Record
from guardian.journal.events import Move, note, retitle
from guardian.journal.session import Session

P = ParamSpec("P")

BETWEEN_CHAPTERS = timedelta(weeks=2)


class Script:
    def __init__(self, title: str, first_evening: datetime | None = None) -> None:
        self.evening = first_evening or datetime.now(UTC)
        self.pace = 0.0
        """Seconds of play that pass before each move."""
        self.warnings: list[str] = []
        self._happened = ""
        self.session = Session(RULESET, Record(RULESET.id, created=f"{self.evening:%Y-%m-%dT%H:%M:%SZ}"))
        self.session.now = lambda: f"{self.evening + timedelta(seconds=self.session.played()):%Y-%m-%dT%H:%M:%SZ}"
        self.play(retitle(title))

    @property
    def state(self) -> State:
        return self.session.state

    def play(self, move: Move) -> Move:
        if self.state.open:
            self.session.add_time(self.pace)
        return self._record(move)

    def _record(self, move: Move) -> Move:
        if self._happened:
            move = worded(move, happened=self._happened)
        self.session.save(move)
        self.warnings += move.warnings
        return move

    def do(self, rule: Callable[Concatenate[State, P], Move], /, *args: P.args, **kwargs: P.kwargs) -> Move:
        return self.play(rule(self.state, *args, **kwargs))

    def instantly(self, rule: Callable[Concatenate[State, P], Move], /, *args: P.args, **kwargs: P.kwargs) -> Move:
        """Like `do`, for what is typed while the talk goes on and takes no time."""
        return self._record(rule(self.state, *args, **kwargs))

    @contextmanager
    def telling(self, happened: str) -> Iterator[None]:
        """The move made inside is recorded with these words for what happened."""
        self._happened = happened
        yield
        self._happened = ""

    def remark(self, text: str, shared: bool = True) -> Move:
        """A note that takes no time."""
        return self._record(note(text, shared))

    def goal(self, steward: int, goal: str) -> Move:
        return self.instantly(mastery.set_goal, steward, goal)

    def star(self) -> None:
        """The last entry."""
        self.session.save(mending.star(self.session.history.moments[-1]))

    def at(self, time: str) -> None:
        self.session.add_time(read_duration(time) - self.session.played())

    def note(self, text: str, shared: bool = True) -> Move:
        return self.play(note(text, shared))

    def scene(self, time: str, title: str, *entrances: tuple[Emotion, int]) -> None:
        self.at(time)
        self.do(mastery.new_scene, title)
        for emotion, steward in entrances:
            self.enter(emotion, steward)

    def enter(self, emotion: Emotion, steward: int) -> Move:
        return self.do(mastery.enter, steward, emotion)

    def attempt(self, steward: int, dice: str, stakes: str = "", **plan: Any) -> Move:
        return self.do(conflicts.attempt, Attempt(steward, stakes=stakes, **plan), read_dice(dice))

    def contest(self, challenger: Emotion, steward: int, dice: str, against: str, take: bool = True) -> Move:
        return self.do(mastery.contest, mastery.Contest(steward, challenger), read_dice(dice), read_dice(against), take)

    def clash(self, first: Attempt, dice: str, second: Attempt, against: str) -> Move:
        return self.do(conflicts.clash, first, second, read_dice(dice), read_dice(against))

    def test_glass(self, die: str) -> Move:
        return self.do(glass.roll_test, read_dice(die))

    def burst(self, dice: str, change: str = "", **plan: Any) -> Move:
        return self.do(glass.roll_burst, glass.Burst(change=change, **plan), read_dice(dice))

    def next_chapter(self) -> Move:
        self.evening += BETWEEN_CHAPTERS
        return self.do(chapters.open_chapter)
