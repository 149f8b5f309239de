"""The owner of the roll in hand. The panel, the line and the phones all change it here, and only draw it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from secrets import randbelow
from typing import Any, Protocol

from guardian import limits
from guardian.devils.play import hand as hands, notices, roll as rolling, undoing
from guardian.devils.play.acts import PhoneWhisper, RollStep, Showing, TableAct, TableNow
from guardian.devils.play.changes import (
    calls_put_aside,
    changes,
    lapsed_calls,
    recorded_for_another,
    swapped_seats,
    typed_dice_lost,
)
from guardian.devils.play.hand import HAND, Hand
from guardian.devils.play.inbox import INBOX
from guardian.devils.play.line import reading, roll_meaning
from guardian.devils.play.pending_roll import WHISPERER, PendingRoll
from guardian.devils.play.plans import AnyPlan
from guardian.devils.play.prospect import Option
from guardian.devils.play.requests import PrivateWhisper, Proposal
from guardian.devils.rules import public
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.devils.story.board import Planned
from guardian.devils.story.narration import tell
from guardian.errors import Refusal
from guardian.journal.entries import Entry
from guardian.journal.events import Move
from guardian.journal.history import Moment, fold
from guardian.journal.session import Correction, Session
from guardian.journal.waiting import NewValue
from guardian.play.feedback import Feedback
from guardian.play.line import Layout, Meaning
from guardian.text import opening_line


class PhoneLink(Protocol):
    """The way to the players' phones, while they are invited."""

    def seats_with_phones(self) -> list[Emotion]: ...
    def whisper(self, whisper: PhoneWhisper) -> None: ...
    def tell(self, seat: Emotion, news: str) -> None: ...
    def put_away(self, roll: PendingRoll) -> None: ...
    def record(self, number: int, proposal: Proposal) -> None: ...


