"""There is one format so far, so these invent a second."""

import pytest

from guardian.errors import Refusal
from guardian.storage import backups, exchange, schema, snapshots
from guardian.storage.campaign_file import CampaignFile
from tests.storage.failing_disk import Fault, intercepted
from tests.toy import played, ruleset


def shout_drafts(connection):
    connection.execute("CREATE TABLE later (thing)")
    connection.execute("UPDATE draft SET text = upper(text)")


@pytest.fixture
def old_export():
    return exchange.export(played().record)


@pytest.fixture(autouse=True)
def next_format(path, old_export, monkeypatch):
    monkeypatch.setitem(schema.MIGRATIONS, schema.FORMAT, shout_drafts)
    monkeypatch.setattr(schema, "FORMAT", schema.FORMAT + 1)


def test_opening_an_old_file_backs_it_up_and_then_upgrades_it(path):
    CampaignFile(path).close()

    (backup,) = backups.of(path)
    assert (backup.occasion, snapshots.check_header(backup.path)) == ("upgrade", schema.FORMAT - 1)
    assert snapshots.check_header(path) == schema.FORMAT
    assert snapshots.read(path).drafts == {"note": "HALF A THOU"}


def test_reading_an_old_file_upgrades_only_the_copy_in_memory(path):
    before = path.read_bytes()

    assert snapshots.read(path).drafts == {"note": "HALF A THOU"}
    assert path.read_bytes() == before


def test_an_old_export_is_upgraded_on_its_way_in(old_export):
    assert exchange.parse(old_export, ruleset).drafts == {"note": "HALF A THOU"}


def test_an_upgrade_that_fails_at_its_end_leaves_the_file_as_it_was(path, monkeypatch):
    def fail_on_disk(connection):
        shout_drafts(connection)
        if connection.execute("PRAGMA database_list").fetchone()[2]:
            connection.execute("INSERT INTO entry SELECT * FROM entry")

    monkeypatch.setitem(schema.MIGRATIONS, schema.FORMAT - 1, fail_on_disk)
    before = path.read_bytes()

    with pytest.raises(Refusal, match="cannot be written"):
        CampaignFile(path)
    assert path.read_bytes() == before


def test_there_is_no_upgrade_without_a_backup(path, home):
    home.write_text("a file where the folders should be")
    before = path.read_bytes()

    with pytest.raises(Refusal, match="cannot be made"):
        CampaignFile(path)
    assert path.read_bytes() == before


def test_whichever_write_of_an_upgrade_fails_it_happens_wholly_or_not_at_all(path):
    before = path.read_bytes()
    for number in range(1, 1000):
        with intercepted(Fault(number, "from then on")):
            try:
                CampaignFile(path).close()
                break
            except Refusal:
                pass
        assert snapshots.read(path).drafts == {"note": "HALF A THOU"}
        assert path.read_bytes() == before

    assert number > 10 and snapshots.check_header(path) == schema.FORMAT
