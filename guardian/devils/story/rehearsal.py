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
    calls: tuple[int, int] | None = None
    """It is learnt as soon as a roll is called with this challenge and these steps."""


def _plays(kind: type) -> Callable[[Entry, State], bool]:
    return lambda entry, state: entry.act == "play" and isinstance(entry.events[0], kind)


LESSONS = (
    Lesson("The clock times the chapter. Click Start, or type start and press Enter.", "Pause the clock", None),
    Lesson(
        "Begin a scene. Click Scene, or type #, then a title such as The bakery, and press Enter.",
        "Begin a scene",
        _plays(ev.SceneBegan),
    ),
    Lesson(
        "Ann brings Agnes in. Type Ann takes Agnes; Tab finishes each word. Or click Agnes and choose Ann.",
        "Steward 1",
        _plays(ev.Mastered),
    ),
    Lesson(
        "Tempt Ann, for a mark and a die. Type >Agnes, then something dark. Or click Whisper.",
        "Whisper, with words",
        _plays(ev.Marked),
    ),
    Lesson(
        "Agnes bullies the baker. That needs two victories, so she takes a step into the fog for another die. "
        "Type Agnes rolls vs 2 fog 1. Or click Roll…, External conflict, and then 2 and 1.",
        "Choose a roll",
        _plays(ev.ConflictRolled),
        calls=(2, 1),
    ),
    Lesson(
        "Her four dice show 5, 4, 2 and 1. Type 5 4 2 1, or click those faces and Record.",
        "A die showing 5",
        _plays(ev.ConflictRolled),
    ),
    Lesson(
        "Say what happened. Type +, then He hands over the loaf. Or click Add words.",
        "Add words",
        lambda entry, state: entry.act == "amend",
    ),
    Lesson(
        "Ben wants Agnes. Type Ben challenges for Agnes r, and press Enter twice: r has Guardian roll. "
        "Or click Agnes and choose Ben.",
        "Steward 1",
        _plays(ev.Contested),
    ),
    Lesson(
        "Some things leave a roll owed. Type Agnes taps the glass, or click Agnes and choose that.",
        "Steward 1",
        lambda entry, state: bool(state.owed),
    ),
    Lesson(
        "The glass test that is owed is now in hand. Type 2, or click its one die's face and Record.",
        "A die showing 2",
        _plays(ev.GlassTested),
    ),
    Lesson(
        "The die was misread. Click Mend, or any line of the story, and change the dice.",
        "Mend the last entry",
        lambda entry, state: entry.act in ("amend", "strike"),
    ),
    Lesson(
        "Nothing here is final. Type undo, click Undo, or press Ctrl+Z.",
        "Undo",
        lambda entry, state: entry.act == "undo",
    ),
)
FAREWELL = (
    "That is the table. Any other words are a private note, F1 has the rest, and Ctrl+N starts your own campaign."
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
