"""What was played and is still private, each with Reveal or Share."""

from functools import partial

from PySide6.QtWidgets import QWidget

from guardian.devils.rules import State
from guardian.devils.story.still_private import Secret, still_private
from guardian.text import plural
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import Panel, add, clear, column, row

_AT_A_TIME = 20


def _secrets(desk: Desk[State]) -> list[Secret]:
    return still_private(desk.saga()) if desk.secrets else []


class StillPrivate(QWidget):
    """One that has been revealed keeps its row, so that the next does not slide under a second click."""

    def __init__(self, desk: Desk[State], title: str = "") -> None:
        super().__init__()
        self._desk, self._title = desk, title
        self._seen: dict[tuple[str, int], Secret] = {}
        self._most = _AT_A_TIME
        self._rows = column(gap=2)
        self.setLayout(self._rows)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        found = {(each.text, each.entry): each for each in _secrets(self._desk)}
        self._seen = self._seen | found if self._desk.secrets else {}
        clear(self._rows)
        if self._title and self._seen:
            add(self._rows, Text(self._title, "strong", "accent"))
        for key, secret in list(self._seen.items())[: self._most]:
            self._add_row(secret, key in found)
        if (more := len(self._seen) - self._most) > 0:
            add(self._rows, Button(f"List more ({more} to go)", self._list_more, "quiet"))

    def _add_row(self, secret: Secret, is_private: bool) -> None:
        verb, done = ("Share", "Shared") if secret.entry else ("Reveal", "Revealed")
        button = Button(done, look="quiet")
        if is_private:
            button = Button(verb, partial(self._reveal, secret), name=f"{verb}: {secret.text}")
        button.setEnabled(is_private)
        texts = column(Text(secret.text, ink="text" if is_private else "muted", lines=3), gap=0)
        if secret.caveat:
            add(texts, Text(secret.caveat, "small", "muted", lines=2))
        add(self._rows, row((texts, 1), button))

    def _list_more(self) -> None:
        self._most += _AT_A_TIME
        self._refresh()

    def _reveal(self, secret: Secret) -> None:
        self._desk.save(secret.reveal)


class SecretsNotice(Panel):
    """For the print page. With nothing to say, it takes no room."""

    def __init__(self, desk: Desk[State], parent: QWidget) -> None:
        super().__init__(look="notice")
        self.setParent(parent)
        self._desk, self._text = desk, Text()
        self.body.addLayout(row((self._text, 1), Button("List them…", self._list)))
        self.body.setContentsMargins(12, 3, 4, 3)
        desk.watch(parent, self._refresh)

    def _refresh(self) -> None:
        count = len(_secrets(self._desk))
        self._text.say(f"{plural(count, 'thing was', 'things were')} played but kept private.")
        self.setVisible(bool(count))

    def _list(self) -> None:
        card = Card("Played, but still private", StillPrivate(self._desk), width=680)
        card.first = card.close_button  # a stray Enter must reveal nothing
        self._desk.show_card(card)
