"""The roll panel: it draws the roll in hand, or that roll as the line would leave it."""

from functools import partial

from PySide6.QtCore import Signal

from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.acts import RollStep, TableAct
from guardian.devils.play.hand import Hand
from guardian.devils.play.plans import (
    AnyPlan,
    BattlePlan,
    ClashPlan,
    ExternalPlan,
    InternalPlan,
    OpeningPlan,
    PlainPlan,
)
from guardian.devils.play.prospect import Prospect
from guardian.devils.play.roll import PendingRoll
from guardian.devils.play.table import TablePlay
from guardian.devils.rules import conflicts, events as ev
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.screens.parts.help import help_button
from guardian.devils.screens.table.dice.chances import Chances
from guardian.devils.screens.table.dice.options import OptionControls
from guardian.devils.screens.table.dice.outcome import Outcome, Remark
from guardian.devils.screens.table.dice.spoken import SpokenRoll
from guardian.devils.story.narration import preview
from guardian.errors import Refusal
from guardian.journal.ruleset import Line
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.typing_line import TypingLine
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.dice import DieButton
from guardian.ui.widgets.layout import STRETCH, Panel, column, holding, row, scrolling
from guardian.ui.widgets.speech import announce


def _usual_kinds(state: State) -> tuple[type[AnyPlan], ...]:
    if state.chapter == LAST_CHAPTER:
        return OpeningPlan, BattlePlan, ExternalPlan, InternalPlan, PlainPlan
    return ExternalPlan, InternalPlan, ClashPlan, PlainPlan


