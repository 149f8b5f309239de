"""What only a paper sheet records. Whatever else is on one comes back as the ordinary events of play."""

from typing import Annotated

from pydantic import Field

from guardian.devils.rules.events.base import Happening
from guardian.devils.rules.pieces import ChapterNumber
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.journal.events import Flag, Serial


class PaperEntered(Happening):
    """An evening played on paper was copied in. The entries joined to this one hold what changed."""

    kind = "paper_entered"
    chapter: ChapterNumber
    day: Annotated[str, Field(strict=True, pattern="^([0-9]{4}-[0-9]{2}-[0-9]{2})?$")] = ""
    """On which it was played, if the sheet says."""


class TotalsCopied(Happening):
    """The events after it bring the numbers to what the sheet says."""

    kind = "totals_copied"


class ShadowTicked(Happening):
    """Whether an emotion has cast its shadow in this chapter, where no steward can be named."""

    kind = "shadow_ticked"
    emotion: Emotion
    cast: Flag

    def apply(self, state: State) -> State:
        others = state.casters - {self.emotion}
        return state._replace(casters=others | {self.emotion} if self.cast else others)


class StewardTicked(Happening):
    """What play would have left on a steward, by entrances and rolls that the sheet does not list."""

    kind = "steward_ticked"
    steward: Serial
    appeared: Flag = False
    opened: Flag = False
    lost: Flag = False
    grace: Flag = False
    whispered: Emotion | None = None

    def apply(self, state: State) -> State:
        was = state.roster[self.steward]
        ticks = {name: value for name, value in vars(self).items() if name != "steward"}
        return state.without_die(self.steward, was.holder).with_steward(self.steward, **ticks)
