"""What has been typed and not yet recorded. It is saved as it is typed, and hidden with the secrets."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from guardian.journal.session import Session
from guardian.journal.waiting import SECRETS_HIDDEN
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.fields import Field, Prose

DELAY = 250  # milliseconds


class Drafts(QObject):
    swapped = Signal()
    """What editors hold is out of date: secrets have been hidden or shown, or words erased."""

    def __init__(self, session: Session[Any], write: Callable[[Callback], object], parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._write = session, write
        self._unsaved: dict[str, str] = {}
        self._cancelled: dict[str, str] = {}
        self._private: set[str] = set()
        self._timer = QTimer(self, singleShot=True, interval=DELAY)
        self._timer.timeout.connect(self.save)

    def stored_key(self, key: str) -> str:
        """Whoever takes the whisperer's chair has drafts of their own."""
        return f"open.{key}" if key in self._private and self._session.waiting.get(SECRETS_HIDDEN) else key

    def get(self, key: str) -> str:
        key = self.stored_key(key)
        return self._unsaved[key] if key in self._unsaved else self._session.draft(key)

    def put(self, key: str, text: str) -> None:
        self._unsaved[self.stored_key(key)] = text
        self.save_soon()

    def save_soon(self) -> None:
        if not self._timer.isActive():  # not restarted, so steady typing is saved too
            self._timer.start()

    def spent(self, stored_keys: tuple[str, ...]) -> None:
        for key in stored_keys:
            self._unsaved.pop(key, None)
            self._cancelled.pop(key, None)  # its card may have closed on hearing of the entry

    def reload(self) -> None:
        """The stored drafts have been changed under their editors."""
        self._cancelled.clear()
        self.swapped.emit()

    def keep(self, editor: Field | Prose, key: str, card: Card | None, public: bool) -> None:
        if not public:
            self._private.add(key)
        if text := self.get(key) or self._cancelled.pop(self.stored_key(key), ""):
            editor.setText(text)
            if isinstance(editor, Prose):
                editor.moveCursor(editor.textCursor().MoveOperation.End)
            elif card:
                editor.selectAll()  # so that typing without looking is not glued to it
        if isinstance(editor, Field):
            editor.textEdited.connect(lambda text: self.put(key, text))
        else:
            editor.textChanged.connect(lambda: self.put(key, editor.text()) if editor.hasFocus() else None)
        if card:
            card.cancelled.connect(lambda: self._cancel(editor, key))
        elif not public:
            self.swapped.connect(_Reloader(editor, lambda: self.get(key)).reload)

    def _cancel(self, editor: Field | Prose, key: str) -> None:
        """A line is dropped. Longer prose is too much to lose to one key, and is there until the campaign closes."""
        if isinstance(editor, Prose):
            self._cancelled[self.stored_key(key)] = editor.text()
        self.put(key, "")

    def save(self) -> None:
        def save() -> None:
            for key in list(self._unsaved):
                self._session.save_draft(key, self._unsaved[key])
                del self._unsaved[key]
            self._session.save_waiting()

        if self._session.is_writable:
            self._write(save)


class _Reloader(QObject):
    """A child of its editor, so that the connection ends with it."""

    def __init__(self, editor: Field | Prose, text: Callable[[], str]) -> None:
        super().__init__(editor)
        self._editor, self._text = editor, text

    def reload(self) -> None:
        self._editor.setText(self._text())
