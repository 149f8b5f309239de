"""What waits to be rolled or waived."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.conflicts import forced_challenges
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Due, challenge_text
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.text import capital


def forced_terms(owed: Owed) -> str:
    """The challenges that a forced conflict may take, to follow "at"."""
    same, *higher = forced_challenges(owed)
    return f"the same challenge ({same}) or one higher ({higher[0]})" if higher else f"the same challenge ({same})"


def owed_title(state: State, owed: Owed) -> str:
    """A few words: "Glass test for drawing Fury (Ottilie)"."""
    if owed.what is Due.FATE:
        return "The glass has shattered: end the saga, or play on"
    if owed.what is Due.FORCED_CONFLICT:
        return f"Forced conflict{_whose(state, owed)} at {challenge_text(*forced_challenges(owed))}"
    return capital(owed.what) + owed_cause(state, owed)


def owed_cause(state: State, owed: Owed) -> str:
    """To follow a word, if there is anything to say: " for drawing Fury (Ottilie)"."""
    return (f" for {owed.reason}" if owed.reason else "") + _whose(state, owed)


def _whose(state: State, owed: Owed) -> str:
    return f" ({state.roster[owed.steward].name})" if owed.steward else ""


def first_due(state: State) -> Owed:
    if not state.owed:
        raise Refusal("Nothing is owed.")
    return state.owed[0]


def waive(state: State, owed: Owed) -> Move:
    """Waiving the shattered glass's fate is playing on."""
    if owed not in state.owed:
        raise Refusal("That is no longer owed.")
    return Move("playing on" if owed.what is Due.FATE else f"waiving a {owed.what}", (ev.Settled(owed, waived=True),))
