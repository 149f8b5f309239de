"""A roll that has yet to be recorded: one immutable value, and the pure functions that everyone edits it with."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Final, Literal, NamedTuple

from pydantic import Field

from guardian.devils.play.plans import AnyPlan, InternalPlan
from guardian.devils.play.prospect import Prospect, Thrower
from guardian.devils.rules.dice import Thrown, check_faces, dice_text, dice_thrown, score, throw
from guardian.devils.rules.roll_words import worded
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from guardian.journal.events import Move, Value
from guardian.journal.remembering import remembered
from guardian.text import listed, spelled

WHISPERER: Final = "whisperer"
Someone = Emotion | Literal["whisperer"]


class Setting(NamedTuple):
    """Who set one option of a plan."""

    side: int
    name: str
    by: Someone


class GivenDice(Value):
    """One side's dice. They may be too few as yet."""

    thrown: Thrown
    by: Someone
    seat: Emotion | None
    """Who had that side when they were given. They count for nobody else."""
    pool: int
    binding: bool = False
    """Guardian threw some of them, so a player cannot take them back."""


class PendingRoll(Value):
    plan: Annotated[AnyPlan, Field(discriminator="kind")]
    scene: tuple[int, int]
    stakes: str = ""
    called_by: Someone | None = None
    """Until it is called, the players' screen does not show it and no phone is asked for it."""
    settings: frozenset[Setting] = frozenset()
    dice: tuple[GivenDice | None, GivenDice | None] = (None, None)
    resumes: bool = False
    """It was interrupted, and comes back into hand by itself."""

    @property
    def key(self) -> str:
        """Which roll it is. A plan that is someone else's, or in another scene, is another roll."""
        return " ".join(map(str, (self.plan.kind, *self.plan.who, *self.scene)))

    @property
    def is_the_whisperers(self) -> bool:
        """The whisperer has set about it."""
        return self.called_by == WHISPERER or any(each.by == WHISPERER for each in self.settings)

    @property
    def from_phones(self) -> list[Emotion]:
        """Those who have called it or sent it dice."""
        people = (self.called_by, *(each.by for each in self.dice if each))
        return list(dict.fromkeys(each for each in people if isinstance(each, Emotion)))

    def set_by(self, name: str, side: int = 0) -> Someone | None:
        return next((each.by for each in self.settings if each[:2] == (side, name)), None)


def scene_of(state: State) -> tuple[int, int]:
    return state.chapter, state.scene


def begun(state: State, plan: AnyPlan) -> PendingRoll:
    return settled(state, PendingRoll(plan, scene_of(state)))


def prospect(state: State, roll: PendingRoll, secrets: bool = False) -> Prospect:
    try:
        return _prospect(state, roll, secrets)
    except Refusal as refusal:
        return Prospect(roll.plan.name, warnings=(str(refusal),))


def _prospect(state: State, roll: PendingRoll, secrets: bool = False) -> Prospect:
    if roll.scene != scene_of(state):
        raise Refusal("The scene has changed since.")
    return _prospect_of(roll.plan, state, secrets)


@remembered
def _prospect_of(plan: AnyPlan, state: State, secrets: bool) -> Prospect:
    return plan.prospect(state, secrets)


def throwers(state: State, roll: PendingRoll) -> tuple[Thrower, ...]:
    return prospect(state, roll).throwers


def side_of(state: State, roll: PendingRoll, seat: Emotion) -> int | None:
    """Of a player who has both sides, the first that lacks dice."""
    sides = [at for at, each in enumerate(throwers(state, roll)) if each.seat is seat]
    return min(sides, key=lambda at: not lacking(state, roll)[at], default=None)


def settled(state: State, roll: PendingRoll) -> PendingRoll:
    """After any change, to it or to the state. What a player chose lapses once it is no longer theirs to choose."""
    if roll.scene != scene_of(state):
        return roll
    with suppress(Refusal):  # its prospect will say why it cannot be made
        roll = replace(roll, plan=roll.plan.following(state, {each[:2] for each in roll.settings}))
        if lapsed := {each for each in roll.settings if not _stands(state, roll, each)}:
            return settled(state, replace(roll, settings=roll.settings - lapsed))
    return roll


def _stands(state: State, roll: PendingRoll, setting: Setting) -> bool:
    side, name, by = setting
    if by == WHISPERER:
        return True
    if name == "take":
        return winner(state, roll) is by
    if (side, by) not in enumerate(each.seat for each in _prospect(state, roll).throwers):
        return False
    values = [each.value for each in roll.plan.options(state, False) if (each.side, each.name) == (side, name)]
    return any(each in roll.plan.player_choices(state, side).get(name, ()) for each in values)


def chosen(state: State, roll: PendingRoll, name: str, value: Any, by: Someone, side: int = 0) -> PendingRoll:
    """Whoever sets an option last has their way. A foe brings its challenge with it."""
    names = ("foe", "challenge") if name == "foe" and value else (name,)
    return settled(
        state, _claimed(replace(roll, plan=roll.plan.with_choice(state, side, name, value)), names, by, side)
    )


