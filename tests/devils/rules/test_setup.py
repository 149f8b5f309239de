"""Seats, stewards and house rules."""

from typing import get_args

import pytest

from guardian.devils.rules import (
    INITIAL,
    house,
    setup,
    whispers,
)
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import Emotion, Force, Word
from guardian.journal import mending
from tests.devils.rules.table import ADA, ANGER, BRAM, COURAGE, DESIRE, HOPE, MERCY, PRIDE, refused
from tests.devils.seating import add_seat


def test_each_emotion_has_its_trigger_and_form():
    assert [(each.trigger, each.form.epithet) for each in Emotion] == [
        *(("violence", "the Axe"), ("temptation", "the Dead"), ("desperation", "the Faceless")),
        *(("fear", "the Ghost"), ("slights", "the Horse"), ("displays of power", "the King")),
    ]


def test_the_forces_start_at_one_and_every_player_adds_a_point(table):
    table.do(setup.change_seat, ANGER, point=Force.FURY)
    table.do(setup.change_seat, HOPE, point=Force.FURY)
    assert table.glass == (1, 3, 0)

    table.do(setup.change_seat, HOPE, point=Force.WONDER)

    assert table.glass == (2, 2, 0)


@pytest.mark.parametrize(("begun", "fury"), [(False, 1), (True, 2)])
def test_a_leavers_point_stays_in_the_glass_once_play_has_begun(table, begun, fury):
    table.do(setup.change_seat, HOPE, point=Force.FURY)
    if begun:
        table.do(whispers.mark, ANGER)

    table.do(setup.remove_seat, HOPE)

    assert table.state.glass.fury == fury


def test_progress_belongs_to_the_emotion_and_survives_its_player(table):
    table.do(whispers.victory, ANGER)
    table.do(setup.remove_seat, ANGER)
    assert not table.steward(BRAM).master

    table.do(add_seat, "  Noor ", ANGER)

    assert (table.state.seats[-1], table.tally(ANGER).victories) == (Seat(ANGER, "Noor"), 1)


def test_each_player_takes_a_different_emotion_and_six_is_the_most(table):
    with refused("already has a seat"):
        table.do(add_seat, "", HOPE)
    table.do(add_seat, "", PRIDE)
    table.do(add_seat, "", MERCY)
    with refused("six seats"):
        table.do(add_seat, "", MERCY)


def test_curses_are_one_to_one(table):
    table.do(setup.change_seat, ANGER, curse=BRAM)

    assert [seat.curse for seat in table.state.seats[:2]] == [BRAM, ADA]
    assert "one to one" in table.do(setup.set_seats, [Seat(HOPE, curse=ADA), Seat(PRIDE, curse=ADA)]).warnings[0]


def test_seats_can_be_reordered(table):
    table.do(setup.move_seat, HOPE, -1)

    assert [seat.emotion for seat in table.state.seats] == [ANGER, HOPE, DESIRE, COURAGE]


def test_each_steward_takes_a_different_word(table):
    assert "different word" in table.do(setup.add_steward, "Eve", Word.DAKU).warnings[0]


def test_a_removed_steward_takes_its_curse_and_forced_conflict_with_it(table):
    table.attempt(BRAM, "1 1 1", whisper=True)

    table.do(setup.remove_steward, BRAM)

    assert (table.state.seat(DESIRE).curse, table.owed, len(table.state.stewards)) == (None, [], 3)


def test_set_up_says_what_is_missing(table):
    assert setup.still_to_set_up(INITIAL)[0] == "Describe the principal."
    table.do(setup.describe, {"principal": "Iris", "sanctuary": "A mill", "opinions": "Cats lie."})

    assert setup.still_to_set_up(table.state) == (
        "Add a starting point to the glass for Anger, Desire, Hope and Courage.",
    )


def test_a_house_rule_never_changes_what_was_played(table):
    table.attempt(BRAM, "6 6 6 6 6 6", steps=4, fury=True)

    table.house("H1")
    table.session.save(mending.restore(table.session.history.moments[0]))

    assert table.tally(ANGER).victories == 4


def test_every_house_rule_is_declared_once_under_a_code_of_its_own():
    assert list(house.SWITCHES) == list(get_args(house.SwitchCode))
    assert sorted(switch.field for switch in house.SWITCHES.values()) == sorted(house.HouseRules._fields)
