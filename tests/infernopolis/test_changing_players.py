"""Correcting a name, swapping two players, and giving a seat to a newcomer."""

from dataclasses import replace

from guardian.infernopolis.play.sheet_drafts import SheetDrafts
from guardian.infernopolis.play.waiting import SHEET
from guardian.infernopolis.rules import seats
from guardian.infernopolis.story.ruleset import RULESET
from guardian.journal.session import Session
from guardian.storage.migrations import format_3
from tests.infernopolis.table import BEN, CAT, SOUL, Table


def test_a_swap_moves_the_players_and_their_absence_and_leaves_the_characters():
    table = Table()
    table.do(seats.attend, CAT, False)
    ben, cat = table.state.seat(BEN), table.state.seat(CAT)

    table.do(seats.swap_players, BEN, CAT)

    now = table.state.seat(BEN)
    assert (now.player, now.player_id, now.present, now.character) == ("Cat", cat.player_id, False, ben.character)
    assert table.state.seat(CAT).player_id == ben.player_id and table.state.seat(CAT).present


def test_the_souls_seat_is_never_left_absent_by_a_swap():
    table = Table()
    table.do(seats.attend, CAT, False)

    table.do(seats.swap_players, SOUL, CAT)

    assert table.state.soul.player == "Cat" and all(seat.present for seat in table.state.seats)


def test_the_past_follows_a_corrected_name_but_not_a_swap():
    table = Table()
    table.do(seats.swap_players, SOUL, BEN)
    table.do(seats.correct_name, BEN, "Anna")

    told = " ".join(RULESET.tell(each, table.state, True).whole for each in table.session.history.moments)

    assert "Anna files a Soul File" in told and "Ben takes over as the Poor Soul." in told


def test_unfiled_sheets_from_format_3_are_found_again():
    session = Session(RULESET, Table().record)
    drafts = {seat: replace(SheetDrafts(session).get(seat), name="Unfiled") for seat in (SOUL, BEN)}
    rows = {
        ("sheet", session.state.seat(seat).player_id): SHEET.encode(each.written()) for seat, each in drafts.items()
    }

    upgraded = Session(RULESET, format_3.upgraded(replace(session.record, waiting=rows)))

    assert {seat: SheetDrafts(upgraded).get(seat) for seat in drafts} == drafts
