"""A line that plans a roll, gives its dice, or records it."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.acts import RollStep, TableNow
from guardian.devils.play.codes import CodeLine, Term, TypedDice
from guardian.devils.play.plans import (
    AnyPlan,
    BattlePlan,
    BurstPlan,
    ClashPlan,
    EncounterPlan,
    ExternalPlan,
    GlassPlan,
    InternalPlan,
    OpeningPlan,
    PlainPlan,
)
from guardian.devils.play.plans.base import known_foes
from guardian.devils.play.roll import WHISPERER, PendingRoll
from guardian.devils.rules import conflicts, glass, rolls
from guardian.devils.rules.dice import Thrown, dice_text, dice_thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.owed import first_due
from guardian.devils.rules.terms import Due, Emotion, Force, Form
from guardian.devils.story.narration import preview
from guardian.errors import Refusal
from guardian.play.line import Meaning
from guardian.text import clean_prose, listed, sentence, spelled

Choices = list[tuple[int, str, Any]]
"""For each, the side, the option and its value."""
_SWITCHES: dict[str, dict[str, Any]] = {
    "u": {"fury": True},
    "u0": {"fury": False},
    "h": {"whisper": True},
    "h0": {"whisper": False},
    "hh": {"whisper": True, "new_mark": True},
    "take": {"take": True},
    "keep": {"take": False},
}


def typed_dice(dice: TypedDice) -> Thrown:
    digits = re.findall("[0-9]", dice.text)
    if dice.text.startswith("="):
        return Thrown(source="called", called=int("".join(digits)))
    return Thrown(tuple(map(int, digits)))


def steward_at(now: TableNow, number: int) -> int:
    return now.state.stewards[number - 1].id


def seat_at(now: TableNow, number: int) -> Emotion:
    return now.state.seats[number - 1].emotion


def _begun(now: TableNow, term: Term) -> tuple[AnyPlan, Choices]:
    state = now.state
    match term.code.word, term.digits:
        case "e", (who, *rest):
            choices = [(0, name, value) for name, value in zip(("challenge", "steps"), rest, strict=False)]
            return ExternalPlan(Attempt(steward_at(now, who))), choices
        case "i", (who, seat):
            return InternalPlan(steward_at(now, who), seat_at(now, seat)), []
        case "o", (first, steps, second, their_steps):
            sides = Attempt(steward_at(now, first)), Attempt(steward_at(now, second))
            return ClashPlan(sides), [(0, "steps", steps), (1, "steps", their_steps)]
        case "l", (pool,):
            return PlainPlan(rolls.Plain(pool)), []
        case "act", (foe,):
            return PlainPlan(rolls.acting(state, known_foes(state, now.secrets)[foe - 1].id)), []
        case "ally", (seat, *ally):
            return OpeningPlan(seat_at(now, seat)), [(0, "ally", steward_at(now, each)) for each in ally]
        case "ally", ():
            return hands.opening_plan(state), []
        case "battle", (first, second):
            return BattlePlan(seat_at(now, first), seat_at(now, second) if second else None), []
        case "g", ():
            return GlassPlan(glass.first_owed(state, Due.GLASS_TEST)), []
        case "b", ():
            return BurstPlan(glass.first_owed(state, Due.BURST)), []
        case "q", ():
            return hands.owed_plan(first_due(state)), []
        case "a", ():
            return _again(now)
    return EncounterPlan(), []


def _again(now: TableNow) -> tuple[AnyPlan, Choices]:
    if (last := now.state.last) is None:
        raise Refusal("Nothing has been rolled yet, so there is no pool to repeat.")
    if not last.side:
        return PlainPlan(rolls.Plain(last.roll.pool)), []
    plan = conflicts.repeated(now.state)
    choices = {"foe": plan.foe, "challenge": plan.challenge, **plan.modifiers._asdict()}
    return ExternalPlan(plan), [(0, name, value) for name, value in choices.items() if value or name == "steps"]


def _changes(now: TableNow, roll: PendingRoll, term: Term, side: int) -> dict[str, Any]:
    match term.code.word, term.digits:
        case "c", (challenge,):
            return {"challenge": challenge}
        case "fog", (steps,):
            return {"steps": steps}
        case "f", (form,):
            return {"form": [None, *Form][form]}
        case "foe", (foe,):
            return {"foe": known_foes(now.state, now.secrets)[foe - 1].id if foe else None}
        case "by", (seat,):
            return {"emotion": seat_at(now, seat) if seat else None}
        case "x", ():
            return _switched(roll.plan, side)
    return _SWITCHES.get(term.code.word, {})


def _switched(plan: AnyPlan, side: int) -> dict[str, Any]:
    """Each roll has at most one either-or."""
    if isinstance(plan, InternalPlan):
        return {"take": plan.take is False}
    if isinstance(plan, BurstPlan):
        return {"force": Force.FURY if plan.force is Force.WONDER else Force.WONDER}
    attempts = plan.sides if isinstance(plan, ClashPlan) else (plan.attempt,) if isinstance(plan, ExternalPlan) else ()
    return {"spend_held": not attempts[side].spend_held if attempts else False}


def _changed(now: TableNow, roll: PendingRoll, term: Term, side: int) -> PendingRoll:
    for name, value in _changes(now, roll, term, side).items():
        of_a_pool = name in Attempt._fields
        at = side if of_a_pool and len(roll.plan.stewards) > side else 0
        external_only = name in ("challenge", "foe") and not isinstance(roll.plan, ExternalPlan)
        if external_only or not (roll.plan.stewards if of_a_pool else hasattr(roll.plan, name)):
            title = rolling.prospect(now.state, roll, now.secrets).title
            raise Refusal(f"“{term.code.word}” has no meaning in this roll ({title}).")
        roll = rolling.chosen(now.state, roll, name, value, WHISPERER, at)
    return roll


def _planned(now: TableNow, code_line: CodeLine) -> tuple[PendingRoll, list[tuple[int, Thrown]]]:
    """The roll, and the dice typed for it, each with the first side that they can be for."""
    roll, side, dice_from, dice = now.hand.roll, 0, 0, []
    for part in code_line.parts:
        if isinstance(part, TypedDice):
            dice.append((dice_from, typed_dice(part)))
        elif part.code.kind == "roll":
            plan, choices = _begun(now, part)
            roll = hands.found(now.state, now.hand, plan)
            if choices and not roll.from_phones:  # it is planned afresh
                roll = rolling.forgetting(rolling.without_dice(roll, WHISPERER), lambda each: each.by == WHISPERER)
            for side, name, value in choices:
                roll = rolling.chosen(now.state, roll, name, value, WHISPERER, side)
        elif part.code.word == "vs":
            side, dice_from = 1 - side, 1 - side
        else:
            roll = _changed(now, roll, part, side)
    return (roll if code_line.words is None else replace(roll, stakes=clean_prose(code_line.words))), dice


def _with_dice(now: TableNow, roll: PendingRoll, dice: list[tuple[int, Thrown]], named: bool) -> PendingRoll:
    """Faces run on from one side to the next. Unless the line `named` the roll, they never replace a phone's."""
    state = now.state
    for first, thrown in _joined(dice):
        short = rolling.lacking(state, roll)
        pools = [dice_thrown(each.pool) for each in rolling.throwers(state, roll)]
        sides = range(min(first, len(pools) - 1), len(pools))
        lacking, whole = [(at, short[at]) for at in sides if short[at]], [(at, pools[at]) for at in sides]
        ways = [
            each
            for each in (lacking, whole, lacking[:1], [(at, pools[at]) for at, _ in lacking[:1]], whole[:1])
            if each
        ]
        fitting = (way for way in ways if sum(count for _, count in way) == len(thrown.faces))
        way = next(fitting, None) if thrown.faces else (lacking or whole)[:1]
        if not way:
            raise Refusal(_miscounted(now, roll, lacking or whole, len(thrown.faces)))
        faces = thrown.faces
        for at, count in way:
            old = rolling.dice_of(state, roll)[at]
            if old and old.by != WHISPERER and not (named or (faces and count == short[at])):
                raise Refusal(f"Dice have come from {listed(_senders(roll))}. An empty line records them.")
            roll = rolling.given(state, roll, at, thrown._replace(faces=faces[:count]), WHISPERER)
            faces = faces[count:]
    return roll


