"""Exact chances."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from guardian.devils.rules.dice import HIGH_FACE, MOST_THROWN, dice_past_six, dice_thrown, outcome
from guardian.devils.rules.house import DEFAULT_RULES, HouseRules


class Odds(NamedTuple):
    """Each possible number with its chance, in rising order."""

    values: dict[int, Fraction]
    victories: dict[int, Fraction]
    outcomes: dict[tuple[int, int], Fraction]
    """By value and victories together."""

    def at_least(self, victories: int) -> Fraction:
        return sum((chance for count, chance in self.victories.items() if count >= victories), Fraction())

    def fewer_than(self, victories: int) -> Fraction:
        return 1 - self.at_least(victories)


class Opposed(NamedTuple):
    first: Fraction
    tie: Fraction
    second: Fraction


@cache
def _ways(dice: int) -> Counter[tuple[int, int]]:
    """How many throws have each highest face and count of high faces."""
    if not dice:
        return Counter({(0, 0): 1})
    ways: Counter[tuple[int, int]] = Counter()
    for (highest, high), count in _ways(dice - 1).items():
        for face in range(1, 7):
            ways[max(highest, face), high + (face >= HIGH_FACE)] += count
    return ways


@lru_cache(maxsize=256)
def odds(pool: int, rules: HouseRules = DEFAULT_RULES, held: int = 0, burst: bool = False) -> Odds:
    ways: Counter[tuple[int, int]] = Counter()
    for (highest, high), count in _ways(dice_thrown(pool)).items():
        ways[outcome(highest + max(high - 1, 0) + dice_past_six(pool), rules, held, burst)] += count
    found = Odds({}, {}, {})
    for (value, victories), count in sorted(ways.items()):
        found.values[value] = found.outcomes[value, victories] = chance = Fraction(count, ways.total())
        found.victories[victories] = found.victories.get(victories, 0) + chance
    return found


def rank(value: int, victories: int, by_victories: bool) -> tuple[int, int]:
    """What an opposed roll compares."""
    return victories if by_victories else 0, value


def opposed(first: Odds, second: Odds, by_victories: bool = False) -> Opposed:
    throws = 6**MOST_THROWN  # every chance is a whole number of these, and whole numbers are much the quicker
    mine, theirs = (
        [(rank(*result, by_victories), int(chance * throws)) for result, chance in side.outcomes.items()]
        for side in (first, second)
    )
    wins = Fraction(sum(ways * others for my, ways in mine for their, others in theirs if my > their), throws**2)
    ties = Fraction(sum(ways * others for my, ways in mine for their, others in theirs if my == their), throws**2)
    return Opposed(wins, ties, 1 - wins - ties)


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that is not one."""
    ways, out_of = chance.as_integer_ratio()
    whole = (200 * ways + out_of) // (2 * out_of)
    if 0 < ways < out_of and whole in (0, 100):
        return ">99%" if whole else "<1%"
    return f"{whole}%"
