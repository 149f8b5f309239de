"""The roll panel: it draws the roll in hand, or that roll as the line would leave it."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.acts import RollStep, TableAct
from guardian.devils.play.hand import Hand
from guardian.devils.play.pending_roll import PendingRoll, Stage
from guardian.devils.play.plans import (
    AnyPlan,
    BattlePlan,
    ClashPlan,
    ExternalPlan,
    GlassPlan,
    InternalPlan,
    OpeningPlan,
    PlainPlan,
)
from guardian.devils.play.prospect import Prospect
from guardian.devils.play.table import TablePlay
from guardian.devils.rules import events as ev
from guardian.devils.rules.owed import owed_cause
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, Emotion
from guardian.devils.screens.parts.help import show_rules
from guardian.devils.screens.parts.roll_options import OptionControls
from guardian.devils.screens.table.dice.chances import Chances
from guardian.devils.screens.table.dice.outcome import Outcome, Remark
from guardian.devils.screens.table.dice.spoken import SpokenRoll
from guardian.devils.story.narration import preview
from guardian.errors import Refusal
from guardian.journal.ruleset import Line
from guardian.text import listed
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.typing_line import TypingLine
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import MenuItem, pop_up
from guardian.ui.widgets.dice import DieButton
from guardian.ui.widgets.layout import STRETCH, Panel, add, column, holding, keep_room, row, scrolling
from guardian.ui.widgets.speech import announce


def _kinds(state: State) -> dict[type[AnyPlan], str]:
    last: dict[type[AnyPlan], str] = {OpeningPlan: "An opening roll", BattlePlan: "A battle"}
    return (last if state.chapter == LAST_CHAPTER else {}) | {
        ExternalPlan: "External conflict: a steward acts",
        InternalPlan: "Internal conflict: a challenge for a steward",
        ClashPlan: "Steward against steward",
        PlainPlan: "Any pool of dice",
    }


class _OptionsRoom(QWidget):
    """As tall as a plan's options and so many `lines`, whatever is said under them, so that no option moves."""

    def __init__(self, options: OptionControls, area: QScrollArea) -> None:
        super().__init__()
        self._options = options
        area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(area))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.lines = 0

    def sizeHint(self) -> QSize:
        return QSize(0, self._options.sizeHint().height() + self.lines * theme.metrics("small").height() + 6)


