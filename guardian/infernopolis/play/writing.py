"""What a player may write on a sheet from their phone."""

from dataclasses import replace

from guardian.errors import Refusal
from guardian.infernopolis.play.player import Player
from guardian.infernopolis.play.sheet_draft import SheetDraft
from guardian.infernopolis.rules import characters
from guardian.infernopolis.rules.questionnaires import SOUL_FORM, form_of
from guardian.infernopolis.rules.state import Seat, Side
from guardian.phones.messages import Tap
from guardian.text import clean_name

FILED = "The Soul File has been filed; only the Soul can open it again."


def answer(player: Player, tap: Tap) -> SheetDraft:
    form = form_of(player.seat)
    return player.draft.answered(tap.choice("word", list(form.words)), tap.choice("level", [None, 0, 1, 2, 3]))


def key_words(draft: SheetDraft, seat: Seat, at: int) -> dict[object, str]:
    """A button is offered no answer stronger than those above it, so one built from the top is always legal."""
    above = [each.word for each in draft.outer if each.worth > draft.outer[at].worth and not seat.is_soul]
    most = min((draft.levels[word] for word in above if word in draft.levels), default=3)
    offered = draft.key_words(seat, at)
    return {word: text for word, text in offered if draft.levels.get(word, 0) <= most or word == draft.outer[at].word}


def _written(draft: SheetDraft, seat: Seat, at: int, tap: Tap) -> SheetDraft:
    word, text = tap.fields.get("word", ""), clean_name(tap.text(f"text{tap.fields.get('field', '')}"))
    if not (word or draft.from_paper):
        raise Refusal("Choose a key word first.")
    if word not in key_words(draft, seat, at):
        raise Refusal("That key word cannot go there; choose another.")
    if not (text := text or draft.outer[at].text * (not draft.outer[at].word)):
        raise Refusal("Describe it too: something specific, and the stranger the better.")
    return draft.paired(seat, at, word).described(at, text)


def write_button(player: Player, tap: Tap) -> SheetDraft:
    if player.seat.is_soul:
        raise Refusal("Only a demon has buttons.")
    return _written(player.draft, player.seat, tap.choice("at", list(range(len(player.draft.outer)))), tap)


def turn(soul_file: SheetDraft) -> Side | None:
    """The Soul copies in a sheet from paper alone."""
    if soul_file.from_paper:
        return None if all(mark.text for mark in soul_file.outer) else "soul"
    return characters.whose_turn(soul_file.outer)


def write_mark(player: Player, tap: Tap) -> SheetDraft:
    draft, soul = player.draft if player.seat.is_soul else player.soul_file, player.state.soul
    if not (draft and soul):
        raise Refusal(FILED)
    if not draft.from_paper and (problem := SOUL_FORM.problem(draft.levels)):
        raise Refusal(problem)
    if not tap.fields.get("at"):
        raise Refusal("Choose which Mark it is first.")
    at = tap.choice("at", list(range(len(draft.outer))))
    if not tap.fields.get("field") and (draft.filled_by(at) or turn(draft) != player.side):
        raise Refusal("Someone has just taken that turn. Your words are kept for the next.")
    if tap.fields.get("field") and draft.filled_by(at) != player.side:
        raise Refusal("Each side may change only the Marks that it wrote.")
    return _written(draft, soul, at, tap)


def number_mark(player: Player, tap: Tap) -> SheetDraft:
    if not player.seat.is_soul:
        raise Refusal("The Soul alone gives out the numbers.")
    at, worth = tap.choice("at", list(range(len(player.draft.outer)))), tap.choice("worth", [0, 1, 2, 3])
    return player.draft.numbered(at, worth)


def inner_lines(player: Player, tap: Tap) -> list[str]:
    """With one changed. If another player has filled that line meanwhile, these words take an empty one."""
    lines, at = player.inner_lines, tap.choice("at", [0, 1, 2])
    text, was = clean_name(tap.text(f"line{at}")), tap.fields.get("was", "")
    if text and text in lines:
        return lines
    if lines[at] != was:
        if was or "" not in lines:
            theirs = f"reads “{lines[at]}”" if lines[at] else "is empty"
            raise Refusal(f"Someone else has just written on that line, which now {theirs}. Keep yours to replace it.")
        at = lines.index("")
    return [*lines[:at], text, *lines[at + 1 :]]


def named(player: Player, tap: Tap) -> SheetDraft:
    return replace(player.draft, name=clean_name(tap.text("name")))
