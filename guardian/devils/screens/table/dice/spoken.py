"""The roll in hand as a screen reader says it: in full when it is begun, and after that only what changes."""

from fractions import Fraction

from PySide6.QtWidgets import QWidget

from guardian.devils.play.prospect import Prospect
from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.odds import percent
from guardian.journal.ruleset import Line
from guardian.text import capital
from guardian.ui.widgets.speech import announce, sentences


def spoken_odds(prospect: Prospect) -> str:
    alone = len(prospect.throwers) == 1
    pools = [
        dice_text(each.pool) if alone else f"{each.name} rolls {dice_text(each.pool)}" for each in prospect.throwers
    ]
    chances = [f"{_spoken_percent(each.chance)} {_chance_of(each.of, alone)}" for each in prospect.chances]
    return sentences([", ".join(pools), ", ".join(chances)])


def _spoken_percent(chance: Fraction) -> str:
    return percent(chance).replace("<", "under ").replace(">", "over ")


def _chance_of(what: str, alone: bool) -> str:
    """A chance's caption, as it follows the number: "to win", "for Anger", "for 2 or more victories"."""
    if not alone:
        return f"for {what}"
    return f"for {what.replace('+', ' or more')}" if "+" in what else what


class SpokenRoll:
    def __init__(self, panel: QWidget) -> None:
        self._panel = panel
        self._prospect, self._said = Prospect(""), list[str]()
        self._line: Line | None = None

    def follow(self, prospect: Prospect, line: Line | None, lead: str | None) -> None:
        """What has changed is said after `lead`. With none, the change is not news."""
        before, self._prospect, self._line = (self._prospect, self._line), prospect, line
        if lead is None:
            self._said = self._said if prospect == before[0] else []
            for topic in ("plan", "outcome"):
                announce(self._panel, "", "detail", topic)
            return
        if prospect != before[0] or not self._said:
            announce(self._panel, lambda: lead + self._changes(), "detail", "plan")
        if line != before[1]:
            announce(self._panel, self._outcome, "detail", "outcome")

    def _changes(self) -> str:
        prospect = self._prospect
        before = [prospect.title, capital(prospect.target), *prospect.settings]
        after = [*prospect.warnings, prospect.hint, prospect.working, *prospect.notes]
        said, self._said = self._said if prospect.title in self._said else [], before + after
        news = [[each for each in part if each not in said] for part in (before, after)]
        return sentences([*news[0], spoken_odds(prospect), *news[1]])

    def _outcome(self) -> str:
        if not (line := self._line):
            return ""
        sides = self._prospect.throwers
        faces = [
            f"{'The dice' if len(sides) == 1 else side.name}: {', '.join(map(str, dice.faces))}"
            for side, dice in zip(sides, line.dice, strict=False)
            if dice.faces
        ]
        return sentences([*faces, f"If recorded: {line.headline or line.text}", *line.effects, "Enter records it"])

    def in_full(self) -> str:
        self._said = []
        workings = [each.working for each in self._line.dice] if self._line else []
        return sentences([self._changes(), *workings, self._outcome()])
