"""What a line typed at this game's table means: words after a sign, a sentence, a code, or else a private note."""

from dataclasses import replace

from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.acts import RollStep, TableAct, TableNow
from guardian.devils.play.changes import typed_dice_lost
from guardian.devils.play.line import codes, replies, roll_meaning, sentences, slips
from guardian.devils.play.line.cast_lines import CAST, cast_line
from guardian.devils.play.line.codes import CodeLine
from guardian.devils.play.line.completion import completions
from guardian.devils.play.line.deliberate import is_deliberate
from guardian.devils.play.line.near_misses import LONGEST_SENTENCE, as_a_note
from guardian.devils.play.line.parser import Parser, RollTerms, parsed
from guardian.devils.play.line.people import numbers_only, roll_call
from guardian.devils.play.line.public_words import warning_of_secrets
from guardian.devils.play.line.scene_lines import SCENE, scene_line
from guardian.devils.play.line.sentences import Clause, clause_of
from guardian.devils.play.line.tokens import tokens_of
from guardian.devils.play.line.whisper_lines import WHISPER, whisper_line
from guardian.devils.rules import public
from guardian.devils.story.narration import tell
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.journal.history import fold
from guardian.play import line
from guardian.play.line import MORE, STORY, Layout, Meaning, Sign

SIGNS = (STORY, WHISPER, SCENE, CAST, MORE)


def read(now: TableNow, text: str, layout: Layout) -> Meaning[TableAct]:
    try:
        meaning = _warning_of_lost_dice(now, _read(now, text, layout))
    except Refusal as refusal:
        meaning = Meaning(str(refusal))
    return line.or_in_private(meaning, text, SIGNS)


def _warning_of_lost_dice(now: TableNow, meaning: Meaning[TableAct]) -> Meaning[TableAct]:
    act = meaning.act
    if not any(any(roll.dice) for roll in now.hand.rolls):
        return meaning
    if isinstance(act, RollStep):
        after = act.hand
    elif isinstance(act, Move) and act.events:
        after = hands.follow(now.state, fold(now.state, act.events), now.hand, act.events[0])
    else:
        return meaning
    lost = typed_dice_lost(now.state, now.hand, after)
    return replace(meaning, warnings=(f"This drops {lost}.", *meaning.warnings)) if lost else meaning


def _read(now: TableNow, text: str, layout: Layout) -> Meaning[TableAct]:
    if not text.strip():
        return replace(_empty(now), completions=completions(now, "") if text else ())
    clause = clause_of(text)
    code_line = _code_line(clause, layout)
    sign, words = line.split_sign(text, SIGNS)
    if sign in (None, WHISPER, CAST) and (reply := replies.reply_line(now, text, is_signed=sign is not None)):
        return reply
    if sign and not (code_line and not code_line.flaw):  # on some keyboards, digits are signs until Shift is held
        return _signed(now, sign, words)
    if len(text) <= LONGEST_SENTENCE and slips.has_details_after_its_colon(now, clause):
        clause = slips.without_its_colon(clause)
        code_line = _code_line(clause, layout)
    may_go_on = clause.words is None and len(text) <= LONGEST_SENTENCE
    offered = completions(now, text) if may_go_on else []
    meaning = _unsigned(now, text, clause, code_line, bool(offered))
    is_asking = meaning.act is None and meaning.completions
    return meaning if is_asking else replace(meaning, completions=[*offered, *meaning.completions])


def _empty(now: TableNow) -> Meaning[TableAct]:
    state, roll = now.state, now.hand.roll
    if any(rolling.dice_of(state, roll)) or rolling.misfit(state, roll):
        return roll_meaning.ready(now)
    if roll.called_by and rolling.throwers(state, roll):
        return Meaning("Type or click the dice, or r to have them thrown.")
    return Meaning("Type a name, or a private note.")


