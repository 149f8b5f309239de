"""Opens campaigns into the window, and says what can be done when one will not open."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeySequence

from guardian.errors import BadFile, Refusal
from guardian.journal.campaign import Record
from guardian.journal.session import Session, begin
from guardian.storage import backups, copies, folders, library, snapshots
from guardian.storage.campaign_file import CampaignFile
from guardian.storage.lock import HeldElsewhere, InUse, Unwritable
from guardian.storage.waiting_rows import drafts_in
from guardian.text import capital, spelled
from guardian.ui.actions.commands import Command
from guardian.ui.actions.finder import ActionFinder
from guardian.ui.actions.help_cards import KeyList, first_keys
from guardian.ui.campaign.open_campaign import OpenCampaign, is_demo
from guardian.ui.library.opening import OpenableGame
from guardian.ui.library.phone_switch import PhoneSwitch
from guardian.ui.system import file_dialogs, single_instance
from guardian.ui.system.background_job import BackgroundJob
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.window.appearance import Appearance
from guardian.ui.window.main_window import Window
from guardian.ui.window.notices import Notice

_KEY = QKeySequence.StandardKey


def _holds_all_of(record: Record, rescued: Record) -> bool:
    """Its entries and, unless play has gone on since, its waiting values. Words being typed count either way."""
    if record.bodies == rescued.bodies:
        return rescued.waiting.items() <= record.waiting.items()
    typed = set(drafts_in(rescued.waiting).values())
    has_entries = record.bodies[: len(rescued.bodies)] == rescued.bodies
    return has_entries and typed <= set(drafts_in(record.waiting).values())


class Opener(QObject):
    def __init__(
        self, window: Window, appearance: Appearance, games: Sequence[OpenableGame], game: Callable[[str], OpenableGame]
    ) -> None:
        super().__init__(window)
        self.window, self.games, self.game = window, games, game
        self.settings, self._appearance = window.settings, appearance
        self.campaign: OpenCampaign | None = None
        self.phones: PhoneSwitch | None = None
        self._handed_over = False
        for command in (*self._commands(), *appearance.commands()):
            window.menus.add(command)
        window.dropped.connect(lambda name: self.open(Path(name)))
        window.closing.connect(self._put_away)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and not self._may_leave():
            event.ignore()
            return True
        return False

    @property
    def open_path(self) -> Path | None:
        return self.campaign.path if self.campaign else None

    def start(self, file: Path | None = None, demo: str | None = None, finished: bool = False) -> None:
        last = Path(self.settings.last_campaign) if self.settings.last_campaign else None
        if demo:
            self.open_demo(self.game(demo), finished)
        elif path := file or last:
            if not self.open(path) and self.campaign is None and self._handed_over:
                self.window.close()
        else:
            self.show_library()

    def show_library(self) -> None:
        from guardian.ui.library.page import LibraryPage

        if not self._may_leave():
            return
        left = self.open_path
        self._put_away()
        self._appearance.use({})
        self.window.setWindowTitle("Guardian")
        self.window.set_body(LibraryPage(self))
        self._tell_of_rescue(left)

    def create(self, game: OpenableGame, title: str) -> None:
        self.open(library.add(begin(game.ruleset(), title).record))

    def open_demo(self, game: OpenableGame, finished: bool = False) -> None:
        self.open(library.add_demo(game.sample(finished)))

    def rehearse(self) -> None:
        if rehearsal := self.games[0].screens().rehearsal:
            self.open(library.add_demo(rehearsal()))

    def open_copy(self, record: Record, note: str) -> None:
        self.open(library.add_copy(self.game(record.game).ruleset(), record, note))

    def restore(self, backup: backups.Backup) -> None:
        self.open_copy(snapshots.read(backup.path), "restored")

    def open(self, path: Path, take_over: bool = False) -> bool:
        """A campaign, or an export, which joins the library. Whatever was open stays open if this will not."""
        self._handed_over = False
        if self.open_path == path.resolve():
            return True
        if not self._may_leave():
            return False
        left = self.open_path
        try:
            self._open(path if path.suffix == folders.SUFFIX else self._imported(path), take_over)
        except InUse as refusal:
            self._handed_over = single_instance.bring_forward(path)
            self._explain(refusal)
        except HeldElsewhere as refusal:
            self._explain(refusal, ("Take it over", lambda: self.open(path, take_over=True)))
        except BadFile as refusal:
            if backup := backups.newest_good(path):
                self._explain(
                    refusal,
                    (f"Open its backup of {backup.taken.astimezone():%d %B, %H:%M}", lambda: self.restore(backup)),
                )
            else:
                self._explain(refusal)
        except Refusal as refusal:
            self._explain(refusal)
        else:
            self._tell_of_rescue(left)
            self._tell_of_rescue(path)
            return True
        return False

    def _may_leave(self) -> bool:
        return not (self.campaign and self.campaign.recovery) or self.campaign.recovery.may_close()

    def _tell_of_rescue(self, path: Path | None) -> None:
        """If the campaign was last closed with play that its file lacks."""
        if path is None or (backup := backups.last_rescue(path)) is None:
            return
        with suppress(Refusal):
            if _holds_all_of(snapshots.read(path), snapshots.read(backup.path)):
                return
        text = f"{path.name} could not be written, or was written over, so some of your play is only in a backup."
        choices = (("Open that backup", lambda: self.restore(backup)), ("Dismiss", lambda: None))
        self.window.notices.post(Notice(f"rescue {backup.path.name}", text, choices, urgent=True))

    def _imported(self, path: Path) -> Path:
        from guardian.storage.exchange import is_export, read_export

        return library.add(read_export(path, lambda name: self.game(name).ruleset())) if is_export(path) else path

    def _open(self, path: Path, take_over: bool) -> None:
        if folders.backups() in path.resolve().parents:
            self._read_only(snapshots.read(path), "This is a backup, and it stays as it is.")
            return
        try:
            file = CampaignFile(path, take_over)
        except Unwritable as refusal:
            self._read_only(snapshots.read(path), str(refusal))
            return
        try:
            session = Session(self.game(file.record.game).ruleset(), file.record, file)
        except BaseException:
            file.close()
            raise
        if session.unreadable:
            file.close()
            self._read_only(
                session.record, f"{path.name} is shown only as far as it can be read: {session.unreadable}."
            )
        else:
            self._seat(session, file)
            self._remember(file.path)
            self._look_for_copies(file.path, file.record)

    def _look_for_copies(self, path: Path, record: Record) -> None:
        """On a worker, since a syncing service can be slow to give up a file."""
        if self.campaign and not is_demo(path):
            elsewhere = list(self.settings.outside_campaigns())
            look = partial(copies.of_open_campaign, path, record.uid, list(record.bodies), elsewhere)
            BackgroundJob(self.campaign, partial(self._tell_of_copies, path)).start(look)

    def _tell_of_copies(self, path: Path, found: Future[list[copies.Difference]]) -> None:
        """It is urgent if a copy has something that this one lacks."""
        differing = [each for each in found.result() if each.theirs or each.ours]
        if not differing or self.open_path != path:
            return
        from guardian.ui.library.copies import compare, difference_text

        more = (
            f" {capital(spelled(len(differing) - 1, 'more copy differs', 'more copies differ'))}."
            if differing[1:]
            else ""
        )
        show = partial(compare, self, [path, *(each.other for each in differing)])
        choices = (("Compare them", show), ("Dismiss", lambda: None))
        text = difference_text(path, differing[0]) + more
        self.window.notices.post(Notice("copies", text, choices, urgent=bool(differing[0].theirs)))

    def _read_only(self, record: Record, why: str) -> None:
        session = Session(self.game(record.game).ruleset(), record, read_only=True)
        self._seat(session, None)
        choice = ("Make a working copy", lambda: self.open_copy(session.record, "working copy"))
        self.window.notices.post(Notice("read-only", why, (choice,), urgent=True))

    def _seat(self, session: Session[Any], file: CampaignFile | None) -> None:
        screens = self.game(session.rules.id).screens()
        self._put_away()
        self.window.notices.clear()
        self._appearance.use(screens.colours)
        self.campaign = OpenCampaign(self.window, session, screens, file)
        self.campaign.moved.connect(self._remember)
        self.phones = PhoneSwitch(self.campaign.desk, screens, self.campaign.view)
        self.phones.in_use.connect(self.campaign.follow_phones)

    def _remember(self, path: Path) -> None:
        if not is_demo(path):
            self.settings.remember(path)

    def _explain(self, refusal: Refusal, *ways_out: tuple[str, Callback]) -> None:
        if self.campaign is None:
            self.show_library()
        self.window.notices.post(Notice("opening", str(refusal), (*ways_out, ("Dismiss", lambda: None)), urgent=True))

    def _put_away(self) -> None:
        campaign, self.campaign, self.phones = self.campaign, None, None
        if campaign:
            campaign.close()

    def ask_for_file(self) -> None:
        if path := file_dialogs.file_to_open(self.window, "Open a campaign", f"Campaigns (*{folders.SUFFIX} *.json)"):
            self.open(path)

    def show_card(self, name: Literal["new", "backups", "about"]) -> None:
        from guardian.ui.library import cards

        makers = {"new": cards.new_campaign, "backups": cards.BackupsCard, "about": cards.about}
        self.window.show_card(makers[name](self))

    def _commands(self) -> list[Command]:
        window, role = self.window, QAction.MenuRole

        def everything() -> list[Command]:
            return sorted(window.menus.commands.values(), key=lambda each: not each.page)

        def show_all() -> None:
            window.show_card(KeyList(everything(), window.body.more_help()))

        def show_keys() -> None:
            if keys := window.body.first_keys():
                window.show_card(first_keys(keys, show_all))
            else:
                show_all()

        return [
            Command("File", "New campaign…", lambda: self.show_card("new"), "Ctrl+N"),
            Command("File", "Open a campaign or export…", self.ask_for_file, "Ctrl+O"),
            Command("File", "Library of campaigns", self.show_library, "Ctrl+L"),
            Command("File", "Restore a backup…", lambda: self.show_card("backups")),
            Command("File", "Quit", window.close, "Ctrl+Q", platform=_KEY.Quit, role=role.QuitRole),
            Command("Edit", "Press the banner's first button", lambda: window.notices.answer(True), "F6"),
            Command("Edit", "Press the banner's last button", lambda: window.notices.answer(False), "Shift+F6"),
            Command(
                "Help",
                "Find an action…",
                lambda: window.show_card(ActionFinder(everything(), window.body, window.run)),
                "Ctrl+K",
            ),
            Command("Help", "Learn the table", self.rehearse),
            Command("Help", "Keys", show_keys, "F1"),
            Command("Help", "About Guardian", lambda: self.show_card("about"), role=role.AboutRole),
        ]
