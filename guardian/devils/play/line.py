"""What a line typed at this game's table means."""

import re
from contextlib import suppress
from dataclasses import replace

from guardian.devils.parsing.notation import read_dice
from guardian.devils.play import codes, roll as rolling, roll_line, word_lines
from guardian.devils.play.acts import RollStep, Showing, TableAct, TableNow
from guardian.devils.play.codes import CodeLine, Term, TypedDice
from guardian.devils.play.hand import steward_in_play
from guardian.devils.play.roll_line import seat_at, steward_at
from guardian.devils.play.word_lines import CAST, SCENE, WHISPER
from guardian.devils.rules import conflicts, mastery, owed, public, shadow, whispers
from guardian.devils.rules.moves import steward_of
from guardian.devils.rules.terms import Due
from guardian.devils.story.narration import preview, tell
from guardian.errors import Refusal
from guardian.journal import mending
from guardian.journal.events import Move
from guardian.play import line
from guardian.play.line import MORE, STORY, Layout, Meaning
from guardian.text import shorten

SIGNS = (STORY, WHISPER, SCENE, CAST, MORE)
FIRST_KEYS = (
    ("#The bakery", "Begin a scene."),
    ("m21", "Seat 1 brings in steward 2. Or click the steward."),
    (">Hit him", "Whisper to whoever is in play: a mark, and a die for their next roll."),
    ("e231 541", "Steward 2 rolls against challenge 3, one step into the fog, and throws 5, 4, 1. Or click the dice."),
    ("i23 r", "Seat 3 challenges for steward 2, and Guardian throws the dice."),
    ("+He gives in", "Say what happened. Words with no sign are a private note."),
    ("p", "Start or pause the clock."),
    ("Ctrl+Z", "Undo anything."),
)
_INVITATION = "Type a code, or words."
_SHOWN = {
    "t": "shows you the strength table",
    "set": "opens a card for setting any number by hand",
    "clock": "opens a card for adjusting the clock",
    "mend": "goes into the journal, to choose a line to mend",
}


def read(now: TableNow, text: str, layout: Layout) -> Meaning[TableAct]:
    try:
        return _read(now, text, layout)
    except Refusal as refusal:
        return Meaning(str(refusal))


def _read(now: TableNow, text: str, layout: Layout) -> Meaning[TableAct]:
    if not text.strip():
        return _empty(now)
    readings = [
        code_line for each in dict.fromkeys((text, _by_place(text, layout))) if (code_line := codes.parse(each))
    ]
    if code_line := next((each for each in readings if not _flaw(each)), None):
        return _code(now, code_line, text)
    sign, words = line.split_sign(text, SIGNS)
    if sign is STORY:
        return line.story_line(words)
    if sign is SCENE:
        return word_lines.scene_line(now, words)
    if sign is MORE:
        return line.more_words(now.last, words, seen=bool(now.last and tell(now.last, public(now.state), False)))
    if reply := _dice_reply(now, text):  # a bot's may open with @ or >
        return reply
    if sign:
        return (word_lines.whisper_line if sign is WHISPER else word_lines.cast_line)(now, words)
    if readings and re.search(r"\d", text) and not re.search(r"[^\W\d]{3}", readings[0].stray):
        return line.nearly_a_code(text, _flaw(readings[0]))
    return line.private_note(text)


def _by_place(text: str, layout: Layout) -> str:
    """Words after a colon stay as they were typed."""
    head, colon, words = text.partition(":")
    return head.translate(layout) + colon + words


def _empty(now: TableNow) -> Meaning[TableAct]:
    state, roll = now.state, now.hand.roll
    if any(rolling.dice_of(state, roll)):
        return roll_line.ready(now)
    if roll.called_by and rolling.throwers(state, roll):
        return Meaning("Type or click the dice, or r to have them thrown.")
    return Meaning(_INVITATION)


def _flaw(code_line: CodeLine) -> str:
    """Why it is no code after all."""
    if code_line.stray:
        return f"“{shorten(code_line.stray, 12)}” has no place in it."
    if code_line._replace(parts=code_line.parts[:-1]).is_unfinished:
        return "a number is missing."
    dice = (roll_line.typed_dice(each) for each in code_line.parts if isinstance(each, TypedDice))
    return next((f"a die shows 1 to 6, not {face}." for each in dice for face in each.faces if not 1 <= face <= 6), "")


