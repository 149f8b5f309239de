import pytest

from guardian.devils.parsing import arrivals
from guardian.devils.rules import aims, cast, chapters, guidance, mastery, public, rolls, setup, storm
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.story.loose_ends import loose_ends
from guardian.devils.story.narration import tell
from guardian.journal import mending
from guardian.journal.reading import Saga
from tests.devils.rules.table import ANGER, BRAM, COURAGE, DESIRE, HOPE, refused

NELL = 1


@pytest.fixture
def table(table):
    """Nell is prepared, and a secret."""
    table.do(arrivals.add_figures, "Nell; a diver; dreams of walking the sea bed", Role.DREAMER)
    return table


def runner(table):
    return cast.runner(table.state, table.state.figures[NELL]).emotion


def players_read(table):
    line = tell(table.session.history.moments[-1], public(table.state), False)
    return line and line.whole


def hanging(table):
    return " ".join(each.text for each in loose_ends(Saga.of(table.session)))


def test_a_player_introduces_a_dreamer_and_plays_them_for_the_scene_and_earns_nothing(table):
    tallies = table.state.tallies
    table.do(cast.play_dreamer, NELL, HOPE)

    assert table.state.figures[NELL].presence is Presence.ABROAD and "Hope plays Nell." in players_read(table)
    assert runner(table) is rolls.acting(table.state, NELL).emotion is HOPE
    assert table.state.tallies == tallies and not table.warned

    table.do(mastery.new_scene)
    assert runner(table) is None


def test_the_whisperer_plays_the_dreamer_of_an_absent_player_or_takes_them_back(table):
    table.do(cast.play_dreamer, NELL, HOPE)
    table.do(setup.change_seat, HOPE, present=False)
    assert runner(table) is None

    table.do(cast.play_dreamer, NELL, COURAGE)
    table.do(cast.play_dreamer, NELL, None)
    assert runner(table) is None
    with refused("The whisperer already plays Nell"):
        table.do(cast.play_dreamer, NELL, None)


def test_a_dreamer_beside_a_steward_or_in_chapter_three_is_allowed_with_a_warning(table):
    table.do(cast.play_dreamer, NELL, ANGER)
    assert "Anger already masters Bram" in table.warned

    table.skip_to(3)
    table.do(cast.play_dreamer, NELL, HOPE)
    assert "the whisperer runs the dreamers" in table.warned and runner(table) is HOPE


def test_only_a_dreamer_is_taken_up_or_has_a_dream(table):
    table.do(arrivals.add_figures, "Mr Soot", Role.DEMON)

    with refused("whose emotion owns its form"):
        table.do(cast.play_dreamer, 2, HOPE)
    with refused("Mr Soot is not a dreamer"):
        table.do(aims.lose_dream, 2)


def test_a_dreamer_who_is_hidden_again_leaves_no_trace_for_the_players(table):
    table.do(cast.play_dreamer, NELL, HOPE)
    table.do(cast.reveal, NELL, False)
    table.do(aims.further_dream, NELL, "She buys a helmet.")

    assert not public(table.state).dreamer_players and players_read(table) is None


@pytest.mark.parametrize(("reached", "verb"), [(True, "reaches"), (False, "abandons")])
def test_a_goal_that_has_ended_is_told_with_its_words_and_is_no_loose_end(table, reached, verb):
    table.do(mastery.set_goal, BRAM, "Fetch the salt")
    assert "Fetch the salt" in hanging(table)

    table.do(aims.end_goal, BRAM, reached, "The shop was shut.")

    assert players_read(table) == f"Bram {verb} a goal: Fetch the salt. The shop was shut."
    assert "Fetch the salt" not in hanging(table)
    with refused("Bram has no goal"):
        table.do(aims.end_goal, BRAM, reached)


def test_striking_out_the_end_of_a_goal_brings_the_goal_back(table):
    table.do(mastery.set_goal, BRAM, "Fetch the salt")
    table.do(aims.end_goal, BRAM, True)
    striking = mending.strike(table.session.history.moments[-1])

    assert mending.consequences(table.session, striking) == ["Bram's goal: none becomes “Fetch the salt”."]
    table.session.save(striking)
    assert table.steward(BRAM).goal == "Fetch the salt"


def test_a_lost_dream_is_a_loose_end_until_it_is_furthered_again(table):
    table.do(cast.bring_in, NELL)
    table.do(aims.lose_dream, NELL, "She sells the helmet.")
    assert players_read(table) == "Nell's dream is lost. She sells the helmet."
    assert "Nell's dream is lost" in hanging(table)

    table.do(aims.further_dream, NELL)
    assert players_read(table) == "Nell's dream lives again." and "revives" in table.warned
    assert "is lost" not in hanging(table)


def test_the_advice_names_whose_ideas_for_the_shadow_are_still_to_come(table):
    table.do(storm.ask_for_the_shadow)
    table.do(storm.suggest_shadow, ANGER, "Water is sold by the cup")
    table.do(storm.suggest_shadow, DESIRE, "Gin is free")

    assert guidance.advice(table.state)[0].text == "Ideas for the shadow are still to come from Hope and Courage."
    assert players_read(table) == "Desire whispers an idea for the shadow: “Gin is free.”"

    table.do(arrivals.reveal_named_shadow, "The Thirst", "Wells are locked; gin: free")
    table.do(chapters.close_chapter)
    assert (table.state.cast[-1].name, table.state.cast[-1].about) == ("The Thirst", "Wells are locked; gin: free")
    assert not storm.is_gathering_ideas(table.state) and "Water is sold by the cup" in hanging(table)


def test_naming_the_prepared_shadow_reveals_that_one_in_its_new_words(table):
    table.do(arrivals.add_figures, "The Thirst: wells are locked", Role.SHADOW)
    table.do(arrivals.reveal_named_shadow, "the thirst", "Gin is free")

    [shadow] = [each for each in table.state.cast if each.role is Role.SHADOW]
    assert (shadow.name, shadow.about, shadow.revealed) == ("The Thirst", "Gin is free", True)
