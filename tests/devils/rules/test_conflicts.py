from fractions import Fraction
from itertools import product

import pytest

from guardian.devils.parsing import arrivals
from guardian.devils.rules import chapters, conflicts, events as ev, mastery, owed, whispers
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.terms import Due, Form, GlassEvent, Role
from tests.devils.rules.table import ADA, ANGER, BRAM, CORA, DESIRE, HOPE, refused


def test_the_pool_is_charm_plus_steps_form_fury_and_whisper(table):
    assert [table.outlook(BRAM, steps=steps).effort.pool for steps in range(5)] == [2, 3, 4, 5, 6]
    everything = table.outlook(BRAM, steps=2, form=Form.SISU, fury=True, whisper=True)

    assert everything.effort.working == "2 charm + 2 fog + 1 form + 2 Fury + 1 whisper = 8 dice"
    assert not everything.warnings


@pytest.mark.parametrize("power", [{"form": Form.MITU}, {"fury": True}])
def test_forms_and_fury_need_two_steps(table, power):
    assert "needs two steps" in table.outlook(BRAM, steps=1, **power).warnings[0]


def test_h3_allows_a_fifth_step_of_seven_dice_lost_below_five_victories(table):
    assert "house rule" in table.outlook(BRAM, steps=5).warnings[0]
    table.house("H3")

    table.attempt(BRAM, "6 6 6 6 1 1", steps=5)

    assert (table.told.side.roll.pool, table.told.side.roll.victories, table.told.side.lost) == (7, 4, True)
    assert not table.warnings


@pytest.mark.parametrize("plan", [{"steps": 6}, {"steps": -1}, {"challenge": 0}, {"challenge": 6}, {"foe": 9}])
def test_an_impossible_plan_is_refused(table, plan):
    with refused("steps|challenge|cast"):
        table.outlook(BRAM, **plan)


def test_the_outlooks_chances_are_those_of_every_possible_roll(table):
    table.set(BRAM, held=1)
    plan = Attempt(BRAM, steps=2, challenge=3)
    results = [
        conflicts.attempt(table.state, plan, Thrown(faces)).events[0] for faces in product(range(1, 7), repeat=4)
    ]

    outlook = conflicts.attempt_outlook(table.state, plan)

    assert outlook.win == Fraction(sum(each.won for each in results), 6**4)
    assert outlook.effort.lost == Fraction(sum(each.side.lost for each in results), 6**4)


def test_demons_are_fought_from_the_fog_and_dark_hearts_with_the_principal(table):
    table.do(arrivals.add_figures, "Imp\nDark heart: Judge", Role.DEMON)

    assert "only from the fog" in table.outlook(BRAM, challenge=3, foe=1).warnings[0]
    assert "principal present" in table.outlook(BRAM, challenge=5, foe=2, steps=1, principal_present=False).warnings[0]
    assert not table.outlook(BRAM, challenge=3).warnings


def test_victories_above_the_challenge_go_to_the_mastering_emotion(table):
    table.attempt(BRAM, "6 4", challenge=1)

    assert table.told.won and table.tally(ANGER).victories == 2


def test_an_exact_win_earns_nothing_and_keeps_only_what_was_not_spent(table):
    table.set(BRAM, held=2)
    table.attempt(BRAM, "5 1", challenge=2, spend_held=False)
    assert (table.told.won, table.tally(ANGER).victories, table.steward(BRAM).held) == (True, 0, 2)

    table.attempt(BRAM, "3 1", challenge=2)

    assert (table.told.won, table.tally(ANGER).victories, table.steward(BRAM).held) == (True, 0, 0)


@pytest.mark.parametrize(
    ("faces", "spend", "value", "won", "held"),
    [
        ("26441", False, 8, False, 4),
        ("26441", True, 9, True, 0),
        ("134", False, 4, False, 2),
        ("134", True, 5, True, 0),
    ],
)
def test_the_two_retry_examples_both_ways(table, faces, spend, value, won, held):
    challenge = 4 if len(faces) == 5 else 2
    table.attempt(BRAM, "1 3", challenge=challenge)

    table.attempt(BRAM, faces, challenge=challenge, steps=len(faces) - 2, spend_held=spend)

    assert (table.told.side.roll.value, table.told.won, table.steward(BRAM).held) == (value, won, held)


