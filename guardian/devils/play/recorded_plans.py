"""The plan that a recorded roll was made with, so that all of it can be mended: who rolled, against what, and how."""

from collections.abc import Sequence
from typing import Any

from guardian.devils.play.plans import AnyPlan, BattlePlan, ClashPlan, ExternalPlan, InternalPlan, OpeningPlan
from guardian.devils.play.prospect import Option
from guardian.devils.rules import events as ev, mending
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.footing import AS_THINGS_STAND
from guardian.devils.rules.state import State
from guardian.journal.history import Moment
from guardian.journal.session import Correction

_AFTER_THE_POOL = ("challenge", "foe", "fresh", "principal_present", "take")


def plan_of(moment: Moment[State]) -> AnyPlan | None:
    """None for a roll that has only dice to mend."""
    match told := moment.events[0]:
        case ev.ConflictRolled():
            return ExternalPlan(mending.attempt_of(moment, told))
        case ev.StewardsClashed():
            return ClashPlan((mending.side_plan_of(moment, told.first), mending.side_plan_of(moment, told.second)))
        case ev.Contested():
            return InternalPlan(told.steward, told.challenger, take=told.result != "left")
        case ev.OpeningRolled():
            return OpeningPlan(told.emotion, told.steward, told.whisper)
        case ev.BattleRolled():
            return BattlePlan(told.first, told.second, (told.first_whisper, told.second_whisper))
    return None


def with_choice(moment: Moment[State], plan: AnyPlan, option: Option, value: Any) -> AnyPlan:
    state = moment.before
    changed = plan.with_choice(state, option.side, option.name, value)
    if option.name == "whisper" and "new_mark" in plan.settable:
        return changed.with_choice(state, option.side, "new_mark", None)
    if option.name == "steward" and plan.stewards:
        for name in ("emotion", "new_mark", "spend_held", "fresh"):  # they were the other steward's
            changed = changed.with_choice(state, option.side, name, Attempt._field_defaults[name])
    return changed


def mended(moment: Moment[State], plan: AnyPlan, throws: Sequence[Thrown]) -> Correction:
    """A roll whose pools are left alone keeps its throwers, though play had moved on by the time it was recorded."""
    recorded = plan_of(moment)
    keeps_its_pools = recorded is not None and _pools(plan, moment.before) == _pools(recorded, moment.before)
    footings = mending.footings_of(moment) if keeps_its_pools else AS_THINGS_STAND
    return mending.amended(moment, "mending the roll", plan.move(moment.before, throws, footings))


def _pools(plan: AnyPlan, state: State) -> list[tuple[int, str, object]]:
    """Every option that says who rolls, or with what."""
    options = plan.options(state, secrets=True)
    return [(each.side, each.name, each.value) for each in options if each.name not in _AFTER_THE_POOL]
