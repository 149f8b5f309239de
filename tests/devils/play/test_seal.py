"""Dice count for what they were thrown for, whatever happens before they are recorded."""

import pytest

from guardian.devils.parsing.arrivals import add_figures
from guardian.devils.play import roll as rolling
from guardian.devils.play.pending_roll import Stage
from guardian.devils.rules import by_hand, cast, chapters, mastery, mending, setup, showdown
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.odds import percent
from guardian.devils.rules.terms import Form
from tests.devils.play.evening import ANGER, COURAGE, DESIRE, HOPE
from tests.devils.play.test_hand import opened, to_chapter_three
from tests.devils.rules.table import refused


def sent_by(evening, seat):
    return next(each for each in evening.play.hand.rolls if seat in each.from_phones)


def take_up(evening, seat):
    evening.play.turn_to_roll(sent_by(evening, seat))


def record_as_thrown(evening, seat=ANGER):
    take_up(evening, seat)
    assert not evening.read("").act
    evening.enter("", chord="shift")


def choose(evening, seat, **options):
    for name, value in options.items():
        evening.tap(seat, "plan", name=name, value=value)


def to_the_showdown(evening):
    evening.do(chapters.close_chapter)
    evening.do(chapters.open_chapter)
    evening.enter("m11", "m22")


def test_a_roll_goes_through_its_stages(evening):
    stages = [evening.roll.stage]
    for step in (lambda: evening.play.turn_to(evening.roll.plan), evening.play.call, lambda: evening.send(ANGER, "11")):
        step()
        stages.append(evening.roll.stage)

    assert stages == list(Stage)
    evening.tap(ANGER, "withdraw", item=evening.roll.key)
    assert evening.roll.stage is Stage.CALLED and not evening.roll.seal


def test_a_failure_stays_a_failure_when_its_steward_is_won_and_that_is_undone(evening):
    choose(evening, ANGER, challenge=3)
    evening.send(ANGER, "52")

    evening.enter("i13 66 11 take")
    assert evening.asked() == ["Anger no longer has Agnes. Anger rolls for Agnes: 5 2"]
    assert "Anger no longer has Agnes. The whisperer will record it as thrown" in evening.page(ANGER)
    evening.session.undo()
    evening.enter("")

    assert (evening.told_last.challenge, evening.told_last.won) == (3, False)


def test_steps_and_a_form_come_back_as_they_were(evening):
    choose(evening, ANGER, steps=2, form=Form.SISU)
    evening.send(ANGER, "51111")

    evening.enter("m13")
    evening.restart()
    evening.session.undo()
    evening.enter("")

    side = evening.told_last.side
    assert (side.steps, side.form, side.lost) == (2, Form.SISU, False)


def test_an_undone_ally_does_not_change_another_players_roll(evening):
    to_chapter_three(evening)
    evening.enter("ally12 11")
    evening.send(DESIRE, "66")
    ally = sent_by(evening, DESIRE).plan.ally

    evening.session.undo()
    evening.enter("")

    assert evening.told_last.steward == ally != 2


def test_an_ally_taken_since_holds_up_an_opening_roll(evening):
    to_chapter_three(evening)
    evening.send(DESIRE, "66")

    evening.enter("ally12 11")

    assert "Bram was allied with Anger" in evening.asked()[0] and not evening.read("").act


def test_a_missed_blow_behind_the_one_that_fells_the_heart_is_still_a_miss(evening):
    to_the_showdown(evening)
    evening.do(showdown.begin_showdown)
    evening.do(by_hand.set_number, Dial("wounds"), 7)
    evening.send(DESIRE, "511111")
    evening.enter("e154 666666")
    assert evening.asked()[0].startswith("The showdown is over.") and "The showdown is over." in evening.page(DESIRE)

    record_as_thrown(evening, DESIRE)

    told = evening.told_last
    assert (told.showdown, told.won, told.side.roll.pool, told.side.fury) == (True, False, 9, True)
    assert not evening.state.tallies[DESIRE].victories and not evening.state.owed


def test_a_win_sent_just_before_the_showdown_is_still_a_win(evening):
    to_the_showdown(evening)
    evening.send(ANGER, "66")

    evening.do(showdown.begin_showdown)
    evening.enter("")

    assert (evening.told_last.showdown, evening.told_last.challenge, evening.told_last.won) == (False, 1, True)


def test_dice_tapped_for_terms_that_have_just_changed_are_refused_though_the_pool_is_the_same(evening):
    evening.enter("e110")
    shown = evening.player(ANGER).roll.terms
    evening.enter("c3")

    with refused("The roll changed just then"):
        evening.tap(ANGER, "roll", dice="66", terms=shown)


