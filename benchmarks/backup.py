"""Times the window's longest pause during a backup. Prints JSON. Run by benchmarks/run.py."""

from pathlib import Path
from statistics import median

from benchmarks.instruments import Figures, longest_pause, measure_window, wait
from guardian import app
from guardian.journal.events import note
from guardian.storage import folders

ROUNDS = 5


def measure(guardian: app.Guardian) -> Figures:
    campaign = guardian.opener.campaign
    assert campaign and campaign.recovery
    recovery = campaign.recovery

    def made() -> set[Path]:
        """`backups.of` would wait for the worker, and so be the pause itself."""
        return set(folders.backups().glob(f"*/[0-9]*{folders.SUFFIX}"))

    def pause() -> float:
        campaign.desk.save(note("Something new to back up.", shared=False))
        wait(1)
        before = made()
        return longest_pause(lambda: recovery.back_up("play"), lambda: made() - before)

    return {"pause": median(pause() for _ in range(ROUNDS))}


if __name__ == "__main__":
    measure_window(measure)
