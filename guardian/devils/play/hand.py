"""The one roll in hand, the rolls that wait their turn, and how they follow play."""

from dataclasses import replace

from guardian.devils.play import roll as rolling
from guardian.devils.play.plans import (
    AnyPlan,
    BattlePlan,
    BurstPlan,
    ClashPlan,
    ExternalPlan,
    GlassPlan,
    InternalPlan,
    OpeningPlan,
    PlainPlan,
)
from guardian.devils.play.roll import WHISPERER, PendingRoll, scene_of
from guardian.devils.rules import conflicts, events as ev, winds
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.moves import emotion_in_seat, steward_of
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, Due
from guardian.errors import Refusal
from guardian.journal.events import Value
from guardian.journal.waiting import Waiting


class Hand(Value):
    roll: PendingRoll
    """The one in hand. Until someone sets about it, it is only what is likeliest to be rolled next."""
    aside: tuple[PendingRoll, ...] = ()
    """Interrupted, or begun on a phone. The oldest is first."""
    steward: int = 0
    """The last to have the spotlight."""

    @property
    def rolls(self) -> tuple[PendingRoll, ...]:
        return self.roll, *self.aside

    @property
    def is_idle(self) -> bool:
        roll = self.roll
        return not (roll.called_by or roll.is_the_whisperers or any(roll.dice))


HAND = Waiting[Hand | None]("hand", Hand, None, words=("stakes", "words"))


def fresh(state: State) -> Hand:
    return _to_what_is_owed(state, Hand(rolling.begun(state, _likeliest(state, 0))))


def steward_in_play(state: State, hand: Hand) -> int | None:
    match hand.roll.plan:
        case InternalPlan(steward=steward):
            return steward
        case OpeningPlan(ally=steward) if steward:
            return steward
        case BattlePlan(first=emotion) | OpeningPlan(emotion=emotion) if ally := state.allied_with(emotion):
            return ally.id
    return next(iter(hand.roll.plan.stewards), hand.steward or None)


def _spotlit(state: State, steward: int | None) -> int:
    if not state.stewards:
        steward_of(state, None)  # which refuses
    return max(state.stewards, key=lambda each: (each.id == steward, bool(each.conflict), bool(each.master))).id


def _likeliest(state: State, steward: int) -> AnyPlan:
    if not state.stewards:
        return PlainPlan()
    if state.chapter == LAST_CHAPTER and state.seats:
        return opening_plan(state) if winds.yet_to_open(state) else BattlePlan(state.seats[0].emotion)
    return ExternalPlan(Attempt(_spotlit(state, steward)))


def opening_plan(state: State) -> OpeningPlan:
    return OpeningPlan(next(iter(winds.yet_to_open(state)), None) or emotion_in_seat(state, 1))


def plan_of_kind(state: State, hand: Hand, kind: type[AnyPlan]) -> AnyPlan:
    """To start from, for whoever is in play."""
    if kind is OpeningPlan:
        return opening_plan(state)
    if kind is BattlePlan:
        return BattlePlan(emotion_in_seat(state, 1))
    if kind is PlainPlan:
        return PlainPlan()
    steward = _spotlit(state, steward_in_play(state, hand))
    if kind is InternalPlan:
        rivals = (seat.emotion for seat in state.present if seat.emotion is not state.roster[steward].holder)
        return InternalPlan(steward, next(rivals, None) or emotion_in_seat(state, 1))
    if kind is ClashPlan:
        other = max(state.stewards, key=lambda each: (each.id != steward, bool(each.master)))
        return ClashPlan((Attempt(steward), Attempt(other.id)))
    return ExternalPlan(Attempt(steward))


def owed_plan(owed: Owed) -> AnyPlan:
    if owed.what is Due.FATE:
        raise Refusal("The shattered glass asks for a choice, not a roll.")
    if owed.what is Due.FORCED_CONFLICT:
        return ExternalPlan(Attempt(owed.steward or 0))
    return BurstPlan(owed) if owed.what is Due.BURST else GlassPlan(owed)


