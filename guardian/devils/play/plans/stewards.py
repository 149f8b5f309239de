"""Rolls of a steward's own pool: external conflicts, and steward against steward."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, Self

from guardian.devils.play.plans.base import Chosen, RollPlan, known_foes, seat_names, steward_names
from guardian.devils.play.prospect import Chance, Option, Prospect, Thrower, either_side
from guardian.devils.rules import conflicts, fog, mastery, showdown, whispers
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt, Effort
from guardian.devils.rules.moves import steward_of
from guardian.devils.rules.odds import Odds, percent
from guardian.devils.rules.owed import forced_terms
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHALLENGES, Form
from guardian.devils.story.wording import nth
from guardian.journal.events import Move
from guardian.text import capital, plural


def _following(state: State, plan: Attempt, start: Attempt, chosen: Chosen, side: int) -> Attempt:
    """A steward with no master is offered its last one, and a whisper's die that waits is taken."""
    who = steward_of(state, plan.steward)
    kept = {name: getattr(plan, name) for at, name in chosen if at == side and name in Attempt._fields}
    plan = start._replace(emotion=who.lapsed if who in mastery.carried_over(state) else None)._replace(**kept)
    if plan.emotion and not state.seat(plan.emotion):
        plan = plan._replace(emotion=None)
    return plan if "whisper" in kept else plan._replace(whisper=_die_waits(state, plan))


def _die_waits(state: State, plan: Attempt) -> bool:
    who = state.roster[plan.steward]
    return whispers.die_waits(state, who, who.holder or plan.emotion)


def _pool_options(state: State, plan: Attempt, side: int) -> list[Option]:
    who, deepest = state.roster[plan.steward], max(fog.most_steps(state), plan.steps)

    def switch(name: str, label: str) -> Option:
        return Option(name, label, {False: label, True: label}, getattr(plan, name), "switch", side)

    forms: dict[Form | None, str] = {None: "No form", **{form: f"{form} +1" for form in Form}}
    options = [
        Option(
            "steps", "Fog", {steps: str(steps or "Charm") for steps in range(deepest + 1)}, plan.steps, "chips", side
        ),
        Option("form", "Form +1", forms, plan.form, "switch", side),
    ]
    if not (who.holder or who.in_darkness):
        entrances = {emotion: f"{seat} brings them in" for emotion, seat in seat_names(state).items()}
        choices: dict[Any, str] = {None: "Nobody brings them in", **entrances}
        options.insert(0, Option("emotion", "Who brings them in", choices, plan.emotion, "list", side))
    if plan.fury or not state.glass.empty:
        options.append(switch("fury", f"Fury +{fog.FURY_DICE}"))
    options.append(switch("whisper", "Whisper +1"))
    if who.held:
        options.append(switch("spend_held", f"Held +{who.held}"))
    if plan.whisper and _die_waits(state, plan):
        marks = {None: "Its whisper has had its mark", True: "Its whisper is a new one, with a new mark"}
        options.append(Option("new_mark", "Mark", marks, plan.new_mark, "rare", side))
    return options


def _player_choices(state: State, plan: Attempt) -> dict[str, list[Any]]:
    deep = plan.steps >= fog.STEPS_FOR_POWERS
    return {
        "steps": list(range(fog.most_steps(state) + 1)),
        "form": [None, *Form] if deep else [None],
        "fury": [False, True] if deep and not state.glass.empty else [False],
        "whisper": [False, True] if _die_waits(state, plan) else [False],
        "spend_held": [True, False] if state.roster[plan.steward].held else [True],
    }


def _thrower(effort: Effort) -> Thrower:
    return Thrower(effort.steward.name, effort.pool, effort.emotion, effort.held)


def _notes(state: State, plan: Attempt, effort: Effort) -> list[str]:
    notes = list(effort.reminders)
    if effort.emotion and not effort.steward.holder:
        notes.append(f"{effort.emotion} brings {effort.steward.name} in with this roll.")
    if effort.uses_keyed_mark:
        notes.append("It has the die of the whisper just embraced.")
    elif not plan.whisper and _die_waits(state, plan):
        notes.append("The die of the whisper just embraced is declined.")
    if effort.glass:
        events = ", ".join(f"{event} {percent(chance)}" for event, chance in effort.glass.events.items() if chance)
        notes.append(f"Then the glass {events}." + (" That crack shatters it." if effort.glass.shatters else ""))
    return notes


def _settings(plan: Attempt, effort: Effort) -> list[str]:
    said = [f"{plural(plan.steps, 'step')} into the fog" if plan.steps else "Charm alone"]
    if plan.form:
        said.append(f"In the form of {plan.form}")
    if effort.steward.held:
        said.append(f"{'Spending' if plan.spend_held else 'Saving'} held victories")
    return said


