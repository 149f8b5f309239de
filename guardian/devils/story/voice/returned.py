"""What came of each whisper. It is written as the chapter closes, and stands with the whisper."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from guardian.devils.rules import State, events as ev
from guardian.devils.story.voice.beats import sides_in
from guardian.devils.story.voice.names import Names
from guardian.journal.events import Recounted, words_in
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.journal.rewrites import Rewrites, claim_of
from guardian.prose.document import Block
from guardian.prose.passages import Passage, as_typed

_CAME_OF = "What came of"


class Sequel(NamedTuple):
    whisper: Moment[State] | None
    """None once it is struck out."""
    passage: Passage


def _keys(closing: Moment[State]) -> list[str]:
    if not isinstance(closing.events[0], ev.ChapterClosed):
        return []
    return [event.key for event in closing.events if isinstance(event, ev.LooseEndTied)]


def answers_in(closing: Moment[State]) -> dict[str, str]:
    """By the key of each whisper. None once an edit has left it in doubt which line answers which."""
    keys = _keys(closing)
    lines = words_in(closing.events, Recounted).split("\n") if keys else []
    return dict(zip(keys, lines, strict=True)) if len(lines) == len(keys) and all(lines) else {}


def answers(saga: Saga[State], chapter: int, names: Names) -> Iterator[Sequel]:
    """One with no words is here for any rewrite of it. A rewrite of the whole closing tells them all itself."""
    closing = _closing(saga, chapter)
    if closing is None or claim_of(closing):
        return
    words, tags = answers_in(closing), closing.tags
    for key in _keys(closing):
        whisper = _whisper(saga, key)
        blocks: tuple[Block, ...] = ()
        if key in words:
            blocks = (Block("note", _note(whisper, names), leads=(_CAME_OF,)), Block("body", words[key]))
        passage = Passage(blocks, (closing.seq,), tags.starred, tags.left_out, tags.private, apart=True, part=key)
        yield Sequel(whisper, as_typed(passage))


def _closing(saga: Saga[State], chapter: int) -> Moment[State] | None:
    end = bisect_right(saga.moments, chapter, key=attrgetter("entry.chapter"))
    for at in reversed(range(end)):
        moment = saga.moments[at]
        if moment.chapter != chapter or moment.after.open:
            break
        if isinstance(moment.events[0], ev.ChapterClosed):
            return moment
    return None


def _whisper(saga: Saga[State], key: str) -> Moment[State] | None:
    found = re.fullmatch(r"whisper ([0-9]{1,9}) [0-9]+", key)
    return saga.moment(int(found[1])) if found else None


def _mark(whisper: Moment[State] | None) -> ev.Marked | None:
    return next((event for event in whisper.events if isinstance(event, ev.Marked)), None) if whisper else None


def _note(whisper: Moment[State] | None, names: Names) -> str:
    mark = _mark(whisper)
    if mark is None:
        return f"{_CAME_OF} a whisper."
    return f"{_CAME_OF} the whisper to {names.steward(mark.steward).short if mark.steward else mark.emotion}."


def with_what_came_of_them(
    told: list[Passage], saga: Saga[State], chapter: int, names: Names, rewrites: Rewrites
) -> list[Passage]:
    """A chapter's passages. An answer to a whisper that they do not tell comes last."""
    told = list(told)
    for whisper, passage in answers(saga, chapter, names):
        place = _place_after(whisper, told, saga) if whisper else len(told)
        told[place:place] = rewrites.applied([passage])
    return told


def _place_after(whisper: Moment[State], told: list[Passage], saga: Saga[State]) -> int:
    """And after the roll that it helped, if that comes next."""
    at = next((at for at, each in enumerate(told) if whisper.seq in each.entries), None)
    if at is None:
        return len(told)
    mark = _mark(whisper)
    following = saga.moment(told[at + 1].key[0]) if at + 1 < len(told) else None
    sides = sides_in(following.events) if following else ()
    is_helped = mark and mark.keyed and any(side.whisper and side.emotion is mark.emotion for side in sides)
    return at + 2 if is_helped else at + 1
