"""What the whisperer sees, and can do, when something happens to the file."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication

from guardian import games
from guardian.storage import backups, folders, library, snapshots
from guardian.ui.system import file_dialogs
from tests.saving import drafts_of
from tests.scanner import moves_an_open_file


@pytest.fixture
def path():
    return library.add(games.game("devils").sample())


def marks(app):
    return app.state.tallies[app.state.seats[0].emotion].whispers


def on_disk(app):
    return snapshots.read(app.path).bodies == app.desk.session.record.bodies


def test_an_action_on_a_read_only_file_is_refused_until_the_file_is_back(launch, path):
    app = launch(path)
    before = marks(app)
    path.chmod(0o444)

    app.type("w1\n")
    assert "read-only" in app.banner and marks(app) == before

    app.click("Try again")
    assert "read-only" in app.banner

    path.chmod(0o644)
    app.click("Try again")
    app.press("Return")
    assert marks(app) == before + 1 and on_disk(app) and "written" not in app.banner


@moves_an_open_file
@pytest.mark.parametrize("mishap", [Path.unlink, lambda path: path.rename(path.with_name("moved"))])
def test_play_carries_on_in_a_copy_when_the_file_is_gone(launch, path, mishap):
    app = launch(path)
    before = marks(app)
    mishap(path)

    app.type("w1\n")
    assert "moved or deleted" in app.banner
    app.click("Carry on in the library")
    app.press("Return")

    assert app.path != path and marks(app) == before + 1 and on_disk(app)
    assert app.opener.settings.last_campaign == str(app.path)


def test_the_copy_can_go_anywhere(launch, path, tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "file_to_save", lambda *_: tmp_path / "stick.guardian")
    app = launch(path)
    path.write_bytes(b"")

    app.type("w1\n")
    app.click("Carry on elsewhere")

    assert app.path == tmp_path / "stick.guardian" and on_disk(app)


def test_a_half_typed_note_is_back_after_closing(launch, path):
    app = launch(path)
    app.type("The lamp is")
    app.close()

    assert launch(path).line == "The lamp is"


def test_a_half_typed_note_reaches_the_disk_without_closing(launch, path, qtbot):
    app = launch(path)
    app.type("The lamp is")

    qtbot.waitUntil(lambda: "The lamp is" in drafts_of(snapshots.read(path)).values())
    app.type("\n")

    assert "The lamp is" not in drafts_of(snapshots.read(path)).values()


def test_opening_a_campaign_twice_brings_the_first_window_forward(launch, path, qtbot):
    first = launch(path)
    first.window.showMinimized()

    second = launch(path)

    qtbot.waitUntil(lambda: not first.window.isMinimized())
    assert second.opener.campaign is None and not second.window.isVisible()


def test_another_machines_lock_can_be_taken_over(launch, path):
    Path(f"{path}.lock").write_text("4242\nguardian\nparlour-laptop\n\n\n")
    app = launch(path)
    assert "parlour-laptop" in app.banner

    app.click("Take it over")

    assert app.path == path


def test_a_file_cut_short_is_left_alone_and_its_backup_offered(launch, path):
    app = launch(path)
    app.type("w1\n")
    played = marks(app)
    app.close()
    path.write_bytes(stump := path.read_bytes()[:5000])

    app = launch(path)
    assert "cut short" in app.banner
    app.click("Open its backup")

    assert marks(app) == played and path.read_bytes() == stump


def test_an_entry_that_will_not_fold_opens_read_only_and_offers_a_working_copy(launch):
    record = games.game("devils").sample()
    record.bodies[40] = record.bodies[40].replace('"kind":"', '"kind":"un', 1)
    app = launch(record)
    before = marks(app)

    app.type("w1\n")
    assert "entry 41" in app.banner and "reading only" in app.hint and marks(app) == before

    app.click("Make a working copy")
    app.type("w1\n")
    assert marks(app) == before + 1 and on_disk(app)


def test_a_file_from_a_newer_version_is_named_as_such(launch, path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version=99")

    assert "newer version" in launch(path).banner


def test_backups_are_made_on_opening_after_changes_and_at_a_chapters_close(launch, path, qtbot):
    app = launch(path)
    recovery = app.opener.campaign.recovery
    qtbot.waitUntil(lambda: bool(backups.of(path)))
    assert not recovery.due.isActive()

    app.type("w1\n")
    assert recovery.due.isActive() and recovery.due.interval() == 15 * 60 * 1000
    recovery.due.timeout.emit()
    app.run("Close the chapter")
    app.click("Close chapter")

    assert [backup.occasion for backup in backups.of(path)] == ["chapter", "play", "opening"]


def test_a_backup_that_fails_in_the_background_reaches_the_banner(launch, path, qtbot):
    folders.backups().write_text("a file where the folder should be")

    app = launch(path)

    qtbot.waitUntil(lambda: "No backup could be made" in app.banner)


def test_the_restore_page_says_what_a_backup_holds_and_restores_into_a_copy(launch, path):
    app = launch(path)
    app.opener.campaign.recovery.back_up("play")
    before, summary = marks(app), app.desk.session.record.summary
    app.type("w1\n")

    app.run("Restore a backup")
    assert summary in app.window.card.list.item(0).text()
    app.window.card.list.setCurrentRow(app.window.card.list.count() - 1)
    app.press("Return")

    assert app.path != path and marks(app) == before and app.state.title.endswith("(restored)")


def test_a_bug_gets_a_calm_banner_and_a_log_and_play_goes_on(launch, path):
    app = launch(path)
    before = marks(app)

    app.guardian.error_reporter.catch(ZeroDivisionError, ZeroDivisionError("the lamp fell"), None)
    app.settle()
    assert "you can play on" in app.banner
    app.click("Copy the details")
    app.type("w1\n")

    assert "the lamp fell" in QGuiApplication.clipboard().text()
    assert "the lamp fell" in folders.log_file().read_text()
    assert marks(app) == before + 1


@pytest.mark.parametrize(
    "mishap", [pytest.param(Path.unlink, marks=moves_an_open_file), lambda path: path.write_text("")]
)
def test_closing_after_the_file_was_deleted_or_emptied_loses_nothing(launch, path, mishap):
    app = launch(path)
    app.type("w1\n")
    played = marks(app)
    mishap(path)
    app.close()

    app = launch()
    app.click("Open its backup")

    assert marks(app) == played
