"""A form on screen, with a live count of each answer against its minimum."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import cast

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout

from guardian.infernopolis.rules.questionnaires import Questionnaire
from guardian.infernopolis.story.prompts import question
from guardian.ui.actions.key_places import digit_of
from guardian.ui.actions.keys import TAKES_DIGITS
from guardian.ui.look import theme
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.labels import CENTRE, Text
from guardian.ui.widgets.layout import STRETCH, Panel, column, row, scrolling


class QuestionnairePanel(Panel):
    """`answered` hears a key word and its level, or None when an answer is taken back."""

    def __init__(self, form: Questionnaire, answered: Callable[[str, int | None], object]) -> None:
        super().__init__("The Soul's form" if form.id == "soul" else "The demon's form")
        self.setProperty(TAKES_DIGITS, True)
        self._form, self._answered = form, answered
        self._levels: Mapping[str, int] = {}
        self._tallies = [Text(role="tag", lines=2, align=CENTRE) for _ in form.answers]
        self._chips = {
            word: Chips[int](word, enumerate(form.answers), partial(self._pick, word)) for word in form.words
        }
        for chips in self._chips.values():
            for level, answer in enumerate(form.answers):
                cast(QBoxLayout, chips.layout()).setStretch(level, len(answer) + 2)
        lines = (
            column(
                row((Text(question(form, word), "prose", lines=2), 1), Text(word, "small", "muted", rigid=True)),
                chips,
                gap=1,
            )
            for word, chips in self._chips.items()
        )
        self._area = scrolling(column(*lines, STRETCH, gap=7, margin=2), "Questions")
        self.head.addWidget(Text("Keys 1 to 4 answer", "small", "muted"))
        shares = (len(answer) + 2 for answer in form.answers)
        self.body.addLayout(row(*zip(self._tallies, shares, strict=True), gap=0))
        self.body.addWidget(self._area, 1)
        self.body.addWidget(Text("Blanks are allowed, by Guardian's ruling.", "small", "muted"))

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().expandedTo(QSize(theme.px(480), 0))

    def show_answers(self, levels: Mapping[str, int]) -> None:
        self._levels = levels
        for word, chips in self._chips.items():
            chips.select(levels.get(word))
        for label, tally in zip(self._tallies, self._form.tallies(levels), strict=True):
            count = f"{tally.given} of {tally.least}" if tally.short else f"{tally.given} ✓"
            label.say(f"{tally.answer}\n{count}", "bad" if tally.short else "good")

    def _pick(self, word: str, level: int) -> None:
        self._answered(word, None if self._levels.get(word) == level else level)
        self._row_after(word).buttons[0].setFocus()  # for the digits, which would otherwise go to the line

    def _row_after(self, word: str) -> Chips[int]:
        words = self._form.words
        return self._chips[words[min(words.index(word) + 1, len(words) - 1)]]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rows, focus, digit = list(self._chips.items()), self.focusWidget() or self, digit_of(event)
        at = next((at for at, (_, chips) in enumerate(rows) if chips.isAncestorOf(focus)), 0)
        if digit is None or digit > len(self._form.answers):
            super().keyPressEvent(event)
            return
        self._answered(rows[at][0], digit - 1 if digit else None)
        following = self._row_after(rows[at][0])
        following.buttons[0].setFocus()
        self._area.ensureWidgetVisible(following)
