"""Numbers set by hand, and corrections."""

import pytest

from guardian.devils.rules import (
    by_hand,
    showdown,
    whispers,
)
from guardian.devils.rules.mending import credits_in, reassign
from guardian.devils.rules.pieces import Glass
from guardian.devils.rules.terms import Due
from guardian.journal import mending
from tests.devils.rules.table import ANGER, BRAM, CORA, DESIRE, HOPE, refused


def test_every_number_can_be_set_by_hand(table):
    table.skip_to(3)
    table.do(showdown.begin_showdown)
    for dial in by_hand.dials(table.state):
        table.do(by_hand.set_number, dial, 3 if dial.number == "target" else 2)

    assert {dial.value(table.state) for dial in by_hand.dials(table.state)} == {2, 3}
    assert "empty glass stays empty" in table.warned


@pytest.mark.parametrize("numbers", [{"cracks": 7}, {"fury": -1}, {"wonder": 1000}])
def test_an_impossible_number_is_refused(table, numbers):
    with refused("can be from 0"):
        table.set(**numbers)


def test_six_cracks_by_hand_shatter_the_glass_and_fewer_mend_it(table):
    table.set(cracks=6)
    assert table.owed == [Due.FATE]
    with refused("set its cracks below six"):
        table.set(fury=2)

    table.set(fury=2, cracks=5)

    assert (table.state.glass, table.owed) == (Glass(0, 2, 5), [])


def test_an_old_mark_goes_to_the_right_seat_and_its_steward(table):
    table.contest(HOPE, BRAM, "1 1", "6 1")
    table.do(whispers.mark, DESIRE, "Hit him.")
    moment = table.session.history.moments[-1]
    table.enter(HOPE, CORA)

    table.session.save(reassign(moment, ANGER))

    assert (table.tally(DESIRE).whispers, table.tally(ANGER).whispers) == (0, 1)
    assert not table.state.locks


def test_a_rolls_victories_can_be_reassigned_apart_from_its_mark(table):
    table.attempt(BRAM, "6 4 1", whisper=True)
    moment = table.session.history.moments[-1]

    table.session.save(reassign(moment, HOPE, credits_in(moment)[1].event))

    assert (table.tally(ANGER), table.tally(HOPE)) == ((1, 0, 0), (0, 2, 0))


def test_striking_out_never_leaves_a_number_below_zero(table):
    table.attempt(BRAM, "5 1", challenge=3)
    failure = table.session.history.moments[-1]
    table.attempt(BRAM, "5 1 1", challenge=3, steps=1)

    table.session.save(mending.strike(failure))

    assert table.steward(BRAM).held == 0
