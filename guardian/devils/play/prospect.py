"""A roll before its dice, in words, and the choices that shape it."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.footing import Footing, WhisperDie
from guardian.devils.rules.odds import Odds, Opposed, percent
from guardian.devils.rules.terms import Emotion
from guardian.devils.story.board import Likelihood, Planned
from guardian.journal.board import Inked


class Chance(NamedTuple):
    of: str
    chance: Fraction
    ink: str = "text"


class Thrower(NamedTuple):
    """One side of a roll."""

    name: str
    footing: Footing
    terms: str = ""
    """What it throws for, if there is more to say than its pool. It is fit for the players."""

    @property
    def pool(self) -> int:
        return self.footing.pool

    @property
    def seat(self) -> Emotion | None:
        """Whose player may throw for it."""
        return self.footing.emotion

    @property
    def held(self) -> int:
        """Held victories that it spends."""
        return self.footing.held

    @property
    def in_words(self) -> str:
        return self.terms or dice_text(self.pool)


class Prospect(NamedTuple):
    title: str
    throwers: tuple[Thrower, ...] = ()
    """None at all if the roll cannot be made, and then its warning says why."""
    chances: tuple[Chance, ...] = ()
    odds: Odds | None = None
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    hint: str = ""
    target: str = ""
    settings: tuple[str, ...] = ()
    """What has been chosen and nothing else here says, for a screen reader."""
    working: str = ""
    make_up: str = ""
    """Where a steward's dice come from: "2 charm + 1 fog"."""

    @property
    def owners(self) -> list[str]:
        """Whose each side's dice are. A roll that is the whisperer's alone needs no name."""
        seats = [each.seat for each in self.throwers]
        if seats == [None]:
            return []
        return [each.seat if each.seat and seats.count(each.seat) == 1 else each.name for each in self.throwers]

    def for_board(self) -> Planned:
        alone = len(self.throwers) == 1
        pools = [dice_text(each.pool) if alone else f"{each.name}: {dice_text(each.pool)}" for each in self.throwers]
        chances = tuple(Likelihood(Inked(percent(each.chance), each.ink), str(each.of)) for each in self.chances)
        return Planned(self.title, " · ".join(pools), self.target, chances)


class Option(NamedTuple):
    """One choice in a roll's plan. The panel, the line and the phones all make it through `roll.chosen`."""

    name: str
    label: str
    choices: Mapping[Any, str]
    value: object
    look: Literal["who", "list", "chips", "switch", "rare"]
    """A "who" says whose roll it is, so that another choice there is another roll."""
    side: int = 0


def die_notes(die: WhisperDie, waits_now: bool) -> list[str]:
    if die == "taken":
        return ["It has the die of the whisper just embraced."]
    if die == "declined":
        return ["The die of the whisper just embraced is declined."]
    return ["The whisper came after these dice, so its die waits for the next roll."] if waits_now else []


def likely_victories(odds: Odds) -> tuple[Chance, ...]:
    return tuple(Chance(f"{count}+ victories", odds.at_least(count)) for count in (2, 3))


def either_side(first: str, second: str, chances: Opposed) -> tuple[Chance, ...]:
    return Chance(first, chances.first), Chance("a tie", chances.tie, "muted"), Chance(second, chances.second)
