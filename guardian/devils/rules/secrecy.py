"""What the players may see. Anything not named here stays private."""

from guardian.devils.rules.pieces import Figure, Lore, Showdown
from guardian.devils.rules.state import State

_STATE = (
    *("title", "chapter", "open", "scene", "scene_title", "offsets", "ending", "victor", "rules"),
    *("seats", "tallies", "roster", "glass", "owed", "locks", "keyed", "casters", "last"),
)
_FIGURE = ("id", "role", "name", "about", "dream", "form", "greater", "presence", "revealed", "removed")
PUBLIC_LORE = (
    *("whisperer", "principal", "past", "despair", "fall"),
    *("sanctuary", "land", "barrier", "season", "epilogue"),
)


def public(state: State) -> State:
    """Unrevealed figures are left out, so look up the id of a foe with `figures.get`."""
    known = {key: figure for key, figure in state.figures.items() if figure.revealed}
    figures = {
        key: Figure(
            **{name: getattr(figure, name) for name in _FIGURE},
            parent=figure.parent if figure.parent in known else None,
        )
        for key, figure in known.items()
    }
    showdown = state.showdown
    if showdown:
        heart = showdown.heart if showdown.heart in known else None
        showdown = Showdown(showdown.target, showdown.wounds, heart, showdown.over, showdown.by_principal)
    lore = Lore(**{name: getattr(state.lore, name) for name in PUBLIC_LORE})
    return State(**{name: getattr(state, name) for name in _STATE}, figures=figures, lore=lore, showdown=showdown)
