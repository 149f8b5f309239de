"""The days on which a campaign was played, by this computer's calendar."""

from collections.abc import Iterable
from datetime import date

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.events.base import Happening
from guardian.devils.rules.paper import entering
from guardian.journal.history import Moment
from guardian.journal.sittings import days_begun

_PLAY = (ev.Rolled, ev.SceneBegan, ev.Mastered, ev.Marked, ev.VictoriesGained, ev.PaperEntered)


def is_play(moment: Moment[State]) -> bool:
    """What is prepared between sittings is not."""
    return any(isinstance(event, _PLAY) for event in moment.events)


def is_from_paper(moment: Moment[State]) -> bool:
    """Its time says when it was copied in, and nothing of when it was played."""
    return moment.entry.label == entering.LABEL or isinstance(moment.events[0], ev.PaperEntered)


def day_on_the_sheet(event: Happening) -> date | None:
    try:
        return date.fromisoformat(event.day) if isinstance(event, ev.PaperEntered) else None
    except ValueError:  # it gives none, or an import gives one that no calendar has
        return None


def sittings(moments: Iterable[Moment[State]]) -> list[date]:
    """By the date on a sheet, or else by the clock."""
    written: set[date] = set()
    timed = []
    for moment in moments:
        if day := day_on_the_sheet(moment.events[0]):
            written.add(day)
        elif not is_from_paper(moment) or isinstance(moment.events[0], ev.PaperEntered):
            timed.append(moment)
    return sorted(written.union(days_begun(timed)))
