"""Nothing on the screens is stale, cut short or said twice."""

import pytest
from PySide6.QtWidgets import QScrollArea

from guardian.devils.parsing import arrivals
from guardian.devils.rules import by_hand, cast, chapters, mastery
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.secrecy import public
from guardian.devils.rules.terms import Emotion
from guardian.ui.widgets.reading import lines_in
from tests import glance
from tests.devils.screens import full_table as full

LURCHER = 3


@pytest.fixture
def app(launch):
    app = launch(full.full_table(seats=4, chapter=2))
    app.type("p\n")
    return app


def in_view(app):
    return " ".join(text for text, _ in glance.painted(app))


def story(app):
    view = app.built("table").journal.view
    return [" ".join(row.text for row in view.rows_of(at)) for at in range(len(view.moments))]


def is_run_by_desire(app):
    return "runs The Lurcher" in in_view(app)


def test_a_beaten_demon_leaves_its_players_row_on_every_screen_until_it_acts_again(app):
    assert is_run_by_desire(app)

    app.type("e230 foe3 66\n")
    assert not is_run_by_desire(app) and "lesser demon, Mitu, beaten" in app.seen()
    assert "Lurcher" not in app.desk.players.board().seats[1].masters.text
    app.type("act3 6541\n")

    assert is_run_by_desire(app) and "run by Desire" in app.seen()


def test_a_beaten_demon_that_is_kept_in_play_or_wins_is_its_players_again(app):
    app.type("e230 foe3 66\n")
    app.click("Keep in play")
    assert is_run_by_desire(app) and story(app)[-1] == "The Lurcher is back in the fight."

    app.type("e230 foe3 66\ne230 foe3 11\n")

    assert is_run_by_desire(app)


def test_the_players_are_not_told_that_a_secret_demon_is_beaten(app):
    app.desk.save(cast.reveal(app.state, LURCHER, False))

    app.type("e230 foe3 66\n")

    assert app.state.beaten == {LURCHER} and not public(app.state).beaten


def test_all_that_a_mend_would_change_is_in_view(app):
    app.type("e231 h 6541\nmend\n")
    app.press("Return")
    app.pick("Change the dice")

    app.fill("The dice", "1 1 1 2")

    assert "Anger's fog penalty" in in_view(app) and glance.is_whole(app.window.card)


def test_five_edits_to_a_public_figure_are_one_public_entry_in_the_story(app):
    before = story(app)
    for changes in ({"about": "a red dog"}, {"name": "The Hound"}, {"greater": True}, {"about": "a black dog"}):
        app.desk.save(cast.edit_figure(app.state, app.state.figures[LURCHER]._replace(**changes)))
    app.desk.save(cast.edit_figure(app.state, app.state.figures[LURCHER]._replace(notes="XYZZY")))

    [told] = story(app)[len(before) :]
    assert told.startswith("Revised: The Hound, a greater demon") and "A black dog" in told
    app.press("F9")

    assert story(app)[-1] == told and "red dog" not in app.seen() and "XYZZY" not in app.seen()


def test_an_edit_to_a_secret_figure_stays_private(app):
    app.desk.save(cast.reveal(app.state, LURCHER, False))

    app.desk.save(cast.edit_figure(app.state, app.state.figures[LURCHER]._replace(about="a red dog")))

    assert story(app)[-1].startswith("PRIVATE Revised")


def test_a_crack_is_named_once_with_or_without_words(app):
    app.type("g6\ng5\n+She winces.\n")

    assert [each.lower().count("the glass cracks") for each in story(app)[-2:]] == [1, 1]


def test_the_shattering_asks_its_question_once(app):
    app.type("".join(f"g{6 - cracks}\n" for cracks in range(6)))

    assert in_view(app).lower().count("end the saga") == 1 and glance.is_whole(app.built("table").owed)


def test_the_advice_for_darkness_is_given_once(playing):
    playing.type("z1\ne110 61111\ne110 6111\ne110 611\n")

    assert in_view(playing).count("Change places") == 1 and story(playing)[-1].lower().count("darkness falls") == 1


def test_keeping_the_last_scenes_masters_is_offered_only_as_a_scene_opens(playing):
    offer = "Keep the last scene's masters"
    playing.type("#The yard\n/It rains.\n")
    assert offer in playing.seen()

    playing.type("m31\nm12\n")
    assert offer not in playing.seen()
    playing.desk.save(mastery.release(playing.state, 1))
    assert mastery.carried_over(playing.state) and offer not in playing.seen()
    playing.type("#The quay\nm22\ne210 66\n")

    assert mastery.carried_over(playing.state) and offer not in playing.seen()


@pytest.mark.parametrize("seats", [4, 6])
def test_the_players_screen_always_has_every_steward_in_play_while_the_figures_take_turns(launch, seats):
    app = launch(full.full_table(seats, chapter=2))
    app.desk.save(mastery.release(app.state, 2))
    for steward, emotion in enumerate(list(Emotion)[:seats], 1):
        app.desk.save(mastery.enter(app.state, steward, emotion))
    app.desk.save(arrivals.add_figures(app.state, "Dreamer: Nell, a diver", abroad=True, revealed=True))
    app.press("F8")
    stage, seen = app.opener.campaign.players.content.stage, set()

    for _ in range(4):
        names = [each.text() for each in stage.names if each.isVisible()]
        assert names[:seats] == list(full.STEWARDS[:seats])
        seen.update(names[seats:])
        stage.turn()

    assert seen == {"Nan Sparrow", "Ephraim Toll", "The Lurcher", "Nell"}


def test_a_set_up_field_shows_how_its_sentence_begins_once_it_is_left(app):
    sentence = "Miles of ribbed sand, with a wreck for every year of her life, and a gull on each of them. " * 3
    app.go("Set up")
    land, past = app.find("The sanctuary's land"), app.find("The principal's past")

    app.fill("The sanctuary's land", sentence + "\t")
    app.fill("The principal's past", sentence + "\t")
    assert land.cursorPosition() == 0 and past.verticalScrollBar().value() == 0
    land.setFocus()
    app.press("End", "Tab")

    assert land.cursorPosition() == 0 and app.state.lore.land == sentence.strip()


def test_a_note_typed_while_private_text_is_hidden_is_said_to_be_kept(app):
    app.press("F9")

    app.type("/The bell stops.\n")
    assert "Kept" not in app.message
    app.type("The verger did it\n")

    assert app.message.startswith("Kept in private.") and "verger did" not in app.seen()
    app.press("Up")
    assert app.built("table").line.field.text() == "/The bell stops."


@pytest.mark.parametrize("seats", [2, 6])
def test_the_ending_has_the_standings_and_the_final_table(launch, seats):
    app = launch(full.full_table(seats, chapter=3))
    app.desk.save(by_hand.set_number(app.state, Dial("standing", steward=2), 9))
    app.desk.save(by_hand.set_number(app.state, Dial("victories", Emotion.ANGER), 7))

    app.desk.save(chapters.close_chapter(app.state, "", (), "Spring, at last."))
    app.settle()

    ending, table = app.find("The ending", QScrollArea), app.find("The final table", QScrollArea)
    assert lines_in(ending)[1:3] == [
        "Spring, at last.",
        "Barnaby Fitzwilliam, standing 9. Lavinia Cholmondeley, standing 0.",
    ]
    assert "Anger (Bartholomew): 0 marks, 7 victories, strength 5." in lines_in(table)
    assert all(name in in_view(app) for name in full.STEWARDS[:seats]) and app.fits()
    assert not (ending.verticalScrollBar().maximum() or table.verticalScrollBar().maximum())
