"""The terms that a roll's dice were thrown on, and why they no longer hold once play has moved on."""

from dataclasses import replace
from typing import Self

from guardian.devils.play.plans.base import steward_name
from guardian.devils.play.prospect import Prospect, Thrower
from guardian.devils.rules.dice import dice_text, victories_text
from guardian.devils.rules.footing import Footing, Footings
from guardian.devils.rules.state import State
from guardian.journal.events import Count, Value


class Seal(Value):
    """Who has each side is fixed. So is all else about a side, once it has dice."""

    footings: Footings
    broken_rules: Count
    """How many warnings the roll had."""
    no_victory_limit: bool
    held_add_victories: bool

    @classmethod
    def of(cls, state: State, today: Prospect) -> Self:
        first, *others = (each.footing for each in today.throwers)
        footings = first, next(iter(others), None)
        return cls(footings, len(today.warnings), state.rules.no_victory_limit, state.rules.held_add_victories)

    def with_footing(self, side: int, footing: Footing) -> Self:
        if footing == self.footings[side]:
            return self
        first, second = self.footings
        return replace(self, footings=(first, footing) if side else (footing, second))

    def scoring(self, state: State) -> State:
        """With the house rules that score dice as they were."""
        rules = state.rules._replace(no_victory_limit=self.no_victory_limit, held_add_victories=self.held_add_victories)
        return state if rules == state.rules else state._replace(rules=rules)

    def in_other_hands(self, state: State, today: Prospect) -> str:
        """Why a side is no longer the one that the dice were thrown by, or against."""
        for then, side in zip(self.footings, today.throwers, strict=False):
            if not then:
                continue
            name = steward_name(state, then.steward) if then.steward else "that side"
            if then.emotion is not side.seat:
                return f"{then.emotion} no longer has {name}." if then.emotion else f"{side.seat} has {name} now."
            if then.steward != side.footing.steward:
                return f"{then.emotion} is no longer allied with {name}."
        return ""

    def rules_changed(self, state: State, today: Prospect) -> str:
        if self.scoring(state) is not state:
            return "A house rule for scoring has changed since."
        return " ".join(today.warnings) if len(today.warnings) > self.broken_rules else ""


def conflict_changed(then: Footing, today: Thrower) -> str:
    """Why a side's dice are not for the attempt that it would make today."""
    now = today.footing
    if (then.attempt, then.forced) != (now.attempt, now.forced):
        if now.attempt == 1 and not now.forced:
            return "The conflict that it was thrown for is over."
        return f"{today.name}'s conflict has moved on since."
    return ""


def pool_changed(then: Footing, today: Thrower) -> str:
    now = today.footing
    if then.die == "taken" and now.die == "none":
        return "The whisper that gave it a die has been spent or undone."
    if then.pool != now.pool:
        return f"It was thrown with {dice_text(then.pool)}, and {today.name} now has {dice_text(now.pool)}."
    return ""


def held_gone(state: State, then: Footing) -> str:
    who = state.roster.get(then.steward or 0)
    if not who or then.held <= who.held:
        return ""
    return f"{who.name} no longer holds the {victories_text(then.held)} that it adds."


def without_gains(then: Footing, now: Footing, option: str) -> Footing:
    """For a roll whose `option` is changed. Victories or a die gained since its throw come in only by their own."""
    if option != "spend_held":
        now = now._replace(held=min(then.held, now.held))
    if option not in ("whisper", "new_mark") and then.die == "none":
        now = now._replace(die="none")
    return now
