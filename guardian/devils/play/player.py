"""What one seat's phone is told of play in progress. It is worked out from the whole state, and holds only words."""

from typing import NamedTuple

from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.hand import Hand
from guardian.devils.play.inbox import Inbox
from guardian.devils.play.plans import ExternalPlan, InternalPlan, OpeningPlan
from guardian.devils.play.prospect import Option, Prospect
from guardian.devils.play.requests import PrivateWhisper, ShadowOffer, StoryLine
from guardian.devils.play.roll import WHISPERER, PendingRoll
from guardian.devils.rules import cast, mastery, shadow, winds
from guardian.devils.rules.dice import Thrown, dice_text, score
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, Emotion, Role
from guardian.text import listed


class ShownThrow(NamedTuple):
    who: str
    faces: tuple[int, ...]
    working: str
    victories: int


class SeatRoll(NamedTuple):
    """The one roll that a seat is offered."""

    key: str
    title: str
    prospect: Prospect
    side: int
    is_own: bool
    """Nobody else has a part in it."""
    is_called: bool
    options: list[Option]
    """With just the choices that are this player's."""
    challenge_set: int | None
    """The challenge, if the whisperer has set it."""
    lacking: int
    throws: list[ShownThrow]
    awaited: str
    winner: Emotion | None
    contested: str
    """The steward, in an internal conflict whose winner has yet to choose."""


class WaitingItem(NamedTuple):
    """Something of a seat's that is with the whisperer."""

    key: str
    title: str
    problem: str
    is_story: bool = False


class Rival(NamedTuple):
    steward: int
    name: str
    about: str


class Player(NamedTuple):
    state: State
    """The public state, for names and numbers to show. No rule is run on it."""
    seat: Emotion
    roll: SeatRoll | None
    stewards: dict[int, str]
    """Those that it could roll for instead."""
    rivals: list[Rival]
    demons: list[int]
    may_cast: bool
    whisper: tuple[int, PrivateWhisper] | None
    waiting: list[WaitingItem]


def roll_title(state: State, roll: PendingRoll) -> str:
    """Who has sent what, for the whisperer's list and the players' own."""
    plan, sent = roll.plan, [dice for dice in roll.dice if dice and dice.by != WHISPERER]
    awaited = "" if rolling.problem(state, roll) else rolling.awaited(state, roll, roll.from_phones)
    faces = " against ".join(each.thrown.text + (", rolled by the laptop" if each.binding else "") for each in sent)
    if isinstance(plan, InternalPlan):
        who = state.roster[plan.steward]
        return f"{plan.challenger} challenges {who.holder or 'nobody'} for {who.name}: {awaited or faces}"
    whose = (
        f"for {state.roster[plan.attempt.steward].name}"
        if isinstance(plan, ExternalPlan)
        else "to open"
        if isinstance(plan, OpeningPlan)
        else f"({rolling.prospect(state, roll).title})"
    )
    return f"{listed(roll.from_phones)} {'roll' if roll.from_phones[1:] else 'rolls'} {whose}: {faces}" + (
        f", with {awaited}" if awaited else ""
    )


def offered(state: State, hand: Hand, seat: Emotion, steward: int | None) -> PendingRoll | None:
    """One that has been called and has a side for this seat, or else its own. `steward` is the one that it prefers."""
    if state.ending or not state.open:
        return None
    called = [each for each in hand.rolls if each.called_by and rolling.side_of(state, each, seat) is not None]
    if first := min(called, key=lambda each: isinstance(each.plan, ExternalPlan), default=None):
        return first
    if state.chapter == LAST_CHAPTER and seat in winds.yet_to_open(state):
        own = hands.found(state, hand, OpeningPlan(seat))
    elif held := [each.id for each in state.stewards if each.holder is seat]:
        own = hands.found(state, hand, ExternalPlan(Attempt(steward if steward in held and steward else held[0])))
    else:
        return None
    return own if rolling.throwers(state, own) else None


def player_options(state: State, roll: PendingRoll, side: int) -> list[Option]:
    """None, once that side has dice."""
    allowed = {} if rolling.dice_of(state, roll)[side] else roll.plan.player_choices(state, side)
    if roll.set_by("challenge") == WHISPERER:
        allowed.pop("challenge", None)
    return [
        each._replace(choices={value: each.choices[value] for value in allowed[each.name]})
        for each in roll.plan.options(state, secrets=False)
        if each.side == side
        and each.name in allowed
        and (len(allowed[each.name]) > 1 or each.value not in allowed[each.name])
    ]


