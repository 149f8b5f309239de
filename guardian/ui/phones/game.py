"""What a game gives the phones, and what the laptop shows of their requests."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QBoxLayout

from guardian.journal.events import Move
from guardian.journal.reading import Saga
from guardian.phones.frame import PhoneSeat
from guardian.phones.messages import Tap
from guardian.phones.page import Child, Element
from guardian.phones.shelf import Book
from guardian.prose.passages import Passage
from guardian.ui.widgets.callbacks import Callback


class ShownRequest(NamedTuple):
    title: str
    verb: str
    """What taking it does. It has none if it cannot be taken."""
    take: Callback
    decline: Callback
    refusal: str = "No"
    """The button that declines it."""


class SeatParts(NamedTuple):
    """What is one seat's alone."""

    seat: Element
    scribe: Element
    """Above the story."""
    alert: Child = None
    """Over every tab, until it is answered."""


class PhoneGame(QObject):
    """A child of the desk, used only on the window's thread. A seat is named by its key."""

    told = Signal(str, str)
    """A seat, and a passing sentence for it."""

    style = ""
    """Its own CSS."""
    where_seats_change = ""
    """Where a seat's acts are, for the invitation."""
    admissions: Callable[[str], Sequence[str]] = staticmethod(lambda seat: ())
    """A seat's phones, each by the id that it was let in under. The host sets it."""
    is_connected: Callable[[str], bool] = staticmethod(lambda seat: False)
    """Whether one of them has the page open just now. The host sets it."""
    book: Book

    def passages(self, saga: Saga[Any]) -> Sequence[Passage]:
        """The story, as the book tells it."""
        raise NotImplementedError

    def seats(self) -> Sequence[PhoneSeat]:
        raise NotImplementedError

    def add_seat(self, seat: str, player: str) -> str:
        """Returns its key now that it exists."""
        raise NotImplementedError

    def give_to_newcomer(self, seat: str, player: str) -> Move:
        raise NotImplementedError

    def correct_name(self, seat: str, player: str) -> Move:
        raise NotImplementedError

    def share_seat(self, seat: str, player: str) -> Move:
        """For one that `can_be_shared`."""
        raise NotImplementedError

    def heading(self, board: Any) -> Element:
        """The one part that is drawn again as the clock ticks."""
        raise NotImplementedError

    def shared_parts(self, board: Any) -> Mapping[str, Element]:
        """Its "table", "rules" and the story's "background", which anyone with the link may see."""
        raise NotImplementedError

    def screen(self, board: Any) -> Element:
        """The players' screen, for a television."""
        raise NotImplementedError

    def bulletins(self, board: Any) -> Sequence[Child]:
        """What reaches every tab of every device."""
        return ()

    def seat_parts(self, seat: str, phone: str, board: Any) -> SeatParts:
        """`phone` is one of its admissions, and is shown no private words from before it."""
        raise NotImplementedError

    def act(self, seat: str, phone: str, tap: Tap) -> str:
        """Returns a sentence for the phone, or refuses. It is called within `take_tap`."""
        raise NotImplementedError

    def start_afresh(self, seat: str) -> None:
        """A phone is being let in to a seat that has no other."""

    def close(self) -> None:
        """The phones have been stopped."""

    def requests(self) -> Sequence[ShownRequest]:
        return ()

    def requests_place(self) -> QBoxLayout | None:
        """Where requests wait while that page is in view. Elsewhere they wait in the banner."""
        return None
