"""Chapter one, The Brewing Storm: who opens, whom they meet, and the ideas for the shadow."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.dice import Thrown, single_die
from guardian.devils.rules.moves import MoveBuilder, out_of_play
from guardian.devils.rules.pieces import Seat, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion, Presence, Role
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.text import clean_prose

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


def is_gathering_ideas(state: State) -> bool:
    """From when the players are asked for the shadow until it is revealed."""
    return state.shadow_asked_for and state.open and state.chapter == 1 and not has_shadow(state)


def yet_to_suggest(state: State) -> tuple[Seat, ...]:
    return tuple(seat for seat in state.present if seat.emotion not in state.suggesters)


def can_ask_for_the_shadow(state: State) -> bool:
    return state.open and state.chapter == 1 and not (state.shadow_asked_for or has_shadow(state))


def ask_for_the_shadow(state: State) -> Move:
    if has_shadow(state):
        raise Refusal("The shadow has been revealed.")
    if not state.open or state.chapter > 1:
        raise Refusal("The players are asked for the shadow in chapter one; you can still type in their ideas.")
    if state.shadow_asked_for:
        raise Refusal("The players have been asked already.")
    return Move("asking for the shadow", (ev.ShadowAskedFor(),))


def suggest_shadow(state: State, emotion: Emotion, text: str) -> Move:
    if not (words := clean_prose(text)):
        raise Refusal("Type the idea for the shadow first.")
    return Move("idea for the shadow", (ev.ShadowSuggested(emotion, words),), out_of_play(state, emotion))
