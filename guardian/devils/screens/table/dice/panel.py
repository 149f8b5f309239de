"""The dice panel: plan a roll, see its odds, type or roll the dice, read the consequences, record."""

from typing import TypeVar, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox

from guardian.devils.rules import events as ev, winds
from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.roll_words import worded
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.screens.parts.help import help_button
from guardian.devils.screens.table.dice.chances import Chances
from guardian.devils.screens.table.dice.external import ExternalMode
from guardian.devils.screens.table.dice.faces import FacesField
from guardian.devils.screens.table.dice.mode import Mode, Prospect, WhisperTaker
from guardian.devils.screens.table.dice.opposed import OpposedMode
from guardian.devils.screens.table.dice.outcome import Outcome, Remark
from guardian.devils.screens.table.dice.single import PlainMode
from guardian.devils.screens.table.dice.spoken import SpokenRoll
from guardian.devils.screens.table.dice.strength import BattleMode, InternalMode, OpeningMode
from guardian.devils.screens.table.dice.typed import DRAFTS, RollFields, Typed
from guardian.devils.story.narration import preview
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.layout import STRETCH, Panel, column, row, scrolling
from guardian.ui.widgets.speech import announce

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
    whisper_asked = Signal()
    previewed = Signal()
    table_key = Signal(str)
    rolled = Signal()
    """A roll has been recorded, and the panel is ready for the next."""

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(gap=4)
        self.setAccessibleName("Dice")
        self.keep_labels_quiet()
        self._desk = desk
        self._modes: dict[type[Mode], Mode] = {}
        self._as_built: dict[type[Mode], Callback] = {}
        self._set_aside: dict[type[Mode], Typed] = {}
        self._home = self._resume = _home_mode(desk.state)
        self._prospect: Prospect | None = None
        self._shown = Prospect("", ())
        self.spoken = SpokenRoll(self, lambda: (self._shown, self.mode.settings()))
        self._previewed: dict[tuple[str, ...], Move] = {}
        self.recording = self._refused = False
        self._planning = False
        """The whisperer has set about this roll, so the players see it in place of the last one."""
        self._tabs: Chips[type[Mode]] = Chips("Roll", [], self.use)
        self._title, self._hint = Remark(role="name", lines=2), Remark(role="small", ink="muted", lines=2)
        self._controls = column()
        self.chances, self.outcome = Chances(), Outcome()
        self._notes = Remark(role="small", ink="muted", lines=0)
        self._warnings = Remark(role="small", ink="bad", lines=0)
        self.typed = RollFields(desk, self.type_dice, self._entered, self.record)
        for field in self.typed.dice:
            field.textEdited.connect(self._retyped)
            field.table_key.connect(self.table_key)
        self._lay_out()
        self.mode = self._built(self._home)
        self.mode.show()
        desk.audience_changed.connect(self._forget_words_set_aside)
        desk.watch(self, self._follow_state)

    def _lay_out(self) -> None:
        self._roller = Button("Roll for me  R", self.roll, name="Roll for me")
        self._roller.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab goes from the dice to what happened
        heading = column(self._title, self._hint, gap=0)
        content = column(
            row((heading, 1), help_button(self._desk, lambda: self.mode.topic, "this roll"), gap=0),
            self._controls,
            self.chances,
            self._notes,
            self._warnings,
            self.typed.stakes,
            row(*((field, 1) for field in self.typed.dice), self._roller, gap=4),
            self.outcome,
            STRETCH,
            gap=3,
        )
        self._area = scrolling(content, "The roll")
        record = Button("Record  Enter", self.record, "primary", "Record")
        self.body.addLayout(column(self._tabs, (self._area, 1), self.typed.happened, record, gap=4))
        self.body.setContentsMargins(7, 8, 7, 8)
        self._area.verticalScrollBar().rangeChanged.connect(self._keep_outcome_in_view)

    def _keep_outcome_in_view(self, top: int, bottom: int) -> None:
        self._area.verticalScrollBar().setValue(bottom if self.has_dice else top)
        self.previewed.emit()

    @property
    def is_cramped(self) -> bool:
        return self._area.verticalScrollBar().maximum() > 0

    def _built(self, kind: type[M]) -> M:
        if kind not in self._modes:
            mode = self._modes[kind] = kind(self._desk)
            mode.hide()
            for choice in mode.findChildren(QComboBox):  # after a click, letters and digits still go to the table
                choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                choice.setMinimumContentsLength(1)
            mode.changed.connect(self._edited)
            mode.whisper_asked.connect(self.whisper_asked)
            self._controls.addWidget(mode)
            self._as_built[kind] = mode.checkpoint()
        return cast(M, self._modes[kind])

    def use(self, kind: type[M]) -> M:
        """Each kind of roll keeps its plan, its words and its dice while another interrupts it."""
        mode, old = self._built(kind), self.mode
        self._planning = True
        self.spoken.say_plan(afresh=mode is not old)
        if mode is not old:
            self.drop_refused_dice()
            if not old.interrupts:
                self._resume = type(old)
            self._set_aside[type(old)] = self.typed.read()
            self.typed.put(self._set_aside.pop(kind, Typed()))
            focus = self.window().focusWidget()
            if self.isAncestorOf(focus) and not self._tabs.isAncestorOf(focus):
                self._desk.focus_page()
            self.mode = mode
            old.hide()
            mode.show()
            self.refresh()
        self._tell_players()
        return mode

    def _edited(self) -> None:
        self._planning = True
        self.spoken.say_plan()
        self.refresh()

    def rest(self) -> None:
        """The panel has come to this roll by itself, so the players go on looking at the last one."""
        self._planning = False
        self.spoken.start_afresh()
        self._tell_players()

    def _tell_players(self) -> None:
        prospect = self._prospect if self._planning or self.has_dice else None
        self._desk.show_players(planned=prospect and prospect.for_players())

    def replan(self, kind: type[M]) -> M:
        """The start of another roll."""
        self.drop_refused_dice()
        self.spoken.say_plan(afresh=True)
        return self.use(kind)

    def checkpoint(self) -> Callback:
        mode, typed = self.mode, self.typed.read()
        held = (self._resume, dict(self._set_aside), self._refused, self._planning)
        plans = {kind: each.checkpoint() for kind, each in self._modes.items()}

        def restore() -> None:
            for restore_plan in (self._as_built | plans).values():
                restore_plan()
            self.use(type(mode))
            self._resume, self._set_aside, self._refused, self._planning = held
            self.typed.put(typed)
            self.refresh()
            self.spoken.hush()

        return restore

    @property
    def has_dice(self) -> bool:
        return self.typed.has_dice

    def sides_rolling(self, steward: int) -> list[WhisperTaker]:
        """In this roll, or else in the one that it has interrupted."""
        waiting = self._modes[self._resume].sides_rolling(steward) if self.mode.interrupts else []
        return self.mode.sides_rolling(steward) or waiting

    @property
    def steward_in_play(self) -> int | None:
        return self.mode.steward_in_play or self._modes[self._resume].steward_in_play

    def _retyped(self) -> None:
        self._refused = False
        self._preview()

    def drop_refused_dice(self) -> None:
        if self._refused:
            self._refused = False
            self.typed.drop_dice()
            self._preview()

    def drop_everything_typed(self) -> None:
        self._set_aside, self._refused, self._planning = {}, False, False
        self.typed.put(Typed())
        self._preview()

    def _forget_words_set_aside(self) -> None:
        self._set_aside = {kind: Typed(dice=typed.dice) for kind, typed in self._set_aside.items()}

    def _follow_state(self) -> None:
        if not self.recording and (home := _home_mode(self._desk.state)) is not self._home:
            self._home = home
            self.use(home)
            self.rest()
        self.refresh()

    def refresh(self) -> None:
        if self.recording:
            return
        self._tabs.offer([(kind, kind.name) for kind in _usual_modes(self._desk.state)])
        self._tabs.select(type(self.mode))
        self.mode.refresh()
        try:
            self._prospect = shown = self.mode.prospect()
        except Refusal as refusal:
            self._prospect, shown = None, Prospect(self.mode.name, (), warnings=(str(refusal),))
        self._shown = shown
        self._title.say(shown.title)
        self._hint.say(shown.hint)
        self._notes.offer("\n".join(shown.notes))
        self._warnings.offer(" ".join(shown.warnings))
        self.chances.show_prospect(shown)
        opposed = len(shown.pools) > 1
        self.typed.dice[1].setVisible(opposed)
        self.typed.happened.setPlaceholderText(f"{self.mode.asks}  (Tab, or J after)")
        self._roller.say("Roll  R" if opposed else "Roll for me  R")
        for field, (who, pool) in zip(self.typed.dice, shown.pools, strict=False):
            field.setPlaceholderText(who if opposed else dice_text(pool))
            field.setAccessibleDescription(f"{who}, {dice_text(pool)}" if opposed else "")
        self._preview()
        self.replanned.emit()

    def _sides(self) -> list[tuple[FacesField, str, int]]:
        pools = (self._prospect or self.mode.prospect()).pools
        return [(field, who, pool) for field, (who, pool) in zip(self.typed.dice, pools, strict=False)]

    def _texts(self) -> tuple[str, ...]:
        return tuple(field.text() for field in self.typed.dice)

    def _move(self) -> Move:
        sides, throws = self._sides(), []
        for field, who, pool in sides:
            try:
                throws.append(field.thrown(pool))
            except Refusal as refusal:
                raise Refusal(f"{who}: {refusal}") if len(sides) > 1 else refusal from None
        return self.mode.move_for(throws)

    def _preview(self, landing: bool = False) -> None:
        self.previewed.emit()
        self._tell_players()
        self._previewed = {}
        if not (self._prospect and self.has_dice):
            self.outcome.show_sentence(_INVITATION if self._prospect else "", "muted")
            self.spoken.show_problem("")
            return
        try:
            move = self._previewed[self._texts()] = self._move()
        except Refusal as refusal:
            self.outcome.show_sentence(str(refusal), "muted")
            self.spoken.show_problem(str(refusal), aloud=landing)
            return
        self._refused = False
        told = move.events[0]
        ink = ("good" if told.won else "bad") if isinstance(told, ev.ConflictRolled) else "accent"
        line = preview(self._desk.state, move, self._desk.secrets)
        self.outcome.show_line(line, ink, landing)
        self.spoken.show_line(line, any(field.rolled for field in self.typed.dice), again=landing)

    def type_words(self) -> None:
        """The stakes before the dice, and what happened after them."""
        field = self.typed.happened if self.has_dice else self.typed.stakes
        field.setFocus(Qt.FocusReason.TabFocusReason)

    def type_dice(self, text: str = "") -> None:
        """Go to the first side that has no dice yet."""
        fields = [field for field in self.typed.dice if not field.isHidden()]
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
        self._desk.focus_page()
        self._desk.sound("dice")
        self._preview(landing=True)

    def _entered(self) -> None:
        first, second = self.typed.dice
        if first.hasFocus() and not second.isHidden() and not second.text():
            first.thrown(self._sides()[0][2])
            second.setFocus()
        else:
            self.record()

    def record(self) -> None:
        mode, typed = self.mode, self.typed.read()

        def done() -> None:
            mode.recorded()
            self._set_aside.pop(type(mode), None)
            if mode is self.mode:
                self._clear(Typed(typed.stakes if mode.goes_on else ""))
            self._desk.focus_page()

        move = worded(self._previewed.get(self._texts()) or self._move(), typed.stakes, typed.happened)
        self.recording = True  # or the panel would preview these dice once more, against their own result
        try:
            recorded = self._desk.play(move, DRAFTS, done)
        finally:
            self.recording = False
        if recorded:
            self.rolled.emit()
        self._follow_state()

    def _clear(self, left: Typed) -> None:
        self._refused = False
        self.typed.put(left)
        if self.mode.interrupts and type(self.mode) is not self._resume:
            self.use(self._resume)
        else:
            self.refresh()
        self.rest()

    def cancel(self) -> None:
        """The dice go first, and the words only if there are no dice."""
        self._clear(self.typed.read()._replace(dice=Typed().dice) if self.has_dice else Typed())

    def show_refusal(self, refusal: Refusal) -> None:
        self._refused = self.has_dice and not self._previewed
        self.outcome.show_sentence(str(refusal), "bad")
        announce(self, str(refusal))
