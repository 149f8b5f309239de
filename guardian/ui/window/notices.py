"""The banner across the window: one notice at a time, urgent ones first."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from guardian.ui.actions.key_names import name_keys
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, clear, column, row
from guardian.ui.widgets.speech import announce, sentences


class Notice(NamedTuple):
    """A banner that waits without blocking. A later one with the same key replaces it."""

    key: str
    text: str
    choices: Sequence[tuple[str, Callback]] = ()
    urgent: bool = False
    quiet: bool = False
    """An offer, which waits behind every other notice."""
    done: Callable[[], object] = lambda: False
    """Once this holds, it has nothing more to say, and goes."""
    stays: bool = False
    """A choice does not take it down: whoever posted it does."""


class NoticeBanner(Panel):
    def __init__(self) -> None:
        super().__init__(look="notice")
        self.setAccessibleName("Notice")
        self.posted: dict[str, Notice] = {}
        self.spoken = ""
        """The notice in view and its keys, as a screen reader says them."""
        self.text = Text(role="strong", lines=5)
        self.buttons: list[Button] = []
        self._more = Text(role="small", ink="muted", rigid=True)
        self._choices = row()
        self._flow = row(
            (column(STRETCH, self.text, STRETCH, gap=0), 1), row(STRETCH, self._more, self._choices), gap=2
        )
        self.body.addLayout(self._flow)
        self.body.setContentsMargins(12, 3, 4, 3)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hide()

    def post(self, notice: Notice) -> None:
        self.posted.pop(notice.key, None)
        self.posted[notice.key] = notice
        self._show_first(notice)

    def withdraw(self, key: str) -> None:
        if self.posted.pop(key, None):
            self._show_first()

    def sweep(self) -> None:
        for notice in [each for each in self.posted.values() if each.done()]:
            self.withdraw(notice.key)

    def clear(self) -> None:
        self.posted.clear()
        self._show_first()

    def answer(self, first: bool) -> None:
        if self.buttons:
            button = self.buttons[0 if first else -1]
            announce(self, button.accessibleName())
            button.click()

    def _show_first(self, posted: Notice | None = None) -> None:
        clear(self._choices)
        self.buttons = []
        said, self.spoken = self.spoken, ""
        self.setVisible(bool(self.posted))
        if not self.posted:
            announce(self, "", topic="banner")
            return
        notice = max(reversed(self.posted.values()), key=lambda each: (each.urgent, not each.quiet))
        others = sum(not each.quiet for each in self.posted.values() if each is not notice)
        self.text.role = "body" if notice.quiet else "strong"
        self.text.say(notice.text, "bad" if notice.urgent else "text")
        self._more.say(f"{others} more waiting" if others else "")
        for text, action in notice.choices or (("Dismiss", lambda: None),):
            self.buttons.append(
                Button(text, partial(self._choose, notice, action), "" if self.buttons or notice.quiet else "primary")
            )
        self.buttons[-1].setToolTip(name_keys("Shift+F6"))
        self.buttons[0].setToolTip(name_keys("F6"))
        add(self._choices, *self.buttons)
        self._fit()
        self.spoken = sentences([notice.text, *self._spoken_choices(), self._more.text()])
        if self.spoken != said or notice is posted:
            announce(self, self.spoken, topic="banner")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The buttons go under the words if they would leave those too little room."""
        room = self.width() - sum(each.sizeHint().width() for each in self.buttons)
        beside = 2 * room > theme.width(self.text.text(), "strong") + theme.px(160)
        self._flow.setDirection(QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom)

    def _spoken_choices(self) -> list[str]:
        return [f"{each.toolTip() or 'By Tab'}: {each.accessibleName()}" for each in self.buttons]

    def _choose(self, notice: Notice, action: Callback) -> None:
        """An action that is refused, or returns False, leaves the notice up."""
        if action() is not False and not notice.stays and self.posted.get(notice.key) is notice:
            self.withdraw(notice.key)
