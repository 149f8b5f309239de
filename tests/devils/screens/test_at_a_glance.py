"""The table has what the whisperer needs in view, and is quiet, large and still."""

import pytest

from guardian import games
from guardian.devils.rules import by_hand, chapters, showdown
from guardian.devils.rules.terms import Emotion, Word
from guardian.ui.look import theme
from tests import glance, screen_reader
from tests.devils.screens import full_table as full

DICE = ("A die showing 1", "A die showing 6", "Roll for me", "The line", "Mark for Anger", "Wonder")


@pytest.fixture
def sample(launch):
    return launch(games.game("devils").sample())


def in_view(app):
    """All that is painted, with the lines of a paragraph run together."""
    return " ".join(text for text, _ in glance.painted(app))


def lacking(app, phrases):
    seen = in_view(app)
    return [each for each in phrases if each not in seen]


def about_the_people(seats, chapter):
    emotions, words = list(Emotion)[:seats], list(Word)[:seats]
    aims = [f"Wants to {word.want}" for word in words] if chapter == 3 else full.GOALS[:seats]
    natures = [f"{word.meaning} · {emotion}'s curse" for word, emotion in zip(words, emotions, strict=True)]
    return [*full.PLAYERS[:seats], *(each.trigger for each in emotions), *full.STEWARDS[:seats], *aims, *natures]


def test_the_sample_shows_under_320_words_under_60_controls_and_nothing_under_13_pixels(sample):
    assert 200 < len(glance.words(sample)) < 320 and len(glance.controls(sample)) < 60
    assert min(pixels for _, pixels in glance.painted(sample)) == 13 and theme.size("body") == 15


@pytest.mark.parametrize("chapter", [1, 2, 3])
@pytest.mark.parametrize("seats", [2, 4, 6])
def test_at_1280_by_660_the_rows_keep_all_of_theirs_and_the_table_keeps_to_those_figures(launch, seats, chapter):
    app = launch(full.full_table(seats, chapter))
    table = app.built("table")

    assert len(glance.words(app)) < 320 and len(glance.controls(app)) < 60
    assert lacking(app, about_the_people(seats, chapter)) == []
    assert in_view(app).count("shadow unspent") == seats
    assert all(glance.is_whole(app.find(name)) for name in ("This scene", "Abroad", "Opinions", "To come"))
    app.type("w1\ne232 f4")
    assert app.banner and lacking(app, about_the_people(seats, chapter)) == []
    assert all(map(glance.is_whole, (table.log, table.heart, table.dice, table.line.field))) and app.fits()
    assert lacking(app, full.STORY[1:]) == [] and "embraces a whisper" in in_view(app)


@pytest.mark.parametrize("chapter", [1, 2, 3])
@pytest.mark.parametrize("seats", [2, 4])
def test_at_1366_by_768_all_that_the_scene_needs_is_in_view_beside_a_roll(launch, seats, chapter):
    app = launch(full.full_table(seats, chapter))
    app.window.resize(1366, 768)

    app.type("w1\ne231")

    scene = (full.NOTE, *full.DREAMS, *full.OPINIONS, *full.TO_COME, "The Lurcher", "The Drowning Club")
    roll = ("2 charm + 1 fog + 1 whisper", "1 Clay", "2 Dreamer", "3 Lesser demon", "4 Greater demon", "5 Dark heart")
    assert app.banner and lacking(app, (*about_the_people(seats, chapter), *scene, *roll, *full.STORY)) == []


def test_the_story_keeps_three_lines_beside_a_roll_and_the_longest_banner(launch):
    app = launch(full.full_table(seats=6, chapter=1))

    app.type("p\nm33\nz3\ne310 61111\ne310 6111\ne310 611\ne222 u")

    story = app.built("table").journal.view.viewport()
    assert app.banner.startswith("Darkness falls") and story.height() >= 3 * theme.metrics("prose").height() + 14


def test_with_larger_text_each_challenge_keeps_its_number_and_a_whole_word(launch):
    app = launch(full.full_table(seats=4, chapter=1))
    app.window.resize(1366, 768)
    app.type("e230")

    app.press("Ctrl+=", "Ctrl+=")

    chips = [app.find(f"Against: {number}") for number in "12345"]
    assert chips[2].text() == "3 Lesser" and all(each.width() >= each.sizeHint().width() for each in chips)


