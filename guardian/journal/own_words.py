"""What someone writes in the story's place: a paragraph to open a scene or a chapter, and a chapter's recap.

Each is kept with the entry that begins its part of the story, so it is undone, reworded and erased like any mend.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

from guardian.errors import Refusal
from guardian.journal.events import Annotation, Prefaced, Recapped
from guardian.journal.history import History, Moment
from guardian.journal.session import Correction
from guardian.prose.document import Block
from guardian.prose.passages import Passage
from guardian.text import clean_prose

A = TypeVar("A", bound=Annotation)
PARAGRAPH = "paragraph"


def first_of(moments: Iterable[Moment[Any]], chapter: int) -> Moment[Any] | None:
    return next((moment for moment in moments if moment.chapter == chapter and not moment.struck), None)


def annotation(moment: Moment[Any] | None, kind: type[A]) -> A | None:
    return next((event for event in moment.events if isinstance(event, kind)), None) if moment else None


def preface_of(moment: Moment[Any] | None) -> str:
    return written.paragraph if (written := annotation(moment, Prefaced)) else ""


def preface_passages(moment: Moment[Any]) -> list[Passage]:
    lines = [line for line in preface_of(moment).split("\n") if line.strip()]
    return (
        [Passage(tuple(Block("body", line) for line in lines), apart=True, opens=moment.seq, part=PARAGRAPH)]
        if lines
        else []
    )


def preface(moment: Moment[Any], text: str) -> Correction:
    """No text takes the paragraph away."""
    words = clean_prose(text)
    return annotate(moment, "paragraph" if words else "removing a paragraph", Prefaced(words))


def rewrite_recap(history: History[Any], chapter: int, text: str, through: int = 0) -> Correction:
    """No text goes back to the draft. It tells the play `through` an entry, by default the latest."""
    if (first := first_of(history.moments, chapter)) is None:
        raise Refusal("That chapter has not begun, so it has no recap.")
    words = clean_prose(text)
    label = "edit of the recap" if words else "going back to Guardian's recap"
    return annotate(first, label, Recapped(words, through or history.moments[-1].seq))


def annotate(moment: Moment[Any], label: str, new: Annotation) -> Correction:
    others = (event for event in moment.events if not (isinstance(event, Annotation) and event.slot == new.slot))
    return Correction("amend", moment.seq, label, (*others, new))