def _dice_reply(now: TableNow, text: str) -> Meaning[TableAct] | None:
    """Only dice that suit the roll in hand: the rest may be a note that has numbers in it."""
    with suppress(Refusal):
        if len(faces := read_dice(text).faces) > 1 or re.search(r"\dd6|[⚀-⚅]", text):
            meaning = roll_line.read_roll(now, CodeLine((TypedDice("".join(map(str, faces))),)))
            if meaning.act:
                return meaning
            if not line.split_sign(text, SIGNS)[0]:
                return line.nearly_a_code(text, meaning.says[0].lower() + meaning.says[1:])
    return None


def _code(now: TableNow, code_line: CodeLine, text: str) -> Meaning[TableAct]:
    state, terms = now.state, code_line.terms
    for term in terms:
        for question, digit in zip(term.code.questions, term.digits, strict=False):
            question.check(state, now.secrets, digit)
    choices = code_line.next_question.asked(state, now.secrets) if code_line.next_question else ""
    wanted = next((each.code.words for each in terms if each.code.words and code_line.words is None), "")
    if code_line.is_unfinished or wanted:
        return line.nearly_a_code(text, "", choices or f"Now a colon, and {wanted}.")
    if terms and terms[0].code.kind == "alone":
        return _alone(now, terms[0], code_line.words)
    if text.strip().lower() == "q" and owed.first_due(state).what is Due.FATE:
        return Meaning("Enter opens the card that ends the saga.", Showing("q"))
    meaning = roll_line.read_roll(now, code_line)
    return (
        replace(meaning, says="Enter shows the players this roll as it is.", choices=choices)
        if choices and _calls(meaning)
        else meaning
    )


def _calls(meaning: Meaning[RollStep]) -> bool:
    return meaning.act is not None and meaning.act.then == "hold"


def _alone(now: TableNow, term: Term, words: str | None) -> Meaning[TableAct]:
    match term.code.word, term.digits:
        case "w", (seat,) if words:
            return word_lines.whisper_to(now, seat_at(now, seat), words)
        case "*", ():
            if not now.last:
                raise Refusal("Nothing has been recorded yet.")
            verb = "takes the star from" if now.last.tags.starred else "stars"
            return Meaning(f"Enter {verb} the last entry ({now.last.entry.label}).", mending.star(now.last))
        case "p", ():
            return Meaning(f"Enter {'pauses' if now.clock_runs else 'starts'} the clock.", Showing("p"), public=True)
        case "?", (part,):
            return Meaning(f"Enter reads out {codes.READOUTS[part - 1]}, to you alone.", Showing("?", part))
        case "menu", (number,):
            who = now.state.stewards[number - 1]
            return Meaning(f"Enter opens {who.name}'s menu.", Showing("menu", who.id))
        case "goal", (number,):
            who = now.state.stewards[number - 1]
            says = f"Enter {'sets' if words else 'clears'} {who.name}'s goal. The players will see it."
            return Meaning(says, mastery.set_goal(now.state, who.id, words or ""), public=True)
        case word, _ if word in _SHOWN:
            return Meaning(f"Enter {_SHOWN[word]}.", Showing(word))
    move = _move(now, term)
    told = preview(now.state, move, now.secrets)
    return Meaning(f"Enter records, for all to see: {told.whole}", move, public=True, warnings=move.warnings)


def _move(now: TableNow, term: Term) -> Move:
    state, in_play = now.state, steward_in_play(now.state, now.hand)
    match term.code.word, term.digits:
        case "w", (seat,):
            return whispers.mark(state, seat_at(now, seat), in_play=in_play)
        case "v", (seat,):
            return whispers.victory(state, seat_at(now, seat))
        case "m", (who, 0):
            return mastery.release(state, steward_at(now, who))
        case "m", (who, seat):
            return mastery.enter(state, steward_at(now, who), seat_at(now, seat))
        case "z", (who,):
            return shadow.cast_shadow(state, steward_at(now, who))
        case "y", ():
            return conflicts.give_up(state, steward_of(state, now.hand.steward or in_play).id)
        case "rescue", ():
            return conflicts.rescue(state, steward_of(state, now.hand.steward or in_play).id)
        case "waive", ():
            return owed.waive(state, owed.first_due(state))
    return mastery.carry_over(state)
