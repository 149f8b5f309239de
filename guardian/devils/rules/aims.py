"""Goals reached or abandoned, and dreams furthered or lost. None of it changes a number."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.cast import dreamer_of
from guardian.devils.rules.moves import MoveBuilder, steward_of
from guardian.devils.rules.pieces import Figure, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Role
from guardian.errors import Refusal
from guardian.journal.events import Move, recounted


def with_goals(state: State) -> list[Steward]:
    return [each for each in state.stewards if each.goal]


def still_dreaming(state: State) -> list[Figure]:
    return [each for each in state.abroad(Role.DREAMER) if not each.dream_lost]


def end_goal(state: State, steward: int, reached: bool, words: str = "") -> Move:
    who = steward_of(state, steward)
    if not who.goal:
        raise Refusal(f"{who.name} has no goal just now.")
    return recounted(Move("goal reached" if reached else "goal abandoned", (ev.GoalEnded(steward, reached),)), words)


def further_dream(state: State, figure: int, words: str = "") -> Move:
    who, builder = dreamer_of(state, figure), MoveBuilder(state)
    builder.warn(who.dream_lost, f"{who.name}'s dream was lost; this revives it.")
    return recounted(builder.add(ev.DreamFurthered(figure)).move("dream furthered"), words)


def lose_dream(state: State, figure: int, words: str = "") -> Move:
    who = dreamer_of(state, figure)
    if who.dream_lost:
        raise Refusal(f"{who.name}'s dream is lost already.")
    return recounted(Move("dream lost", (ev.DreamLost(figure),)), words)
