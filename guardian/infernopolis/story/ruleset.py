"""What the journal needs to know of this game."""

from guardian.infernopolis.rules import ticks
from guardian.infernopolis.rules.events import KINDS
from guardian.infernopolis.rules.seats import SWITCHES
from guardian.infernopolis.rules.secrecy import public
from guardian.infernopolis.rules.state import CIRCLES, State
from guardian.infernopolis.story import wording
from guardian.infernopolis.story.board import board
from guardian.infernopolis.story.telling import tell
from guardian.journal.entries import Codec
from guardian.journal.ruleset import Ruleset
from guardian.text import listed, shorten


def facts(state: State) -> dict[str, str]:
    found = {label: "on" if switch in state.switches else "off" for switch, (label, _) in SWITCHES.items()}
    found["Subplots"] = listed(state.subplots) or "none"
    found["Order of dealing"] = listed(demon.name for demon in state.demons)
    for story in state.stories:
        found[f"Story {story.number}'s winner"] = (
            f"the {story.winner}" if story.winner in ("soul", "demons") else "nobody"
        )
    for seat in state.seats:
        name = shorten(seat.name, 40)
        found[f"{name}'s attendance"] = "present" if seat.present else "away"
        found[f"{name}'s inner places"] = listed(filter(None, seat.inner)) or "empty"
        found |= {f"Circle {each} for {name}": "held" if each in seat.circles else "missing" for each in CIRCLES}
        found |= {f"Uses of “{slot.text}”": str(slot.uses) for slot in ticks.slots(state, seat) if slot.uses}
    return found


def derived(state: State) -> dict[str, str]:
    found = {}
    for seat in state.seats:
        found[f"{shorten(seat.name, 40)}'s title"] = ticks.title(seat)
        found[f"{shorten(seat.name, 40)}'s re-uses left"] = str(ticks.reuses_left(state, seat))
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
    board=board,
    tell=tell,
    names=lambda state: tuple((seat.id, seat.player, seat.character.name) for seat in state.roster),
)
