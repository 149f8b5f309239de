"""The one roll in hand, where the line, the panel and the phones meet."""

import pytest

from guardian.devils.parsing.arrivals import add_figures
from guardian.devils.play import roll as rolling
from guardian.devils.play.plans.suggestions import owed_plan
from guardian.devils.rules import chapters, events as ev, mending, setup
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.terms import Due, Ending, Form
from guardian.devils.story.status import tags
from guardian.journal.events import Move
from tests.devils.play.evening import ANGER, COURAGE, DESIRE, HOPE, SEATS
from tests.devils.rules.table import refused


def to_chapter_three(evening):
    for _ in range(2):
        evening.do(chapters.close_chapter)
        evening.do(chapters.open_chapter)


def opened(evening):
    to_chapter_three(evening)
    evening.enter(*["ally", "11"] * 4)


def test_dice_belong_to_the_roll_that_they_were_sent_for(evening):
    evening.enter("m44")
    evening.send(DESIRE, "66")
    evening.enter("e410")
    evening.send(COURAGE, "11")

    evening.enter("")

    side = evening.told_last.side
    assert (side.emotion, side.roll.faces) == (COURAGE, (1, 1)) and evening.asked() == ["Desire rolls for Bram: 6 6"]


@pytest.mark.parametrize("meanwhile", [["m31", "e310"], ["#The yard", "m11", "e110"]], ids=["steward", "scene"])
@pytest.mark.parametrize("dice", [{"dice": "66"}, {"laptop": True}], ids=["typed", "laptop"])
def test_dice_tapped_for_a_roll_that_has_gone_are_refused_though_the_next_has_the_same_pool(evening, meanwhile, dice):
    evening.enter("e110")
    stale, pool = evening.roll.key, evening.pool
    evening.enter(*meanwhile)
    assert evening.player(ANGER).roll.key == evening.roll.key and evening.pool == pool

    with refused("That roll is not open to you"):
        evening.tap(ANGER, "roll", roll=stale, **dice)

    assert not any(evening.roll.dice) and evening.asked() == []


def test_dice_belong_to_their_side_of_a_battle(evening):
    opened(evening)
    evening.enter("battle12")
    evening.send(ANGER, "66")
    evening.enter("battle21")
    evening.send(DESIRE, "11")

    assert evening.read("").says == "The roll is waiting for Anger to roll."
    evening.send(ANGER, "55")
    evening.enter("")
    assert (evening.told_last.first_roll.faces, evening.told_last.second_roll.faces) == ((1, 1), (5, 5))


def test_dice_typed_for_another_roll_never_replace_those_that_a_phone_has_just_sent(evening):
    evening.send(DESIRE, "66")

    with refused("Dice have come from Desire"):
        evening.enter("11")
    evening.enter("e110 11")

    assert evening.told_last.side.steward == 1 and evening.asked() == ["Desire rolls for Bram: 6 6"]


def test_a_failed_roll_against_a_secret_foe_leaves_every_phone_drawn_and_none_the_wiser(evening):
    evening.do(add_figures, "Demon: Xyzzy", abroad=True)
    evening.enter("e1 foe1 11")
    evening.restart()

    evening.tap(ANGER, "turn", steward=1)
    assert evening.roll.plan.attempt.foe == 1 and "Agnes, second attempt" in evening.page(ANGER)
    evening.tap(ANGER, "plan", name="steps", value=0)
    assert "fought only from the fog" in " ".join(evening.prospect.warnings)
    assert not any(secret in evening.page(seat) for seat in SEATS for secret in ("Xyzzy", "fought only"))


def test_no_phone_is_asked_for_a_battle_that_nobody_called(evening):
    def asked():
        return [seat for seat in SEATS if "A battle" in evening.page(seat)]

    opened(evening)
    assert evening.prospect.title == "A battle" and not asked() and not evening.board().planned
    evening.enter("battle23")
    assert asked() == [DESIRE, HOPE]
    evening.enter("66 11")
    assert not asked()

    evening.enter("battle12")
    evening.do(chapters.close_chapter)

    assert not any(evening.player(seat).roll or evening.player(seat).may for seat in SEATS)


def test_only_a_challenge_that_the_whisperer_set_is_said_to_be_theirs(evening):
    evening.tap(ANGER, "plan", name="challenge", value=2)
    evening.send(ANGER, "66")
    evening.tap(ANGER, "withdraw", item=evening.roll.key)
    assert "says the whisperer" not in evening.page(ANGER) and not evening.board().planned
    assert evening.roll.plan.attempt.challenge == 2

    evening.enter("Agnes challenge 3")

    assert "says the whisperer" in evening.page(ANGER)
    with refused("not open"):
        evening.tap(ANGER, "plan", name="challenge", value=1)


