"""All that this game keeps outside its journal."""

from guardian.infernopolis.play.sheet_draft import WrittenSheet
from guardian.infernopolis.rules.dealing import Plan
from guardian.journal.waiting import Waiting

SHEET = Waiting[WrittenSheet | None]("sheet", WrittenSheet, None, words=("text",))
"""Owned by a player's id, after "soul " for a Soul File: so a swap, or undoing one, loses nobody's words."""
PLAN = Waiting[tuple[int, Plan] | None]("plan", tuple[int, Plan], None, words=("task",))
"""With the number of the story that it follows."""
MISFITS_LEFT = Waiting[tuple[tuple[int, int], ...]]("misfits", tuple[tuple[int, int], ...], ())
"""Each an entry and a seat."""
KINDS = (SHEET, PLAN, MISFITS_LEFT)
