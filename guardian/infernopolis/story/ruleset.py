"""What the journal needs to know of this game."""

from guardian.infernopolis.rules import ticks
from guardian.infernopolis.rules.events import KINDS
from guardian.infernopolis.rules.seats import SWITCHES
from guardian.infernopolis.rules.secrecy import public, public_then
from guardian.infernopolis.rules.state import CIRCLES, State
from guardian.infernopolis.story import wording
from guardian.infernopolis.story.board import board
from guardian.infernopolis.story.telling import tell
from guardian.journal.entries import Codec
from guardian.journal.naming import distinct
from guardian.journal.ruleset import Ruleset
from guardian.text import listed, shorten


def _names(state: State) -> dict[int, str]:
    return distinct({seat.id: shorten(seat.name, 40) for seat in sorted(state.roster)})


def facts(state: State) -> dict[str, str]:
    found = {label: "on" if switch in state.switches else "off" for switch, (label, _) in SWITCHES.items()}
    found["Subplots"] = listed(state.subplots) or "none"
    found["Order of dealing"] = listed(demon.name for demon in state.demons)
    for story in state.stories:
        found[f"Story {story.number}'s winner"] = (
            f"the {story.winner}" if story.winner in ("soul", "demons") else "nobody"
        )
    names = _names(state)
    for seat in state.seats:
        name = names[seat.id]
        found[f"{name}'s sheet"] = "filed" if seat.character.outer else "not filed"
        found[f"{name}'s attendance"] = "present" if seat.present else "away"
        found[f"{name}'s inner places"] = listed(filter(None, seat.inner)) or "empty"
        found |= {f"Circle {each} for {name}": "held" if each in seat.circles else "missing" for each in CIRCLES}
        slots = ticks.slots(state, seat)
        texts = distinct({slot.at: f"“{slot.text}”" for slot in slots})
        found |= {f"{name}'s uses of {texts[slot.at]}": str(slot.uses) for slot in slots if slot.uses}
    return found


def derived(state: State) -> dict[str, str]:
    found, names = {}, _names(state)
    for seat in state.seats:
        found[f"{names[seat.id]}'s title"] = ticks.title(seat)
        found[f"{names[seat.id]}'s re-uses left"] = str(ticks.reuses_left(state, seat))
    return found


RULESET = Ruleset(
    id="infernopolis",
    name="Get Out of Infernopolis!",
    initial=State(),
    codec=Codec(KINDS),
    summary=wording.summary,
    facts=facts,
    derived=derived,
    public=public,
    public_then=public_then,
    board=board,
    tell=tell,
    names=lambda state: (state.title, *((seat.id, seat.player, seat.character.name) for seat in state.roster)),
)
