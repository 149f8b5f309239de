"""The whisperer's offer of the book to the players' phones. It lasts until it is withdrawn."""

import sys
from typing import Any

from guardian.journal import holding_back
from guardian.journal.waiting import BOOK_OFFERED
from guardian.ui.actions.commands import Command
from guardian.ui.campaign.desk import Desk
from guardian.ui.system.background_job import TURN

OFFER = "Offer the book to the phones"


class BookOffer:
    def __init__(self, desk: Desk[Any]) -> None:
        self._desk = desk
        sys.setswitchinterval(TURN)  # the book is set on a worker
        self.phones_are_invited = False
        desk.declare(Command("View", OFFER, lambda: self.set(not self.is_open), checked=lambda: self.is_open, group=-1))

    @property
    def is_open(self) -> bool:
        return self._desk.kept(BOOK_OFFERED)

    def set(self, is_open: bool) -> None:
        self._desk.keep(BOOK_OFFERED, is_open)
        self._desk.autosave.now()
        self._desk.tell_screens()
        if not is_open:
            self._desk.say("The book is no longer offered to the phones.")
        elif self.phones_are_invited:
            self._say_offered("Every phone can now save the book, without your secrets.", "good")
        else:
            self._say_offered("The players can save the book once their phones have joined: click Phones.", "text")

    def _say_offered(self, message: str, ink: str) -> None:
        self._desk.say(holding_back.with_count(message, holding_back.from_the_story(self._desk.saga())), ink)


def offer_book(desk: Desk[Any]) -> None:
    """Let every phone save the players' edition of the book, or a chapter of it. Import this only when it is used."""
    desk.shared(BookOffer).set(True)
