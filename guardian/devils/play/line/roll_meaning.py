"""What Enter will do with a line that plans a roll, gives its dice, or records it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.acts import RollStep, TableNow
from guardian.devils.play.changes import changes, put_aside
from guardian.devils.play.line.holes import values_of
from guardian.devils.play.line.parser import RollTerms
from guardian.devils.play.line.roll_edit import DICE, RollEdit, suggested_powers
from guardian.devils.play.line.typed_dice import TypedDice, with_dice
from guardian.devils.play.pending_roll import WHISPERER, PendingRoll
from guardian.devils.rules.dice import dice_text
from guardian.devils.story.narration import preview
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.play.line import WITH_SHIFT, Meaning, OtherWay, in_quotes
from guardian.text import clean_prose, listed, sentence


def edited(now: TableNow, typed: RollTerms) -> RollEdit:
    options = {term.phrase.sets for term in typed.terms if term.phrase.sets}
    edit = RollEdit(now, options | {DICE} if typed.order else options)
    if typed.start is None:
        edit.begin_unnamed()
    for term in typed.terms:
        term.phrase.means(edit, **values_of(now, term.fillings))
    return edit


def read_roll(now: TableNow, typed: RollTerms, stakes: str | None = None) -> Meaning[RollStep]:
    edit = edited(now, typed)
    roll = edit.roll if stakes is None else replace(edit.roll, stakes=clean_prose(stakes))
    roll = rolling.called(rolling.settled(now.state, roll))
    try:
        meaning = _meaning(edit, roll)
    except Refusal as refusal:
        return _refused(edit, roll, refusal)
    if meaning.act and meaning.act.then != "record":
        meaning = replace(meaning, warnings=rolling.prospect(now.state, meaning.act.hand.roll, now.secrets).warnings)
    if meaning.act:
        changed = [each.warning for each in changes(now.state, now.hand, meaning.act.hand)]
        changed += put_aside(now.state, now.hand, meaning.act.hand, now.secrets)
        meaning = replace(meaning, terms=_terms(now, meaning.act))
        if warning := " ".join(changed):
            meaning = replace(meaning, warnings=(warning, *meaning.warnings))
    return replace(meaning, preview=meaning.act, words=stakes or "")


def _terms(now: TableNow, step: RollStep) -> str:
    """Of the sides that the line gives dice to. A phone can change them and leave the verdict as it was."""
    roll = step.hand.roll
    sides = zip(rolling.throwers(now.state, roll), roll.dice, strict=False)
    given = [side.in_words for side, dice in sides if step.then == "throw" or (dice and dice.by == WHISPERER)]
    return f"That is {' against '.join(given)}." if given else ""


def _meaning(edit: RollEdit, roll: PendingRoll) -> Meaning[RollStep]:
    now, state = edit.now, edit.state
    if not rolling.throwers(state, roll):
        raise Refusal(rolling.problem(state, roll))
    for dice in edit.dice:
        roll = with_dice(now, roll, dice)
    won = rolling.winner(state, roll)
    if edit.chooser and not won:
        raise Refusal(f"{edit.chooser} has not won this roll, so there is nothing for them to choose yet.")
    if edit.chooser and edit.chooser is not won:
        raise Refusal(f"It is {won} who wins this roll, so the choice is not {edit.chooser}'s.")
    after = now._replace(hand=hands.take_up(state, now.hand, roll))
    if edit.throws:
        rolling.sides_to_throw(state, roll)
        says = f"Enter throws the dice ({_summary(now, roll)}){_stakes(roll)}. A second Enter records them."
        return Meaning(says, RollStep(after.hand, "throw"), public=True)
    has_all_its_dice = not any(rolling.lacking(state, roll))
    chooses = roll.plan.winner_chooses and roll.set_by("take") and has_all_its_dice
    if edit.dice or chooses:
        return _with_new_dice(after)
    return _calling(after)


def _refused(edit: RollEdit, roll: PendingRoll, refusal: Refusal) -> Meaning[RollStep]:
    """The panel still shows too few dice. Of too many it shows none, since some of them would give a false verdict."""
    state = edit.state
    is_too_many = _is_too_many(edit.dice, rolling.lacking(state, roll))
    shown = [] if is_too_many else edit.dice
    for dice in shown:
        for face in dice.thrown.faces:
            with suppress(Refusal):
                roll = rolling.with_face(state, roll, face, edit.now.phones, dice.side)
    is_short = bool(shown) and any(rolling.lacking(state, roll))
    return Meaning(str(refusal), is_short=is_short, preview=RollStep(hands.take_up(state, edit.now.hand, roll), "hold"))


def _is_too_many(typed: Sequence[TypedDice], lacking: Sequence[int]) -> bool:
    if sum(len(dice.thrown.faces) for dice in typed) > sum(lacking):
        return True
    room = dict(enumerate(lacking))
    return any(dice.side in room and len(dice.thrown.faces) > room[dice.side] for dice in typed)


def _calling(now: TableNow) -> Meaning[RollStep]:
    state, roll = now.state, now.hand.roll
    seats = [each.seat for each in rolling.throwers(state, roll) if each.seat and each.seat in now.phones]
    says = f"Enter calls this roll ({_summary(now, roll)}): it shows the players"
    if roll.stakes:
        says += f" the roll and its stakes, {in_quotes(roll.stakes)}"
    if seats and any(rolling.lacking(state, roll)):
        says += f", and asks {listed(seats)} for dice"
    says += "."
    return Meaning(says, RollStep(now.hand, "hold"), public=True)


def _with_new_dice(now: TableNow) -> Meaning[RollStep]:
    roll = now.hand.roll
    awaited = _awaited(now)
    if why := rolling.misfit(now.state, roll):
        return Meaning(f"{why} Enter keeps this with the roll, and records nothing yet.", RollStep(now.hand, "hold"))
    if not awaited:
        return _recording(now)
    sides = zip(rolling.throwers(now.state, roll), rolling.dice_of(now.state, roll), strict=True)
    whose = listed(f"{side.name}'s" for side, dice in sides if dice)
    says = f"Enter keeps {whose} dice{_stakes(roll)}, and waits for {awaited}."
    return Meaning(says, RollStep(now.hand, "hold"), public=True)


def ready(now: TableNow) -> Meaning[RollStep]:
    """Recording the roll in hand, unless it waits for someone."""
    if why := rolling.misfit(now.state, now.hand.roll):
        return _left_behind(now, why)
    if awaited := _awaited(now):
        return Meaning(f"The roll is waiting for {awaited}.")
    return _recording(now)


def _left_behind(now: TableNow, why: str) -> Meaning[RollStep]:
    """Enter alone does nothing, since it is pressed by habit."""
    state, roll = now.state, now.hand.roll
    if any(rolling.lacking(state, roll)):
        return Meaning(f"{why} Type the dice that the roll lacks, or “drop”.")
    try:
        verdict = _verdict(now, rolling.move(state, roll, as_thrown=True))
    except Refusal:
        return Meaning(f"{why} The roll can only be dropped: type “drop”.")
    as_thrown = OtherWay("As thrown", WITH_SHIFT, Meaning("", RollStep(now.hand, "record as thrown")))
    return Meaning(f"{why} Record the roll as thrown, or type “drop”. {verdict}", others=(as_thrown,))


def _awaited(now: TableNow) -> str:
    if chooser := rolling.chooser(now.state, now.hand.roll, now.phones):
        return f"{chooser} to choose on their phone; take or keep does it for them"
    return rolling.awaited(now.state, now.hand.roll, now.phones)


def _recording(now: TableNow) -> Meaning[RollStep]:
    roll = now.hand.roll
    move = rolling.move(now.state, roll)
    says = f"Enter records the roll ({_title(now, roll)}){_stakes(roll)}, for all to see. {_verdict(now, move)}"
    return Meaning(says, RollStep(now.hand, "record"), public=True, warnings=move.warnings)


def _verdict(now: TableNow, move: Move) -> str:
    line = preview(now.state, move, now.secrets)
    verdict = sentence(line.headline or line.bare or line.text)
    return f"{verdict} {' '.join(line.effects)}" if now.hand.roll.plan.winner_chooses else verdict


def _title(now: TableNow, roll: PendingRoll) -> str:
    prospect = rolling.prospect(now.state, roll, now.secrets)
    if roll.plan.actor:
        powers = [f"as {value}" if name == "form" else "with Fury" for name, value in suggested_powers(roll).items()]
        attempt = roll.plan.attempts[0]
        untyped_fog = [f"fog {attempt.steps}"] if attempt.steps and not roll.set_by("steps") else []
        return ", ".join([prospect.title, f"vs {attempt.challenge}", *untyped_fog, *powers])
    if "ally" in roll.plan.settable and (ally := now.state.roster.get(roll.plan.steward_in_play(now.state) or 0)):
        return f"{prospect.title}, allied with {ally.name}"
    names = [each.name for each in prospect.throwers]
    if len(names) == 2 and not roll.plan.stewards:
        return f"{prospect.title}, {' against '.join(names)}"
    return prospect.title


def _summary(now: TableNow, roll: PendingRoll) -> str:
    pools = (dice_text(each.pool) for each in rolling.throwers(now.state, roll))
    return f"{_title(now, roll)}, {' against '.join(pools)}"


def _stakes(roll: PendingRoll) -> str:
    return f" with the stakes {in_quotes(roll.stakes)}" if roll.stakes else ""
