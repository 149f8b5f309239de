"""Shadow-casting, and the darkness that follows it."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.moves import MoveBuilder, out_of_play, steward_of
from guardian.devils.rules.pieces import Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from guardian.journal.events import Move


def objections(state: State, steward: Steward) -> list[str]:
    seat = state.seat(steward.master) if steward.master else None
    found = []
    if not seat or seat.curse != steward.id:
        found.append(f"Only the emotion that cursed {steward.name} may cast this shadow.")
    if steward.master in state.casters:
        found.append(f"{steward.master} has already cast a shadow in this chapter.")
    elif state.casters and state.rules.one_casting_for_table:
        found.append("The table has had its one shadow-casting for this chapter (house rule).")
    return found


def is_still_to_cast(state: State, emotion: Emotion) -> bool:
    """Whether this chapter has a shadow-casting left for that emotion."""
    return not state.casters if state.rules.one_casting_for_table else emotion not in state.casters


def can_cast(state: State, steward: Steward) -> bool:
    return state.open and not steward.casting and not objections(state, steward)


def cast_shadow(state: State, steward: int) -> Move:
    who = steward_of(state, steward)
    if who.casting:
        raise Refusal(f"{who.name} is already casting a shadow.")
    if not who.master:
        raise Refusal(f"{who.name} needs a master to cast a shadow.")
    warnings = (*objections(state, who), *out_of_play(state))
    return Move("shadow-casting", (ev.ShadowCast(steward, who.master),), warnings)


def end_phase(state: State, steward: int) -> Move:
    """By hand: shadow gives way to darkness, and darkness ends."""
    builder = MoveBuilder(state)
    _next_phase(builder, _casting(state, steward))
    return builder.move("ending the darkness" if state.roster[steward].in_darkness else "turning to darkness")


def end_casting(state: State, steward: int) -> Move:
    """By hand, with no darkness to follow."""
    return Move("ending shadow-casting", (ev.CastingEnded(_casting(state, steward).id),))


def _casting(state: State, steward: int) -> Steward:
    who = steward_of(state, steward)
    if not who.casting:
        raise Refusal(f"{who.name} is not casting a shadow.")
    return who


def lose_die(builder: MoveBuilder, steward: int) -> None:
    """The price of a conflict won."""
    if builder.state.roster[steward].casting:
        end_phase_if_spent(builder.add(ev.ShadowDieLost(steward)), steward)


def end_phase_if_spent(builder: MoveBuilder, steward: int) -> None:
    who = builder.state.roster[steward]
    if who.casting and not who.casting.dice:
        _next_phase(builder, who)


def _next_phase(builder: MoveBuilder, who: Steward) -> None:
    if who.casting and not who.casting.dark:
        builder.add(ev.DarknessFell(who.id, who.casting.caster))
    else:
        builder.add(ev.CastingEnded(who.id))
