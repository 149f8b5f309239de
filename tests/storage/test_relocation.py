"""Leaving Windows' AppData, which the Store's Python redirects into a folder that is deleted with it."""

import os
import shutil
from contextlib import closing, nullcontext, suppress
from itertools import count
from pathlib import Path

import pytest

from guardian import app, system_check
from guardian.cli import main
from guardian.storage import backups, folders, library, names, relocation, schema, snapshots
from guardian.storage.campaign_file import CampaignFile
from guardian.storage.settings import Settings
from tests.scanner import WRITING
from tests.toy import beans, session_on, started

PLAIN = "AppData/Local/Guardian"
STORE = "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/Guardian"


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "WINDOWS", True)
    monkeypatch.setattr("appdirs.user_data_dir", lambda *_, **__: str(tmp_path / PLAIN))
    monkeypatch.delenv("GUARDIAN_HOME")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path


def played_in(old, title="Pantry", name="saga"):
    """As an earlier Guardian left it: last opened, with a backup, a phone's seat and a setting."""
    with pytest.MonkeyPatch.context() as earlier:
        earlier.setenv("GUARDIAN_HOME", str(old))
        path = library.add(record := started(title).record).rename(folders.campaigns() / f"{name}.guardian")
        pictures = backups.take(path, record.uid, "play").with_name("pictures")
        for file in (pictures / "portrait", old / "phones" / f"{title}.json"):
            file.parent.mkdir(exist_ok=True)
            file.write_text(title)
        Settings.load().change(theme="light", last_campaign=str(path))
    return path


def shelved():
    """Each campaign's title, and those of its backups."""
    listings = library.shelf(Settings.load().elsewhere)
    return {each.heading.title: [snapshots.peek(one.path).title for one in backups.of(each.path)] for each in listings}


def test_nothing_is_kept_under_app_data(user):
    assert folders.data() == folders.settings_file().parent == user / "Saved Games/Guardian"
    assert folders.log_file().parent == folders.data() / "Logs"


@pytest.mark.parametrize("old", [PLAIN, STORE], ids=["plain", "store"])
def test_a_campaign_comes_along_with_its_backups_phones_and_settings(user, old):
    played_in(user / old)

    relocation.bring_along()

    assert shelved() == {"Pantry": ["Pantry"]} and not (user / old).exists()
    assert Settings.load() == Settings(theme="light", last_campaign=str(folders.campaigns() / "saga.guardian"))
    [backup] = backups.of()
    assert (backup.path.parent / "pictures/portrait").exists() and (folders.data() / "phones/Pantry.json").exists()


def test_two_libraries_join_and_neither_replaces_the_others_files(user, tmp_path):
    first, second = played_in(user / STORE, "Pantry"), played_in(user / PLAIN, "Larder")
    with pytest.MonkeyPatch.context() as earlier:
        earlier.setenv("GUARDIAN_HOME", str(user / PLAIN))
        Settings.load().remember(library.add(started("Cellar").record, tmp_path))

    relocation.bring_along()

    assert shelved() == {"Pantry": ["Pantry"], "Larder": ["Larder"], "Cellar": []}
    assert [snapshots.peek(relocation.followed(path)).title for path in (first, second)] == ["Pantry", "Larder"]


def test_a_binned_campaign_has_its_backups_when_it_is_recovered(user):
    path = played_in(user / STORE)
    (user / STORE / "bin").mkdir()
    path.rename(user / STORE / "bin" / path.name)

    relocation.bring_along()
    library.recover(library.binned()[0].path)

    assert shelved() == {"Pantry": ["Pantry"]}


@pytest.mark.parametrize("by", ["a window", "a scanner"])
def test_a_campaign_in_use_stays_listed_and_comes_next_time(user, scanner, by):
    path = played_in(user / STORE)
    with closing(CampaignFile(path)) if by == "a window" else nullcontext():
        scanner.hold(path, WRITING)
        relocation.bring_along()
        assert [each.path for each in library.shelf(Settings.load().elsewhere)] == [path]
    scanner.let_go()

    relocation.bring_along()

    assert shelved() == {"Pantry": ["Pantry"]} and not path.exists()


def test_a_write_that_a_crash_interrupted_is_rolled_back_first(user, tmp_path):
    path = played_in(user / STORE)
    record, crashed = snapshots.read(path), shutil.copy(path, tmp_path / "crashed.guardian")
    with closing(schema.open_file(crashed)) as database:
        database.executescript("PRAGMA cache_size=1; BEGIN; DELETE FROM entry")
        database.execute("INSERT INTO waiting VALUES ('more than the cache holds', '', zeroblob(500000))")
        shutil.copy(crashed, path)
        shutil.copy(names.journal_of(crashed), names.journal_of(path))

    relocation.bring_along()

    assert snapshots.read(relocation.followed(path)) == record


def test_wherever_it_is_interrupted_the_next_start_finishes(user, monkeypatch):
    def interrupting(real):
        def step(*arguments):
            real(*arguments)
            if next(steps) == last_step:
                raise KeyboardInterrupt

        return step

    for last_step in count(1):
        shutil.rmtree(folders.data(), ignore_errors=True)
        played_in(user / STORE)
        steps, finished = count(1), False
        with monkeypatch.context() as failing, suppress(KeyboardInterrupt):
            for name in ("rename", "replace"):
                failing.setattr(os, name, interrupting(getattr(os, name)))
            relocation.bring_along()
            finished = True

        relocation.bring_along()

        assert shelved() == {"Pantry": ["Pantry"]} and Settings.load().theme == "light", last_step
        assert Path(Settings.load().last_campaign).parent == folders.campaigns(), last_step
        if finished:
            break
    assert last_step > 6


def test_a_copy_that_is_there_already_is_not_doubled_unless_it_differs(user):
    paths = [played_in(user / PLAIN, title, title) for title in ("Pantry", "Larder")]
    shutil.copytree(user / PLAIN / "campaigns", folders.campaigns())
    with closing(CampaignFile(paths[1])) as file:
        session_on(file).save(beans(1))

    relocation.bring_along()

    assert sorted(each.heading.title for each in library.shelf()) == ["Larder", "Larder", "Pantry"]


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_a_folder_that_is_linked_to_the_new_one_is_not_taken_for_a_copy(user):
    played_in(user / PLAIN)
    folders.data().mkdir(parents=True)
    folders.campaigns().symlink_to(user / PLAIN / "campaigns")

    relocation.bring_along()

    assert shelved() == {"Pantry": ["Pantry"]}


def test_another_programs_folder_and_a_chosen_home_are_left_alone(user, monkeypatch, home):
    (user / PLAIN).mkdir(parents=True)
    (theirs := user / PLAIN / "settings.json").write_text("{}")
    relocation.bring_along()
    path = played_in(user / STORE)
    monkeypatch.setenv("GUARDIAN_HOME", str(home))

    relocation.bring_along()

    assert theirs.exists() and path.exists()


def test_opening_a_window_brings_things_along_and_an_old_shortcut_still_works(user, monkeypatch):
    path, opened = played_in(user / PLAIN), []
    monkeypatch.setattr(app, "run", lambda file, *rest: opened.append(file) or 0)
    monkeypatch.setattr(system_check, "window_problem", lambda: "")

    assert [main([str(path)]), main([str(path)])] == [0, 0]

    assert opened == [folders.campaigns() / path.name] * 2
