"""Verified copies of campaign files, thinned by age.

The caller's thread only takes the file's image. One worker writes, verifies, syncs and thins, in the order asked,
and Python lets it finish before exiting. A backup only lists its pictures: each is copied once, into a shared folder.
That comes last, so that a disk with no room for them still gets the journal.
"""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from guardian.errors import Refusal
from guardian.journal.album import Album
from guardian.journal.campaign import Record
from guardian.storage import folders, picture_store, snapshots
from guardian.storage.files import make_folder
from guardian.storage.lock import path_key

Occasion = Literal["opening", "play", "chapter", "upgrade", "erasing", "binning", "rescue"]
OCCASIONS = {
    "opening": "on opening",
    "play": "during play",
    "chapter": "at a chapter's close",
    "upgrade": "before an upgrade",
    "erasing": "on erasing",
    "binning": "before going to the bin",
    "rescue": "after the file had failed",
}
_STAMP = "%Y%m%dT%H%M%S%f"
_NAME = re.compile(r"(\d{8}T\d{12})-([a-z]+)(?:-(\d+))?")
_NEWEST = 10
# One backup is kept for each of so many hours, days and months in which there are any.
_PERIODS = (("%Y%m%d%H", 24), ("%Y%m%d", 30), ("%Y%m", None))
_TURN = 0.0005  # seconds; with Python's usual 5 ms, every call in a repaint waits that long for the worker
_WORKER = ThreadPoolExecutor(1, "guardian-backups")


class Backup(NamedTuple):
    taken: datetime
    occasion: str
    path: Path
    number: int = 0
    """Its place among its campaign's backups. The computer's date may have been wrong, so it settles their order."""


def start(
    campaign: Path, uid: str, occasion: Occasion, fallback: Record | None = None, pictures: Album | None = None
) -> Future[Path]:
    """Back up the file as it stands now. If its copy turns out bad, `fallback` is rescued instead.

    An open campaign gives its own `pictures`, since it may hold some that the file loses before they are copied.
    """
    image, folder = snapshots.image(campaign), picture_store.backup_folder(campaign, uid)

    def write() -> Path:
        try:
            return _write_image(image, folder, occasion, campaign, pictures)
        except Refusal:
            if fallback is None:
                raise
            return _write_record(fallback, folder)

    return _submit(write)


def take(campaign: Path, uid: str, occasion: Occasion) -> Path:
    return start(campaign, uid, occasion).result()


def rescue(campaign: Path, record: Record) -> Future[Path]:
    """A backup from memory, of a campaign whose file can no longer be trusted to hold it. Give it its own record."""
    folder = picture_store.backup_folder(campaign, record.uid)
    return _submit(lambda: _write_record(record, folder))


def wait() -> None:
    """Until every backup asked for so far is made, or has failed."""
    _WORKER.submit(lambda: None).result()


def _submit(work: Callable[[], Path]) -> Future[Path]:
    sys.setswitchinterval(_TURN)
    return _WORKER.submit(work)


def _write_image(image: bytes, folder: Path, occasion: Occasion, campaign: Path, pictures: Album | None) -> Path:
    with _next_backup(folder, occasion) as path, snapshots.new_file(path) as temporary:
        temporary.write_bytes(image)
        try:
            copy = snapshots.read(temporary)
        except Refusal as refusal:
            raise Refusal(f"{campaign.name} was not backed up, because its copy does not read back whole.") from refusal
    picture_store.back_up(pictures or picture_store.album_of(campaign, copy.uid, copy.pictures.sizes), folder)
    return path


def _write_record(record: Record, folder: Path) -> Path:
    with _next_backup(folder, "rescue") as path:
        snapshots.create(path, record, as_backup=True)
        snapshots.read(path)
    picture_store.back_up(record.pictures, folder)
    return path


@contextmanager
def _next_backup(folder: Path, occasion: Occasion) -> Iterator[Path]:
    """Its name, and thinning once it is made."""
    place = make_folder(folder).name.partition("-")[0]
    number = 1 + max((backup.number for backup in _listed(folder.parent.glob(f"{place}-*/*"))), default=0)
    path = folder / f"{datetime.now(UTC).strftime(_STAMP)}-{occasion}-{number}{folders.SUFFIX}"
    yield path
    for surplus in (*(backup.path for backup in thin(in_folder(folder))), *folder.rglob(".*")):
        with suppress(OSError):
            surplus.unlink()


def thin(newest_first: list[Backup]) -> list[Backup]:
    """Those to delete. Periods are counted, not dated from today, so a long break erases nothing."""
    kept = set(newest_first[:_NEWEST])
    kept.update(backup for backup in newest_first if backup.occasion not in ("opening", "play"))
    for period, count in _PERIODS:
        latest: dict[str, Backup] = {}
        for backup in newest_first:
            latest.setdefault(backup.taken.strftime(period), backup)
        kept.update(list(latest.values())[:count])
    return [backup for backup in newest_first if backup not in kept]


def _listed(paths: Iterable[Path]) -> list[Backup]:
    found = []
    for path in paths:
        if path.suffix == folders.SUFFIX and (name := _NAME.fullmatch(path.stem)):
            with suppress(ValueError):
                taken = datetime.fromisoformat(f"{name[1][:15]}.{name[1][15:]}Z")
                found.append(Backup(taken, name[2], path, int(name[3] or 0)))
    return sorted(found, key=lambda backup: (backup.number, backup.taken), reverse=True)


def of(campaign: Path | None = None) -> list[Backup]:
    """One campaign's backups, newest first, or everyone's by date. Waits for those still being written."""
    wait()
    if campaign is None:
        return sorted(_listed(folders.backups().glob("*/*")), reverse=True)
    return _listed(folders.backups().glob(f"{path_key(campaign)}-*/*"))


def in_folder(folder: Path) -> list[Backup]:
    return _listed(folder.glob("*"))


def last_rescue(campaign: Path) -> Backup | None:
    """The newest backup, if it had to be made from memory."""
    found = _listed(folders.backups().glob(f"{path_key(campaign)}-*/*"))
    return found[0] if found and found[0].occasion == "rescue" else None


def newest_good(campaign: Path) -> Backup | None:
    for backup in of(campaign):
        with suppress(Refusal):
            snapshots.read(backup.path)
            return backup
    return None
