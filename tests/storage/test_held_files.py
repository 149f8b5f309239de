"""Files that another program has open, on Windows."""

import errno
import os
import shutil
from contextlib import closing

import pytest

from guardian.errors import BadFile, Refusal, WriteFailure
from guardian.storage import backups, fault_log, folders, library, names, snapshots
from guardian.storage.campaign_file import CampaignFile, FileLost
from guardian.storage.files import write_output
from guardian.storage.held_files import HELD, FileIsHeld
from guardian.storage.settings import Settings
from tests.scanner import NOTHING, READING, WRITING, on_windows
from tests.toy import beans, played, session_on


@pytest.fixture
def memory_stick(monkeypatch):
    def refuse(*paths):
        raise OSError(errno.EINVAL, "Incorrect function")

    monkeypatch.setattr(os, "link", refuse)


def test_an_export_waits_for_a_scanner_to_let_go_of_the_old_file_and_the_new(scanner, tmp_path):
    write_output(output := tmp_path / "saga.json", b"earlier")
    scanner.hold(output, NOTHING, briefly=True)
    scanner.hold_each_new_file(briefly=True)

    write_output(output, b"later")

    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"later"]


@pytest.mark.parametrize("allowing", [NOTHING, READING, WRITING])
def test_a_printout_open_in_a_viewer_is_left_whole_and_the_cause_is_named(scanner, tmp_path, allowing):
    write_output(output := tmp_path / "log.pdf", b"earlier")
    scanner.hold(output, allowing)

    with pytest.raises(Refusal, match=f"log.pdf cannot be written: {HELD}"):
        write_output(output, b"later")

    scanner.let_go()
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"earlier"]


@pytest.mark.parametrize("has_links", [True, False])
def test_a_backup_gets_its_name_once_a_scanner_lets_go(scanner, path, request, has_links):
    if not has_links:
        request.getfixturevalue("memory_stick")
    scanner.hold_each_new_file(briefly=True)

    backup = backups.take(path, "uid", "play")

    assert snapshots.read(backup) == snapshots.read(path) and list(backup.parent.iterdir()) == [backup]


def test_a_backup_that_cannot_get_its_name_leaves_no_empty_one_and_the_next_tidies_up(scanner, path, memory_stick):
    scanner.hold_each_new_file()
    with pytest.raises(Refusal, match=HELD):
        backups.take(path, "uid", "play")
    assert backups.of(path) == []

    scanner.let_go()
    backup = backups.take(path, "uid", "play")

    assert list(backup.parent.iterdir()) == [backup]


def test_a_held_backup_is_thinned_out_later(scanner, path, monkeypatch):
    monkeypatch.setattr(backups, "thin", lambda newest_first: newest_first[1:])
    scanner.hold(first := backups.take(path, "uid", "play"))
    backups.take(path, "uid", "play")
    assert first.exists()

    scanner.let_go()
    last = backups.take(path, "uid", "play")

    assert [backup.path for backup in backups.of(path)] == [last]


@pytest.mark.parametrize("bin_is_on_another_drive", [False, True])
def test_a_held_campaign_is_not_binned_by_halves(scanner, path, monkeypatch, bin_is_on_another_drive):
    def refuse(*paths):
        raise OSError(errno.EXDEV, "The system cannot move the file to a different disk drive")

    if bin_is_on_another_drive:
        monkeypatch.setattr(os, "rename", refuse)
    record = snapshots.read(path)
    scanner.hold(path, WRITING)
    with pytest.raises(Refusal, match=f"cannot be moved: {HELD}"):
        library.move_to_bin(path)
    assert library.binned() == [] and snapshots.read(path) == record

    scanner.let_go()
    scanner.hold(path, WRITING, briefly=True)

    assert snapshots.read(library.move_to_bin(path)) == record and not path.exists()


def test_a_held_campaign_is_not_called_damaged(scanner, path):
    scanner.hold(path, NOTHING)
    with pytest.raises(FileIsHeld) as refusal:
        CampaignFile(path)
    assert not isinstance(refusal.value, BadFile)

    scanner.let_go()
    scanner.hold(path, NOTHING, briefly=True)

    assert snapshots.read(path).summary == "3 beans"


@pytest.mark.parametrize("allowing", [NOTHING, READING])
def test_a_setting_that_meets_a_held_file_spoils_no_other_and_is_saved_with_the_next(scanner, allowing):
    Settings.load().change(zoom=150)
    settings = Settings.load()
    scanner.hold(folders.settings_file(), allowing)
    settings.change(theme="light")

    scanner.let_go()
    scanner.hold(folders.settings_file(), allowing, briefly=True)
    settings.change(sounds=True)

    assert Settings.load() == Settings(zoom=150, theme="light", sounds=True)


def test_a_fault_is_logged_though_the_full_log_is_open_in_a_viewer(scanner, home):
    home.mkdir()
    folders.log_file().write_bytes(bytes(2_000_000))
    scanner.hold(folders.log_file(), WRITING)

    assert b"ZeroDivisionError" in fault_log.write(ZeroDivisionError()).read_bytes()


@on_windows
def test_play_goes_on_while_a_syncing_service_reads_the_campaign(scanner, path, session):
    scanner.hold(path, WRITING)

    session.save(beans(1))

    assert snapshots.read(session.store.back_up("play").result()) == snapshots.read(path) == session.record


def test_a_campaign_that_may_only_be_read_for_now_opens_once_it_is_let_go(scanner, path):
    scanner.hold(path, READING)
    with pytest.raises(FileIsHeld):
        CampaignFile(path)

    scanner.let_go()
    with closing(CampaignFile(path)) as file:
        session_on(file).save(beans(1))

    assert snapshots.read(path).summary == "4 beans"


@on_windows
def test_an_action_whose_journal_is_held_is_refused_whole_and_works_later(scanner, path, session):
    def pounce(statement):
        if statement == "COMMIT" and names.journal_of(path).exists():
            scanner.hold(names.journal_of(path), WRITING)

    session.store._connection.set_trace_callback(pounce)
    with pytest.raises(WriteFailure, match=HELD) as failure:
        session.save(beans(1))
    assert not isinstance(failure.value, FileLost)
    with pytest.raises(FileIsHeld):
        snapshots.read(path)

    session.store._connection.set_trace_callback(None)
    scanner.let_go()
    session.save(beans(2))

    assert snapshots.read(path) == session.record and session.record.summary == "5 beans"


@on_windows
@pytest.mark.qt_log_ignore("Could not remove our own lock file", extend=True)
def test_a_lock_that_was_held_at_closing_does_not_keep_the_campaign_shut(scanner, path):
    with closing(CampaignFile(path)):
        scanner.hold(path.with_name(f"{path.name}.lock"), WRITING)
    scanner.let_go()

    CampaignFile(path).close()

    assert list(path.parent.iterdir()) == [path]


@on_windows
def test_nothing_can_move_delete_or_replace_an_open_campaign_or_its_lock(path, session, tmp_path):
    snapshots.create(other := tmp_path / "other.guardian", played().record)
    mishaps = [path.unlink, lambda: path.rename(tmp_path / "moved"), lambda: other.replace(path)]
    for mishap in (*mishaps, path.with_name(f"{path.name}.lock").unlink, lambda: shutil.rmtree(path.parent)):
        with pytest.raises(PermissionError):
            mishap()

    session.save(beans(1))

    assert snapshots.read(path) == session.record
