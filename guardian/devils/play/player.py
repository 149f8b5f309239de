"""What one seat's phone is told of play in progress. It is worked out from the whole state, and holds only words."""

from collections.abc import Collection
from typing import NamedTuple

from guardian.devils.play import roll as rolling
from guardian.devils.play.hand import Hand, steward_in_play
from guardian.devils.play.inbox import Inbox
from guardian.devils.play.plans import BattlePlan, ExternalPlan, InternalPlan, OpeningPlan
from guardian.devils.play.possibilities import Possibility, possibilities
from guardian.devils.play.requests import AnyRequest, Entrance, GivingUp, LettingGo, PrivateWhisper, ShadowOffer
from guardian.devils.play.results import Result
from guardian.devils.play.roll import WHISPERER, PendingRoll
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


def roll_title(state: State, roll: PendingRoll) -> str:
    """Who has sent what, for the whisperer's list and the players' own."""
    plan, sent = roll.plan, [dice for dice in roll.dice if dice and dice.by != WHISPERER]
    awaited = "" if rolling.problem(state, roll) else rolling.awaited(state, roll, roll.from_phones)
    faces = " against ".join(each.thrown.text + (", rolled by the laptop" if each.binding else "") for each in sent)
    if isinstance(plan, InternalPlan):
        who = state.roster[plan.steward]
        return f"{plan.challenger} challenges {who.holder or 'nobody'} for {who.name}: {awaited or faces}"
    if isinstance(plan, BattlePlan):
        return f"{plan.first} battles {plan.second or 'the dreamers'}: {awaited or faces}"
    if isinstance(plan, ExternalPlan):
        whose = f"for {state.roster[plan.attempt.steward].name}"
    elif isinstance(plan, OpeningPlan):
        whose = (
            f"to open, with {state.roster[plan.ally].name}" if plan.ally in state.roster and plan.ally else "to open"
        )
    else:
        whose = f"({rolling.prospect(state, roll).title})"
    rolls = "roll" if roll.from_phones[1:] else "rolls"
    return f"{listed(roll.from_phones)} {rolls} {whose}: {faces}" + (f", with {awaited}" if awaited else "")


def can_take_back(state: State, roll: PendingRoll, seat: Emotion) -> bool:
    """Not dice that the laptop threw, nor a roll against someone once dice are in it."""
    if seat not in roll.from_phones:
        return False
    dice = [each for each in roll.dice if each]
    alone = len(rolling.throwers(state, roll)) == 1 and not any(each.binding for each in dice)
    return bool(rolling.problem(state, roll)) or not dice or alone


def _waiting(state: State, hand: Hand, inbox: Inbox, seat: Emotion) -> list[WaitingItem]:
    requests = (
        WaitingItem(str(number), each.title(state), each.problem(state), each)
        for number, each in inbox.at_table(state).items()
        if each.seat is seat and not isinstance(each, PrivateWhisper)
    )
    rolls = (each for each in hand.rolls if can_take_back(state, each, seat))
    return [
        *requests,
        *(WaitingItem(each.key, roll_title(state, each), rolling.problem(state, each)) for each in rolls),
    ]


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
