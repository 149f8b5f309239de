"""The field that dice are typed into."""

import re
from secrets import randbelow

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent

from guardian.devils.parsing.dice_replies import NotYetRolled
from guardian.devils.parsing.notation import read_dice
from guardian.devils.rules.dice import Thrown, throw
from guardian.errors import Refusal
from guardian.ui.actions.key_places import digit_of, letter_of
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.fields import SequenceField

# No word that belongs among dice starts with one of these.
_TABLE_KEYS = ("R", "X", "H", "U")
_DICE_WORDS = ("a", "an", "and", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def is_dice(text: str) -> bool:
    """Whether pasted text is meant as dice, though it may be the wrong number of them, or a bare "3d6"."""
    try:
        read_dice(text)
    except Refusal as refusal:
        return isinstance(refusal, NotYetRolled) or bool(re.fullmatch(r"\W*\d[\d\W]*", text))
    return True


class FacesField(SequenceField):
    table_key = Signal(str)

    def __init__(self, name: str, entered: Callback) -> None:
        super().__init__(name, entered=entered)
        self.setObjectName("faces")
        self.rolled: Thrown | None = None
        """The app's own throw, until it is typed over."""
        self._typed_digits = False
        self.textEdited.connect(self._typed_over)

    def _typed_over(self) -> None:
        self.rolled = None

    def put(self, text: str, rolled: Thrown | None = None) -> None:
        self.rolled, self._typed_digits = rolled, False
        self.setText(text)

    def roll(self, pool: int) -> None:
        thrown = throw(pool, randbelow)
        self.put(thrown.text, thrown)

    def thrown(self, pool: int) -> Thrown:
        typed = read_dice(self.text(), pool)
        return self.rolled or typed

    def could_take(self, keys: str, finished: bool) -> bool:
        """One wrong letter is a slip among the dice. Two make words, unless they are numbers or the roll's own keys."""
        typed = re.sub(r"^\D{0,3}(?=\d)|^d(?![aeiouy])", "", keys.lower())  # without the keys that led here
        words = re.findall(r"[^\W\d]+", typed)
        if len("".join(words)) < 2 or re.match(r"= ?[a-z]+$", typed):
            return True
        return all(
            word in _DICE_WORDS
            or set(word.upper()) <= set(_TABLE_KEYS)
            or (not finished and typed.endswith(word) and any(each.startswith(word) for each in _DICE_WORDS))
            for word in words
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        in_word = self.text()[: self.cursorPosition()][-1:].isalpha()
        digit, text = digit_of(event), event.text()
        bare = not text or text.isprintable()
        self._typed_digits = text.isdecimal() or (self._typed_digits and bool(self.text()))
        if letter_of(event) in _TABLE_KEYS and text and bare and not in_word:
            if not event.isAutoRepeat():
                self.table_key.emit(letter_of(event))
        elif digit is not None and bare and text != "=" and (not text or self._means_digit(digit)):
            self.insert(str(digit))
        else:
            super().keyPressEvent(event)

    def _means_digit(self, digit: int) -> bool:
        """On a French keyboard "-" is the 6, except among digits typed with Shift, where it parts them."""
        return not self._typed_digits and (1 <= digit <= 6 or self.text().startswith("="))
