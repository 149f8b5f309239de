"""Saying what is held back from the players: as it is typed, as a count, and in a list with the reasons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from guardian.journal import holding_back
from guardian.journal.events import Retelling
from guardian.journal.sieve import Sieve
from guardian.prose.sifting import Held
from guardian.text import plural, shorten
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import add, clear, column, row
from guardian.ui.widgets.speech import announce

PAUSE_IN_TYPING = 120  # milliseconds
_LONGEST_QUOTED = 70


def quoted(held: Held) -> str:
    return f"“{shorten(held.sentence.removeprefix('> '), _LONGEST_QUOTED)}”"


class HeldAsTyped(Text):
    """For under an editor: what would be held back if its words were kept now."""

    def __init__(self, desk: Desk[Any]) -> None:
        super().__init__(role="small", ink="bad", lines=3)
        self._desk = desk
        self._written: Callable[[], Retelling] | None = None
        self._sieve: Sieve | None = None
        self._reasons: list[str] = []
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_IN_TYPING)
        self._timer.timeout.connect(self._look)
        desk.changed.connect(self._start_afresh)
        self.hide()

    def follow(self, editor: Field | Prose, like: Retelling) -> None:
        """Until it is told to `stop`, which it must be before that editor goes."""
        self._written = lambda: like.saying(editor.text())
        editor.textChanged.connect(self._look_soon)
        self._look()

    def stop(self) -> None:
        self._written = None
        self._look()

    def _look_soon(self, *_: object) -> None:
        self._timer.start()

    def _start_afresh(self) -> None:
        self._sieve = None
        self._look()

    def _look(self) -> None:
        held: list[Held] = []
        if self._written and self._desk.secrets:
            self._sieve = self._sieve or Sieve(self._desk.saga())
            held = self._sieve.sift(self._written()).held
        self.offer(_warning(held))
        reasons = [each.why for each in held]
        if reasons and reasons != self._reasons:  # not for every letter of the same sentence
            announce(self, self.text())
        self._reasons = reasons


def _warning(held: Sequence[Held]) -> str:
    if not held:
        return ""
    count = plural(len(held), "sentence")
    which = "" if len(held) == 1 else ", the last being"
    return f"{count} will be held back from the players{which}: {quoted(held[-1])} {held[-1].why}"


class HeldList(QWidget):
    """The count, and each sentence with its reason while secrets show. With `most`, only so many and no count.

    One that has just been let through keeps its row, so that the next does not slide under a second click.
    """

    def __init__(self, desk: Desk[Any], most: int | None = None) -> None:
        super().__init__()
        self._desk, self._most = desk, most
        self._listed: list[Held] = []
        self._passed_by = 0
        """The entry that last let one through from here."""
        self._rows = column(gap=4)
        self._rows.setContentsMargins(0, 0, 0, 0 if most else 12)
        self.setLayout(self._rows)
        self.hide()

    def forget(self) -> None:
        """Before it turns to another text."""
        self._listed = []

    def show_held(self, held: Sequence[Held]) -> None:
        has_just_passed_one = self._passed_by == len(self._desk.history.entries)
        earlier = self._listed if has_just_passed_one else []
        listed = holding_back.each_once((*earlier, *held))[: self._most]
        self._listed = listed if self._desk.secrets else []
        clear(self._rows)
        if self._most is None and held:
            add(self._rows, Text(holding_back.how_many(held), "strong", "bad", lines=2))
        elif self._most is None and self._listed:
            add(self._rows, Text("Nothing is held back now.", "strong", "muted", lines=2))
        for each in self._listed:
            self._add_row(each, each in held)
        self.setVisible(bool(self._rows.count()))

    def _add_row(self, held: Held, is_held: bool) -> None:
        lines = 4 if self._most is None else 1
        words = Text(held.sentence.removeprefix("> "), "italic", "text" if is_held else "muted", lines=lines)
        why = Text(held.why, "small", "muted", lines=2)
        if is_held:
            button = Button("Let it through", partial(self._let_through, held), name=f"Let it through: {quoted(held)}")
        else:
            button = Button("Let through", look="quiet")
        button.setEnabled(is_held and self._desk.session.is_writable)
        add(self._rows, row((column(words, why, gap=0), 1), button))

    def _let_through(self, held: Held) -> None:
        self._passed_by = len(self._desk.history.entries) + 1
        self._desk.save(holding_back.let_through(self._desk.history, held))
        self._desk.say("The players now get that sentence. Undo holds it back again.")


class HeldCard(Card):
    def __init__(self, desk: Desk[Any], held: Sequence[Held]) -> None:
        self._list = HeldList(desk)
        super().__init__("Held back from the players", self._list, width=720)
        self._desk, self._held = desk, held
        self.first = self.close_button
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        self._list.show_held(holding_back.still_held(self._desk.saga(), self._held))


class HeldCount(QWidget):
    """One line, which takes no room while nothing is held back."""

    def __init__(self, desk: Desk[Any]) -> None:
        super().__init__()
        self._desk = desk
        self._held: Sequence[Held] = ()
        self._count = Text(role="small", ink="bad", lines=2)
        self._why = Button("Show why…", self._show_why, "quiet")
        self.setLayout(row((self._count, 1), self._why))
        self.hide()

    def show_held(self, held: Sequence[Held]) -> None:
        self._held = held
        self._count.say(holding_back.how_many(held))
        self._why.setVisible(self._desk.secrets)
        self.setVisible(bool(held))

    def _show_why(self) -> None:
        self._desk.show_card(HeldCard(self._desk, self._held))
