"""What has been typed and ticked on a card. However the card is left, it is there again at the next opening."""

from typing import Any, TypeVar

from PySide6.QtCore import QObject

from guardian.journal.drafts import Blank
from guardian.journal.entries import Entry
from guardian.journal.session import Action
from guardian.journal.waiting import NewValue
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.draft_note import KEPT, DraftNote
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.campaign.drafted_choice import Control, DraftedChoice
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.fields import Field, Prose

E = TypeVar("E", Field, Prose, Field | Prose)


class CardDraft(QObject):
    """Give it each control while that still holds what is recorded. An undo may change that, so it closes the card."""

    def __init__(self, desk: Desk[Any], card: Card) -> None:
        super().__init__(card)
        self._desk, self._card = desk, card
        self._note = DraftNote(desk, card)
        self.restored = self._note.restored
        card.body.insertWidget(card.body.indexOf(card.problem), self._note)
        card.cancelled.connect(self._say_it_is_kept)
        desk.recorded.connect(self._heard)
        desk.audience_changed.connect(self._close)

    def words(self, editor: E, name: str) -> E:
        self._note.texts.append(DraftedText(self._desk, editor, Blank(name, editor.text())))
        self._note.refresh()
        return editor

    def turn_to(self, editor: Field | Prose, blank: Blank) -> None:
        """For one of its editors that serves several blanks in turn."""
        for text in self._note.texts:
            if text.editor is editor:
                text.show(blank)
        self._note.refresh()

    def choice(self, control: Control, name: str) -> None:
        self._note.choices.append(DraftedChoice(self._desk, name, control))
        self._note.refresh()

    @property
    def spent(self) -> tuple[NewValue, ...]:
        texts = [value for each in self._note.texts for value in each.spent]
        return (*texts, *(self._desk.drafts.spent(each.blank) for each in self._note.choices))

    def record(self, action: Action | None, *values: NewValue) -> None:
        """Save what the card is for, which ends its draft."""
        self._desk.save(action, *self.spent, *values)

    def _say_it_is_kept(self) -> None:
        if self._note.is_unfinished:
            self._desk.say(KEPT, "muted")

    def _heard(self, entry: Entry) -> None:
        if entry.act in ("undo", "redo"):
            self._close()

    def _close(self) -> None:
        if not self._card.isHidden():
            self._card.closed.emit()
