"""The plan that is likeliest to be rolled next, and the plan for what is owed."""

from guardian.devils.play.plans import AnyPlan, BattlePlan, BurstPlan, ExternalPlan, GlassPlan, OpeningPlan, PlainPlan
from guardian.devils.rules import winds
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, Due
from guardian.errors import Refusal


def likeliest(state: State, steward: int) -> AnyPlan:
    if not state.stewards:
        return PlainPlan()
    if state.chapter != LAST_CHAPTER or not state.seats:
        return ExternalPlan.suggested(state, steward)
    if winds.yet_to_open(state):
        return OpeningPlan.suggested(state, steward)
    return BattlePlan.suggested(state, steward)


def owed_plan(owed: Owed) -> AnyPlan:
    if owed.what is Due.FATE:
        raise Refusal("The shattered glass asks for a choice, not a roll.")
    if owed.what is Due.FORCED_CONFLICT:
        return ExternalPlan(Attempt(owed.steward or 0))
    return BurstPlan(owed) if owed.what is Due.BURST else GlassPlan(owed)
