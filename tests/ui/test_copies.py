import shutil
from contextlib import closing

import pytest

from guardian.devils.story.ruleset import RULESET
from guardian.journal.events import note
from guardian.journal.session import Session
from guardian.storage import copies, library, snapshots
from guardian.storage.campaign_file import CampaignFile
from guardian.ui.system.background_job import BackgroundJob
from tests.devils.play.evening import gasworks


def play(path, *lines):
    with closing(CampaignFile(path)) as file:
        session = Session(RULESET, file.record, file)
        for line in lines:
            session.save(note(line, shared="XYZZY" not in line))


def conflicted(folder=None):
    path = library.add(gasworks().record, folder)
    return path, shutil.copy(path, path.with_name("Gasworks (conflicted copy).guardian"))


def looked(app, qtbot):
    qtbot.waitUntil(lambda: not any(each.busy for each in app.opener.campaign.findChildren(BackgroundJob)))
    app.settle()  # a notice's buttons are shown a turn after its words
    return app


def test_the_library_names_both_files_and_shows_what_each_has_and_changes_neither(launch):
    path, copy = conflicted()
    play(path, "The lamp is lit.")
    play(copy, "The lamp is out.", "XYZZY did it")
    before = path.read_bytes(), copy.read_bytes()
    app = launch()

    assert f"This one, “{path.name}”, has 1 entry that “{copy.name}” lacks, and lacks 2 entries" in app.seen()
    assert f"This one, “{copy.name}”, has 2 entries that “{path.name}” lacks, and lacks 1 entry" in app.seen()
    app.click("Compare")

    assert all(words in app.seen() for words in ("The lamp is lit.", "The lamp is out.", "XYZZY did it"))
    assert "The retort" not in app.seen() and app.fits()
    assert (path.read_bytes(), copy.read_bytes()) == before


@pytest.mark.parametrize("opened", [0, 1])
def test_opening_either_says_so_even_outside_the_library(launch, qtbot, tmp_path, opened):
    paths = conflicted(tmp_path / "Synced")
    for path in paths:
        play(path, f"Played in {path.stem}")
    app, other = looked(launch(paths[opened]), qtbot), paths[1 - opened]

    assert "have diverged" in app.banner and all(path.name in app.banner for path in paths)
    app.click("Compare them")
    app.click(f"Open {other.name}")

    assert app.path == other.resolve()


def test_a_copy_that_is_only_older_is_told_of_in_the_library_and_when_either_is_opened(launch, qtbot):
    path, copy = conflicted()
    play(path, "The lamp is lit.")

    app = looked(launch(path), qtbot)
    assert f"has all that its copy “{copy.name}” has, and 1 entry more" in app.banner
    app.press("Ctrl+L")
    assert f"has all that its copy “{copy.name}” has, and 1 entry more" in app.seen()
    app.opener.open(copy)

    assert f"is behind its copy “{path.name}”" in looked(app, qtbot).banner


def test_the_comparison_keeps_private_text_hidden(launch, qtbot):
    path, copy = conflicted()
    play(copy, "XYZZY did it", "The lamp is out.")
    app = looked(launch(path), qtbot)

    app.press("F9")
    app.click("Compare them")

    assert "The lamp is out." in app.seen() and "XYZZY" not in app.seen()


def test_a_duplicate_or_a_damaged_file_is_no_copy():
    path, copy = conflicted()
    library.add_copy(RULESET, snapshots.read(path), "copy")
    copy.write_bytes(copy.read_bytes()[:300])

    assert copies.among(library.shelf()) == {}
