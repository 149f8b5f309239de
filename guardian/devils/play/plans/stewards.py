"""Rolls of a steward's own pool: external conflicts, and steward against steward."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Literal, Self

from guardian.devils.play.plans.base import (
    RollPlan,
    known_foes,
    seat_names,
    spotlit,
    steward_name,
    steward_names,
    switch,
)
from guardian.devils.play.prospect import Chance, Option, Prospect, Thrower, die_notes, either_side
from guardian.devils.rules import conflicts, fog, mastery, showdown, whispers
from guardian.devils.rules.dice import Thrown, dice_text
from guardian.devils.rules.fog import Attempt, Effort
from guardian.devils.rules.footing import Footings
from guardian.devils.rules.moves import steward_of
from guardian.devils.rules.odds import Odds, percent
from guardian.devils.rules.owed import forced_terms
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHALLENGES, Form
from guardian.devils.story.wording import nth
from guardian.journal.events import Move
from guardian.text import capital, plural


def _suggested(state: State, plan: Attempt, start: Attempt, chosen: Collection[str]) -> Attempt:
    """`start`, with its master and its whisper's die. A steward with no master is offered its last one."""
    who = steward_of(state, plan.steward)
    emotion = plan.emotion
    if "emotion" not in chosen:
        emotion = who.lapsed if who in mastery.carried_over(state) else None
    start = start._replace(emotion=emotion if emotion and state.seat(emotion) else None)
    return start._replace(whisper=_die_waits(state, start))


def _with_chosen(start: Attempt, plan: Attempt, chosen: Collection[str]) -> Attempt:
    names = (name for name in chosen if name in Attempt._fields and name != "emotion")
    return start._replace(**{name: getattr(plan, name) for name in names})


def _with_foe_in_cast(state: State, plan: Attempt) -> Attempt:
    return plan._replace(foe=conflicts.still_cast(state, plan.foe if plan.foe in state.figures else None))


def _as_a_blow(state: State, plan: Attempt, start: Attempt, chosen: Collection[str]) -> Attempt:
    """What nobody has chosen is that of a fair blow from `start`, so giving up one thing never brings on another."""
    fair = conflicts.fair_blow(state, start)
    if "steps" not in chosen:
        plan = plan._replace(steps=fair.steps)
    if plan.steps < fog.STEPS_FOR_POWERS:
        return plan
    return _with_chosen(plan._replace(form=fair.form, fury=fair.fury), plan, chosen)


def _die_waits(state: State, plan: Attempt) -> bool:
    who = state.roster[plan.steward]
    return whispers.die_waits(state, who, who.holder or plan.emotion)


def _pool_options(state: State, plan: Attempt, side: int) -> list[Option]:
    who, deepest = state.roster[plan.steward], max(fog.most_steps(state), plan.steps)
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
        options.append(switch("fury", f"Fury +{fog.FURY_DICE}", plan.fury, side))
    options.append(switch("whisper", "Whisper +1", plan.whisper, side))
    if who.held:
        options.append(switch("spend_held", f"Held +{who.held}", plan.spend_held, side))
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


def _thrower(plan: Attempt, effort: Effort, target: str = "") -> Thrower:
    terms = [f"{dice_text(effort.pool)} for {effort.steward.name} ({effort.make_up})"]
    if plan.form:
        terms.append(f"in the form of {plan.form}")
    if plan.fury:
        terms.append("drawing Fury")
    if effort.held:
        terms.append(f"spending {plural(effort.held, 'held victory', 'held victories')}")
    if target:
        terms.append(target)
    return Thrower(effort.steward.name, effort.footing, ", ".join(terms))


def _notes(effort: Effort) -> list[str]:
    notes = list(effort.reminders)
    if effort.enters:
        notes.append(f"{effort.emotion} brings {effort.steward.name} in with this roll.")
    notes += die_notes(effort.footing.die, effort.late_die is not None)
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


_POOL_OPTIONS = ("steps", "form", "fury", "whisper", "new_mark", "spend_held", "emotion")