def _senders(roll: PendingRoll) -> list[str]:
    return [each.by for each in roll.dice if each and each.by != WHISPERER]


def _joined(dice: list[tuple[int, Thrown]]) -> list[tuple[int, Thrown]]:
    """Faces on either side of a letter are one run."""
    runs: list[tuple[int, Thrown]] = []
    for first, thrown in dice:
        if runs and runs[-1][0] == first and runs[-1][1].faces and thrown.faces:
            thrown = Thrown(runs.pop()[1].faces + thrown.faces)
        runs.append((first, thrown))
    return runs


def _miscounted(now: TableNow, roll: PendingRoll, wanted: list[tuple[int, int]], typed: int) -> str:
    sides = rolling.throwers(now.state, roll)
    if len(sides) > 1:
        takes = listed(f"{count} for {sides[at].name}" for at, count in wanted)
    elif wanted[0][1] < dice_thrown(sides[0].pool):
        takes = spelled(wanted[0][1], "more die", "more dice")
    else:
        takes = spelled(wanted[0][1], "die", "dice")
    waiting = isinstance(roll.plan, ExternalPlan) and roll.plan.attempt.whisper and not roll.set_by("whisper")
    why = " One is the whisper's; h0 declines it." if waiting else ""
    return f"This roll takes {takes}, and that is {spelled(typed, 'face')}.{why}"


