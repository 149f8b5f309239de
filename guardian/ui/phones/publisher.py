"""Makes each device's page, after the table has painted, and hands it to the server."""

import json
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Any

from PySide6.QtCore import QObject, QTimer

from guardian.journal.album import Album
from guardian.journal.ruleset import Ruleset
from guardian.phones import frame
from guardian.phones.page import Child, Element, group, words
from guardian.phones.picture_names import PublicPictures
from guardian.phones.server import PhoneServer
from guardian.phones.shelf import Shelf
from guardian.phones.site import Published
from guardian.phones.story import StorySoFar
from guardian.phones.wide_pictures import served_picture
from guardian.pictures.frame import PlainFrame
from guardian.ui.campaign.desk import Desk
from guardian.ui.phones.book_offer import BookOffer
from guardian.ui.phones.game import PhoneGame
from guardian.ui.phones.seating import Seating

_MOST_MISSED = 2
_TURNS_TO_PAINT = 3  # of the event loop: layouts settle, and then what they moved is painted


def _or_apology(part: str, make: Callable[[], Mapping[str, Element]]) -> Mapping[str, Element]:
    """A fault in one page is reported as usual, but stops no other page, nor leaves this one looking current."""
    try:
        return make()
    except Exception as fault:
        sys.excepthook(type(fault), fault, fault.__traceback__)
        sorry = words("Guardian could not draw this page. Play on at the laptop; it will try again.", "", "bad")
        return {part: group("", sorry), **({"alerts": group(""), "screen": group("", sorry)} if part == "seat" else {})}


def _public_pictures(rules: Ruleset[Any], state: Any, album: Album) -> PublicPictures:
    """A phone writes the name that it asks for, so the frame in it is checked as well as the key."""

    @cache  # not until a picture is asked for
    def shown() -> set[tuple[str, PlainFrame]]:
        return {(each.key, PlainFrame.of(each.frame)) for each in rules.likenesses(rules.public(state)).values()}

    return lambda key, frame: album.get(key) if (key, frame) in shown() else None


class Publisher(QObject):
    def __init__(self, desk: Desk[Any], game: PhoneGame, seating: Seating, server: PhoneServer) -> None:
        super().__init__(game)
        self._desk, self._game, self._seating, self._server = desk, game, seating, server
        self.devices: tuple[str, ...] = ()
        self._pages: dict[str, dict[str, str]] = {}
        self._written: dict[tuple[str, str], tuple[Element, str]] = {}
        self.reading: dict[str, int] = {}
        """For a device that has gone back in the story, how many passages there are up to the end of its page."""
        self._story = StorySoFar(desk.session, game.passages)
        self._notes: list[tuple[str, Mapping[str, object]]] = []
        self._missed: dict[str, list[str]] = {}
        self._shelf: Shelf | None = None
        self._whole = True
        self._turns_left = 0
        self._turn = QTimer(self)
        self._turn.timeout.connect(self._count_down)
        desk.changed.connect(self._clear_shelf)

    def refresh(self) -> None:
        self._whole = True
        self.tick()

    def tell(self, device: str, **note: object) -> None:
        """It arrives with the page as it then is."""
        self._notes.append((device, note))
        self.tick()

    def say(self, device: str, text: str, refused: bool = False) -> None:
        """A sentence that answers no tap. It waits for a phone that is asleep."""
        if device in self.devices:
            self.tell(device, say=text, refused=refused)
        else:
            self._missed[device] = [*self._missed.get(device, ()), text][-_MOST_MISSED:]

    def follow_devices(self, devices: tuple[str, ...]) -> None:
        self.devices = devices
        for device in devices:
            if missed := self._missed.pop(device, None):
                self.tell(device, say=" ".join(("While you were away:", *missed)))

    def _clear_shelf(self) -> None:
        """So that what has since been erased, struck out or hidden is in no later copy."""
        self._shelf = None

    def tick(self) -> None:
        self._turns_left = _TURNS_TO_PAINT
        self._turn.start(0)

    def _count_down(self) -> None:
        self._turns_left -= 1
        if not self._turns_left:
            self._turn.stop()
            self._publish()

    def stop(self) -> None:
        self.devices, self._pages, self._whole = (), {}, False
        self._turn.stop()

    def _write(self, owner: str, parts: Mapping[str, Element]) -> dict[str, str]:
        for name, part in parts.items():
            if (owner, name) not in self._written or self._written[owner, name][0] != part:
                self._written[owner, name] = part, json.dumps(part, separators=(",", ":"))
        return {name: self._written[owner, name][1] for name in parts}

    def _publish(self) -> None:
        notes, self._notes = self._notes, []
        if not (self.devices or self._pages or self._whole):
            return
        desk, rules = self._desk, self._desk.session.rules
        board = desk.players.board()
        if self._whole:
            self._whole = False
            is_offered = desk.shared(BookOffer).is_open
            self._shelf = self._stocked_shelf() if is_offered else None
            self._pages = self._make_pages(board) if self.devices else {}
        heading = self._write("", {"heading": self._game.heading(board)})
        album, state = desk.session.record.pictures, desk.state
        pages = {device: page | heading for device, page in self._pages.items()}
        self._server.show(
            Published(pages, partial(served_picture, _public_pictures(rules, state, album)), self._shelf), notes
        )

    def _stocked_shelf(self) -> Shelf:
        only_ours = self._desk.settings.only_our_words
        if self._shelf and self._shelf.saga.only_our_words == only_ours:
            return self._shelf
        return Shelf(self._game.book, replace(self._desk.saga(), only_our_words=only_ours))

    def _make_pages(self, board: Any) -> dict[str, dict[str, str]]:
        self._written = {key: each for key, each in self._written.items() if key[0] in ("", *self.devices)}
        self.reading = {device: before for device, before in self.reading.items() if device in self.devices}
        shared = self._write("", _or_apology("table", partial(self._game.shared_parts, board)))
        shared |= self._write("", _or_apology("story", lambda: {"story": group("", self._story.panel())}))
        shared |= self._write("", {"book": group("", frame.book(self._shelf.titles) if self._shelf else None)})
        return {
            device: shared | self._write(device, _or_apology("seat", partial(self._own, device, board)))
            for device in self.devices
        }

    def _own(self, device: str, board: Any) -> dict[str, Element]:
        before = self.reading.get(device)
        return self._seat_parts(device, board) | ({"story": group("", self._story.panel(before))} if before else {})

    def _bulletins(self, board: Any) -> list[Child]:
        book = frame.bulletin("book", frame.pointer("The book is yours to keep", "story"), unless_on="story")
        return [*self._game.bulletins(board), book if self._shelf else None]

    def _seat_parts(self, device: str, board: Any) -> dict[str, Element]:
        live, owner = self._desk.players.live, self._seating.owner_of(device)
        if seat := self._seating.seat_of(device):
            own = self._game.seat_parts(seat.key, self._seating.devices[device].admission, board)
            return {
                "seat": own.seat,
                "scribe": own.scribe,
                "alerts": frame.alerts(live.paused, *self._bulletins(board), own.alert),
                "tabs": frame.tabs(True, owner),
                "screen": group(""),
            }
        asked = self._seating.asking.get(device)
        return {
            "seat": frame.joining(self._game.seats(), asked, self._seating.lost_seat(device)),
            "scribe": group(""),
            "alerts": frame.alerts(live.paused, *self._bulletins(board)),
            "tabs": frame.tabs(False, owner),
            "screen": group("", self._game.screen(board), frame.screen_cover(live)),
        }
