"""The pure functions that the line, the panel and the phones all read and edit a pending roll with."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from guardian.devils.play.pending_roll import WHISPERER, GivenDice, PendingRoll, Setting, Someone
from guardian.devils.play.plans import AnyPlan
from guardian.devils.play.plans.base import switch
from guardian.devils.play.prospect import Option, Prospect, Thrower
from guardian.devils.play.seal import Seal, conflict_changed, held_gone, pool_changed, without_gains
from guardian.devils.rules.dice import Roll, Thrown, check_faces, dice_text, dice_thrown, score, throw
from guardian.devils.rules.footing import AS_THINGS_STAND, Footing, Footings
from guardian.devils.rules.roll_words import worded
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.journal.remembering import remembered
from guardian.text import listed, spelled


def scene_of(state: State) -> tuple[int, int]:
    return state.chapter, state.scene


def begun(state: State, plan: AnyPlan) -> PendingRoll:
    return settled(state, PendingRoll(plan, scene_of(state)))


def prospect(state: State, roll: PendingRoll, secrets: bool = False) -> Prospect:
    """Of a sealed roll, as it was thrown."""
    try:
        return _prospect(state, roll, secrets)
    except Refusal as refusal:
        return Prospect(roll.plan.name, warnings=(str(refusal),))


def _prospect(state: State, roll: PendingRoll, secrets: bool = False) -> Prospect:
    if roll.seal:
        return _prospect_of(roll.plan, roll.seal.scoring(state), secrets, roll.seal.footings)
    return _today(state, roll, secrets)


def _today(state: State, roll: PendingRoll, secrets: bool = False) -> Prospect:
    """Were it thrown now."""
    if roll.scene != scene_of(state):
        raise Refusal("The scene has changed since.")
    return _prospect_of(roll.plan, state, secrets, AS_THINGS_STAND)


@remembered
def _prospect_of(plan: AnyPlan, state: State, secrets: bool, footings: Footings) -> Prospect:
    return plan.prospect(state, secrets, footings)


def throwers(state: State, roll: PendingRoll) -> tuple[Thrower, ...]:
    return prospect(state, roll).throwers


def side_of(state: State, roll: PendingRoll, seat: Emotion) -> int | None:
    """Of a player who has both sides, the first that lacks dice."""
    sides = [at for at, each in enumerate(throwers(state, roll)) if each.seat is seat]
    return min(sides, key=lambda at: not lacking(state, roll)[at], default=None)


def misfit(state: State, roll: PendingRoll) -> str:
    """Why play has left a sealed roll behind. It then waits to be recorded as thrown, or dropped, or for an undo.

    The first cause is followed by whatever else the roll would count that is no longer there.
    """
    if not any(roll.dice):
        return ""
    reasons = dict.fromkeys((_overtaken(state, roll), *_counts_what_has_gone(state, roll)))
    return " ".join(filter(None, reasons))


def _thrown_on(roll: PendingRoll) -> dict[int, Footing]:
    """The footing of each side that has dice."""
    footings = roll.seal.footings if roll.seal else ()
    return {side: then for side, then in enumerate(footings) if then and roll.dice[side]}


def _counts_what_has_gone(state: State, roll: PendingRoll) -> Iterator[str]:
    """What a side has gained since is for its next roll, and is no misfit."""
    for side, then in _thrown_on(roll).items():
        with suppress(Refusal):
            today = _today(state, roll).throwers[side]
            is_same_roller = (today.seat, today.footing.steward) == (then.emotion, then.steward)
            if is_same_roller or roll.plan.attempts:  # a steward's pool is the steward's, whoever has them
                yield pool_changed(then, today)
        yield held_gone(state, then)


def options(state: State, roll: PendingRoll, secrets: bool) -> list[Option]:
    """A side that has dice shows the held victories that they were thrown with, whatever its steward holds now."""
    shown = roll.plan.options(state, secrets)
    for side, then in _thrown_on(roll).items():
        if not (shown and roll.plan.attempts and roll.plan.attempts[side].spend_held):
            continue
        others = [each for each in shown if (each.name, each.side) != ("spend_held", side)]
        if then.held or others != shown:
            shown = [*others, switch("spend_held", f"Held +{then.held}", True, side)]
    return shown


def _overtaken(state: State, roll: PendingRoll) -> str:
    if roll.plan.is_over(state):
        return "Someone in it has left the campaign."
    try:
        today = _today(state, roll)
    except Refusal as refusal:
        return str(refusal)
    if not roll.seal:
        return ""
    reasons = [roll.seal.in_other_hands(state, today)]
    for dice, then, side in zip(roll.dice, roll.seal.footings, today.throwers, strict=False):
        if dice and then:
            reasons.append(f"{dice.seat} has another player now." if dice.owner(state) is not dice.seat else "")
            reasons.append(conflict_changed(then, side))
    reasons.append(roll.seal.rules_changed(state, today))
    return next(filter(None, reasons), "")


def settled(state: State, roll: PendingRoll) -> PendingRoll:
    """After any change, to it or to the state. A side follows the state until it has dice."""
    if roll.seal and not any(roll.dice):
        roll = replace(roll, seal=None)
    if roll.plan.winner_chooses:
        roll = _with_the_winners_choice(state, roll)
    if roll.scene != scene_of(state):
        return roll
    with suppress(Refusal):  # its prospect, or its misfit, will say why
        if any(roll.dice):
            roll = _sealed(state, roll)
        if not (roll.seal and roll.seal.in_other_hands(state, _today(state, roll))):
            for side in range(roll.plan.side_count):
                roll = roll if roll.dice[side] else _following(state, roll, side)
    return roll


def _with_the_winners_choice(state: State, roll: PendingRoll) -> PendingRoll:
    """A player's lapses if other dice make another winner."""
    choosers = (WHISPERER, winner(state, roll))
    roll = forgetting(roll, lambda each: each.name == "take" and each.by not in choosers)
    return roll if roll.set_by("take") else replace(roll, plan=roll.plan.with_choice(state, 0, "take", None))


