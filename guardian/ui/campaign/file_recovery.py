"""Looks after an open campaign's file: backups, and what to do when it stops taking writes."""

from concurrent.futures import Future
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from guardian.errors import Refusal, WriteFailure
from guardian.journal.campaign import Record
from guardian.journal.entries import Entry
from guardian.storage import backups, folders, library, snapshots
from guardian.storage.backups import Occasion
from guardian.storage.campaign_file import CampaignFile, FileLost
from guardian.ui.campaign.desk import Desk
from guardian.ui.system import file_dialogs
from guardian.ui.window.main_window import Window
from guardian.ui.window.notices import Notice

BACKUP_INTERVAL = 15 * 60 * 1000
_DISK = "disk"
_FILE_IS_BACK = "The file takes writes again. What was refused meanwhile is not recorded: enter it again."


class FileRecovery(QObject):
    moved = Signal()
    """Play has gone on in another file."""

    def __init__(self, desk: Desk[Any], file: CampaignFile, window: Window, backed_up: bool) -> None:
        super().__init__(desk)
        self.file, self._session = file, desk.session
        self._desk, self._window, self._backed_up = desk, window, backed_up
        self._rescue: tuple[Record, Future[Path]] | None = None
        self._warned: list[str] | None = None
        self.due = QTimer(self, singleShot=True, interval=BACKUP_INTERVAL)
        self.due.timeout.connect(lambda: self.back_up("play"))
        self._opening = QTimer(self, singleShot=True, interval=300)  # once the table is showing
        self._opening.timeout.connect(lambda: self.back_up("opening"))
        self._opening.start()
        self._backups: list[Future[Path]] = []
        self._collecting = QTimer(self, interval=50)  # polled, so that the worker never touches a deleted object
        self._collecting.timeout.connect(self._collect_backups)
        desk.recorded.connect(self._recorded)
        desk.session.on_written.append(self._written)
        desk.session.on_failure.append(self._failed)

    def back_up(self, occasion: Occasion) -> None:
        """Returns at once; a failure reaches the banner when it is known."""
        if not self._backed_up:
            return
        self.due.stop()
        try:
            self._follow(self.file.back_up(occasion, self._session.record.pictures))
        except WriteFailure as failure:
            self._failed(failure)
        except Refusal as refusal:
            self._not_backed_up(refusal)

    def _follow(self, backup: Future[Path]) -> None:
        self._backups.append(backup)
        self._collecting.start()

    def _collect_backups(self) -> None:
        while self._backups and self._backups[0].done():
            try:
                self._backups.pop(0).result()
            except Refusal as refusal:
                self._not_backed_up(refusal)
        if not self._backups:
            self._collecting.stop()

    def _not_backed_up(self, refusal: Refusal) -> None:
        saved = "" if _DISK in self._window.notices.posted else ", though play is still being saved"
        self._desk.notify(Notice("backup", f"No backup could be made{saved}. {refusal}"))

    def may_close(self) -> bool:
        """False, with a warning, the first time that closing would lose something."""
        self._desk.autosave.now()
        if self._file_holds_everything() or self._warned == self._session.record.bodies:
            return True
        try:
            self._rescued().result()
        except Refusal as refusal:
            self._warned = list(self._session.record.bodies)
            self._offer_ways_on(f"Closing again will lose what is not in the file, as no backup can be made: {refusal}")
            return False
        return True

    def close(self) -> None:
        """If the file has failed, what is in memory may be the only whole copy, so it is kept before letting go."""
        changed = self._opening.isActive() or self.due.isActive()
        session = self._session
        with suppress(Refusal), closing(self.file):
            if not self._file_holds_everything():
                self._rescued().result()
            elif changed and self._backed_up:
                try:
                    backups.start(self.file.path, session.record.uid, "play", session.record, session.record.pictures)
                except Refusal:
                    self._rescued().result()
        for timer in (self._opening, self.due, self._collecting):
            timer.stop()

    def _file_holds_everything(self) -> bool:
        try:
            self.file.check()
        except WriteFailure:
            return False
        return not self._session.waiting.unsaved()

    def _rescued(self) -> Future[Path]:
        """A backup from memory, with whatever the file would not take. One is enough until something changes."""
        record = self._session.record_with_unsaved()
        if self._rescue is None or self._rescue[0] != record or self._rescue[1].exception():
            self._rescue = record, backups.rescue(self.file.path, record)
        return self._rescue[1]

    def _recorded(self, entry: Entry) -> None:
        if entry.act == "play" and any(event.boundary for event in entry.events):
            self.back_up("chapter")
        elif not self.due.isActive():
            self.due.start()

    def _failed(self, failure: WriteFailure) -> None:
        if isinstance(failure, FileLost) and self._rescue is None:  # now, since a crash would lose the only copy
            self._follow(self._rescued())
        text = f"{failure} Nothing more can be recorded for now, but all that was recorded is safe."
        posted = self._window.notices.posted.get(_DISK)
        if posted is None or (posted.text != text and self._warned is None):
            self._offer_ways_on(text)

    def _offer_ways_on(self, text: str) -> None:
        choices = (
            ("Try again", self._retry),
            ("Carry on in the library", lambda: self._carry_on(library.add(self._session.record))),
            ("Carry on elsewhere…", self._choose_elsewhere),
        )
        self._desk.notify(Notice(_DISK, text, choices, urgent=True))

    def _retry(self) -> None:
        self._desk.withdraw(_DISK)
        self._session.add_time(0)  # so that there is something to write
        self._session.save()
        self._desk.say(_FILE_IS_BACK)

    def _written(self) -> None:
        if _DISK in self._window.notices.posted:
            self._desk.say(_FILE_IS_BACK)
        self._file_is_back()

    def _file_is_back(self) -> None:
        self._desk.withdraw(_DISK)
        self._rescue = self._warned = None

    def _choose_elsewhere(self) -> bool:
        record = self._session.record
        name = library.file_stem(record.title) + folders.SUFFIX
        if path := file_dialogs.file_to_save(
            self._window, "Carry on in a copy", name, f"Campaigns (*{folders.SUFFIX})"
        ):
            snapshots.create(path, record)
            self._carry_on(path)
        return path is not None

    def _carry_on(self, path: Path) -> None:
        """The copy was written from memory, so it is whole even if the old file is gone."""
        old = self.file
        self.file = self._session.store = CampaignFile(path)
        self._session.record.pictures = self.file.record.pictures
        with suppress(Refusal):
            old.close()
        self.moved.emit()
        self._retry()
        self._desk.say(f"Play goes on in {path}. Enter again what was refused.")
