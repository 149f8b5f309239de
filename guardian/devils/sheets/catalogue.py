"""The sheets by name. Their drawing code, and reportlab, are not imported until one is printed."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from guardian.printing.sheets import Job, Sheet

if TYPE_CHECKING:
    from guardian.devils.rules import State
    from guardian.printing.pen import Pen


def _draw(name: str, pen: Pen, job: Job) -> None:
    from guardian.devils.sheets import (
        chronicle,
        emotions,
        large_print,
        log,
        pack,
        recap,
        reference,
        saga,
        sanctuary,
        stewards,
    )
    from guardian.devils.sheets.reprint import as_it_closed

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
        "large-print": large_print.draw,
    }
    if job.saga and job.chapter is not None:
        job = job._replace(saga=as_it_closed(job.saga))
    drawings[name](pen, job)


def _sheet(name: str, title: str, about: str, **options: Any) -> Sheet:
    return Sheet(name, title, about, partial(_draw, name), **options)


def _no_next_evening(state: State) -> str:
    return "The saga has ended, so there is no next evening to pack for; print the book." if state.ending else ""


_BOOK = {"book": True, "chapters": True, "secrets": True}
SHEETS = (
    _sheet(
        "log", "Log sheet", "The numbers on the front, and lines for the evening's words on the back.", chapters=True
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
        "The players' pages, then the whisperer's, for both sides of the paper.",
        secrets=True,
        chapters=True,
        pack=True,
        why_not=_no_next_evening,
    ),
    _sheet(
        "saga",
        "The saga, as a book",
        "The story to read and keep: cast, portraits, chapters and ending.",
        story=True,
        **_BOOK,
    ),
    _sheet("large-print", "Large-print rules", "What running an evening takes, on one page for a dim room."),
)
