"""Finding an entry's words, or a picture, wherever else the file holds them, and taking out those and nothing else."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from guardian.journal.entries import Entry
from guardian.journal.events import Annotation, Event, Rewritten
from guardian.journal.history import History, Moment
from guardian.journal.waiting import Waiting, WaitingRows
from guardian.prose.grammar import sentences
from guardian.prose.scripts import edges

DISTINCTIVE = 20
"""Characters. Shorter words, such as "a spy", stand in unrelated entries by chance, and are left there."""
_ALIKE = 0.8
_LONGEST_COMPARED = 2000


class Found(NamedTuple):
    """One field of an entry, with every wording that it has had there."""

    seq: int
    event: Event[Any]
    field: str
    wordings: tuple[str, ...]


def erasable(history: History[Any], moment: Moment[Any]) -> list[Found]:
    """The prose that this entry brought in. What it only carried along from an earlier one belongs to that."""
    versions = [entry.events for entry in history.entries[moment.seq - 1 :] if moment.seq in (entry.seq, entry.target)]
    found = []
    for place, event in enumerate(moment.events):
        before = _earlier(history, moment, event)
        if isinstance(event, Annotation):  # starring an entry can move these
            kin = [each for events in versions for each in events if getattr(each, "slot", None) == event.slot]
        else:
            kin = [each for events in versions for each in events[place : place + 1] if type(each) is type(event)]
        for field in event.prose:
            wordings = dict.fromkeys(getattr(each, field) for each in (event, *kin))
            if own := tuple(text for text in wordings if text and text != getattr(before, field, None)):
                found.append(Found(moment.seq, event, field, own))
    return found


def _earlier(history: History[Any], moment: Moment[Any], event: Event[Any]) -> Event[Any] | None:
    if event.subject is None:
        return None
    past = (each for old in reversed(history.moments[: history.position(moment.seq)]) for each in reversed(old.events))
    return next((each for each in past if each.subject == event.subject), None)


def erased(
    history: History[Any], drafts: Mapping[str, str], texts: Sequence[Found], pictures: Collection[str] = ()
) -> tuple[dict[int, Entry], dict[str, str]]:
    """The entries and drafts that would change, as they would be."""
    standing = {entry.seq for entry in history.done}
    changed = {}
    for entry in history.entries:
        events = tuple(_cleaned(event, entry, entry.seq in standing, texts) for event in entry.events)
        events = tuple(_without_pictures(event, pictures) for event in events)
        if events != entry.events:
            changed[entry.seq] = entry._replace(events=events)
    wordings = [text for found in texts for text in found.wordings]
    kept = {key: _without(text, wordings) for key, text in drafts.items()}
    return changed, {key: text for key, text in kept.items() if text != drafts[key]}


def erased_waiting(rows: WaitingRows, kinds: Mapping[str, Waiting[Any]], texts: Sequence[Found]) -> WaitingRows:
    """The rows that would change, as they would be."""
    wordings, changed = [text for found in texts for text in found.wordings], {}
    for key, body in rows.items():
        if waiting := kinds.get(key[0]):
            value = waiting.decode(body)
            if (left := waiting.reworded(value, lambda text: _without(text, wordings))) != value:
                changed[key] = waiting.encode(left)
    return changed


def _without_pictures(event: Event[Any], keys: Collection[str]) -> Event[Any]:
    field = event.picture_field
    return replace(event, **{field: ""}) if field and getattr(event, field) in keys else event


def _cleaned(event: Event[Any], entry: Entry, stands: bool, texts: Sequence[Found]) -> Event[Any]:
    for field in event.prose:
        if not (text := getattr(event, field)):
            continue
        abandoned = not stands and any(_alike(text, each) for found in texts for each in found.wordings)
        left = "" if abandoned else _without(text, list(_copies(event, field, entry, stands, texts)))
        if left != text:
            event = replace(event, **{field: left})
    return event


def _copies(event: Event[Any], field: str, entry: Entry, stands: bool, texts: Sequence[Found]) -> Iterator[str]:
    for found in texts:
        same = event.subject == found.event.subject and field == found.field
        related = same and (event.subject is not None or found.seq in (entry.seq, entry.target))
        lent = (event.lends_words or found.event.lends_words) and not isinstance(event, type(found.event))
        retold = isinstance(event, Rewritten) and found.seq in (entry.target, *event.entries)
        if retold and not isinstance(found.event, Rewritten):  # it began as a copy, and may have kept any part
            yield from (each for text in found.wordings for line in text.split("\n") for each in sentences(line))
        for text in found.wordings:
            if related or not stands or len(text) >= DISTINCTIVE or (lent and text == getattr(event, field)):
                yield text


def _without(text: str, wordings: Sequence[str]) -> str:
    left = text
    for words in sorted(wordings, key=len, reverse=True):
        if words in left:
            before, after = edges(words) if len(words) < DISTINCTIVE else ("", "")
            left = re.sub(f"({before}){re.escape(words)}(?={after})", r"\1", left)
    return text if left == text else left.lstrip(" .,;\n").rstrip(" ,;\n")


def _alike(text: str, other: str) -> bool:
    """An undone note that was typed again without its slip."""
    if max(len(text), len(other)) > _LONGEST_COMPARED:
        return False
    match = SequenceMatcher(None, text.casefold(), other.casefold(), autojunk=False)
    return match.real_quick_ratio() >= _ALIKE and match.quick_ratio() >= _ALIKE and match.ratio() >= _ALIKE
