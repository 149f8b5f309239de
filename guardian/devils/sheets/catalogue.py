"""The sheets by name. Their drawing code, and reportlab, are not imported until one is printed."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from guardian.printing.sheets import Job, Sheet

if TYPE_CHECKING:
    from guardian.printing.pen import Pen


def _draw(name: str, pen: Pen, job: Job) -> None:
    from guardian.devils.sheets import chronicle, emotions, log, pack, recap, reference, saga, sanctuary, stewards

    drawings = {
        "log": log.draw,
        "emotions": emotions.draw,
        "stewards": stewards.draw,
        "sanctuary": sanctuary.draw,
        "reference": reference.draw,
        "recap": recap.draw,
        "chronicle": chronicle.draw,
        "pack": pack.draw,
        "saga": saga.draw,
    }
    drawings[name](pen, job)


def _sheet(name: str, title: str, about: str, **options: bool) -> Sheet:
    return Sheet(name, title, about, partial(_draw, name), **options)


_BOOK = {"book": True, "chapters": True, "secrets": True}
SHEETS = (
    _sheet(
        "log", "Log sheet", "Tallies, the glass, the stewards and the clock, with room for a pencil.", chapters=True
    ),
    _sheet("emotions", "Emotion cards", "A tent card for each player: trigger, strength, and a roll's choices."),
    _sheet("stewards", "Steward cards", "Cards to pass across the table with mastery."),
    _sheet(
        "sanctuary", "Sanctuary worksheet", "The principal, the sanctuary, the stewards and the seats.", secrets=True
    ),
    _sheet("reference", "Rules reference", "The rules on both sides of one sheet, under this table's house rules."),
    _sheet("recap", "Recap", "The story so far on one page for the players, with no secrets.", chapters=True),
    _sheet("chronicle", "Chronicle", "The full record as a small book, with its cast and charts.", **_BOOK),
    _sheet(
        "pack",
        "Pack for next session",
        "The players' pages, then the whisperer's, in one file.",
        secrets=True,
        pack=True,
    ),
    _sheet(
        "saga",
        "The saga, as a book",
        "The story to read and keep: cast, portraits, chapters and ending.",
        story=True,
        **_BOOK,
    ),
)
