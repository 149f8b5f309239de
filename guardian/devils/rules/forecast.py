"""How long the showdown will take, and what it will do to the glass, from the exact odds."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from guardian.devils.rules import events as ev, fog
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.glass import glass_chances
from guardian.devils.rules.house import SWITCHES, HouseRules, SwitchCode
from guardian.devils.rules.odds import odds
from guardian.devils.rules.pieces import Glass
from guardian.devils.rules.showdown import wounds_for, wounds_needed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import SHATTERING_CRACK, Form, GlassEvent
from guardian.journal.events import Move

WAY_OF_PLAYING = "If each blow takes every fog step, a form and Fury, and whoever fails strikes again."
_NEGLIGIBLE = 1e-9


class Pace(NamedTuple):
    """A named choice of the house rules that decide how hard a blow can strike."""

    name: str
    about: str
    settings: dict[SwitchCode, int]

    def rules(self, rules: HouseRules) -> HouseRules:
        for code, setting in self.settings.items():
            rules = SWITCHES[code].turned(rules, setting)
        return rules


PACES = (
    Pace("The book's way", "A roll makes one wound at most.", {"H1": 0, "H2": 0}),
    Pace("Heavy blows", "No roll stops at five victories.", {"H1": 1, "H2": 0}),
    Pace("Swift end", "That, and held victories count in full.", {"H1": 1, "H2": 1}),
)


class Forecast(NamedTuple):
    """Averages, and the chance that the glass shatters."""

    rolls: float
    tests: float
    shatters: float


class _Position(NamedTuple):
    to_go: int
    held: int
    cracks: int
    """At the shattering crack, the glass is empty."""


def take_pace(state: State, pace: Pace) -> Move:
    changes = (each for each in pace.settings.items() if SWITCHES[each[0]].setting(state.rules) != each[1])
    return Move("house rules for the showdown", tuple(ev.HouseRuleSet(*each) for each in changes))


def blow(state: State, steward: int) -> Attempt:
    """The roll that the forecast assumes."""
    return Attempt(steward, fog.most_steps(state), Form.ALANI, fury=not state.glass.empty, showdown=True)


def forecast(state: State, fury: bool = True) -> Forecast:
    """From today's cracks."""
    cracks = state.glass.cracks if fury and not state.glass.empty else SHATTERING_CRACK
    pool = fog.CHARM + fog.most_steps(state) + 1
    return _forecast(_Position(wounds_needed(state), 0, cracks), pool, state.rules)


@lru_cache(maxsize=32)
def _forecast(start: _Position, pool: int, rules: HouseRules) -> Forecast:
    """Carries the chance of each position forward, a roll at a time, until next to none is left."""
    rolls = tests = shatters = 0.0
    positions, steps = {start: 1.0}, dict[_Position, list[tuple[_Position, float]]]()
    while (unfinished := sum(positions.values())) > _NEGLIGIBLE:
        rolls += unfinished
        following: dict[_Position, float] = defaultdict(float)
        for position, chance in positions.items():
            if position not in steps:
                steps[position] = list(_after_a_roll(position, pool, rules))
            for after, share in steps[position]:
                following[after] += chance * share
                if position.cracks < SHATTERING_CRACK:
                    tests += chance * share
                    shatters += chance * share * (after.cracks == SHATTERING_CRACK)
        positions = following
    return Forecast(rolls, tests, shatters)


def _after_a_roll(position: _Position, pool: int, rules: HouseRules) -> Iterator[tuple[_Position, float]]:
    """And after its glass test. The felling blow leads nowhere: it empties the glass, so its test lapses."""
    to_go, held, cracks = position
    test = glass_chances(Glass(cracks=cracks, empty=cracks >= SHATTERING_CRACK))
    cracking = float(test.events[GlassEvent.CRACKS]) if test else 0.0
    for victories, chance in odds(pool + (fog.FURY_DICE if test else 0), rules, held).victories.items():
        if (wounds := wounds_for(victories)) < to_go:
            for more, share in ((0, 1 - cracking), (1, cracking)):
                if share:
                    yield _Position(to_go - wounds, 0 if wounds else victories, cracks + more), float(chance) * share
