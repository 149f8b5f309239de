"""The roll in hand as a screen reader says it: in full when it is begun, and after that only what changes."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from PySide6.QtWidgets import QWidget

from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.odds import percent
from guardian.devils.screens.table.dice.mode import Prospect
from guardian.journal.ruleset import Line
from guardian.text import capital
from guardian.ui.widgets.speech import announce, sentences

Plan = tuple[Prospect, Sequence[str]]
"""A roll before its dice, and what its controls have chosen."""


def spoken_odds(prospect: Prospect) -> str:
    alone = len(prospect.pools) == 1
    pools = [dice_text(pool) if alone else f"{who} rolls {dice_text(pool)}" for who, pool in prospect.pools]
    chances = [f"{_spoken_percent(each.chance)} {_chance_of(each.of, alone)}" for each in prospect.chances]
    return sentences([", ".join(pools), ", ".join(chances)])


def _spoken_percent(chance: Fraction) -> str:
    return percent(chance).replace("<", "under ").replace(">", "over ")


def _chance_of(what: str, alone: bool) -> str:
    """A chance's caption, as it follows the number: "to win", "for Anger", "for 2 or more victories"."""
    if not alone:
        return f"for {what}"
    return f"for {what.replace('+', ' or more')}" if "+" in what else what


def _preview_words(line: Line, prospect: Prospect, rolled: bool) -> str:
    verb, alone = "rolled" if rolled else "typed", len(prospect.pools) == 1
    faces = [
        f"{capital(verb) if alone else f'For {who}, {verb}'} {', '.join(map(str, dice.faces))}"
        for (who, _), dice in zip(prospect.pools, line.dice, strict=False)
        if dice.faces
    ]
    return sentences([*faces, f"If recorded: {line.headline or line.text}", *line.effects, "Enter records it"])


class SpokenRoll:
    def __init__(self, panel: QWidget, plan: Callable[[], Plan]) -> None:
        self._panel, self._plan = panel, plan
        self._said: list[str] = []
        self._line: Line | None = None
        self._outcome: Callable[[], str] = str

    def say_plan(self, afresh: bool = False) -> None:
        """With what the dice would now do, if there are any."""
        if afresh:
            self._said = []
        announce(self._panel, self._changes, "detail", "plan")
        announce(self._panel, self._say_outcome, "detail", "outcome")

    def say_owed(self) -> None:
        """The panel has turned by itself to a roll that must be made."""
        self._said = []
        announce(self._panel, lambda: f"Next to roll: {self._changes()}", "detail", "plan")

    def say_title(self) -> None:
        announce(self._panel, f"Back to the roll in hand: {self._plan()[0].title}")

    def start_afresh(self) -> None:
        self._said = []
        self.hush()

    def hush(self) -> None:
        for topic in ("plan", "outcome"):
            announce(self._panel, "", "detail", topic)

    def _say_outcome(self) -> str:
        return self._outcome()

    def _changes(self) -> str:
        prospect, settings = self._plan()
        before = [prospect.title, capital(prospect.target), *settings]
        after = [*prospect.warnings, prospect.hint, *prospect.notes]
        said, self._said = self._said if prospect.title in self._said else [], before + after
        news = [[each for each in part if each not in said] for part in (before, after)]
        return sentences([*news[0], spoken_odds(prospect), *news[1]])

    def show_line(self, line: Line, rolled: bool, again: bool) -> None:
        """`again` says it even if it is what was said last."""
        self._outcome = lambda: _preview_words(line, self._plan()[0], rolled)
        if again or line != self._line:
            announce(self._panel, self._say_outcome, "detail", "outcome")
        self._line = line

    def show_problem(self, problem: str, aloud: bool = False) -> None:
        """Not usually said by itself, since dice half typed always have one."""
        self._line, self._outcome = None, lambda: problem
        if aloud:
            announce(self._panel, self._say_outcome, "detail", "outcome")

    def in_full(self) -> str:
        self._said = []
        workings = [each.working for each in self._line.dice] if self._line else []
        return sentences([self._changes(), *workings, self._outcome()])
