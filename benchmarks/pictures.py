"""Measures a campaign full of pictures: marks, adding one, and backups. Prints JSON. Run by benchmarks/run.py."""

import shutil
import sys
from pathlib import Path
from statistics import median

from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtTest import QTest

from benchmarks.instruments import Figures, longest_pause, measure_window, timed, wait
from guardian import app
from guardian.devils.rules.pieces import Pictured
from guardian.devils.screens.pictures import actions
from guardian.storage import backups, snapshots
from guardian.ui.campaign.open_campaign import OpenCampaign
from guardian.ui.pictures import incoming

BACKUPS = 30


def opened(guardian: app.Guardian, path: Path) -> OpenCampaign:
    """With the players' screen showing."""
    guardian.opener.open(path)
    campaign = guardian.opener.campaign
    assert campaign and campaign.path == path
    guardian.window.run(next(each for each in guardian.window.menus.commands.values() if each.keys == "F8"))
    guardian.window.activateWindow()
    wait(0.45)
    backups.wait()
    return campaign


def marks(guardian: app.Guardian, path: Path) -> list[float]:
    entries, samples = opened(guardian, path).desk.history.entries, []
    before = len(entries)
    for number in range(12):
        timed(lambda: QTest.keyClicks(guardian.window.focusWidget(), f"w{number % 3 + 1}"))  # noqa: B023
        samples.append(timed(lambda: QTest.keyClicks(guardian.window.focusWidget(), "\r")))
    assert len(entries) == before + len(samples), "some keys recorded nothing"
    return samples


def adding(campaign: OpenCampaign, photo: Path, steward: int) -> float:
    desk, mime = campaign.desk, QMimeData()
    mime.setUrls([QUrl.fromLocalFile(photo)])
    last = desk.state.last_picture
    return longest_pause(
        lambda: actions.add_all(desk, incoming.from_mime(mime), Pictured("steward", steward)),
        lambda: desk.state.last_picture > last,
    )


def backing_up(campaign: OpenCampaign) -> Figures:
    assert campaign.recovery
    file, album, made = campaign.recovery.file, campaign.desk.session.record.pictures, []
    pauses = [
        longest_pause(lambda: made.append(file.back_up("chapter", album)), lambda: made[-1].done())
        for _ in range(BACKUPS)
    ]
    paths = [each.result() for each in made]
    assert all(len(list(snapshots.read(path).pictures.readable())) == len(album) for path in paths)
    size = sum(path.stat().st_size for path in (*paths, *paths[0].parent.glob("pictures/*")))
    return {"backing up": median(pauses), "backups": size / 1e6, "campaign": file.path.stat().st_size / 1e6}


def measure(guardian: app.Guardian) -> Figures:
    pictured = Path(sys.argv[1])
    plain = Path(shutil.copy(PLAIN, pictured.parent))
    rounds = [[marks(guardian, each) for each in (plain, pictured)] for _ in range(4)]
    without, ours = (median(sample for run in runs for sample in run) for runs in zip(*rounds, strict=True))
    campaign = guardian.opener.campaign
    assert campaign
    first, *later = (adding(campaign, PHOTO, steward) for steward in (1, 2, 3, 4))
    return {"mark": ours, "plain mark": without, "first adding": first, "adding": median(later), **backing_up(campaign)}


if __name__ == "__main__":
    PHOTO, PLAIN = Path(sys.argv.pop()), Path(sys.argv.pop())
    measure_window(measure)
