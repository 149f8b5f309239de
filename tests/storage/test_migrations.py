"""These invent the next format."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from guardian.errors import Refusal
from guardian.storage import backups, exchange, migrations, schema, snapshots
from guardian.storage.campaign_file import CampaignFile
from tests.saving import drafts_of
from tests.storage.failing_disk import Fault, intercepted
from tests.toy import played, ruleset


def add_table(connection):
    connection.exec_driver_sql("CREATE TABLE later (thing)")


def shout_drafts(record):
    return replace(record, waiting={key: body.upper() for key, body in record.waiting.items()})


@pytest.fixture
def old_export():
    return exchange.export(played().record)


@pytest.fixture(autouse=True)
def next_format(path, old_export, monkeypatch):
    monkeypatch.setitem(migrations.TABLE_MIGRATIONS, schema.FORMAT, add_table)
    monkeypatch.setitem(migrations.RECORD_UPGRADES, schema.FORMAT, shout_drafts)
    monkeypatch.setattr(schema, "FORMAT", schema.FORMAT + 1)


def test_opening_an_old_file_backs_it_up_and_then_upgrades_it(path):
    CampaignFile(path).close()

    (backup,) = backups.of(path)
    assert (backup.occasion, snapshots.check_header(backup.path)) == ("upgrade", schema.FORMAT - 1)
    assert snapshots.check_header(path) == schema.FORMAT
    assert drafts_of(snapshots.read(path)) == {"note": "HALF A THOU"}


def test_an_upgrade_takes_its_table_steps_on_the_disk(path):
    CampaignFile(path).close()

    with closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT * FROM later").fetchall() == []


def test_a_format_with_nothing_to_do_is_backed_up_and_renumbered(path, old_export, monkeypatch):
    monkeypatch.delitem(migrations.TABLE_MIGRATIONS, schema.FORMAT - 1)
    monkeypatch.delitem(migrations.RECORD_UPGRADES, schema.FORMAT - 1)
    before = snapshots.read(path)

    CampaignFile(path).close()

    assert [snapshots.check_header(each) for each in (backups.of(path)[0].path, path)] == [
        schema.FORMAT - 1,
        schema.FORMAT,
    ]
    assert snapshots.read(path) == before
    assert drafts_of(exchange.parse(old_export, ruleset)) == drafts_of(before)


def test_reading_an_old_file_with_no_table_step_does_not_import_sqlmodel(path, pytestconfig):
    script = """
import sys, pathlib
from guardian.storage import campaign_file, schema, snapshots
schema.FORMAT += 1
snapshots.read(pathlib.Path(sys.argv[1]))
sys.exit("sqlalchemy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script, path], cwd=pytestconfig.rootpath).returncode == 0


def test_an_old_export_is_imported_though_a_migration_creates_one_of_todays_tables(old_export, tmp_path, monkeypatch):
    from guardian.storage.tables import ClockRow

    monkeypatch.setitem(migrations.TABLE_MIGRATIONS, schema.FORMAT - 1, ClockRow.__table__.create)

    snapshots.create(tmp_path / "new.guardian", exchange.parse(old_export, ruleset))

    assert snapshots.read(tmp_path / "new.guardian").summary == "3 beans"


def test_an_old_export_that_an_upgrade_cannot_read_is_refused(old_export, monkeypatch):
    def read_acts(record):
        return replace(record, summary=json.loads(record.bodies[0])["act"])

    monkeypatch.setitem(migrations.RECORD_UPGRADES, schema.FORMAT - 1, read_acts)

    with pytest.raises(Refusal, match="not those of format"):
        exchange.parse(old_export.replace(b'"act"', b'"deed"'), ruleset)


def test_reading_an_old_file_upgrades_only_the_copy_in_memory(path):
    before = path.read_bytes()

    assert drafts_of(snapshots.read(path)) == {"note": "HALF A THOU"}
    assert path.read_bytes() == before


def test_an_old_export_is_upgraded_on_its_way_in(old_export):
    assert drafts_of(exchange.parse(old_export, ruleset)) == {"note": "HALF A THOU"}


def test_an_upgrade_that_fails_at_its_end_leaves_the_file_as_it_was(path, monkeypatch):
    def fail_on_disk(connection):
        add_table(connection)
        if connection.exec_driver_sql("PRAGMA database_list").fetchone()[2]:
            connection.exec_driver_sql("INSERT INTO entry SELECT * FROM entry")

    monkeypatch.setitem(migrations.TABLE_MIGRATIONS, schema.FORMAT - 1, fail_on_disk)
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
        assert drafts_of(snapshots.read(path)) == {"note": "HALF A THOU"}
        assert path.read_bytes() == before

    assert number > 10 and snapshots.check_header(path) == schema.FORMAT
