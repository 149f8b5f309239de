"""What a side's dice were thrown on. Given one, a rule scores them so, whatever the state has become since."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from guardian import limits
from guardian.devils.rules.terms import Emotion
from guardian.journal.events import Count, Flag, Serial

WhisperDie = Literal["none", "taken", "declined"]
"""What became of a die that was waiting for the roll."""


class Footing(NamedTuple):
    emotion: Emotion | None
    pool: Annotated[int, Field(strict=True, ge=1, le=limits.NUMBER)]
    steward: Serial | None = None
    held: Count = 0
    """Held victories that it spends."""
    die: WhisperDie = "none"
    shadow_dice: Count = 0
    dark: Flag = False
    attempt: Count = 1
    forced: Flag = False


Footings = tuple[Footing | None, Footing | None]
"""Side by side. A side with none stands as the state has it."""
AS_THINGS_STAND: Footings = (None, None)


def whisper_die(waits: bool, taken: bool) -> WhisperDie:
    if not waits:
        return "none"
    return "taken" if taken else "declined"
