"""What the journal needs to know of this game."""

from guardian.infernopolis.rules import results
from guardian.infernopolis.rules.events import KINDS
from guardian.infernopolis.rules.secrecy import SECRECY, public, public_then
from guardian.infernopolis.rules.state import State
from guardian.infernopolis.story import wording
from guardian.infernopolis.story.changes import changes
from guardian.infernopolis.story.telling import tell
from guardian.journal.entries import Codec
from guardian.journal.ruleset import Ruleset

RULESET = Ruleset(
    id="infernopolis",
    name="Get Out of Infernopolis!",
    initial=State(),
    codec=Codec(KINDS),
    summary=wording.summary,
    changes=changes,
    misfits=lambda moments: [wording.misfit(each) for each in results.misfits(moments)],
    public=public,
    public_then=public_then,
    secrecy=SECRECY,
    tell=tell,
    names=lambda state: (state.title, *((seat.id, seat.player, seat.character.name) for seat in state.roster)),
)