class TablePlay:
    def __init__(
        self, session: Session[State], feedback: Feedback, randbelow: Callable[[int], int] = randbelow
    ) -> None:
        self._session, self._feedback, self.randbelow = session, feedback, randbelow
        self._state = session.state
        self.phones: PhoneLink | None = None
        self._result: int | None = None
        """The last roll's entry. One that was waiting does not cover its result until play goes on."""
        self._recording: PendingRoll | None = None
        self._lost_dice = ""
        self._fresh = hands.fresh(session.state)
        if kept := session.kept(HAND):
            session.keep(HAND, hands.follow(session.state, session.state, kept, None))
        session.on_entry.insert(0, self._heard)  # before any screen
        session.on_entry.append(lambda entry: self._tell_of_lost_dice())  # after the window has cleared its message

    @property
    def hand(self) -> Hand:
        return self._session.kept(HAND) or self._fresh

    @property
    def seats_with_phones(self) -> Sequence[Emotion]:
        return self.phones.seats_with_phones() if self.phones else ()

    def _heard(self, entry: Entry) -> None:
        roll, self._recording = self._recording, None
        if roll:
            self._result = entry.seq
        if roll and self.phones:
            self.phones.put_away(roll)
        before, self._state = self._state, self._session.state
        hand = self.hand
        self._keep(hands.follow(before, self._state, hand, entry.events[0] if entry.act == "play" else None))
        if before.seats != self._state.seats:
            notices.keep(self._session, swapped_seats(before, self._state, self.seats_with_phones))
        notices.keep(self._session, lapsed_calls(before, hand, self.hand))
        self._lost_dice = typed_dice_lost(before, hand, self.hand)
        if entry.act in ("undo", "redo"):
            subject, is_undone = self._session.history.entries[entry.target - 1], entry.act == "undo"
            if subject.act == "play":
                without_it = self._state if is_undone else before
                undoing.follow(self._session, subject, is_undone, without_it, self.seats_with_phones)

    def _tell_of_lost_dice(self) -> None:
        """A click or a key has no sentence to warn of it first."""
        lost, self._lost_dice = self._lost_dice, ""
        if lost:
            self._feedback.say(f"That has dropped {lost}.", "bad")

    def _keep(self, hand: Hand) -> None:
        if hand != self.hand:
            self._session.keep(HAND, hand)

    def hold(self, hand: Hand) -> None:
        """The whisperer's change, which is on disk before it shows."""
        if hand != self.hand:
            self._session.save(None, HAND.becomes(hand), *self._notices(hand))
        self._result = None
        self._feedback.tell_screens()

    def _notices(self, hand: Hand, *others: notices.PlayerNews) -> list[NewValue]:
        """For the players whose dice, or whose sealed rolls, the whisperer is changing."""
        changed = (each.told for each in changes(self._session.state, self.hand, hand))
        aside = calls_put_aside(self._session.state, self.hand, hand, self.seats_with_phones)
        return notices.posted(self._session, (*changed, *aside, *others))

    def hold_from_a_phone(self, hand: Hand) -> None:
        """It is saved with the rest of the tap."""
        if hand != self.hand or self._result:
            self._result = None
            self._keep(hand)
            self._feedback.tell_screens()

    def _tell(self, roll: PendingRoll, news: str) -> None:
        for seat in roll.from_phones:
            if self.phones:
                self.phones.tell(seat, news)

    @property
    def planned(self) -> Planned | None:
        """What the players' screen shows of the roll in hand."""
        roll = self.hand.roll
        if not roll.called_by or self._result == len(self._session.history.entries):
            return None
        prospect = rolling.prospect(self._session.state, roll)
        if not prospect.throwers or rolling.misfit(self._session.state, roll):
            return None
        planned = prospect.for_board()._replace(stakes=opening_line(roll.stakes))
        return planned._replace(chances=()) if roll.sent else planned

    def now(self, begun_at: int = limits.ENTRIES, clock_runs: bool = False) -> TableNow:
        session, phones = self._session, self.seats_with_phones
        to_undo, to_redo = (
            each.label if each else "" for each in (session.history.next_undo, session.history.next_redo)
        )
        last = self._last_shown(begun_at)
        moments = session.history.moments
        requests = session.kept(INBOX).at_table(session.state).values()
        yet_to_answer = [each.seat for each in requests if isinstance(each, PrivateWhisper)]
        return TableNow(
            session.state,
            self.hand,
            session.secrets,
            phones,
            last,
            clock_runs,
            to_undo,
            to_redo,
            moments,
            yet_to_answer,
        )

    def _last_shown(self, begun_at: int) -> Moment[State] | None:
        session = self._session
        moments = (each for each in reversed(session.history.moments) if not each.struck and each.seq <= begun_at)
        known = session.state if session.secrets else public(session.state)
        return next((each for each in moments if session.secrets or tell(each, known, False)), None)

    def read(
        self, text: str, layout: Layout, begun_at: int = limits.ENTRIES, clock_runs: bool = False
    ) -> Meaning[TableAct]:
        return reading.read(self.now(begun_at, clock_runs), text, layout)

    def enter(self, act: TableAct) -> Showing | None:
        """Do what a line means. Returns what is left for the window to do."""
        match act:
            case Move() | Correction():
                self._session.save(act)
            case RollStep(hand, "record"):
                self._record(hand)
            case RollStep(hand, "record as thrown"):
                self._record(hand, as_thrown=True)
            case RollStep(hand, "throw"):
                self.throw(hand)
            case RollStep(hand, "hold"):
                self.hold(hand)
            case PhoneWhisper() if self.phones:
                self.phones.whisper(act)
            case Showing():
                return act
        return None

    def _record(self, hand: Hand, as_thrown: bool = False) -> None:
        state = self._session.state
        move = rolling.move(state, hand.roll, as_thrown)
        left = hands.finish(fold(state, move.events), hand)
        self._recording = hand.roll
        try:
            self._session.save(move, HAND.becomes(left), *self._notices(hand, *recorded_for_another(state, hand.roll)))
        finally:
            self._recording = None

    def record(self) -> None:
        meaning = roll_meaning.ready(self.now())
        if not meaning.act:
            raise Refusal(meaning.says)
        self._record(self.hand)

    def record_as_thrown(self) -> None:
        self._record(self.hand, as_thrown=True)

    def throw(self, hand: Hand | None = None) -> None:
        state, hand = self._session.state, hand or self.hand
        roll = hand.roll
        for side in rolling.sides_to_throw(state, roll):
            roll = rolling.thrown_for(state, roll, side, WHISPERER, self.randbelow)
        self._feedback.sound("dice")
        self.hold(hands.amend(state, hand, roll))

    def add_face(self, face: int) -> None:
        """It calls the roll only once one side is whole and the other must be asked for."""
        state, before = self._session.state, self.hand.roll
        roll = rolling.with_face(state, before, face, self.now().phones)
        short = rolling.lacking(state, roll)
        self._edit(roll if any(short) and not all(short) else replace(roll, called_by=before.called_by))

    def _edit(self, roll: PendingRoll) -> None:
        state, before = self._session.state, self.hand
        self.hold(hands.take_up(state, before, roll))
        self._lost_dice = typed_dice_lost(state, before, self.hand)
        self._tell_of_lost_dice()

    def turn_to(self, plan: AnyPlan) -> None:
        """Take a roll in hand, as far as it has got, without calling it."""
        self._edit(rolling.picked(hands.found(self._session.state, self.hand, plan)))

    def turn_to_roll(self, roll: PendingRoll) -> None:
        """One that waits, which may be from an earlier scene."""
        self._edit(rolling.picked(self.hand.get(roll.key) or roll))

    def choose(self, option: Option, value: Any) -> None:
        """Shaping a roll calls it. Choosing whose it is does not, so that no phone is asked too soon."""
        state, roll = self._session.state, self.hand.roll
        if option.look == "who" or option.name == "pool":
            self.turn_to(roll.plan.with_choice(state, option.side, option.name, value))
        else:
            before = self.hand
            self._edit(rolling.called(rolling.chosen(state, roll, option.name, value, WHISPERER, option.side)))
            if warning := " ".join(each.warning for each in changes(state, before, self.hand)):
                self._feedback.say(warning, "bad")

    def call(self) -> None:
        self._edit(rolling.called(self.hand.roll))

    def put_down(self) -> None:
        self.hold(hands.put_down(self._session.state, self.hand))

    def decline(self, roll: PendingRoll) -> None:
        self.hold(hands.drop(self._session.state, self.hand, roll))
        if not roll.sent:  # or they have a notice
            self._tell(roll, "The whisperer says no to that.")
