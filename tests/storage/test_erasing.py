import random
import sqlite3
from contextlib import closing

import pytest

from guardian.journal.events import note
from guardian.storage import snapshots
from tests.saving import drafts_of, save_draft


def test_entries_and_drafts_are_rewritten_together_and_nothing_else_is(path, session):
    save_draft(session, "scene", "hush now")
    save_draft(session, "figure", "Nan")
    bodies = [body.replace("hush", "") for body in session.record.bodies]

    session.store.rewrite({4: bodies[3]}, (), {("draft", "note"): "", ("draft", "scene"): '" now"'})

    record = snapshots.read(path)
    assert (record.bodies, drafts_of(record), record.clocks) == (bodies, {"scene": " now", "figure": "Nan"}, {1: 754.5})


@pytest.mark.parametrize("seed", range(4))
def test_rewritten_words_are_nowhere_in_the_file_whatever_their_length(path, session, seed):
    chance = random.Random(seed)
    for _ in range(40):
        text = chance.choice(["murderer ", "harmless "]) * chance.choice([1, 20, 200, 3000])
        save_draft(session, f"field {chance.randrange(12)}", text)
        session.save(note(text))
    bodies = {seq: body.replace("murderer", "") for seq, body in enumerate(session.record.bodies, 1) if "murd" in body}

    session.store.rewrite(bodies, (), {key: "" for key, body in session.record.waiting.items() if "murd" in body})

    assert b"murd" not in path.read_bytes() and b"harmless" in path.read_bytes()


def test_words_left_in_free_pages_by_another_program_go_too(path, session):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("PRAGMA secure_delete=OFF")
        other.execute("INSERT INTO waiting VALUES ('old', '', ?)", ("hush " * 9000,))
        other.execute("DELETE FROM waiting WHERE kind = 'old'")

    session.store.rewrite({4: session.record.bodies[3].replace("hush", "")}, (), {})

    assert b"hush" not in path.read_bytes()
