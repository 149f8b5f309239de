"""Putting people's own words to a roll of any kind."""

from dataclasses import replace

from guardian.devils.rules import events as ev
from guardian.journal.events import Move, recounted
from guardian.text import clean_prose


def worded(move: Move, stakes: str = "", happened: str = "") -> Move:
    """What was at stake goes on the roll. What happened follows it, or is a burst's lasting change."""
    roll, *rest = move.events
    if not isinstance(roll, ev.Rolled):
        return recounted(move, happened)
    words = {roll.stakes_field: stakes} | ({roll.main_words: happened} if roll.main_words else {})
    roll = replace(roll, **{field: clean_prose(text) for field, text in words.items() if text.strip()})
    return recounted(move._replace(events=(roll, *rest)), "" if roll.main_words else happened)