def test_h2_adds_held_victories_to_the_victories_after_the_limit(table):
    table.house("H2")
    table.set(BRAM, held=3)

    table.attempt(BRAM, "6 5 4 4 1 1", challenge=2, steps=4)

    assert (table.told.side.roll.value, table.told.side.roll.victories, table.tally(ANGER).victories) == (9, 7, 5)


def test_h2_counts_held_victories_against_the_fog_and_holds_them_again_on_a_failure(table):
    table.house("H2")
    table.set(BRAM, held=2)

    table.attempt(BRAM, "2 2 1 1", challenge=3, steps=2)

    assert (table.told.side.lost, table.steward(BRAM).held) == (False, 2)


def test_held_victories_last_through_changes_of_master_and_scene(table):
    table.attempt(BRAM, "5 1", challenge=3)

    table.scene("0:10", "", (HOPE, BRAM))

    assert table.outlook(BRAM).effort.held == 2


def test_retries_need_more_dice_and_at_least_three_then_five(table):
    table.attempt(BRAM, "1 1", challenge=3)
    assert table.outlook(BRAM, challenge=3).minimum_dice == 3
    assert "at least 3 dice" in table.outlook(BRAM, challenge=3).warnings[0]

    table.attempt(BRAM, "3 1 1", challenge=3, steps=1)
    assert table.outlook(BRAM, challenge=3).minimum_dice == 5

    table.attempt(BRAM, "3 1 1 1 1 1", challenge=3, steps=2, form=Form.SISU, fury=True)
    assert table.outlook(BRAM, challenge=3).minimum_dice == 8
    assert table.outlook(BRAM, fresh=True).minimum_dice == 0


def test_an_open_conflict_survives_an_internal_conflict_and_feeds_the_new_master(table):
    table.attempt(BRAM, "1 1", challenge=2)
    table.contest(HOPE, BRAM, "6 6", "1 1")

    table.attempt(BRAM, "4 1 1", challenge=conflicts.attempt_for(table.state, BRAM).challenge, steps=1)

    assert (table.told.attempt, table.tally(HOPE).victories, table.steward(BRAM).conflict) == (2, 1, None)


def test_giving_up_ends_the_conflict_and_a_rescue_owes_a_burst(table):
    table.attempt(BRAM, "3 1", challenge=2)
    table.do(conflicts.give_up, BRAM)
    assert (table.steward(BRAM).conflict, table.steward(BRAM).held, table.owed) == (None, 1, [])

    table.do(conflicts.rescue, BRAM)

    assert table.owed == [Due.BURST]


def test_a_steward_can_win_and_still_be_lost_in_the_fog(table):
    table.attempt(BRAM, "6 4 1 1 2 3", challenge=2, steps=4)

    assert table.told.won and table.told.side.lost
    assert table.tally(ANGER) == (0, 1, 1)
    assert (table.glass, table.steward(BRAM).master, table.owed) == ((2, 2, 0), None, [])


def test_only_steps_count_as_fog(table):
    table.attempt(BRAM, "3 1 1 1 1 1", steps=2, form=Form.SISU, fury=True, whisper=True)

    assert (table.told.side.roll.victories, table.told.side.lost) == (2, False)


def test_no_fog_penalty_falls_on_a_pool_of_two(table):
    table.set(ANGER, whispers=1, fog_penalty=1)

    table.attempt(BRAM, "1 1 1", steps=1)

    assert table.tally(ANGER).fog_penalty == 1


@pytest.mark.parametrize(("h4", "left"), [(0, 2), (1, 0)])
def test_fog_penalties_stack_and_last_unless_h4_lifts_them(table, h4, left):
    table.house("H4", h4)
    table.set(ANGER, whispers=10)
    for _ in range(2):
        table.attempt(BRAM, "1 1 1", steps=1, emotion=ANGER)

    table.do(chapters.close_chapter)

    assert table.tally(ANGER).fog_penalty == left


