"""Scenes, entrances and internal conflicts."""

from typing import Literal, NamedTuple

from guardian.devils.rules import events as ev
from guardian.devils.rules.dice import Thrown, score
from guardian.devils.rules.footing import AS_THINGS_STAND, Footings
from guardian.devils.rules.moves import MoveBuilder, out_of_play, steward_of
from guardian.devils.rules.odds import Opposed, odds, opposed
from guardian.devils.rules.pieces import Lock, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.storm import free_seats
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.text import clean_name, clean_prose


class Contest(NamedTuple):
    steward: int
    challenger: Emotion


class ContestOutlook(NamedTuple):
    challenger: Emotion
    defender: Emotion
    challenger_pool: int
    defender_pool: int
    chances: Opposed
    """The challenger is first."""
    warnings: tuple[str, ...]


def new_scene(state: State, title: str = "") -> Move:
    return Move("new scene", (ev.SceneBegan(clean_name(title)),), out_of_play(state))


def carried_over(state: State) -> tuple[Steward, ...]:
    """The stewards whose last masters could take them up again."""
    free = {seat.emotion for seat in free_seats(state)}
    return tuple(each for each in state.stewards if each.lapsed in free and not (each.master or each.casting))


def carry_over(state: State) -> Move:
    if not (stewards := carried_over(state)):
        raise Refusal("No mastery from the last scene is left to carry over.")
    return Move("carrying mastery over", tuple(ev.Mastered(each.id, each.lapsed, carried=True) for each in stewards))


def enter(state: State, steward: int, emotion: Emotion) -> Move:
    """Bring a steward into the scene. One that is there already is handed over, without grace."""
    who = steward_of(state, steward)
    if who.master is emotion and not who.lost:
        raise Refusal(f"{emotion} already masters {who.name}.")
    builder = MoveBuilder(state, *out_of_play(state, emotion))
    builder.warn(who.casting and who.master is not emotion, f"This ends {who.name}'s shadow-casting.")
    hand_to(builder, who, emotion, grace=who.master is None)
    return builder.move("entrance")


def hand_to(builder: MoveBuilder, who: Steward, emotion: Emotion, grace: bool = False) -> None:
    other = builder.state.mastered_by(emotion)
    if other and other.id != who.id:
        builder.warnings.append(f"{emotion} already masters {other.name}; one steward to a player.")
    builder.add(ev.Mastered(who.id, emotion, grace))
    if who.casting and who.master is not emotion:
        builder.add(ev.CastingEnded(who.id))


def release(state: State, steward: int) -> Move:
    who = steward_of(state, steward)
    if not who.master:
        raise Refusal(f"No player masters {who.name}.")
    builder = MoveBuilder(state).add(ev.Mastered(steward, None))
    if who.casting:
        builder.add(ev.CastingEnded(steward)).warnings.append(f"This ends {who.name}'s shadow-casting.")
    return builder.move("letting a steward go")


def end_grace(state: State, steward: int) -> Move:
    who = steward_of(state, steward)
    if not who.grace:
        raise Refusal(f"{who.name} has no entrance grace to end.")
    return Move("ending grace", (ev.GraceEnded(steward),))


def set_goal(state: State, steward: int, goal: str) -> Move:
    """What the steward is after just now. No words means no goal."""
    changed = (goal := clean_prose(goal)) != steward_of(state, steward).goal
    return Move("goal", (ev.GoalSet(steward, goal),) if changed else ())


def lock_between(state: State, first: Emotion, second: Emotion) -> Lock | None:
    locks = (lock for lock in state.locks if lock.pair == {first, second})
    return min(locks, key=lambda lock: lock.steward, default=None)


def contest_objections(state: State, plan: Contest) -> list[str]:
    who, challenger, builder = state.roster[plan.steward], plan.challenger, MoveBuilder(state)
    builder.warn(who.grace, f"{who.name} still has entrance grace.")
    builder.warn(who.casting, f"{who.name} is casting a shadow, and cannot be contested.")
    if who.holder and (lock := lock_between(state, challenger, who.holder)):
        name = state.roster[lock.steward].name
        builder.warnings.append(f"{challenger} and {who.holder} may not contest again until {name} embraces a whisper.")
    return builder.warnings


def _defender(who: Steward, challenger: Emotion) -> Emotion:
    if who.in_darkness:
        raise Refusal(f"The whisperer masters {who.name} until the darkness ends, so there is nobody to challenge.")
    if not who.holder:
        raise Refusal(f"Nobody masters {who.name}, so {challenger} can simply bring them in.")
    if who.holder is challenger:
        raise Refusal(f"{challenger} already masters {who.name}; choose another challenger.")
    return who.holder


def contest_outlook(state: State, plan: Contest, footings: Footings = AS_THINGS_STAND) -> ContestOutlook:
    who, challenger, (first, second) = steward_of(state, plan.steward), plan.challenger, footings
    defender = second.emotion if second and second.emotion else _defender(who, challenger)
    warnings = (*out_of_play(state, challenger), *contest_objections(state, plan))
    mine = first.pool if first else state.tallies[challenger].strength
    theirs = second.pool if second else state.tallies[defender].strength
    return ContestOutlook(challenger, defender, mine, theirs, opposed(odds(mine), odds(theirs)), warnings)


def _contested(
    state: State, outlook: ContestOutlook, plan: Contest, challenger: Thrown, defender: Thrown, take: bool
) -> ev.Contested:
    first = score(challenger, outlook.challenger_pool, state.rules)
    second = score(defender, outlook.defender_pool, state.rules)
    winner: Emotion | None = outlook.challenger if first.value > second.value else outlook.defender
    result: Literal["mastered", "left", "tie", "again"] = "mastered" if take else "left"
    if first.value == second.value:
        winner, result = None, "again" if state.rules.reroll_ties else "tie"
    return ev.Contested(plan.steward, outlook.challenger, outlook.defender, first, second, winner, result)


def contest(
    state: State,
    plan: Contest,
    challenger: Thrown,
    defender: Thrown,
    take: bool = True,
    footings: Footings = AS_THINGS_STAND,
) -> Move:
    """The winner takes the steward or, if not `take`, leaves it to the loser and keeps the victories."""
    outlook, who = contest_outlook(state, plan, footings), state.roster[plan.steward]
    told = _contested(state, outlook, plan, challenger, defender, take)
    builder = MoveBuilder(state, *outlook.warnings).add(told)
    if told.winner:
        usurped = told.winner is outlook.challenger
        victories = (told.challenger_roll if usurped else told.defender_roll).victories
        master = told.winner if take else told.loser
        if master is not who.holder:
            hand_to(builder, who, master)
        if victories:
            builder.add(ev.HeldChanged(who.id, victories) if take else ev.VictoriesGained(told.winner, victories))
    return builder.move("internal conflict")
