"""Finding an entry's words, or a picture, wherever else the file holds them, and taking out those and nothing else."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property, partial
from typing import Any, NamedTuple

from guardian.errors import BadFile
from guardian.journal.campaign import Campaign, Record
from guardian.journal.entries import Entry
from guardian.journal.events import Annotation, Event, LetThrough, Recapped, Retelling, Rewritten
from guardian.journal.history import History, Moment
from guardian.journal.reading import Saga
from guardian.journal.ruleset import Ruleset
from guardian.journal.sieve import Sieve, digest
from guardian.journal.waiting import WaitingRows
from guardian.journal.wordings import is_inset
from guardian.prose.grammar import sentences
from guardian.prose.scripts import edges, gist
from guardian.prose.sifting import Finder, Sentence, is_telling, without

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


def _in_another_copy(texts: Sequence[Found], history: History[Any], other: History[Any]) -> list[Found]:
    """The same words in a backup, with any edits of them that only the backup has."""
    found = list(texts)
    for each in texts:
        if other.stands(each.seq) and other.entries[each.seq - 1].at == history.entries[each.seq - 1].at:
            theirs = erasable(other, other.moment(each.seq))
            found += [
                one for one in theirs if one.field == each.field and not set(one.wordings).isdisjoint(each.wordings)
            ]
    return found


class Erasure:
    """What erasing some words and pictures would make of a journal.

    A rewrite, a paragraph or a recap loses whole sentences: those that repeat the words, and any that was held back
    and would not be once the sieve has nothing left to know it by.
    """

    def __init__(
        self, rules: Ruleset[Any], history: History[Any], texts: Sequence[Found], pictures: Collection[str] = ()
    ) -> None:
        self._rules, self._texts, self._pictures = rules, texts, pictures
        self._before = self.history = history
        """As it would be."""
        standing = {entry.seq for entry in history.done}
        self._change(lambda entry, _, event: _cleaned(event, entry, entry.seq in standing, texts))
        self._change(lambda entry, _, event: _without_pictures(event, pictures))
        self._was_sifted = self._sieve(history)
        self._still_public = self._sieve(self.history)
        self._finder = Finder(_wordings(texts))
        # A recap copies rewrites and paragraphs. Otherwise these only share what each has copied from elsewhere.
        self._in_recaps = _finder(each for each in texts if not isinstance(each.event, Recapped))
        self._in_the_story = _finder(each for each in texts if not isinstance(each.event, Retelling))
        self._change(self._without_repeats)
        while self._change(partial(self._without_what_would_show, self._sieve(self.history))):
            pass
        self._change(partial(_without_stale_digests, _digests(self.history)))

    @property
    def changed(self) -> dict[int, Entry]:
        return {new.seq: new for new, old in zip(self.history.entries, self._before.entries, strict=True) if new != old}

    @cached_property
    def bodies(self) -> dict[int, str]:
        """Of the entries that would change."""
        return {seq: self._rules.codec.encode(entry) for seq, entry in self.changed.items()}

    def waiting(self, rows: WaitingRows) -> WaitingRows:
        """The rows that would change, as they would be."""
        kinds, changed = self._rules.waiting_kinds(), {}
        for key, body in rows.items():
            waiting = kinds.get(key[0])
            if waiting is None or (value := waiting.decode(body)) == waiting.empty:
                if self.unfinished(body) != body:  # it is damaged, so no part of it can be saved
                    changed[key] = ""
            elif (left := waiting.reworded(value, self.unfinished)) != value:
                changed[key] = waiting.encode(left or waiting.empty)  # an empty draft would hide what is recorded
        return changed

    def unfinished(self, text: str) -> str:
        """What is left of words that have not been recorded. Nothing, if they are the erased words half typed."""
        wordings = _wordings(self._texts)
        left = self._not_repeating(self._finder, _without(text, wordings))
        if any(_is_draft_of(left, words) for words in wordings):
            return ""
        return left

    def of_backup(self, today: Record, backup: Record) -> Record:
        """What would be left of it. Nearly every backup is `today` up to some entry, and changes as that does."""
        erasure = self
        if backup.bodies != today.bodies[: len(backup.bodies)]:
            other = Campaign(self._rules, backup)
            if other.unreadable:
                raise BadFile(f"That backup cannot be read: {other.unreadable}.")
            texts = _in_another_copy(self._texts, self._before, other.history)
            erasure = Erasure(self._rules, other.history, texts, self._pictures)
        rows = {**backup.waiting, **erasure.waiting(backup.waiting)}
        return replace(
            backup,
            bodies=[erasure.bodies.get(seq, body) for seq, body in enumerate(backup.bodies, 1)],
            waiting={key: body for key, body in rows.items() if body},
            pictures=backup.pictures.without(self._pictures),
        )

    def _sieve(self, history: History[Any]) -> Sieve:
        return Sieve(Saga.of_history(self._rules, history))

    def _change(self, change: Callable[[Entry, int, Event[Any]], Event[Any]]) -> bool:
        """Of each event, given its entry and its place there. Returns whether any is different."""
        entries = [
            entry._replace(events=tuple(change(entry, place, event) for place, event in enumerate(entry.events)))
            for entry in self.history.entries
        ]
        if entries == self.history.entries:
            return False
        self.history = History(self._rules.initial, entries)
        return True

    def _without_repeats(self, entry: Entry, place: int, event: Event[Any]) -> Event[Any]:
        if not isinstance(event, Retelling):
            return event
        finder = self._in_recaps if isinstance(event, Recapped) else self._in_the_story
        return event.saying(self._not_repeating(finder, event.wording))

    def _not_repeating(self, finder: Finder, text: str) -> str:
        def repeats(sentence: Sentence) -> bool:
            return any(match not in self._still_public.known for match in sentence.matches)

        return without(text, repeats, finder)

    def _without_what_would_show(self, sieve: Sieve, entry: Entry, place: int, event: Event[Any]) -> Event[Any]:
        was = self._before.entries[entry.seq - 1].events[place]
        if not (isinstance(event, Retelling) and isinstance(was, Retelling) and event.wording):
            return event
        freed = {gist(each.sentence) for each in self._was_sifted.sift(was).held}
        if not freed:
            return event
        freed -= {gist(each.sentence) for each in sieve.sift(event).held}
        return event.saying(without(event.wording, lambda sentence: gist(sentence.text) in freed))


def _wordings(texts: Iterable[Found]) -> list[str]:
    return [text for found in texts for text in found.wordings]


def _finder(texts: Iterable[Found]) -> Finder:
    found = list(texts)
    return Finder(_wordings(found), inset=_wordings(each for each in found if is_inset(each.event)))


def _digests(history: History[Any]) -> set[str]:
    """Of every sentence that could have been let through."""
    events = [event for entry in history.entries for event in entry.events]
    if not any(isinstance(event, LetThrough) for event in events):
        return set()
    lines = {line for event in events if isinstance(event, Retelling) for line in event.wording.split("\n")}
    return {digest(each) for line in lines for each in sentences(line)}


def _without_stale_digests(kept: set[str], entry: Entry, place: int, event: Event[Any]) -> Event[Any]:
    """A digest would confirm a guess at an erased sentence."""
    return LetThrough("") if isinstance(event, LetThrough) and event.sentence not in kept else event


def _without_pictures(event: Event[Any], keys: Collection[str]) -> Event[Any]:
    field = event.picture_field
    return replace(event, **{field: ""}) if field and getattr(event, field) in keys else event


def _cleaned(event: Event[Any], entry: Entry, stands: bool, texts: Sequence[Found]) -> Event[Any]:
    for field in event.prose:
        if not (text := getattr(event, field)):
            continue
        copies = list(_copies(event, field, entry, stands, texts))
        if not stands and any(_alike(text, each) for each in _wordings(texts)):
            left = ""
        elif isinstance(event, Retelling):
            left = _without_sentences(text, copies)
        else:
            left = _without(text, copies)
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
            left = _pattern(words).sub(r"\1", left)
    return text if left == text else left.lstrip(" .,;\n").rstrip(" ,;\n")


def _without_sentences(text: str, wordings: Sequence[str]) -> str:
    """Half a sentence would say something that nobody wrote, and might be one that was held back."""
    spans = [found.span() for words in wordings if words in text for found in _pattern(words).finditer(text)]
    touched, end = set(), 0
    for sentence in (each for line in text.split("\n") for each in sentences(line)):
        start = text.index(sentence, end)
        end = start + len(sentence)
        if any(first < end and start < last for first, last in spans):
            touched.add(sentence)
    return without(text, lambda sentence: sentence.text.rstrip() in touched)


def _pattern(words: str) -> re.Pattern[str]:
    """Short words are not found inside another. Its group is any prefix that their script attaches."""
    before, after = edges(words) if len(words) < DISTINCTIVE else ("", "")
    return re.compile(f"({before}){re.escape(words)}(?={after})")


def _is_draft_of(text: str, words: str) -> bool:
    """A part of them, perhaps broken off in a word, or all of them with a slip."""
    begun = gist(text).rstrip()
    return is_telling(begun) and (begun in gist(words) or _alike(text, words))


def _alike(text: str, other: str) -> bool:
    """An undone note that was typed again without its slip."""
    if max(len(text), len(other)) > _LONGEST_COMPARED:
        return False
    match = SequenceMatcher(None, text.casefold(), other.casefold(), autojunk=False)
    return match.real_quick_ratio() >= _ALIKE and match.quick_ratio() >= _ALIKE and match.ratio() >= _ALIKE
