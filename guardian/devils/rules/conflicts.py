"""External conflicts, and steward against steward."""

from fractions import Fraction
from typing import NamedTuple

from guardian.devils.rules import events as ev, fog
from guardian.devils.rules.cast import set_beaten
from guardian.devils.rules.dice import Roll, Thrown
from guardian.devils.rules.events.rolls import Winner
from guardian.devils.rules.fog import Attempt, Effort
from guardian.devils.rules.footing import AS_THINGS_STAND, Footing, Footings
from guardian.devils.rules.glass import require_glass
from guardian.devils.rules.moves import MoveBuilder, figure_of, out_of_play, steward_of
from guardian.devils.rules.odds import Opposed, opposed, rank
from guardian.devils.rules.pieces import Owed, Side
from guardian.devils.rules.showdown import fall_if_due, require_showdown, wounds_for
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHALLENGES, HARDEST_CHALLENGE, Due, Form, Role, challenge_text
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.text import clean_prose

FAIR_CHANCE = Fraction(1, 2)


class AttemptOutlook(NamedTuple):
    effort: Effort
    challenge: int
    attempt: int
    """1 for a first try."""
    minimum_dice: int
    """0 unless this is a retry."""
    forced: Owed | None
    win: Fraction
    warnings: tuple[str, ...]


class ClashOutlook(NamedTuple):
    first: Effort
    second: Effort
    chances: Opposed
    warnings: tuple[str, ...]


def forced_on(state: State, steward: int) -> Owed | None:
    return next((owed for owed in state.owed if owed.what is Due.FORCED_CONFLICT and owed.steward == steward), None)


def forced_challenges(owed: Owed) -> tuple[int, ...]:
    failed = owed.challenge or 1
    return tuple(range(failed, min(failed + 1, HARDEST_CHALLENGE) + 1))


def attempt_for(state: State, steward: int) -> Attempt:
    """The plan to start from: the steward's forced or open conflict, or else the showdown, if there is one."""
    who = steward_of(state, steward)
    if forced := forced_on(state, steward):
        return Attempt(steward, challenge=forced_challenges(forced)[0])
    if state.in_showdown:
        return Attempt(steward, challenge=HARDEST_CHALLENGE, showdown=True)
    if who.conflict:
        return Attempt(steward, challenge=who.conflict.challenge, foe=still_cast(state, who.conflict.foe))
    return Attempt(steward)


def deep_enough(state: State, plan: Attempt) -> Attempt:
    """With the fewest steps into the fog that give a retry its dice. A whisper saves one."""
    outlook = attempt_outlook(state, plan._replace(steps=0, form=None, fury=False))
    steps = max(outlook.minimum_dice - outlook.effort.pool, 0)
    return plan._replace(steps=min(steps, outlook.effort.most_steps))


def fair_blow(state: State, plan: Attempt) -> Attempt:
    """With the least that gives an even chance to wound, or else with all there is: steps, then a form, then Fury."""
    emotion = fog.effort(state, plan).emotion
    blows = [plan._replace(steps=steps, form=None, fury=False) for steps in range(1, fog.most_steps(state) + 1)]
    blows.append(blows[-1]._replace(form=emotion.form if emotion else next(iter(Form))))
    if not state.glass.empty:
        blows.append(blows[-1]._replace(fury=True))
    fair = (each for each in blows if fog.effort(state, each).odds.at_least(HARDEST_CHALLENGE) >= FAIR_CHANCE)
    return next(fair, blows[-1])


def against(state: State, plan: Attempt, challenge: int) -> Attempt:
    """The plan at another challenge. Once the showdown has begun, the hardest is a blow at the dark heart."""
    showdown = state.in_showdown and challenge == HARDEST_CHALLENGE
    return plan._replace(challenge=check_challenge(challenge), showdown=showdown)


def facing(state: State, plan: Attempt, foe: int | None) -> Attempt:
    """The plan against one of the cast, at that figure's challenge."""
    return against(state, plan._replace(foe=foe), figure_of(state, foe).challenge if foe else plan.challenge)


