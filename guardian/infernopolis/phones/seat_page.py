"""One seat's own page, which shows whatever comes next for that player."""

from collections.abc import Sequence
from zlib import crc32

from guardian.infernopolis.phones import building, planning_panels, table_page, telling_panels
from guardian.infernopolis.play.player import Player
from guardian.infernopolis.rules.state import MOST_SEATS, State
from guardian.infernopolis.story import reference, wording
from guardian.infernopolis.story.board import Board
from guardian.infernopolis.story.calls import without_daggers
from guardian.phones import frame
from guardian.phones.frame import PhoneSeat
from guardian.phones.page import Child, Element, form, group, section, text_field, words
from guardian.text import shorten

NEW_SOUL, NEW_DEMON = "soul", "demon"


def seats(state: State) -> list[PhoneSeat]:
    """Those at the table, and those that a newcomer may add. Past six, a newcomer shares one."""
    is_full = len(state.seats) >= MOST_SEATS
    taken = [
        PhoneSeat(
            str(seat.id),
            f"{shorten(seat.player, 60)}'s seat, as {'the Soul' if seat.is_soul else 'a demon'}",
            seat.player,
            seat.player_id,
            sharers=seat.players,
            can_be_shared=is_full,
        )
        for seat in state.seats
    ]
    if is_full:
        return taken
    soul = [PhoneSeat(NEW_SOUL, "a new seat as the Poor Soul", exists=False)] if state.soul is None else []
    waits_for = "someone is seated as the Poor Soul" if soul else ""
    return [*taken, *soul, PhoneSeat(NEW_DEMON, "a new seat as a Petty Demon", exists=False, waits_for=waits_for)]


def seat_page(player: Player, board: Board, notes: Sequence[str]) -> Element:
    making = building.panels(player)
    first = None if player.state.stories else frame.for_a_newcomer("infernopolis")
    if story := player.state.story:
        tips = group(
            "panel", group("", frame.how_to_play("infernopolis"), table_page.topic(reference.advice())), key="tips"
        )
        return group("", *telling_panels.panels(player, story), *making, tips)
    result = (
        section(board.scores.headline, words(f"You, {player.seat.name}: {wording.progress(player.seat)}"), key="news")
        if player.state.stories and not board.poster
        else None
    )
    if making:
        news = planning_panels.next_story(player, board.poster, busy=True)
        return group("", first, result, *(news + making if board.poster else making + news))
    return group(
        "",
        first,
        result,
        *planning_panels.next_story(player, board.poster),
        planning_panels.inner_places(player, notes),
        *planning_panels.filed_sheet(player),
    )


def scribe() -> Element:
    line = text_field("note", "Something worth remembering", "It goes into the case file, for all to read", lines=3)
    return group("", section("Add a note", form("note", "Keep this note", line)))


def alert(state: State, board: Board) -> Child:
    """Which cards to move, until it is put away. The Table tab has it in full, with the call before."""
    if not (state.story and board.poster):
        return None
    call = board.poster.call
    told = words(without_daggers(call.text), "call", call.ink)
    key = crc32(f"{call.text} {board.poster.before}".encode(errors="replace"))
    return frame.bulletin(f"call {key}", told, unless_on="table")
