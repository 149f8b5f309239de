"""“Learn the table”: a throwaway campaign, and the lessons played on it."""

from collections.abc import Callable
from typing import NamedTuple

from guardian.devils.rules import State, events as ev, mastery, setup
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import Emotion, Force, Word
from guardian.devils.story.script import Script
from guardian.journal.campaign import Record
from guardian.journal.entries import Entry
from guardian.journal.events import Noted
from guardian.journal.waiting import Waiting

LESSON = Waiting[int]("lesson", int, 0)
"""The one being taught, counting from 1."""
"""The draft that holds the number of the lesson reached."""


class Lesson(NamedTuple):
    text: str
    learnt: Callable[[Entry, State], bool]


def _plays(kind: type) -> Callable[[Entry, State], bool]:
    return lambda entry, state: entry.act == "play" and isinstance(entry.events[0], kind)


LESSONS = (
    Lesson(
        "An entrance. Ann brings Agnes into the scene. Type m11 in the line below (steward 1, seat 1), read what it "
        "will do, and press Enter. With the mouse, click “no master” on Agnes's card.",
        _plays(ev.Mastered),
    ),
    Lesson(
        "A whisper. Tempt Ann: type > and something dark, such as “>The baker has always hated you”, and press Enter. "
        "She embraces it: Anger gains a mark, and Agnes a die for her next roll.",
        _plays(ev.Marked),
    ),
    Lesson(
        "A roll. Agnes tries to talk her way past the baker. Type e120: steward 1, challenge 2, no fog. Her three "
        "dice show 5, 4 and 1, so go on with 541. Read what will happen, and press Enter.",
        _plays(ev.ConflictRolled),
    ),
    Lesson(
        "What happened? Type + and say it in your own words, such as “+He hands over the loaf”, and press Enter.",
        lambda entry, state: entry.act == "amend",
    ),
    Lesson(
        "A challenge. Ben's Hope wants Agnes for itself. Type i12 (steward 1, seat 2), then r to have Guardian roll "
        "both sides. Enter throws the dice, and Enter again records them.",
        _plays(ev.Contested),
    ),
    Lesson(
        "A glass test. Agnes turns on a fellow steward, and the principal's heart feels it. Type g, then 6 for the "
        "die, and press Enter.",
        _plays(ev.GlassTested),
    ),
    Lesson(
        "A note. Just type a sentence and press Enter: it is kept as a private note. Start with /, and it is a story "
        "line that the players may read.",
        _plays(Noted),
    ),
    Lesson("An undo. Nothing at this table is final: press Ctrl+Z.", lambda entry, state: entry.act == "undo"),
)
FAREWELL = (
    "That is the whole table. Play on here if you like: F1 lists every code, and Ctrl+N starts your own campaign."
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
    script.do(mastery.new_scene, "The bakery, before dawn")
    script.session.waiting.put(LESSON, 1)
    script.session.save_waiting()
    return script.session.record
