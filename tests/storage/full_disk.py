"""Plays on a disk until it is full, printing each refusal. test_failed_writes.py runs it."""

import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from guardian.errors import Refusal
from guardian.journal.events import note
from guardian.storage import snapshots
from guardian.storage.campaign_file import CampaignFile
from guardian.storage.files import write_output
from tests.toy import beans, played, session_on


def refused(action):
    with pytest.raises(Refusal) as refusal:
        action()
    print(refusal.value)


def fill(path):
    with suppress(OSError):
        path.write_bytes(bytes(1_000_000))


def main(disk):
    path, ballast = disk / "evening.guardian", disk / "ballast"
    snapshots.create(path, played().record)
    ballast.write_bytes(bytes(100_000))
    with closing(CampaignFile(path)) as file:
        session = session_on(file)
        refused(lambda: [session.save(note("word " * 500)) for _ in range(1000)])
        assert snapshots.read(path) == session.record
        refused(lambda: write_output(disk / "log.pdf", bytes(200_000)))
        ballast.unlink()
        session.save(beans(1))
    fill(ballast)
    refused(lambda: CampaignFile(path))
    assert snapshots.read(path) == session.record
    assert sorted(disk.iterdir()) == [ballast, path]


if __name__ == "__main__":
    main(Path(sys.argv[1]))
