"""A chapter's whispers, gathered for the whisperer to bring back."""

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.terms import Emotion
from guardian.journal.reading import Saga


def by_emotion(saga: Saga[State], chapter: int) -> dict[Emotion, list[str]]:
    """The words of each whisper embraced, in seat order. A whisper with no words is an empty string."""
    found: dict[Emotion, list[str]] = {seat.emotion: [] for seat in saga.state.seats}
    for event in (event for moment in saga.moments if moment.chapter == chapter for event in moment.events):
        if isinstance(event, ev.Marked):
            found.setdefault(event.emotion, []).append(event.text)
        elif isinstance(event, ev.Whispered) and event.emotion and event.text and not event.refused:
            # Its mark was given by key just before, so these are that whisper's words.
            texts = found.setdefault(event.emotion, [])
            last = texts.pop() if texts else ""
            texts.append(" / ".join(dict.fromkeys(filter(None, (last, event.text)))))
    return found