def _sealed(state: State, roll: PendingRoll) -> PendingRoll:
    return roll if roll.seal else replace(roll, seal=Seal.of(state, _today(state, roll)))


def _following(state: State, roll: PendingRoll, side: int) -> PendingRoll:
    """What a player chose lapses once it is no longer theirs to choose."""
    settings = [each for each in roll.settings if each.side == side]
    roll = replace(roll, plan=roll.plan.following(state, side, {each.name for each in settings}))
    if lapsed := {each for each in settings if not _stands(state, roll, each)}:
        return _following(state, replace(roll, settings=roll.settings - lapsed), side)
    if not roll.seal:
        return roll
    today = _today(state, roll)
    if roll.seal.in_other_hands(state, today):
        return roll
    return replace(roll, seal=roll.seal.with_footing(side, today.throwers[side].footing))


def _stands(state: State, roll: PendingRoll, setting: Setting) -> bool:
    side, name, by = setting
    if by == WHISPERER:
        return True
    if _today(state, roll).throwers[side].seat is not by:
        return False
    values = [each.value for each in roll.plan.options(state, False) if (each.side, each.name) == (side, name)]
    return any(each in roll.plan.player_choices(state, side).get(name, ()) for each in values)


def chosen(state: State, roll: PendingRoll, name: str, value: Any, by: Someone, side: int = 0) -> PendingRoll:
    """Whoever sets an option last has their way. A foe brings its challenge with it."""
    names = ("foe", "challenge") if name == "foe" and value else (name,)
    if by != WHISPERER and name != "take":  # a player has options only while they have no dice that count
        roll = _with_dice(roll, side, None)
    plan = roll.plan.with_choice(state, side, name, value)
    changed = _claimed(replace(roll, plan=plan), names, by, side)
    if by == WHISPERER and name != "take" and plan != roll.plan:
        changed = _resealed(state, changed, name, side)
    return settled(state, changed)


def _resealed(state: State, roll: PendingRoll, option: str, side: int) -> PendingRoll:
    """On today's terms, now that the whisperer has changed an option. Dice go with whoever threw them."""
    if not (old := roll.seal):
        return roll
    today = _today(state, roll)
    seal = Seal.of(state, today)
    for at, (dice, then, now) in enumerate(zip(roll.dice, old.footings, today.throwers, strict=False)):
        if dice and not (dice.seat is dice.owner(state) and dice.seat in (None, now.seat)):
            roll = _with_dice(roll, at, None)
        elif dice and then:
            seal = seal.with_footing(at, without_gains(then, now.footing, option if at == side else ""))
    return replace(roll, seal=seal)


def _claimed(roll: PendingRoll, names: Collection[str], by: Someone, side: int) -> PendingRoll:
    others = {each for each in roll.settings if each.side != side or each.name not in names}
    return replace(roll, settings=frozenset(others | {Setting(side, name, by) for name in names}))


