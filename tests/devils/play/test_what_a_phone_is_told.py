"""A phone's news says what happened, to which roll or whisper, with the newest first."""

import pytest

from guardian.devils.play import roll as rolling
from guardian.devils.rules import by_hand, setup
from guardian.devils.rules.by_hand import Dial
from tests.devils.play.evening import ANGER, DESIRE, HOPE
from tests.devils.rules.table import refused

ASIDE = "The whisperer has put your roll aside (Agnes). Any dice that you tapped in are kept for it."


def held_shown(evening):
    return [each.label for each in rolling.options(evening.state, evening.roll, True) if each.name == "spend_held"]


@pytest.fixture
def undone(evening):
    """Hope wins Agnes and three victories for her, and throws with them. Then the challenge is undone."""
    evening.enter("i13 66 11 take", "Agnes rolls vs 3")
    evening.send(HOPE, "65")
    evening.held = evening.state.roster[1].held
    evening.session.undo()
    return evening


def test_a_roll_is_shown_with_the_held_victories_that_it_will_score(undone):
    assert (undone.held, undone.state.roster[1].held) == (3, 0)
    assert held_shown(undone) == ["Held +3"]
    why = "Hope no longer has Agnes. Agnes no longer holds the three victories that it adds."
    assert why in undone.read("").says and why in undone.page(HOPE)

    undone.play.record_as_thrown()

    assert undone.told_last.side.roll.held == 3


def test_victories_gained_since_the_throw_are_not_shown_as_spent(evening):
    evening.do(by_hand.set_number, Dial("held", steward=1), 1)
    evening.send(ANGER, "65")

    evening.do(by_hand.set_number, Dial("held", steward=1), 4)

    assert held_shown(evening) == ["Held +1"] and not rolling.misfit(evening.state, evening.roll)


def test_a_notice_of_an_undo_names_the_roll_and_goes_under_a_newer_result(undone):
    notice = "The whisperer has undone the challenge for Agnes."
    assert "Something has changed" in undone.page(HOPE)

    undone.play.record_as_thrown()

    page = undone.page(HOPE)
    assert page.index("You win") < page.index("Before that") < page.index(notice)


@pytest.mark.parametrize("line", ["Bram rolls vs 2", "Bram rolls 6 6"])
def test_a_called_roll_that_is_put_aside_says_so_until_it_is_called_again(evening, line):
    evening.enter("Agnes rolls vs 2: the soup", line)
    assert evening.player(ANGER).notices == [ASIDE] and not evening.player(DESIRE).notices

    evening.enter("Agnes rolls")

    assert evening.player(ANGER).roll and not evening.player(ANGER).notices


@pytest.mark.parametrize("line", ["6 6", "g4", "fog 1"])
def test_one_that_is_recorded_interrupted_or_changed_is_not_put_aside(evening, line):
    evening.enter("Agnes rolls vs 2", line)

    assert not evening.player(ANGER).notices


def test_each_embraced_whisper_stands_over_its_own_words(evening):
    evening.enter(">Agnes, Xyzzy", chord="ctrl")
    evening.tap(ANGER, "answer", whisper=evening.player(ANGER).whisper[0], embrace=True)

    evening.enter(">Agnes, Plugh")

    _, newer, older = evening.page(ANGER).split("You embrace a whisper")[:3]
    assert "Plugh" in newer and "Xyzzy" not in newer and "Xyzzy" in older
    evening.replace_phone(ANGER)
    assert "Xyzzy" not in evening.page(ANGER)


@pytest.mark.parametrize(("verb", "told"), [("reaches", "has reached"), ("abandons", "has abandoned")])
def test_a_stewards_player_is_told_what_came_of_the_goal(evening, verb, told):
    evening.enter("Agnes wants: the key", f"Agnes {verb} her goal")

    assert f"Agnes {told} their goal." in evening.page(ANGER) and told not in evening.page(DESIRE)


def test_a_whisper_that_was_never_answered_says_whose_it_was(evening):
    evening.enter(">Agnes, Xyzzy", chord="ctrl")

    evening.do(setup.give_to_newcomer, ANGER, "Cat")

    assert evening.asked()[0].startswith("Priya, who was Anger, has no seat now. They never answered")


@pytest.mark.parametrize(
    "line",
    [
        "Priya and Wren swap seats",
        "priya and wren swap",
        "Anger and Hope swap emotions",
        "swap Priya and Wren",
        "Priya swaps with Wren",
    ],
)
def test_two_players_swap_from_the_line_and_whispers_go_with_them(evening, line):
    evening.enter(">Agnes, Xyzzy", chord="ctrl")
    assert evening.read(line).says.startswith("Enter makes Priya Hope, and Wren Anger")

    evening.enter(line)

    assert [each.player for each in evening.state.seats] == ["Wren", "Tomasz", "Priya", "Kofi"]
    assert "Xyzzy" in evening.page(HOPE) and "Xyzzy" not in evening.page(ANGER)


def test_a_swap_takes_two_players_and_nothing_else(evening):
    with refused("two different seats"):
        evening.enter("Priya and Anger swap seats")

    assert not evening.read("Agnes and Bram swap seats").public
    assert not evening.read("Priya and Wren swap stories").public


def test_dice_sent_as_their_player_swaps_do_not_count_for_the_other_side(evening):
    evening.enter("i13")
    as_the_defender = evening.player(ANGER).roll.terms
    evening.enter("Priya and Wren swap seats")

    with refused("The roll changed just then"):
        evening.tap(HOPE, "roll", dice="66", terms=as_the_defender)

    assert not any(evening.roll.dice)


def test_a_swap_warns_of_waiting_dice_and_dropping_them_names_their_thrower(evening):
    evening.enter("Agnes rolls vs 2")
    evening.send(ANGER, "65")
    assert not evening.read("Tomasz and Wren swap").warnings
    assert evening.read("Priya and Wren swap").warnings[0].startswith("Anger's dice (6 5) will no longer fit")

    evening.enter("Priya and Wren swap")

    assert evening.read("drop").warnings == ("This drops Priya's dice (6 5), and Priya is told.",)
    assert not evening.read("Priya and Wren swap").warnings
    evening.do(setup.give_to_newcomer, HOPE, "Cat")
    assert evening.read("drop").warnings == ("This drops the last player's dice (6 5).",)
