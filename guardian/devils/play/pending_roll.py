"""A roll that has yet to be recorded: one immutable value, which `roll` edits and `hand` holds."""

from enum import Enum, auto
from typing import Annotated, Final, Literal, NamedTuple

from pydantic import Field

from guardian.devils.play.plans import AnyPlan
from guardian.devils.play.seal import Seal
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.journal.events import PlayerId, Value

WHISPERER: Final = "whisperer"
Someone = Emotion | Literal["whisperer"]


class Stage(Enum):
    """How far a roll has got."""

    SUGGESTED = auto()
    """Nobody has set about it, though its player may have been trying out options."""
    PICKED = auto()
    """The whisperer has turned to it. The players see nothing of it yet."""
    CALLED = auto()
    """The players' screen shows it, and its phones are asked for dice."""
    SEALED = auto()
    """It has dice, so only a person can change it. Play can still leave it behind: see `misfit`."""


class Setting(NamedTuple):
    """Who set one option of a plan."""

    side: int
    name: str
    by: Someone


class GivenDice(Value):
    """One side's dice. They may be too few as yet."""

    thrown: Thrown
    by: Someone
    seat: Emotion | None
    """Who had that side when they were given. They count for nobody else."""
    pool: int
    binding: bool = False
    """Guardian threw some of them, so a player cannot take them back."""
    player: PlayerId = ""
    """Who played that seat."""

    def owner(self, state: State) -> Emotion | None:
        """The seat that their player has today."""
        if not self.player:
            return self.seat
        return next((seat.emotion for seat in state.seats if seat.player_id == self.player), None)


class PendingRoll(Value):
    plan: Annotated[AnyPlan, Field(discriminator="kind")]
    scene: tuple[int, int]
    stakes: str = ""
    called_by: Someone | None = None
    settings: frozenset[Setting] = frozenset()
    dice: tuple[GivenDice | None, GivenDice | None] = (None, None)
    seal: Seal | None = None
    """It comes with the first dice, and goes with the last."""

    @property
    def key(self) -> str:
        """Which roll it is. A plan that is someone else's, or in another scene, is another roll."""
        return " ".join(map(str, (self.plan.kind, *self.plan.who, *self.scene)))

    @property
    def stage(self) -> Stage:
        if any(self.dice):
            return Stage.SEALED
        if self.called_by:
            return Stage.CALLED
        return Stage.PICKED if self.is_the_whisperers else Stage.SUGGESTED

    @property
    def is_the_whisperers(self) -> bool:
        """The whisperer has set about it."""
        people = (self.called_by, *(each.by for each in self.settings), *(each.by for each in self.dice if each))
        return WHISPERER in people

    @property
    def sent(self) -> list[GivenDice]:
        """The dice that came from phones."""
        return [each for each in self.dice if each and each.by != WHISPERER]

    @property
    def from_phones(self) -> list[Emotion]:
        """Those who have called it or sent it dice."""
        people = (self.called_by, *(each.by for each in self.sent))
        return list(dict.fromkeys(each for each in people if isinstance(each, Emotion)))

    def set_by(self, name: str, side: int = 0) -> Someone | None:
        return next((each.by for each in self.settings if each[:2] == (side, name)), None)
