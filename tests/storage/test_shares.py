"""Campaigns on another computer's disk. Windows resolves a mapped drive to its share."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

import pytest

from guardian.storage import library, schema, snapshots
from guardian.storage.campaign_file import CampaignFile
from guardian.storage.lock import InUse
from tests.toy import beans, played, session_on


@pytest.mark.skipif(os.name == "nt", reason="acts out a share with a file of that name")
@pytest.mark.parametrize("name", [r"\\attic\games\Zoë's #1 100%.guardian", r"\\?\UNC\attic\games\saga.guardian"])
def test_sqlite_is_given_a_shares_path_exactly(path, monkeypatch, name):
    monkeypatch.chdir(path.parent)
    path.rename(name)

    with closing(sqlite3.connect(schema.uri_of(PureWindowsPath(name)), uri=True)) as database:
        assert schema.format_of(database) == schema.FORMAT


@pytest.mark.skipif("GUARDIAN_TEST_SHARE" not in os.environ, reason="GUARDIAN_TEST_SHARE names no share to write to")
def test_a_campaign_on_a_share_is_played_locked_backed_up_and_binned():
    with TemporaryDirectory(dir=os.environ["GUARDIAN_TEST_SHARE"]) as folder:
        path = library.add(played().record, Path(folder))
        with closing(CampaignFile(path)) as file:
            (session := session_on(file)).save(beans(1))
            assert snapshots.read(file.back_up("play").result()) == session.record
            with pytest.raises(InUse):
                CampaignFile(path)

        assert snapshots.read(library.move_to_bin(path)) == session.record