class ExternalPlan(RollPlan):
    name, topic, is_own = "External", "external", True
    settable = (*_POOL_OPTIONS, "challenge", "foe", "fresh", "principal_present")
    attempt: Attempt
    kind: Literal["external"] = "external"

    @classmethod
    def suggested(cls, state: State, steward: int | None) -> Self:
        return cls(Attempt(spotlit(state, steward)))

    @property
    def who(self) -> tuple[object, ...]:
        return self.stewards

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        return (self.attempt,)

    @property
    def actor(self) -> int:
        return self.attempt.steward

    def owed_in(self, state: State) -> Owed | None:
        return conflicts.forced_on(state, self.actor)

    def following(self, state: State, side: int, chosen: Collection[str]) -> Self:
        start = _suggested(state, self.attempt, conflicts.attempt_for(state, self.actor), chosen)
        plan = _with_foe_in_cast(state, _with_chosen(start, self.attempt, chosen))
        if "challenge" in chosen:
            plan = conflicts.against(state, plan, plan.challenge)
        elif "foe" in chosen:
            plan = conflicts.facing(state, plan, plan.foe)
        if plan.showdown:
            plan = _as_a_blow(state, plan, start, chosen)
        elif "steps" not in chosen:
            plan = conflicts.deep_enough(state, plan)
        return replace(self, attempt=plan)

    def with_choice(self, state: State, side: int, name: str, value: Any) -> Self:
        if name == "foe":
            return replace(self, attempt=conflicts.facing(state, self.attempt, value))
        if name == "challenge":
            return replace(self, attempt=conflicts.against(state, self.attempt, value))
        return replace(self, attempt=self.attempt._replace(**{name: value}))

    def switched(self, side: int) -> tuple[str, Any] | None:
        return "spend_held", not self.attempt.spend_held

    def objection(self, state: State, overruled: Collection[str], thrown: Sequence[RollPlan]) -> str:
        outlook = conflicts.attempt_outlook(state, _with_foe_in_cast(state, self.attempt))
        if "steps" in overruled or outlook.effort.pool >= outlook.minimum_dice:
            return ""
        return f"Trying again takes {outlook.minimum_dice} dice or more, so add to your pool first."

    def options(self, state: State, secrets: bool) -> list[Option]:
        if self.is_over(state):
            return []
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

    def prospect(self, state: State, secrets: bool, footings: Footings) -> Prospect:
        foe = state.figures.get(self.attempt.foe or 0)
        if foe and (foe.removed or not (secrets or foe.revealed)):  # a warning would tell what it is
            foe = None
        plan = self.attempt._replace(foe=foe.id if foe else None)
        outlook = conflicts.attempt_outlook(state, plan, footings[0])
        effort, against, title = outlook.effort, CHALLENGES[outlook.challenge], outlook.effort.steward.name
        if plan.showdown or outlook.forced:
            title += ", showdown" if plan.showdown else ", forced"
        elif outlook.attempt > 1:
            title += f", {nth(outlook.attempt)} attempt"
        needs = f"Needs {outlook.minimum_dice}+ dice" if outlook.minimum_dice else ""
        notes, takes = _notes(effort), plural(against.victories, "victory", "victories")
        target = f"against {against.numeral} ({against.name}), which takes {takes}"
        if outlook.forced and (owed := conflicts.forced_on(state, plan.steward)):
            notes.insert(0, f"A failed whisper forces this, at {forced_terms(owed)}.")
        if plan.showdown and state.in_showdown:
            notes.append(_showdown_note(state, effort.odds))
        return Prospect(
            title,
            (_thrower(plan, effort, "against the dark heart" if plan.showdown else f"needing {takes}"),),
            (
                Chance("to wound" if plan.showdown else "to win", outlook.win, "good"),
                Chance("lost in the fog", effort.lost, "bad"),
            ),
            effort.odds,
            tuple(notes),
            outlook.warnings,
            hint=needs or (f"Played by {effort.emotion}" if effort.emotion else ""),
            target=target,
            working=effort.working,
            make_up=effort.make_up,
            settings=(f"The foe is {foe.name}" if foe else "", *_settings(plan, effort)),
        )

    def move(self, state: State, throws: Sequence[Thrown], footings: Footings) -> Move:
        return conflicts.attempt(state, _with_foe_in_cast(state, self.attempt), throws[0], footings[0])

    def title_for(self, state: State, prospect: Prospect, side: int, theirs: Collection[str]) -> str:
        return f"Roll for {prospect.title}"

    def sent_title(self, state: State, prospect: Prospect, senders: str) -> str:
        return f"{senders} for {steward_name(state, self.actor)}"


