"""Back from paper, by keys."""

import pytest

from guardian.devils.parsing import arrivals
from guardian.devils.rules import chapters, mastery, shadow, whispers
from guardian.devils.rules.terms import Emotion
from guardian.devils.story.book import book

ANGER, DESIRE, HOPE, *_ = Emotion
EVENING = (
    "# The belfry\n@ Dark heart: Lord Brine\nAgnes climbs the rope in the dark.\n"
    "> Anger as Agnes: Cut it behind you\n> Hope refused: Ring it\nThe bell comes down."
)


@pytest.fixture
def between(playing):
    playing.desk.save(chapters.close_chapter(playing.state))
    return playing


def enter(app):
    app.click("Side: What will change")
    app.press("Return")


def test_an_evening_on_paper_comes_back_whole_and_one_undo_takes_it_back(between):
    app, before = between, between.state
    app.click("Back from paper")
    assert app.find("Chapter").currentText() == "II. The Hurricane"
    for name, text in {"Anger: whisper marks": "4", "Desire: victories": "3", "Time played": "2:50"}.items():
        app.fill(name, text)
    app.fill("Bram: condition", "demon Sisu")
    app.click("Desire: shadow cast")
    app.choose("The showdown", "Felled")
    app.fill("Cracks", "2\n")
    app.type(EVENING + "\t" + "The tide stands still")
    app.press("Ctrl+Return")

    assert app.state == before
    shown = app.seen()
    assert all(each in shown for each in ("This opens chapter two.", "Anger's whisper marks: 4 (was 0)", "Ring it"))
    app.press("Return")

    assert app.state.showdown[:2] == (7, 7) and app.state.showdown.over and app.state.glass.empty
    assert app.state.casters == {DESIRE} and app.desk.clock.played == 170 * 60
    assert "Begin the showdown" not in app.seen()
    text = " ".join(block.text for block in book(app.desk.saga().for_players()))
    told = ("The belfry", "Agnes climbs the rope", "Cut it behind you", "Ring it", "comes down", "tide stands still")
    places = [text.index(each) for each in told]
    assert places == sorted(places)

    app.press("Ctrl+Z", "F6")
    assert app.state == before


def test_ticking_that_the_chapter_is_over_leads_to_its_closing_and_the_spotlight_counts_the_paper(between):
    app = between
    app.run("Back from paper")
    for emotion, marks in {ANGER: "5", DESIRE: "4", HOPE: "2"}.items():
        app.fill(f"{emotion}: whisper marks", marks)
    app.click("The chapter is over")
    app.click("Side: The back")
    app.type(">Anger, burn it")

    enter(app)

    assert "Anger embraced “burn it" in app.seen()
    app.press("Ctrl+Return")
    assert "2 whispers and 0 victories, by the log sheet" in app.seen()


def test_a_closed_chapter_is_changed_only_by_choice_and_with_a_warning(between):
    between.run("Back from paper")
    between.fill("Fury", "5")

    between.choose("Chapter", "I. The Brewing Storm (closed)")
    between.click("Side: What will change")

    assert "Chapter one is closed, and this changes its record." in between.seen()
    assert "Fury: 5 (was 1)" in between.seen()


def test_a_bad_cell_is_named_and_turned_to(playing):
    playing.run("Back from paper")
    playing.fill("Cracks", "x")
    playing.click("Side: The back")

    playing.press("Ctrl+Return")

    assert playing.window.card.problem.text().startswith("Cracks: “x”") and playing.focus is playing.find("Cracks")


def test_no_cell_that_is_left_alone_overwrites_play_since_the_form_was_opened(playing):
    app = playing
    app.run("Back from paper")
    app.fill("Fury", "4")
    app.click("Side: What will change")
    for rule, *details in (
        (whispers.mark, ANGER),
        (whispers.victory, DESIRE),
        (mastery.enter, 3, HOPE),
        (mastery.release, 2),
        (shadow.cast_shadow, 1),
    ):
        app.desk.save(rule(app.state, *details))
    played = app.state

    app.press("Return")

    assert app.window.card is None
    assert app.state == played._replace(glass=played.glass._replace(fury=4))


def test_what_was_shown_is_shown_again_if_play_has_changed_it(playing):
    playing.run("Back from paper")
    playing.fill("Anger: whisper marks", "3")
    playing.click("Side: What will change")
    playing.desk.save(whispers.mark(playing.state, ANGER))

    playing.press("Return")

    assert "Play has gone on" in playing.seen() and "whisper marks: 3 (was 1)" in playing.seen()
    assert playing.state.tallies[ANGER].whispers == 1
    playing.press("Return")
    assert playing.state.tallies[ANGER].whispers == 3


def test_what_will_change_names_no_secret_while_they_are_hidden(playing):
    playing.desk.save(arrivals.add_figures(playing.state, "XYZZY", abroad=True))
    playing.press("F9")
    playing.run("Back from paper")
    playing.fill("Fury", "4")

    playing.click("Side: What will change")

    assert "Fury: 4" in playing.seen() and "XYZZY" not in playing.seen()


def test_a_last_burst_is_not_dropped_by_turning_to_a_chapter_with_no_showdown(between):
    app = between
    app.run("Back from paper")
    app.click("Side: The back")
    app.fill("The last burst", "The sea boils")
    app.click("Side: The front")
    app.choose("Chapter", "III. The Sweeping Winds")
    app.click("Side: The back")

    app.press("Ctrl+Return")

    assert "or clear it" in app.window.card.problem.text()
    assert app.find("The last burst").isVisible() and app.find("The last burst").text() == "The sea boils"


def test_the_last_evenings_epilogue_is_on_the_back_and_survives_the_closing(between):
    app = between
    app.desk.save(chapters.open_chapter(app.state))
    app.desk.save(chapters.close_chapter(app.state))
    app.run("Back from paper")
    app.click("The chapter is over")
    app.click("Side: The back")
    app.type("They part.\tShe opens the shutters.")
    app.press("Ctrl+Return")
    assert "Epilogue: She opens the shutters." in app.seen() and "closes chapter three" in app.seen()

    app.press("Return")
    assert app.find("Epilogue").text() == "She opens the shutters."
    app.press("Ctrl+Return")

    assert app.state.ending and app.state.lore.epilogue == "She opens the shutters."


def test_chapter_threes_sheet_offers_no_wonder_and_keeps_an_epilogues_secret(between):
    app = between
    app.run("Back from paper")
    app.choose("Chapter", "III. The Sweeping Winds")
    assert "Empty in chapter three" in app.seen() and "Bursts owed" not in app.seen()
    app.click("Side: The back")
    app.type("They part.\tShe wakes. (secret: not for long)")
    app.press("Ctrl+Return")
    assert all(each in app.seen() for each in ("Private notes", "not for long", "no steward wins"))

    app.press("Return")

    assert app.state.lore.epilogue == "She wakes."
