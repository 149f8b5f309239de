"""The parts of the page that every game has: the tabs, asking for a seat, and the pause."""

from collections.abc import Sequence
from typing import NamedTuple

from guardian.journal.board import PAUSE
from guardian.phones.page import Child, Element, button, element, form, group, options, section, text_field, words
from guardian.text import capital


class PhoneSeat(NamedTuple):
    key: str
    label: str
    player: str = ""
    player_id: str = ""
    exists: bool = True
    """If not, taking it adds it to the table."""
    sharers: Sequence[str] = ()
    """Each of its players by name, if it has several."""
    ready: bool = True
    """If not, whoever asks for it waits until it is."""

    def is_played_by(self, name: str) -> bool:
        return name.casefold() in (each.casefold() for each in (self.player, *self.sharers))


def tabs(seated: bool, owner: str) -> Element:
    """`owner` stands for this campaign and player. The phone keeps what is typed, and marks its taps, with it."""
    names = {"seat": "You" if seated else "Join", "table": "Table", "story": "Story", "rules": "Rules"}
    return element(
        "div",
        "tabs",
        *(element("button", "", title, type="button", data_tab=name) for name, title in names.items()),
        button("Pause", "pause", "pause") if seated else None,
        data_owner=owner,
    )


def alerts(paused: bool, *own: Child) -> Element:
    calm = words("Nobody is told who asked, and nothing goes in the journal. It is lifted on the laptop.")
    return group("", section(PAUSE, calm, look="paused")) if paused else group("", *own)


def joining(seats: Sequence[PhoneSeat], asked: PhoneSeat | None) -> Element:
    if asked:
        waiting = words(f"You have asked for {asked.label}. Someone must say yes on the laptop.")
        return group("", section("Waiting for a yes", waiting, button("Choose again", "unask")))
    offered: dict[object, str] = {seat.key: capital(seat.label) for seat in seats}
    asking = form("sit", "Ask for this seat", text_field("name", "Your name"), options("seat", "Your seat", offered))
    watching = words("To use this device as the players' screen, go to Table. That needs no seat.", "small")
    return group("", section("Take a seat", asking, watching))
