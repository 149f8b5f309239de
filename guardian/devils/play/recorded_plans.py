"""The plan that a recorded roll was made with, so that all of it can be mended: who rolled, against what, and how."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from guardian.devils.play.plans import AnyPlan, BattlePlan, ClashPlan, ExternalPlan, InternalPlan, OpeningPlan
from guardian.devils.play.prospect import Option
from guardian.devils.rules import conflicts, events as ev, mending
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.state import State
from guardian.journal.history import Moment
from guardian.journal.session import Correction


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
            return OpeningPlan(told.emotion, told.steward)
        case ev.BattleRolled():
            return BattlePlan(told.first, told.second)
    return None


def with_choice(moment: Moment[State], plan: AnyPlan, option: Option, value: Any) -> AnyPlan:
    state = moment.before
    if isinstance(plan, ExternalPlan) and option.name == "challenge":
        return replace(plan, attempt=conflicts.against(state, plan.attempt, value))
    changed = plan.with_choice(state, option.side, option.name, value)
    if option.name == "whisper":
        return changed.with_choice(state, option.side, "new_mark", None)
    if option.name == "steward" and plan.stewards:
        for name in ("emotion", "new_mark", "spend_held", "fresh"):  # they were the other steward's
            changed = changed.with_choice(state, option.side, name, Attempt._field_defaults[name])
    return changed


def mended(moment: Moment[State], plan: AnyPlan, throws: Sequence[Thrown]) -> Correction:
    return mending.amended(moment, "mending the roll", plan.move(moment.before, throws))
