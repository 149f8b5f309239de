import json
import sqlite3
from contextlib import closing

import pytest

from guardian import __version__
from guardian.errors import BadFile, Refusal
from guardian.storage import exchange, names, snapshots, versions
from guardian.storage.campaign_file import CampaignFile
from tests.toy import played, ruleset

NAMED = f"was written by Guardian 10.2.0, and this is {__version__}; install 10.2.0 or later"
UNNAMED = f"was written by a newer version of Guardian than this, which is {__version__}"
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i written_by FROM n"


def make_newer(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(f"PRAGMA user_version=99; {script}")


def test_a_file_and_an_export_record_the_version_that_wrote_them(path):
    exported = json.loads(exchange.export(snapshots.read(path)))

    assert versions.writer_of(path) == exported["written_by"] == __version__


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("UPDATE campaign SET written_by = '10.2.0'", NAMED),
        ("UPDATE campaign SET written_by = '1.0.0'", UNNAMED),
        ("UPDATE campaign SET written_by = '10.2.0, from <b>me</b>'", UNNAMED),
        ("UPDATE campaign SET written_by = CAST(x'ff' AS TEXT)", UNNAMED),
        ("DELETE FROM campaign", UNNAMED),
        ("DROP TABLE campaign", UNNAMED),
        (f"DROP TABLE campaign; CREATE VIEW campaign AS {ENDLESS}", UNNAMED),
    ],
)
def test_a_newer_file_is_refused_with_the_version_to_get_if_it_gives_one(path, script, said):
    make_newer(path, script)

    with pytest.raises(BadFile) as refusal:
        CampaignFile(path)

    assert str(refusal.value) == f"{path.name} {said}."


def test_a_newer_files_interrupted_write_is_left_for_the_version_that_began_it(path):
    make_newer(path, "UPDATE campaign SET written_by = '10.2.0'")
    names.journal_of(path).write_bytes(b"half a write")
    before = path.read_bytes()

    with pytest.raises(BadFile, match=r"10\.2\.0"):
        snapshots.read(path)

    assert (path.read_bytes(), names.journal_of(path).read_bytes()) == (before, b"half a write")


@pytest.mark.parametrize(("written_by", "said"), [("10.2.0", NAMED), ([10], UNNAMED), ("9" * 50 + ".0.0", UNNAMED)])
def test_a_newer_export_is_refused_in_the_same_words(written_by, said):
    newer = json.loads(exchange.export(played().record)) | {"version": 99, "written_by": written_by}

    with pytest.raises(Refusal) as refusal:
        exchange.parse(json.dumps(newer).encode(), ruleset)

    assert str(refusal.value) == f"it {said}"
