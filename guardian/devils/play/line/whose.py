"""Who is meant by a line that names nobody, when that is plain. Otherwise the line asks."""

from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.acts import TableNow
from guardian.devils.play.line.people import Somebody, roll_call
from guardian.devils.rules.pieces import Steward
from guardian.devils.rules.terms import Emotion


def stewards_in_play(now: TableNow) -> list[Steward]:
    return [each for each in now.state.stewards if each.holder or each.in_darkness]


def plain_steward(now: TableNow) -> int | None:
    """The one whose roll is open, or else the only one in play."""
    rolling_now = now.hand.roll.plan.stewards if hands.is_open(now.state, now.hand) else ()
    candidates = rolling_now or [each.id for each in stewards_in_play(now)]
    return candidates[0] if len(candidates) == 1 else None


def plain_hearer(now: TableNow) -> Emotion | None:
    """The only player in the roll that is open, or else the only one who has a steward."""
    if hands.is_open(now.state, now.hand):
        seats = {each.seat for each in rolling.throwers(now.state, now.hand.roll)}
        if now.hand.roll.plan.stewards or seats - {None}:
            return seats.pop() if len(seats) == 1 else None
    holders = {each.holder for each in stewards_in_play(now)}
    return holders.pop() if len(holders) == 1 else None


def likely_stewards(now: TableNow) -> list[Somebody]:
    """Those in play, the last to have the spotlight first. With none, all of them."""
    everyone, spotlit = roll_call(now.state, now.secrets), hands.steward_in_play(now.state, now.hand)
    stewards = sorted(stewards_in_play(now) or now.state.stewards, key=lambda each: each.id != spotlit)
    return [everyone.find("steward", each.id) for each in stewards]
