import os
import random
import sqlite3
from contextlib import closing, suppress

import pytest

from guardian import limits
from guardian.errors import BadFile
from guardian.storage import backups, library, snapshots
from guardian.storage.campaign_file import CampaignFile


def sql(script):
    def run(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(script)

    return run


def content(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def fingerprint(path):
    """Past its first megabyte, a file here is only the hole that `swell` makes."""
    with path.open("rb") as file:
        return file.read(2**20), path.stat().st_size, path.stat().st_mtime_ns


def swell(path):
    with path.open("ab") as file:
        file.truncate(limits.FILE_BYTES + 1)


ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i seq, '' body, 0 checksum FROM n"
DAMAGE = {
    "emptied": (content(lambda old: b""), "is empty"),
    "cut in the header": (content(lambda old: old[:40]), "is cut short"),
    "cut in half": (content(lambda old: old[: len(old) // 2]), "is cut short"),
    "one byte short": (content(lambda old: old[:-1]), "is cut short"),
    "a page zeroed": (content(lambda old: old[:4096] + bytes(4096) + old[8192:]), "is damaged"),
    "a letter changed": (content(lambda old: old.replace(b"hush", b"rush")), "entry 4 is not as it was written"),
    "a letter to a friend": (content(lambda old: b"Dear Ann," * 40), "is not a Guardian campaign"),
    "another program's": (sql("PRAGMA application_id=7"), "another program's database"),
    "newer": (sql("PRAGMA user_version=99"), "newer version"),
    "no format": (sql("PRAGMA user_version=0"), "is damaged"),
    "a table dropped": (sql("DROP TABLE clock"), "is damaged"),
    "the journal emptied": (sql("DELETE FROM entry"), "has no entries"),
    "a clock that is no time": (sql("UPDATE clock SET seconds=9e999"), "is damaged"),
    "a table that never ends": (sql(f"DROP TABLE entry; CREATE VIEW entry AS {ENDLESS}"), "is damaged"),
    "too large": (swell, "larger than the 350 MB"),
}


@pytest.mark.parametrize("name", DAMAGE)
def test_a_bad_file_is_named_for_what_it_is_and_left_alone_with_a_backup_at_hand(path, name):
    spoil, cause = DAMAGE[name]
    good = snapshots.read(path)
    other = library.add(good)
    backups.take(path, good.uid, "opening")
    spoil(path)
    spoiled = fingerprint(path)

    with pytest.raises(BadFile, match=cause):
        CampaignFile(path)

    assert {each.path for each in library.shelf([str(path)])} == {path, other}
    assert list(path.parent.iterdir()) == [path] and fingerprint(path) == spoiled
    assert snapshots.read(backups.newest_good(path).path) == good


def test_a_changed_byte_anywhere_is_refused_or_leaves_the_journal_as_it_was(path):
    whole, bodies, chance = path.read_bytes(), snapshots.read(path).bodies, random.Random(5)
    used = [place for place, byte in enumerate(whole) if byte]
    for place in [*range(16, 100), *chance.sample(used, 100)]:
        path.write_bytes(whole[:place] + bytes([whole[place] ^ chance.randint(1, 255)]) + whole[place + 1 :])

        library.listing(path)
        with suppress(BadFile):
            assert snapshots.read(path).bodies == bodies, place


@pytest.mark.parametrize(
    ("name", "cause"),
    [("", "not an ordinary file"), ("gone", "no file"), ("x" * 300, "no file" if os.name == "nt" else "too long")],
)
def test_what_is_not_a_file_gets_a_sentence(tmp_path, name, cause):
    with pytest.raises(BadFile, match=cause):
        snapshots.read(tmp_path / name)
    assert backups.newest_good(tmp_path / name) is None


@pytest.mark.parametrize(("limit", "value", "cause"), [("ENTRIES", 5, "5 entries"), ("JOURNAL_BYTES", 99, "journal")])
def test_a_file_past_a_limit_is_refused(path, monkeypatch, limit, value, cause):
    monkeypatch.setattr(limits, limit, value)

    with pytest.raises(BadFile, match=cause):
        snapshots.read(path)
