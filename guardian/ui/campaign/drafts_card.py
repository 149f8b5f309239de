"""Every draft in the campaign, so that none is out of reach, even if what it was typed for has gone."""

import re
from functools import partial
from typing import Any

from PySide6.QtGui import QGuiApplication

from guardian.journal.drafts import StoredDraft
from guardian.text import capital, opening_line, shorten
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, add, column, row

_LONGEST_SHOWN = 600


def _place(draft: StoredDraft) -> str:
    """A draft's name begins with a word for where it was typed."""
    return capital(re.split(r"[.\-| ]", draft.name.removeprefix("The "))[0])


class DraftsCard(Card):
    """A discarded draft keeps its row until the card closes, so that a slip can be taken back."""

    def __init__(self, desk: Desk[Any]) -> None:
        super().__init__("Unfinished words", width=720)
        self._desk = desk
        self._discarded: set[StoredDraft] = set()
        drafts = desk.drafts.everything()
        about = "These were typed and never recorded. Each is kept until you record it or discard it."
        add(self.content, Text(about if drafts else "All that was typed has been recorded.", ink="muted", lines=0))
        for draft in reversed(drafts):
            self._add_row(draft)
        add(self.content, STRETCH)

    def _add_row(self, draft: StoredDraft) -> None:
        brief = shorten(opening_line(draft.text), 40)
        words = Text(shorten(draft.text.strip(), _LONGEST_SHOWN), "prose", lines=4)
        copy = Button("Copy", partial(self._copy, draft), "quiet", f"Copy: {brief}")
        discard = Button("Discard", look="quiet", name=f"Discard: {brief}")
        discard.action = partial(self._flip, draft, words, discard)
        add(self.content, row((column(Text(_place(draft), "small", "muted"), words, gap=0), 1), copy, discard))

    def _copy(self, draft: StoredDraft) -> None:
        QGuiApplication.clipboard().setText(draft.text)
        self._desk.say("Copied.")

    def _flip(self, draft: StoredDraft, words: Text, button: Button) -> None:
        if draft in self._discarded:
            self._discarded.remove(draft)
            self._desk.drafts.restore(draft)
            words.say(words.text(), "text")
            button.say("Discard")
        else:
            self._discarded.add(draft)
            self._desk.drafts.discard(draft)
            words.say(words.text(), "edge")
            button.say("Keep it")
        self._desk.drafts_changed.emit()