def found(state: State, hand: Hand, plan: AnyPlan) -> PendingRoll:
    """The roll that a plan is for, as far as it has got."""
    new = rolling.begun(state, plan)
    return next((each for each in hand.rolls if each.key == new.key), new)


def _is_worth_keeping(state: State, roll: PendingRoll) -> bool:
    in_this_scene = roll.scene == scene_of(state)
    return bool(roll.from_phones or (in_this_scene and (roll.resumes or roll.settings or roll.stakes)))


def _keeping(state: State, hand: Hand, aside: list[PendingRoll]) -> Hand:
    return replace(hand, aside=tuple(each for each in aside if _is_worth_keeping(state, each)))


def put(state: State, hand: Hand, roll: PendingRoll) -> Hand:
    """A roll as it has been edited, left wherever it was."""
    if roll.key == hand.roll.key:
        return replace(hand, roll=roll)
    return _keeping(state, hand, list(({each.key: each for each in hand.aside} | {roll.key: roll}).values()))


def _let_go(state: State, roll: PendingRoll) -> PendingRoll:
    """Without the whisperer's part in it. Stakes, and dice from a phone, keep the plan that they were for."""
    if not (roll.from_phones or roll.stakes):
        roll = rolling.forgetting(roll, lambda setting: setting.by == WHISPERER)
    caller = next(iter(roll.from_phones), None)
    return rolling.settled(state, replace(rolling.without_dice(roll, WHISPERER), called_by=caller, resumes=False))


def take_up(state: State, hand: Hand, roll: PendingRoll) -> Hand:
    """A roll that interrupts, as a phone's does, leaves the last one as it was. Any other takes its place."""
    old, aside = hand.roll, [each for each in hand.aside if each.key != roll.key]
    if old.key != roll.key:
        if not (roll.plan.interrupts or roll.from_phones):
            aside = [_let_go(state, each) if each.resumes else each for each in aside]
        interrupted = roll.plan.interrupts and not hand.is_idle and old.plan.kind != roll.plan.kind
        interrupted |= bool(roll.from_phones) and old.called_by == WHISPERER
        aside.append(replace(old, resumes=True) if interrupted else _let_go(state, old))
    steward = roll.plan.attempt.steward if isinstance(roll.plan, ExternalPlan) else hand.steward
    return _keeping(state, Hand(replace(roll, resumes=False), steward=steward), aside)


def offer(state: State, hand: Hand, roll: PendingRoll) -> Hand:
    """From a phone. It comes into hand unless that would disturb another roll, or put off one that is owed."""
    is_free = hand.is_idle and not isinstance(hand.roll.plan, GlassPlan | BurstPlan)
    return take_up(state, hand, roll) if is_free and roll.called_by else put(state, hand, roll)


def without(state: State, hand: Hand, roll: PendingRoll) -> Hand:
    """If that was the one in hand, what it interrupted comes back, or else the likeliest roll."""
    aside = tuple(each for each in hand.aside if each.key != roll.key)
    if roll.key != hand.roll.key:
        return replace(hand, aside=aside)
    following = next((each for each in reversed(aside) if each.resumes), None)
    if not following:
        new = rolling.begun(state, _likeliest(state, hand.steward))
        following = next((each for each in aside if each.key == new.key), new)
    rest = tuple(each for each in aside if each.key != following.key)
    return Hand(replace(following, resumes=False), rest, hand.steward)


def put_down(state: State, hand: Hand) -> Hand:
    """The whisperer's dice go first, and then the roll. What a phone sent for it goes back to waiting."""
    roll = hand.roll
    if any(dice and dice.by == WHISPERER for dice in roll.dice):
        return put(state, hand, rolling.settled(state, rolling.without_dice(roll, WHISPERER)))
    left = _let_go(state, roll if roll.from_phones else replace(roll, stakes=""))
    return put(state, without(state, hand, roll), left)


def declined(state: State, hand: Hand, roll: PendingRoll) -> Hand:
    """Without what phones sent for it. A roll that the whisperer called stays called."""
    if roll.called_by != WHISPERER or roll.scene != scene_of(state):
        hand = without(state, hand, roll)
    for seat in roll.from_phones:
        roll = rolling.without_dice(roll, seat)
    is_over = isinstance(roll.plan, InternalPlan | BattlePlan) and not roll.called_by
    return hand if is_over else put(state, hand, rolling.settled(state, roll))


