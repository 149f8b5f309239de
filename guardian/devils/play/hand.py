"""The rolls that are under way, as a state machine. Each has a `Stage`, and is in one of three places.

| Transition | The roll                              | The one that was in hand                           |
|------------|---------------------------------------|----------------------------------------------------|
| `take_up`  | comes into hand                       | is interrupted, or else set aside                  |
| `amend`    | changes, and stays where it is        | stays                                              |
| `receive`  | comes into a free hand, or else waits | stays, unless it was idle                          |
| `put_down` | loses typed dice, or is set aside     | gives way to what it interrupted, or the likeliest |
| `drop`     | loses what phones sent                | gives way too, unless the whisperer called it      |
| `finish`   | has been recorded                     | gives way too                                      |
| `follow`   | follows the state, until it is sealed | stays, unless it is idle or its scene is over      |

A roll that is set aside waits if anyone has put something into it, and is otherwise forgotten.
"""

from dataclasses import replace

from guardian.devils.play import roll as rolling
from guardian.devils.play.pending_roll import WHISPERER, PendingRoll, Stage
from guardian.devils.play.plans import AnyPlan, ExternalPlan
from guardian.devils.play.plans.suggestions import likeliest, owed_plan
from guardian.devils.play.roll import scene_of
from guardian.devils.rules import events as ev
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Due, Emotion
from guardian.journal.events import Value
from guardian.journal.waiting import Waiting


class Hand(Value):
    roll: PendingRoll
    """In hand: the panel draws it, and typed dice are for it."""
    interrupted: tuple[PendingRoll, ...] = ()
    """They come back into hand by themselves, the last one first."""
    waiting: tuple[PendingRoll, ...] = ()
    """Begun on a phone, or set aside, until someone turns to them. The oldest is first."""
    steward: int = 0
    """The last to have the spotlight."""

    @property
    def rolls(self) -> tuple[PendingRoll, ...]:
        return self.roll, *self.interrupted, *self.waiting

    @property
    def is_idle(self) -> bool:
        """The roll in hand is only what is likeliest to be rolled next."""
        return self.roll.stage is Stage.SUGGESTED

    def get(self, key: str) -> PendingRoll | None:
        return next((each for each in self.rolls if each.key == key), None)


HAND = Waiting[Hand | None]("hand", Hand, None, words=("stakes", "words"))


def fresh(state: State) -> Hand:
    return _to_what_is_owed(state, Hand(rolling.begun(state, likeliest(state, 0))))


def steward_in_play(state: State, hand: Hand) -> int | None:
    return hand.roll.plan.steward_in_play(state) or hand.steward or None


def plan_of_kind(state: State, hand: Hand, kind: type[AnyPlan]) -> AnyPlan:
    """To start from, for whoever is in play."""
    return kind.suggested(state, steward_in_play(state, hand))


def found(state: State, hand: Hand, plan: AnyPlan) -> PendingRoll:
    """The roll that a plan is for, as far as it has got."""
    return hand.get(PendingRoll(plan, scene_of(state)).key) or rolling.begun(state, plan)


def is_owed(state: State, roll: PendingRoll) -> bool:
    return roll.plan.owed_in(state) is not None


def is_open(state: State, hand: Hand) -> bool:
    """Whether the roll in hand is more than a guess at the next: someone has set about it, or it is owed or a retry."""
    return not hand.is_idle or is_owed(state, hand.roll) or _is_a_retry(state, hand.roll)


def _is_a_retry(state: State, roll: PendingRoll) -> bool:
    """Until another steward has rolled, or the scene has moved on."""
    who = state.roster.get(roll.plan.actor or 0)
    rolled = state.last and state.last.side
    return bool(who and who.conflict and who.holder and (not rolled or rolled.steward == who.id))


def take_up(state: State, hand: Hand, roll: PendingRoll) -> Hand:
    """A roll that interrupts, as a phone's does, leaves the last one as it was. Any other takes its place."""
    old, hand = hand.roll, _in_hand(hand, roll)
    hand = replace(hand, steward=roll.plan.actor or hand.steward)
    if old.key == roll.key:
        return hand
    if _interrupts(roll, old):
        return replace(hand, interrupted=(*hand.interrupted, old))
    if not (roll.plan.interrupts or roll.from_phones):
        hand = _resuming_nothing(state, hand)
    return _set_aside(state, hand, old)


