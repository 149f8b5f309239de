"""The entries that turn the story: what to call each, and what the table does next."""

from collections.abc import Callable, Sequence
from typing import Any

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.terms import GlassEvent
from guardian.journal.events import Event
from guardian.journal.ruleset import Turning
from guardian.text import capital, spelled


def _darkness(event: ev.DarknessFell, state: State) -> Turning:
    seat, steward = state.seat(event.emotion), state.roster[event.steward].name
    player = seat.player if seat and seat.player else f"{event.emotion}'s player"
    advice = (
        f"Change places with {player}, who is the whisperer for now. You play {steward} against the other devils, "
        f"until {spelled(event.dice, 'conflict')} won have spent the darkness dice."
    )
    return Turning("Darkness falls", "bad", advice, stops_play=True)


def _lifted(event: ev.CastingEnded, state: State) -> Turning:
    advice = f"Take your own chair again. {state.roster[event.steward].name} is out of your hands."
    return Turning("Darkness lifts", "good", advice, stops_play=True)


def _demon_form(event: ev.FormChanged, state: State) -> Turning | None:
    steward = state.roster[event.steward].name
    advice = f"{steward} must now embrace every whisper, until you restore them at the chapter's close."
    return Turning("Turned demon", "bad", advice) if event.form else None


def _lost(event: ev.LostInFog, state: State) -> Turning:
    steward = state.roster[event.steward].name
    return Turning("Lost in the fog", "bad", f"{steward} wakes in the sanctuary. Anyone may bring them back in.")


def _tested(event: ev.GlassTested, state: State) -> Turning | None:
    return {
        GlassEvent.CRACKS: Turning("The glass cracks", "text", "Tell how the principal feels it. Cracks never heal."),
        GlassEvent.BURSTS: Turning("The glass is about to burst", "accent", "Roll the burst."),
    }.get(event.result)


def _burst(event: ev.BurstRolled, state: State) -> Turning:
    advice = "" if event.change else "Tell how the world is changed for good. + and your words keeps them."
    return Turning(f"{event.force} bursts", event.force.lower(), advice)


def _wounded(event: ev.Wounded, state: State) -> Turning:
    return Turning("A wound" if event.count == 1 else capital(spelled(event.count, "wound")), "good")


def _fallen(event: ev.ShowdownEnded, state: State) -> Turning:
    advice = "" if event.change or state.glass.shattered else "Tell how one last burst empties the glass."
    return Turning("The dark heart falls", "good", advice, stops_play=True)


def _always(turning: Turning) -> Callable[[Any, State], Turning]:
    return lambda event, state: turning


# An entry is named for the first of these that it holds.
_TURNINGS: dict[type, Callable[[Any, State], Turning | None]] = {
    ev.GlassShattered: _always(Turning("The glass shatters", "bad")),  # what is owed asks the question
    ev.ShowdownEnded: _fallen,
    ev.DarknessFell: _darkness,
    ev.FormChanged: _demon_form,
    ev.LostInFog: _lost,
    ev.Wounded: _wounded,
    ev.BurstRolled: _burst,
    ev.GlassTested: _tested,
    ev.ShowdownBegan: _always(
        Turning(
            "The showdown", "accent", "Each roll against the dark heart is now a blow: victories past four are wounds."
        )
    ),
    ev.ShadowAskedFor: _always(Turning("The shadow gathers", "accent", "Take an idea from each player.")),
    ev.ShadowCast: _always(
        Turning("A shadow is cast", "pride", "Each conflict won spends a shadow die. At none, darkness falls.")
    ),
}
_RANKS = {kind: rank for rank, kind in enumerate(_TURNINGS)}


def turning_point(events: Sequence[Event[State]], before: State, state: State) -> Turning | None:
    """Its title names all that turned; the rest is the greatest one's."""
    ranked = sorted((event for event in events if type(event) in _RANKS), key=lambda event: _RANKS[type(event)])
    found = [turning for event in ranked if (turning := _TURNINGS[type(event)](event, state))]
    ended = (event for event in events if isinstance(event, ev.CastingEnded))
    found += [_lifted(event, state) for event in ended if before.roster[event.steward].in_darkness]
    if any(isinstance(event, ev.GlassShattered) for event in ranked):
        return found[0]
    return found[0]._replace(title=" · ".join(dict.fromkeys(each.title for each in found))) if found else None
