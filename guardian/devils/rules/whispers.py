"""Whispers outside a roll, victories given by key, and the bank of prepared whispers."""

from typing import NamedTuple

from guardian.devils.rules import events as ev
from guardian.devils.rules.moves import MoveBuilder, out_of_play
from guardian.devils.rules.pieces import Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.text import clean_prose, list_items

LONGEST_LIST = 200


class WaitingDie(NamedTuple):
    emotion: Emotion
    """Who embraced its whisper."""
    steward: int | None = None
    """With none, it waits with that player."""


def hearer(state: State, emotion: Emotion, in_play: int | None = None) -> Steward | None:
    """The steward through whom an emotion hears a whisper: of several, the one in play."""
    steward = state.roster.get(in_play or 0)
    return steward if steward and steward.holder is emotion and not steward.removed else state.held_by(emotion)


def waiting_die(state: State, steward: Steward | None, emotion: Emotion | None) -> WaitingDie | None:
    """The steward's own. One that waits with a player is for whichever steward they next roll for."""
    if steward and steward.whispered:
        return WaitingDie(steward.whispered, steward.id)
    return WaitingDie(emotion) if emotion and emotion in state.promised else None


def die_waits(state: State, steward: Steward | None, emotion: Emotion | None) -> bool:
    return waiting_die(state, steward, emotion) is not None


def die_for_strength(state: State, emotion: Emotion, ally: Steward | None) -> WaitingDie | None:
    """For an opening roll or a battle, which take it from any steward that the emotion plays."""
    stewards = (ally, *(each for each in state.stewards if each.holder is emotion))
    whispered = next((each for each in stewards if each and each.whispered), None)
    return waiting_die(state, whispered, emotion)


def brings_a_die(state: State, emotion: Emotion, in_play: int | None = None) -> bool:
    """A second whisper, while a die waits, gives only its mark."""
    return not die_waits(state, hearer(state, emotion, in_play), emotion)


def mark(state: State, emotion: Emotion, text: str = "", banked: int | None = None, in_play: int | None = None) -> Move:
    """An embraced whisper. One taken from the bank lends its words and leaves the bank."""
    builder = MoveBuilder(state, *out_of_play(state, emotion))
    steward, words = hearer(state, emotion, in_play), words_of(state, text, banked)
    builder.add(ev.Marked(emotion, steward.id if steward else None, words, brings_a_die(state, emotion, in_play)))
    if steward:
        lift_locks(builder, steward.id)
    spend_banked(builder, banked)
    return builder.move(f"mark for {emotion}")


def refuse_whisper(
    state: State, emotion: Emotion, text: str = "", banked: int | None = None, in_play: int | None = None
) -> Move:
    builder = MoveBuilder(state, *out_of_play(state, emotion))
    steward = hearer(state, emotion, in_play)
    if steward and steward.demon_form:
        builder.warnings.append(f"{steward.name} is in demon form, and must embrace every whisper.")
    builder.add(ev.Whispered(emotion, steward.id if steward else None, words_of(state, text, banked), refused=True))
    spend_banked(builder, banked)
    return builder.move("refused whisper")


def victory(state: State, emotion: Emotion, count: int = 1) -> Move:
    label = "victory" if count == 1 else "victories"
    return Move(f"{label} for {emotion}", (ev.VictoriesGained(emotion, count),), out_of_play(state, emotion))


def words_of(state: State, text: str, banked: int | None) -> str:
    if banked is None:
        return clean_prose(text)
    _check_banked(state, banked)
    return clean_prose(text) or state.bank[banked].text


def spend_banked(builder: MoveBuilder, banked: int | None) -> None:
    if banked in builder.state.bank and banked is not None:
        builder.add(ev.WhisperUnbanked(banked))


def lift_locks(builder: MoveBuilder, steward: int) -> None:
    if any(lock.steward == steward for lock in builder.state.locks):
        builder.add(ev.LocksLifted(steward))


def pasted_lines(text: str, what: str) -> list[str]:
    if not (lines := list_items(text)):
        raise Refusal(f"Type {what} first, or paste a list with one to a line.")
    if len(lines) > LONGEST_LIST:
        raise Refusal(f"That list has {len(lines):,} lines; paste {LONGEST_LIST} or fewer at a time.")
    return lines


def bank_whispers(state: State, text: str, emotion: Emotion | None = None) -> Move:
    """One whisper to a line. A line that begins "Hope:" is kept for that emotion."""
    lines = enumerate(pasted_lines(text, "a whisper"), state.last_banked + 1)
    return Move("preparing whispers", tuple(_banked(number, line, emotion) for number, line in lines))


def _banked(number: int, line: str, emotion: Emotion | None) -> ev.WhisperBanked:
    head, _, rest = line.partition(":")
    named = next((each for each in Emotion if each.lower() == head.strip().lower() and rest.strip()), None)
    return ev.WhisperBanked(number, rest.strip() if named else line, named or emotion)


def edit_banked(state: State, whisper: int, text: str, emotion: Emotion | None) -> Move:
    _check_banked(state, whisper)
    if not (text := clean_prose(text)):
        raise Refusal("A prepared whisper needs some words; remove it if it is not wanted.")
    changed = state.bank[whisper] != (whisper, text, emotion)
    return Move("prepared whisper", (ev.WhisperBanked(whisper, text, emotion),) if changed else ())


def discard_banked(state: State, whisper: int) -> Move:
    _check_banked(state, whisper)
    return Move("removing a prepared whisper", (ev.WhisperUnbanked(whisper),))


def _check_banked(state: State, whisper: int) -> None:
    if whisper not in state.bank:
        raise Refusal("That whisper is no longer in the bank.")
