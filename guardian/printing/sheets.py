"""What a printout is, and how to get its PDF. Cheap to import: reportlab loads only when one is made."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from dataclasses import replace
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple

from guardian.errors import Refusal
from guardian.printing.memory import give_back
from guardian.text import listed, one_line, shorten

if TYPE_CHECKING:
    from guardian.journal.reading import Saga
    from guardian.printing.pen import Pen
    from guardian.prose.sifting import Held

PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0), "a5": (419.528, 595.276)}
PAPER_NAMES = {"a4": "A4", "letter": "Letter", "a5": "A5"}
SMALL_PAPER = "a5"
_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
_MISSING_SHOWN = 8
_LONG = 50  # pages
# reportlab cuts its font subsets with one shared file position.
_PRESS = Lock()


class Job(NamedTuple):
    saga: Saga[Any] | None = None
    """None for a blank sheet."""
    paper: str = "a4"
    chapter: int | None = None
    """Print things as they stood when this chapter closed."""
    secrets: bool = False
    only_our_words: bool = False
    both_sides: bool = False
    """Whatever is to be cut up or handed out gets a leaf of its own. A pack is always so."""


class Sheet(NamedTuple):
    name: str
    title: str
    about: str
    draw: Callable[[Pen, Job], None]
    chapters: bool = False
    """Whether a choice of chapter is worth offering."""
    secrets: bool = False
    """Whether it can hold secrets when asked to. Other sheets are never handed any."""
    pack: bool = False
    """Whether it is the game's pack for the next session."""
    book: bool = False
    """Whether it is set afresh for its paper, and so can be small."""
    story: bool = False
    """Whether it tells the story, and so can be kept to the table's own words."""

    why_not: Callable[[Any], str] = lambda state: ""
    """A sentence, if it makes no sense for a campaign in that state."""

    @property
    def papers(self) -> dict[str, str]:
        return {key: name for key, name in PAPER_NAMES.items() if self.book or key != SMALL_PAPER}


class Printout(NamedTuple):
    pdf: bytes
    warnings: tuple[str, ...]
    held_back: tuple[Held, ...] = ()
    """The sentences that it keeps from the players."""


def default_paper() -> str:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    if locale is None:
        from PySide6.QtCore import QLocale

        locale = QLocale.system().name()
    country = re.search("[_-]([A-Z]{2})", locale)
    return "letter" if country and country[1] in _LETTER_COUNTRIES else "a4"


def render(sheet: Sheet, job: Job) -> Printout:
    """Safe on any thread, and needs no display."""
    from guardian.printing.pen import Pen

    if job.paper not in sheet.papers:
        small = "; A5 is for the books" if job.paper in PAPERS else ""
        raise Refusal(f"Guardian prints this sheet on {listed(sheet.papers.values(), 'or')} paper{small}.")
    job = _narrowed(
        job._replace(secrets=job.secrets and sheet.secrets, only_our_words=job.only_our_words and sheet.story)
    )
    if job.saga and (reason := sheet.why_not(job.saga.state)):
        raise Refusal(reason)
    job = job._replace(both_sides=sheet.pack)
    held: list[Held] = []
    if job.saga and (sheet.pack or not job.secrets):  # a pack has the players' pages, whatever else it has
        job = job._replace(saga=replace(job.saga, held_back=held))
    campaign = shorten(one_line(job.saga.state.title), 120) if job.saga else ""
    with _PRESS:
        pen = Pen(PAPERS[job.paper], f"{campaign}: {sheet.title}" if campaign else sheet.title)
        sheet.draw(pen, job)
        printout = Printout(pen.finish(), _warnings(pen.missing), tuple(dict.fromkeys(held)))
        if pen.pages > _LONG:
            del pen
            give_back()
        return printout


def _narrowed(job: Job) -> Job:
    """The job with only as much of the saga as the sheet may know."""
    saga = job.saga
    if saga is None:
        return job
    if job.chapter is not None:
        if not 1 <= job.chapter <= saga.state.chapter:
            raise Refusal(f"This campaign has no chapter {job.chapter} to print; it has reached {saga.state.chapter}.")
        saga = saga.through(job.chapter)
    saga = replace(saga, only_our_words=job.only_our_words)
    return job._replace(saga=saga if job.secrets else saga.for_players())


def _warnings(missing: set[str]) -> tuple[str, ...]:
    if not missing:
        return ()
    names = [f"U+{ord(each):04X}" + (f" ({each})" if each.isprintable() else "") for each in sorted(missing)]
    if len(names) > _MISSING_SHOWN:
        names[_MISSING_SHOWN:] = [f"{len(names) - _MISSING_SHOWN} more"]
    return (f"No installed font has {listed(names, 'or')}, so □ is printed instead; install one and print again.",)