MOVING_ON = {
    "Anger no longer has Agnes.": lambda evening: evening.enter("m13"),
    "The scene has changed since.": lambda evening: evening.enter("#The yard"),
    "It was thrown with 3 dice, and Agnes now has 6 dice.": lambda evening: evening.enter("z1"),
    "The conflict that it was thrown for is over.": lambda evening: evening.enter("y"),
    "Agnes no longer holds the one victory that it adds.": lambda evening: evening.do(
        by_hand.set_number, Dial("held", steward=1), 0
    ),
    "A house rule for scoring has changed since.": lambda evening: evening.do(setup.set_house_rule, "H2", 1),
    "Anger has another player now.": lambda evening: evening.do(setup.swap_players, ANGER, HOPE),
}


@pytest.mark.parametrize("why", MOVING_ON)
def test_a_roll_left_behind_says_why_on_both_screens_and_is_recorded_as_thrown(evening, why):
    evening.enter("e120 31")
    evening.send(ANGER, "641")

    MOVING_ON[why](evening)
    thrower = next(seat.emotion for seat in evening.state.seats if seat.player == "Priya")
    assert evening.asked() == [f"{why} Anger rolls for Agnes: 6 4 1"] and why in evening.page(thrower)
    assert not evening.board().planned
    before = evening.state.roster[1]
    record_as_thrown(evening)

    told, after = evening.told_last, evening.state.roster[1]
    assert (told.side.emotion, told.challenge, told.side.steps, told.side.roll.value) == (ANGER, 2, 1, 8)
    assert evening.state.tallies[ANGER].victories == 1 and not evening.asked()
    assert (after.master, after.casting, after.held) == (before.master, before.casting, 0)


def test_a_roll_recorded_as_thrown_keeps_its_thrower_when_its_dice_are_mended(evening):
    evening.send(ANGER, "11")
    evening.enter("m13")
    record_as_thrown(evening)

    evening.session.save(mending.with_dice(evening.last, [Thrown((6, 6))]))

    assert [evening.state.tallies[each].victories for each in (ANGER, HOPE)] == [2, 0]


def test_a_roll_left_behind_is_dropped_and_its_player_is_told_even_after_a_restart(evening):
    evening.send(ANGER, "66")
    evening.enter("m13")
    assert "must first record or drop the last dice thrown for Agnes" in evening.page(HOPE)

    evening.play.decline(sent_by(evening, ANGER))
    evening.restart()

    assert evening.player(ANGER).notices == ["The whisperer has dropped your dice (6 6)."] and not evening.asked()
    evening.tap(ANGER, "noticed")
    assert "dropped" not in evening.page(ANGER)
    evening.send(HOPE, "11")
    assert evening.asked() == ["Hope rolls for Agnes: 1 1"]


def test_a_new_roll_for_the_steward_says_that_it_drops_the_dice_left_behind(evening):
    choose(evening, ANGER, steps=2, form=Form.SISU)
    evening.send(ANGER, "51111")
    evening.enter("m13")

    assert evening.read("e110 66").whole.startswith("This drops Anger's dice (5 1 1 1 1), and Anger is told.")
    evening.enter("e110 66")

    assert (evening.told_last.side.emotion, evening.told_last.side.form) == (HOPE, None)
    assert "dropped your dice" in evening.page(ANGER) and not evening.player(HOPE).notices


def test_a_steward_who_leaves_the_campaign_leaves_their_dice_waiting(evening):
    evening.send(DESIRE, "66")

    evening.do(setup.remove_steward, 2)

    assert evening.asked() == ["Someone in it has left the campaign. Desire rolls for Bram: 6 6"]
    assert "has left the campaign" in evening.page(DESIRE) and "can only be dropped" in evening.read("").says
    evening.session.undo()
    evening.enter("")
    assert evening.told_last.side.steward == 2


def test_a_foe_who_leaves_the_cast_leaves_the_challenge_as_it_was(evening):
    evening.do(add_figures, "Demon: Xyzzy", abroad=True)
    evening.enter("e1 foe1 fog1")
    evening.send(ANGER, "511")

    evening.do(cast.remove_figure, 1)
    evening.enter("")

    assert (evening.told_last.challenge, evening.told_last.won) == (3, False)


def test_victories_won_since_the_throw_are_held_for_the_next(evening):
    evening.send(ANGER, "21")

    evening.enter("i13 11 66 take", "")

    assert (evening.told_last.side.roll.value, evening.told_last.won, evening.state.roster[1].held) == (2, False, 3)


def test_a_challenge_is_recorded_against_the_defender_who_threw(evening):
    evening.tap(HOPE, "challenge", steward=1)
    evening.send(HOPE, "11")
    evening.send(ANGER, "66")
    evening.do(mastery.enter, 1, COURAGE)
    assert all("Anger no longer has Agnes." in evening.page(seat) for seat in (ANGER, HOPE))
    assert not evening.player(COURAGE).roll

    record_as_thrown(evening, HOPE)

    assert (evening.told_last.defender, evening.state.roster[1].master) == (ANGER, ANGER)


