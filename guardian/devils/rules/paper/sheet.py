"""What a log sheet can say."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.conflicts import forced_on
from guardian.devils.rules.pieces import Casting, Showdown, Steward
from guardian.devils.rules.showdown import wounds_needed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Due, Emotion, Form
from guardian.devils.rules.whispers import die_waits
from guardian.journal.events import Move

Step = Callable[[State], Move]
COUNTED_DEBTS = (Due.GLASS_TEST, Due.BURST)


class ShowdownStage(StrEnum):
    """How far the showdown has got."""

    AHEAD = "Not begun"
    BEGUN = "Begun"
    FELLED = "Felled by the stewards"
    FINISHED = "Finished by the principal"

    @property
    def is_over(self) -> bool:
        return self in (ShowdownStage.FELLED, ShowdownStage.FINISHED)


class Retry(NamedTuple):
    challenge: int
    dice: int
    """The fewest that the next try may have."""


class Conditions(NamedTuple):
    """A steward's last column."""

    casting: Casting | None = None
    demon_form: Form | None = None
    lost: bool = False
    retry: Retry | None = None
    forced: int | None = None
    """The challenge that was failed on a whisper."""
    whisper: bool = False
    grace: bool = False


class Paper(NamedTuple):
    """What has been changed on a sheet. Whatever is left out stays as play has it."""

    chapter: int
    day: str = ""
    """As 2026-01-23."""
    played: int | None = None
    """Seconds, in that chapter."""
    principal: str | None = None
    numbers: Mapping[Dial, int] = {}
    shadows: Mapping[Emotion, bool] = {}
    appeared: Mapping[int, bool] = {}
    masters: Mapping[int, Emotion | None] = {}
    allies: Mapping[int, Emotion | None] = {}
    conditions: Mapping[int, Conditions] = {}
    owed: Mapping[Due, int] = {}
    stage: ShowdownStage | None = None
    last_burst: str = ""
    evening: Sequence[Step] = ()
    """The dreamers met, the lines on the back, and the dreamers gone, in order."""
    epilogue: str = ""


def stage_of(state: State) -> ShowdownStage:
    if not state.showdown:
        return ShowdownStage.AHEAD
    if not state.showdown.over:
        return ShowdownStage.BEGUN
    return ShowdownStage.FINISHED if state.showdown.by_principal else ShowdownStage.FELLED


def has_showdown(state: State) -> bool:
    """Whether the sheet that starts from here has one to play."""
    return state.in_showdown or (state.chapter == 2 and not state.showdown)


def showdown_of(state: State) -> Showdown:
    """As it stands, or as it would begin."""
    return state.showdown or Showdown(wounds_needed(state))


def count_owed(state: State, what: Due) -> int:
    return sum(each.what is what for each in state.owed)


def conditions_of(state: State, who: Steward) -> Conditions:
    forced = forced_on(state, who.id)
    return Conditions(
        who.casting,
        who.demon_form,
        who.lost,
        Retry(who.conflict.challenge, who.conflict.minimum_dice) if who.conflict else None,
        forced.challenge if forced else None,
        die_waits(state, who, who.holder),
        who.grace,
    )
