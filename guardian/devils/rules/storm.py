"""Chapter one, The Brewing Storm: who opens, and whom they meet."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.dice import Thrown, single_die
from guardian.devils.rules.moves import MoveBuilder, out_of_play
from guardian.devils.rules.pieces import Seat, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Presence, Role
from guardian.journal.events import Move

HIGHEST_STEWARD_FACE = 4


def opener(state: State) -> Seat | None:
    """Who picks the steward for the first errand, until someone has appeared."""
    started = state.chapter > 1 or any(steward.appeared for steward in state.stewards)
    return None if started else next(iter(state.present), None)


def yet_to_appear(state: State) -> tuple[Steward, ...]:
    return tuple(steward for steward in state.stewards if not steward.appeared)


def free_seats(state: State) -> tuple[Seat, ...]:
    """Those who could bring in whoever is met."""
    return tuple(seat for seat in state.present if not state.mastered_by(seat.emotion))


def has_dreamer(state: State) -> bool:
    return any(each.role is Role.DREAMER and each.presence is not Presence.PREPARED for each in state.cast)


def has_shadow(state: State) -> bool:
    return any(each.role is Role.SHADOW and each.revealed for each in state.cast)


def needs_dreamer(state: State) -> bool:
    """The encounter die has stopped, or its chapter has, without a dreamer for the later chapters."""
    stopped = state.chapter > 1 or not state.open or (bool(state.stewards) and not yet_to_appear(state))
    return stopped and not has_dreamer(state)


def roll_encounter(state: State, thrown: Thrown) -> Move:
    die, builder = single_die(thrown), MoveBuilder(state, *out_of_play(state))
    builder.warn(state.chapter != 1, "The encounter die belongs to chapter one.")
    builder.warn(
        state.stewards and not yet_to_appear(state), "Every steward has appeared, so the encounter die is done."
    )
    builder.add(ev.EncounterRolled(die, "steward" if die <= HIGHEST_STEWARD_FACE else "dreamer", thrown.source))
    return builder.move("encounter die")
