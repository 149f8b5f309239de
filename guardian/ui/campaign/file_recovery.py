"""Looks after an open campaign's file: backups, and what to do when it stops taking writes."""

from concurrent.futures import Future
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from guardian.errors import Refusal, WriteFailure
from guardian.journal.entries import Entry
from guardian.storage import backups, folders, library, snapshots
from guardian.storage.backups import Occasion
from guardian.storage.campaign_file import CampaignFile
from guardian.ui.campaign.desk import Desk
from guardian.ui.system import file_dialogs
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.window.main_window import Window
from guardian.ui.window.notices import Notice

BACKUP_INTERVAL = 15 * 60 * 1000
_DISK = "disk"


class FileRecovery(QObject):
    moved = Signal()
    """Play has gone on in another file."""

    def __init__(self, desk: Desk[Any], file: CampaignFile, window: Window, backed_up: bool) -> None:
        super().__init__(desk)
        self.file = file
        self._desk, self._window, self._backed_up = desk, window, backed_up
        self._pending: Callback | None = None
        self.due = QTimer(self, singleShot=True, interval=BACKUP_INTERVAL)
        self.due.timeout.connect(lambda: self.back_up("play"))
        self._opening = QTimer(self, singleShot=True, interval=300)  # once the table is showing
        self._opening.timeout.connect(lambda: self.back_up("opening"))
        self._opening.start()
        self._backups: list[Future[Path]] = []
        self._collecting = QTimer(self, interval=50)  # polled, so that the worker never touches a deleted object
        self._collecting.timeout.connect(self._collect_backups)
        desk.recorded.connect(self._recorded)
        desk.write_failed.connect(self._failed)

    def back_up(self, occasion: Occasion) -> None:
        """Returns at once; a failure reaches the banner when it is known."""
        if not self._backed_up:
            return
        self.due.stop()
        try:
            self._backups.append(self.file.back_up(occasion))
            self._collecting.start()
        except WriteFailure as failure:
            self._failed(failure, None)
        except Refusal as refusal:
            self._not_backed_up(refusal)

    def _collect_backups(self) -> None:
        while self._backups and self._backups[0].done():
            try:
                self._backups.pop(0).result()
            except Refusal as refusal:
                self._not_backed_up(refusal)
        if not self._backups:
            self._collecting.stop()

    def _not_backed_up(self, refusal: Refusal) -> None:
        self._desk.notify(Notice("backup", f"No backup could be made, though play is still being saved. {refusal}"))

    def close(self) -> None:
        """If the file has gone, what is in memory may be the only whole copy, so it is kept before letting go."""
        changed = self._opening.isActive() or self.due.isActive()
        for timer in (self._opening, self.due, self._collecting):
            timer.stop()
        record = self._desk.session.record
        with suppress(Refusal), closing(self.file):
            try:
                self.file.check()
                if changed and self._backed_up:
                    backups.start(self.file.path, record.uid, "play", fallback=record)
            except Refusal:
                backups.rescue(self.file.path, record)

    def _recorded(self, entry: Entry) -> None:
        self._pending = None
        self._desk.withdraw(_DISK)
        if entry.act == "play" and any(event.boundary for event in entry.events):
            self.back_up("chapter")
        elif not self.due.isActive():
            self.due.start()

    def _failed(self, failure: WriteFailure, action: Callback | None) -> None:
        if action is None and _DISK in self._window.notices.waiting:
            return
        self._pending = action or self._pending
        outcome = "Your last action is waiting, unrecorded." if self._pending else "Nothing in the journal is lost."
        choices = (
            ("Try again", self._retry),
            ("Carry on in the library", lambda: self._carry_on(library.add(self._desk.session.record))),
            ("Carry on elsewhere…", self._choose_elsewhere),
        )
        self._desk.notify(Notice(_DISK, f"{failure} {outcome}", choices, urgent=True))

    def _retry(self) -> None:
        session, pending = self._desk.session, self._pending
        self._desk.withdraw(_DISK)
        if self._desk.write(lambda: session.save_clock(session.state.chapter), retry=False):
            self._pending = None
            if pending is None or self._desk.write(pending):
                self._desk.save_drafts()

    def _choose_elsewhere(self) -> bool:
        record = self._desk.session.record
        name = library.file_stem(record.title) + folders.SUFFIX
        if path := file_dialogs.file_to_save(
            self._window, "Carry on in a copy", name, f"Campaigns (*{folders.SUFFIX})"
        ):
            snapshots.create(path, record)
            self._carry_on(path)
        return path is not None

    def _carry_on(self, path: Path) -> None:
        """The copy was written from memory, so it is whole even if the old file is gone."""
        old, self.file = self.file, CampaignFile(path)
        self._desk.session.store = self.file
        with suppress(Refusal):
            old.close()
        self.moved.emit()
        self._retry()
        self._desk.say(f"Play goes on in {path}.")
