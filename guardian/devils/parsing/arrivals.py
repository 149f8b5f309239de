"""Typed lines, as moves that add to the cast or bring someone from it into play."""

from guardian.devils.parsing.figures import Arrival, namesake_of, read_arrival, read_figure, without_role
from guardian.devils.rules import cast
from guardian.devils.rules.moves import MoveBuilder
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.rules.whispers import pasted_lines
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.text import clean_name, one_line, shorten


def add_figures(
    state: State, text: str, role: Role = Role.DREAMER, abroad: bool = False, revealed: bool = False
) -> Move:
    """One figure to a line. Added to play, a name that the cast already has brings that figure in."""
    builder = MoveBuilder(state)
    for line in pasted_lines(text, "a name"):
        if abroad:
            _arrive(builder, read_arrival(builder.state, line, role), revealed)
        else:
            figure = read_figure(builder.state, line, role)
            builder.warn(namesake_of(builder.state, figure.name, None), _second(figure))
            cast.enlist(builder, figure._replace(revealed=revealed))
    return _unless_idle(builder, "adding to the cast")


def _arrive(builder: MoveBuilder, arrival: Arrival, revealed: bool) -> None:
    figure, known = arrival
    if not (known and figure.id):
        builder.warn(known, _second(figure))
        cast.enlist(builder, figure._replace(presence=Presence.ABROAD, revealed=revealed))
        return
    before = builder.state
    if figure != known:
        cast.describe(builder, figure)
    cast.place(builder, figure.id, Presence.ABROAD, known.revealed or revealed)
    builder.warn(builder.state is before, in_play_already(known))


def in_play_already(figure: Figure) -> str:
    return f"“{shorten(figure.name, 40)}” is already in play; for another of that name, add a detail after a comma."


def _second(figure: Figure) -> str:
    return f"The cast now has more than one “{shorten(figure.name, 40)}”."


def _unless_idle(builder: MoveBuilder, label: str) -> Move:
    if not builder.events:
        raise Refusal(builder.warnings[0])
    return builder.move(label)


def reveal_named_shadow(state: State, name: str, blight: str) -> Move:
    """One that the cast has under that name is brought in, with these words if there are any."""
    if not name.strip():
        return reveal_shadow(state, one_line(blight))
    builder, known = MoveBuilder(state), namesake_of(state, clean_name(name), Role.SHADOW)
    figure = known or Figure(0, Role.SHADOW, name)
    _arrive(builder, Arrival(figure._replace(about=blight.strip() or figure.about), known), revealed=True)
    return _unless_idle(builder, "revealing the shadow")


def reveal_shadow(state: State, line: str = "") -> Move:
    """Chapter one's last beat: the shadow as described in a line or, with none, the one prepared."""
    prepared = next((each for each in state.cast if each.role is Role.SHADOW and not each.revealed), None)
    if line.strip():
        builder = MoveBuilder(state)
        _arrive(builder, read_arrival(state, f"shadow: {without_role(line)[1]}"), revealed=True)
        move = _unless_idle(builder, "")
    elif prepared:
        move = cast.bring_in(state, prepared.id)
    else:
        raise Refusal("No shadow is prepared, so type a few words for the blight first.")
    return move._replace(label="revealing the shadow")