class _Primary(Button):
    """As wide whatever it says."""

    def sizeHint(self) -> QSize:
        return QSize(theme.width("Record", "strong") + theme.px(28), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class DicePanel(Panel):
    drawn = Signal()

    def __init__(self, desk: Desk[State], play: TablePlay, line: TypingLine[TableAct]) -> None:
        super().__init__(gap=4)
        self.setAccessibleName("Dice")
        self.keep_labels_quiet()
        self._desk, self._play, self._line = desk, play, line
        self.hand = play.hand
        """As it is drawn."""
        self._drawn: tuple[State, Hand, Emotion | None, bool, int, bool] | None = None
        self.spoken = SpokenRoll(self)
        self._title, self._hint = Remark(role="name"), Remark(role="small", ink="muted")
        self._options, self.chances, self.outcome = (
            OptionControls(lambda *choice: self._on_hand(partial(play.choose, *choice))),
            Chances(),
            Outcome(),
        )
        self._notes = Remark(role="small", ink="muted", lines=0)
        self._warnings = Remark(role="small", ink="bad", lines=0)
        self._stakes = Remark(role="small", lines=2)
        self._options.other_choices = [
            ("Say what is at stake…", lambda: line.begin(f"stakes: {self.hand.roll.stakes}")),
            ("The principal comes to the rescue", partial(line.run, "rescue")),
            ("The rules for this roll", lambda: show_rules(desk, self.hand.roll.plan.topic)),
        ]
        self._lay_out()
        line.read_again.connect(self.refresh)
        self.refresh()

    def _lay_out(self) -> None:
        play, run = self._play, self._line.run
        self._ways_out = holding(
            row(Button("Give up", partial(run, "give up")), Button("Rescue", partial(run, "rescue")))
        )
        self._waive = Button("Waive", partial(run, "waive"))
        self._as_thrown = Button("Record as thrown", partial(self._on_hand, play.record_as_thrown))
        self._drop = Button("Drop", partial(self._on_hand, lambda: play.decline(play.hand.roll)), name="Drop the roll")
        settling = (self._as_thrown, self._drop)
        heading = row(self._title, (self._hint, 1), *settling, self._ways_out, self._waive, self._options.more, gap=10)
        said = (self._options, self._warnings, self._stakes, self._notes)
        self._room = _OptionsRoom(self._options, scrolling(column(*said, STRETCH, gap=2), "The roll"))
        self._roll = holding(column(heading, self._room, row((self.chances, 1), (self.outcome, 1)), gap=2))
        faces = [DieButton(face, partial(self._on_hand, partial(play.add_face, face))) for face in range(1, 7)]
        another = Button("Roll…", lambda: pop_up(another, self._other_rolls()), name="Choose a roll")
        self._clear = Button("Clear", self.put_down, "quiet", "Clear the roll")
        keep_room(self._clear)
        roller = Button("Roll for me", partial(self._on_hand, play.throw))
        self._primary = _Primary("Record", self._finish, "primary")
        add(self.body, self._roll, row(another, row(*faces, gap=0), self._clear, roller, self._primary, gap=4))
        self.body.setContentsMargins(8, 4, 8, 6)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def _other_rolls(self) -> list[MenuItem]:
        state, run = self._desk.state, self._line.run
        plain = (
            ("Test the glass", "glass"),
            ("A burst", "burst"),
            ("The encounter die", "encounter"),
            ("The last pool again", "same again"),
        )
        return [
            *((title, partial(self._turn_to_kind, kind)) for kind, title in _kinds(state).items()),
            None,
            *((title, partial(run, sentence)) for title, sentence in plain),
        ]

    @property
    def is_open(self) -> bool:
        """With nothing in hand, owed or to be tried again, only the dice are left in view."""
        return hands.is_open(self._desk.state, self.hand)

    @property
    def owed(self) -> Owed | None:
        return self.hand.roll.plan.owed_in(self._desk.state)

    def _on_hand(self, action: Callback) -> None:
        """A click is for the roll in view, so it first takes in hand whatever the line is previewing."""
        if self.hand != self._play.hand:
            self._play.hold(self.hand)
            self._line.clear()
        action()

    def _turn_to_kind(self, kind: type[AnyPlan]) -> None:
        self._on_hand(lambda: self._play.turn_to(hands.plan_of_kind(self._desk.state, self._play.hand, kind)))

    def _finish(self) -> None:
        self._on_hand(self._play.record if any(self.hand.roll.dice) else self._play.call)

    def put_down(self) -> None:
        if self.hand != self._play.hand:
            self._line.clear()
        else:
            announce(self, "The dice are cleared." if any(self.hand.roll.dice) else "The roll is put down.")
            self._play.put_down()

    def refresh(self) -> None:
        desk, step = self._desk, self._line.meaning.preview
        hand = step.hand if isinstance(step, RollStep) else self._play.hand
        chooser = rolling.chooser(desk.state, hand.roll, self._play.seats_with_phones)
        now = (desk.state, hand, chooser, desk.secrets, len(desk.history.entries), desk.settings.working)
        if (before := self._drawn) and before[0] is now[0] and before[1:] == now[1:]:
            return
        was, self._drawn, self.hand = self.hand.roll, now, hand
        prospect = rolling.prospect(desk.state, hand.roll, desk.secrets)
        self._draw_controls(hand.roll)
        if self.is_open:
            self._draw_plan(desk.state, hand.roll, prospect, chooser)
        landing = hand.roll.dice != was.dice and hand.roll.key == was.key
        line = self._draw_dice(desk.state, hand.roll, landing, chooser)
        self._roll.setVisible(self.is_open)  # last, so that it is laid out once
        self.spoken.follow(prospect, line, self._lead(was, after_an_entry=not before or before[3:] != now[3:]))
        self.drawn.emit()

    def _lead(self, was: PendingRoll, after_an_entry: bool) -> str | None:
        """An entry is the news itself, unless it leaves a roll owed or adds a die to the one that is called."""
        roll = self.hand.roll
        if not after_an_entry:
            return "" if roll.is_the_whisperers or roll.called_by else None
        if hands.is_owed(self._desk.state, roll) and (roll.key != was.key or not self.isVisible()):
            return "Next to roll: "
        return "" if roll.called_by and roll.key == was.key and roll.plan != was.plan else None

    def _draw_controls(self, roll: PendingRoll) -> None:
        self._clear.setVisible(not self.hand.is_idle)
        self._primary.say("Record" if any(roll.dice) or roll.called_by else "Call")
        state = self._desk.state
        is_left_behind = bool(rolling.misfit(state, roll))
        self._primary.setEnabled(self.is_open and roll.stage is not Stage.CALLED and not is_left_behind)
        self._drop.setVisible(is_left_behind)
        lacking = rolling.lacking(state, roll)
        self._as_thrown.setVisible(is_left_behind and bool(lacking) and not any(lacking))

    def _draw_plan(self, state: State, roll: PendingRoll, prospect: Prospect, chooser: Emotion | None) -> None:
        working, owed, misfit = self._desk.settings.working, self.owed, rolling.misfit(state, roll)
        self._title.say(prospect.title)
        if misfit:  # the buttons that settle it need the room
            self._hint.say("")
        elif owed and not owed.challenge:  # a forced conflict says so in its title and its notes
            self._hint.say(f"Owed{owed_cause(state, owed)}", "accent")
        else:
            self._hint.say(prospect.hint, "muted")
        self._waive.setVisible(bool(owed and owed is state.owed[0] and not misfit))
        options = rolling.options(state, roll, self._desk.secrets)
        if chooser:
            options = [each._replace(value=None) if each.name == "take" else each for each in options]
        self._options.show_options(options)
        self._options.more.setVisible(not isinstance(roll.plan, GlassPlan))
        who = state.roster.get(roll.plan.actor or 0)
        self._ways_out.setVisible(bool(who and (who.conflict or owed) and not misfit))
        self.chances.show_prospect(prospect)
        sums = prospect.working if working and not prospect.make_up else ""
        make_up = prospect.working if prospect.make_up and any(roll.dice) else ""  # the dice have taken its place
        senders = listed(each.by for each in roll.sent)
        sealed = f"Sealed by dice from {senders}, who will be told of any change." if senders and not misfit else ""
        self._notes.offer("\n".join(filter(None, (sums, *prospect.notes, sealed, make_up))))
        self._room.lines = (2 if roll.plan.stewards else 1) + bool(sums)
        self._room.updateGeometry()
        self._warnings.offer(misfit or " ".join(prospect.warnings))
        self._stakes.offer(roll.stakes and f"At stake: {roll.stakes}")

    def _draw_dice(self, state: State, roll: PendingRoll, landing: bool, chooser: Emotion | None) -> Line | None:
        dice = rolling.dice_of(state, roll)
        faces = [each.thrown.faces if each else () for each in dice]
        self.outcome.show_faces(faces, landing and any(each and each.binding for each in dice))
        self.outcome.show_owners(rolling.prospect(state, roll).owners)
        self.chances.setVisible(not any(dice))
        self.outcome.setVisible(any(dice))
        if not any(dice):
            self.outcome.show_sentence("", "muted")
            return None
        try:
            move = rolling.move(state, roll, as_thrown=True)
        except Refusal as refusal:
            self.outcome.show_sentence(str(refusal), "muted")
            announce(self, str(refusal) if landing else "", "detail", "problem")
            return None
        told, line = move.events[0], preview(state, move, self._desk.secrets)
        if chooser and isinstance(told, ev.Contested):
            low, high = sorted((told.challenger_roll.value, told.defender_roll.value))
            undecided = f"{chooser} wins, {high} to {low}, and has yet to choose"
            self.outcome.show_line(Line(undecided, line.kind, dice=line.dice), "accent", self._desk.settings.working)
            announce(self, f"{undecided}.", "detail", "problem")
            return None
        self.outcome.show_line(
            line,
            ("good" if told.won else "bad") if isinstance(told, ev.ConflictRolled) else "accent",
            self._desk.settings.working,
        )
        return line

    def show_refusal(self, refusal: Refusal) -> None:
        self._line.show_refusal(refusal)
