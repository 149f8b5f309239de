"""A whisper's die is given to the roll that it was promised for, once, and only when it was promised."""

import pytest

from guardian.devils.rules import events as ev, mending
from guardian.devils.rules.dice import Thrown
from guardian.devils.story.status import tags
from tests.devils.play.evening import ANGER, DESIRE, HOPE
from tests.devils.play.test_hand import opened, to_chapter_three


def waiting_dice(evening):
    state = evening.state
    return [*(each.name for each in state.stewards if each.whispered), *state.promised]


def test_a_challenge_neither_uses_nor_spends_a_players_die(evening):
    evening.enter("w3", "i13 666 11 take")
    assert evening.told_last.challenger_roll.pool == 3 and "whisper +1" in tags(evening.state, evening.state.roster[1])

    evening.enter("e110 661")

    assert evening.told_last.side.whisper and evening.state.tallies[HOPE].whispers == 1 and not waiting_dice(evening)


def test_a_die_that_went_with_its_steward_is_not_given_twice(evening):
    evening.enter("w1", "m13", "e110 661", "m31", "e310")

    assert evening.pool == 2


def test_a_player_whose_last_die_went_with_their_steward_gets_another(evening):
    evening.enter("w1", "m13", "w1", "m31", "e310")

    assert evening.pool == 3 and waiting_dice(evening) == ["Agnes", ANGER]


def test_one_die_does_not_serve_both_of_a_players_stewards(evening):
    evening.enter("w3", "m33", "m43", "o3040 661 11")

    assert evening.state.tallies[HOPE].whispers == 1 and not waiting_dice(evening)


@pytest.mark.parametrize("seat", [1, 3], ids=["with a steward", "with none"])
def test_a_second_whisper_promises_only_its_mark(evening, seat):
    emotion = evening.state.seats[seat - 1].emotion
    assert "a mark, and a die" in evening.read(f">{seat} Hit him").says
    evening.enter(f">{seat} Hit him")

    assert "a die waits already" in evening.read(f">{seat} Again").says
    evening.enter(f">{seat} Again", chord="ctrl")
    assert "this one adds none" in evening.page(emotion) and "+1 die" not in evening.page(emotion)
    evening.tap(emotion, "answer", whisper=1, embrace=True)

    assert "so this adds none" in evening.page(emotion) and "and a die" not in evening.page(emotion)
    assert evening.state.tallies[emotion].whispers == 2 and len(waiting_dice(evening)) == 1


def test_an_opening_roll_takes_the_die_of_a_player_with_no_ally(evening):
    to_chapter_three(evening)
    evening.enter("w1")
    assert "Use the whisper's die" in evening.page(ANGER)

    evening.send(ANGER, "1111")
    evening.enter("")

    assert evening.told_last.whisper and evening.state.tallies[ANGER].whispers == 1 and not waiting_dice(evening)


@pytest.mark.parametrize("line", ["battle12 1111 66", "battle21 66 1111"])
def test_a_battle_takes_the_die_and_losing_with_it_forces_nothing(evening, line):
    opened(evening)

    evening.enter("w1", line)

    assert evening.told_last.first_whisper != evening.told_last.second_whisper
    assert not (evening.state.owed or waiting_dice(evening)) and evening.state.tallies[ANGER].whispers == 1


def test_a_battles_die_can_be_declined_on_the_phone_and_is_then_gone(evening):
    opened(evening)
    evening.enter("w2", "battle12")

    evening.tap(DESIRE, "plan", name="whisper", value=False)
    evening.enter("11 666")

    assert not evening.told_last.second_whisper and not waiting_dice(evening)


def test_a_whisper_embraced_with_a_battle_earns_its_mark(evening):
    opened(evening)

    evening.enter("battle12 h 111 66")

    assert evening.told_last.first_whisper and evening.state.tallies[ANGER].whispers == 1


def test_a_mended_battle_keeps_its_whispers_die(evening):
    opened(evening)
    evening.enter("w1", "battle12 1111 66")

    evening.session.save(mending.with_dice(evening.last, [Thrown((6, 6, 6, 6)), Thrown((1, 1))]))

    assert (evening.told_last.winner, evening.told_last.first_whisper) == ("first", True)
    assert evening.state.tallies[ANGER].whispers == 1 and not waiting_dice(evening)


def test_a_whisper_embraced_after_the_throw_keeps_its_die_for_the_next_roll(evening):
    evening.send(ANGER, "11")

    evening.enter("w1")
    assert "its die waits for the next roll" in " ".join(evening.prospect.notes)
    evening.enter("")
    assert not evening.told_last.side.whisper and ev.DieKept(ANGER, 1) in evening.last.events
    evening.session.save(mending.with_dice(evening.last, [Thrown((2, 1))]))

    assert evening.roll.plan.attempt.whisper and not evening.state.owed


def test_dice_thrown_with_an_undone_whisper_wait_and_earn_no_mark(evening):
    evening.enter("w1")
    evening.send(ANGER, "661")

    evening.session.undo()
    assert evening.asked()[0].startswith("The whisper that gave it a die has been spent or undone.")
    evening.enter("", chord="shift")

    assert evening.told_last.side.roll.pool == 3 and not evening.state.tallies[ANGER].whispers
