"""What a player's phone tells them and lets them do, and that it is true."""

from fractions import Fraction

import pytest

from guardian.devils.rules import chapters, mastery, setup, showdown
from guardian.devils.rules.terms import Word
from guardian.errors import Refusal
from guardian.journal.erasing import erasable
from tests.devils.play.evening import ANGER, COURAGE, DESIRE, HOPE, SEATS


def told(evening, seat):
    return " ".join(f"{each.title.text}. {' '.join(each.lines)}" for each in evening.player(seat).results)


def may(evening, seat):
    return {each.title: each for each in evening.player(seat).may}


def picks(evening, seat, name):
    return next(each for each in evening.player(seat).choices if each.name == name)


def decline(evening):
    evening.phones.drop(evening.phones.asked()[0].number, "No.")


def to_chapter(evening, number):
    while evening.state.chapter < number:
        evening.do(chapters.close_chapter)
        evening.do(chapters.open_chapter)


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["e110 66"], "You win. Agnes gets their way. You gain two victories. Your strength rises to 3 dice."),
        (["e120 51"], "You win. Agnes gets their way. No victory is left over for you."),
        (["e130 31"], "You fail. Agnes now holds one victory, to add to a later roll. Try again with 3 dice or more,"),
        (["e130 11", "e131 111"], "You fail, and are lost in the fog. With fewer victories than steps, Agnes is lost"),
        (["e112 f1 31111"], "You win, but are lost in the fog."),
        (["e112 f1 31111"], "Agnes turns demon, as Alani, the Axe, and can refuse no whisper."),
        (["w1", "e130 111"], "that conflict is lost and another is forced, needing 3 or 4 victories."),
        (["i12 66 11"], "You lose the challenge. Desire takes Agnes. Agnes now holds three victories"),
        (["i12 11 66", ""], "You win the challenge. You keep Agnes."),
        (["i12 33 33"], "A tie. You keep Agnes."),
        (["o1020 66 11"], "You win the fight. The heart glass must now be tested"),
        (["g6"], "The glass cracks. It has one crack now."),
        (["#The yard"], "A new scene. You no longer play Agnes."),
    ],
)
def test_a_result_says_what_happened_and_what_follows(evening, lines, said):
    evening.with_phones.clear()

    for line in filter(None, lines):
        evening.enter(line)

    assert said in told(evening, ANGER)


def test_a_result_stays_through_other_play_and_a_restart_until_its_player_moves_on(evening):
    evening.enter("e110 66", "e230 11", "/Rain", "w3")
    evening.restart()
    (result,) = evening.player(ANGER).results
    assert (result.title.text, result.throws[0].faces) == ("You win", (6, 6)) and "You fail" in told(evening, DESIRE)

    evening.tap(ANGER, "seen", entry=result.entry)
    evening.restart()

    assert not told(evening, ANGER) and told(evening, DESIRE) and not told(evening, COURAGE)


def test_a_roll_open_on_a_phone_gives_way_to_its_result_when_the_laptop_records_it(evening):
    evening.tap(ANGER, "turn", steward=1)

    evening.enter("e110 66")

    assert "You win" in told(evening, ANGER) and not evening.player(ANGER).roll


def test_a_roll_that_is_undone_is_no_longer_told(evening):
    evening.enter("e110 66")

    evening.session.undo()

    assert "You win" not in told(evening, ANGER)


def test_darkness_and_its_lifting_are_told_to_the_caster(evening):
    evening.tap(ANGER, "shadow")
    evening.take_request()
    evening.enter("e110 66666")
    assert "The win costs a shadow die, leaving 2." in told(evening, ANGER)

    evening.enter("e110 6666", "e110 666")
    assert "Darkness falls. You are the whisperer now" in told(evening, ANGER) and not may(evening, ANGER)
    evening.enter("e110 66666", "e110 6666", "e110 666")

    assert evening.player(ANGER).results[-1].title.text == "The darkness lifts"
    assert "The darkness lifts from Agnes." in evening.view().latest(lambda event: True).line.turns


def test_a_wound_is_counted_against_the_number_needed(evening):
    to_chapter(evening, 2)
    evening.do(mastery.enter, 1, ANGER)
    evening.do(showdown.begin_showdown)
    assert "8 wounds fell it" in told(evening, HOPE)

    evening.tap(ANGER, "turn", steward=1)
    evening.send(ANGER, "666666")
    evening.enter("")

    assert told(evening, ANGER).startswith("You wound it. That is 1 wound of the 8 that it takes.")


