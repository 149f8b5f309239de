"""What the next session needs: first the pages to hand round, then the whisperer's own. Each begins a leaf."""

from collections.abc import Callable

from guardian.devils.rules import State, secrecy
from guardian.devils.rules.chapters import can_open_next, open_chapter
from guardian.devils.rules.setup import has_begun
from guardian.devils.sheets import emotions, large_print, log, notes, recap, reference, sanctuary, stewards
from guardian.devils.sheets.parts import IMPRINT, state_of
from guardian.journal.history import fold
from guardian.printing.furniture import begin_leaf
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job


def draw(pen: Pen, job: Job) -> None:
    state = _as_play_resumes(state_of(job))
    public = secrecy.public(state)
    players = Job(job.saga and job.saga.for_players(), job.paper, both_sides=job.both_sides)
    footer = f"For the whisperer. {IMPRINT}"
    opening = ("Recap", recap.draw) if has_begun(state) else ("Sanctuary worksheet", sanctuary.draw)
    parts: tuple[tuple[str, Callable[[Pen, Job], None]], ...] = (
        opening,
        ("Emotion cards", emotions.draw),
        ("Steward cards", lambda pen, _: stewards.cards(pen, public, job)),
        ("Rules reference", reference.draw),
    )
    pen.section("For the players")
    for title, part in parts:
        begin_leaf(pen)
        pen.section(title, 1)
        part(pen, players)
    begin_leaf(pen)
    pen.section("For the whisperer")
    pen.section("Log sheet", 1)
    log.log_sheet(pen, state, job, footer)
    pen.section("Large-print rules", 1)
    large_print.page(pen, state.rules, footer)
    begin_leaf(pen)
    pen.section("Notes", 1)
    notes.notes(pen, state, job.saga, footer)


def _as_play_resumes(state: State) -> State:
    """Between chapters, the table as it will be once the next is open."""
    return fold(state, open_chapter(state).events) if can_open_next(state) else state
