"""One campaign, from being opened in the window to being put away."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from guardian.journal.board import picture_keys
from guardian.journal.session import Session
from guardian.journal.waiting import INVITED
from guardian.storage import folders, library
from guardian.storage.campaign_file import CampaignFile
from guardian.storage.files import write_output
from guardian.text import plural
from guardian.ui.actions.commands import Command
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign import undo
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.file_recovery import FileRecovery
from guardian.ui.campaign.screens import Screens
from guardian.ui.campaign.view import CampaignView
from guardian.ui.system import file_dialogs
from guardian.ui.system.keep_awake import KeepAwake, prevent_app_nap
from guardian.ui.system.single_instance import SingleInstance
from guardian.ui.widgets.speech import announce
from guardian.ui.window.main_window import Window
from guardian.ui.window.notices import Notice
from guardian.ui.window.players_window import PlayersWindow

_PICTURE = "picture"


def is_demo(path: Path) -> bool:
    return path.resolve().parent == folders.demos().resolve()


class OpenCampaign(QObject):
    """Without a file, the campaign is only being read."""

    moved = Signal(object)

    def __init__(self, window: Window, session: Session[Any], screens: Screens, file: CampaignFile | None) -> None:
        super().__init__(window)
        self._window, self._screens = window, screens
        self.desk = desk = Desk(session, window, screens.timing, screens.board, self)
        self.players: PlayersWindow | None = None
        self.awake, self._has_phones = KeepAwake(), False
        self._allow_app_nap = prevent_app_nap()
        self.recovery = FileRecovery(desk, file, window, backed_up=not is_demo(file.path)) if file else None
        self._instance: SingleInstance | None = None
        self._picture_up = 0
        window.ask_about_pictures = screens.ask_about_pictures and partial(screens.ask_about_pictures, desk)
        window.take_notes = screens.take_notes and partial(screens.take_notes, desk)
        desk.recorded.connect(lambda: window.message.say(""))  # what it said was about an earlier action
        desk.audience_changed.connect(self._clear_the_screen)
        desk.players.screen_asked.connect(lambda: None if self._players_are_shown() else self._flip_players())
        for signal in (desk.changed, desk.announced, desk.clock.ticked):
            signal.connect(self._follow_play)
            signal.connect(window.notices.sweep)
        self._undo_actions = undo.install(desk, window)
        self.view = CampaignView(desk, screens, self._flip_players, window.body_parent)
        self.view.turned.connect(window.notices.sweep)
        desk.declare(*screens.commands(desk), *self.view.commands(), *self._commands())
        desk.changed.connect(self._refresh)
        window.set_body(self.view)
        self._refresh()
        self._follow_play()
        self._tell_of_lost_pictures()
        if recovery := self.recovery:
            recovery.moved.connect(self._follow_file)
            self._listen_for_second_start(recovery.file.path)

    @property
    def path(self) -> Path | None:
        return self.recovery.file.path if self.recovery else None

    def _commands(self) -> list[Command]:
        desk = self.desk
        return [
            Command("File", "Export everything as JSON…", self._export, group=1),
            Command("Edit", "Unfinished words…", self._list_drafts, group=1),
            Command("View", "Players' screen", self._flip_players, "F8", checked=self._players_are_shown, group=-1),
            Command(
                "View",
                "Hide private text",
                lambda: desk.show_secrets(not desk.secrets),
                "F9",
                checked=lambda: not desk.secrets,
                group=-1,
            ),
        ]

    def _list_drafts(self) -> None:
        from guardian.ui.campaign.drafts_card import DraftsCard

        self.desk.show_card(DraftsCard(self.desk))

    def _refresh(self) -> None:
        self._window.setWindowTitle(self.view.window_title)

    def _clear_the_screen(self) -> None:
        """Any card or message may hold a secret. What was typed into a card is kept for its next opening."""
        if not self.desk.secrets:
            self._window.close_card()
            self._window.message.say("")
        announce(self._window, "Private text is shown." if self.desk.secrets else "Private text is hidden.")

    def follow_phones(self, connected: bool) -> None:
        self._has_phones = connected
        self._follow_play()

    def _follow_play(self) -> None:
        desk = self.desk
        in_use = self._has_phones or desk.clock.running or self._screens.watched(desk.state)
        self.awake.keep(self._window.settings.stay_awake and in_use)
        if desk.players.picture_up != self._picture_up:
            self._follow_picture()
        if self.players and self.players.isVisible():
            self._show_board(self.players)

    def _show_board(self, players: PlayersWindow) -> None:
        board, album = self.desk.players.board(), self.desk.session.record.pictures
        players.content.pictures = lambda key: album.get(key) if key in picture_keys(board) else None
        players.content.show_board(board)
        players.cover.show_live(self.desk.players.live)

    def _follow_picture(self) -> None:
        desk = self.desk
        self._picture_up = desk.players.picture_up
        if not desk.players.picture_up:
            desk.withdraw(_PICTURE)
            return
        desk.notify(
            Notice(
                _PICTURE, "A picture fills the players' screen.", ((name_keys("Take it down  F6"), self._take_down),)
            )
        )
        if len(QGuiApplication.screens()) > 1 or not desk.kept(INVITED):  # or it would only cover the table
            desk.players.open_screen()

    def _take_down(self) -> None:
        self.desk.players.put_up(0)

    def _tell_of_lost_pictures(self) -> None:
        session = self.desk.session
        if lost := sum(key not in session.record.pictures for key in session.rules.pictures(session.state)):
            text = f"{plural(lost, 'picture is', 'pictures are')} missing from this campaign; a backup may have more."
            self.desk.notify(Notice("lost pictures", text))

    def _players_are_shown(self) -> bool:
        return bool(self.players and self.players.isVisible())

    def _flip_players(self) -> None:
        if self.players is None:
            self.players = PlayersWindow(self._screens.players(), self._window.settings)
            self.players.closed.connect(self._take_down)
            self.players.closed.connect(lambda: self.desk.players.put_up_recap())
        if self.players.isVisible():
            self.players.close()
        else:
            self._show_board(self.players)
            self.players.present(self._window)
        announce(self._window, f"The players' screen is {'open' if self.players.isVisible() else 'closed'}.")

    def _export(self) -> None:
        from guardian.storage import exchange

        self.desk.autosave.now()
        record = self.desk.session.record_with_unsaved()
        name = f"{library.file_stem(record.title)}.json"
        if path := file_dialogs.file_to_save(self._window, "Export everything", name, "Guardian exports (*.json)"):
            write_output(path, exchange.export(record))
            self.desk.say(f"Exported to {path}, secrets included.")

    def _listen_for_second_start(self, path: Path) -> None:
        if self._instance:
            self._instance.close()
        self._instance = SingleInstance(path, self._window, self)

    def _follow_file(self) -> None:
        if self.path:
            self._listen_for_second_start(self.path)
            self.moved.emit(self.path)

    def close(self) -> None:
        self.desk.close()
        self._window.ask_about_pictures = self._window.take_notes = None
        self.awake.keep(False)
        self._allow_app_nap()
        if self.players:
            self.players.closed.disconnect(self._take_down)
            self.players.close()
            self.players.deleteLater()
        if self._instance:
            self._instance.close()
        if self.recovery:
            self.recovery.close()
        self.desk.session.close()
        self._window.menus.remove(self._undo_actions)
        self._window.notices.clear()
        self.deleteLater()