def repeated(state: State) -> Attempt:
    """The last external roll's plan again."""
    if not (state.last and (side := state.last.side)):
        raise Refusal("The last roll was not an external conflict, so there is no plan to repeat.")
    plan = attempt_for(state, side.steward).like(side)
    plan = plan._replace(fury=plan.fury and not state.glass.empty)
    return (
        plan if plan.showdown else plan._replace(challenge=state.last.challenge, foe=still_cast(state, state.last.foe))
    )


def still_cast(state: State, figure: int | None) -> int | None:
    return figure if figure and not state.figures[figure].removed else None


def check_challenge(challenge: int) -> int:
    if challenge not in CHALLENGES:
        raise Refusal(f"A challenge needs from 1 to {HARDEST_CHALLENGE} victories, not {challenge}.")
    return challenge


def attempt_outlook(state: State, plan: Attempt, footing: Footing | None = None) -> AttemptOutlook:
    ready = fog.effort(state, plan, footing)
    if plan.showdown and not footing:
        require_showdown(state)
    challenge = HARDEST_CHALLENGE if plan.showdown else check_challenge(plan.challenge)
    unrelated = plan.fresh or plan.showdown
    forced = None if unrelated else forced_on(state, plan.steward)
    conflict = None if unrelated or forced else ready.steward.conflict
    minimum = conflict.minimum_dice if conflict else 0
    builder = MoveBuilder(state, *ready.warnings, *_foe_warnings(state, plan))
    builder.warn(ready.pool < minimum, f"Trying again takes at least {minimum} dice, and this pool has {ready.pool}.")
    if conflict and conflict.challenge != challenge:
        was, now = challenge_text(conflict.challenge), challenge_text(challenge)
        builder.warnings.append(f"The open conflict is at {was}, but this roll is at {now}.")
    if forced and challenge not in forced_challenges(forced):
        builder.warnings.append(f"The forced conflict is at {challenge_text(*forced_challenges(forced))}.")
    tries = conflict.tries + 1 if conflict else 1
    if not footing:
        ready = ready._replace(footing=ready.footing._replace(attempt=tries, forced=bool(forced)))
    return AttemptOutlook(
        ready, challenge, tries, minimum, forced, ready.odds.at_least(challenge), tuple(builder.warnings)
    )


def _foe_warnings(state: State, plan: Attempt) -> list[str]:
    role = Role.DARK_HEART if plan.showdown else None
    if plan.foe is not None:
        role = figure_of(state, plan.foe).role
    elif not role:
        # Nothing of the clay is this strong, so the challenge alone says what is being fought.
        role = {4: Role.DEMON, 5: Role.DARK_HEART}.get(plan.challenge)
    warnings = []
    if role in (Role.DEMON, Role.DARK_HEART) and not plan.steps:
        warnings.append("Demons and dark hearts can be fought only from the fog.")
    if role is Role.DARK_HEART and not plan.principal_present:
        warnings.append("A dark heart can be fought only with the principal present.")
    return warnings


def attempt(state: State, plan: Attempt, thrown: Thrown, footing: Footing | None = None) -> Move:
    outlook = attempt_outlook(state, plan, footing)
    side = fog.side_of(state, plan, outlook.effort, thrown)
    won, forced = side.roll.victories >= outlook.challenge, outlook.forced
    foe = state.showdown.heart if plan.showdown and state.showdown else plan.foe
    told = ev.ConflictRolled(
        side, outlook.challenge, won, outlook.attempt, plan.showdown, bool(forced), foe, clean_prose(plan.stakes)
    )
    builder = MoveBuilder(state, *outlook.warnings).add(told)
    if forced:
        builder.add(ev.Settled(forced))
    fog.commit(builder, plan, outlook.effort)
    _reward(builder, told)
    set_beaten(builder, foe, won)
    fog.aftermath(builder, (side,), side if won else None)
    _what_next(builder, told)
    return builder.move("showdown roll" if plan.showdown else "external conflict")


