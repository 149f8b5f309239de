"""All that this game keeps outside its journal."""

from guardian.devils.play.hand import HAND
from guardian.devils.play.inbox import INBOX
from guardian.devils.play.notices import NOTICES
from guardian.devils.play.unseated import UNSEATED
from guardian.devils.story.rehearsal import LESSON
from guardian.journal.waiting import Waiting

DECK = Waiting[str]("deck", str, "")
"""The deck of ideas that was last open."""
SEEN = Waiting[int]("seen", int, 0)
"""Owned by a player: the entry up to which they have moved on from what happened to them."""
KINDS = (HAND, INBOX, SEEN, NOTICES, UNSEATED, LESSON, DECK)
