"""The one line that everything is typed into, its signs as buttons, and the sentence that says what Enter will do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from guardian import limits
from guardian.errors import Refusal
from guardian.journal.entries import Entry
from guardian.play.line import WITH_CTRL, WITH_SHIFT, Layout, Meaning, Sign, split_sign
from guardian.play.line_history import LINE, LineHistory
from guardian.ui.actions.commands import Command
from guardian.ui.actions.key_names import name_keys
from guardian.ui.actions.key_places import digit_of, letter_of
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import ENTER, Button
from guardian.ui.widgets.callbacks import guard
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text, explain
from guardian.ui.widgets.layout import add, clear, column, row
from guardian.ui.widgets.speech import announce

A = TypeVar("A")
_MODIFIER = Qt.KeyboardModifier


class _LineField(Field):
    sent = Signal(str)
    """Enter, and the name of any chord that it was part of."""
    stepped = Signal(int)
    """Up or Down."""

    def __init__(self) -> None:
        super().__init__("The line")
        self.setObjectName("line")
        self.places: dict[int, str] = {}
        self.short = ""
        """A roll that was refused for too few dice. A letter typed over it begins anew, but a die goes on with it."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held, text, digit = event.modifiers(), event.text(), digit_of(event)
        if event.key() in ENTER:
            if not event.isAutoRepeat():
                shifted = WITH_SHIFT if held & _MODIFIER.ShiftModifier else ""
                self.sent.emit(WITH_CTRL if held & _MODIFIER.ControlModifier else shifted)
        elif digit is not None and not text and held == _MODIFIER.KeypadModifier:  # Num Lock is off
            self.insert(str(digit))
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            if text.isdecimal() and self.short and self.selectedText() == self.short:
                self.end(False)
            place = letter_of(event).lower() or ("" if digit is None or held else str(digit))
            if len(text) == 1 and text.isprintable() and place not in ("", text.lower()):
                self.places[ord(text)] = place
            super().keyPressEvent(event)


