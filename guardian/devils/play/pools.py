"""The roll that each player is building on their phone."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from guardian.devils.play.requests import CalledRoll, scene_of
from guardian.devils.rules import State, conflicts, fog, mastery
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.terms import CHALLENGES, Emotion, Form


class LaptopPlan(NamedTuple):
    """What the whisperer has planned in the roll panel."""

    attempt: Attempt | None = None
    sets_challenge: bool = False
    """They have set about that attempt, so its challenge is theirs alone to change."""
    contest: mastery.Contest | None = None
    called: Mapping[Emotion, CalledRoll] = {}


def pool_choices(state: State, plan: Attempt) -> dict[str, list[Any]]:
    """The fields that a player may set, and to what."""
    steward, deep = state.roster[plan.steward], plan.steps >= fog.STEPS_FOR_POWERS
    return {
        "challenge": list(CHALLENGES),
        "steps": list(range(fog.most_steps(state) + 1)),
        "form": [None, *Form] if deep else [None],
        "fury": [False, True] if deep and not state.glass.empty else [False],
        "whisper": [False, True] if steward.holder in state.keyed else [False],
        "spend_held": [True, False] if steward.held else [True],
    }


class Pools:
    """Each starts from the whisperer's plan for that steward. Whichever of the two set a field last has their way."""

    def __init__(self) -> None:
        self._plans: dict[Emotion, tuple[object, Attempt, Attempt]] = {}

    def plan(self, state: State, seat: Emotion, laptop: LaptopPlan) -> Attempt | None:
        if not (steward := state.held_by(seat)):
            return None
        forced = conflicts.forced_on(state, steward.id)
        situation = steward.id, scene_of(state), steward.conflict, forced, state.in_showdown
        known, base, mine = self._plans.get(seat, (None, Attempt(0), Attempt(0)))
        if known != situation:
            base = mine = conflicts.suggested_attempt(state, steward.id)._replace(foe=None)
        if (theirs := laptop.attempt) and theirs.steward == steward.id:
            fields = (*pool_choices(state, theirs), "showdown", "fresh")
            changed = {name: getattr(theirs, name) for name in fields if getattr(theirs, name) != getattr(base, name)}
            base, mine = base._replace(**changed), mine._replace(**changed)
            if laptop.sets_challenge:
                mine = mine._replace(challenge=theirs.challenge, showdown=theirs.showdown)
        self._plans[seat] = situation, base, mine
        closed = {name: each[0] for name, each in pool_choices(state, mine).items() if getattr(mine, name) not in each}
        return mine._replace(**closed, showdown=mine.showdown and state.in_showdown)

    def change(self, state: State, seat: Emotion, name: str, value: Any) -> None:
        situation, base, mine = self._plans[seat]
        mine = conflicts.against(state, mine, value) if name == "challenge" else mine._replace(**{name: value})
        self._plans[seat] = situation, base, mine

    def forget(self, seat: Emotion | None) -> None:
        if seat:
            self._plans.pop(seat, None)