def test_a_free_steward_is_brought_in_with_a_goal_in_one_entry(evening):
    assert [title for title, each in may(evening, HOPE).items() if each.action == "enter"] == ["Cora", "Dunstan"]
    for seat in (HOPE, COURAGE):
        evening.tap(seat, "enter", steward=3, goal=f"To find {seat}")

    evening.take_request()

    cora = evening.state.roster[3]
    assert (cora.master, cora.goal, cora.grace) == (HOPE, "To find Hope", True) and len(evening.last.events) == 2
    assert evening.asked() == ["Hope has Cora now. Courage brings in Cora: To find Courage"]
    assert '"To find Courage"' in evening.page(COURAGE)
    with pytest.raises(Refusal, match="not open"):
        evening.tap(HOPE, "enter", steward=4)


def test_a_retry_needs_its_dice_and_can_be_given_up(evening):
    evening.enter("e130 11")
    evening.tap(ANGER, "turn", steward=1)
    evening.tap(ANGER, "plan", name="steps", value=0)
    assert "Send the dice" not in evening.page(ANGER) and "takes 3 dice or more" in evening.page(ANGER)
    with pytest.raises(Refusal, match="takes 3 dice or more"):
        evening.send(ANGER, "66")

    evening.tap(ANGER, "give-up", steward=1)
    assert "Give up" not in may(evening, ANGER)
    evening.take_request()

    assert not evening.state.roster[1].conflict and told(evening, ANGER) == "You give up. Agnes loses the conflict."


def test_a_retry_that_no_pool_could_make_is_not_offered(evening):
    evening.enter("e154 f1 u 661111")

    retry = may(evening, ANGER)["Try again with Agnes"]

    assert not retry.is_open and retry.about == "It takes 10 dice or more, and 9 is the most you can gather."


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (["#Next", "m11"], "has only just come in"),
        (["i13 11 11"], "must wait for a new scene"),
        (["i14"], "in a challenge already"),
    ],
)
def test_a_challenge_that_the_rules_forbid_is_no_button_and_says_why(evening, lines, why):
    evening.enter(*lines)

    challenge = may(evening, HOPE)["Challenge Anger for Agnes"]

    assert not challenge.is_open and why in challenge.about and why in evening.page(HOPE)
    with pytest.raises(Refusal, match=why):
        evening.tap(HOPE, "challenge", steward=1)


def test_each_number_beside_a_choice_is_the_one_that_results(evening):
    evening.enter("w1", "e120")
    for step in picks(evening, ANGER, "steps").picks[:4]:
        evening.tap(ANGER, "plan", name="steps", value=step.value)
        assert step.about.startswith(f"{evening.pool} dice")
    evening.enter("e130 h0 31", "i13")
    evening.send(HOPE, "66")
    evening.send(ANGER, "111")

    take, leave = evening.player(HOPE).roll.spoils
    assert "hold four victories" in take[1] and leave[1].endswith("rises to 4 dice.")
    evening.tap(HOPE, "choose", take=True)
    evening.enter("")
    assert evening.state.roster[1].held == 4


def test_players_choose_their_allies_and_propose_battles(evening):
    to_chapter(evening, 3)
    evening.tap(ANGER, "plan", name="ally", value=2)
    evening.send(ANGER, "66")
    with pytest.raises(Refusal, match="Anger has just chosen Bram"):
        evening.send(DESIRE, "11")
    evening.enter("")
    assert [each.title for each in picks(evening, DESIRE, "ally").picks] == ["Agnes", "Cora", "Dunstan"]
    assert not may(evening, ANGER)["Battle Desire"].is_open
    evening.send(DESIRE, "31")
    evening.enter("")

    evening.tap(ANGER, "battle", other=DESIRE)
    evening.send(ANGER, "65")
    evening.send(DESIRE, "11")
    evening.enter("")

    assert told(evening, ANGER).startswith("You win the battle. Bram's standing rises by 3, to 6. Bram leads by 5. ")
    assert told(evening, DESIRE).startswith("You lose the battle.")
    evening.do(chapters.close_chapter)
    assert not any(
        "data-action" in evening.page(seat).partition("Be the scribe")[0].replace('"data-action", "seen"', "")
        for seat in SEATS
    )