class ExternalPlan(RollPlan):
    name, topic = "External", "external"
    attempt: Attempt
    kind: Literal["external"] = "external"

    @property
    def who(self) -> tuple[object, ...]:
        return self.stewards

    @property
    def stewards(self) -> tuple[int, ...]:
        return (self.attempt.steward,)

    def following(self, state: State, chosen: Chosen) -> Self:
        plan = _following(state, self.attempt, conflicts.attempt_for(state, self.attempt.steward), chosen, 0)
        plan = plan._replace(foe=conflicts.still_cast(state, plan.foe if plan.foe in state.figures else None))
        if (0, "challenge") in chosen:
            plan = conflicts.against(state, plan, plan.challenge)
        elif (0, "foe") in chosen:
            plan = conflicts.facing(state, plan, plan.foe)
        return replace(self, attempt=plan if (0, "steps") in chosen else conflicts.deep_enough(state, plan))

    def with_choice(self, state: State, side: int, name: str, value: Any) -> Self:
        if name == "foe":
            return replace(self, attempt=conflicts.facing(state, self.attempt, value))
        return replace(self, attempt=self.attempt._replace(**{name: value}))

    def options(self, state: State, secrets: bool) -> list[Option]:
        plan, foes = self.attempt, {each.id: each.name for each in known_foes(state, secrets)}
        options = [Option("steward", "Steward", steward_names(state), plan.steward, "who")]
        if foes and not plan.showdown:
            options.append(
                Option("foe", "Foe", {None: "No foe", **foes}, plan.foe if plan.foe in foes else None, "list")
            )
        challenges = {number: f"{number} {capital(each.name)}" for number, each in CHALLENGES.items()}
        afresh = {False: "It goes on from any open conflict", True: "It is a new conflict, not a retry"}
        presence = {True: "The principal is present", False: "The principal is away"}
        return [
            *options,
            Option("challenge", "Against", challenges, plan.challenge, "chips"),
            *_pool_options(state, plan, 0),
            Option("fresh", "Retry", afresh, plan.fresh, "rare"),
            Option("principal_present", "Principal", presence, plan.principal_present, "rare"),
        ]

    def player_choices(self, state: State, side: int) -> dict[str, list[Any]]:
        return {"challenge": list(CHALLENGES), **_player_choices(state, self.attempt)}

    def prospect(self, state: State, secrets: bool) -> Prospect:
        foe = state.figures.get(self.attempt.foe or 0)
        foe = foe if foe and (secrets or foe.revealed) else None  # a warning would tell what it is
        plan = self.attempt._replace(foe=foe.id if foe else None)
        outlook = conflicts.attempt_outlook(state, plan)
        effort, against, title = outlook.effort, CHALLENGES[outlook.challenge], outlook.effort.steward.name
        if plan.showdown or outlook.forced:
            title += ", showdown" if plan.showdown else ", forced"
        elif outlook.attempt > 1:
            title += f", {nth(outlook.attempt)} attempt"
        needs = f"Needs {outlook.minimum_dice}+ dice" if outlook.minimum_dice else ""
        notes, takes = _notes(state, plan, effort), plural(against.victories, "victory", "victories")
        if outlook.forced and (owed := conflicts.forced_on(state, plan.steward)):
            notes.insert(0, f"A failed whisper forces this, at {forced_terms(owed)}.")
        if plan.showdown:
            notes.append(_showdown_note(state, effort.odds))
        return Prospect(
            title,
            (_thrower(effort),),
            (
                Chance("to wound" if plan.showdown else "to win", outlook.win, "good"),
                Chance("lost in the fog", effort.lost, "bad"),
            ),
            effort.odds,
            tuple(notes),
            outlook.warnings,
            hint=needs or (f"Played by {effort.emotion}" if effort.emotion else ""),
            target=f"against {against.numeral} ({against.name}), which takes {takes}",
            working=effort.working,
            make_up=effort.make_up,
            settings=(f"The foe is {foe.name}" if foe else "", *_settings(plan, effort)),
        )

    def move(self, state: State, throws: Sequence[Thrown]) -> Move:
        return conflicts.attempt(state, self.attempt, throws[0])


def _showdown_note(state: State, chances: Odds) -> str:
    rolls = showdown.rolls_to_go(state, chances)
    return f"About {plural(rolls, 'roll')} like this would fell it." if rolls else "This pool can never wound it."


class ClashPlan(RollPlan):
    """Steward against steward. The first starts it."""

    name, topic, interrupts = "Opposed", "external", True
    sides: tuple[Attempt, Attempt]
    kind: Literal["clash"] = "clash"

    @property
    def who(self) -> tuple[object, ...]:
        return self.stewards

    @property
    def stewards(self) -> tuple[int, ...]:
        return tuple(each.steward for each in self.sides)

    def following(self, state: State, chosen: Chosen) -> Self:
        first, second = (
            _following(state, each, Attempt(each.steward), chosen, at) for at, each in enumerate(self.sides)
        )
        return replace(self, sides=(first, second))

    def with_choice(self, state: State, side: int, name: str, value: Any) -> Self:
        first, second = (each._replace(**{name: value}) if at == side else each for at, each in enumerate(self.sides))
        return replace(self, sides=(first, second))

    def options(self, state: State, secrets: bool) -> list[Option]:
        options = []
        for at, (label, plan) in enumerate(
            zip(("Steward who starts it", "Steward who resists"), self.sides, strict=True)
        ):
            options.append(Option("steward", label, steward_names(state), plan.steward, "who", at))
            options += _pool_options(state, plan, at)
        return options

    def player_choices(self, state: State, side: int) -> dict[str, list[Any]]:
        return _player_choices(state, self.sides[side])

    def prospect(self, state: State, secrets: bool) -> Prospect:
        outlook = conflicts.clash_outlook(state, *self.sides)
        sides = tuple(zip(self.sides, (outlook.first, outlook.second), strict=True))
        risks = [
            f"{each.steward.name} is lost in the fog {percent(each.lost)} of the time."
            for _, each in sides
            if each.lost
        ]
        names = outlook.first.steward.name, outlook.second.steward.name
        return Prospect(
            " against ".join(names),
            tuple(_thrower(effort) for _, effort in sides),
            either_side(*names, outlook.chances),
            notes=tuple(dict.fromkeys([*risks, *(note for side in sides for note in _notes(state, *side))])),
            warnings=outlook.warnings,
            make_up="\n".join(effort.make_up for _, effort in sides),
            settings=tuple(f"{effort.steward.name}: {', '.join(_settings(plan, effort))}" for plan, effort in sides),
        )

    def move(self, state: State, throws: Sequence[Thrown]) -> Move:
        return conflicts.clash(state, *self.sides, throws[0], throws[1])