def _reward(builder: MoveBuilder, told: ev.ConflictRolled) -> None:
    side = told.side
    if not told.won:
        fog.hold(builder, side)
        return
    if told.showdown and builder.state.in_showdown:
        builder.add(ev.Wounded(wounds_for(side.roll.victories)))
    if side.emotion and side.roll.victories > told.challenge:
        builder.add(ev.VictoriesGained(side.emotion, side.roll.victories - told.challenge))


def _what_next(builder: MoveBuilder, told: ev.ConflictRolled) -> None:
    side = told.side
    unresolved = not (told.won or side.lost or told.showdown)
    if unresolved and not side.whisper:
        builder.add(ev.ConflictLeftOpen(side.steward, told.challenge, told.attempt, side.roll.pool, told.foe))
    elif builder.state.roster[side.steward].conflict:
        builder.add(ev.ConflictEnded(side.steward))
    if unresolved and side.whisper:
        builder.add(ev.Incurred(Owed(Due.FORCED_CONFLICT, "a failed whisper", side.steward, told.challenge)))
    if told.showdown:
        fall_if_due(builder)


def give_up(state: State, steward: int) -> Move:
    who = steward_of(state, steward)
    if not (who.conflict or forced_on(state, steward)):
        raise Refusal(f"{who.name} has no open conflict to give up.")
    return _yield(state, steward, rescued=False).move("giving up")


def rescue(state: State, steward: int) -> Move:
    """The steward gives up, or already has, and the principal's coming is a burst."""
    require_glass(state, "the principal cannot come to the rescue")
    builder = _yield(state, steward, rescued=True)
    return builder.add(ev.Incurred(Owed(Due.BURST, "the rescue", steward))).move("rescue")


def _yield(state: State, steward: int, rescued: bool) -> MoveBuilder:
    builder = MoveBuilder(state, *out_of_play(state)).add(
        ev.GaveUp(steward, steward_of(state, steward).master, rescued)
    )
    return builder.add(ev.Settled(forced)) if (forced := forced_on(state, steward)) else builder


def winner_of(first: Roll, second: Roll, by_victories: bool = False) -> Winner:
    mine, theirs = (rank(roll.value, roll.victories, by_victories) for roll in (first, second))
    return "tie" if mine == theirs else "first" if mine > theirs else "second"


def clash_outlook(state: State, first: Attempt, second: Attempt, footings: Footings = AS_THINGS_STAND) -> ClashOutlook:
    if first.steward == second.steward:
        raise Refusal("Choose two different stewards.")
    mine = fog.effort(state, first, footings[0])
    # One whisper's die cannot serve both sides, should one emotion master the two.
    theirs = fog.effort(state.without_die(first.steward, mine.emotion), second, footings[1])
    chances = opposed(mine.odds, theirs.odds, state.rules.held_add_victories)
    return ClashOutlook(mine, theirs, chances, tuple(dict.fromkeys(mine.warnings + theirs.warnings)))


def clash(
    state: State,
    first: Attempt,
    second: Attempt,
    first_thrown: Thrown,
    second_thrown: Thrown,
    footings: Footings = AS_THINGS_STAND,
) -> Move:
    """Steward against steward. The first is the one who starts it."""
    outlook = clash_outlook(state, first, second, footings)
    mine = fog.side_of(state, first, outlook.first, first_thrown)
    theirs = fog.side_of(state, second, outlook.second, second_thrown)
    winner = winner_of(mine.roll, theirs.roll, state.rules.held_add_victories)
    builder = MoveBuilder(state, *outlook.warnings).add(
        ev.StewardsClashed(mine, theirs, winner, clean_prose(first.stakes))
    )
    fog.commit(builder, first, outlook.first)
    fog.commit(builder, second, outlook.second)
    victor: Side | None = None
    if winner != "tie":
        victor, loser = (mine, theirs) if winner == "first" else (theirs, mine)
        fog.hold(builder, loser)
    fog.aftermath(builder, (mine, theirs), victor)
    if not state.glass.empty:
        builder.add(ev.Incurred(Owed(Due.GLASS_TEST, "turning on a fellow steward", first.steward)))
    return builder.move("steward against steward")
