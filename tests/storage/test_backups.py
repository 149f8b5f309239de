import subprocess
import sys
import threading
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from guardian.errors import Refusal
from guardian.storage import backups, snapshots
from guardian.storage.backups import Backup
from tests.toy import beans


def evening(day, occasion="play"):
    start = datetime(2020, 1, 1, 19, tzinfo=UTC) + timedelta(days=day)
    return [Backup(start + timedelta(minutes=15 * step), occasion, Path(f"{day}-{step}")) for step in range(12)]


def kept(taken):
    newest_first = sorted(taken, reverse=True)
    return set(taken) - set(backups.thin(newest_first))


def test_a_backup_holds_the_campaign_as_it_stood(path, session):
    session.store.back_up("opening")
    session.save(beans(1))
    session.store.back_up("play")

    assert [snapshots.read(each.path).summary for each in backups.of(path)] == ["4 beans", "3 beans"]


def test_play_goes_on_while_a_backup_is_written_and_is_not_in_it(path, session, monkeypatch):
    played, read = threading.Event(), snapshots.read
    monkeypatch.setattr(snapshots, "read", lambda path: played.wait(10) and read(path))

    backup = session.store.back_up("play")
    session.save(beans(1))
    assert not backup.done()
    played.set()

    assert read(backup.result()).summary == "3 beans"


def test_backups_still_unseated_at_exit_are_finished(path, pytestconfig):
    script = """
import sys, pathlib
from guardian.storage import backups
for _ in range(8):
    backups.start(pathlib.Path(sys.argv[1]), "uid", "chapter")
"""
    subprocess.run([sys.executable, "-c", script, path], check=True, cwd=pytestconfig.rootpath)

    assert len(backups.of(path)) == 8


def test_a_backup_that_does_not_read_back_falls_back_on_memory(path, session):
    path.write_bytes(path.read_bytes().replace(b"hush", b"rush"))

    backup = backups.start(path, session.record.uid, "play", fallback=session.record)

    assert snapshots.read(backup.result()) == session.record


def test_a_long_break_erases_no_more_than_a_short_one():
    before = kept(evening(0) + evening(14))

    assert kept([*before, evening(2000)[0]]) & before == kept([*before, evening(15)[0]]) & before
    assert {evening(0)[-1], evening(14)[-1]} <= kept([*before, *evening(2000)])


def test_years_of_play_thin_to_a_few_but_keep_every_month_and_every_chapter():
    chapter = evening(3, "chapter")[0]
    taken = [chapter, *(backup for day in range(0, 1000, 7) for backup in evening(day))]

    left = kept(taken)

    assert chapter in left and len(left) < 90
    assert {each.taken.strftime("%Y%m") for each in left} == {each.taken.strftime("%Y%m") for each in taken}


def test_taking_backups_deletes_the_thinned_ones(path, session):
    taken = [session.store.back_up("play").result() for _ in range(14)]

    assert [each.path for each in backups.of(path)][:10] == taken[:-11:-1]
    assert len(backups.of(path)) <= 11


@pytest.mark.parametrize("wrong_year", [2036, 2001])
def test_one_evening_with_a_wrong_date_costs_no_later_backup(path, session, monkeypatch, wrong_year):
    later = [datetime(2026, month, day, 20, tzinfo=UTC) for month in (1, 2, 3) for day in (1, 8, 15, 22, 28)]
    dates = iter([datetime(wrong_year, 1, 1, tzinfo=UTC), *later])
    monkeypatch.setattr(backups, "datetime", type("Calendar", (datetime,), {"now": lambda zone: next(dates)}))

    taken = [session.store.back_up("play").result() for _ in range(len(later) + 1)]

    assert [each.path for each in backups.of(path)] == taken[::-1]
    assert [each.taken for each in backups.of(path)][:-1] == later[::-1]


def test_a_backup_named_without_a_number_is_older_than_any_with_one(path, session):
    first = session.store.back_up("play").result()
    old = first.rename(first.with_stem("20360101T200000000000-play"))

    new = session.store.back_up("play").result()

    assert [each.path for each in backups.of(path)] == [new, old]


def test_a_damaged_campaign_is_not_backed_up_and_a_damaged_backup_is_not_offered(path, session):
    good, spoiled = (session.store.back_up(occasion).result() for occasion in ("opening", "play"))
    spoiled.write_bytes(spoiled.read_bytes()[:5000])
    path.write_bytes(path.read_bytes().replace(b"hush", b"rush"))

    with pytest.raises(Refusal, match="Zoë"):
        backups.take(path, session.record.uid, "play")

    assert len(backups.of(path)) == 2
    assert backups.newest_good(path).path == good
