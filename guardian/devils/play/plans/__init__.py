"""A plan for each kind of roll."""

from guardian.devils.play.plans.base import RollPlan as RollPlan
from guardian.devils.play.plans.single import (
    BurstPlan as BurstPlan,
    EncounterPlan as EncounterPlan,
    GlassPlan as GlassPlan,
    PlainPlan as PlainPlan,
)
from guardian.devils.play.plans.stewards import ClashPlan as ClashPlan, ExternalPlan as ExternalPlan
from guardian.devils.play.plans.strength import (
    BattlePlan as BattlePlan,
    InternalPlan as InternalPlan,
    OpeningPlan as OpeningPlan,
)

AnyPlan = (
    ExternalPlan
    | ClashPlan
    | InternalPlan
    | OpeningPlan
    | BattlePlan
    | PlainPlan
    | GlassPlan
    | BurstPlan
    | EncounterPlan
)
