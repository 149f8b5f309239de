"""The field that dice are typed into."""

from secrets import randbelow

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent

from guardian.devils.rules.dice import Thrown, throw
from guardian.devils.rules.notation import read_dice
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.fields import Field

# No word that belongs among dice ("and", "four", "six") starts with one of these.
_TABLE_KEYS = ("R", "X", "H", "U")


class FacesField(Field):
    table_key = Signal(str)

    def __init__(self, name: str, entered: Callback) -> None:
        super().__init__(name, entered=entered)
        self.setObjectName("faces")
        self.rolled: Thrown | None = None
        """The app's own throw, until it is typed over."""
        self.textEdited.connect(self._typed_over)

    def _typed_over(self) -> None:
        self.rolled = None

    def put(self, text: str, rolled: Thrown | None = None) -> None:
        self.rolled = rolled
        self.setText(text)

    def roll(self, pool: int) -> None:
        thrown = throw(pool, randbelow)
        self.put(" ".join(map(str, thrown.faces)), thrown)

    def thrown(self, pool: int) -> Thrown:
        typed = read_dice(self.text(), pool)
        return self.rolled or typed

    def keyPressEvent(self, event: QKeyEvent) -> None:
        in_word = self.text()[: self.cursorPosition()][-1:].isalpha()
        if event.text().upper() not in _TABLE_KEYS or in_word:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.table_key.emit(event.text().upper())
