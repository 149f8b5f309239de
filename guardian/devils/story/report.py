"""The log sheet, for `guardian show`."""

from typing import Any

from guardian.devils.rules import State
from guardian.devils.rules.dice import pool_text
from guardian.devils.rules.guidance import ending_text
from guardian.devils.rules.pieces import Seat, Steward
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.story.threads import open_threads
from guardian.devils.story.wording import chapter_title, glass_text
from guardian.journal.campaign import Campaign
from guardian.text import hours_minutes, one_line, shorten


def as_json(campaign: Campaign[State]) -> dict[str, Any]:
    state = campaign.rules.public(campaign.state)
    return {
        "game": campaign.rules.id,
        "title": state.title,
        "chapter": state.chapter,
        "open": state.open,
        "scene": state.scene,
        "played_seconds": int(campaign.played()),
        "wonder": state.glass.wonder,
        "fury": state.glass.fury,
        "cracks": state.glass.cracks,
        "glass": state.glass.condition,
        "seats": [_seat(seat, state) for seat in state.seats],
        "stewards": [_steward(steward) for steward in state.stewards],
        "owed": [owed.what for owed in state.owed],
        "ending": state.ending,
    }


def _seat(seat: Seat, state: State) -> dict[str, Any]:
    tally = state.tallies[seat.emotion]
    who = {"player": seat.player, "emotion": seat.emotion, "present": seat.present}
    return who | tally._asdict() | {"strength": tally.strength}


def _steward(steward: Steward) -> dict[str, Any]:
    return {key: getattr(steward, key) for key in ("name", "word", "master", "held", "demon_form", "ally", "standing")}


def as_text(campaign: Campaign[State]) -> str:
    state = campaign.rules.public(campaign.state)
    closed = "" if state.open else ", closed"
    parts = [
        f"{one_line(state.title)}\n{chapter_title(state.chapter)}, {hours_minutes(campaign.played())} played{closed}",
        glass_text(state.glass),
        _log_sheet(state) if state.seats else "Nobody is seated yet.",
        _stewards(state) if state.stewards else "",
        "\n".join(map(one_line, open_threads(state))),
        one_line(ending_text(state)),
    ]
    return "\n\n".join(filter(None, parts))


def _log_sheet(state: State) -> str:
    rows: list[tuple[object, ...]] = [("Emotion", "Whispers", "Victories", "Fog", "Strength", "Next", "Player")]
    for seat in state.seats:
        tally = state.tallies[seat.emotion]
        player = seat.player + ("" if seat.present else " (away)")
        rows.append((seat.emotion, *tally, pool_text(tally.strength), tally.next_step, player))
    return _columns(rows)


def _stewards(state: State) -> str:
    if state.chapter == LAST_CHAPTER:
        allied = [(each.ally or "-", each.standing, each.name) for each in state.stewards]
        return _columns([("Ally", "Standing", "Steward"), *allied])
    mastered = [(each.master or "-", each.held, each.name) for each in state.stewards]
    return _columns([("Master", "Held", "Steward"), *mastered])


def _columns(rows: list[tuple[object, ...]]) -> str:
    """Names go last, where their width in a terminal cannot push a column about."""
    cells = [[shorten(one_line(str(cell)), 40) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
