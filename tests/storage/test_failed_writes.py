import os
import shutil
import subprocess
import sys
from contextlib import closing, suppress
from itertools import count

import pytest

from guardian.errors import Refusal
from guardian.journal.erasing import erasable
from guardian.journal.events import note
from guardian.journal.waiting import DRAFT
from guardian.storage import backups, snapshots
from guardian.storage.campaign_file import CampaignFile
from guardian.storage.files import write_output
from tests.saving import save_clock, save_draft
from tests.storage.failing_disk import Fault, intercepted
from tests.toy import beans, played, session_on

MANNERS = ["once", "from then on", "falsely"]
ACTIONS = {
    "a move": lambda session: session.save(beans(2)),
    "a long note that spends its draft": lambda session: session.save(
        note("word " * 1000), DRAFT.of("note").becomes(None)
    ),
    "an undo": lambda session: session.undo(),
    "erasing words": lambda session: session.erase(erasable(session.history, session.history.moment(4))),
}


def each_write(manner, at_least=6):
    """A fault for the first write, then the second, until one is never reached."""
    for number in count(1):
        yield (fault := Fault(number, manner))
        if not fault.struck:
            assert number >= at_least, "the writes were not intercepted"
            return


@pytest.mark.parametrize("manner", MANNERS)
@pytest.mark.parametrize("action", ACTIONS)
def test_whichever_write_fails_the_screen_and_the_file_agree_and_play_goes_on(path, action, manner):
    for fault in each_write(manner):
        with closing(CampaignFile(shutil.copy(path, path.with_stem(str(fault.number))))) as file:
            session, heard, refused = session_on(file), [], False
            session.on_entry.append(heard.append)
            try:
                with intercepted(fault):
                    ACTIONS[action](session)
            except Refusal:
                refused = True

            assert snapshots.read(file.path) == session.record
            assert len(heard) == (0 if refused else 1)
            assert (session.record == file.record) == refused
            session.save(beans(1))
            assert snapshots.read(file.path) == session.record
        for backup in backups.of(file.path):
            assert len(snapshots.read(backup.path).bodies) == len(file.record.bodies)
            backup.path.unlink()  # or each erasing would have more to write than the last


@pytest.mark.parametrize("manner", MANNERS)
def test_whichever_write_of_a_draft_or_the_clock_fails_the_next_one_mends_it(path, session, manner):
    def save(number):
        save_draft(session, "note", f"draft {number}")
        save_clock(session)

    for fault in each_write(manner):
        session.add_time(1)
        with intercepted(fault), suppress(Refusal):
            save(fault.number)
        save(fault.number)

        assert snapshots.read(path) == session.record


@pytest.mark.parametrize("manner", MANNERS)
def test_whichever_write_fails_a_new_file_is_whole_or_absent(tmp_path, manner):
    record, path = played().record, tmp_path / "new.guardian"
    for fault in each_write(manner):
        try:
            with intercepted(fault):
                snapshots.create(path, record)
        except Refusal as refusal:
            assert "cannot be written" in str(refusal)
        else:
            assert snapshots.read(path) == record
            path.unlink()
        assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("manner", MANNERS)
def test_whichever_write_fails_every_backup_is_good(path, session, manner):
    for fault in each_write(manner, at_least=3):
        with intercepted(fault), suppress(Refusal):
            session.store.back_up("play").result()

        assert all(snapshots.read(backup.path) == session.record for backup in backups.of(path)[:1])
    assert backups.of(path)


def test_an_output_that_cannot_be_synced_leaves_the_earlier_one(tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(5, "Input/output error")

    write_output(tmp_path / "log.pdf", b"earlier")
    monkeypatch.setattr(os, "fsync", fail)

    with pytest.raises(Refusal, match="input/output error"):
        write_output(tmp_path / "log.pdf", b"later")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"earlier"]


def test_a_disk_that_is_really_full(tmp_path, pytestconfig):
    """The small disk exists only for the process that plays on it."""
    script = 'mount -t tmpfs -o size=256k small "$0" && exec "$@"'
    on_small_disk = ["unshare", "--mount", "--map-root-user", "sh", "-c", script, tmp_path]
    if not shutil.which("unshare") or subprocess.run([*on_small_disk, "true"], capture_output=True).returncode:
        pytest.skip("this system does not let a process have a disk of its own")

    command = [*on_small_disk, sys.executable, "-m", "tests.storage.full_disk", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, cwd=pytestconfig.rootpath)

    assert done.stdout.splitlines() == [
        "evening.guardian cannot be written: the disk is full.",
        f"{tmp_path}/log.pdf cannot be written: no space left on device.",
        "evening.guardian cannot be played where it is, because its folder is read-only or full.",
    ], done.stderr
    assert done.returncode == 0, done.stderr