def recorded(state: State, hand: Hand, roll: PendingRoll) -> Hand:
    """The stakes of a conflict that is left open stay for its next attempt."""
    hand = without(state, hand, roll)
    if isinstance(roll.plan, ExternalPlan) and state.roster[roll.plan.attempt.steward].conflict:
        return put(state, hand, replace(rolling.begun(state, roll.plan), stakes=roll.stakes))
    return hand


def following(before: State, state: State, hand: Hand, told: object) -> Hand:
    """After an entry. `told` is its first event, if it is an entry of play."""
    rolls = [rolling.settled(state, _hearing(each, told)) for each in hand.rolls]
    hand = _keeping(state, replace(hand, roll=rolls[0]), rolls[1:])
    for roll in [each for each in hand.rolls if _is_over(state, each, told)]:
        hand = without(state, hand, roll)
    if hand.roll.scene != scene_of(state):
        stale = hand.roll
        hand = _keeping(state, hand, [_let_go(state, each) for each in hand.aside])
        hand = put(state, without(state, hand, stale), _let_go(state, stale))
    if isinstance(told, ev.Mastered) and told.emotion and not told.carried and hand.is_idle:
        hand = take_up(state, hand, found(state, hand, ExternalPlan(Attempt(told.steward))))
    elif hand.is_idle and not is_owed(state, hand.roll) and not hand.roll.stakes:
        hand = take_up(state, hand, found(state, hand, _likeliest(state, hand.steward)))
    return hand if state.owed == before.owed else _to_what_is_owed(state, hand)


def _hearing(roll: PendingRoll, told: object) -> PendingRoll:
    """A new whisper brings its die, though the last was declined."""
    if not (isinstance(told, ev.Marked) and told.steward in roll.plan.stewards):
        return roll
    side = roll.plan.stewards.index(told.steward)
    return rolling.forgetting(roll, lambda each: each.side == side and each.name in ("whisper", "new_mark"))


def is_open(state: State, hand: Hand) -> bool:
    """Whether the roll in hand is more than a guess at the next: someone has set about it, or it is owed or a retry."""
    return not hand.is_idle or is_owed(state, hand.roll) or _is_a_retry(state, hand.roll)


def _is_a_retry(state: State, roll: PendingRoll) -> bool:
    """Until another steward has rolled, or the scene has moved on."""
    who = state.roster.get(roll.plan.attempt.steward) if isinstance(roll.plan, ExternalPlan) else None
    rolled = state.last and state.last.side
    return bool(who and who.conflict and who.holder and (not rolled or rolled.steward == who.id))


def is_owed(state: State, roll: PendingRoll) -> bool:
    if isinstance(roll.plan, ExternalPlan):
        return conflicts.forced_on(state, roll.plan.attempt.steward) is not None
    return isinstance(roll.plan, GlassPlan | BurstPlan) and roll.plan.owed in state.owed


def _is_over(state: State, roll: PendingRoll, told: object) -> bool:
    """It was given up or waived, or is for someone who has left the campaign."""
    plan, stewards = roll.plan, {each.id for each in state.stewards}
    if isinstance(plan, GlassPlan | BurstPlan):
        return plan.owed is not None and plan.owed not in state.owed
    if isinstance(plan, PlainPlan):
        return plan.source.foe not in (None, *(each.id for each in state.foes))
    if isinstance(plan, InternalPlan):
        return plan.steward not in stewards
    given_up = isinstance(told, ev.GaveUp) and plan.stewards == (told.steward,)
    return given_up or not stewards.issuperset(plan.stewards)


def _to_what_is_owed(state: State, hand: Hand) -> Hand:
    """Only as that changes, so that what the whisperer has put off stays put off."""
    if not state.owed or state.owed[0].what is Due.FATE or any(hand.roll.dice):
        return hand
    return take_up(state, hand, found(state, hand, owed_plan(state.owed[0])))