def _code_line(clause: Clause, layout: Layout) -> CodeLine | None:
    """As it was typed or, failing that, by the places of its keys."""
    heads = dict.fromkeys((clause.head, clause.head.translate(layout)))
    found = [each for head in heads if (each := codes.parse(head, clause.words is not None))]
    return min(found, key=lambda each: bool(each.flaw), default=None)


def _signed(now: TableNow, sign: Sign, words: str) -> Meaning[TableAct]:
    if sign is WHISPER:
        return whisper_line(now, words)
    if sign is CAST:
        return cast_line(now, words)
    if sign is SCENE:
        return scene_line(now, words)
    if sign is STORY:
        return warning_of_secrets(now, line.story_line(words))
    is_seen = bool(now.last and tell(now.last, public(now.state), False))
    return warning_of_secrets(now, line.more_words(now.last, words, is_seen))


def _unsigned(
    now: TableNow, text: str, clause: Clause, code_line: CodeLine | None, is_begun: bool
) -> Meaning[TableAct]:
    """A code comes before a sentence that is spelt the same, unless that names somebody."""
    parser = parsed(roll_call(now.state, now.secrets), tokens_of(clause.head[: LONGEST_SENTENCE + 1]))
    every_parse = parser.parses if len(clause.head) <= LONGEST_SENTENCE else []
    parses = [each for each in every_parse if is_deliberate(now, each, clause)]
    names_somebody = any(end - start > 1 for each in parses for start, end in sentences.names_in(each))

    if code_line and not code_line.flaw and not names_somebody and not (parses and code_line.is_unfinished):
        as_a_code = _as_a_code(now, text, clause, code_line)
        if as_a_code and (as_a_code.act is not None or not parses):
            return as_a_code
    if parses:
        as_a_sentence = sentences.meaning_of(now, parses, clause)
        if not (as_a_sentence.is_out_of_place and any(each.is_begun for each in parser.unfinished if not each.roll)):
            return as_a_sentence.meaning
        return line.unfinished(text)
    if clause.words is None and (wanted := next(filter(None, map(sentences.words_wanted, every_parse)), "")):
        return line.unfinished(text, f"Now a colon, and {wanted}.")
    if is_begun and (len(tokens_of(text)) > 1 or text[-1].isspace()):
        so_far: Meaning[TableAct] = line.unfinished(text)
        return replace(so_far, preview=_roll_so_far(now, parser, clause))
    return as_a_note(now, text, clause, code_line, parser)


def _roll_so_far(now: TableNow, parser: Parser, clause: Clause) -> TableAct | None:
    """So that the panel does not flicker while the next detail is being typed."""
    rolls = [(parse, end) for parse, end in parser.openings if isinstance(parse, RollTerms) and parse.start]
    furthest = [parse for parse, end in rolls if end == max(end for _, end in rolls)]
    return sentences.meaning_of(now, furthest, clause).meaning.preview if furthest else None


def _as_a_code(now: TableNow, text: str, clause: Clause, code_line: CodeLine) -> Meaning[TableAct] | None:
    code_line.check(now)
    question = code_line.next_question if clause.words is None else None
    answers = question.completions(now, text) if question else []
    asked = question.text if question else ""
    if code_line.is_unfinished:
        return replace(line.unfinished(text), question=asked, completions=answers)

    spelt_out = code_line.spelt_out(now)
    parses = parsed(numbers_only(roll_call(now.state, now.secrets)), tokens_of(spelt_out)).parses
    if not parses:
        return None
    if clause.words is None and (wanted := sentences.words_wanted(parses[0])):
        return line.unfinished(text, f"Now a colon, and {wanted}.")
    found = sentences.meaning_of(now, parses, clause._replace(head=_as_people_say_it(spelt_out))).meaning
    if question and found.act is not None:
        return replace(found, question=asked, completions=answers)
    return found


def _as_people_say_it(spelt_out: str) -> str:
    """For the answers to "Whose roll?", which put a name before it."""
    return spelt_out.replace("they roll ", "")
