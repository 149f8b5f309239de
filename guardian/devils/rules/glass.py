"""The heart glass: tests, bursts and shattering."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from guardian import limits
from guardian.devils.rules import events as ev
from guardian.devils.rules.dice import HIGH_FACE, Thrown, score, single_die
from guardian.devils.rules.footing import Footing
from guardian.devils.rules.moves import MoveBuilder, out_of_play, steward_of
from guardian.devils.rules.odds import Odds, odds
from guardian.devils.rules.pieces import Glass, Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import SHATTERING_CRACK, Due, Force, GlassEvent, Mood, Temper
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.text import clean_prose

BURST_DICE = 3
BETRAYAL = "turning on the principal"
"""A reason for a test. It is stored in campaigns, and the story knows it by these words."""


class GlassChances(NamedTuple):
    events: dict[GlassEvent, Fraction]
    """All four, in the table's order."""
    shatters: Fraction
    """The part of the chance of cracking that would be the last crack."""


class Burst(NamedTuple):
    """The force and temper are the whisperer's to pick only when the principal is Unstable."""

    force: Force | None = None
    temper: Temper | None = None
    change: str = ""


class BurstOutlook(NamedTuple):
    pool: int
    force: Force | None
    temper: Temper | None
    odds: Odds
    warnings: tuple[str, ...]


def glass_event(die: int, cracks: int) -> GlassEvent:
    total = die + cracks
    if total <= 3:
        return GlassEvent.SHINES
    if total <= 5:
        return GlassEvent.RINGS
    return GlassEvent.CRACKS if total <= 7 else GlassEvent.BURSTS


def glass_chances(glass: Glass) -> GlassChances | None:
    """What the next test may do. An empty glass is not tested."""
    if glass.empty:
        return None
    faces = Counter(glass_event(die, glass.cracks) for die in range(1, 7))
    events = {event: Fraction(faces[event], 6) for event in GlassEvent}
    return GlassChances(events, events[GlassEvent.CRACKS] if glass.cracks + 1 >= SHATTERING_CRACK else Fraction())


def require_glass(state: State, off: str) -> None:
    if state.glass.empty:
        raise Refusal(f"The glass is {state.glass.condition.lower()}, so {off}.")


def first_owed(state: State, what: Due) -> Owed | None:
    return next((owed for owed in state.owed if owed.what is what), None)


def _due(state: State, what: Due, owed: Owed | None) -> Owed | None:
    return owed if owed and owed.what is what and owed in state.owed else first_owed(state, what)


def owe_test(state: State, steward: int | None = None, reason: str = BETRAYAL) -> Move:
    require_glass(state, "no test can be owed")
    who = None if steward is None else steward_of(state, steward).id
    return Move("glass test owed", (ev.Incurred(Owed(Due.GLASS_TEST, reason, who)),), out_of_play(state))


def roll_test(state: State, thrown: Thrown, owed: Owed | None = None) -> Move:
    """Settles the given test, or else the first one owed, if any is."""
    require_glass(state, "it cannot be tested")
    die, cracks, owed = single_die(thrown), state.glass.cracks, _due(state, Due.GLASS_TEST, owed)
    result = glass_event(die, cracks)
    builder = MoveBuilder(state, *out_of_play(state))
    cause = owed or Owed(Due.GLASS_TEST)
    builder.add(ev.GlassTested(die, cracks, result, thrown.source, cause.reason, cause.steward))
    if owed:
        builder.add(ev.Settled(owed))
    match result:
        case GlassEvent.SHINES:
            builder.add(ev.GlassChanged(wonder=1))
        case GlassEvent.RINGS:
            builder.add(ev.GlassChanged(fury=1))
        case GlassEvent.CRACKS:
            shatter_if_due(builder.add(ev.GlassChanged(cracks=1)))
        case GlassEvent.BURSTS:
            builder.add(ev.Incurred(Owed(Due.BURST, "the glass test")))
    return builder.move("glass test")


def shatter_if_due(builder: MoveBuilder) -> None:
    glass = builder.state.glass
    if glass.cracks >= SHATTERING_CRACK and not glass.shattered:
        builder.add(ev.GlassShattered(), ev.Incurred(Owed(Due.FATE, "the shattered glass")))


def burst_outlook(state: State, plan: Burst, footing: Footing | None = None) -> BurstOutlook:
    require_glass(state, "it cannot burst")
    glass, unstable = state.glass, state.glass.mood is Mood.UNSTABLE
    force = plan.force if unstable else Force.FURY if glass.mood is Mood.FURIOUS else Force.WONDER
    natural = {Force.FURY: Temper.DESTRUCTIVE, Force.WONDER: Temper.CLEVER, None: None}[force]
    pool = footing.pool if footing else min(max(glass.wonder, glass.fury) + BURST_DICE, limits.POOL)
    temper = (plan.temper if unstable else None) or natural
    return BurstOutlook(pool, force, temper, odds(pool, state.rules, burst=True), out_of_play(state))


def roll_burst(
    state: State, plan: Burst, thrown: Thrown, owed: Owed | None = None, footing: Footing | None = None
) -> Move:
    outlook, owed = burst_outlook(state, plan, footing), _due(state, Due.BURST, owed)
    if not (outlook.force and outlook.temper):
        raise Refusal("Wonder and Fury are equal, so pick the force that bursts.")
    roll = score(thrown, outlook.pool, state.rules, burst=True)
    builder = MoveBuilder(state, *outlook.warnings)
    builder.add(
        ev.BurstRolled(outlook.force, roll, outlook.temper, clean_prose(plan.change), owed.reason if owed else "")
    )
    if owed:
        builder.add(ev.Settled(owed))
    drained = drain(state, outlook.force, sum(face >= HIGH_FACE for face in roll.faces))
    if any(drained.values()):
        builder.add(ev.GlassChanged(wonder=-drained[Force.WONDER], fury=-drained[Force.FURY]))
    return builder.move("burst")


def drain(state: State, force: Force, points: int) -> dict[Force, int]:
    """What each force pays for a burst. Neither gives up its last point."""
    other = Force.FURY if force is Force.WONDER else Force.WONDER
    spare = {each: max(state.glass.level(each) - 1, 0) for each in Force}
    paid = min(points, spare[force])
    return {force: paid, other: min(points - paid, spare[other]) if state.rules.drain_spills else 0}