def forgetting(roll: PendingRoll, lapses: Callable[[Setting], bool]) -> PendingRoll:
    return replace(roll, settings=frozenset(each for each in roll.settings if not lapses(each)))


def picked(roll: PendingRoll) -> PendingRoll:
    """The whisperer has turned to it, so it stays in hand."""
    return _claimed(roll, ("who",), WHISPERER, 0)


def called(roll: PendingRoll, by: Someone = WHISPERER) -> PendingRoll:
    """The whisperer's call takes a player's place, unless theirs was a challenge or a battle, which stays theirs."""
    if by == WHISPERER and not roll.plan.quarrel:
        return replace(roll, called_by=by)
    return replace(roll, called_by=roll.called_by or by)


def _uncounted(dice: GivenDice, side: Thrower) -> str:
    """Why dice do not suit their side, once the whisperer has changed it."""
    if dice.seat not in (None, side.seat):
        return f"{dice.seat} no longer has that side."
    fits = len(dice.thrown.faces) <= dice_thrown(side.pool) if dice.thrown.faces else dice.pool == side.pool
    return "" if fits else f"The pool is now {dice_text(side.pool)}."


def dice_of(state: State, roll: PendingRoll) -> list[GivenDice | None]:
    """Side by side, those that count. Others are kept, in case the pool is changed back."""
    sides = zip(roll.dice, throwers(state, roll), strict=False)
    return [dice if dice and not _uncounted(dice, side) else None for dice, side in sides]


def problem(state: State, roll: PendingRoll) -> str:
    """Why it no longer fits, or cannot be made, or why dice that it was given do not count."""
    if why := misfit(state, roll):
        return why
    now = prospect(state, roll)
    if not now.throwers:
        return now.warnings[0]
    reasons = (_uncounted(dice, side) for dice, side in zip(roll.dice, now.throwers, strict=False) if dice)
    return next(filter(None, reasons), "")


def _still_to_throw(side: Thrower, dice: GivenDice | None) -> int:
    if dice is None:
        return dice_thrown(side.pool)
    if not dice.thrown.faces:  # its value was called out
        return 0
    return dice_thrown(side.pool) - len(dice.thrown.faces)


def lacking(state: State, roll: PendingRoll) -> list[int]:
    """How many dice each side has yet to throw."""
    return list(map(_still_to_throw, throwers(state, roll), dice_of(state, roll)))


def given(state: State, roll: PendingRoll, side: int, thrown: Thrown, by: Someone, whole: bool = True) -> PendingRoll:
    """Just the dice that a side lacks are added to those it has, and a whole pool replaces them.

    Unless they must make it `whole`, any faces are added. The first dice seal the roll.
    """
    thrower, old, short = _prospect(state, roll).throwers[side], dice_of(state, roll)[side], lacking(state, roll)[side]
    seat = state.seat(thrower.seat) if thrower.seat else None
    dice = GivenDice(thrown, by, thrower.seat, thrower.pool, thrown.source == "app", seat.player_id if seat else "")
    if old and short and thrown.faces and (len(thrown.faces) == short or not whole):
        dice = _added(old, dice)
    elif old and short and by != WHISPERER:
        raise Refusal(f"Your dice stand, so throw just {spelled(short, 'more die', 'more dice')}.")
    if whole and dice.thrown.faces:
        check_faces(dice.thrown.faces, thrower.pool)
    elif whole and thrower.pool > 1:
        score(dice.thrown, thrower.pool, state.rules, thrower.held)
    return settled(state, called(_with_dice(_sealed(state, roll), side, dice), dice.by))


def _added(old: GivenDice, new: GivenDice) -> GivenDice:
    source = new.thrown.source if new.thrown.source == old.thrown.source else "typed"
    return replace(
        old,
        thrown=Thrown(old.thrown.faces + new.thrown.faces, source),
        by=old.by if new.by == WHISPERER else new.by,
        pool=new.pool,
        binding=old.binding or new.binding,
    )


def next_side(state: State, roll: PendingRoll, phones: Collection[Emotion]) -> int | None:
    """For the whisperer's dice: of the sides that lack any, one that is begun, or else one with no phone."""
    sides, dice = throwers(state, roll), dice_of(state, roll)

    def turn(side: int) -> tuple[bool, bool]:
        given_so_far = dice[side]
        return not (given_so_far and given_so_far.by == WHISPERER), sides[side].seat in phones

    return min((side for side, count in enumerate(lacking(state, roll)) if count), key=turn, default=None)


