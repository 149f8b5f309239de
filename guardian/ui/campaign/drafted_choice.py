"""Keeps a tick or a choice with the words that it goes with."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtWidgets import QWidget

from guardian.journal.drafts import Blank
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Check
from guardian.ui.widgets.choices import Chips, Choice


class Control(NamedTuple):
    """A control whose setting can be written as text."""

    widget: QWidget
    changed: SignalInstance
    read: Callable[[], str]
    restore: Callable[[str], object]
    """A setting that is no longer on offer changes nothing."""


def tick(box: Check) -> Control:
    return Control(box, box.toggled, lambda: str(box.isChecked()), lambda text: box.setChecked(text == "True"))


def choice(box: Choice[Any] | Chips[Any], key: Callable[[Any], str] = str) -> Control:
    """`key` must name one option for good."""

    def restore(text: str) -> None:
        for value in (None, *box.values) if isinstance(box, Chips) else box.values:
            if key(value) == text:
                box.select(value)

    return Control(box, box.picked, lambda: key(box.value), restore)


class DraftedChoice(QObject):
    """What the control holds to begin with is what is recorded."""

    def __init__(self, desk: Desk[Any], name: str, control: Control) -> None:
        super().__init__(control.widget)
        self._desk, self._control = desk, control
        self.blank = Blank(name, control.read(), is_choice=True)
        self._load()
        control.changed.connect(self._chosen)
        desk.drafts_changed.connect(self._load)

    @property
    def is_unfinished(self) -> bool:
        return self._desk.drafts.text(self.blank) != self.blank.recorded

    def _load(self) -> None:
        if (text := self._desk.drafts.text(self.blank)) != self._control.read():
            self._control.restore(text)

    def _chosen(self) -> None:
        self._desk.drafts.put(self.blank, self._control.read())

    def discard(self) -> None:
        self._desk.drafts.put(self.blank, self.blank.recorded)
        self._load()
