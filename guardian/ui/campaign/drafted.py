"""Keeps an editor and its draft the same. Every editor whose words can be recorded has one of these."""

from typing import Any

from PySide6.QtCore import QObject

from guardian.journal.drafts import Blank
from guardian.journal.session import Action
from guardian.journal.waiting import NewValue
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.fields import Field, Prose


class DraftedText(QObject):
    """With no blank, the editor is empty and keeps nothing."""

    def __init__(self, desk: Desk[Any], editor: Field | Prose, blank: Blank | None = None) -> None:
        super().__init__(editor)
        self._desk, self.editor, self.blank = desk, editor, blank
        self.is_loading = False
        editor.textChanged.connect(self._typed)
        desk.drafts_changed.connect(self._load)
        self.follow()

    @property
    def text(self) -> str:
        return self._desk.drafts.text(self.blank) if self.blank else ""

    @property
    def is_unfinished(self) -> bool:
        return self.blank is not None and self.text != self.blank.recorded

    def show(self, blank: Blank | None) -> None:
        """Another thing's words must not be left where the editor's own undo would find them."""
        before, self.blank = self.blank, blank
        if (before and before.name) == (blank and blank.name):
            self.follow()
        else:
            self._load()

    def follow(self) -> None:
        if self.editor.text() != self.text:
            self._load()

    def _load(self) -> None:
        self.is_loading = True
        self.editor.start_with(self.text)
        if not self.is_unfinished:
            self.editor.show_beginning()
        self.is_loading = False

    def _typed(self) -> None:
        if self.blank and not self.is_loading:
            self._desk.drafts.put(self.blank, self.editor.text())

    @property
    def spent(self) -> tuple[NewValue, ...]:
        return (self._desk.drafts.spent(self.blank),) if self.blank else ()

    def record(self, action: Action | None, *values: NewValue) -> None:
        """Save what the words were for, which ends their draft."""
        self._desk.save(action, *self.spent, *values)
        self.follow()
