"""What this game's events share."""

from guardian import limits
from guardian.devils.rules.state import State
from guardian.journal.events import Event

Happening = Event[State]


def bounded(number: int, most: int = limits.NUMBER) -> int:
    """Striking out an old entry can leave a later change with nothing to take from."""
    return min(max(number, 0), most)


def known(state: State, *stewards: int | None, figure: int | None = None) -> State:
    """The state, once sure that an event names only stewards and figures that it holds."""
    for steward in stewards:
        if steward is not None and steward not in state.roster:
            raise LookupError(f"steward {steward}")
    if figure is not None and figure not in state.figures:
        raise LookupError(f"figure {figure}")
    return state