def test_a_side_that_is_yet_to_throw_follows_play_and_one_that_has_thrown_does_not(evening):
    opened(evening)
    evening.tap(ANGER, "battle", other=DESIRE)
    evening.send(ANGER, "66")

    evening.enter("v2")
    assert evening.player(DESIRE).roll.lacking == 3
    evening.send(DESIRE, "111")
    evening.enter("v1")

    assert evening.asked()[0].startswith("It was thrown with 2 dice, and Agnes now has 3 dice.")
    record_as_thrown(evening)
    assert (evening.told_last.first_roll.pool, evening.told_last.second_roll.pool) == (2, 3)


def test_the_second_steward_of_a_fight_still_builds_their_pool(evening):
    evening.enter("o1020")
    evening.send(ANGER, "66")

    choose(evening, DESIRE, steps=2, fury=True)
    choose(evening, DESIRE, steps=1)
    evening.send(DESIRE, "333")
    evening.enter("")

    assert (evening.told_last.second.steps, evening.told_last.second.fury) == (1, False)


def test_dice_typed_for_a_side_with_no_phone_are_kept_while_the_other_sides_wait(evening):
    evening.with_phones.remove(ANGER)
    evening.tap(HOPE, "challenge", steward=1)
    evening.enter("66", "e210 11")

    evening.send(HOPE, "11")
    take_up(evening, HOPE)
    evening.enter("")

    assert evening.told_last.defender_roll.faces == (6, 6)


@pytest.mark.parametrize(
    ("line", "warning", "notice"),
    [
        ("c3", "changes the roll that Anger threw for", "It is now 3 dice for Agnes (2 charm + 1 fog), needing 3"),
        ("fog2", "changes the roll that Anger threw for", "It is now 4 dice for Agnes (2 charm + 2 fog)"),
        ("fog0", "drops Anger's dice (6 5 1)", "your dice (6 5 1) no longer count"),
        ("Agnes rolls 2 2 2", "replaces Anger's dice (6 5 1)", "replaced your dice (6 5 1) with 2 2 2"),
    ],
)
def test_a_line_that_changes_a_sealed_roll_says_so_and_its_player_is_told(evening, line, warning, notice):
    choose(evening, ANGER, steps=1)
    evening.send(ANGER, "651")

    assert evening.read(line).whole.startswith(f"This {warning}, and Anger is told. Enter ")
    assert not evening.player(ANGER).notices
    evening.enter(line)

    assert notice in evening.page(ANGER) and not evening.player(DESIRE).notices


@pytest.mark.parametrize("line", ["", "e1", "e110", "stakes: The key", "g", "e210 66"])
def test_a_line_that_leaves_a_sealed_roll_as_it_was_tells_nobody(evening, line):
    evening.send(ANGER, "65")

    assert "is told" not in evening.read(line).whole
    evening.enter(line)

    assert not evening.player(ANGER).notices


def test_overruling_a_winners_choice_is_said(evening):
    evening.tap(HOPE, "challenge", steward=1)
    evening.send(HOPE, "66")
    evening.send(ANGER, "11")
    assert "is told" not in evening.read("keep").whole
    evening.tap(HOPE, "choose", take=False)

    assert evening.read("take").whole.startswith("This overrules Hope's choice")
    evening.enter("take")

    assert "changed your choice" in evening.page(HOPE)


def test_a_change_that_the_disk_refuses_is_not_told(evening):
    evening.send(ANGER, "65")
    evening.file.fails = True

    with refused("disk is full"):
        evening.enter("c3")

    assert not evening.player(ANGER).notices and evening.roll.plan.attempt.challenge == 1


def test_a_blow_starts_from_a_pool_with_an_even_chance(evening):
    to_the_showdown(evening)
    evening.do(showdown.begin_showdown)

    evening.tap(ANGER, "turn", steward=1)

    shown = evening.player(ANGER).roll
    assert shown.attempt.modifiers == (4, ANGER.form, True, False)
    assert percent(shown.prospect.chances[0].chance) == "56%"


def test_a_blow_takes_no_more_than_it_needs_and_giving_up_one_thing_brings_on_no_other(evening):
    to_the_showdown(evening)
    evening.do(showdown.begin_showdown)
    evening.do(by_hand.set_number, Dial("held", steward=1), 2)
    evening.enter("e1")
    assert evening.roll.plan.attempt.modifiers == (4, ANGER.form, False, False)

    choose(evening, ANGER, form=None, steps=3, spend_held=False)

    assert evening.roll.plan.attempt.modifiers == (3, None, False, False)


def test_a_blow_whose_steps_are_typed_has_just_what_the_line_says(evening):
    to_the_showdown(evening)
    evening.do(showdown.begin_showdown)

    evening.enter("e154 f2")

    assert evening.roll.plan.attempt.modifiers == (4, Form.MITU, False, False)
    assert rolling.lacking(evening.state, evening.roll) == [6]
