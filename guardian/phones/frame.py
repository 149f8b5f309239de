"""The parts of the page that every game has: the tabs, asking for a seat, news, the book and the pause."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from guardian.assets import table
from guardian.journal.board import PAUSE, Live
from guardian.phones.page import (
    Child,
    Element,
    button,
    definition,
    element,
    folded,
    form,
    group,
    local_button,
    options,
    section,
    text_field,
    words,
)
from guardian.phones.pairings import LostSeat, SeatRequest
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
    waits_for: str = ""
    """What must happen before it can be given, to follow "until"."""
    can_be_shared: bool = False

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
        data_seated="" if seated else None,
    )


def alerts(paused: bool, *own: Child) -> Element:
    calm = words("Nobody is told who asked, and nothing goes in the journal. It is lifted on the laptop.")
    return group("", section(PAUSE, calm, look="paused")) if paused else group("", *own)


def pointer(text: str, tab: str) -> Element:
    """On every tab but that one, to which it leads."""
    return element("button", "pointer", words(text, tag="span"), type="button", data_tab=tab, data_key=text)


def bulletin(key: str, *children: Child, unless_on: str | None = None) -> Element:
    """News on every tab, until this phone's owner puts it away."""
    away = local_button("×", "dismiss", "dismiss", aria_label="Put this away")
    return element("div", "bulletin", group("", *children), away, data_key=key, data_unless_on=unless_on)


@cache
def how_to_play(game: str, title: str = "How to play, in a minute") -> Element:
    return folded(title, *(definition(*each) for each in table("phones/how_to_play.toml")[game].items()))


def for_a_newcomer(game: str) -> Element:
    return group("panel", how_to_play(game, "New here? How to play, in a minute"), key="guide")


def book(titles: Mapping[str, str]) -> Element | None:
    """By the names that the server knows them by. The whole comes first."""
    whole, *parts = (
        element("a", "choice", words(title, "title", tag="span"), data_book=name, download="")
        for name, title in titles.items()
    )
    how = words("Tap to save it as a PDF. It may take a few moments to arrive.", "small")
    warning = words(
        "Chrome may say that it cannot be downloaded securely, as it comes from the laptop. Tap Keep.",
        "small",
    )
    read = words("Or open it to read", "title", tag="span")
    reading = element("a", "choice", read, data_book=f"{next(iter(titles))}?read", target="_blank")
    others = folded("Or one part", *parts) if parts else None
    offer = folded("The book is yours to keep", how, whole, warning, reading, others, about="Save it, or read it")
    return section("", offer, look="notice")


def joining(seats: Sequence[PhoneSeat], asked: SeatRequest | None, lost: LostSeat | None) -> Element:
    """A new seat that someone else has been given meanwhile brings back the form, with the name that was typed."""
    name = asked.name if asked else ""
    if lost and not name:
        name = lost.name
    now = next((each for each in seats if asked and each.key == asked.seat), None)
    is_taken = asked and now and now.exists and asked.is_for_a_new_seat
    if asked and not is_taken:
        then = (
            f"It must wait until {now.waits_for}." if now and now.waits_for else "Someone must say yes on the laptop."
        )
        waiting = words(f"You have asked for {asked.label}. {then}")
        return group("", section("Waiting for a yes", waiting, button("Choose again", "unask")))
    offered: dict[object, Element | str] = {seat.key: capital(seat.label) for seat in seats}
    is_full = any(seat.can_be_shared for seat in seats)
    full = words("The table is full. If you are new, choose whose seat to share.") if is_full else None
    asking = form(
        "sit", "Ask for this seat", text_field("name", "Your name", value=name), options("seat", "Your seat", offered)
    )
    taken = words(f"{now.label} was taken first; choose another seat.", ink="bad") if now and is_taken else None
    watching = local_button("Make this the players' screen instead", "screen", "quiet")
    why = words(lost.why, "strong") if lost else None
    return group("", section("Take a seat", taken or why, full, asking, watching))


def screen_cover(live: Live) -> Element | None:
    """What covers a television, as it covers the laptop's players' screen."""
    if live.paused:
        why = words("Someone has asked to stop for a moment. Nobody has to say who, or why.", "italic big")
        return group("cover centred fit", words("A pause", "huge name", "accent"), why, key="pause")
    if not (invitation := live.invitation):
        return None
    side = len(invitation.modules) + 8
    rows = enumerate(invitation.modules, 4)
    dark = "".join(f"M{x} {y}h1v1h-1z" for y, row in rows for x, each in enumerate(row, 4) if each == "1")
    code = element("svg", "qr", element("path", d=dark), viewBox=f"0 0 {side} {side}", aria_hidden="true")
    how = (
        words("Join by phone", "huge name", "accent"),
        words("Scan this, or open", "italic big"),
        words(invitation.address, "big strong"),
        words("and type" if invitation.code else "", "italic big"),
        words(invitation.code, "huge strong", "accent"),
    )
    return group("cover invitation", code, group("centred fit", *how), key="invitation")
