"""The players' edition of the book, and of each chapter, set when a phone first asks for it."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from guardian.journal.reading import Saga
from guardian.printing.sheets import SMALL_PAPER, Job, Sheet, render
from guardian.text import one_line

WHOLE = "whole"


class Book(NamedTuple):
    """What a game offers."""

    sheet: Sheet
    chapter_title: Callable[[int], str]


class Volume(NamedTuple):
    file_name: str
    pdf: bytes


class Shelf:
    """For one moment of a campaign. `volume` is slow, and is for one worker thread."""

    def __init__(self, book: Book, saga: Saga[Any]) -> None:
        self._sheet, self.saga = book.sheet, saga
        chapters = sorted({each.after.chapter for each in saga.moments} - {0})
        self.titles = {WHOLE: "The whole book"}
        self.titles |= {str(each): book.chapter_title(each) for each in chapters if chapters[1:]}
        self._made: dict[str, Volume] = {}

    def volume(self, name: str) -> Volume:
        if name not in self._made:
            saga, title = self.saga, self.saga.today.title or self._sheet.title
            if name != WHOLE:
                saga = replace(saga, moments=[each for each in saga.moments if each.after.chapter == int(name)])
            title = f"{title[:60]} - {self.titles[name]}" if name != WHOLE else title[:60]
            file_name = one_line(re.sub(r'[<>:"/\\|?*.]', " ", title)) or "Book"
            made = Volume(
                f"{file_name}.pdf",
                render(self._sheet, Job(saga, SMALL_PAPER, secrets=False, only_our_words=saga.only_our_words)).pdf,
            )
            self._made = {key: each for key, each in self._made.items() if key == WHOLE} | {name: made}
        return self._made[name]
