"""The shelf of campaigns, and its bin."""

import os
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from guardian.errors import Refusal
from guardian.journal.campaign import Record
from guardian.journal.events import retitle
from guardian.journal.ruleset import Ruleset
from guardian.journal.session import Session
from guardian.storage import backups, folders, names, snapshots
from guardian.storage.campaign_file import CampaignFile
from guardian.storage.files import make_folder, move
from guardian.storage.held_files import explain
from guardian.storage.lock import FileLock
from guardian.storage.names import file_stem as file_stem
from guardian.storage.snapshots import Heading


class Listing(NamedTuple):
    path: Path
    changed: datetime
    heading: Heading | None
    problem: str = ""


def listing(path: Path) -> Listing:
    changed = datetime.fromtimestamp(0)
    with suppress(OSError):
        changed = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        return Listing(path, changed, snapshots.peek(path))
    except Refusal as refusal:
        return Listing(path, changed, None, str(refusal))


def _listings(paths: Iterable[Path]) -> list[Listing]:
    return sorted(map(listing, set(paths)), key=lambda each: each.changed, reverse=True)


def shelf(elsewhere: Iterable[str] = ()) -> list[Listing]:
    outside = [path for path in map(Path, elsewhere) if os.path.isfile(path)]  # noqa: PTH113 (never raises)
    return _listings([*folders.campaigns().glob(f"*{folders.SUFFIX}"), *outside])


def binned() -> list[Listing]:
    return _listings(folders.bin_folder().glob(f"*{folders.SUFFIX}"))


def add(record: Record, folder: Path | None = None) -> Path:
    path = make_folder(folder or folders.campaigns()) / f"{file_stem(record.title)}-{uuid4().hex[:6]}{folders.SUFFIX}"
    snapshots.create(path, record)
    return path


def add_copy(rules: Ruleset[Any], record: Record, note: str) -> Path:
    """A campaign of its own, holding as much of the record as will fold."""
    copy = Session(rules, Session(rules, record.as_new_campaign()).record)
    copy.save(retitle(f"{copy.state.title[:400]} ({note})"))
    return add(copy.record)


def add_demo(record: Record) -> Path:
    """Only the latest few are kept: they are for trying things out."""
    for old in _listings(folders.demos().glob(f"*{folders.SUFFIX}"))[10:]:
        with suppress(Refusal, OSError):
            FileLock(old.path).release()
            old.path.unlink()
    return add(record, folders.demos())


def rename(rules: Ruleset[Any], path: Path, title: str) -> None:
    with closing(CampaignFile(path)) as file:
        Session(rules, file.record, file).save(retitle(title))


def move_to_bin(path: Path) -> Path:
    with suppress(Refusal):  # a damaged file can go to the bin too
        backups.take(path, snapshots.read(path).uid, "binning")
    return _move(path, folders.bin_folder())


def recover(path: Path) -> Path:
    return _move(path, folders.campaigns())


def _move(path: Path, folder: Path) -> Path:
    target = make_folder(folder) / f"{path.stem}{folders.SUFFIX}"
    if os.path.lexists(target) or names.length_problem(target):
        target = target.with_stem(f"{file_stem(path.stem)}-{uuid4().hex[:6]}")
    try:
        with FileLock(path):
            snapshots.roll_back_interrupted_write(path)
            move(path, target)
    except OSError as error:
        raise Refusal(f"{path.name} cannot be moved: {explain(error)}.") from None
    return target
