"""A text field that shows part of the state, and records a change to it as soon as it is left."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from PySide6.QtCore import QEvent, QObject, QTimer
from shiboken6 import isValid

from guardian.journal.drafts import Blank, StoredDraft
from guardian.journal.events import Move, S
from guardian.text import opening_line, shorten
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.draft_note import BRING_BACK, DISCARD, offer_text
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.window.notices import Notice


class Binding(QObject, Generic[S]):
    """If the recorded words change while others are being typed, those are set aside once the field is left.

    A draft that was left by Esc, by a crash or on a card is shown, but recorded only once it is typed in or accepted.
    """

    def __init__(self, desk: Desk[S], editor: Field | Prose) -> None:
        super().__init__(editor)
        self._desk, self._editor = desk, editor
        self._drafted = DraftedText(desk, editor)
        self._latest: Blank | None = None
        self._change: Callable[[S, str], Move] | None = None
        self._is_recording = False
        self._is_typed_in = False
        editor.textChanged.connect(self._changed)
        editor.editingFinished.connect(self._left)
        editor.escaped.connect(self._escaped)
        editor.installEventFilter(self)
        desk.closing.connect(self._commit_if_in_view)
        if isinstance(editor, Field):
            editor.entered = self._entered

    def show_text(self, name: str, recorded: str, change: Callable[[S, str], Move]) -> None:
        """`name` is the blank's, since one editor may serve several in turn."""
        before = self._drafted.blank
        self._latest, self._change = Blank(name, recorded), change
        is_another = before is None or before.name != name
        is_being_typed = self._drafted.is_unfinished and self._editor.hasFocus()
        if is_another or not is_being_typed:
            self._show_latest()

    def blank(self) -> None:
        self._latest = self._change = None
        self._drafted.show(None)

    def _changed(self) -> None:
        if not self._drafted.is_loading:
            self._is_typed_in = True

    def _entered(self) -> None:
        self._is_typed_in = True
        self._editor.focusNextChild()

    def _show_latest(self) -> None:
        before, blank = self._drafted.blank, self._latest
        self._drafted.show(blank)
        if blank != before:
            self._look_at_draft()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While it was hidden, a card may have been typing into the same blank."""
        if event.type() == QEvent.Type.Show and not event.spontaneous():
            self._drafted.follow()
            self._look_at_draft()
        elif event.type() == QEvent.Type.FocusOut:
            self._rewind()
        return False

    def _rewind(self) -> None:
        """Once it is left, it shows how its words begin. A menu, another window or Esc keeps the typist's place."""
        is_left = self._editor.window().focusWidget() is not self._editor
        if is_left and (self._is_typed_in or not self._drafted.is_unfinished):
            self._editor.show_beginning()

    def _escaped(self) -> None:
        self._drafted.show(self._latest)
        self._look_at_draft()

    def _look_at_draft(self) -> None:
        self._is_typed_in = False
        if (blank := self._drafted.blank) is None:
            return
        if self._drafted.is_unfinished:
            self._ask_about_draft(blank)
        elif others := self._desk.drafts.others(blank):
            self._offer(blank, others[-1])

    def _ask_about_draft(self, blank: Blank) -> None:
        def discard() -> None:
            self._editor.retype(blank.recorded)

        text = (
            f"{self._editor.accessibleName()}: “{shorten(opening_line(self._drafted.text), 80)}” is not yet recorded."
        )
        choices = (("Record it", self.commit), ("Discard it", discard))
        self._ask(blank, text, choices, lambda: self._drafted.is_unfinished and not self._is_typed_in)

    def _offer(self, blank: Blank, other: StoredDraft) -> None:
        drafts = self._desk.drafts

        def bring_back() -> None:
            drafts.bring_back(blank, other)
            self._drafted.follow()
            self.commit()

        choices = ((BRING_BACK, bring_back), (DISCARD, partial(drafts.discard, other)))
        self._ask(blank, offer_text([other]), choices, lambda: other in drafts.others(blank))

    def _ask(
        self, blank: Blank, text: str, choices: Sequence[tuple[str, Callback]], is_open: Callable[[], bool]
    ) -> None:
        """Only while the field is in view, since a hidden one is not kept up to date."""

        def is_over() -> bool:
            in_view = isValid(self._editor) and self._editor.isVisible() and self._latest == blank
            return not (in_view and is_open())

        def answer(action: Callback) -> None:
            if not is_over():
                action()

        def post() -> None:
            if not is_over():
                answers: list[tuple[str, Callback]] = [(label, partial(answer, action)) for label, action in choices]
                answers.append(("Later", lambda: None))
                self._desk.notify(Notice(f"draft {blank.name}", text, answers, done=is_over))

        QTimer.singleShot(0, self, post)  # once its page is showing

    def _left(self) -> None:
        if self._is_typed_in:
            self.commit()

    def _commit_if_in_view(self) -> None:
        if self._editor.isVisible():
            self._left()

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
