"""The Table tab: the board, for a phone. Its turning points and pictures also reach the other tabs."""

from guardian.devils.phones.drawings import dice_drawing, glass_drawing
from guardian.devils.phones.stewards import steward_row
from guardian.devils.rules import State
from guardian.devils.story.board import Board, BoardSeat
from guardian.phones import frame
from guardian.phones.page import Child, Element, enlargeable, figure, group, inked, listing, portrayed, section, words


def heading(board: Board) -> Element:
    place = group("", words(board.chapter, tag="h1"), words(board.whereabouts, "small"))
    return group(
        "heading timed", place, group("end", words(board.clock.time, "clock"), inked(board.clock.status, "small"))
    )


def bulletins(board: Board) -> list[Child]:
    turning, shown = board.turning, board.picture
    found: list[Child] = []
    if shown:
        title = (
            words(shown.name or shown.caption or "A picture", "name", tag="span"),
            words("Tap to look", "small", tag="span"),
        )
        thumbnail = enlargeable(shown.likeness, "", group("", *title), look="thumbnail")
        found.append(frame.bulletin(f"picture {shown.likeness.key}", thumbnail, unless_on="table"))
    if board.ending:
        found.append(frame.bulletin("ending", frame.pointer(board.ending.title, "table"), unless_on="table seat"))
    elif turning:
        told = inked(turning.title, "name"), words(turning.text, "small")
        found.append(frame.bulletin(f"entry {turning.entry}", *told, unless_on="table"))
    if board.recap:
        found.append(
            frame.bulletin(f"recap {board.chapter}", frame.pointer(board.recap[0].text, "table"), unless_on="table")
        )
    return found


def meter(count: int, out_of: int, ink: str) -> Element:
    """Its numbers stand beside it in words."""
    cells = max(min(out_of, 20), 1)
    return group(f"meter ink-{ink}", *(group("lit" if cell * out_of < count * cells else "") for cell in range(cells)))


def table_page(board: Board, state: State) -> Element:
    cast = (portrayed(each.portrait, words(each.name, "name"), words(each.about, "small")) for each in board.cast)
    lead = board.lead.text if board.lead else ""
    return group(
        "",
        _picture(board),
        _recap(board),
        _ending(board),
        _turning(board),
        _setup(board),
        _planned(board),
        _glass(board),
        _showdown(board),
        section("Standing", listing(inked(each, "name") for each in board.standings), words(lead, "small")),
        None if board.planned else _roll(board),
        section("The emotions", listing(map(_seat, board.seats))),
        section("The stewards", listing(steward_row(state, each) for each in state.stewards)),
        section("The cast", listing(cast)),
        section("The setting", enlargeable(board.setting, "Where the scene is set")),
    )


def _picture(board: Board) -> Element | None:
    if not (shown := board.picture):
        return None
    image = enlargeable(shown.likeness, shown.caption or shown.name or "A picture from the whisperer")
    return section(shown.name or "Look", image, words(shown.caption, "italic centred"), key="picture")


def _recap(board: Board) -> Element | None:
    if not board.recap:
        return None
    title, *blocks = board.recap
    told = (words(each.text, tag="h3") if each.style == "heading" else words(each.text, "prose") for each in blocks)
    return section(title.text, *told, key="recap")


def _ending(board: Board) -> Element | None:
    end = board.ending
    return section(end.title, words(end.lead, "name"), words(end.text, "prose")) if end else None


def _turning(board: Board) -> Element | None:
    if not (turning := board.turning):
        return None
    return section("", inked(turning.title, "large", "h2"), words(turning.text, "prose"), look="centred", key="turning")


def _setup(board: Board) -> Element | None:
    if not board.setup:
        return None
    answers = board.setup.answers
    rows = (group("", words(each.question, "label"), words(each.answer, "prose")) for each in answers)
    return section("Setting up", enlargeable(board.principal, "The principal"), *rows)


def _planned(board: Board) -> Element | None:
    if not (planned := board.planned):
        return None
    chances = group("figures", *(figure(each.percent.text, each.of, each.percent.ink) for each in planned.chances))
    pool = words(f"{planned.pool} {planned.target}".strip())
    return section(planned.title, words(planned.stakes, "italic"), pool, chances, key="planned")


def _glass(board: Board) -> Element | None:
    glass = board.glass
    levels = glass.levels
    return section(
        "The heart glass",
        group(
            "figures",
            figure(levels.wonder, "Wonder", "wonder"),
            glass_drawing(levels, "heart"),
            figure(levels.fury, "Fury", "fury"),
        ),
        group("centred", words(glass.condition, "name"), words(glass.cracks, "small")),
    )


def _showdown(board: Board) -> Element | None:
    if not (showdown := board.showdown):
        return None
    wounds = meter(showdown.wounds, showdown.target, "bad")
    return section(showdown.heart, wounds, words(showdown.text), key="showdown")


def _roll(board: Board) -> Element | None:
    if not (roll := board.roll):
        return None
    return section(
        "The last roll", *map(dice_drawing, roll.dice), words(roll.text, "prose"), words(roll.effects, "small")
    )


def _seat(seat: BoardSeat) -> Element:
    who = group("", inked(seat.emotion, "name"), words(" · ".join(filter(None, (seat.player, seat.trigger))), "small"))
    condition = words(" · ".join(filter(None, (seat.bond, seat.condition.text))), "small", seat.condition.ink)
    return group("split", who, group("end", words(seat.strength), inked(seat.masters), condition))
