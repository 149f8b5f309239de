"""The board, for a phone or for any browser that stands in for the players' screen."""

from guardian.devils.phones.drawings import dice_drawing, glass_drawing
from guardian.devils.phones.seat_page import condition_of, steward_details
from guardian.devils.rules import State
from guardian.devils.rules.pieces import Pictured
from guardian.devils.story.board import Board, BoardSeat
from guardian.devils.story.likenesses import likeness
from guardian.devils.story.status import tags
from guardian.phones.page import Element, element, figure, group, inked, listing, picture, portrayed, section, words


def heading(board: Board) -> Element:
    place = group("", words(board.chapter, tag="h1"), words(board.whereabouts, "small"))
    return group("heading", place, group("end", words(board.clock.time, "clock"), inked(board.clock.status, "small")))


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
        _stewards(state, brief=not board.setup),
        section("The cast", listing(cast)),
        section("The setting", picture(board.setting, "Where the scene is set")),
    )


def _picture(board: Board) -> Element | None:
    if not (shown := board.picture):
        return None
    image = picture(shown.likeness, shown.caption or shown.name or "A picture from the whisperer")
    return section(shown.name or "Look", image, words(shown.caption, "italic centred"), look="cover", key="picture")


def _recap(board: Board) -> Element | None:
    if not board.recap:
        return None
    title, *blocks = board.recap
    told = (words(each.text, tag="h3") if each.style == "heading" else words(each.text, "prose") for each in blocks)
    return section(title.text, *told, look="cover", key="recap")


def _ending(board: Board) -> Element | None:
    end = board.ending
    return section(end.title, words(end.lead, "name"), words(end.text, "prose"), look="cover") if end else None


def _turning(board: Board) -> Element | None:
    if not (turning := board.turning):
        return None
    return section(
        "", inked(turning.title, "large", "h2"), words(turning.text, "prose"), look="centred across", key="turning"
    )


def _setup(board: Board) -> Element | None:
    answers = board.setup.answers if board.setup else ()
    rows = (group("", words(each.question, "label"), words(each.answer, "prose")) for each in answers)
    return section("Setting up", picture(board.principal, "The principal"), *rows)


def _planned(board: Board) -> Element | None:
    if not (planned := board.planned):
        return None
    chances = group("figures", *(figure(each.percent.text, each.of, each.percent.ink) for each in planned.chances))
    return section(planned.title, words(f"{planned.pool} {planned.target}".strip()), chances, key="planned")


def _glass(board: Board) -> Element | None:
    glass = board.glass
    levels = glass.levels
    return section(
        "The heart glass",
        group(
            "figures",
            figure(levels.wonder, "Wonder", "wonder"),
            glass_drawing(levels),
            figure(levels.fury, "Fury", "fury"),
        ),
        group("centred", words(glass.condition, "name"), words(glass.cracks, "small")),
    )


def _showdown(board: Board) -> Element | None:
    if not (showdown := board.showdown):
        return None
    wounds = element("progress", value=showdown.wounds, max=showdown.target, aria_label="Wounds")
    return section(showdown.heart, wounds, words(showdown.text), key="showdown")


def _roll(board: Board) -> Element | None:
    if not (roll := board.roll):
        return None
    return section(
        "The last roll", *map(dice_drawing, roll.dice), words(roll.text, "prose"), words(roll.effects, "small")
    )


def _seat(seat: BoardSeat) -> Element:
    who = group("", inked(seat.emotion, "name"), words(" · ".join(filter(None, (seat.player, seat.trigger))), "small"))
    return group("split", who, group("end", words(seat.strength), inked(seat.masters), condition_of(seat)))


def _stewards(state: State, brief: bool) -> Element | None:
    """`brief` lets a television, which nobody scrolls, leave out their descriptions."""
    rows = []
    for steward in state.stewards:
        holder, curser = steward.holder, state.cursed_by(steward.id)
        notes = (
            "in darkness" if steward.in_darkness else f"with {holder}" if holder else "no master",
            curser and f"cursed by {curser}",
            *tags(state, steward),
        )
        status = words(" · ".join(note for note in notes if note), "small", holder.lower() if holder else "")
        portrait = likeness(state, Pictured("steward", steward.id))
        rows.append(portrayed(portrait, words(steward.name, "name"), status, *steward_details(steward)))
    return section("The stewards", listing(rows), look=("brief" if brief else ""))
