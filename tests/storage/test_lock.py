import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QByteArray, QSysInfo

from guardian.errors import WriteFailure
from guardian.storage import library, snapshots
from guardian.storage.campaign_file import CampaignFile
from guardian.storage.lock import HeldElsewhere, InUse
from tests.scanner import moves_an_open_file
from tests.toy import beans, session_on

ELSEWHERE = b"4242\nguardian\nattic-laptop\n0123\n4567\n"


def test_a_campaign_in_play_in_another_process_can_be_read_but_not_opened_until_it_dies(path, pytestconfig):
    command = [sys.executable, "-m", "tests.storage.victim", path, "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as other:
        try:
            assert [other.stdout.readline().strip() for _ in range(2)] == [b"opening", b"7"]
            with pytest.raises(InUse):
                CampaignFile(path, take_over=True)
            assert len(snapshots.read(path).bodies) >= 7
        finally:
            other.kill()

    CampaignFile(path).close()


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_another_name_for_the_same_file_is_not_a_second_writer(path, session, tmp_path):
    (tmp_path / "link.guardian").symlink_to(path)

    with pytest.raises(InUse):
        CampaignFile(tmp_path / "link.guardian")


def test_an_open_campaign_cannot_be_binned(path, session):
    with pytest.raises(InUse):
        library.move_to_bin(path)


@pytest.mark.skipif(sys.platform == "win32", reason="acts out what every second start does there")
@pytest.mark.parametrize(("host", "machine"), [("PARLOUR-PC", ""), ("on-another-network.local", "0123")])
def test_this_machine_is_known_under_its_other_names(path, session, monkeypatch, host, machine):
    monkeypatch.setenv("COMPUTERNAME", "PARLOUR-PC")
    monkeypatch.setattr(QSysInfo, "machineUniqueId", lambda: QByteArray(b"0123"))
    Path(f"{path}.lock").write_text(f"4242\nguardian\n{host}\n{machine}\n\n")

    with pytest.raises(InUse):
        CampaignFile(path)


def test_another_machines_lock_is_named_and_can_be_taken_over(path):
    Path(f"{path}.lock").write_bytes(ELSEWHERE)
    with pytest.raises(HeldElsewhere, match="attic-laptop"):
        CampaignFile(path)

    with closing(CampaignFile(path, take_over=True)) as file:
        session_on(file).save(beans(1))

    assert snapshots.read(path).summary == "4 beans"


@moves_an_open_file
def test_a_window_whose_lock_was_taken_over_stops_writing_and_leaves_the_new_lock(path, session):
    lock = Path(f"{path}.lock")
    lock.unlink()
    lock.write_bytes(ELSEWHERE)

    with pytest.raises(WriteFailure, match="taken it over"):
        session.save(beans(1))
    session.store.close()

    assert lock.read_bytes() == ELSEWHERE


@pytest.mark.parametrize("content", [b"", b"\0\0\0\0", b"12"])
def test_a_half_written_lock_needs_no_cleaning_up(path, content):
    Path(f"{path}.lock").write_bytes(content)

    CampaignFile(path).close()

    assert list(path.parent.iterdir()) == [path]


@moves_an_open_file
def test_a_lock_deleted_during_play_is_made_again(path, session):
    Path(f"{path}.lock").unlink()

    session.save(beans(1))

    with pytest.raises(InUse):
        CampaignFile(path)