@pytest.mark.parametrize("between", [[], ["e110", "e210"], ["g1"], ["i13 11 666 take"]], ids=str)
@pytest.mark.parametrize("restart", [False, True])
def test_a_whispers_die_waits_for_that_stewards_next_roll(evening, between, restart):
    evening.enter(">Agnes, Hit him", *between)
    if restart:
        evening.restart()

    evening.enter("e110")
    assert "It has the die of the whisper just embraced." in evening.prospect.notes
    evening.enter("661")

    assert evening.told_last.side.whisper and evening.state.tallies[ANGER].whispers == 1 and evening.pool == 2


def test_a_whispers_die_can_be_declined_and_a_new_whisper_brings_it_back(evening):
    evening.enter("w1", "Agnes no whisper")
    assert evening.pool == 2 and "declined" in " ".join(evening.prospect.notes)
    evening.enter("w1")
    assert evening.pool == 3

    evening.tap(ANGER, "plan", name="whisper", value=False)

    assert evening.pool == 2


@pytest.mark.parametrize("ending", [["#Elsewhere"], ["e110 h0 66"]])
def test_a_whispers_die_lapses_with_the_scene_or_the_roll(evening, ending):
    evening.enter("w1", *ending, "e110")

    assert evening.pool == 2


@pytest.mark.parametrize("who", ["phone", "laptop", "Guardian"])
def test_a_whisper_added_to_dice_that_were_sent_asks_for_one_more(evening, who):
    evening.enter("e130 11")
    evening.send(ANGER, "654")
    evening.enter("w1", "h")
    assert evening.read("").says == "The roll is waiting for Anger to roll one more die."
    assert "Throw one more die" in evening.page(ANGER)
    with refused("Your dice stand"):
        evening.send(ANGER, "6666")

    {
        "phone": lambda: (evening.send(ANGER, "2"), evening.enter("")),
        "laptop": lambda: evening.enter("2"),
        "Guardian": lambda: evening.enter("r", ""),
    }[who]()

    side = evening.told_last.side
    assert (side.roll.faces[:3], side.roll.pool, side.steps, side.whisper) == ((6, 5, 4), 4, 1, True)


def test_a_winner_with_a_phone_chooses_though_the_other_side_has_none(evening):
    evening.with_phones.remove(ANGER)
    evening.tap(HOPE, "challenge", steward=1)
    evening.send(HOPE, "66")
    evening.enter("11")
    with refused("waiting for Hope to choose"):
        evening.enter("")

    evening.tap(HOPE, "choose", take=False)
    evening.enter("")

    assert (evening.state.roster[1].master, evening.state.tallies[HOPE].victories) == (ANGER, 3)


@pytest.mark.parametrize(("word", "master"), [("take", HOPE), ("keep", ANGER), ("x", ANGER)])
def test_the_whisperer_can_make_the_winners_choice_for_them(evening, word, master):
    evening.enter("i13 66 11")
    assert not evening.state.locks

    evening.enter(word)

    assert evening.state.locks and evening.state.roster[1].master is master


def test_the_loser_of_a_challenge_has_no_choice(evening):
    evening.enter("i13 66 11")

    with refused("Only the winner"):
        evening.tap(ANGER, "choose", take=False)

    assert "You win" in evening.page(HOPE) and "You win" not in evening.page(ANGER)


def test_a_winners_choice_lapses_if_other_dice_make_another_winner(evening):
    evening.enter("i13 66 11")
    evening.tap(HOPE, "choose", take=False)

    evening.enter("11 66")

    assert evening.read("").says.startswith("The roll is waiting for Anger to choose")


@pytest.mark.parametrize("called", ["e110", "i13", "o1020"])
def test_a_player_rolls_their_side_once(evening, called):
    evening.enter(called)
    evening.send(ANGER, "11")

    for again in ({"dice": "66"}, {"laptop": True}):
        with refused("with the whisperer already"):
            evening.tap(ANGER, "roll", **again)

    assert [each.thrown.faces for each in evening.roll.dice if each] == [(1, 1)]


def test_a_player_with_two_stewards_can_roll_for_either(evening):
    evening.enter("m31")
    assert "Roll for Cora" in evening.page(ANGER)

    evening.tap(ANGER, "turn", steward=3)
    evening.send(ANGER, "66")
    evening.enter("")
    assert evening.told_last.side.steward == 3

    evening.enter("e110")
    evening.send(ANGER, "55")
    evening.enter("")
    assert evening.told_last.side.steward == 1


