"""Dice and calls that play puts an end to are never lost in silence, and old results do not pass for new."""

import pytest

from guardian.devils.play.plans import ExternalPlan
from guardian.devils.rules import setup
from guardian.devils.rules.fog import Attempt
from tests.devils.play.evening import ANGER, COURAGE, DESIRE, HOPE
from tests.devils.play.test_seal import record_as_thrown, take_up
from tests.devils.rules.table import refused

DROPPED = "the dice that you put in for Agnes (6 5)."


@pytest.fixture
def clicked(evening):
    evening.play.turn_to(ExternalPlan(Attempt(1)))
    evening.play.add_face(6)
    evening.play.add_face(5)
    return evening


@pytest.mark.parametrize("line", ["#The yard", "new scene: the yard", "e210", "Bram rolls 1 1", "e110"])
def test_the_line_says_first_that_it_drops_the_whisperers_dice(clicked, line):
    assert clicked.read(line).whole.startswith(f"This drops {DROPPED} Enter ")

    clicked.enter(line)

    assert not any(any(each.dice) for each in clicked.play.hand.rolls)


@pytest.mark.parametrize("line", ["", "c3", "g4", "i13", "mark Bram", "/She runs", "Agnes rolls 1 1"])
def test_a_line_that_keeps_or_replaces_them_does_not_warn(clicked, line):
    assert "drops" not in clicked.read(line).whole


def test_a_click_that_drops_them_says_so(clicked):
    clicked.play.turn_to(ExternalPlan(Attempt(2)))

    assert clicked.said == [f"That has dropped {DROPPED}"]


def test_a_phones_roll_only_interrupts_them(clicked):
    clicked.send(DESIRE, "11")
    take_up(clicked, DESIRE)

    clicked.enter("", "")

    assert (clicked.told_last.side.steward, clicked.told_last.side.roll.faces) == (1, (6, 5))


def test_the_word_drop_is_only_for_a_roll_that_no_longer_fits(evening):
    evening.send(ANGER, "66")
    with refused("none to drop"):
        evening.enter("drop")

    evening.enter("#The yard")
    assert evening.read("drop").whole.startswith("This drops Anger's dice (6 6), and Anger is told.")
    evening.enter("drop")

    assert not evening.asked() and "dropped your dice" in evening.page(ANGER)


def test_drop_does_not_guess_between_two_rolls(evening):
    evening.send(ANGER, "66")
    evening.send(DESIRE, "11")
    evening.enter("#The yard")
    with refused("Several rolls"):
        evening.enter("drop")

    take_up(evening, DESIRE)
    evening.enter("drop")

    assert evening.asked() == ["The scene has changed since. Anger rolls for Agnes: 6 6"]


def test_a_thrower_who_has_changed_seats_is_told_that_their_dice_were_recorded(evening):
    evening.send(ANGER, "66")
    evening.do(setup.swap_players, ANGER, HOPE)

    record_as_thrown(evening)

    assert evening.player(HOPE).notices == [
        "The whisperer has recorded your dice (6 6) as thrown, for Anger.",
        "Seats have been swapped: you were Anger, and are now Hope.",
    ]


def test_a_challenge_is_not_handed_to_its_seats_next_player(evening):
    evening.tap(HOPE, "challenge", steward=1)

    evening.do(setup.swap_players, HOPE, COURAGE)

    assert not (evening.player(HOPE).roll or evening.player(ANGER).roll or evening.asked())
    assert evening.player(COURAGE).notices == [
        "Play has moved on, so your call for a challenge is off.",
        "Seats have been swapped: you were Hope, and are now Courage.",
    ]


def test_a_challenge_that_is_recorded_is_not_said_to_be_off(evening):
    evening.tap(HOPE, "challenge", steward=1)

    evening.enter("66 11 take")

    assert evening.told_last.winner is HOPE and not evening.player(HOPE).notices


def test_a_whisper_follows_an_undo_and_a_redo_while_the_phones_are_stopped(evening):
    evening.enter(">1 Xyzzy", chord="ctrl")
    evening.tap(ANGER, "answer", whisper=1, embrace=True)
    evening.play.phones = None

    evening.session.undo()
    assert evening.player(ANGER).whisper and "asked again" in evening.page(ANGER)

    evening.session.redo()
    assert not evening.player(ANGER).whisper


@pytest.mark.parametrize(
    ("lines", "titles"),
    [
        (["y"], ["You give up"]),
        (["e131"], ["You fail"]),
        (["#The yard"], ["You fail", "A new scene"]),
        (["#The yard", "m11", "e110"], ["A new scene", "You play Agnes"]),
        (["#The yard", "#The quay"], ["A new scene"]),
    ],
)
def test_a_failure_is_news_only_until_play_has_left_it(evening, lines, titles):
    evening.enter("e130 11", *lines)

    evening.restart()

    assert [each.title.text for each in evening.player(ANGER).results] == titles