def can_take_back(state: State, roll: PendingRoll, seat: Emotion) -> bool:
    """Not dice that the laptop threw, nor a roll against someone once dice are in it."""
    if seat not in roll.from_phones:
        return False
    dice = [each for each in roll.dice if each]
    alone = len(rolling.throwers(state, roll)) == 1 and not any(each.binding for each in dice)
    return bool(rolling.problem(state, roll)) or not dice or alone


def _shown(state: State, who: str, thrown: Thrown, pool: int, held: int, whole: bool) -> ShownThrow:
    if not whole:
        return ShownThrow(who, thrown.faces, "", 0)
    roll = score(thrown, pool, state.rules, held)
    return ShownThrow(who, thrown.faces, roll.working, roll.victories)


def _seat_roll(state: State, roll: PendingRoll, seat: Emotion, phones: list[Emotion]) -> SeatRoll:
    prospect, side, plan = rolling.prospect(state, roll), rolling.side_of(state, roll, seat) or 0, roll.plan
    short, title, contested = rolling.lacking(state, roll), prospect.title, ""
    if isinstance(plan, InternalPlan):
        name, other = state.roster[plan.steward].name, prospect.throwers[1 - side].name
        title = f"{other} challenges you for {name}" if side else f"You challenge {other} for {name}"
        contested = "" if roll.set_by("take") else name
    sides = zip(rolling.dice_of(state, roll), prospect.throwers, short, strict=True)
    is_set = isinstance(plan, ExternalPlan) and roll.set_by("challenge") == WHISPERER
    return SeatRoll(
        roll.key,
        title,
        prospect,
        side,
        is_own=isinstance(plan, ExternalPlan | OpeningPlan),
        is_called=roll.called_by == WHISPERER,
        options=player_options(state, roll, side),
        challenge_set=plan.attempt.challenge if is_set and isinstance(plan, ExternalPlan) else None,
        lacking=short[side],
        throws=[
            _shown(state, each.name, dice.thrown, each.pool, each.held, not count)
            for dice, each, count in sides
            if dice
        ],
        awaited=rolling.awaited(state, roll, phones),
        winner=rolling.winner(state, roll),
        contested=contested,
    )


def _rivals(state: State, seat: Emotion) -> list[Rival]:
    rivals = []
    for each in state.stewards:
        if each.holder and each.holder is not seat:
            strength = f"{each.holder} has {dice_text(state.tallies[each.holder].strength)}."
            objections = mastery.contest_objections(state, mastery.Contest(each.id, seat))
            rivals.append(Rival(each.id, each.name, " ".join((strength, *objections))))
    return rivals


def _waiting(state: State, hand: Hand, inbox: Inbox, seat: Emotion) -> list[WaitingItem]:
    requests = (
        WaitingItem(str(number), each.title(state), each.problem(state), isinstance(each, StoryLine))
        for number, each in inbox.at_table(state).items()
        if each.seat is seat and not isinstance(each, PrivateWhisper)
    )
    rolls = (each for each in hand.rolls if can_take_back(state, each, seat))
    return [
        *requests,
        *(WaitingItem(each.key, roll_title(state, each), rolling.problem(state, each)) for each in rolls),
    ]


def player(
    state: State, public: State, hand: Hand, inbox: Inbox, seat: Emotion, steward: int | None, phones: list[Emotion]
) -> Player:
    roll, mastered, offer = (
        offered(state, hand, seat, steward),
        state.mastered_by(seat),
        inbox.find(state, ShadowOffer, seat),
    )
    is_free = bool(roll and isinstance(roll.plan, ExternalPlan) and not roll.called_by)
    in_a_challenge = bool(roll and isinstance(roll.plan, InternalPlan))
    return Player(
        public,
        seat,
        _seat_roll(state, roll, seat, phones) if roll else None,
        stewards={
            each.id: each.name
            for each in state.stewards
            if is_free and roll and each.holder is seat and each.id not in roll.plan.stewards
        },
        rivals=[] if in_a_challenge or state.ending or not state.open else _rivals(state, seat),
        demons=[
            each.id for each in state.abroad(Role.DEMON) if each.revealed and cast.runner(state, each).emotion is seat
        ],
        may_cast=bool(mastered and shadow.can_cast(state, mastered) and not (offer and not offer[1].problem(state))),
        whisper=inbox.find(state, PrivateWhisper, seat),
        waiting=_waiting(state, hand, inbox, seat),
    )