def test_turning_to_what_is_owed_keeps_the_plan_made_for_it(evening):
    evening.enter("e130 h 111", "c4 fog2 f1")

    evening.play.turn_to(owed_plan(evening.state.owed[0]))
    evening.enter("q")

    plan = evening.roll.plan.attempt
    assert (evening.state.owed[0].what, plan.challenge, plan.steps, plan.form) == (
        Due.FORCED_CONFLICT,
        4,
        2,
        Form.ALANI,
    )


def test_after_a_new_scene_a_roll_is_offered_to_the_stewards_last_master(evening):
    evening.enter("#The yard", "e210")
    assert "Desire brings Bram in with this roll." in evening.prospect.notes

    evening.enter("66")

    assert (evening.state.roster[2].master, evening.state.tallies[DESIRE].victories) == (DESIRE, 2)


def test_a_roll_made_for_nobody_can_be_given_to_a_seat_later(evening):
    evening.enter("e310 h 661")
    assert mending.is_for_nobody(evening.last)

    evening.session.save(mending.with_master(evening.last, HOPE))

    assert evening.state.tallies[HOPE][:2] == (1, 2) and not mending.is_for_nobody(evening.last)


def test_mending_the_dice_leaves_a_mark_and_victories_with_whom_they_were_given_to(evening):
    evening.enter("e110 h 661")
    evening.session.save(mending.reassign(evening.last, HOPE))

    evening.session.save(mending.with_dice(evening.last, [Thrown((6, 1, 1))]))

    assert [evening.state.tallies[each][:2] for each in (ANGER, HOPE)] == [(0, 0), (1, 1)]


def test_dice_from_an_earlier_scene_count_for_nothing_unless_the_new_scene_is_undone(evening):
    evening.send(DESIRE, "66")

    evening.enter("#The yard", "k", "e210")
    assert evening.asked() == ["The scene has changed since. Desire rolls for Bram: 6 6"] and not evening.read("").act
    with refused("The scene has changed"):
        rolling.move(evening.state, evening.play.hand.waiting[0])

    evening.session.undo()
    evening.session.undo()
    assert evening.asked() == ["Desire rolls for Bram: 6 6"]


def test_an_offer_from_an_earlier_scene_cannot_be_taken(evening):
    evening.tap(ANGER, "shadow")

    evening.enter("#The yard", "k")

    assert evening.asked()[0].startswith("The scene has changed since.")


def test_dice_lapse_when_their_side_changes_hands(evening):
    evening.send(ANGER, "66")

    evening.enter("m13")

    assert evening.asked()[0].startswith("Anger no longer has Agnes.") and not evening.read("").act


def test_a_player_cannot_withdraw_a_whisper_sent_to_them(evening):
    evening.enter(">Agnes, Hit him", chord="ctrl")
    (number,) = evening.phones.inbox.at_table(evening.state)

    with refused("not open"):
        evening.tap(ANGER, "withdraw", item=number)

    assert "Hit him" in evening.page(ANGER)


@pytest.mark.parametrize("embrace", [True, False])
def test_an_answer_to_a_whisper_that_was_taken_back_does_not_answer_the_next(evening, embrace):
    evening.enter(">1 Hit him", chord="ctrl")
    (first,) = evening.phones.inbox.at_table(evening.state)
    evening.phones.drop(first, "")
    evening.restart()
    evening.enter(">1 Spare him", chord="ctrl")
    (second,) = evening.phones.inbox.at_table(evening.state)
    before = evening.last

    with refused("has been answered, or taken back"):
        evening.tap(ANGER, "answer", whisper=first, embrace=embrace)

    assert evening.last is before
    evening.tap(ANGER, "answer", whisper=second, embrace=embrace)
    assert evening.told_last.text == "Spare him"


def test_a_roll_survives_an_interruption_and_a_restart_whole(evening):
    evening.enter("e232 f4: The only key")
    evening.play.add_face(6)
    planned = evening.roll

    evening.enter("g")
    evening.restart()
    evening.enter("1")

    assert evening.roll == planned and evening.prospect.for_board().pool == "5 dice"


@pytest.mark.parametrize("going_on", ["e232 f4", "/The key turns."])
def test_a_roll_that_resumes_does_not_cover_the_result_of_the_one_that_interrupted_it(evening, going_on):
    evening.enter("e232 f4", "g1")
    assert not evening.board().planned and evening.board().scene.moment.dice == ((1,),)

    evening.enter(going_on)
    assert evening.board().planned.pool == "5 dice"


def test_another_conflict_takes_the_place_of_one_that_was_called(evening):
    evening.enter("e232", "g", "e110 66")

    assert not evening.player(DESIRE).roll and not evening.board().planned


