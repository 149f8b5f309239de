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
from guardian.text import plural
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.waiting_actions import WaitingActions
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
        self._waiting = desk.session.store = WaitingActions(desk.session, file)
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
        desk.write_failed.connect(self._failed)

    @property
    def file(self) -> CampaignFile:
        return self._waiting.file

    def back_up(self, occasion: Occasion) -> None:
        """Returns at once; a failure reaches the banner when it is known."""
        if not self._backed_up:
            return
        self.due.stop()
        try:
            self._follow(self.file.back_up(occasion, self._desk.session.record.pictures))
        except WriteFailure as failure:
            self._failed(failure, None)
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
        saved = "" if _DISK in self._window.notices.waiting else ", though play is still being saved"
        self._desk.notify(Notice("backup", f"No backup could be made{saved}. {refusal}"))

    def may_close(self) -> bool:
        """False, with a warning, the first time that closing would lose something."""
        if self._waiting.count:
            self._retry()
        if self._file_holds_everything() or self._warned == self._waiting.record_with_them().bodies:
            return True
        try:
            self._rescued().result()
        except Refusal as refusal:
            self._warned = self._waiting.record_with_them().bodies
            self._offer_ways_on(f"Closing again will lose what is not in the file, as no backup can be made: {refusal}")
            return False
        return True

    def close(self) -> None:
        """If the file has failed, what is in memory may be the only whole copy, so it is kept before letting go."""
        changed = self._opening.isActive() or self.due.isActive()
        session = self._desk.session
        session.store = None  # so that drafts which the file would not take reach the record
        saved = dict(session.record.drafts), dict(session.record.waiting)
        self._desk.save_drafts()
        with suppress(Refusal), closing(self.file):
            if not (self._file_holds_everything() and saved == (session.record.drafts, session.record.waiting)):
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
        return not self._waiting.count

    def _rescued(self) -> Future[Path]:
        """A backup from memory, with the waiting actions in it. One is enough until something changes."""
        record = self._waiting.record_with_them()
        if self._rescue is None or self._rescue[0] != record or self._rescue[1].exception():
            self._rescue = record, backups.rescue(self.file.path, record)
        return self._rescue[1]

    def _recorded(self, entry: Entry) -> None:
        if not self._waiting.count:
            self._desk.withdraw(_DISK)
        if entry.act == "play" and any(event.boundary for event in entry.events):
            self.back_up("chapter")
        elif not self.due.isActive():
            self.due.start()

    def _failed(self, failure: WriteFailure, action: Callback | None) -> None:
        self._waiting.hold(action)
        if isinstance(failure, FileLost) and self._rescue is None:  # now, since a crash would lose the only copy
            self._follow(self._rescued())
        if action or _DISK not in self._window.notices.waiting:
            waiting = f"{plural(self._waiting.count, 'action is', 'actions are')} waiting, unrecorded."
            self._offer_ways_on(f"{failure} {waiting if self._waiting.count else 'Nothing in the journal is lost.'}")

    def _offer_ways_on(self, text: str) -> None:
        choices = (
            ("Try again", self._retry),
            ("Carry on in the library", lambda: self._carry_on(library.add(self._desk.session.record))),
            ("Carry on elsewhere…", self._choose_elsewhere),
        )
        self._desk.notify(Notice(_DISK, text, choices, urgent=True))

    def _retry(self) -> None:
        session = self._desk.session
        self._desk.withdraw(_DISK)
        if not self._desk.write(lambda: session.save_clock(session.state.chapter), retry=False):
            return
        while self._waiting.count:
            try:
                if not self._waiting.record_first(self._desk.write):
                    return
            except Refusal as refusal:
                self._desk.notify(Notice("refused", f"A waiting action was not carried out. {refusal}", urgent=True))
        self._rescue = self._warned = None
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
        old, self._waiting.file = self.file, CampaignFile(path)
        self._desk.session.record.pictures = self.file.record.pictures
        with suppress(Refusal):
            old.close()
        self.moved.emit()
        self._retry()
        self._desk.say(f"Play goes on in {path}.")