def _interrupts(roll: PendingRoll, old: PendingRoll) -> bool:
    if old.stage is Stage.SUGGESTED:
        return False
    if roll.from_phones and old.stage is not Stage.PICKED and old.is_the_whisperers:
        return True
    return roll.plan.interrupts and roll.plan.kind != old.plan.kind


def amend(state: State, hand: Hand, roll: PendingRoll) -> Hand:
    """One that the hand does not have yet goes to wait."""
    if roll.key == hand.roll.key:
        return replace(hand, roll=roll)
    if any(each.key == roll.key for each in hand.interrupted):
        return replace(hand, interrupted=_with(hand.interrupted, roll))
    if _is_worth_keeping(state, roll):
        return replace(hand, waiting=_with(hand.waiting, roll))
    return replace(hand, waiting=_without(hand.waiting, roll))


def receive(state: State, hand: Hand, roll: PendingRoll) -> Hand:
    """From a phone. It comes into hand unless that would disturb another roll, or put off the glass."""
    glass_is_owed = is_owed(state, hand.roll) and not hand.roll.plan.is_own
    if roll.called_by and hand.is_idle and not glass_is_owed:
        return take_up(state, hand, roll)
    return amend(state, hand, roll)


def put_down(state: State, hand: Hand) -> Hand:
    """The whisperer's dice go first, and then the roll. What a phone sent for it goes back to waiting."""
    roll = hand.roll
    if any(dice and dice.by == WHISPERER for dice in roll.dice):
        return amend(state, hand, rolling.settled(state, rolling.without_dice(roll, WHISPERER)))
    if not roll.from_phones:
        roll = replace(roll, stakes="")
    return _set_aside(state, _removed(state, hand, roll), roll)


def drop(state: State, hand: Hand, roll: PendingRoll) -> Hand:
    """Without what phones sent for it, nor any dice that play has left behind. The whisperer's call stands."""
    if rolling.misfit(state, roll):
        roll = rolling.without_dice(roll, WHISPERER)
    for seat in roll.from_phones:
        roll = rolling.without_dice(roll, seat)
    is_gone = roll.scene != scene_of(state) or roll.plan.is_over(state)
    if is_gone or (roll.plan.quarrel and not roll.called_by):
        return _removed(state, hand, roll)
    if not roll.called_by:
        hand = _removed(state, hand, roll)
    return amend(state, hand, rolling.settled(state, roll))


def finish(state: State, hand: Hand) -> Hand:
    """The stakes of a conflict that is left open stay for its next attempt. `state` is as the roll leaves it."""
    roll = hand.roll
    hand = _removed(state, hand, roll)
    if not (roll.stakes and roll.plan.actor and state.roster[roll.plan.actor].conflict):
        return hand
    retry = found(state, hand, roll.plan)
    return amend(state, hand, replace(retry, stakes=retry.stakes or roll.stakes))


def follow(before: State, state: State, hand: Hand, told: object) -> Hand:
    """After an entry. `told` is its first event, if it is an entry of play."""
    for roll in reversed(hand.rolls):  # the one in hand last, since another may take its place
        if _is_over(state, roll, told) or _has_lost_its_caller(before, state, roll):
            hand = _removed(state, hand, roll)
        else:
            hand = amend(state, hand, rolling.settled(state, _hearing(state, roll, told)))
    hand = _in_this_scene(before, state, hand)
    if hand.is_idle:
        hand = _to_whoever_is_next(state, hand, told)
    return hand if state.owed == before.owed else _to_what_is_owed(state, hand)


def _is_over(state: State, roll: PendingRoll, told: object) -> bool:
    """Never one that has a player's dice, which only a person can drop."""
    if roll.sent:
        return False
    is_given_up = isinstance(told, ev.GaveUp) and told.steward == roll.plan.actor
    return is_given_up or roll.plan.is_over(state)


