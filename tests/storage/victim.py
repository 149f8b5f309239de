"""Plays a seeded evening without end, printing the number of each entry as the screen would show it."""

import random
import sys
from contextlib import suppress
from pathlib import Path

from guardian.errors import Refusal
from guardian.journal.events import Move, Noted
from guardian.journal.waiting import DRAFT
from guardian.storage.campaign_file import CampaignFile
from tests.saving import save_clock, save_draft
from tests.toy import BeansMoved, session_on


def act(session, seed):
    """The next action. It depends only on the seed and the journal, so a test can work out what should be there."""
    chance = random.Random(f"{seed} {len(session.record.bodies)}")
    session.now = lambda: "2026-01-01T20:00:00Z"
    if chance.random() < 0.25:
        with suppress(Refusal):
            return session.redo() if session.history.next_redo else session.undo()
    words = "word " * chance.choice([1, 10, 2000])
    save_draft(session, "note", words)
    events = (BeansMoved(1, chance.randint(-3, 9)), Noted(words)) if session.state.jars else (Noted(words),)
    return session.save(Move("beans and a note", events), DRAFT.of("note").becomes(None))


def main(path, seed):
    print("opening", flush=True)
    file = CampaignFile(path)
    session = session_on(file)
    session.on_entry.append(lambda entry: print(entry.seq, flush=True))
    while True:
        act(session, seed)
        save_clock(session)
        if len(session.record.bodies) % 10 == 0:
            file.back_up("play")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
