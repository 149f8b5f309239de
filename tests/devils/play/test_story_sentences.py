import pytest

from guardian.devils.parsing import arrivals
from guardian.devils.rules import events as ev, mastery
from guardian.devils.rules.terms import Role
from guardian.errors import Refusal
from guardian.journal.events import Noted, Recounted
from tests.devils.play.evening import ANGER, COURAGE, HOPE


@pytest.fixture
def evening(evening):
    evening.enter("@Dreamer: Nell Tolliver, a diver, dreams of walking the sea bed")
    evening.do(mastery.set_goal, 2, "Fetch the salt")
    return evening


@pytest.mark.parametrize(
    ("line", "events"),
    [
        ("Wren plays Nell", [ev.DreamerPlayed(1, HOPE)]),
        ("Nell is played by Hope", [ev.DreamerPlayed(1, HOPE)]),
        ("Bram reaches his goal", [ev.GoalEnded(2, True)]),
        ("Bram reaches his goal: It was in the tea", [ev.GoalEnded(2, True), Recounted("It was in the tea")]),
        ("Bram's goal is done", [ev.GoalEnded(2, True)]),
        ("Bram abandons his goal", [ev.GoalEnded(2, False)]),
        ("Bram gives up on the goal: ", [ev.GoalEnded(2, False)]),
        ("Nell's dream is furthered: A helmet", [ev.DreamFurthered(1), Recounted("A helmet")]),
        ("Nell loses her dream", [ev.DreamLost(1)]),
        ("ask for the shadow", [ev.ShadowAskedFor()]),
        ("Kofi suggests a shadow: Gin is free", [ev.ShadowSuggested(COURAGE, "Gin is free")]),
    ],
)
def test_a_sentence_records_what_it_says_and_says_that_it_is_public(evening, line, events):
    assert evening.read(line).public
    evening.enter(line)

    assert list(evening.last.events) == events


@pytest.mark.parametrize(
    "line",
    ["Bram reaches his goal by poisoning Nell", "Nell loses her dream next week", "Wren plays Nell too kindly"],
)
def test_words_with_no_colon_stay_private(evening, line):
    evening.enter(line)

    assert evening.last.events == (Noted(line, False),)


def test_a_name_that_a_steward_and_a_dreamer_share_means_the_steward(evening):
    evening.enter("@Dreamer: Cora Finch", "Wren plays Cora", "Kofi plays Finch")

    assert evening.state.roster[3].master is HOPE and evening.state.dreamer_players == {2: COURAGE}


def test_what_is_said_of_a_secret_dreamer_is_private_and_a_secret_name_in_words_is_warned_of(evening):
    evening.do(arrivals.add_figures, "Zadok", Role.DREAMER)

    assert not evening.read("Zadok loses his dream: He drinks").public
    assert "Zadok, still a secret" in evening.read("Bram reaches his goal: Zadok had it").whole


def test_a_dreamers_player_is_shown_on_the_board_and_on_their_phone(evening):
    evening.enter("Wren plays Nell")

    assert evening.board().seats[2].masters.text == "Nell Tolliver"
    assert "You play this dreamer" in evening.page(HOPE) and '"Dreams of walking the sea bed"' in evening.page(HOPE)
    assert "You play this dreamer" not in evening.page(COURAGE)


def test_a_phone_is_asked_for_its_idea_which_is_public_only_once_it_is_taken(evening):
    assert "Whisper to the whisperer" not in evening.page(HOPE)
    with pytest.raises(Refusal, match="has not asked"):
        evening.tap(HOPE, "suggest", text="Too soon")
    evening.enter("ask for the shadow")
    assert "Whisper to the whisperer" in evening.page(HOPE) and "Your idea for the shadow" in evening.page(HOPE)

    evening.tap(HOPE, "suggest", text="Gin is dear")
    evening.tap(HOPE, "suggest", text="Gin is free")
    evening.restart()
    assert evening.asked() == ["Hope has an idea for the shadow: Gin is free"]
    assert "Gin" not in evening.page(ANGER) + str(evening.board())

    evening.take_request()
    assert evening.told_last == ev.ShadowSuggested(HOPE, "Gin is free") and "Gin is free" in str(evening.board())
    assert "Another idea" in evening.page(HOPE)

    evening.do(arrivals.reveal_shadow, "The Thirst")
    assert "Whisper it" not in evening.page(HOPE) + evening.page(ANGER)


def test_an_idea_that_is_declined_comes_back_in_its_form(evening):
    evening.enter("ask for the shadow")
    evening.tap(HOPE, "suggest", text="Gin is free")

    evening.phones.drop(evening.phones.asked()[0].number, "No.")

    assert "Gin is free" in evening.page(HOPE) and not evening.asked()
