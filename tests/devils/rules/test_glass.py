from fractions import Fraction

import pytest

from guardian.devils.rules import chapters, conflicts, glass, owed
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Glass
from guardian.devils.rules.terms import Due, Ending, Force, Form, Mood, Temper
from tests.devils.rules.table import ADA, ANGER, BRAM, refused


def test_the_principal_follows_the_higher_force():
    assert [Glass(2, fury).mood for fury in (1, 2, 3)] == [Mood.WONDERING, Mood.UNSTABLE, Mood.FURIOUS]


@pytest.mark.parametrize(
    ("die", "after"), [("1", (2, 1, 2)), ("2", (1, 2, 2)), ("3", (1, 2, 2)), ("4", (1, 1, 3)), ("5", (1, 1, 3))]
)
def test_a_test_is_one_die_plus_the_cracks(table, die, after):
    table.set(cracks=2)

    table.test_glass(die)

    assert (table.glass, table.owed) == (after, [])


def test_eight_or_more_bursts_without_a_crack(table):
    table.set(cracks=2)

    table.test_glass("6")

    assert (table.glass, table.owed) == ((1, 1, 2), [Due.BURST])


def test_the_chances_of_the_next_test():
    sixths = [Fraction(n, 6) for n in range(7)]

    assert list(glass.glass_chances(Glass()).events.values()) == [sixths[3], sixths[2], sixths[1], 0]
    assert [glass.glass_chances(Glass(cracks=cracks)).shatters for cracks in (4, 5)] == [0, sixths[2]]


def test_what_is_owed_is_settled_in_order(table):
    table.do(glass.owe_test, BRAM)
    table.do(glass.owe_test, ADA)

    table.test_glass("1")

    assert table.told.steward == BRAM and [each.steward for each in table.state.owed] == [ADA]


@pytest.fixture
def shattered(table):
    table.set(cracks=5, fury=4)
    table.do(glass.owe_test)
    table.do(glass.owe_test)
    table.test_glass("1")
    return table


def test_the_sixth_crack_shatters_and_empties_the_glass_and_tests_owed_lapse(shattered):
    assert shattered.state.glass == Glass(0, 0, 6, empty=True, shattered=True)
    assert shattered.owed == [Due.FATE]


def test_a_shattered_glass_may_end_the_saga(shattered):
    shattered.do(chapters.end_saga, "Quiet.")

    assert (shattered.state.ending, shattered.state.open, shattered.owed) == (Ending.SHATTERED, False, [])
    with refused("has ended"):
        shattered.next_chapter()


def test_or_the_whisperer_plays_on(shattered):
    shattered.do(owed.waive, shattered.state.owed[0])

    shattered.skip_to(3)

    assert (shattered.state.ending, shattered.owed) == (None, [])


@pytest.mark.parametrize(
    "action",
    [
        lambda t: t.test_glass("1"),
        lambda t: t.burst("111"),
        lambda t: t.do(conflicts.rescue, BRAM),
        lambda t: t.attempt(BRAM, "1111", steps=2, fury=True),
    ],
)
def test_an_empty_glass_has_no_tests_bursts_rescues_or_fury(shattered, action):
    with refused("The glass is shattered"):
        action(shattered)


def test_with_an_empty_glass_being_lost_still_brings_its_penalty_and_form(shattered):
    shattered.set(ANGER, whispers=1)

    shattered.clash(Attempt(BRAM, 2, Form.SISU), "11111", Attempt(ADA), "6 1")

    assert (shattered.glass, shattered.owed) == ((0, 0, 6), [Due.FATE])
    assert (shattered.tally(ANGER).fog_penalty, shattered.steward(BRAM).demon_form) == (1, Form.SISU)


def test_a_burst_rolls_the_higher_force_plus_three_and_every_high_die_drains_it(table):
    table.set(fury=7, wonder=6)

    table.burst("6 5 4 4 1 1", "The river boils.")

    assert (table.told.roll.pool, table.told.roll.victories, table.glass) == (10, 6, (6, 3, 0))
    assert table.told.temper is Temper.DESTRUCTIVE
    assert not any(each.total for each in table.state.tallies.values())


@pytest.mark.parametrize(
    ("h7", "dice", "fury"), [(0, "666611", 2), (1, "666111", 1), (1, "666666", 1), (1, "661111", 2)]
)
def test_the_drain_stops_at_one_and_with_h7_the_rest_comes_off_the_other_force(table, h7, dice, fury):
    table.house("H7", h7)
    table.set(wonder=3, fury=2)

    table.burst(dice)

    assert (table.glass, table.told.temper) == ((1, fury, 0), Temper.CLEVER)


def test_when_unstable_the_whisperer_picks_the_force_and_the_change(table):
    table.set(wonder=2, fury=2)
    with refused("pick the force"):
        table.burst("41111")

    table.burst("41111", force=Force.FURY, temper=Temper.CLEVER)

    assert (table.glass, table.told.temper) == ((2, 1, 0), Temper.CLEVER)


def test_a_burst_needs_faces_not_a_called_value(table):
    with refused("type each die"):
        table.burst("=7", force=Force.FURY)
