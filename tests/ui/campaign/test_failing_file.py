"""Playing on while the file cannot be written, or has been written over."""

import shutil
import sys
from contextlib import closing

import pytest

from guardian import games
from guardian.journal.campaign import Campaign
from guardian.journal.events import note
from guardian.journal.session import Session
from guardian.storage import backups, folders, library, snapshots
from guardian.storage.campaign_file import CampaignFile


@pytest.fixture
def path():
    return library.add(games.game("devils").sample())


def labels(path, last):
    return [entry.label for entry in Campaign(games.ruleset("devils"), snapshots.read(path)).history.entries[-last:]]


def marks_for(app, *seats):
    return [f"mark for {app.state.seats[seat - 1].emotion}" for seat in seats]


@pytest.mark.parametrize("way_on", ["Try again", "Carry on in the library"])
def test_a_line_that_the_file_refuses_stays_in_place_and_is_recorded_once_when_entered_again(launch, path, way_on):
    app = launch(path)
    before = labels(path, 1)
    path.chmod(0o444)

    app.type("/The lamp gutters\n")
    assert "read-only" in app.hint and "read-only" in app.banner and app.line == "/The lamp gutters"
    path.chmod(0o644)
    app.click(way_on)
    assert labels(app.path, 1) == before and "written" not in app.banner
    app.press("Return")

    assert labels(app.path, 2) == [*before, "story line"] and not app.line


def test_a_card_that_the_file_refuses_stays_open_with_its_words(launch, path):
    app = launch(path)
    app.run("Close the chapter")
    app.type("Bring the ledger")
    path.chmod(0o444)

    app.click("Close chapter")
    assert "read-only" in app.window.card.problem.text() and app.state.open
    path.chmod(0o644)
    app.click("Close chapter")

    assert app.state.lore.next_time.endswith("Bring the ledger") and "written" not in app.banner


def test_undo_and_the_clock_are_refused_too(launch, path):
    app = launch(path)
    app.type("w1\n")
    state, played = app.state, app.desk.clock.played
    path.chmod(0o444)

    app.press("Ctrl+Z")
    assert "read-only" in app.message
    app.type("clock\n+10\n")

    assert (app.state, app.desk.clock.played) == (state, played) and "read-only" in app.window.card.problem.text()


def test_closing_keeps_what_was_typed_in_a_backup_and_says_so(launch, path):
    app = launch(path)
    path.chmod(0o444)
    app.type("The lamp is")

    app.press("Ctrl+L")
    assert "only in a backup" in app.banner
    app.click("Open that backup")

    assert app.line == "The lamp is"


def test_the_window_stays_open_once_if_what_was_typed_can_be_kept_nowhere(launch, path):
    folders.backups().write_text("a file where the folder should be")
    app = launch(path)
    app.desk.clock.flip()
    path.chmod(0o444)
    app.type("w1\n")

    assert not app.window.close()
    assert "Closing again will lose" in app.banner and app.opener.campaign
    app.desk.clock.tick()
    assert app.window.close()


@pytest.mark.parametrize("theirs", [0, 3, 5])
@pytest.mark.parametrize("played_on", [False, True])
def test_both_histories_survive_a_copy_written_over_the_open_file(launch, path, tmp_path, theirs, played_on):
    with closing(CampaignFile(shutil.copy(path, tmp_path / "copy.guardian"))) as file:
        other = Session(games.ruleset("devils"), file.record, file)
        for _ in range(theirs):
            other.save(note("theirs"))
    app = launch(path)
    app.type("w1\n" * 3)
    ours = marks_for(app, 1, 1, 1)
    path.write_bytes(incoming := file.path.read_bytes())
    if played_on:
        app.type("w2\n")
        assert "another program has changed" in app.banner
        assert labels(backups.of(path)[0].path, 3) == ours
    app.close()

    app = launch(path)
    app.click("Open that backup")

    assert labels(app.path, len(ours) + 1)[:-1] == ours and path.read_bytes() == incoming


def test_campaigns_opened_in_two_windows_are_both_in_the_library(launch, tmp_path):
    first, second = launch(), launch()
    for app, title in ((first, "North"), (second, "South")):
        record = games.game("devils").sample()
        record.title = title
        app.opener.open(library.add(record, tmp_path))

    first.opener.show_library()
    first.settle()

    assert {"North", "South"} <= set(first.seen().splitlines())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep names in Unicode")
def test_a_campaign_with_a_latin_1_name_is_played_named_and_opened_again(launch, path, tmp_path):
    (folder := tmp_path / "caf\udce9").mkdir()
    path = path.rename(folder / "\udce9t\udce9.guardian")
    app = launch(path)
    app.type("w1\n")
    wanted = marks_for(app, 1)
    app.close()

    app = launch()
    assert labels(app.path, 1) == wanted
    path.chmod(0o444)
    app.type("w1\n")
    assert ".guardian cannot be written: it is read-only" in app.banner


@pytest.mark.skipif(sys.platform != "linux", reason="other systems limit the whole path")
def test_a_name_too_long_to_play_under_offers_a_working_copy(launch, path):
    app = launch(path.rename(path.with_stem("x" * 240)))
    assert "name is too long" in app.banner

    app.click("Make a working copy")
    app.type("w1\n")

    assert labels(app.path, 1) == marks_for(app, 1)
