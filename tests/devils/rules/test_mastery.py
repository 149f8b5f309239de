import pytest

from guardian.devils.rules import chapters, mastery, setup, shadow, whispers
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.terms import Form
from tests.devils.rules.table import ADA, ANGER, BRAM, CORA, COURAGE, DECLAN, DESIRE, HOPE, refused


def objections(table, challenger, steward):
    return " ".join(mastery.contest_outlook(table.state, mastery.Contest(steward, challenger)).warnings)


@pytest.mark.parametrize("end", [lambda t: t.attempt(BRAM, "3 1"), lambda t: t.do(mastery.end_grace, BRAM)])
def test_entrance_grace_lasts_until_the_first_roll_or_until_cleared(table, end):
    assert "entrance grace" in objections(table, HOPE, BRAM)

    end(table)

    assert not objections(table, HOPE, BRAM)


def casting_offers(state):
    return [steward for steward in state.stewards if shadow.can_cast(state, steward)]


def test_mastery_lapses_at_a_new_scene_and_can_be_carried_over(table):
    table.do(mastery.new_scene)
    assert not table.steward(BRAM).master
    table.enter(DESIRE, CORA)

    table.do(mastery.carry_over)

    assert [each.master for each in table.state.stewards] == [None, ANGER, DESIRE, None]


def test_a_second_steward_for_one_player_is_warned_of(table):
    assert "one steward to a player" in table.enter(ANGER, CORA).warnings[0]


@pytest.mark.parametrize(
    ("dice", "take", "master", "held", "gains"),
    [
        (("6 4", "5 1"), True, HOPE, 4, (0, 0)),
        (("6 4", "5 1"), False, ANGER, 1, (3, 0)),
        (("3 1", "5 1"), True, ANGER, 3, (0, 0)),
        (("3 1", "5 1"), False, HOPE, 1, (0, 2)),
    ],
)
def test_the_winner_masters_the_steward_or_leaves_it_and_takes_the_victories(table, dice, take, master, held, gains):
    table.set(BRAM, held=1)

    table.contest(HOPE, BRAM, *dice, take)

    assert (table.steward(BRAM).master, table.steward(BRAM).held) == (master, held)
    assert (table.tally(HOPE).victories, table.tally(ANGER).victories) == gains


def test_an_internal_conflict_rolls_strength_without_held_victories(table):
    table.set(HOPE, whispers=15)
    table.set(BRAM, held=5)

    table.contest(HOPE, BRAM, "6 1 1 1 1 1", "6 1")

    assert (table.told.challenger_roll.value, table.told.defender_roll.value) == (7, 6)


def test_on_a_tie_the_master_stays_nobody_gains_and_the_pair_is_locked(table):
    table.contest(HOPE, BRAM, "5 1", "4 4")

    assert (table.steward(BRAM).master, table.steward(BRAM).held, table.tally(ANGER).total) == (ANGER, 0, 0)
    assert "may not contest again" in objections(table, HOPE, BRAM)


def test_h6_rolls_a_tie_again(table):
    table.house("H6")

    table.contest(HOPE, BRAM, "5 1", "4 4")

    assert table.told.result == "again" and not table.state.locks


@pytest.mark.parametrize(
    "lift",
    [
        lambda t: t.do(whispers.mark, HOPE),
        lambda t: t.attempt(BRAM, "311", whisper=True),
        lambda t: t.do(mastery.new_scene),
    ],
)
def test_the_rematch_lock_lifts_when_that_steward_embraces_a_whisper_or_the_scene_ends(table, lift):
    table.contest(HOPE, BRAM, "6 1", "1 1")
    table.do(whispers.mark, DESIRE)
    assert "until Bram embraces" in objections(table, ANGER, BRAM)
    assert not objections(table, COURAGE, BRAM)

    lift(table)

    assert not table.state.locks


