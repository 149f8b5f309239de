"""The days on which a campaign was played, by this computer's calendar."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Any

from guardian.journal.history import Moment
from guardian.text import MONTHS, listed

_BETWEEN_SITTINGS = timedelta(hours=6)
_MOST_DATES = 6


def days_begun(moments: Iterable[Moment[Any]]) -> list[date]:
    """The day on which each sitting began, so an evening that runs past midnight is one date."""
    days: set[date] = set()
    last = None
    for moment in moments:
        try:
            at = datetime.fromisoformat(moment.entry.at).astimezone()
        except (ValueError, OverflowError, OSError):  # an imported entry may claim a year that this system cannot place
            continue
        if last is None or abs(at - last) > _BETWEEN_SITTINGS:
            days.add(at.date())
        last = at
    return sorted(days)


def dates_text(days: list[date]) -> str:
    """“9 and 23 January 2026”, “23 January and 6 February 2026”, or the first and last of many."""
    many = len(days) > _MOST_DATES
    days = [days[0], days[-1]] if many else days
    parts = []
    for day, following in zip(days, [*days[1:], None], strict=False):
        year = following is None or following.year != day.year
        month = year or len({each.month for each in days}) > 1
        parts.append(f"{day.day}" + (f" {MONTHS[day.month - 1]}" if month else "") + (f" {day.year}" if year else ""))
    return listed(parts, "to" if many else "and")
