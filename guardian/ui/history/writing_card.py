"""A card for writing a paragraph or two that players will read."""

from collections.abc import Callable
from typing import Any

from guardian.journal import erasing
from guardian.journal.events import Retelling
from guardian.journal.history import Moment
from guardian.journal.session import Correction
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.held_back import HeldAsTyped
from guardian.ui.history.mend_cards import EraseCard
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.fields import Prose


class WritingCard(FormCard):
    """`keep` makes the correction that stores new words for `written`. Until then they are a draft under `name`."""

    def __init__(
        self,
        desk: Desk[Any],
        title: str,
        intro: str,
        written: Retelling,
        name: str,
        keep: Callable[[str], Correction],
        lines: int = 8,
    ) -> None:
        super().__init__(title, name_keys("Keep it  Ctrl+Enter"), self._keep, intro, width=760)
        text = written.wording
        self._desk, self._was, self._correction = desk, text, keep
        self.first = self.words = self.add(Prose(title, text, lines=lines), "")
        self._draft = CardDraft(desk, self)
        self._draft.words(self.words, name)
        self.words.show_end()
        held = HeldAsTyped(desk)
        self.body.insertWidget(self.body.indexOf(self.problem), held)
        held.keep_room(2)
        held.follow(self.words, written)

    def _keep(self) -> None:
        text = self.words.text()
        self._draft.record(None if text == self._was else self._correction(text))

    def offer_erasing(self, moment: Moment[Any] | None, field: str) -> None:
        """If that field of the entry has ever held words."""
        desk = self._desk
        if moment and any(found.field == field for found in erasing.erasable(desk.history, moment)):
            erase = Button("Erase for good…", lambda: desk.show_card(EraseCard(desk, moment, field)), "quiet")
            self.buttons.insertWidget(0, erase)
