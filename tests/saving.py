"""Short ways to put a draft or the clock on disk, and to read drafts back."""

from guardian.journal.waiting import DRAFT
from guardian.storage.waiting_rows import drafts_in


def save_draft(session, name, text):
    session.save(None, DRAFT.of(name).becomes(text or None))


def save_clock(session):
    session.add_time(0)
    session.save()


def drafts_of(record):
    return drafts_in(record.waiting)
