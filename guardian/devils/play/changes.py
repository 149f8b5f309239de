"""What the whisperer's edit of the hand does to dice that players have sent: a warning first, and then a notice."""

from collections.abc import Iterator
from typing import NamedTuple

from guardian.devils.play import roll as rolling
from guardian.devils.play.hand import Hand
from guardian.devils.play.notices import Told
from guardian.devils.play.pending_roll import WHISPERER, GivenDice, PendingRoll
from guardian.devils.rules.state import State


class Change(NamedTuple):
    warning: str
    """For the whisperer, before it is made."""
    told: Told


def changes(state: State, before: Hand, after: Hand) -> list[Change]:
    return [change for roll in before.rolls for change in _changes(state, roll, after.get(roll.key))]


def _changes(state: State, before: PendingRoll, after: PendingRoll | None) -> Iterator[Change]:
    if after == before:
        return
    for side, dice in enumerate(before.dice):
        if dice and dice.by != WHISPERER and (words := _words(state, before, after, side, dice)):
            does, says = words
            told = Told(dice.player or dice.by, f"{before.key} {side}", f"The whisperer has {says}")
            yield Change(f"This {does}, and {dice.by} is told.", told)


def _words(
    state: State, before: PendingRoll, after: PendingRoll | None, side: int, dice: GivenDice
) -> tuple[str, str] | None:
    """What it does, and what has been done."""
    faces, theirs = dice.thrown.text, f"{dice.by}'s dice ({dice.thrown.text})"
    now = after.dice[side] if after else None
    if not (after and now):
        return f"drops {theirs}", f"dropped your dice ({faces})."
    if now.seat is not dice.seat:
        return f"drops {theirs}", f"dropped your dice ({faces})."
    if now.by == WHISPERER:
        return f"replaces {theirs}", f"replaced your dice ({faces}) with {now.thrown.text}."
    if (terms := terms_of(state, after, side)) != terms_of(state, before, side):
        if not rolling.dice_of(state, after)[side]:
            return f"drops {theirs}", f"changed your roll, so your dice ({faces}) no longer count. It is now {terms}."
        return f"changes the roll that {dice.by} threw for", f"changed your roll since you threw. It is now {terms}."
    if after.plan != before.plan and before.set_by("take") is dice.by and after.set_by("take") == WHISPERER:
        return f"overrules {dice.by}'s choice", "changed your choice as the winner."
    return None


def terms_of(state: State, roll: PendingRoll, side: int) -> str:
    """All that a side's player is shown of what they throw for."""
    sides = rolling.throwers(state, roll)
    return sides[side].in_words if sides else ""