def test_being_lost_ends_the_conflict_holds_the_victories_and_cancels_no_test(table):
    table.attempt(BRAM, "2 1 1 1 1 1", challenge=3, steps=2, fury=True, whisper=True)

    assert (table.steward(BRAM).conflict, table.steward(BRAM).held, table.owed) == (None, 1, [Due.GLASS_TEST])


def test_lost_in_a_form_is_a_demon_form_that_refuses_no_whisper_until_restored(table):
    table.attempt(BRAM, "1 1 1 1 1", steps=2, form=Form.MITU)
    table.enter(ANGER, BRAM)

    assert "must embrace" in table.do(whispers.refuse_whisper, ANGER).warnings[0]
    assert table.steward(BRAM).demon_form is Form.MITU
    table.do(chapters.close_chapter, restore=[BRAM])
    assert table.steward(BRAM).demon_form is None


def test_drawing_fury_owes_a_test_win_or_lose_and_shows_its_chances(table):
    table.set(cracks=2)
    assert table.outlook(BRAM, steps=2, fury=True).effort.glass.events[GlassEvent.BURSTS] == Fraction(1, 6)

    table.attempt(BRAM, "6 6 6 6 6 6", steps=2, fury=True)
    table.attempt(BRAM, "5 1 1 1 1 1", challenge=3, steps=2, fury=True)

    assert table.owed == [Due.GLASS_TEST] * 2 and table.glass == (1, 1, 2)


@pytest.mark.parametrize(("fury", "faces", "after"), [(3, "611111", 2), (1, "611111", 1), (1, "111111", 2)])
def test_h5_spends_a_point_of_fury_down_to_one_before_being_lost_adds_one(table, fury, faces, after):
    table.house("H5")
    table.set(fury=fury)

    table.attempt(BRAM, faces, steps=2, fury=True)

    assert table.state.glass.fury == after


def test_whoever_draws_fury_directs_the_principal(table):
    assert not table.outlook(BRAM, steps=2).effort.reminders
    assert "Anger directs the principal" in table.outlook(BRAM, steps=2, fury=True).effort.reminders[0]


def test_a_failed_whisper_keeps_its_mark_and_forces_a_new_conflict(table):
    table.attempt(BRAM, "3 1 1", challenge=2, whisper=True)
    assert (table.tally(ANGER).whispers, table.steward(BRAM).conflict) == (1, None)
    assert owed.owed_title(table.state, table.state.owed[0]) == "Forced conflict (Bram) at V or VII (2 or 3 victories)"
    assert "at V or VII" in table.outlook(BRAM, challenge=1).warnings[0]

    table.attempt(BRAM, "6 1", challenge=3)

    assert (table.told.forced, table.told.attempt, table.told.side.roll.held, table.owed) == (True, 1, 1, [])


def test_a_forced_conflict_is_never_above_five_and_can_be_waived(table):
    table.attempt(BRAM, "3 1 1", challenge=5, whisper=True)
    assert conflicts.forced_challenges(table.state.owed[0]) == (5,)

    table.do(owed.waive, table.state.owed[0])

    assert not table.owed


def test_a_whisper_outside_a_roll_gives_the_mark_alone_and_a_refused_one_nothing(table):
    before = table.state
    table.do(whispers.refuse_whisper, ANGER, "Strike.")
    assert table.state == before

    table.do(whispers.mark, ANGER)

    assert (table.tally(ANGER).whispers, table.outlook(BRAM).effort.pool) == (1, 2)


@pytest.mark.parametrize(("new_mark", "marks"), [(False, 1), (True, 2)])
def test_a_whisper_is_never_counted_twice(table, new_mark, marks):
    table.do(whispers.mark, ANGER)
    assert table.outlook(BRAM, whisper=True, new_mark=new_mark).effort.uses_keyed_mark is not new_mark

    table.attempt(BRAM, "3 1 1", whisper=True, new_mark=new_mark)

    assert table.tally(ANGER).whispers == marks