@pytest.mark.parametrize(("challenger", "steward"), [(ANGER, BRAM), (HOPE, CORA)])
def test_a_contest_needs_a_master_and_another_emotion(table, challenger, steward):
    with refused("masters"):
        objections(table, challenger, steward)


@pytest.fixture
def casting(table):
    table.enter(HOPE, CORA)
    table.do(shadow.cast_shadow, CORA)
    return table


@pytest.fixture
def darkness(casting):
    for dice in ("31111", "3111", "311"):
        casting.attempt(CORA, dice)
    return casting


def test_shadow_casting_is_offered_to_whoever_masters_the_steward_they_cursed(table):
    assert not casting_offers(table.state)
    assert "Only the emotion that cursed" in shadow.cast_shadow(table.state, BRAM).warnings[0]

    table.enter(HOPE, CORA)

    assert [each.id for each in casting_offers(table.state)] == [CORA]


@pytest.mark.parametrize(("h8", "offered"), [(0, [DECLAN]), (1, [])])
def test_a_shadow_is_cast_once_per_player_per_chapter_or_with_h8_once_for_the_table(casting, h8, offered):
    casting.house("H8", h8)
    casting.do(shadow.end_casting, CORA)
    casting.enter(COURAGE, DECLAN)
    assert [each.id for each in casting_offers(casting.state)] == offered

    casting.skip_to(2)
    casting.enter(HOPE, CORA)

    assert [each.id for each in casting_offers(casting.state)] == [CORA]


def test_a_shadow_die_goes_with_each_conflict_won_and_no_other(casting):
    casting.attempt(CORA, "1 1 1 1 1")
    assert casting.steward(CORA).casting.dice == 3

    casting.clash(Attempt(CORA), "6 1 1 1 1", Attempt(ADA), "1 1")

    assert casting.outlook(CORA).effort.parts == (("charm", 2), ("shadow", 2))


def test_a_shadow_casting_steward_cannot_be_contested(casting):
    assert "cannot be contested" in objections(casting, COURAGE, CORA)


def test_shadow_casting_keeps_its_master_through_scenes_and_the_fog(casting):
    casting.do(mastery.new_scene)

    casting.attempt(CORA, "3 1 1 1 1 1", steps=2)

    assert casting.told.won and casting.told.side.lost
    assert (casting.steward(CORA).master, casting.steward(CORA).casting.dice) == (HOPE, 2)


def test_at_no_shadow_dice_the_whisperer_takes_the_steward_with_three_darkness_dice(darkness):
    assert (darkness.steward(CORA).master, darkness.steward(CORA).casting) == (None, (HOPE, 3, True))


def test_darkness_feeds_no_emotion_and_leaves_the_steward_without_a_master(darkness):
    for dice in ("666666", "66666", "6666"):
        darkness.attempt(CORA, dice, whisper=True)

    assert (darkness.tally(HOPE).total, darkness.steward(CORA).master, darkness.steward(CORA).casting) == (
        0,
        None,
        None,
    )


def test_lost_in_darkness_changes_the_glass_and_the_form_but_penalises_nobody(darkness):
    darkness.set(HOPE, whispers=10)

    darkness.attempt(CORA, "1 1 1 1 1 1", challenge=3, steps=2, form=Form.SISU)

    assert (darkness.glass, darkness.steward(CORA).demon_form) == ((2, 2, 0), Form.SISU)
    assert darkness.steward(CORA).in_darkness and not darkness.tally(HOPE).fog_penalty


def test_either_phase_can_be_ended_by_hand(casting):
    casting.do(shadow.end_phase, CORA)
    assert casting.steward(CORA).in_darkness

    casting.do(shadow.end_phase, CORA)

    assert not casting.steward(CORA).casting


@pytest.mark.parametrize("end", [chapters.close_chapter, lambda state: setup.remove_seat(state, HOPE)])
def test_closing_the_chapter_or_leaving_the_table_ends_shadow_casting(casting, end):
    casting.do(end)

    assert (casting.steward(CORA).casting, casting.steward(CORA).master) == (None, None)
