"""Asks, as a chapter closes, what became of each goal and each dream."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from guardian.devils.parsing.figure_lines import DREAM
from guardian.devils.play import draft_names
from guardian.devils.rules import aims
from guardian.devils.rules.state import State
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.text import one_line
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted_choice import choice
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import add, column, row

_OPEN = "Still open"
_Outcomes = Mapping[str, Callable[..., Move]]
"""Each is a rule that takes the state, and `words`."""


class _Question(NamedTuple):
    subject: str
    outcomes: _Outcomes
    answer: Chips[str]
    words: Field


def _dreamt(dream: str) -> str:
    """Without the verb, which "Nan's dream" has said already."""
    verb = DREAM.match(dream)
    return dream[verb.end() :].strip().removeprefix("of ").removeprefix("for ") if verb else dream


class AimsAsked(QWidget):
    def __init__(self, desk: Desk[State], draft: CardDraft) -> None:
        super().__init__()
        self._desk, self._draft = desk, draft
        self._questions: list[_Question] = []
        self._rows = column(Text("Goals and dreams", "strong", "accent"), gap=4)
        self.setLayout(self._rows)
        for who in aims.with_goals(desk.state):
            ending = partial(aims.end_goal, steward=who.id)
            outcomes = {"Reached": partial(ending, reached=True), "Abandoned": partial(ending, reached=False)}
            self._ask(f"{who.name}'s goal", who.goal, outcomes, draft_names.steward(desk.history, who.id))
        for dreamer in aims.still_dreaming(desk.visible):
            outcomes = {
                "Furthered": partial(aims.further_dream, figure=dreamer.id),
                "Lost": partial(aims.lose_dream, figure=dreamer.id),
            }
            self._ask(
                f"{dreamer.name}'s dream",
                _dreamt(dreamer.dream),
                outcomes,
                draft_names.figure(desk.history, dreamer.id),
            )
        if not self._questions:
            self.hide()

    def _ask(self, subject: str, aim: str, outcomes: _Outcomes, whose: str) -> None:
        answer = Chips(subject, ((each, each) for each in (_OPEN, *outcomes)), lambda each: None, tabs=True)
        answer.select(_OPEN)
        words = Field(f"What became of {subject}", hint="How, for all to read")
        words.entered = lambda: words.focusNextChild()
        name = f"closing {self._desk.state.chapter}.{whose}.aim"
        self._draft.choice(choice(answer), f"{name}.outcome")
        self._draft.words(words, name)
        self._questions.append(_Question(subject, outcomes, answer, words))
        told = Text(f"{subject}: {one_line(aim)}" if aim else subject, "italic", lines=2)
        add(self._rows, column(told, row(answer, (words, 1)), gap=0))

    def moves(self) -> list[Move]:
        found = []
        for subject, outcomes, answer, words in self._questions:
            if rule := outcomes.get(answer.value or _OPEN):
                found.append(rule(self._desk.state, words=words.text()))
            elif words.text().strip():
                raise Refusal(f"Say whether {subject} was {' or '.join(outcomes).lower()}, or clear its words.")
        return found
