"""Prose on the players' screen: the set-up and the ending."""

import textwrap

from PySide6.QtCore import QTimer

from guardian.devils.screens.players.parts import HUGE, MEDIUM, PAGE_TURN, PLAIN, Display, Placard, fill, placards
from guardian.devils.story.board_pages import BoardAnswer, BoardPage
from guardian.text import shorten
from guardian.ui.widgets.fitted import FittedPhrase
from guardian.ui.widgets.labels import LEFT

ANSWERS_IN_VIEW = 4
_ANSWER = 240  # characters
_PAGE = 900  # characters


class AnswersDisplay(Display):
    """What the group has invented, turned to the latest answer."""

    def __init__(self) -> None:
        self._placards = placards("Answer", ANSWERS_IN_VIEW)
        self._answers: tuple[BoardAnswer, ...] = ()
        self._first = 0
        super().__init__("The set-up", *((each, 1) for each in self._placards))

    def show_answers(self, answers: tuple[BoardAnswer, ...]) -> None:
        if new := [at for at, each in enumerate(answers) if each not in self._answers]:
            self._first = new[0] - new[0] % ANSWERS_IN_VIEW
        self._answers = answers
        self._show()

    def turn(self) -> None:
        self._first += ANSWERS_IN_VIEW
        self._show()

    def _show(self) -> None:
        self._first = self._first if self._first < len(self._answers) else 0
        entries = [
            [
                FittedPhrase(each.question, MEDIUM, "heading", "accent"),
                FittedPhrase(shorten(each.answer, _ANSWER), PLAIN, "prose"),
            ]
            for each in self._answers[self._first :]
        ]
        fill(self._placards, entries or [[FittedPhrase("Who is the principal?", MEDIUM, "italic", "muted")]])


class PageDisplay(Display):
    """A text too long to read across a room at once comes a part at a time."""

    def __init__(self, name: str) -> None:
        self._head, self._text = Placard(name), Placard(f"{name}: text", LEFT)
        self._page: BoardPage | None = None
        self._at = 0
        super().__init__(name, (self._head, 30), (self._text, 70))
        self._page_timer = QTimer(self, interval=PAGE_TURN)
        self._page_timer.timeout.connect(self.turn)

    def show_page(self, page: BoardPage | None) -> None:
        if page != self._page:
            self._page, self._at = page, -1
            self._page_timer.start()
            self.turn()

    def turn(self) -> None:
        title, lead, text = self._page or ("", "", "")
        parts = textwrap.wrap(text, _PAGE, replace_whitespace=False) or [""]
        self._at = (self._at + 1) % len(parts)
        self._head.show_phrases(FittedPhrase(title, HUGE, "title", "accent"), FittedPhrase(lead, MEDIUM, "italic"))
        before, after = "… " if self._at else "", " …" if self._at + 1 < len(parts) else ""
        self._text.show_phrases(FittedPhrase(before + parts[self._at] + after, MEDIUM, "prose"))
        self._text.setVisible(bool(text))
