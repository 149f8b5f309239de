"""What the players have suggested for the shadow."""

from collections.abc import Iterable
from typing import NamedTuple

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.terms import Emotion
from guardian.journal.history import Moment


class ShadowIdea(NamedTuple):
    key: str
    emotion: Emotion
    words: str
    is_private: bool


def shadow_ideas(moments: Iterable[Moment[State]]) -> list[ShadowIdea]:
    """Oldest first."""
    return [
        ShadowIdea(f"shadow idea {moment.seq}", event.emotion, event.text, moment.tags.private)
        for moment in moments
        if not moment.struck and isinstance(event := moment.events[0], ev.ShadowSuggested) and event.text
    ]
