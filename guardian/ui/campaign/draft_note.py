"""Says that unfinished words have come back, or offers those that were set aside."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from guardian.journal.drafts import Blank, StoredDraft
from guardian.text import opening_line, shorten
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.campaign.drafted_choice import DraftedChoice
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import row

BRING_BACK, DISCARD = "Bring them back", "Discard them"
KEPT = "Not recorded, but kept for when you open it again."


def offer_text(drafts: Sequence[StoredDraft]) -> str:
    quoted = shorten(" · ".join(opening_line(each.text) for each in drafts), 120)
    return f"Other words were typed here and never recorded: “{quoted}”"


class DraftNote(QWidget):
    """For the editors of one thing. With nothing to say, it takes no room."""

    restored = Signal()
    """A tick or a choice may have changed without being clicked."""

    def __init__(self, desk: Desk[Any], parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self.texts: list[DraftedText] = []
        self.choices: list[DraftedChoice] = []
        self._says = Text(role="small", ink="accent", lines=2)
        self._bring_back = Button(BRING_BACK, self._swap, "quiet")
        self.setLayout(row((self._says, 1), self._bring_back, Button(DISCARD, self._discard, "quiet"), gap=2))
        self.hide()

    @property
    def is_unfinished(self) -> bool:
        return any(each.is_unfinished for each in self.texts) or any(each.is_unfinished for each in self.choices)

    def _set_aside(self) -> dict[Blank, StoredDraft]:
        """The latest for each editor."""
        found = {}
        for text in self.texts:
            if text.blank and (others := self._desk.drafts.others(text.blank)):
                found[text.blank] = others[-1]
        return found

    def refresh(self) -> None:
        set_aside = list(self._set_aside().values())
        self._says.say(offer_text(set_aside) if set_aside else "This is as you left it, and not yet recorded.")
        self._bring_back.setVisible(bool(set_aside))
        is_needed = bool(set_aside) or self.is_unfinished
        if not is_needed and self.texts and self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.texts[0].editor.setFocus()
        self.setVisible(is_needed)

    def _swap(self) -> None:
        for blank, other in self._set_aside().items():
            self._desk.drafts.bring_back(blank, other)
        for text in self.texts:
            text.follow()
        if self.texts:
            self.texts[0].editor.setFocus()
        self.refresh()

    def _discard(self) -> None:
        """Whichever the note speaks of. An editor's own undo gives its words back."""
        if set_aside := self._set_aside():
            for other in set_aside.values():
                self._desk.drafts.discard(other)
        else:
            for text in self.texts:
                if text.blank and text.is_unfinished:
                    text.editor.retype(text.blank.recorded)
            for each in self.choices:
                each.discard()
            self.restored.emit()
        self.refresh()
