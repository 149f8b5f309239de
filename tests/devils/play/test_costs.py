"""A phone says what a choice costs before it says what it gives, and offers all that the rules allow."""

import pytest

from guardian.devils.rules import chapters, mastery, setup
from tests.devils.play.evening import ANGER, COURAGE, DESIRE, HOPE


def may(evening, seat, action):
    return [each for each in evening.player(seat).may if each.action == action]


def about(evening, seat, name):
    return next(each.about for each in evening.player(seat).choices if each.name == name)


def test_a_shadow_says_first_that_its_player_will_act_as_whisperer(evening):
    (shadow,) = may(evening, ANGER, "shadow")

    assert shadow.about.index("you acting as whisperer") < shadow.about.index("+3 dice")


@pytest.mark.parametrize("steps", [0, 2])
@pytest.mark.parametrize(("setting", "lasting"), [(0, "for good"), (1, "until the chapter closes")])
def test_the_fog_says_how_long_it_can_cost_strength(evening, steps, setting, lasting):
    evening.do(setup.set_house_rule, "H4", setting)

    evening.tap(ANGER, "plan", name="steps", value=steps)

    assert f"can cost you a die of strength {lasting}" in about(evening, ANGER, "steps")


def test_fury_says_first_that_its_player_directs_the_principal(evening):
    evening.tap(ANGER, "plan", name="steps", value=2)

    assert about(evening, ANGER, "fury").startswith("You direct the principal for the moment. The glass is then tested")


def test_what_was_needed_is_in_victories(evening):
    evening.enter("e140 61")

    assert "two victories. You needed four victories." in evening.page(ANGER)


def test_the_newest_result_leads(evening):
    evening.enter("e140 61", "w1")

    page = evening.page(ANGER)

    assert page.index("You embrace a whisper") < page.index("You fail")


def test_a_player_with_two_stewards_can_let_either_go(evening):
    assert not may(evening, ANGER, "let-go")
    evening.do(mastery.enter, 3, ANGER)
    assert [each.title for each in may(evening, ANGER, "let-go")] == ["Let Agnes go", "Let Cora go"]

    evening.tap(ANGER, "let-go", steward=1)
    assert evening.asked() == ["Anger lets Agnes go"] and not may(evening, ANGER, "let-go")
    evening.restart()
    evening.take_request()

    assert [each.name for each in evening.state.stewards if each.master is ANGER] == ["Cora"]


def test_letting_go_is_no_way_out_of_a_conflict(evening):
    evening.enter("e140 61")
    evening.do(mastery.enter, 3, ANGER)

    assert [each.is_open for each in may(evening, ANGER, "let-go")] == [False, True]


def test_a_shadow_is_cast_through_the_cursed_one_of_two_stewards(evening):
    evening.do(mastery.enter, 1, DESIRE)

    evening.tap(DESIRE, "shadow", steward=2)
    evening.take_request()

    assert [each.name for each in evening.state.stewards if each.casting] == ["Bram"]


def test_the_last_to_choose_an_ally_is_told_who_it_is(evening):
    for rule in (chapters.close_chapter, chapters.open_chapter) * 2:
        evening.do(rule)
    for seat in (ANGER, DESIRE, HOPE):
        assert evening.player(seat).roll.title == "Choose your ally, and roll"
        evening.send(seat, "61")
        evening.enter("")

    assert evening.player(COURAGE).roll.title == "Your ally is Dunstan"


def test_half_tapped_dice_are_kept_through_a_challenge_but_not_for_the_next_roll(evening):
    def pad():
        evening.tap(ANGER, "turn", steward=1)
        return evening.player(ANGER).last_roll

    first = pad()
    evening.tap(HOPE, "challenge", steward=1)
    evening.send(HOPE, "11")
    evening.send(ANGER, "66")
    evening.tap(ANGER, "choose", take=True)
    evening.enter("")
    assert pad() == first

    evening.enter("e110 66")
    assert pad() != first