@pytest.mark.parametrize("between", [lambda t: t.attempt(BRAM, "3 1"), lambda t: t.scene("0:10", "", (ANGER, BRAM))])
def test_a_keyed_mark_waits_only_until_the_next_roll_or_scene(table, between):
    table.do(whispers.mark, ANGER)
    between(table)

    table.attempt(BRAM, "3 1 1", whisper=True)

    assert table.tally(ANGER).whispers == 2


def test_the_last_plan_can_be_repeated(table):
    table.attempt(BRAM, "6 1 1 1 1", challenge=2, steps=2, form=Form.SISU)

    assert conflicts.repeated(table.state) == Attempt(BRAM, steps=2, form=Form.SISU, challenge=2)


def test_a_steward_without_a_master_feeds_nobody_unless_the_roll_brings_it_in(table):
    table.attempt(CORA, "6 6")
    assert "Nobody masters Cora" in table.warned and not any(each.total for each in table.state.tallies.values())

    table.attempt(CORA, "6 6", emotion=HOPE)

    assert (table.steward(CORA).master, table.tally(HOPE).victories) == (HOPE, 2)


def test_steward_against_steward_feeds_no_emotion_and_the_loser_holds_its_victories(table):
    table.clash(Attempt(BRAM, 2, fury=True), "6 6 1 1 1 1", Attempt(ADA, whisper=True), "5 1 1")

    assert table.told.winner == "first"
    assert (table.tally(ANGER), table.tally(DESIRE)) == ((0, 0, 0), (1, 0, 0))
    assert (table.steward(BRAM).held, table.steward(ADA).held, table.steward(ADA).conflict) == (0, 2, None)
    assert table.owed == [Due.GLASS_TEST] * 2


def test_a_tie_between_stewards_spends_held_victories_and_each_risks_the_fog(table):
    table.set(BRAM, held=1)

    table.clash(Attempt(BRAM), "3 1", Attempt(ADA, 2), "4 1 1 1")

    assert (table.told.winner, table.steward(BRAM).held, table.steward(ADA).held) == ("tie", 0, 0)
    assert table.steward(ADA).lost and table.owed == [Due.GLASS_TEST]


def test_h2_compares_opposed_rolls_by_victories_then_value(table):
    table.house("H2")
    table.set(BRAM, held=2)
    table.clash(Attempt(BRAM), "3 1", Attempt(ADA), "6 1")
    assert table.told.winner == "first"

    table.clash(Attempt(BRAM), "5 1", Attempt(ADA, spend_held=False), "6 1")

    assert table.told.winner == "second"


def test_one_keyed_mark_cannot_serve_both_sides_of_a_clash(table):
    table.do(mastery.enter, ADA, ANGER)
    table.do(whispers.mark, ANGER)

    table.clash(Attempt(BRAM, whisper=True), "3 1 1", Attempt(ADA, whisper=True), "4 1 1")

    assert table.tally(ANGER).whispers == 2


def test_repeating_a_pool_that_drew_fury_leaves_fury_out_once_the_glass_is_empty(table):
    table.play(conflicts.attempt(table.state, Attempt(1, steps=2, fury=True, challenge=2), Thrown((6, 6, 5, 4, 1, 1))))
    assert conflicts.repeated(table.state).fury

    again = conflicts.repeated(ev.GlassEmptied().apply(table.state))

    assert (again.fury, again.steps, again.challenge) == (False, 2, 2)


def test_a_retry_is_planned_just_deep_enough_for_the_dice_it_needs(table):
    table.play(conflicts.attempt(table.state, Attempt(1, challenge=3), Thrown((1, 2))))

    assert conflicts.deep_enough(table.state, conflicts.attempt_for(table.state, 1)) == Attempt(1, steps=1, challenge=3)


def test_the_hardest_challenge_is_the_showdown_only_once_it_has_begun(table):
    begun = ev.ShowdownBegan(7).apply(table.state)

    plans = [conflicts.against(state, Attempt(1), n) for state, n in ((table.state, 5), (begun, 5), (begun, 4))]

    assert [plan.showdown for plan in plans] == [False, True, False]
