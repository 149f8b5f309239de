"""What the players are shown that is not in the journal: an announcement, a picture, the recap, the invitation."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic

from PySide6.QtCore import QObject, Signal

from guardian.journal.board import Inked, Live
from guardian.journal.entries import Entry
from guardian.journal.events import S
from guardian.journal.reading import public_view
from guardian.journal.ruleset import PublicView
from guardian.journal.session import Session
from guardian.journal.waiting import PAUSED
from guardian.ui.campaign.clock import Clock

if TYPE_CHECKING:
    from guardian.prose.document import Block


class PlayersDisplay(QObject, Generic[S]):
    changed = Signal()
    screen_asked = Signal()

    def __init__(self, session: Session[S], clock: Clock, board: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._clock = session, clock
        self.board = board
        """All that their screen and their phones draw."""
        self._live = Live()
        self._recap: Callable[[], Sequence[Block]] = tuple

    @property
    def live(self) -> Live:
        return self._live._replace(running=self._clock.running, paused=self._session.kept(PAUSED))

    @property
    def picture_up(self) -> int:
        return self._live.picture

    def view(self) -> PublicView[S]:
        return public_view(self._session, self.live)

    def show(self, live: Live) -> None:
        if live != self.live:
            self._live = live
            self.changed.emit()

    def announce(self, words: Inked) -> None:
        """Put words on their board until the next entry."""
        self.show(self.live._replace(announcement=words))

    def put_up(self, picture: int) -> None:
        """Fill their screen with a picture that they may see, by its id. 0 takes it down."""
        self.show(self.live._replace(picture=picture))

    def put_up_recap(self, recap: Callable[[], Sequence[Block]] = tuple) -> None:
        """Fill their screen with a recap until play goes on, asking for it afresh after every mend.

        With none, take it down.
        """
        self._recap = recap
        self.show(self.live._replace(recap=tuple(recap())))

    def open_screen(self) -> None:
        """Unless it is open already."""
        self.screen_asked.emit()

    def follow(self, entry: Entry) -> None:
        """Call after every entry, before the screens are told of it."""
        rules, picture = self._session.rules, self.picture_up
        if picture and picture not in rules.likenesses(rules.public(self._session.state)):
            picture = 0
        if entry.act == "play":
            self._recap = tuple
        self._live = self._live._replace(announcement=Inked(), picture=picture, recap=tuple(self._recap()))