def _showdown_note(state: State, chances: Odds) -> str:
    rolls = showdown.rolls_to_go(state, chances)
    return f"About {plural(rolls, 'roll')} like this would fell it." if rolls else "This pool can never wound it."


class ClashPlan(RollPlan):
    """Steward against steward. The first starts it."""

    name, topic, side_count, settable, interrupts = "Opposed", "external", 2, _POOL_OPTIONS, True
    sides: tuple[Attempt, Attempt]
    kind: Literal["clash"] = "clash"

    @classmethod
    def suggested(cls, state: State, steward: int | None) -> Self:
        first = spotlit(state, steward)
        other = max(state.stewards, key=lambda each: (each.id != first, bool(each.master)))
        return cls((Attempt(first), Attempt(other.id)))

    @property
    def who(self) -> tuple[object, ...]:
        return self.stewards

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        return self.sides

    def _state_for(self, state: State, side: int) -> State:
        """One whisper's die cannot serve both sides, should one emotion master the two."""
        first = steward_of(state, self.sides[0].steward)
        return state.without_die(first.id, first.holder or self.sides[0].emotion) if side else state

    def following(self, state: State, side: int, chosen: Collection[str]) -> Self:
        old = self.sides[side]
        new = _with_chosen(_suggested(self._state_for(state, side), old, Attempt(old.steward), chosen), old, chosen)
        return replace(self, sides=(self.sides[0], new) if side else (new, self.sides[1]))

    def switched(self, side: int) -> tuple[str, Any] | None:
        return "spend_held", not self.sides[side].spend_held

    def with_choice(self, state: State, side: int, name: str, value: Any) -> Self:
        first, second = (each._replace(**{name: value}) if at == side else each for at, each in enumerate(self.sides))
        return replace(self, sides=(first, second))

    def options(self, state: State, secrets: bool) -> list[Option]:
        options: list[Option] = []
        if self.is_over(state):
            return options
        for at, (label, plan) in enumerate(
            zip(("Steward who starts it", "Steward who resists"), self.sides, strict=True)
        ):
            options.append(Option("steward", label, steward_names(state), plan.steward, "who", at))
            options += _pool_options(state, plan, at)
        return options

    def player_choices(self, state: State, side: int) -> dict[str, list[Any]]:
        return _player_choices(self._state_for(state, side), self.sides[side])

    def prospect(self, state: State, secrets: bool, footings: Footings) -> Prospect:
        outlook = conflicts.clash_outlook(state, *self.sides, footings)
        sides = tuple(zip(self.sides, (outlook.first, outlook.second), strict=True))
        risks = [
            f"{each.steward.name} is lost in the fog {percent(each.lost)} of the time."
            for _, each in sides
            if each.lost
        ]
        names = outlook.first.steward.name, outlook.second.steward.name
        return Prospect(
            " against ".join(names),
            tuple(_thrower(plan, effort) for plan, effort in sides),
            either_side(*names, outlook.chances),
            notes=tuple(dict.fromkeys([*risks, *(note for _, effort in sides for note in _notes(effort))])),
            warnings=outlook.warnings,
            make_up="\n".join(effort.make_up for _, effort in sides),
            settings=tuple(f"{effort.steward.name}: {', '.join(_settings(plan, effort))}" for plan, effort in sides),
        )

    def move(self, state: State, throws: Sequence[Thrown], footings: Footings) -> Move:
        return conflicts.clash(state, *self.sides, throws[0], throws[1], footings)