def read_roll(now: TableNow, code_line: CodeLine) -> Meaning[RollStep]:
    meaning = _read_roll(now, code_line)
    if meaning.act and meaning.act.then != "record":
        meaning = replace(meaning, warnings=rolling.prospect(now.state, meaning.act.hand.roll, now.secrets).warnings)
    return replace(meaning, preview=meaning.act or meaning.preview)


def _read_roll(now: TableNow, code_line: CodeLine) -> Meaning[RollStep]:
    state, words = now.state, [term.code.word for term in code_line.terms]
    roll, dice = _planned(now, code_line)
    roll = rolling.called(rolling.settled(state, roll))
    try:
        if not rolling.throwers(state, roll):
            raise Refusal(rolling.problem(state, roll))
        roll = _with_dice(now, roll, dice, named=any(term.code.kind == "roll" for term in code_line.terms))
        hand = hands.take_up(state, now.hand, roll)
        if "r" in words:
            rolling.sides_to_throw(state, roll)
            says = f"Enter throws the dice ({_summary(now, roll)}). Nothing is recorded until you press it again."
            return Meaning(says, RollStep(hand, "throw"), public=True)
        chooses = isinstance(roll.plan, InternalPlan) and {"take", "keep", "x"} & {*words}
        if dice or (chooses and not any(rolling.lacking(state, roll))):
            return ready(now._replace(hand=hand), with_new_dice=True)
    except Refusal as refusal:
        for face in (face for _, thrown in dice for face in thrown.faces):  # as far as they go
            with suppress(Refusal):
                roll = rolling.with_face(state, roll, face)
        is_short = bool(dice) and any(rolling.lacking(state, roll))
        return Meaning(str(refusal), is_short=is_short, preview=RollStep(hands.take_up(state, now.hand, roll), "hold"))
    seats = [each.seat for each in rolling.throwers(state, roll) if each.seat and each.seat in now.phones]
    asks = f", and asks {listed(seats)} for dice" if seats and any(rolling.lacking(state, roll)) else ""
    stakes = " the roll and its stakes" if roll.stakes else ""
    says = f"Enter calls this roll ({_summary(now, roll)}): it shows the players{stakes}{asks}."
    before, after = (rolling.dice_of(state, each) for each in (hands.found(state, now.hand, roll.plan), roll))
    if sum(map(bool, after)) < sum(map(bool, before)):
        says += " The dice already given are dropped."
    return Meaning(says, RollStep(hand, "hold"), public=True)


def _summary(now: TableNow, roll: PendingRoll) -> str:
    prospect = rolling.prospect(now.state, roll, now.secrets)
    return f"{prospect.title}, {' against '.join(dice_text(each.pool) for each in prospect.throwers)}"


def ready(now: TableNow, with_new_dice: bool = False) -> Meaning[RollStep]:
    """Recording the roll in hand, or what is done instead while it waits for someone."""
    roll = now.hand.roll
    if awaited := rolling.awaited(now.state, roll, now.phones):
        how = " on their phone; take or keep does it for them" if awaited.endswith("choose") else ""
        if with_new_dice:
            return Meaning(
                f"Enter keeps these dice, and waits for {awaited}{how}.", RollStep(now.hand, "hold"), public=True
            )
        return Meaning(f"The roll is waiting for {awaited}{how}.")
    line = preview(now.state, move := rolling.move(now.state, roll), now.secrets)
    verdict = sentence(line.headline or line.bare or line.text)
    says = f"Enter records the roll, for all to see. {verdict}"
    if isinstance(roll.plan, InternalPlan):
        says += f" {' '.join(line.effects)}"
    return Meaning(says, RollStep(now.hand, "record"), public=True, warnings=move.warnings)