class DicePanel(Panel):
    drawn = Signal()

    def __init__(self, desk: Desk[State], play: TablePlay, line: TypingLine[TableAct]) -> None:
        super().__init__(gap=4)
        self.setAccessibleName("Dice")
        self.keep_labels_quiet()
        self._desk, self._play, self._line = desk, play, line
        self.hand = play.hand
        """As it is drawn."""
        self._drawn: tuple[State, Hand, bool, int] | None = None
        self.spoken = SpokenRoll(self)
        self._tabs: Chips[type[AnyPlan]] = Chips("Roll", [], self._turn_to_kind)
        self._title, self._hint = Remark(role="name", lines=2), Remark(role="small", ink="muted", lines=2)
        self._options, self.chances, self.outcome = (
            OptionControls(lambda *choice: self._on_hand(partial(play.choose, *choice))),
            Chances(),
            Outcome(),
        )
        self._notes = Remark(role="small", ink="muted", lines=0)
        self._warnings = Remark(role="small", ink="bad", lines=0)
        self._stakes = Remark(role="italic", lines=2)
        self._options.other_choices = [
            ("Say what is at stake…", lambda: line.begin(f"stakes: {self.hand.roll.stakes}")),
            ("The principal comes to the rescue", partial(line.run, "rescue")),
        ]
        self._lay_out()
        line.read_again.connect(self.refresh)
        self.refresh()

    def _lay_out(self) -> None:
        play, run = self._play, self._line.run
        ways_out = (Button("Give up", partial(run, "y"), "chip"), Button("Rescue", partial(run, "rescue"), "chip"))
        self._ways_out = holding(row(*ways_out, gap=4))
        rules = help_button(self._desk, lambda: self.hand.roll.plan.topic, "this roll")
        heading = row((column(self._title, self._hint, gap=0), 1), self._options.more, rules, gap=0)
        parts = (self._options, self._ways_out, self.chances, self._notes, self._warnings, self._stakes, self.outcome)
        self._area = scrolling(column(heading, *parts, STRETCH, gap=3), "The roll")
        faces = [DieButton(face, partial(self._on_hand, partial(play.add_face, face))) for face in range(1, 7)]
        clear = Button("Clear", self.put_down, "quiet", "Clear the roll")
        roller = Button("Roll for me", partial(self._on_hand, play.throw))
        self._primary = Button("Record", self._finish, "primary")
        self.body.addLayout(
            column(self._tabs, (self._area, 1), row(*faces, clear, gap=2), row((roller, 1), (self._primary, 1)), gap=4)
        )
        self.body.setContentsMargins(7, 8, 7, 8)
        self._area.verticalScrollBar().rangeChanged.connect(self._keep_outcome_in_view)

    def _keep_outcome_in_view(self, top: int, bottom: int) -> None:
        self._area.verticalScrollBar().setValue(bottom if any(self.hand.roll.dice) else top)

    def _on_hand(self, action: Callback) -> None:
        """A click is for the roll in view, so it first takes in hand whatever the line is previewing."""
        if self.hand != self._play.hand:
            self._play.hold(self.hand)
            self._line.clear()
        action()

    def _turn_to_kind(self, kind: type[AnyPlan]) -> None:
        self._on_hand(lambda: self._play.turn_to(hands.plan_of_kind(self._desk.state, self._play.hand, kind)))

    def _finish(self) -> None:
        self._on_hand(self._play.record if self.hand.roll.called_by else self._play.call)

    def put_down(self) -> None:
        if self.hand != self._play.hand:
            self._line.clear()
        else:
            announce(self, "The dice are cleared." if any(self.hand.roll.dice) else "The roll is put down.")
            self._play.put_down()

    def refresh(self) -> None:
        desk, step = self._desk, self._line.meaning.preview
        hand = step.hand if isinstance(step, RollStep) else self._play.hand
        now = (desk.state, hand, desk.secrets, len(desk.session.history.entries))
        if (before := self._drawn) and before[0] is now[0] and before[1:] == now[1:]:
            return
        was, self._drawn, self.hand = self.hand.roll, now, hand
        prospect = rolling.prospect(desk.state, hand.roll, desk.secrets)
        self._draw_plan(desk.state, hand.roll, prospect)
        line = self._draw_dice(desk.state, hand.roll, landing=hand.roll.dice != was.dice and hand.roll.key == was.key)
        self.spoken.follow(prospect, line, self._lead(was, after_an_entry=not before or before[2:] != now[2:]))
        self.drawn.emit()

    def _lead(self, was: PendingRoll, after_an_entry: bool) -> str | None:
        """An entry is the news itself, unless it leaves a roll owed or adds a die to the one that is called."""
        roll = self.hand.roll
        if not after_an_entry:
            return "" if roll.is_the_whisperers or roll.called_by else None
        if hands.is_owed(self._desk.state, roll) and (roll.key != was.key or not self.isVisible()):
            return "Next to roll: "
        return "" if roll.called_by and roll.key == was.key and roll.plan != was.plan else None

    def _draw_plan(self, state: State, roll: PendingRoll, prospect: Prospect) -> None:
        self._tabs.offer([(kind, kind.name) for kind in _usual_kinds(state)])
        self._tabs.select(type(roll.plan))
        self._title.say(prospect.title)
        self._hint.say(prospect.hint)
        self._options.show_options(roll.plan.options(state, self._desk.secrets))
        who = state.roster[roll.plan.attempt.steward] if isinstance(roll.plan, ExternalPlan) else None
        self._ways_out.setVisible(bool(who and (who.conflict or conflicts.forced_on(state, who.id))))
        self.chances.show_prospect(prospect)
        self._notes.offer("\n".join(prospect.notes))
        self._warnings.offer(" ".join(prospect.warnings))
        self._stakes.offer(roll.stakes and f"At stake: {roll.stakes}")
        self._primary.say("Record" if roll.called_by else "Call the roll")

    def _draw_dice(self, state: State, roll: PendingRoll, landing: bool) -> Line | None:
        dice = rolling.dice_of(state, roll)
        faces = [each.thrown.faces if each else () for each in dice]
        self.outcome.show_faces(faces, landing and any(each and each.binding for each in dice))
        if not any(dice):
            self.outcome.show_sentence("", "muted")
            return None
        try:
            move = rolling.move(state, roll)
        except Refusal as refusal:
            self.outcome.show_sentence(str(refusal), "muted")
            announce(self, str(refusal) if landing else "", "detail", "problem")
            return None
        told, line = move.events[0], preview(state, move, self._desk.secrets)
        self.outcome.show_line(
            line, ("good" if told.won else "bad") if isinstance(told, ev.ConflictRolled) else "accent"
        )
        return line

    def show_refusal(self, refusal: Refusal) -> None:
        self._line.show_refusal(refusal)
