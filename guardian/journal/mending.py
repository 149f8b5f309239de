"""Corrections to old entries, and what they would change."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from guardian.journal.events import Annotation, Event, Noted, Recounted, Rewritten, S, Tagged
from guardian.journal.history import History, Moment
from guardian.journal.session import Correction, Session
from guardian.text import hours_minutes


class EditableText(NamedTuple):
    """One editable piece of text in an entry."""

    event: int
    field: str
    text: str


def strike(moment: Moment[Any]) -> Correction:
    return Correction("strike", moment.seq, "striking out")


def restore(moment: Moment[Any]) -> Correction:
    return Correction("restore", moment.seq, "restoring an entry")


def words_of(moment: Moment[Any]) -> list[EditableText]:
    return [
        EditableText(number, field, getattr(event, field))
        for number, event in enumerate(moment.events)
        for field in event.words
        if not isinstance(event, Rewritten)  # that is edited in the story
    ]


def latest_wording(history: History[S], moment: Moment[S]) -> Moment[S]:
    """The entry to edit for today's words to change: this one, unless a later one describes the same thing again."""
    subjects = [event.subject for event in moment.events if event.words]
    if len(subjects) != 1 or subjects[0] is None:
        return moment
    later = reversed(history.moments[history.position(moment.seq) :])
    return next(
        (each for each in later if not each.struck and any(e.subject == subjects[0] for e in each.events)), moment
    )


def described_again(history: History[S], moment: Moment[S]) -> set[int]:
    """The places of those events in an entry whose words a later entry has replaced."""
    later = history.moments[history.position(moment.seq) + 1 :]
    subjects = {event.subject for each in later if not each.struck for event in each.events} - {None}
    return {place for place, event in enumerate(moment.events) if event.subject in subjects}


def reword(moment: Moment[Any], edits: list[EditableText]) -> Correction:
    events = list(moment.events)
    for edit in edits:
        events += [Recounted("")] if edit.event == len(events) else []
        events[edit.event] = events[edit.event].reworded(edit.field, edit.text)
    return Correction("amend", moment.seq, "edit", tuple(events))


def amend(moment: Moment[Any], label: str, events: Iterable[Event[Any]]) -> Correction:
    """Other events in place of an entry's own. Its star, its privacy and what was said of it all stay."""
    kept = (event for event in moment.events if isinstance(event, Annotation))
    return Correction("amend", moment.seq, label, (*events, *kept))


def tag(moment: Moment[Any], label: str, **changes: bool) -> Correction:
    others = (event for event in moment.events if not isinstance(event, Tagged))
    return Correction("amend", moment.seq, label, (*others, replace(moment.tags, **changes)))


def star(moment: Moment[Any]) -> Correction:
    return tag(moment, "removing a star" if moment.tags.starred else "star", starred=not moment.tags.starred)


def is_shared(moment: Moment[Any]) -> bool | None:
    """Whether players may read an entry's words. None if it has none, or if they live on in the state."""
    if note := next((event for event in moment.events if isinstance(event, Noted)), None):
        return note.shared
    worded = [event for event in moment.events if any(getattr(event, field) for field in event.prose)]
    return not moment.tags.private if worded and not any(event.keeps_words for event in worded) else None


def share(moment: Moment[Any], shared: bool) -> Correction:
    if not any(isinstance(event, Noted) for event in moment.events):
        return tag(moment, "sharing words" if shared else "hiding words", private=not shared)
    events = tuple(replace(event, shared=shared) if isinstance(event, Noted) else event for event in moment.events)
    return Correction("amend", moment.seq, "sharing a note" if shared else "hiding a note", events)


def main_words(moment: Moment[Any]) -> EditableText:
    """Where words added to an entry go: a whisper's words, a scene's title, or else what happened."""
    for number, event in enumerate(moment.events):
        if event.main_words and (number == 0 or isinstance(event, Recounted)):
            return EditableText(number, event.main_words, getattr(event, event.main_words))
    return EditableText(len(moment.events), Recounted.main_words, "")


def consequences(session: Session[S], correction: Correction) -> list[str]:
    """What a correction would change today, and which of its changes later entries have overridden."""
    return [*_changes(session, correction), *_rewrites_touched(session.history, correction)]


def _rewrites_touched(history: History[S], correction: Correction) -> Iterator[str]:
    for moment in history.moments:
        for event in moment.events:
            if isinstance(event, Rewritten) and event.passage and correction.target in event.entries:
                if correction.act == "strike" and correction.target == moment.seq:
                    yield "Your rewritten passage in the story goes with it."
                elif correction.act != "restore":
                    yield "You rewrote its passage in the story, which will be marked for another look."


def _changes(session: Session[S], correction: Correction) -> list[str]:
    revision = session.foresee(correction)
    old, new = session.history.moments[revision.start :], revision.moments
    if session.rules.changes:
        return list(session.rules.changes(old, new)) or ["Nothing changes today."]

    def differences(
        index: int, facts: Callable[[S], Mapping[str, str]] = session.rules.facts
    ) -> dict[str, tuple[str, str]]:
        was, now = facts(old[index].after), facts(new[index].after)
        pairs = {name: (was.get(name, "none"), now.get(name, "none")) for name in {**was, **now}}
        return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}

    def overridden(name: str) -> str:
        later = old[bisect_left(range(len(old)), True, key=lambda index: name not in differences(index))]
        time = f", at {hours_minutes(later.played)}" if later.played else ""
        return f"{name} will not change today: a later entry ({later.entry.label}{time}) cancels this."

    today = differences(-1) | differences(-1, session.rules.derived)
    lines = [f"{name}: {was} becomes {now}." for name, (was, now) in today.items()]
    lines += [overridden(name) for name in differences(0) if name not in today]
    return lines or ["No number changes."]


def warnings(session: Session[S], correction: Correction) -> list[str]:
    """What would make no sense after a correction, and makes sense now."""
    rules, moments, revision = session.rules, session.history.moments, session.foresee(correction)
    now, after = (
        [*rules.oddities(each[-1].after), *rules.misfits(each)]
        for each in (moments, moments[: revision.start] + revision.moments)
    )
    return [text for text in after if text not in now]
