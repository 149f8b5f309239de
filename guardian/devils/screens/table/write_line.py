"""The one line to write in: story or private, and for a moment a scene's title or an entry's words."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from guardian.devils.rules.state import State
from guardian.journal.events import note
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import row

_DRAFTS = {True: "story", False: "note"}
Keep = Callable[[str, Callback], object]
"""Records some text, then calls back."""


class _Asking(Field):
    """Esc drops the question. A click elsewhere leaves it, and what has been typed, where it is."""

    dropped: Callback

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        escaped = event.reason() == Qt.FocusReason.OtherFocusReason
        if self.window().focusWidget() is not self and (escaped or not self.isModified()):
            self.dropped()


class WriteLine(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk, self._shared = desk, False
        self._keep: Keep | None = None
        self._draft = ""
        self._switch = Chips("Write", [(True, "Story  /"), (False, "Private  N")], self._flip)
        self._switch.setMinimumWidth(theme.px(164))
        self._fields = {
            True: Field("Story line", hint="The players may read this", entered=self._enter),
            False: Field("Note", hint="Only you will see this", entered=self._enter),
        }
        for shared, field in self._fields.items():
            desk.keep_draft(field, _DRAFTS[shared])
        self._question, self._asking = Text(role="strong", ink="accent", rigid=True), _Asking("", entered=self._answer)
        self._asking.dropped = self._drop_question
        self._asking.textEdited.connect(lambda text: desk.set_draft(self._draft, text))
        fields = ((field, 1) for field in (*self._fields.values(), self._asking))
        self.setLayout(row(self._switch, self._question, *fields, gap=4))
        desk.audience_changed.connect(self._drop_question)
        self._shared = bool(self._fields[True].text())
        self._show()

    def _show(self) -> None:
        asking = self._keep is not None
        shown = self._asking if asking else self._fields[self._shared]
        for field in (shown, *self._fields.values(), self._asking):
            field.setVisible(field is shown)
        self._switch.select(self._shared)
        self._switch.setVisible(not asking)
        self._question.setVisible(asking)
        hidden = not self._desk.secrets
        self._fields[False].setEchoMode(QLineEdit.EchoMode.Password if hidden else QLineEdit.EchoMode.Normal)

    def write(self, shared: bool) -> Field:
        self._shared = shared
        self._drop_question()
        self._fields[shared].setFocus()
        self._fields[shared].end(False)
        return self._fields[shared]

    def _flip(self, shared: bool) -> None:
        """What has been typed goes along, so a line can be shared at the last moment."""
        old, new = self._fields[not shared], self._fields[shared]
        if old.text() and not new.text() and self._shared != shared:
            new.setText(old.text())
            old.clear()
            self._desk.set_draft(_DRAFTS[shared], new.text())
            self._desk.set_draft(_DRAFTS[not shared], "")
        self.write(shared)

    def _enter(self) -> None:
        field = self._fields[self._shared]
        text = field.text()

        def done() -> None:
            if field.text() == text:  # it may have waited for the disk
                field.clear()
                self._desk.focus_page()

        if text.strip():
            self._desk.play(note(text, self._shared), (_DRAFTS[self._shared],), done)
        else:
            done()

    def ask(self, question: str, hint: str, draft: str, keep: Keep, text: str = "") -> None:
        self._drop_question()
        self._keep, self._draft = keep, draft
        self._question.say(question)
        self._asking.setAccessibleName(question)
        self._asking.setPlaceholderText(hint)
        self._asking.setText((self._desk.secrets and self._desk.draft(draft)) or text)
        self._show()
        self._asking.setFocus()

    def _answer(self) -> None:
        if self._keep:
            self._keep(self._asking.text(), self._desk.focus_page)

    def _drop_question(self) -> None:
        if self._keep:
            self._keep = None
            self._desk.set_draft(self._draft, "")
            self._asking.clear()
        self._show()

    def checkpoint(self) -> Callback:
        shared, note_text, asking = self._shared, self._fields[False].text(), self._keep

        def restore() -> None:
            self._shared = shared
            if self._fields[False].text() != note_text:
                self._fields[False].setText(note_text)
            if self._keep is not asking:
                self._drop_question()

        return restore
