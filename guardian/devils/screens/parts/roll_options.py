"""A control for each option of the roll in hand. They only draw it, and pass on what is picked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from guardian.devils.play.prospect import Option
from guardian.devils.rules.terms import CHALLENGES
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button, Toggle
from guardian.ui.widgets.choices import Chips, Choice, pop_up
from guardian.ui.widgets.labels import Text, explain
from guardian.ui.widgets.layout import add, column, row

_ROOM_FOR_FULL_NAMES = 580
_BRIEF_CHALLENGES = {1: "1 Clay", 2: "2 Dreamer", 3: "3 Lesser", 4: "4 Greater", 5: "5 Heart"}
Choose = Callable[[Option, Any], object]


class _Controls(QWidget):
    """For one list of options, whatever their choices and values."""

    def __init__(self, options: Sequence[Option], choose: Choose) -> None:
        super().__init__()
        self._options, self._choose = options, choose
        self._controls: dict[int, Chips[Any] | Choice[Any] | Toggle] = {}
        self.setLayout(rows := column(gap=3))
        line, last = row(), None
        for at, option in enumerate(options):
            kind = ("list" if option.look == "who" else option.look, option.side)
            if kind != last or option.look == "chips":
                rows.addLayout(line := row(gap=4))
            last = kind
            if option.look == "chips":
                label = Text(option.label, "small", "muted")
                label.setMinimumWidth(theme.px(54))
                add(line, label)
            self._controls[at] = self._control(at, option)
            add(line, (self._controls[at], 1))

    def _control(self, at: int, option: Option) -> Chips[Any] | Choice[Any] | Toggle:
        if option.look == "switch":
            return Toggle("", partial(self._flip, at))
        if option.look == "chips":
            chips = Chips[Any](option.label, option.choices.items(), partial(self._pick, at))
            for number, button in chips.buttons.items() if option.name == "challenge" else ():
                explain(button, told := f"{CHALLENGES[number].numeral}: {CHALLENGES[number].opposition}", told)
            return chips
        choice = Choice[Any](option.label, chosen=partial(self._pick, at))
        choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the focus in the line
        choice.setMinimumContentsLength(1)
        return choice

    def _pick(self, at: int, value: object) -> None:
        self._choose(self._options[at], value)

    def _flip(self, at: int) -> None:
        option, toggle = self._options[at], self._controls[at]
        self._draw(at)
        if len(option.choices) > 2:
            pop_up(toggle, [(text, partial(self._pick, at, value)) for value, text in option.choices.items()])
        else:
            self._pick(at, not option.value)

    def show_options(self, options: Sequence[Option]) -> None:
        self._options = options
        for at in self._controls:
            self._draw(at)

    def _draw(self, at: int) -> None:
        option, control = self._options[at], self._controls[at]
        if isinstance(control, Toggle):
            control.say(option.choices[option.value] if option.value else option.label)
            control.setChecked(bool(option.value))
        else:
            is_narrow = option.name == "challenge" and self.width() < theme.px(_ROOM_FOR_FULL_NAMES)
            control.offer((_BRIEF_CHALLENGES if is_narrow else option.choices).items())
            control.select(option.value)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_options(self._options)


class OptionControls(QWidget):
    def __init__(self, choose: Choose) -> None:
        super().__init__()
        self._choose, self._options = choose, list[Option]()
        self._built: dict[object, _Controls] = {}
        """Kept, since making a widget costs far more than showing one."""
        self._shown: _Controls | None = None
        self.more = Button("…", self._offer_more, "quiet", "More choices for this roll")
        self.other_choices: list[tuple[str, Callable[[], object]]] = []
        self._stack = column()
        self.setLayout(self._stack)

    def show_options(self, options: list[Option]) -> None:
        self._options = options
        in_view = (each for each in options if each.look != "rare")
        shown = sorted(in_view, key=lambda each: (each.side, each.look not in ("who", "list")))
        if (shape := tuple((each.name, each.side, each.look) for each in shown)) not in self._built:
            self._built[shape] = _Controls(shown, self._choose)
            self._built[shape].hide()
            self._stack.addWidget(self._built[shape])
        controls = self._built[shape]
        controls.show_options(shown)
        if controls is not self._shown:
            if self._shown:
                self._shown.hide()
            self._shown = controls
            controls.show()

    def _offer_more(self) -> None:
        rare = (each for each in self._options if each.look == "rare")
        choices = [
            (text, partial(self._choose, each, value))
            for each in rare
            for value, text in each.choices.items()
            if value != each.value
        ]
        pop_up(self.more, [*choices, *self.other_choices])
