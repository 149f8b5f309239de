"""What was played and is still private, each with Reveal."""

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


def _secrets(desk: Desk[State]) -> list[Secret]:
    return still_private(desk.saga()) if desk.secrets else []


class StillPrivate(QWidget):
    """One that has been revealed keeps its row, so that the next does not slide under a second click."""

    def __init__(self, desk: Desk[State], title: str = "") -> None:
        super().__init__()
        self._desk, self._title = desk, title
        self._seen: list[str] = []
        self._rows = column(gap=2)
        self.setLayout(self._rows)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        found = {each.text: each for each in _secrets(self._desk)}
        self._seen = list(dict.fromkeys([*self._seen, *found])) if self._desk.secrets else []
        clear(self._rows)
        if self._title and self._seen:
            add(self._rows, Text(self._title, "strong", "accent"))
        for text in self._seen:
            reveal = Button("Revealed", look="quiet")
            if text in found:
                reveal = Button("Reveal", partial(self._reveal, found[text]), name=f"Reveal: {text}")
            reveal.setEnabled(text in found)
            add(self._rows, row((Text(text, ink="text" if text in found else "muted", lines=3), 1), reveal))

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
        self._text.say(f"The players' copies leave out {plural(count, 'thing')} played but still private.")
        self.setVisible(bool(count))

    def _list(self) -> None:
        card = Card("Played, but still private", StillPrivate(self._desk), width=680)
        card.first = card.close_button  # a stray Enter must reveal nothing
        self._desk.show_card(card)