def test_hiding_private_text_leaves_only_who_is_abroad(launch):
    app = launch(full.full_table(seats=2, chapter=1))
    private = [full.NOTE, *full.OPINIONS, *full.TO_COME]

    app.press("F9")

    assert lacking(app, (*private, *full.DREAMS)) == private
    assert not any(each in screen_reader.in_view(app.window) for each in private)


def test_with_six_seats_the_shadow_is_named_and_the_rest_takes_one_click(launch):
    app = launch(full.full_table(seats=6, chapter=2))
    assert "The Drowning Club (shadow)" in in_view(app)

    app.click("Opinions")
    assert lacking(app, full.OPINIONS) == []
    app.press("Esc")
    app.click("To come")
    app.pick("Lot forty")
    assert app.state.scene_title == "Evensong"
    app.press("Return")

    assert app.state.scene_title == "Lot forty" and len(app.state.prepared) == 2


def test_a_shadow_that_is_still_secret_says_so_when_folded(seated):
    app = seated(6)

    app.type("@Shadow: Gin")
    app.press("Ctrl+Return")

    assert "Gin (secret shadow)" in in_view(app)


@pytest.mark.parametrize("steward", [1, 2])
def test_a_long_goal_is_whole_at_four_seats_with_the_feeling_and_the_curse(launch, steward):
    app = launch(full.full_table(seats=4, chapter=1))
    app.window.resize(1366, 768)
    goal = "Find out who has been paying the harbour master to look away"

    app.type(f"goal{steward}: {goal}\n")

    app.built("table").journal.hide()
    assert goal in in_view(app) and in_view(app).count("'s curse") == 4


def test_each_steward_whom_nobody_plays_says_so_even_when_lost(sample):
    free = [each for each in sample.state.stewards if not each.holder]

    assert any(each.lost for each in free) and glance.words(sample).count("unplayed") == len(free)


def test_the_story_has_no_footnote_without_its_entry_and_no_seating_once_a_scene_has_begun(sample, launch):
    assert "wins, but is lost" not in in_view(sample)
    sample.close()

    assert "sits down" not in in_view(launch(full.full_table(seats=6, chapter=1)))


def test_the_story_says_what_a_roll_was_against_and_what_the_glass_gained(playing):
    playing.type("e130 65\ntest the glass 4\n/The bell stops.\n")

    assert lacking(playing, ["Three victories vs 3: Agnes wins", "The glass rings Fury +1."]) == []


def test_a_seat_says_how_its_shadow_stands(playing):
    def shadow():
        return playing.find("Seat 1").accessibleDescription().split(". ")[-1]

    said = [shadow()]
    for line in ("z1\n", "e110 61111\ne110 6111\ne110 611\n", "e110 61111\ne110 6111\ne110 611\n"):
        playing.type(line)
        said.append(shadow())

    assert said == ["May cast a shadow.", "Casting a shadow.", "Is the whisperer.", "Shadow spent."]
    assert "shadow spent" in in_view(playing)


def test_a_steward_moves_to_the_row_of_whoever_plays_them_and_no_seat_moves(seated):
    app = seated(4)
    seats = [glance.place(app, f"Seat {number}") for number in "1234"]

    app.type("m13\n")

    rows = [seats.index((seats[0][0], glance.place(app, f"Steward {number}")[1])) + 1 for number in "1234"]
    assert rows == [3, 2, 1, 4] and [glance.place(app, f"Seat {number}") for number in "1234"] == seats


def test_a_forced_conflict_says_its_terms_whole_in_the_roll_and_while_it_waits(launch):
    app = launch(full.full_table(seats=6, chapter=1))

    app.type("e230 h 111\n")
    assert "at the same challenge (3) or one higher (4)." in in_view(app)
    app.type("g")

    assert "Forced conflict at 3 or 4 (Barnaby Fitzwilliam)" in in_view(app)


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


@pytest.mark.parametrize(("victories", "strength"), [(10, "6"), (15, "6 +1"), (99, "6 +10")])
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
    do("Steward 1", ">Roll for Agnes", "Against: 3 Lesser demon", *"211", "Record")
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
