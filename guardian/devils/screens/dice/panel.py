"""The dice panel: plan a roll, see its odds, type or roll the dice, read the consequences, record."""

from typing import TypeVar, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox

from guardian.devils.rules import events as ev, winds
from guardian.devils.rules.dice import Thrown, dice_text
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.screens.dice.chances import Chances, Histogram
from guardian.devils.screens.dice.external import ExternalMode, OpposedMode
from guardian.devils.screens.dice.faces import FacesField
from guardian.devils.screens.dice.mode import Mode, Prospect
from guardian.devils.screens.dice.outcome import Outcome, Remark
from guardian.devils.screens.dice.single import PlainMode
from guardian.devils.screens.dice.strength import BattleMode, InternalMode, OpeningMode
from guardian.devils.screens.help import help_button
from guardian.devils.story.narration import preview
from guardian.errors import Refusal
from guardian.journal.entries import Entry
from guardian.journal.events import Move
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.labels import RIGHT, Text, announce
from guardian.ui.widgets.layout import Panel, column, row, scrolling

M = TypeVar("M", bound=Mode)
_INVITATION = "Type the dice as they fell (4 5 1), or a value called out (=7). R rolls for you."


def _usual_modes(state: State) -> tuple[type[Mode], ...]:
    if state.chapter == LAST_CHAPTER:
        return OpeningMode, BattleMode, ExternalMode, InternalMode, PlainMode
    return ExternalMode, InternalMode, OpposedMode, PlainMode


def _home_mode(state: State) -> type[Mode]:
    if not state.stewards:
        return PlainMode
    if state.chapter == LAST_CHAPTER:
        return OpeningMode if winds.yet_to_open(state) else BattleMode
    return ExternalMode


