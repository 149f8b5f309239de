"""What a throw was for, as a screen showed it and as it was recorded."""

from typing import NamedTuple

from guardian.devils.rules import events as ev
from guardian.devils.rules.terms import Emotion


class Terms(NamedTuple):
    seat: Emotion | None
    pool: int
    held: int = 0
    options: object = None
    against: object = None


class Throw(NamedTuple):
    """As its thrower last saw it."""

    terms: Terms
    faces: tuple[int, ...]
    verdict: str
    sender: str
    """The id of the player whose phone sent it, if one did."""

    def goes_on_from(self, old):
        """It is the same, but for any dice that it lacked."""
        return self.terms == old.terms and self.faces[: len(old.faces)] == old.faces


def recorded_sides(told):
    """For each side of a recorded roll: its key without the scene, the terms that it was scored on, and its dice."""
    match told:
        case ev.ConflictRolled(side=side):
            terms = Terms(side.emotion, side.roll.pool, side.roll.held, side.modifiers, (told.challenge, told.showdown))
            return [(f"external {side.steward}", terms, side.roll)]
        case ev.StewardsClashed(first=first, second=second):
            key, sides = f"clash {first.steward} {second.steward}", ((first, second), (second, first))
            return [(key, Terms(a.emotion, a.roll.pool, a.roll.held, a.modifiers, b.emotion), a.roll) for a, b in sides]
        case ev.Contested():
            key = f"internal {told.steward} {told.challenger}"
            return [
                (key, Terms(told.challenger, told.challenger_roll.pool, against=told.defender), told.challenger_roll),
                (key, Terms(told.defender, told.defender_roll.pool, against=told.challenger), told.defender_roll),
            ]
        case ev.BattleRolled():
            key, mine, theirs = f"battle {told.first} {told.second}", told.first_roll, told.second_roll
            return [
                (key, Terms(told.first, mine.pool, options=told.first_steward, against=told.second), mine),
                (key, Terms(told.second, theirs.pool, options=told.second_steward, against=told.first), theirs),
            ]
        case ev.OpeningRolled():
            return [(f"opening {told.emotion}", Terms(told.emotion, told.roll.pool, options=told.steward), told.roll)]
    return []


def shown_terms(plan, sides, side):
    """The same, from the sides that a screen is drawing."""
    mine, other = sides[side], sides[side - 1].seat if len(sides) > 1 else None
    if plan.actor:
        other = plan.attempt.challenge, plan.attempt.showdown
    if plan.attempts:
        return Terms(mine.seat, mine.pool, mine.held, plan.attempts[side].modifiers, other)
    return Terms(mine.seat, mine.pool, options=None if plan.winner_chooses else mine.footing.steward, against=other)
