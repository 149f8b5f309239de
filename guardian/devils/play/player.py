"""What one seat's phone is told of play in progress. It is worked out from the whole state, and holds only words."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from guardian.devils.play import roll as rolling
from guardian.devils.play.hand import Hand, steward_in_play
from guardian.devils.play.inbox import Inbox
from guardian.devils.play.pending_roll import PendingRoll
from guardian.devils.play.possibilities import Possibility, possibilities
from guardian.devils.play.requests import AnyRequest, Entrance, GivingUp, LettingGo, PrivateWhisper, ShadowOffer
from guardian.devils.play.results import Result
from guardian.devils.play.roll_choices import RollChoice, roll_choices
from guardian.devils.play.seat_roll import SeatRoll, Turned, in_view, seat_roll
from guardian.devils.rules import cast, whispers
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.text import listed

_ANSWERED_BY = {Entrance: ("enter",), GivingUp: ("give-up", "turn"), LettingGo: ("let-go",), ShadowOffer: ("shadow",)}


class WaitingItem(NamedTuple):
    """Something of a seat's that is with the whisperer."""

    key: str
    title: str
    problem: str
    request: AnyRequest | None = None
    can_take_back: bool = True


class Player(NamedTuple):
    state: State
    """The public state, for names and numbers to show. No rule is run on it."""
    seat: Emotion
    results: list[Result]
    roll: SeatRoll | None
    """The one in front of them."""
    choices: list[RollChoice]
    may: list[Possibility]
    figures: list[int]
    """The demons and dreamers that they play."""
    whisper: tuple[int, PrivateWhisper] | None
    hearer: int | None
    """The steward who would get its die."""
    waiting: list[WaitingItem]
    returned: dict[int, AnyRequest]
    """Their words that were declined or taken back."""
    last_roll: int = 0
    """The entry that ended their last such roll in this scene, so that its half-tapped dice are not this one's."""
    notices: Sequence[str] = ()
    notices_lead: bool = True
    """They are newer than every result."""


def roll_title(state: State, roll: PendingRoll) -> str:
    """Who has sent what, for the whisperer's list and the players' own."""
    awaited = "" if rolling.problem(state, roll) else rolling.awaited(state, roll, roll.from_phones)
    faces = " against ".join(
        each.thrown.text + (", rolled by the laptop" if each.binding else "") for each in roll.sent
    )
    senders = f"{listed(roll.from_phones)} {'roll' if roll.from_phones[1:] else 'rolls'}"
    title = roll.plan.sent_title(state, rolling.prospect(state, roll), senders)
    if roll.plan.quarrel:
        return f"{title}: {awaited or faces}".removesuffix(": ")
    return f"{title}: {faces}" + (f", with {awaited}" if awaited else "")


def can_take_back(state: State, roll: PendingRoll, seat: Emotion) -> bool:
    """Not dice that the laptop threw, nor a roll against someone once dice are in it."""
    if seat not in roll.from_phones:
        return False
    dice = [each for each in roll.dice if each]
    if any(each.binding or each.owner(state) is not seat for each in dice):
        return False
    return not dice or roll.plan.side_count == 1


def _has_a_part(state: State, roll: PendingRoll, seat: Emotion) -> bool:
    """They sent it dice, from whichever seat, or one of its sides is theirs."""
    owners = [each.owner(state) for each in roll.sent]
    sides = [each.seat for each in rolling.throwers(state, roll)]
    return bool(roll.from_phones) and seat in (*owners, *sides)


def _waiting(state: State, hand: Hand, inbox: Inbox, seat: Emotion) -> list[WaitingItem]:
    items = [
        WaitingItem(str(number), each.title(state), each.problem(state), each)
        for number, each in inbox.at_table(state).items()
        if each.seat is seat and not isinstance(each, PrivateWhisper)
    ]
    for roll in hand.rolls:
        is_theirs = can_take_back(state, roll, seat)
        if why := rolling.misfit(state, roll):
            if _has_a_part(state, roll, seat):
                problem = f"{why} The whisperer will record it as thrown, or drop it."
                items.append(WaitingItem(roll.key, roll_title(state, roll), problem, can_take_back=is_theirs))
        elif is_theirs:
            items.append(WaitingItem(roll.key, roll_title(state, roll), rolling.problem(state, roll)))
    return items


def _goes_with(roll: SeatRoll, may: Possibility) -> bool:
    """Whether it is still offered with that roll in view. A challenge or a battle can interrupt a steward's roll."""
    if not (roll.is_own and roll.attempt):
        return False
    if may.action in ("challenge", "battle"):
        return True
    return may.action != "turn" and may.subject == roll.attempt.steward and bool(roll.lacking) and not roll.throws


def player(
    state: State,
    public: State,
    hand: Hand,
    inbox: Inbox,
    seat: Emotion,
    turned: Turned,
    phones: Collection[Emotion],
    results: list[Result],
) -> Player:
    pending, waiting = in_view(state, hand, seat, turned), _waiting(state, hand, inbox, seat)
    asked = {action for each in waiting if not each.problem for action in _ANSWERED_BY.get(type(each.request), ())}
    roll = seat_roll(state, hand, pending, seat, phones) if pending else None
    if roll and "give-up" in asked and roll.is_own and not roll.throws:
        roll = None
    hearer = whispers.hearer(state, seat, steward_in_play(state, hand))
    may = [each for each in possibilities(state, hand, seat) if each.action not in asked]
    return Player(
        *(public, seat, results, roll),
        choices=list(roll_choices(state, pending, seat, roll.options)) if pending and roll else [],
        may=[each for each in may if _goes_with(roll, each)] if roll else may,
        figures=[each.id for each in cast.run_by(state, seat) if each.revealed],
        whisper=None if state.ending else inbox.find(state, PrivateWhisper, seat),
        hearer=hearer.id if hearer else None,
        waiting=waiting,
        returned=inbox.returned_to(state, seat),
    )
