"""A whisper, with its words: typed or taken from the bank, embraced or refused."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget

from guardian.devils.rules import whispers
from guardian.devils.rules.moves import emotion_in_seat
from guardian.devils.rules.pieces import BankedWhisper
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from guardian.text import opening_line, shorten
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import ENTER, Button
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.speech import announce

_DRAFT = "whisper"
_KEY = Qt.Key


class WhisperSender(QObject):
    """The way to the players' phones. The desk has one among its descendants while they are invited."""

    def __init__(
        self, parent: QObject, reaches: Callable[[Emotion], bool], send: Callable[[Emotion, str, int | None], None]
    ) -> None:
        super().__init__(parent)
        self.reaches, self.send = reaches, send


class WhisperCard(FormCard):
    """`is_rolling` says whether a steward's roll is open, and so will take the whisper's die."""

    def __init__(
        self,
        desk: Desk[State],
        to: Emotion | None,
        is_rolling: Callable[[int], bool] = lambda steward: False,
        banked: int | None = None,
    ) -> None:
        first = emotion_in_seat(desk.state, 1)
        super().__init__("A whisper", "Embraced  Enter", self._embrace, width=720)
        self._desk, self._is_rolling = desk, is_rolling
        seats = [(seat.emotion, shorten(seat.label, 20)) for seat in desk.state.seats]
        self._to = self.add(Chips("To", seats, self._address), "")
        self.first = self._words = self.add(Field("Its words", hint="What you whisper, if you care to keep it"), "")
        self._effect = self.add(Text(), "")
        self._effect.keep_room(2)
        to = to if to in self._to.buttons else None
        self._bank = sorted(desk.visible.bank.values(), key=lambda each: (each.emotion is not to, bool(each.emotion)))
        self._list = QListWidget()
        self._list.setAccessibleName("The bank")
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setFixedHeight(theme.px(28 * min(len(self._bank), 7) + 4))
        self._list.addItems([f"For {each.emotion or 'anyone'}:  {opening_line(each.text)}" for each in self._bank])
        self._list.currentRowChanged.connect(self._take)
        if self._bank:
            self.add(Text("From the bank: Down and Up", "tag", "muted"), "")
            self.add(self._list, "")
        self._refuse = Button("Refused  Shift+Enter", self._refused)
        self.buttons.insertWidget(1, self._refuse)
        keys = Text("Before you type, Left and Right choose who hears it.", "small", "muted", lines=2)
        self.buttons.insertWidget(0, keys)
        self._sender = desk.findChild(WhisperSender)
        self._private = Button(name_keys("To their phone  Ctrl+Enter"), self._send)
        if self._sender:
            self.buttons.insertWidget(2, self._private)
        desk.keep_draft(self._words, _DRAFT, self)
        self._words.textEdited.connect(self._retyped)
        self._words.installEventFilter(self)
        self._address(to or first)
        self._list.setCurrentRow(next((at for at, each in enumerate(self._bank) if each.id == banked), -1))

    @property
    def _banked(self) -> BankedWhisper | None:
        return self._bank[self._list.currentRow()] if self._list.currentRow() >= 0 else None

    def _address(self, emotion: Emotion) -> None:
        self._to.select(emotion)
        steward = self._desk.state.held_by(emotion)
        die = f", and {steward.name}'s roll gains a die" if steward and self._is_rolling(steward.id) else ""
        bound = f" {steward.name} is in demon form, and must embrace it." if steward and steward.demon_form else ""
        who = f"{emotion} has {steward.name}" if steward else f"{emotion} has no steward just now"
        self._effect.say(f"{who}. If it is embraced, {emotion} gains a mark{die}.{bound}")

    def _take(self) -> None:
        if self._banked:
            self._words.setText(self._banked.text)
            self._words.selectAll()

    def _retyped(self, text: str) -> None:
        """Words typed in place of a prepared whisper leave it in the bank. An edit of it still spends it."""
        if self._banked and len(text) < 2:
            self._list.setCurrentRow(-1)

    def _record(self, refused: bool) -> bool:
        desk, rule = self._desk, whispers.refuse_whisper if refused else whispers.mark
        emotion = self._to.value or emotion_in_seat(desk.state, 1)
        return desk.play(
            rule(desk.state, emotion, self._words.text(), self._banked.id if self._banked else None), (_DRAFT,)
        )

    def _embrace(self) -> bool:
        return self._record(refused=False)

    def _refused(self) -> None:
        if self._record(refused=True):
            self.closed.emit()

    def _send(self) -> None:
        emotion = self._to.value or emotion_in_seat(self._desk.state, 1)
        if not (self._sender and self._sender.reaches(emotion)):
            raise Refusal(f"{emotion} has no phone, so whisper it aloud.")
        self._sender.send(emotion, self._words.text(), self._banked.id if self._banked else None)
        self.dismiss()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return super().eventFilter(watched, event)
        key, untyped = event.key(), not self._words.text() or self._words.selectedText() == self._words.text()
        if key in ENTER and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._refuse.click()
        elif key in ENTER and event.modifiers() & Qt.KeyboardModifier.ControlModifier and self._sender:
            self._private.click()
        elif key in (_KEY.Key_Up, _KEY.Key_Down) and self._bank and (untyped or self._banked):
            at = self._list.currentRow() + (1 if key == _KEY.Key_Down else -1)
            self._list.setCurrentRow(min(at, len(self._bank) - 1))
            if at < 0:
                self._words.clear()
            announce(self, f"For {self._banked.emotion or 'anyone'}" if self._banked else "Your own words.")
        elif key in (_KEY.Key_Left, _KEY.Key_Right) and untyped and self._to.value:
            seats = list(self._to.buttons)
            self._address(seats[(seats.index(self._to.value) + (1 if key == _KEY.Key_Right else -1)) % len(seats)])
            announce(self, self._effect.text())
        else:
            return False
        return True
