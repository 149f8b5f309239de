"""A text field that shows part of the state, and records a change to it as soon as it is left."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtCore import QObject, QTimer
from shiboken6 import isValid

from guardian.journal.drafts import Blank, StoredDraft
from guardian.journal.events import Move, S
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.draft_note import BRING_BACK, DISCARD, offer_text
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.widgets.callbacks import guard
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.window.notices import Notice


class Binding(QObject, Generic[S]):
    """If the recorded words change while others are being typed, those are set aside once the field is left."""

    def __init__(self, desk: Desk[S], editor: Field | Prose) -> None:
        super().__init__(editor)
        self._desk, self._editor = desk, editor
        self._drafted = DraftedText(desk, editor)
        self._latest: Blank | None = None
        self._change: Callable[[S, str], Move] | None = None
        self._is_recording = False
        editor.editingFinished.connect(self.commit)
        desk.closing.connect(self._commit_if_in_view)
        if isinstance(editor, Field):
            editor.entered = editor.focusNextChild

    def show_text(self, name: str, recorded: str, change: Callable[[S, str], Move]) -> None:
        """`name` is the blank's, since one editor may serve several in turn."""
        before = self._drafted.blank
        self._latest, self._change = Blank(name, recorded), change
        is_another = before is None or before.name != name
        is_being_typed = self._drafted.is_unfinished and self._editor.hasFocus()
        if is_another or not is_being_typed:
            self._show_latest()
        if is_another and self._drafted.is_unfinished and not self._desk.history.next_redo:
            QTimer.singleShot(0, self, self._commit_if_in_view)  # it was left by a crash, or with the file failing

    def blank(self) -> None:
        self._latest = self._change = None
        self._drafted.show(None)

    def _show_latest(self) -> None:
        before, blank = self._drafted.blank, self._latest
        self._drafted.show(blank)
        if blank and blank != before and (others := self._desk.drafts.others(blank)):
            self._offer(blank, others[-1])

    def _offer(self, blank: Blank, other: StoredDraft) -> None:
        desk = self._desk

        def bring_back() -> None:
            desk.drafts.bring_back(blank, other)
            self._drafted.follow()
            self.commit()

        def is_over() -> bool:
            in_view = isValid(self._editor) and self._latest == blank
            return not (in_view and other in desk.drafts.others(blank))

        choices = ((BRING_BACK, bring_back), (DISCARD, partial(desk.drafts.discard, other)), ("Later", lambda: None))
        desk.notify(Notice(f"draft {blank.name}", offer_text([other]), choices, done=is_over))

    def _commit_if_in_view(self) -> None:
        """A hidden field is not kept up to date, so its words may no longer be the latest."""
        if self._editor.isVisible():
            self.commit()

    def commit(self) -> None:
        if self._is_recording or not (self._latest and self._change):
            return
        if self._drafted.blank != self._latest:
            self._show_latest()
        elif self._drafted.is_unfinished:
            self._record(self._latest, self._change, self._drafted.text)

    def _record(self, blank: Blank, change: Callable[[S, str], Move], text: str) -> None:
        self._is_recording = True  # recording can move the focus, which would ask for a second commit
        try:
            is_recorded = guard(self._editor, lambda: self._drafted.record(change(self._desk.state, text)))
        finally:
            self._is_recording = False
        if not is_recorded and not text.strip():  # such as a name, which cannot be blank
            self._desk.drafts.put(blank, blank.recorded)
            self._drafted.follow()
