"""Pools, values and victories."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from guardian import limits
from guardian.devils.rules.house import DEFAULT_RULES, HouseRules
from guardian.errors import Refusal
from guardian.journal.events import Count, Flag, Value
from guardian.text import plural, spelled

SMALLEST_POOL = 2
MOST_THROWN = 6
HIGH_FACE = 4
MOST_VICTORIES = 5
MOST_IN_A_BURST = 7

Source = Literal["typed", "called", "app"]
Face = Annotated[int, Field(strict=True, ge=1, le=6)]


class Thrown(NamedTuple):
    """Dice as they reach the rules: faces, or a value called out with its bonuses included."""

    faces: tuple[Face, ...] = ()
    source: Source = "typed"
    called: int = 0

    @property
    def text(self) -> str:
        """As they would be typed."""
        return " ".join(map(str, self.faces)) or f"={self.called}"


class Roll(Value):
    """A scored throw. It has no faces when its value was called out."""

    pool: Count
    faces: Annotated[tuple[Face, ...], Field(max_length=MOST_THROWN)]
    value: Count
    victories: Count
    source: Source = "typed"
    held: Count = 0
    """Held victories spent on it."""
    held_as_victories: Flag = False

    @property
    def bonus(self) -> int:
        return dice_past_six(self.pool)

    @property
    def counted(self) -> tuple[bool, ...]:
        """For each face, whether it added to the value."""
        highest = self.faces.index(max(self.faces)) if self.faces else 0
        return tuple(place == highest or face >= HIGH_FACE for place, face in enumerate(self.faces))

    @property
    def arithmetic(self) -> str:
        """How the value came about: "6 highest + 2 for other dice of 4 or more = 8"."""
        if not self.faces:
            return f"{self.value} called out"
        others = sum(self.counted) - 1
        parts = (
            (others, f"for {'another die' if others == 1 else 'other dice'} of 4 or more"),
            (self.bonus, f"for {'a die' if self.bonus == 1 else 'dice'} past six"),
            (0 if self.held_as_victories else self.held, "held"),
        )
        added = "".join(f" + {number} {why}" for number, why in parts if number)
        return f"{max(self.faces)} highest{added} = {self.value}"

    @property
    def working(self) -> str:
        """The arithmetic, and the victories it gives."""
        held = f", {self.held} of them held" if self.held and self.held_as_victories else ""
        return f"{self.arithmetic}: {victories_text(self.victories)}{held}"


def victories_text(victories: int) -> str:
    return spelled(victories, "victory", "victories")


def dice_thrown(pool: int) -> int:
    return min(pool, MOST_THROWN)


def dice_past_six(pool: int) -> int:
    return max(pool - MOST_THROWN, 0)


def pool_text(pool: int) -> str:
    """As the log sheet writes it: "5", "6 +1"."""
    return f"{MOST_THROWN} +{dice_past_six(pool)}" if pool > MOST_THROWN else str(pool)


def dice_text(pool: int) -> str:
    """What to pick up: "5 dice", "6 dice +1"."""
    return plural(dice_thrown(pool), "die", "dice") + (f" +{dice_past_six(pool)}" if pool > MOST_THROWN else "")


def value_of(faces: Sequence[int]) -> int:
    *others, highest = sorted(faces)
    return highest + sum(face >= HIGH_FACE for face in others)


def victories_for(value: int, rules: HouseRules = DEFAULT_RULES, burst: bool = False) -> int:
    earned = max((value - 1) // 2, 0)
    return earned if rules.no_victory_limit else min(earned, MOST_IN_A_BURST if burst else MOST_VICTORIES)


def outcome(natural: int, rules: HouseRules, held: int = 0, burst: bool = False) -> tuple[int, int]:
    """The value and victories, once held victories have been added wherever the house puts them."""
    if rules.held_add_victories:
        return natural, victories_for(natural, rules, burst) + held
    return natural + held, victories_for(natural + held, rules, burst)


def throw(pool: int, randbelow: Callable[[int], int]) -> Thrown:
    """Roll for the user with a source of randomness such as `secrets.randbelow`."""
    return Thrown(tuple(randbelow(6) + 1 for _ in range(dice_thrown(pool))), "app")


def check_pool(pool: int) -> int:
    if not SMALLEST_POOL <= pool <= limits.POOL:
        raise Refusal(f"A pool holds from {SMALLEST_POOL} to {limits.POOL} dice, not {pool}.")
    return pool


def check_faces(faces: Sequence[int], pool: int) -> None:
    for face in faces:
        if not 1 <= face <= 6:
            raise Refusal(f"A die shows 1 to 6, not {face}; to give a called-out value, type it like =7.")
    if len(faces) != dice_thrown(pool):
        limit = " (six at most are thrown)" if pool > MOST_THROWN else ""
        wanted = spelled(dice_thrown(pool), "die", "dice")
        raise Refusal(f"This roll takes {wanted}{limit}, and that is {spelled(len(faces), 'face')}.")


def single_die(thrown: Thrown) -> int:
    faces = (thrown.called,) if thrown.source == "called" else thrown.faces
    check_faces(faces, 1)
    return faces[0]


def score(thrown: Thrown, pool: int, rules: HouseRules = DEFAULT_RULES, held: int = 0, burst: bool = False) -> Roll:
    if thrown.source == "called":
        natural = _uncalled(thrown.called, pool, 0 if rules.held_add_victories else held, burst)
    else:
        check_faces(thrown.faces, pool)
        natural = value_of(thrown.faces) + dice_past_six(pool)
    value, victories = outcome(natural, rules, held, burst)
    return Roll(pool, thrown.faces, value, victories, thrown.source, held, bool(held) and rules.held_add_victories)


def _uncalled(called: int, pool: int, held: int, burst: bool) -> int:
    """A called-out value without the held victories in it."""
    if burst:
        raise Refusal("A burst drains by its faces, so type each die rather than the value.")
    least, most = 1 + dice_past_six(pool) + held, 5 + pool + held
    if not least <= called <= most:
        holding = f" and {held} held" if held else ""
        raise Refusal(f"With {dice_text(pool)}{holding} the value is from {least} to {most}, not {called}.")
    return called - held
