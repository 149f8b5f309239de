"""The Controller and the Soul File."""

from guardian.infernopolis.rules import ticks
from guardian.infernopolis.rules.state import CIRCLES, Seat, State
from guardian.infernopolis.sheets.stationery import letterhead, names, seats_of, state_of
from guardian.printing import furniture
from guardian.printing.fonts import Style
from guardian.printing.furniture import LABEL, NOTE
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job
from guardian.text import capital, plural

_TRACK = 104
_TICKS_ACROSS, _TICK_PITCH = 4, 11.0
"""Two such lines serve for an evening of stories, and their re-uses."""


def controllers(pen: Pen, job: Job) -> None:
    for seat in seats_of(job, souls=False):
        track, page = names(pen, letterhead(pen, job, "Controller", "Department of Torments", "D-2"), seat).cut_bottom(
            _TRACK, 12
        )
        slots = ticks.slots(state_of(job), seat)
        outer, inner = page.rows((3, 2), 12)
        outer = furniture.heading(
            pen, outer, "Outer buttons", "As Dealer, add the worth to the Soul's deck. Once a story each: tick a box."
        )
        for slot, box in zip(slots, outer.inset(0, 4).grid(2, 3, 8), strict=False):
            _button(pen, box, slot)
        inner = furniture.heading(
            pen, inner, "Inner buttons", "Subplots, chosen by all the demons after the first story."
        )
        _inner(pen, inner, slots)
        _track(pen, track, state_of(job), seat)


def soul_file(pen: Pen, job: Job) -> None:
    (seat,), state = seats_of(job, souls=True), state_of(job)
    track, page = names(pen, letterhead(pen, job, "Soul File", "Department of Admissions", "S-2"), seat).cut_bottom(
        _TRACK, 12
    )
    slots = ticks.slots(state, seat)
    outer, inner = page.rows((10, 3.3), 10)
    outer = furniture.heading(pen, outer, "Outer Marks", _numbers(state))
    words = [mark.word for mark in seat.character.outer] + [""] * len(slots)
    for slot, word, box in zip(slots, words, outer.rows(10), strict=False):
        label, line = _keyed(pen, box, slot, 11).cut_left(128, 6)
        place, under = label.inset(0, 4).rows(2)
        pen.text(place, capital(slot.place), Style(10, "caps"), least=8)
        furniture.field(pen, under, ("Key word" if not word else ""), word, NOTE)
        furniture.field(pen, line.inset(0, 5), "", slot.text, Style(13))
    inner = furniture.heading(
        pen, inner, "Inner Marks", "After the first story. Any Mark discards its worth from the deck, once a story."
    )
    _inner(pen, inner, slots)
    _track(pen, track, state_of(job), seat)


def _numbers(state: State) -> str:
    return "Give out 3, 3, 2, 2, 2, 1, 1, 1, 1" + (
        ", 1." if "fifth_one" in state.switches else "; the tenth is only for colour (Guardian's ruling)."
    )


def _keyed(pen: Pen, box: Box, slot: ticks.Slot, radius: float) -> Box:
    """The worth at the left and boxes to tick at the right. Returns the room between."""
    worth, rest = box.cut_left(2 * radius, 9)
    if slot.inner:
        pen.rectangle(Box(worth.x, worth.centre[1] - radius, 2 * radius, 2 * radius), 1.1, radius=4)
    else:
        pen.circle(worth.centre, radius, 1.1)
    pen.text(worth, str(slot.worth or ("–" if slot.text else "")), Style(radius * 1.4, "bold"), "centre")
    used, rest = rest.cut_right(_TICK_PITCH * _TICKS_ACROSS, 7)
    lines = used.inset(0, used.height / 2 - _TICK_PITCH).rows(2)
    for at, line in enumerate(lines):
        furniture.tick_boxes(pen, line, _TICKS_ACROSS, slot.uses - at * _TICKS_ACROSS, _TICK_PITCH - 2.5)
    return rest


def _button(pen: Pen, box: Box, slot: ticks.Slot) -> None:
    pen.rectangle(box, 0.6, radius=10)
    word, text = _keyed(pen, box.inset(10, 6), slot, 17).cut_top(18, 2)
    furniture.field(pen, word, "Key word", slot.place, Style(10, "italic"))
    furniture.ruled(pen, text, slot.text, Style(13), text.height / 2.1)


def _inner(pen: Pen, box: Box, slots: list[ticks.Slot]) -> None:
    for slot, line in zip(slots[-3:], box.rows(3), strict=True):
        room = _keyed(pen, line, slot, min(line.height * 0.36, 15))
        furniture.field(pen, room.inset(0, max(room.height / 2 - 11, 0)), "", slot.text, Style(13))


def _track(pen: Pen, box: Box, state: State, seat: Seat) -> None:
    box = furniture.heading(
        pen, box, "Circles escaped" if seat.is_soul else "Circles claimed", ticks.title(seat) if seat.id else ""
    )
    rings, foot = box.rows((5, 3), 2)
    for circle, ring in zip(CIRCLES, rings.columns(9), strict=True):
        held = circle in seat.circles
        pen.circle(ring.centre, 19, 2.2 if held else 0.6, fill=0.85 if held else None)
        pen.text(ring, str(circle), Style(19, "bold" if held else "roman"), "centre")
    _reuses(pen, foot, seat, ticks.reuses_spent(state, seat))


def _reuses(pen: Pen, box: Box, seat: Seat, spent: int) -> None:
    """A box for each re-use that can be earned, with what earns it."""
    step = ticks.CIRCLES_PER_SOUL_REUSE if seat.is_soul else ticks.CIRCLES_PER_TITLE
    label, box = box.cut_left(78, 4)
    pen.text(label, "Re-uses a story", LABEL)
    needs = range(step, len(CIRCLES) + 1, step)
    for number, (need, cell) in enumerate(zip(needs, box.columns(len(needs), 4), strict=True), 1):
        square, words = cell.cut_left(12, 5)
        earned = number <= ticks.reuses(seat)
        furniture.tick_boxes(pen, square, 1, int(number <= spent), 12)
        rank = "" if seat.is_soul else f"{ticks.TITLES[number]}, "
        pen.text(
            words,
            f"{rank}{plural(need, 'Circle')}{(': earned' if earned else '')}",
            Style(9.5, "bold" if earned else "roman"),
            least=7,
        )