def _has_lost_its_caller(before: State, state: State, roll: PendingRoll) -> bool:
    """A seat's next player does not inherit the last one's challenge or battle."""
    if any(roll.dice) or not isinstance(roll.called_by, Emotion):
        return False
    then, now = before.seat(roll.called_by), state.seat(roll.called_by)
    return bool(then and now and then.player_id != now.player_id)


def _hearing(state: State, roll: PendingRoll, told: object) -> PendingRoll:
    """A new whisper brings its die to a side that is yet to throw, though the last was declined."""
    if not isinstance(told, ev.Marked):
        return roll
    hearers = [
        at
        for at, side in enumerate(rolling.throwers(state, roll))
        if side.seat is told.emotion and side.footing.die != "none" and not roll.dice[at]
    ]
    return rolling.forgetting(roll, lambda each: each.side in hearers and each.name in ("whisper", "new_mark"))


def _in_this_scene(before: State, state: State, hand: Hand) -> Hand:
    """A roll of another scene is set aside, unless the whisperer has turned to its dice since."""
    if scene_of(before) != scene_of(state):
        hand = _resuming_nothing(state, hand)
    elif hand.roll.sent:
        return hand
    stale = hand.roll
    if stale.scene == scene_of(state):
        return hand
    return _set_aside(state, _removed(state, hand, stale), stale)


def _to_whoever_is_next(state: State, hand: Hand, told: object) -> Hand:
    if isinstance(told, ev.Mastered) and told.emotion and not told.carried:
        return take_up(state, hand, found(state, hand, ExternalPlan(Attempt(told.steward))))
    if is_owed(state, hand.roll) or hand.roll.stakes:
        return hand
    return take_up(state, hand, found(state, hand, likeliest(state, hand.steward)))


def _to_what_is_owed(state: State, hand: Hand) -> Hand:
    """Only as that changes, so that what the whisperer has put off stays put off."""
    if not state.owed or state.owed[0].what is Due.FATE or hand.roll.stage is Stage.SEALED:
        return hand
    return take_up(state, hand, found(state, hand, owed_plan(state.owed[0])))


def _with(rolls: tuple[PendingRoll, ...], roll: PendingRoll) -> tuple[PendingRoll, ...]:
    """In its old place, or else last."""
    by_key = {each.key: each for each in rolls}
    by_key[roll.key] = roll
    return tuple(by_key.values())


def _without(rolls: tuple[PendingRoll, ...], roll: PendingRoll) -> tuple[PendingRoll, ...]:
    return tuple(each for each in rolls if each.key != roll.key)


def _unqueued(hand: Hand, roll: PendingRoll) -> Hand:
    return replace(hand, interrupted=_without(hand.interrupted, roll), waiting=_without(hand.waiting, roll))


def _in_hand(hand: Hand, roll: PendingRoll) -> Hand:
    return replace(_unqueued(hand, roll), roll=roll)


def _removed(state: State, hand: Hand, roll: PendingRoll) -> Hand:
    """If it was in hand, what it interrupted comes back, or else the likeliest roll."""
    if roll.key != hand.roll.key:
        return _unqueued(hand, roll)
    if hand.interrupted:
        return _in_hand(hand, hand.interrupted[-1])
    suggested = rolling.begun(state, likeliest(state, hand.steward))
    return _in_hand(hand, next((each for each in hand.waiting if each.key == suggested.key), suggested))


def _resuming_nothing(state: State, hand: Hand) -> Hand:
    interrupted, hand = hand.interrupted, replace(hand, interrupted=())
    for roll in interrupted:
        hand = _set_aside(state, hand, roll)
    return hand


def _set_aside(state: State, hand: Hand, roll: PendingRoll) -> Hand:
    """The whisperer's call ends. A phone's part keeps all the rest as it is, and stakes keep their plan."""
    if not roll.from_phones:
        roll = rolling.without_dice(roll, WHISPERER)
    if not (roll.from_phones or roll.stakes):
        roll = rolling.forgetting(roll, lambda setting: setting.by == WHISPERER)
    roll = replace(roll, called_by=next(iter(roll.from_phones), None))
    return amend(state, hand, rolling.settled(state, roll))


def _is_worth_keeping(state: State, roll: PendingRoll) -> bool:
    if roll.from_phones:
        return True
    return roll.scene == scene_of(state) and bool(roll.settings or roll.stakes)
