"""A line that is one slip from a sentence stays a note, says why, and offers the sentence."""

import pytest

from guardian.devils.parsing.arrivals import add_figures
from guardian.devils.play import roll as rolling
from guardian.journal.events import note
from tests.devils.play.line.reading import after, faces_of, offered, read, roll_of
from tests.devils.play.line.test_words_stay_private import NARRATION


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Cy takes Silsa", "Cy takes Silas"),
        ("Corra attacks Brma", "Cora attacks Bram"),
        ("Holoway vs 3 fog 1: swim for it", "Holloway vs 3 fog 1: swim for it"),
        ("whisper to Croa: jump", "whisper to Cora: jump"),
        ("Bra rolls vs 2 fog 1", "Bram rolls vs 2 fog 1"),
        ("Cy: takes Silas", "Cy takes Silas"),
        ("Cy takes Silas:", "Cy takes Silas"),
        ("Bram: vs 3 fog 1", "Bram vs 3 fog 1"),
    ],
)
def test_the_sentence_is_offered_and_enter_keeps_the_note(now, typed, meant):
    meaning = read(now, typed)

    assert meaning.act == note(typed) and meaning.is_misread
    assert [each.line for each in meaning.completions] == [meant]
    assert read(now, meant).public


def test_narration_is_not_taken_for_a_slip(now):
    lines = [each.format(a="Bram", b="Cora") for each in NARRATION]

    assert [
        line for line in lines if any(each.about == "if that is meant" for each in read(now, line).completions)
    ] == []


def test_a_secret_name_is_not_offered_while_secrets_are_hidden(now):
    then = after(now, lambda state: add_figures(state, "Demon: Agatha", abroad=True))

    assert offered(then, "Bram rolls vs Agahta") == ["Bram rolls vs Agatha"]
    assert offered(then._replace(secrets=False), "Bram rolls vs Agahta") == []


def test_details_after_a_colon_are_not_the_stakes(now):
    assert read(now, "Bram vs 3: fog 1").act == read(now, "Bram vs 3 fog 1").act
    assert roll_of(now, "Bram vs 3 fog 3: with Fury") == roll_of(now, "Bram vs 3 fog 3 with Fury")
    assert roll_of(now, "Bram vs 3: 2 guards at the door").stakes == "2 guards at the door"


@pytest.mark.parametrize("line", ["Bram form fog 4 against 4", "Bram vs 3 demon form"])
def test_a_form_with_no_name_is_asked_for(now, line):
    assert read(now, line).says.startswith("Say which form")


def test_a_pronoun_is_for_the_open_roll_and_otherwise_asks(now):
    assert faces_of(roll_of(after(now, "Cora rolls"), "she rolled 6 5"))[0] == (6, 5)
    assert read(now, "she rolled 6 5").says == "Whose roll?"
    assert read(now, "Bram attacks Cora, she rolled 6 5").says.startswith("This roll has two sides")


def test_a_remark_on_somebodys_form_is_a_note(now):
    assert read(now, "Bram in demon form").act == note("Bram in demon form")


@pytest.mark.parametrize(("called", "line"), [("Bram rolls", "4 4 6 1"), ("Bram attacks Cora", "Ann rolls 6 6 6")])
def test_too_many_dice_show_no_verdict(now, called, line):
    meaning = read(after(now, called), line)

    assert meaning.act is None and not any(meaning.preview.hand.roll.dice)


def test_a_retry_says_the_fog_that_nobody_typed(now):
    failed = roll_of(now, "Bram rolls vs 3 fog 1, 3 2 1")
    then = after(now, lambda state: rolling.move(state, failed))

    assert ", vs 3, fog 2, 4 dice" in read(then, "Bram rolls").says


@pytest.mark.parametrize(
    "typed", ["a new greater demon appears, the Bell Ringer", "New greater demon: the Bell Ringer"]
)
def test_a_newcomer_told_in_words_is_offered_as_a_line_for_the_cast(now, typed):
    (offer,) = read(now, typed).completions
    newcomer = after(now, offer.line).state.cast[-1]

    assert read(now, typed).act == note(typed)
    assert newcomer.greater and newcomer.name.lower() == "the bell ringer"


def test_the_first_answer_to_a_misspelt_whisper_mends_its_name(now):
    assert read(now, ">Croa, burn it").completions[0].line == ">Cora, burn it"


def test_a_form_or_a_challenges_name_is_never_the_word_that_is_not_known(now):
    meaning = read(now, "Bram rolls against a lesser demon fog 3 as Mitu to scare him off")

    assert "does not know “scare”" in meaning.says


def test_a_pause_with_a_reason_offers_the_pause(now):
    assert offered(now, "pause for a tea break") == ["pause"]
    assert offered(now._replace(clock_runs=False), "pause for a tea break") == []
