"""“Learn the table”: a throwaway campaign, and the lessons played on it."""

from collections.abc import Callable
from typing import NamedTuple

from guardian.devils.rules import State, events as ev, mastery, setup
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import Emotion, Force, Word
from guardian.devils.story.script import Script
from guardian.journal.campaign import Record
from guardian.journal.entries import Entry
from guardian.journal.waiting import Waiting

LESSON = Waiting[int]("lesson", int, 0)
"""The one being taught, counting from 1."""


class Lesson(NamedTuple):
    text: str
    points_at: str
    """How the accessible name of the thing to use starts."""
    learnt: Callable[[Entry, State], bool] | None
    """With none, it is learnt when the clock runs."""


def _plays(kind: type) -> Callable[[Entry, State], bool]:
    return lambda entry, state: entry.act == "play" and isinstance(entry.events[0], kind)


LESSONS = (
    Lesson("The clock times the chapter. Click Start, or type p and press Enter.", "Pause the clock", None),
    Lesson(
        "Begin a scene. Click Scene, or type #, then a title such as The bakery, and press Enter.",
        "Begin a scene",
        _plays(ev.SceneBegan),
    ),
    Lesson(
        "Ann brings Agnes in. Click Agnes and choose Anger, or type m11: steward 1, seat 1.",
        "Steward 1",
        _plays(ev.Mastered),
    ),
    Lesson(
        "Tempt Ann, for a mark and a die. Click Whisper, or type >, then something dark, and press Enter.",
        "Whisper, with words",
        _plays(ev.Marked),
    ),
    Lesson(
        "Agnes argues with the baker, and her dice show 5, 4 and 1. Click those faces and Record, or type 541.",
        "A die showing 5",
        _plays(ev.ConflictRolled),
    ),
    Lesson(
        "Say what happened. Click Add words, or type +, then He hands over the loaf.",
        "Add words",
        lambda entry, state: entry.act == "amend",
    ),
    Lesson(
        "Ben wants Agnes. Click Agnes, choose Hope, then Roll for me and Record. Or type i12 r and press Enter twice.",
        "Steward 1",
        _plays(ev.Contested),
    ),
    Lesson(
        "Some things leave a roll owed. Click Agnes and choose Turns on the principal.",
        "Steward 1",
        lambda entry, state: bool(state.owed),
    ),
    Lesson(
        "The glass test that is owed is now in hand. Click its one die's face and Record, or type 2.",
        "A die showing 2",
        _plays(ev.GlassTested),
    ),
    Lesson(
        "The die was misread. Click Mend, or any line of the story, and change the dice.",
        "Mend the last entry",
        lambda entry, state: entry.act in ("amend", "strike"),
    ),
    Lesson("Nothing here is final. Click Undo, or press Ctrl+Z.", "Undo", lambda entry, state: entry.act == "undo"),
)
FAREWELL = (
    "That is the table. Words with no sign are a private note, F1 has the rest, and Ctrl+N starts your own campaign."
)


def rehearsal() -> Record:
    script = Script("A rehearsal")
    for name, word, about in (
        ("Agnes", Word.DAKU, "a laundress, dismissed without a reference"),
        ("Bram", Word.NASAQ, "a lamplighter who kept the letters"),
        ("Cora", Word.KALU, "a nurse who never went off duty"),
    ):
        script.do(setup.add_steward, name, word, about)
    players = (
        (Emotion.ANGER, "Ann", Force.FURY),
        (Emotion.HOPE, "Ben", Force.WONDER),
        (Emotion.PRIDE, "Cy", Force.WONDER),
    )
    curses = (2, 3, 1)
    script.do(
        setup.set_seats, [Seat(each[0], each[1], curse, each[2]) for each, curse in zip(players, curses, strict=True)]
    )
    script.do(mastery.set_goal, 1, "Fetch a loaf that is still warm")
    script.session.save(None, LESSON.becomes(1))
    return script.session.record
