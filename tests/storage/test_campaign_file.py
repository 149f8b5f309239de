import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from guardian.errors import Refusal, WriteFailure
from guardian.journal.events import note
from guardian.journal.waiting import DRAFT
from guardian.storage import snapshots
from guardian.storage.campaign_file import CampaignFile
from guardian.storage.lock import Unwritable
from tests.saving import drafts_of, save_clock, save_draft
from tests.scanner import moves_an_open_file
from tests.toy import beans, session_on


def test_an_action_is_in_the_file_before_anyone_hears_of_it(path, session):
    heard = []
    session.on_entry.append(lambda entry: heard.append(snapshots.read(path).summary))

    session.save(beans(2))

    assert heard == ["5 beans"]


def test_a_commit_waits_for_the_disk_and_leaves_the_campaign_in_one_file(session):
    """Only a power cut would show otherwise, so ask the connection that play writes through."""
    session.save(beans(2))

    def setting(name):
        return session.store._connection.execute(f"PRAGMA {name}").fetchone()[0]

    extra = 3  # the folder is synced too, once the journal has been deleted
    assert (setting("synchronous"), setting("fullfsync"), setting("journal_mode")) == (extra, 1, "delete")


def test_the_clock_and_drafts_come_back(path, session):
    session.add_time(10)
    save_clock(session)
    save_draft(session, "scene", "The att")

    record = snapshots.read(path)

    assert record.clocks == {1: 764.5}
    assert drafts_of(record) == {"note": "half a thou", "scene": "The att"}


def test_a_draft_is_spent_by_the_entry_that_records_it(path, session):
    session.save(note("half a thought"), DRAFT.of("note").becomes(None))

    assert drafts_of(snapshots.read(path)) == {}


def test_a_resting_campaign_is_one_file(path):
    CampaignFile(path).close()

    assert list(path.parent.iterdir()) == [path]


def _replace(path):
    shutil.copy(path, path.with_name("other")).replace(path)


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        pytest.param(lambda path: path.unlink(), "moved or deleted", marks=moves_an_open_file),
        pytest.param(lambda path: path.rename(path.with_name("moved")), "moved or deleted", marks=moves_an_open_file),
        pytest.param(lambda path: shutil.rmtree(path.parent), "moved or deleted", marks=moves_an_open_file),
        (lambda path: path.chmod(0o444), "read-only"),
        pytest.param(_replace, "replaced", marks=moves_an_open_file),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_bytes(b"x" * 9000), "damaged"),
    ],
)
def test_when_the_file_is_lost_in_play_nothing_changes_and_a_copy_holds_it_all(path, session, tmp_path, mishap, cause):
    session.save(beans(1))
    mishap(path)

    with pytest.raises(WriteFailure, match=cause):
        session.save(beans(1))

    assert session.state.jars == (4,)
    snapshots.create(tmp_path / "copy.guardian", session.record)
    assert snapshots.read(tmp_path / "copy.guardian") == session.record


WRITES = {
    "an action": lambda session: session.save(beans(1)),
    "the clock": lambda session: save_clock(session),
    "a draft": lambda session: save_draft(session, "note", "ours"),
    "erasing": lambda session: session.store.rewrite({}, (), {("draft", "note"): ""}),
    "a backup": lambda session: session.store.back_up("play"),
}


@pytest.mark.parametrize("write", WRITES)
@pytest.mark.parametrize("theirs", [(), (7, 1), (7, 7), (7, 1, 1)], ids=["fewer", "same last", "as many", "more"])
def test_a_copy_poured_over_the_open_file_is_noticed_and_never_written_to(path, session, theirs, write):
    with closing(CampaignFile(shutil.copy(path, path.with_stem("copy")))) as file:
        other = session_on(file)
        session.now = other.now = lambda: "2026-01-01T20:00:00Z"
        for count in theirs:
            other.save(beans(count))
    session.save(beans(1))
    session.save(beans(1))
    path.write_bytes(incoming := file.path.read_bytes())

    with pytest.raises(WriteFailure, match="another program has changed"):
        WRITES[write](session)

    assert path.read_bytes() == incoming


def test_a_copy_that_lacks_only_a_draft_is_noticed(path, session):
    older = path.read_bytes()
    save_draft(session, "note", "a whole thought")
    path.write_bytes(older)
    os.utime(path, (0, 0))

    with pytest.raises(WriteFailure, match="another program has changed"):
        save_clock(session)


def test_an_identical_copy_or_a_touch_interrupts_nothing(path, session):
    session.save(beans(1))
    save_draft(session, "note", "")
    path.write_bytes(path.read_bytes())
    os.utime(path, (0, 0))

    session.save(beans(1))

    assert snapshots.read(path) == session.record


@moves_an_open_file
def test_a_retry_works_once_the_file_is_back(path, session):
    away = path.rename(path.with_name("away"))
    with pytest.raises(WriteFailure):
        session.save(beans(1))

    away.rename(path)
    session.save(beans(1))

    assert snapshots.read(path) == session.record


def test_a_program_holding_the_file_delays_the_action_and_spoils_nothing(path, session):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN")
        other.execute("SELECT * FROM entry").fetchall()
        with pytest.raises(WriteFailure, match="another program is holding"):
            session.save(beans(1))

    session.save(beans(2))

    assert snapshots.read(path).summary == "5 beans"


def test_a_read_only_file_can_be_read_but_not_played(path):
    path.chmod(0o444)

    with pytest.raises(Unwritable):
        CampaignFile(path)
    assert snapshots.read(path).summary == "3 beans"


def test_a_new_campaign_never_replaces_a_file(path):
    before = path.read_bytes()

    with pytest.raises(Refusal, match="already exists"):
        snapshots.create(path, snapshots.read(path).as_new_campaign())
    assert path.read_bytes() == before