class TypingLine(QWidget, Generic[A]):
    """`read` says what a text means, and `enter` does it.

    `read` is also told how many entries there were when the line was begun, since a phone may add more meanwhile.
    """

    read_again = Signal()
    escaped = Signal()
    """Esc, with nothing in the line."""

    def __init__(
        self,
        desk: Desk[Any],
        signs: Sequence[Sign],
        read: Callable[[str, Layout, int], Meaning[A]],
        enter: Callable[[A], object],
    ) -> None:
        super().__init__()
        self._desk, self._signs, self._read, self._enter = desk, signs, read, enter
        self._history = LineHistory(desk.drafts)
        self._extras: list[str] = []
        self._wanted, self._begun_at = True, len(desk.history.entries)
        self.field, self.meaning = _LineField(), Meaning[A]("")
        self.choices, self.hint = Text(role="strong", ink="accent"), Text()
        self._extra_buttons = row(gap=2)
        buttons = [Button("", partial(self._sign, each), "quiet", each.title, elastic=True) for each in signs]

        def label_signs() -> None:
            for button, each in zip(buttons, signs, strict=True):
                button.say(f"{each.name}  {each.sign}" if desk.settings.working else each.name)
                explain(button, f"{each.title}: type {each.sign}", each.sign)

        desk.changed.connect(label_signs)
        label_signs()
        enter_button = Button("Enter", self._send, name="Enter the line")
        self.hint.setMinimumHeight(Button("", look="quiet").sizeHint().height())
        above = row(6, self.choices, (self.hint, 1), self._extra_buttons, gap=8)
        self.setLayout(column(above, row((self.field, 1), enter_button, *buttons, gap=2), gap=0))
        self.field.setMinimumWidth(theme.px(200))
        DraftedText(desk, self.field, LINE)
        self.field.textChanged.connect(self._typed)
        self.field.sent.connect(lambda chord: guard(self, partial(self._send, chord)))
        self.field.stepped.connect(self._step)
        for signal in (desk.changed, desk.announced):
            signal.connect(self.refresh)
        desk.clock.ticked.connect(lambda: self.refresh() if self.field.text() else None)
        desk.drafts_changed.connect(self._history.forget)
        desk.recorded.connect(self._heard)
        self.refresh()

    def _heard(self, entry: Entry) -> None:
        """Once undo has passed from the text to the game, redo is the game's too."""
        if entry.act == "undo" and not self.field.text() and not self.field.isUndoAvailable():
            self.field.start_with("")

    def commands(self, menu: str, page: str) -> list[Command]:
        return [
            Command(menu, each.title, partial(self._sign, each), page=page, code=f"{each.sign}…")
            for each in self._signs
        ]

    def stay(self, wanted: bool) -> None:
        """Where it is not wanted, it shows only while something is typed in it."""
        self._wanted = wanted
        if self.parentWidget():
            self.setVisible(wanted or bool(self.field.text()))

    def take_focus(self) -> QWidget:
        self.show()
        self.field.setFocus()
        return self.field

    def refresh(self) -> None:
        if len(self.field.text().strip()) < 2:
            self._begun_at = len(self._desk.history.entries)
        meaning = self.meaning = self._read(self.field.text(), self.field.places, self._begun_at)
        self.choices.offer(meaning.choices)
        self.hint.say(meaning.whole, "bad" if meaning.warnings else "text" if meaning.public else "muted")
        self._show_extras()
        self.read_again.emit()

    def _typed(self) -> None:
        before = self.meaning
        self.refresh()
        meaning = self.meaning
        if not self.field.text() or (meaning.preview and not meaning.choices):
            announce(self, "", topic="line")
        elif (meaning.whole, meaning.choices) != (before.whole, before.choices):
            announce(self, meaning.choices or meaning.whole, "question" if meaning.choices else "news", "line")
        self._step_back()

    def _step_back(self) -> None:
        if not self._wanted and not self.field.text():
            if self.field.hasFocus():
                self._desk.focus_page()
            self.hide()

    def _show_extras(self) -> None:
        menus = [each.title for each in self.meaning.completions if each.lines]
        ways = [each for each in self.meaning.others if each.label]
        if (extras := [*menus, *(each.label for each in ways)]) != self._extras:
            self._extras = extras
            clear(self._extra_buttons)
            for way in ways:
                add(
                    self._extra_buttons,
                    Button(
                        f"{way.label}  {name_keys('Ctrl+Enter' if way.keys == WITH_CTRL else 'Shift+Enter')}",
                        partial(self._send, way.keys),
                        "quiet",
                    ),
                )
            add(self._extra_buttons, *(Button(f"{title}…", partial(self._offer, title), "quiet") for title in menus))

    def _offer(self, title: str) -> None:
        lines = next(each.lines for each in self.meaning.completions if each.title == title)
        pop_up(self, [(label, partial(self._put, text)) for label, text in lines], self.cursor().pos())

    def _put(self, text: str) -> None:
        self.field.retype(text)

    def _sign(self, sign: Sign) -> None:
        """What has been typed goes along. The sign that it has already comes off again."""
        had, words = split_sign(self.field.text(), self._signs)
        self._put(words if had is sign and words else sign.sign + (" " if words[:1].isdecimal() else "") + words)
        self.take_focus()

    def begin(self, text: str) -> None:
        """Start a line for the whisperer to finish. Up brings back any that was there."""
        displaced = self.field.text()
        self._replace(text)
        if split_sign(displaced, self._signs)[1].strip() and displaced != text:
            self._desk.say("The line that you were typing is kept. Up brings it back.", "muted")
        self.take_focus()

    def run(self, text: str) -> None:
        """As if it had been typed and entered. What is in the line stays."""
        meaning = self._read(text, {}, limits.ENTRIES)
        if meaning.act is None:
            raise Refusal(meaning.says)
        self._enter(meaning.act)

    def clear(self) -> bool:
        """False if there was nothing to clear."""
        text = self.field.text()
        self._replace("")
        return bool(text)

    def _replace(self, text: str) -> None:
        self._history.put_by(self.field.text())
        self._put(text)

    def _step(self, step: int) -> None:
        """Down goes through a line's first list of completions. Otherwise both go through what has been typed."""
        text, offered = self.field.text(), [line for each in self.meaning.completions[:1] for _, line in each.lines]
        is_recalled = text in self._history.lines
        if offered and (text in offered or (step > 0 and not is_recalled and len(text.strip()) < 3)):
            self._put(offered[(offered.index(text) + step) % len(offered) if text in offered else 0])
        else:
            self._put(self._history.step(text, step))

    def _send(self, chord: str = "") -> None:
        text = self.field.text()
        meaning = next((each.meaning for each in self.meaning.others if each.keys == chord), self.meaning)
        if meaning.act is None:
            self._history.remember(text)
            if not split_sign(text, self._signs)[0]:
                self.field.short = text if meaning.is_short else ""
                self.field.selectAll()  # so that the next code is not glued to it
            raise Refusal(meaning.says)
        self._set_quietly("")
        try:
            self._enter(meaning.act)
        except Refusal:
            self._set_quietly(text)
            raise
        self._history.finish(text)
        if meaning.afterwards:
            self._desk.say(meaning.afterwards, "accent")
        self.refresh()
        self._step_back()

    def _set_quietly(self, text: str) -> None:
        """Its draft changes too, and so ends in the transaction that records it."""
        self._desk.drafts.put(LINE, text)
        self.field.blockSignals(True)
        self.field.setText(text)
        self.field.blockSignals(False)
        announce(self, "", topic="line")

    def show_refusal(self, refusal: Refusal) -> None:
        self.hint.say(str(refusal), "bad" if self.field.text() else "text")
        announce(self, str(refusal))