def test_a_steward_who_leaves_the_campaign_takes_their_roll_along(evening):
    evening.enter("e210")

    evening.do(setup.remove_steward, 2)

    assert evening.prospect.title == "Agnes" and not evening.play.hand.waiting


def test_a_roll_that_the_disk_refused_is_recorded_once_when_entered_again(evening):
    evening.file.fails = True
    with refused("The disk is full"):
        evening.enter("e110 66")
    assert evening.state.tallies[ANGER].victories == 0

    evening.mend_disk()
    evening.enter("e110 66")

    assert evening.state.tallies[ANGER].victories == 2 and not evening.read("").act


def test_stakes_survive_putting_down_a_roll_that_has_a_phones_dice(evening):
    evening.enter("e210: The only key")
    evening.send(DESIRE, "66")

    evening.play.put_down()

    assert [each.request.stakes for each in evening.phones.asked()] == ["The only key"]


def test_the_line_warns_that_a_new_scene_strands_a_phones_dice(evening):
    assert "Dice" not in evening.read("#The yard").says

    evening.send(DESIRE, "66")

    assert (
        "Dice from Desire are not yet recorded, and will wait to be recorded as thrown."
        in evening.read("#The yard").says
    )


def test_the_line_warns_that_a_smaller_pool_drops_the_dice_given(evening):
    evening.enter("e212")
    evening.send(DESIRE, "6654")

    assert "drops" not in evening.read("fog3").whole
    assert "This drops Desire's dice (6 6 5 4), and Desire is told." in evening.read("fog0").whole


def test_a_called_roll_comes_back_as_it_was_once_another_phones_dice_are_recorded(evening):
    evening.enter("e232: the child wakes up")
    evening.send(ANGER, "66")

    evening.play.turn_to(evening.phones.asked()[0].request.plan)
    evening.enter("")

    plan = evening.roll.plan.attempt
    assert (plan.steward, plan.challenge, plan.steps, evening.roll.stakes) == (2, 3, 2, "the child wakes up")
    assert evening.roll.called_by and evening.told_last.side.steward == 1


def test_stakes_that_were_set_aside_keep_the_challenge_that_they_were_for(evening):
    evening.enter("e232: the child wakes up", "e110 66", "e2")

    assert (evening.roll.plan.attempt.challenge, evening.roll.stakes) == (3, "the child wakes up")


@pytest.mark.parametrize("code", ["g1", "w1"])
def test_the_line_warns_of_a_broken_rule_before_it_is_recorded(evening, code):
    evening.session.save(chapters.close_chapter(evening.state))

    assert evening.read(code).whole.startswith("Chapter one is closed.")


@pytest.mark.parametrize("code", ["i12", "i12 r", "i12 66 11"])
def test_the_line_warns_of_a_broken_rule_at_every_step_of_a_roll(evening, code):
    evening.enter("z1")

    assert "Agnes is casting a shadow, and cannot be contested." in evening.read(code).warnings


def test_a_whisper_to_a_seat_with_no_steward_shows_its_die_on_the_next(evening):
    evening.enter("m10")
    assert "a die for their next roll" in evening.read(">1 Kiss the bride").says

    evening.enter(">1 Kiss the bride", "m31")

    assert "whisper +1" in tags(evening.state, evening.state.roster[3])


def test_a_roll_that_is_nobodys_waits_for_dice_and_not_for_a_name(evening):
    evening.enter("l3")
    evening.play.add_face(6)

    assert evening.read("").says == "The roll is waiting for two more dice."


def test_several_warnings_leave_room_for_what_enter_does(evening):
    evening.session.save(chapters.close_chapter(evening.state))

    meaning = evening.read("e330")

    assert len(meaning.warnings) > 1 and meaning.whole.startswith(f"{meaning.warnings[0]} Enter calls this roll")


def test_a_private_whisper_lapses_when_the_saga_ends(evening):
    evening.enter(">1 Let him drown", chord="ctrl")
    (number,) = evening.phones.inbox.at_table(evening.state)

    evening.session.save(Move("ending", (ev.SagaEnded(Ending.SHATTERED),)))

    assert "Let him drown" not in evening.page(ANGER) and evening.phones.asked()[0].problem == "The saga has ended."
    with refused("The saga has ended"):
        evening.tap(ANGER, "answer", whisper=number, embrace=True)


def test_closing_a_chapter_in_darkness_says_that_it_lifts(evening):
    evening.enter("z1", "e110 66666", "e110 6666", "e110 666")

    evening.do(chapters.close_chapter)

    assert evening.view().latest(lambda event: True).line.turns == ("The darkness lifts from Agnes.",)
