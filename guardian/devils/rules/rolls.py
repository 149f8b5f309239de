"""Rolls that change no number: any pool, and the opposition's."""

from typing import NamedTuple

from guardian.devils.rules import events as ev
from guardian.devils.rules.cast import runner, set_beaten
from guardian.devils.rules.conflicts import check_challenge
from guardian.devils.rules.dice import Thrown, check_pool, score
from guardian.devils.rules.moves import MoveBuilder, figure_of, seat_of
from guardian.devils.rules.odds import Odds, odds
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHALLENGES, Emotion
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.text import clean_prose


class Plain(NamedTuple):
    """Without a pool: the opposition's dice given a challenge or foe, the emotion's strength, or the faces typed."""

    pool: int | None = None
    emotion: Emotion | None = None
    challenge: int | None = None
    foe: int | None = None
    text: str = ""


class PlainOutlook(NamedTuple):
    pool: int
    odds: Odds


def acting(state: State, figure: int) -> Plain:
    """One of the cast rolls the opposition's dice, in the hands of whoever runs it."""
    unbeaten = state._replace(beaten=frozenset())  # acting puts it back in the fight
    return Plain(emotion=runner(unbeaten, figure_of(state, figure)).emotion, foe=figure)


def _challenge(state: State, plan: Plain) -> int | None:
    foes = None if plan.foe is None else figure_of(state, plan.foe).challenge
    return foes if plan.challenge is None else check_challenge(plan.challenge)


def _pool(state: State, plan: Plain) -> int | None:
    if plan.pool is not None:
        return check_pool(plan.pool)
    if challenge := _challenge(state, plan):
        return CHALLENGES[challenge].dice
    return state.tallies[plan.emotion].strength if plan.emotion else None


def plain_outlook(state: State, plan: Plain) -> PlainOutlook:
    if (pool := _pool(state, plan)) is None:
        raise Refusal("Say how many dice are in the pool.")
    return PlainOutlook(pool, odds(pool, state.rules))


def roll_plain(state: State, plan: Plain, thrown: Thrown) -> Move:
    if _pool(state, plan) is None and thrown.faces:
        plan = plan._replace(pool=len(thrown.faces))
    if plan.emotion:
        seat_of(state, plan.emotion)
    roll, challenge = score(thrown, plain_outlook(state, plan).pool, state.rules), _challenge(state, plan)
    told = ev.PoolRolled(roll, plan.emotion, challenge, plan.foe, clean_prose(plan.text))
    builder = MoveBuilder(state).add(told)
    set_beaten(builder, plan.foe, False)
    return builder.move("opposition roll" if challenge else "roll")
