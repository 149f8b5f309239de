"""The table is quiet, large and still."""

import pytest

from guardian import games
from guardian.devils.rules import by_hand, chapters, showdown
from guardian.devils.rules.terms import Emotion
from guardian.ui.look import theme
from tests import glance

LONG_NAMES = ("Lavinia Cholmondeley", "Barnaby Fitzwilliam", "Dr Theodosia Oake", "Jory Pennyweather")
LONG_NAMES += ("Mrs Honoria Thrale", "Wilhelmina Marlowe")
DICE = ("A die showing 1", "A die showing 6", "Roll for me", "The line", "Mark for Anger", "Wonder")


@pytest.fixture
def sample(launch):
    return launch(games.game("devils").sample())


def at_chapter(app, chapter):
    for _ in range(chapter - 1):
        app.desk.save(chapters.close_chapter(app.state))
        app.desk.save(chapters.open_chapter(app.state))
    if chapter == 2:
        app.desk.save(showdown.begin_showdown(app.state))


def test_the_sample_shows_at_most_260_words_and_55_controls_and_nothing_under_13_pixels(sample):
    assert 120 < len(glance.words(sample)) <= 260 and len(glance.controls(sample)) <= 55
    assert min(pixels for _, pixels in glance.painted(sample)) == 13 and theme.size("body") == 15


@pytest.mark.parametrize("chapter", [1, 2, 3])
@pytest.mark.parametrize("seats", [2, 4, 6])
def test_any_table_keeps_to_those_figures_and_cuts_no_name(seated, seats, chapter):
    app = seated(seats, LONG_NAMES)
    at_chapter(app, chapter)
    app.type("p\nm11\nm22\ne110 65\n/The lamps go out along the quay, one after another.\n")
    table, texts = app.built("table"), [text for text, _ in glance.painted(app)]

    assert len(glance.words(app)) <= 260 and len(glance.controls(app)) <= 55
    assert set(LONG_NAMES[:seats]) <= set(texts)
    assert {each for each in texts if each.endswith("…")} <= {each.text() for each in glance.controls(app)}
    app.type("e232 f4 h")
    assert all(map(glance.is_whole, (table.log, table.heart, table.dice, table.line.field))) and app.fits()


@pytest.mark.parametrize("size", [(1366, 728), (1280, 700)])
def test_at_125_percent_on_a_small_laptop_everything_is_in_view_and_at_200_the_roll_and_the_line(sample, size):
    table = sample.built("table")
    sample.window.resize(*size)
    sample.type("e432 f4 h\n")

    while theme.look.zoom < 1.25:
        sample.press("Ctrl+=")
    assert theme.look.zoom == 1.25
    assert all(map(glance.is_whole, (*table.log.rows.values(), table.heart, table.dice, table.line.field)))
    sample.press(*["Ctrl+="] * 6)

    assert theme.look.zoom == 2
    assert all(glance.is_whole(sample.find(name)) for name in ("A die showing 1", "Record", "Chances", "The line"))


@pytest.mark.parametrize(("victories", "strength"), [(10, "6 dice"), (15, "6 +1"), (99, "6 +10")])
def test_a_strength_is_painted_whole_however_great(playing, victories, strength):
    playing.desk.save(by_hand.set_number(playing.state, by_hand.Dial("victories", Emotion.ANGER), victories))

    assert strength in [text for text, _ in glance.painted(playing)]


def test_a_fog_penalty_is_shown_under_the_strength_that_it_lowers(playing):
    playing.desk.save(by_hand.set_number(playing.state, by_hand.Dial("fog_penalty", Emotion.ANGER), 1))

    assert "fog −1" in [text for text, _ in glance.painted(playing)]


def test_nothing_that_is_clicked_in_play_ever_moves(sample):
    places = [glance.place(sample, name) for name in DICE]

    for line in ("waive\n", "w1\n", "e434f4uh 654411", "\n", "i12\n", "o1222 6", "\n", "clock\n2:20\n", "#The quay\n"):
        sample.type(line)
        assert [glance.place(sample, name) for name in DICE] == places, line


def test_a_second_click_on_undo_undoes_again(playing):
    place = glance.place(playing, "Undo")

    playing.click("Undo")

    assert glance.place(playing, "Undo") == place


def test_the_working_is_one_switch_and_is_remembered(playing, launch):
    playing.type("e110 65\n")
    assert "+2 victories" not in " ".join(glance.words(playing))

    playing.run("Show the working")
    playing.close()

    assert "+2 victories" in " ".join(glance.words(launch()))


def test_a_chapter_is_played_with_real_dice_and_no_keyboard(seated):
    app = seated(2)

    def do(*steps):
        for step in steps:
            app.pick(step[1:]) if step[0] == ">" else app.click(f"A die showing {step}" if step.isdigit() else step)

    do("Pause the clock", "Begin a scene", "Enter the line", "Steward 1", ">Anger", "Mark for Anger")
    do("Steward 1", ">Roll for Agnes", "Against: Lesser demon", *"211", "Record")
    assert app.state.owed and "forced" in app.seen()
    do("Give up", "Steward 1", ">Desire", *"66", *"111", "Record", "Roll the encounter die", "2", "Record")
    do("Choose a roll", ">Test the glass", "6", "Record")
    app.window.run(next(each for each in app.window.menus.commands.values() if each.title == "Close the chapter…"))
    do("Close chapter")

    assert (app.state.roster[1].lapsed, app.state.glass.cracks, app.state.open) == ("Desire", 1, False)


def test_the_principal_is_at_the_table_with_their_opinions_a_click_away(sample):
    assert {"Honoria Vesk", "Wondering"} <= {text for text, _ in glance.painted(sample)}

    sample.click("The principal")

    assert sample.state.lore.opinions.splitlines()[0] in sample.seen()


def test_the_shadow_ends_with_its_dark_heart_and_a_goal_gives_way_to_the_buried_want(sample):
    sample.type("goal1: Find the crypt\n")
    assert "The Drowning Club" in sample.find("Abroad").toolTip()

    sample.desk.save(showdown.begin_showdown(sample.state))
    sample.desk.save(chapters.close_chapter(sample.state))
    sample.desk.save(chapters.open_chapter(sample.state))

    told = sample.find("Steward 1").accessibleDescription()
    assert "The Drowning Club" not in sample.find("Abroad").toolTip() and "Wants to" in told and "crypt" not in told