def test_there_is_never_a_second_dice_form_nor_one_beside_a_whisper(evening):
    evening.enter("e120")
    evening.tap(HOPE, "challenge", steward=1)
    assert evening.page(ANGER).count("data-tray") == 1 and "Hope challenges you" in evening.page(ANGER)

    evening.enter(">1 Let go", chord="ctrl")

    assert "Let go" in evening.page(ANGER) and "data-tray" not in evening.page(ANGER)


@pytest.mark.parametrize("called", [False, True])
def test_faces_clicked_on_the_laptop_reach_nobody_before_they_are_recorded(evening, called):
    if called:
        evening.enter("e120")
    before = evening.page(ANGER), evening.board()

    for face in (6, 5):
        evening.play.add_face(face)
        assert "Dice: " not in evening.page(ANGER) and evening.board() == before[1]
        assert called or evening.page(ANGER) == before[0]
    evening.play.record()

    assert "Dice: 6, 5" in evening.page(ANGER)


@pytest.mark.parametrize("how", ["declined", "taken back"])
def test_words_that_are_declined_or_taken_back_return_to_their_player(evening, how):
    evening.tap(HOPE, "story", text="The lamps go out.")
    evening.tap(HOPE, "steward", name="Edda", word=Word.KALU, about="A lamplighter")
    for number in list(evening.phones.inbox.at_table(evening.state)):
        decline(evening) if how == "declined" else evening.tap(HOPE, "withdraw", item=number)
    evening.restart()

    line, steward = evening.player(HOPE).returned.values()
    assert (line.text, steward.about) == ("The lamps go out.", "A lamplighter") and not evening.asked()
    assert "The lamps go out." in evening.page(HOPE) and "lamps" not in evening.page(ANGER)
    evening.tap(HOPE, "story", text="The lamps gutter.", again=1)
    assert list(evening.player(HOPE).returned) == [2]


def test_erased_words_leave_a_line_that_came_back(evening):
    evening.tap(HOPE, "story", text="Xyzzy did it")
    decline(evening)
    evening.enter("/Xyzzy did it")

    evening.session.erase(erasable(evening.session.history, evening.last))

    assert "Xyzzy" not in evening.page(HOPE)


def test_a_called_rolls_stakes_reach_its_player_and_the_board(evening):
    evening.enter("e110: the child wakes")

    assert "At stake: the child wakes" in evening.page(ANGER) and evening.board().planned.stakes


def test_once_the_other_side_has_rolled_the_chances_are_against_that_roll_and_its_dice_stay_under_the_keys(evening):
    evening.enter("i12")

    evening.send(DESIRE, "66")

    page, chances = evening.page(ANGER), evening.player(ANGER).roll.prospect.chances
    assert [each.chance for each in chances] == [Fraction(31, 36), Fraction(5, 36), 0]  # a tie takes a 6 and a 4 to 6
    assert page.index("tap them in") < page.index("Desire: 6 highest") and evening.board().planned.chances == ()


def test_an_old_result_never_names_a_leader_who_has_since_been_passed(evening):
    for _ in range(2):
        evening.do(chapters.close_chapter)
        evening.do(chapters.open_chapter)
    evening.enter("ally11 31", "ally22 66")

    assert "Bram leads by 2" in told(evening, ANGER) and "Agnes leads" not in told(evening, ANGER)


def test_a_private_whisper_names_the_steward_who_will_get_its_die(evening):
    evening.enter("m21", "e210")
    evening.enter(">1 Hit him", chord="ctrl")

    assert "+1 die for Bram" in evening.page(ANGER)


def test_a_result_stays_with_its_player_and_never_passes_to_whoever_takes_the_emotion(evening):
    evening.enter("e110 66")
    assert "You win" in evening.page(ANGER)

    evening.do(setup.give_to_newcomer, ANGER, "Odile")

    assert "You win" not in evening.page(ANGER)


def test_a_closed_chapter_offers_no_other_try(evening):
    evening.enter("e130 11")

    evening.do(chapters.close_chapter)

    assert "Try again" not in evening.page(ANGER)