class DicePanel(Panel):
    replanned = Signal()
    table_key = Signal(str)

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(gap=4)
        self.setAccessibleName("Dice")
        self._desk = desk
        self._modes: dict[type[Mode], Mode] = {}
        self._typed: dict[type[Mode], list[tuple[str, Thrown | None]]] = {}
        self._home = self._resume = _home_mode(desk.state)
        self._prospect: Prospect | None = None
        self._previewed: dict[tuple[str, ...], Move] = {}
        self._recording = self._refused = False
        self._as_built: dict[type[Mode], Callback] = {}
        self._tabs: Chips[type[Mode]] = Chips("Roll", [], self.use)
        self._title, self._hint = Text(role="name"), Text(role="small", ink="muted", align=RIGHT)
        self._controls = column()
        self.chances, self._histogram, self.outcome = Chances(), Histogram(), Outcome()
        self._notes = Remark(role="small", ink="muted", lines=0)
        self._warnings = Remark(role="small", ink="bad", lines=0)
        self.fields = [FacesField(name, self._entered) for name in ("Dice faces", "The other side's dice faces")]
        for field in self.fields:
            field.textEdited.connect(self._retyped)
            field.table_key.connect(self.table_key)
        self._roller = Button("Roll for me  R", self.roll, name="Roll for me")
        self._record = Button("Record  Enter", self.record, "primary", "Record")
        content = column(
            row(self._title, (self._hint, 1), help_button(desk, lambda: self.mode.topic, "this roll")),
            self._controls,
            self.chances,
            self._notes,
            self._warnings,
            (self._histogram, 1),
            row(*((field, 1) for field in self.fields), self._roller, gap=4),
            self.outcome,
            gap=3,
        )
        self._area = scrolling(content, "The roll")
        self.body.addLayout(column(self._tabs, (self._area, 1), self._record, gap=4))
        self._area.verticalScrollBar().rangeChanged.connect(self._keep_outcome_in_view)
        self.mode = self._built(self._home)
        self.mode.show()
        desk.recorded.connect(self._drop_stale_dice)
        desk.watch(self, self._follow_state)

    def _keep_outcome_in_view(self, top: int, bottom: int) -> None:
        self._area.verticalScrollBar().setValue(bottom if self.fields[0].text() else top)

    def _built(self, kind: type[M]) -> M:
        if kind not in self._modes:
            mode = self._modes[kind] = kind(self._desk)
            mode.hide()
            for choice in mode.findChildren(QComboBox):  # after a click, letters and digits still go to the table
                choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                choice.setMinimumContentsLength(1)
            mode.changed.connect(self.refresh)
            self._controls.addWidget(mode)
            self._as_built[kind] = mode.checkpoint()
        return cast(M, self._modes[kind])

    def use(self, kind: type[M]) -> M:
        """Each kind of roll keeps its plan and its typed dice while another interrupts it."""
        mode, old = self._built(kind), self.mode
        if mode is not old:
            self._drop_refused_dice()
            if not old.interrupts:
                self._resume = type(old)
            self._typed[type(old)] = [(field.text(), field.rolled) for field in self.fields]
            for field, (text, rolled) in zip(self.fields, self._typed.get(kind, [("", None)] * 2), strict=True):
                field.put(text, rolled)
            if self.isAncestorOf(self.window().focusWidget()) and not self._tabs.isAncestorOf(
                self.window().focusWidget()
            ):
                self._desk.focus_page()
            self.mode = mode
            old.hide()
            mode.show()
            self.refresh()
        return mode

    def checkpoint(self) -> Callback:
        mode, resume, typed, refused = self.mode, self._resume, dict(self._typed), self._refused
        plans = {kind: each.checkpoint() for kind, each in self._modes.items()}
        dice = [(field.text(), field.rolled) for field in self.fields]

        def restore() -> None:
            for restore_plan in (self._as_built | plans).values():
                restore_plan()
            self.use(type(mode))
            self._resume, self._typed, self._refused = resume, dict(typed), refused
            for field, (text, rolled) in zip(self.fields, dice, strict=True):
                field.put(text, rolled)
            self.refresh()

        return restore

    @property
    def has_dice(self) -> bool:
        return any(field.text() for field in self.fields)

    def _retyped(self) -> None:
        self._refused = False
        self._preview()

    def _drop_refused_dice(self) -> None:
        if self._refused:
            self._refused = False
            for field in self.fields:
                field.put("")

    def _drop_stale_dice(self, entry: Entry) -> None:
        """Refused dice last until play moves on, and no dice outlast their scene."""
        if any(isinstance(event, ev.SceneBegan) or event.boundary for event in entry.events):
            self._typed, self._refused = {}, True
        if self._refused and not self._recording:
            self._drop_refused_dice()
            self._preview()

    def replan(self, kind: type[M]) -> M:
        """The start of another roll."""
        self._drop_refused_dice()
        self._preview()
        return self.use(kind)

    def _follow_state(self) -> None:
        if not self._recording and (home := _home_mode(self._desk.state)) is not self._home:
            self._home = home
            self.use(home)
        self.refresh()

    def refresh(self) -> None:
        if self._recording:
            return
        self._tabs.offer([(kind, kind.name) for kind in _usual_modes(self._desk.state)])
        self._tabs.select(type(self.mode))
        self.mode.refresh()
        try:
            self._prospect = shown = self.mode.prospect()
        except Refusal as refusal:
            self._prospect, shown = None, Prospect(self.mode.name, (), warnings=(str(refusal),))
        self._title.say(shown.title)
        self._hint.say(shown.hint)
        self._notes.offer("\n".join(shown.notes))
        self._warnings.offer(" ".join(shown.warnings))
        self.chances.show_prospect(shown)
        self._histogram.show_prospect(shown)
        opposed = len(shown.pools) > 1
        self.fields[1].setVisible(opposed)
        self._roller.say("Roll  R" if opposed else "Roll for me  R")
        for field, (who, pool) in zip(self.fields, shown.pools, strict=False):
            field.setPlaceholderText(who if opposed else dice_text(pool))
        self._preview()
        self.replanned.emit()

    def _sides(self) -> list[tuple[FacesField, str, int]]:
        pools = (self._prospect or self.mode.prospect()).pools
        return [(field, who, pool) for field, (who, pool) in zip(self.fields, pools, strict=False)]

    def _texts(self) -> tuple[str, ...]:
        return tuple(field.text() for field in self.fields)

    def _move(self) -> Move:
        sides, throws = self._sides(), []
        for field, who, pool in sides:
            try:
                throws.append(field.thrown(pool))
            except Refusal as refusal:
                raise Refusal(f"{who}: {refusal}") if len(sides) > 1 else refusal from None
        return self.mode.move_for(throws)

    def _preview(self, landing: bool = False) -> None:
        self._previewed = {}
        if not (self._prospect and self.has_dice):
            self.outcome.show_sentence(_INVITATION if self._prospect else "", "muted")
            return
        try:
            move = self._previewed[self._texts()] = self._move()
        except Refusal as refusal:
            self.outcome.show_sentence(str(refusal), "muted")
            return
        self._refused = False
        told = move.events[0]
        ink = ("good" if told.won else "bad") if isinstance(told, ev.ConflictRolled) else "accent"
        line = preview(self._desk.state, move, self._desk.secrets)
        self.outcome.show_line(line, ink, landing)
        announce(self, line.whole)

    def type_dice(self, text: str = "") -> None:
        """Go to the first side that has no dice yet."""
        fields = [field for field in self.fields if not field.isHidden()]
        field = next((each for each in fields if not each.text()), fields[0])
        field.setFocus()
        field.selectAll()
        if text:
            field.insert(text)

    def roll(self) -> None:
        """A side whose dice were typed keeps them, unless that would leave nothing to roll."""
        sides = self._sides()
        for field, _, pool in [side for side in sides if side[0].rolled or not side[0].text()] or sides:
            field.roll(pool)
        self._refused = False
        self._desk.focus_page()
        self._desk.sound("dice")
        self._preview(landing=True)

    def _entered(self) -> None:
        first, second = self.fields
        if first.hasFocus() and not second.isHidden() and not second.text():
            first.thrown(self._sides()[0][2])
            second.setFocus()
        else:
            self.record()

    def record(self) -> None:
        mode = self.mode

        def done() -> None:
            mode.recorded()
            self._typed.pop(type(mode), None)
            if mode is self.mode:
                self._clear()
            self._desk.focus_page()

        move = self._previewed.get(self._texts()) or self._move()
        self._recording = True  # or the panel would preview these dice once more, against their own result
        try:
            self._desk.play(move, mode.drafts, done)
        finally:
            self._recording = False
        self._follow_state()

    def _clear(self) -> None:
        for field in self.fields:
            field.put("")
        if self.mode.interrupts:
            self.use(self._resume)
        else:
            self.refresh()

    def cancel(self) -> None:
        self._clear()

    def show_refusal(self, refusal: Refusal) -> None:
        self._refused = self.has_dice and not self._previewed
        self.outcome.show_sentence(str(refusal), "bad")
        announce(self, str(refusal))
