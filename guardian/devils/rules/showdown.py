"""Chapter two's fight with the dark heart."""

from fractions import Fraction

from guardian.devils.rules import events as ev
from guardian.devils.rules.moves import MoveBuilder, out_of_play
from guardian.devils.rules.odds import Odds
from guardian.devils.rules.pieces import Showdown
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Presence, Role
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.text import clean_prose, plural

UNWOUNDING_VICTORIES = 4
WOUNDS_BEYOND_COUNT = 3


def wounds_for(victories: int) -> int:
    return max(victories - UNWOUNDING_VICTORIES, 0)


def wounds_needed(state: State) -> int:
    return len(state.present) + (not state.rules.whisperer_not_counted) + WOUNDS_BEYOND_COUNT


def why_that_many(state: State) -> str:
    """The book's sum, and whether the target has been set to something else."""
    whisperer = "" if state.rules.whisperer_not_counted else " + the whisperer"
    working = f"{plural(len(state.present), 'player')}{whisperer} + {WOUNDS_BEYOND_COUNT}"
    target = state.showdown.target if state.showdown else wounds_needed(state)
    return (
        working
        if target == wounds_needed(state)
        else f"set to {target}; today {working} would be {wounds_needed(state)}"
    )


def rolls_to_go(state: State, chances: Odds) -> int | None:
    """How many rolls like this one it takes on average, or None if it can never wound."""
    wounding = {
        wounds_for(victories): chance for victories, chance in chances.victories.items() if wounds_for(victories)
    }
    if not wounding:
        return None
    expected = [Fraction()]
    for left in range(1, require_showdown(state).to_go + 1):
        after = sum(chance * expected[max(left - wounds, 0)] for wounds, chance in wounding.items())
        expected.append((1 + after) / Fraction(sum(wounding.values())))
    return round(expected[-1])


def require_showdown(state: State) -> Showdown:
    if not state.showdown or state.showdown.over:
        raise Refusal("The showdown is over." if state.showdown else "The showdown has not begun.")
    return state.showdown


def begin_showdown(state: State) -> Move:
    """The dark heart comes into the open, if the cast has one."""
    if state.in_showdown:
        raise Refusal("The showdown has already begun.")
    hearts = [each for each in state.cast if each.role is Role.DARK_HEART and each.presence is not Presence.GONE]
    heart = next(iter(state.abroad(Role.DARK_HEART) or hearts), None)
    began = ev.ShowdownBegan(wounds_needed(state), heart.id if heart else None)
    builder = MoveBuilder(state, *out_of_play(state)).add(began)
    builder.warn(state.chapter != 2, "The showdown belongs to chapter two.")
    builder.warn(state.showdown, "There has already been a showdown.")
    if heart and heart.presence is not Presence.ABROAD:
        builder.add(ev.FigureMoved(heart.id, Presence.ABROAD))
    if heart and not heart.revealed:
        builder.add(ev.FigureRevealed(heart.id))
    return builder.move("beginning the showdown")


def principal_finishes(state: State, change: str = "") -> Move:
    """Time has run out."""
    require_showdown(state)
    builder = MoveBuilder(state)
    finish(builder, by_principal=True, change=clean_prose(change))
    return builder.move("the principal's finish")


def fall_if_due(builder: MoveBuilder) -> None:
    showdown = builder.state.showdown
    if showdown and not showdown.over and not showdown.to_go:
        finish(builder, by_principal=False)


def finish(builder: MoveBuilder, by_principal: bool, change: str = "") -> None:
    """The last burst needs no roll, and leaves nothing in the glass."""
    heart = require_showdown(builder.state).heart
    builder.add(ev.ShowdownEnded(by_principal, change))
    if heart:
        builder.add(ev.FigureMoved(heart, Presence.GONE))
    if not builder.state.glass.empty:
        builder.add(ev.GlassEmptied())
