"""Entries as plain sentences. The text is what happened; the effects are what it changed."""

from collections.abc import Sequence

from guardian.devils.rules import State, events as ev, public
from guardian.devils.rules.events.base import Happening
from guardian.devils.rules.secrecy import SECRECY
from guardian.devils.story.narration import aims, cast, glass, paper, pictures, play, preparing, rolls, saga, table  # noqa: F401 (they register)
from guardian.devils.story.narration.teller import Teller, tell_event
from guardian.journal.events import Move
from guardian.journal.history import Moment, fold
from guardian.journal.ruleset import Line

# An entry is about the first of these that it holds, whatever order its events were folded in.
_SUBJECTS: tuple[type, ...] = (
    *(ev.PaperEntered, ev.TotalsCopied),
    *(kind for kind in ev.EVENTS if issubclass(kind, ev.Rolled)),
    *(ev.SagaEnded, ev.ChapterOpened, ev.ChapterClosed, ev.SceneBegan, ev.ShowdownBegan, ev.ShowdownEnded),
    *(ev.StewardRemoved, ev.StewardDescribed, ev.Seated, ev.GaveUp, ev.Marked, ev.Whispered, ev.NumberSet),
    ev.FigureRevealed,
)
_RANKS: dict[type, int] = {kind: rank for rank, kind in enumerate(_SUBJECTS)}


def _narrate(
    events: Sequence[Happening], before: State, after: State, present: State, secrets: bool, players: bool = False
) -> Line | None:
    events = events if secrets else SECRECY.for_players(events)
    teller = Teller(events, before, after, present, secrets, players)
    for event in sorted(events, key=lambda each: _RANKS.get(type(each), len(_RANKS))):
        tell_event(event, teller)
        if isinstance(event, ev.Rolled) and event.at_stake:
            teller.stakes(event.at_stake)
    return teller.line()


def tell(moment: Moment[State], present: State, secrets: bool, players: bool = False) -> Line | None:
    """Names come from `present`, which for the players must be the public state."""
    after = fold(moment.before, moment.events) if moment.struck else moment.after
    line = _narrate(moment.events, moment.before, after, present, secrets, players)
    return line or (Line("Nothing of note.", "hand") if secrets else None)


def tell_for_review(moment: Moment[State], present: State, secrets: bool) -> Line | None:
    """With the player beside each emotion that acts. At the table everyone can see who that is."""
    return tell(moment, present, secrets, players=True)


def preview(state: State, move: Move, secrets: bool = True) -> Line:
    """What the journal will say once a move is recorded."""
    after = fold(state, move.events)
    return _narrate(move.events, state, after, after if secrets else public(after), secrets) or Line("", "hand")
