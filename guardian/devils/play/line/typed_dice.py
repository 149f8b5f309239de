"""Which side the typed dice are for."""

from typing import NamedTuple

from guardian.devils.play import roll as rolling
from guardian.devils.play.acts import TableNow
from guardian.devils.play.pending_roll import WHISPERER, PendingRoll
from guardian.devils.rules.dice import Thrown, dice_thrown
from guardian.errors import Refusal
from guardian.text import listed, spelled

Shares = dict[int, int]
"""How many of the faces go to each side, in order."""


class TypedDice(NamedTuple):
    thrown: Thrown
    side: int | None
    """If the line has said."""
    is_named: bool
    """The line names the roll or the side, and so may replace a phone's dice."""


def with_dice(now: TableNow, roll: PendingRoll, dice: TypedDice) -> PendingRoll:
    state, faces = now.state, dice.thrown.faces
    lacking, before = rolling.lacking(state, roll), rolling.dice_of(state, roll)
    for side, count in _shares(now, roll, dice).items():
        old = before[side]
        only_adds = bool(faces) and count == lacking[side]
        if old and old.by != WHISPERER and not (dice.is_named or only_adds):
            what_next = rolling.misfit(state, roll) or "An empty line records them."
            raise Refusal(f"Dice have come from {old.by}. {what_next}")
        roll = rolling.given(state, roll, side, dice.thrown._replace(faces=faces[:count]), WHISPERER)
        faces = faces[count:]
    return roll


def _shares(now: TableNow, roll: PendingRoll, dice: TypedDice) -> Shares:
    lacking = rolling.lacking(now.state, roll)
    pools = [dice_thrown(each.pool) for each in rolling.throwers(now.state, roll)]
    typed = len(dice.thrown.faces)
    side = dice.side
    if side is None:
        side = 0 if len(pools) == 1 else rolling.next_side(now.state, roll, now.phones)

    if side is not None:
        is_a_called_value = not typed
        completes_the_side = typed == lacking[side]
        replaces_the_side = typed == pools[side]
        if is_a_called_value or completes_the_side or replaces_the_side:
            return {side: typed}
    if dice.side is None and typed:
        completes_the_roll = typed == sum(lacking)
        replaces_the_roll = typed == sum(pools)
        if completes_the_roll:
            return {at: count for at, count in enumerate(lacking) if count}
        if replaces_the_roll:
            return dict(enumerate(pools))
    if side is None:
        raise Refusal("Both sides have their dice. To change one's, put a name before them.")

    wanted = {at: count for at, count in enumerate(lacking) if count and dice.side in (None, at)}
    raise Refusal(_miscounted(now, roll, wanted or {side: pools[side]}, typed))


def _miscounted(now: TableNow, roll: PendingRoll, wanted: Shares, typed: int) -> str:
    sides = rolling.throwers(now.state, roll)
    if len(sides) > 1:
        takes = listed(f"{count} for {sides[at].name}" for at, count in wanted.items())
    elif wanted[0] < dice_thrown(sides[0].pool):
        takes = spelled(wanted[0], "more die", "more dice")
    else:
        takes = spelled(wanted[0], "die", "dice")
    sentence = f"This roll takes {takes}, and that is {spelled(typed, 'face')}."
    if not roll.plan.actor:
        return sentence
    if roll.plan.attempts[0].whisper and not roll.set_by("whisper") and typed < wanted[0]:
        return f"{sentence} One is the whisper's; “no whisper” declines it."
    if typed > wanted[0] and not roll.set_by("steps"):
        return f"{sentence} For more dice, add the fog, as in “fog 1”."
    return sentence