def with_face(
    state: State, roll: PendingRoll, face: int, phones: Collection[Emotion] = (), side: int | None = None
) -> PendingRoll:
    """One more die from the whisperer, for that side or else the next."""
    if side is None:
        side = next_side(state, roll, phones)
    if side is None or not lacking(state, roll)[side]:
        raise Refusal(problem(state, roll) or "Every die is in; record the roll, or clear it.")
    return given(state, roll, side, Thrown((face,)), WHISPERER, whole=False)


def _with_dice(roll: PendingRoll, side: int, dice: GivenDice | None) -> PendingRoll:
    both = (roll.dice[0], dice) if side else (dice, roll.dice[1])
    return replace(roll, dice=both, seal=roll.seal if any(both) else None)


def without_dice(roll: PendingRoll, by: Someone) -> PendingRoll:
    """Without those that someone gave. A player who called it by sending them no longer does."""
    for side, dice in enumerate(roll.dice):
        if dice and dice.by == by:
            roll = _with_dice(roll, side, None)
    return replace(roll, called_by=None) if roll.called_by == by != WHISPERER else roll


def thrown_for(state: State, roll: PendingRoll, side: int, by: Someone, randbelow: Callable[[int], int]) -> PendingRoll:
    """Guardian throws what the side lacks or, if it lacks nothing, all of it again."""
    count = lacking(state, roll)[side] or _prospect(state, roll).throwers[side].pool
    return given(state, roll, side, throw(count, randbelow), by)


def sides_to_throw(state: State, roll: PendingRoll) -> list[int]:
    """Those that lack dice, or else the ones that the whisperer gave."""
    _prospect(state, roll)
    sides = [at for at, short in enumerate(lacking(state, roll)) if short]
    sides = sides or [at for at, dice in enumerate(dice_of(state, roll)) if dice and dice.by == WHISPERER]
    if not sides:
        raise Refusal(f"The dice are in, from {listed(roll.from_phones)}.")
    return sides


def scored(state: State, roll: PendingRoll, side: int) -> Roll | None:
    """A player's side, once all its dice are in."""
    dice, thrower = dice_of(state, roll)[side], throwers(state, roll)[side]
    if not dice or _still_to_throw(thrower, dice):
        return None
    rules = (roll.seal.scoring(state) if roll.seal else state).rules
    return score(dice.thrown, thrower.pool, rules, thrower.held)


def winner(state: State, roll: PendingRoll) -> Emotion | None:
    """Of a roll whose winner has a choice. Nobody, on a tie or until both have rolled."""
    if not (roll.plan.winner_chooses and all(roll.dice) and (sides := throwers(state, roll))):
        return None
    first, second = scored(state, roll, 0), scored(state, roll, 1)
    if not (first and second) or first.value == second.value:
        return None
    return sides[0].seat if first.value > second.value else sides[1].seat


def awaited(state: State, roll: PendingRoll, phones: Collection[Emotion]) -> str:
    """What must happen before it can be recorded, to follow "Waiting for". A winner with a phone makes their choice."""
    sides = list(zip(throwers(state, roll), lacking(state, roll), dice_of(state, roll), strict=True))
    if short := [(side.seat or side.name, count, dice) for side, count, dice in sides if count]:
        _, count, dice = short[0]
        more = f" {spelled(count, 'more die', 'more dice')}" if dice and len(short) == 1 else ""
        if len(sides) == 1 and not sides[0][0].seat:
            return more.strip() or "the dice"
        return f"{listed(name for name, _, _ in short)} to roll{more}"
    won = chooser(state, roll, phones)
    return f"{won} to choose" if won else ""


def chooser(state: State, roll: PendingRoll, phones: Collection[Emotion]) -> Emotion | None:
    """A winner who has a phone, and has yet to choose on it."""
    won = winner(state, roll)
    is_asked = won in phones and not roll.set_by("take") and not misfit(state, roll)
    return won if is_asked else None


def move(state: State, roll: PendingRoll, as_thrown: bool = False) -> Move:
    """Its preview and its recording alike. One that no longer fits is recorded only `as_thrown`."""
    if not as_thrown and (why := misfit(state, roll)):
        raise Refusal(why)
    _prospect(state, roll)
    if any(lacking(state, roll)) or not roll.seal:
        raise Refusal(f"It is waiting for {awaited(state, roll, ())}.")
    throws = [dice.thrown for dice in dice_of(state, roll) if dice]
    return worded(roll.plan.move(roll.seal.scoring(state), throws, roll.seal.footings), roll.stakes)