def _claimed(roll: PendingRoll, names: Collection[str], by: Someone, side: int) -> PendingRoll:
    others = {each for each in roll.settings if each.side != side or each.name not in names}
    return replace(roll, settings=frozenset(others | {Setting(side, name, by) for name in names}))


def forgetting(roll: PendingRoll, lapses: Callable[[Setting], bool]) -> PendingRoll:
    return replace(roll, settings=frozenset(each for each in roll.settings if not lapses(each)))


def picked(roll: PendingRoll) -> PendingRoll:
    """The whisperer has turned to it, so it stays in hand."""
    return _claimed(roll, ("who",), WHISPERER, 0)


def called(roll: PendingRoll, by: Someone = WHISPERER) -> PendingRoll:
    return replace(roll, called_by=by if by == WHISPERER else roll.called_by or by)


def _misfit(dice: GivenDice, side: Thrower) -> str:
    if dice.seat not in (None, side.seat):
        return f"{dice.seat} no longer has {'that side' if side.name == side.seat else side.name}."
    fits = len(dice.thrown.faces) <= dice_thrown(side.pool) if dice.thrown.faces else dice.pool == side.pool
    return "" if fits else f"The pool is now {dice_text(side.pool)}."


def dice_of(state: State, roll: PendingRoll) -> list[GivenDice | None]:
    """Side by side, those that still count. Others are kept, in case what spoilt them is undone."""
    sides = zip(roll.dice, throwers(state, roll), strict=False)
    return [dice if dice and not _misfit(dice, side) else None for dice, side in sides]


def problem(state: State, roll: PendingRoll) -> str:
    """Why it cannot be made, or why dice that it was given do not count."""
    now = prospect(state, roll)
    misfits = (_misfit(dice, side) for dice, side in zip(roll.dice, now.throwers, strict=False) if dice)
    return next(filter(None, misfits), "") if now.throwers else now.warnings[0]


def lacking(state: State, roll: PendingRoll) -> list[int]:
    """How many dice each side has yet to throw."""
    return [
        dice_thrown(side.pool) - (len(dice.thrown.faces) or dice_thrown(side.pool)) if dice else dice_thrown(side.pool)
        for dice, side in zip(dice_of(state, roll), throwers(state, roll), strict=True)
    ]


def given(state: State, roll: PendingRoll, side: int, thrown: Thrown, by: Someone, whole: bool = True) -> PendingRoll:
    """Just the dice that a side lacks are added to those it has, and a whole pool replaces them.

    Unless they must make it `whole`, any faces are added.
    """
    thrower, old, short = _prospect(state, roll).throwers[side], dice_of(state, roll)[side], lacking(state, roll)[side]
    binding = thrown.source == "app"
    if old and short and thrown.faces and (len(thrown.faces) == short or not whole):
        source = thrown.source if thrown.source == old.thrown.source else "typed"
        thrown, binding = Thrown(old.thrown.faces + thrown.faces, source), binding or old.binding
        by = old.by if by == WHISPERER else by
    elif old and short and by != WHISPERER:
        raise Refusal(f"Your dice stand, so throw just {spelled(short, 'more die', 'more dice')}.")
    if whole and thrown.faces:
        check_faces(thrown.faces, thrower.pool)
    elif whole and thrower.pool > 1:
        score(thrown, thrower.pool, state.rules, thrower.held)
    roll = _with_dice(roll, side, GivenDice(thrown, by, thrower.seat, thrower.pool, binding))
    if roll.plan.stewards and not roll.set_by("steps", side):  # or a whisper's die would take a step of fog's place
        roll = _claimed(roll, ("steps",), by, side)
    return settled(state, called(roll, by))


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
    return replace(roll, dice=(roll.dice[0], dice) if side else (dice, roll.dice[1]))


def without_dice(roll: PendingRoll, by: Someone) -> PendingRoll:
    """Without those that someone gave. A player who called it by sending them no longer does."""
    first, second = (None if dice and dice.by == by else dice for dice in roll.dice)
    return replace(roll, dice=(first, second), called_by=None if roll.called_by == by != WHISPERER else roll.called_by)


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


def winner(state: State, roll: PendingRoll) -> Emotion | None:
    """Of an internal conflict. Nobody, on a tie or until both have rolled."""
    if not isinstance(roll.plan, InternalPlan) or any(lacking(state, roll)):
        return None
    sides = zip(dice_of(state, roll), throwers(state, roll), strict=True)
    values = {score(dice.thrown, side.pool, state.rules).value: side.seat for dice, side in sides if dice}
    return values[max(values)] if len(values) == 2 else None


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
    return won if won in phones and not roll.set_by("take") else None


def move(state: State, roll: PendingRoll) -> Move:
    """Its preview and its recording alike."""
    _prospect(state, roll)
    if any(lacking(state, roll)):
        raise Refusal(f"It is waiting for {awaited(state, roll, ())}.")
    return worded(roll.plan.move(state, [dice.thrown for dice in dice_of(state, roll) if dice]), roll.stakes)
