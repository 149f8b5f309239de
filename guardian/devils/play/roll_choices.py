"""The choices in a player's roll, each with what it gives and risks. Every number is the one that would result."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from guardian.devils.play import roll as rolling
from guardian.devils.play.pending_roll import PendingRoll
from guardian.devils.play.prospect import Option
from guardian.devils.rules import conflicts, fog, glass
from guardian.devils.rules.dice import dice_past_six, dice_text, pool_text, victories_text
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.odds import percent
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHALLENGES, Emotion, Form, GlassEvent
from guardian.text import capital, plural


class Alternative(NamedTuple):
    value: Any
    title: str
    about: str
    is_chosen: bool


class RollChoice(NamedTuple):
    name: str
    title: str
    about: str
    picks: tuple[Alternative, ...] = ()
    """With none it is a switch, and a tap turns it over."""
    is_on: bool = False


def roll_choices(state: State, roll: PendingRoll, seat: Emotion, options: list[Option]) -> Iterator[RollChoice]:
    for option in options:
        if option.name == "ally":
            yield _allies(state, option)
        elif option.name == "whisper":
            yield _whisper(roll, option)
        elif option.name == "challenge":
            yield _challenges(state, _attempt(roll, option.side), option)
        elif option.name == "steps":
            yield _steps(state, roll, seat, option)
        elif option.name == "form":
            yield _forms(state, _attempt(roll, option.side), option)
        else:
            yield _switch(state, roll, option)


def _attempt(roll: PendingRoll, side: int) -> Attempt:
    return roll.plan.attempts[side]


def _allies(state: State, option: Option) -> RollChoice:
    picks = (
        Alternative(who.id, who.name, f"Wants to {who.word.want}." if who.word else "", who.id == option.value)
        for who in map(state.roster.__getitem__, option.choices)
    )
    return RollChoice("ally", "Your ally", "Your victories become their standing.", tuple(picks))


def needs(plan: Attempt) -> str:
    if plan.showdown:
        return "You need five victories to wound it"
    return f"You need {victories_text(plan.challenge)}"


def _challenges(state: State, plan: Attempt, option: Option) -> RollChoice:
    picks = (
        Alternative(number, capital(victories_text(number)), f"{capital(each.opposition)}.", number == option.value)
        for number, each in CHALLENGES.items()
        if number in option.choices
    )
    is_settled = plan.showdown or state.roster[plan.steward].conflict or conflicts.forced_on(state, plan.steward)
    return RollChoice(
        "challenge",
        needs(plan),
        "Unless the whisperer says otherwise." if is_settled else "Ask the whisperer, and change it here.",
        tuple(picks),
    )


def _steps(state: State, roll: PendingRoll, seat: Emotion, option: Option) -> RollChoice:
    def pick(steps: int) -> Alternative:
        then = fog.effort(state, _attempt(rolling.chosen(state, roll, "steps", steps, seat, option.side), option.side))
        dice = pool_text(then.pool) if dice_past_six(then.pool) else dice_text(then.pool)
        risk = f"{percent(then.lost)} lost" if then.lost else "safe"
        return Alternative(steps, plural(steps, "step") if steps else "Charm", f"{dice}\n{risk}", steps == option.value)

    plan = _attempt(roll, option.side)
    name = state.roster[plan.steward].name
    lasting = "until the chapter closes" if state.rules.penalties_end_with_chapter else "for good"
    cost = f"can cost you a die of strength {lasting}"
    if plan.steps:
        short = "no victory" if plan.steps == 1 else f"fewer than {victories_text(plan.steps)}"
        about = f"With {short}, {name} is lost in the fog and leaves the scene. That {cost}."
    else:
        about = f"Getting lost in the fog {cost}. Each step adds a die, and two unlock more."
    return RollChoice("steps", "How far into the fog?", about, tuple(map(pick, option.choices)))


def _forms(state: State, plan: Attempt, option: Option) -> RollChoice:
    def pick(form: Form | None) -> Alternative:
        title, about = (
            (form.full_name, f"+1 die. {capital(form.nature)}.") if form else ("No form", "No die, and no risk.")
        )
        return Alternative(form, title, about, form is option.value)

    risk = f"If lost in the fog, {state.roster[plan.steward].name} turns demon. +1 die."
    title = f"In the form of {plan.form.full_name}" if plan.form else "Take a demon's form"
    return RollChoice("form", title, risk, tuple(map(pick, option.choices)), bool(plan.form))


def _whisper(roll: PendingRoll, option: Option) -> RollChoice:
    is_forcing = roll.plan.actor and not _attempt(roll, option.side).showdown
    risk = " Fail with it, and a new conflict is forced on you." if is_forcing else ""
    return RollChoice("whisper", "Use the whisper's die", f"+1 die.{risk}", is_on=bool(option.value))


def _switch(state: State, roll: PendingRoll, option: Option) -> RollChoice:
    plan = _attempt(roll, option.side)
    held = state.roster[plan.steward].held
    if option.name == "fury":
        title, about = "Draw Fury", f"{_fury_cost(state)} +{fog.FURY_DICE} dice."
    else:
        adds = "victories" if state.rules.held_add_victories else "value"
        title = f"Spend {plural(held, 'held victory', 'held victories')}"
        about = f"+{held} to the roll's {adds}, and then {'it is' if held == 1 else 'they are'} gone."
    return RollChoice(option.name, title, about, is_on=bool(option.value))


def _fury_cost(state: State) -> str:
    is_spent = state.rules.fury_spends_point and state.glass.fury > 1
    spent = ", and spend a point of their Fury" if is_spent else ""
    return f"You direct the principal for the moment{spent}. {_glass_risk(state)}"


def _glass_risk(state: State) -> str:
    if not (chances := glass.glass_chances(state.glass)):
        return "The glass is empty."
    cracks = "shatters" if chances.shatters else "cracks"
    risks = ((cracks, chances.events.get(GlassEvent.CRACKS)), ("bursts", chances.events.get(GlassEvent.BURSTS)))
    return f"The glass is then tested: {', '.join(f'{percent(chance)} it {what}' for what, chance in risks if chance)}."
