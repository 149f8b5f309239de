"""From one chapter to the next, and what was prepared coming into play."""

import json

import pytest
from PySide6.QtWidgets import QLabel

from guardian.devils.parsing import arrivals
from guardian.devils.rules import chapters, events as ev, pictures, preparing
from guardian.devils.rules.forecast import PACES, forecast
from guardian.devils.rules.pieces import Pictured
from guardian.devils.rules.terms import Role
from guardian.devils.screens.table import chapter_cards
from guardian.devils.sheets.catalogue import SHEETS
from guardian.devils.story.book import book
from guardian.devils.story.preparation import figures
from guardian.devils.story.recap import recap
from guardian.devils.story.ruleset import RULESET
from guardian.devils.story.sample import sample
from guardian.journal.board import as_plain_data
from guardian.journal.events import Move, note
from guardian.journal.reading import Saga
from guardian.journal.session import begin
from guardian.pictures import silhouettes
from guardian.pictures.cameo import Cameo
from guardian.ui.phones.book_offer import BookOffer
from tests import glance
from tests.devils.bringing import bring
from tests.pdf import printed

OUTLINE = "1. The auction: XYZZY outbids them all\n2. Under the chapel\n   - PLUGH is chained there"


@pytest.fixture
def played(playing, clocks):
    """Anger has done everything, and Hope nothing."""
    playing.type("#The yard\nm11\nm22\ngoal2: Find the crypt\n@Dreamer: Nell, a diver\n>1 Hit him\n>2 Take the ring\n")
    playing.desk.clock.adjust(20 * 60)
    playing.type("e110 651\nBram rolls vs 2 fog 0 new whisper: force the door\nh\n")
    playing.press("Esc", "Esc")
    playing.type("e130: lift the grate\n11\nThe twin did it\n")
    return playing


@pytest.fixture
def between(played):
    played.run("Close the chapter")
    played.type("Open at the auction")
    played.press("Ctrl+Return")
    return played


def paste(app, name, text):
    app.find(name).setFocus()
    app.find(name).insert(text)
    app.press("Return", "Return")


def titles(app):
    return [each.title for each in app.state.prepared]


def for_players(app):
    saga = app.desk.saga().for_players()
    told = [line.whole for _, line in saga.lines()]
    return json.dumps(as_plain_data(app.desk.players.board())) + repr(
        (told, recap(saga).blocks, saga.state, list(book(saga)))
    )


def pack(app, secrets=True):
    sheet = next(each for each in SHEETS if each.pack)
    return " ".join(printed(sheet, app.desk.saga(), secrets=secrets).text.split())


def test_the_table_gives_way_to_the_work_in_its_order_and_reopens_there(between, launch):
    between.close()
    app = launch()
    seen = app.seen()

    steps = [
        "Send the recap",
        "Loose ends",
        "Who needs the spotlight",
        "Prepare",
        "Print the pack",
        "Begin chapter two",
    ]
    assert all(step in seen for step in steps) and "Open at the auction" in seen and "Roll for me" not in seen
    assert app.fits() and min(pixels for _, pixels in glance.painted(app)) == 13

    app.click("Show the table")
    assert "Roll for me" in app.seen()
    app.click("Back to preparing")
    app.click("Begin chapter two")
    app.press("Esc")

    assert app.state.chapter == 2 and "Roll for me" in app.seen() and "Loose ends" not in app.seen()


def test_loose_ends_are_drawn_from_the_record_and_the_spotlight_from_the_counts(between):
    seen = between.seen()

    assert "Agnes has a conflict open: lift the grate." in seen and "Bram still has a goal: Find the crypt." in seen
    assert "Still abroad: Nell, a dreamer" in seen and "Agnes (Anger) embraced “Hit him.”" in seen
    assert "Hope (Player 3)\n0 minutes with a steward, 0 rolls, 0 whispers" in seen
    assert "Show them desperation, or give Cora, whom they cursed, a scene." in seen


def test_a_loose_end_becomes_a_scene_and_comes_back_if_that_is_thrown_away(between):
    between.click("Make a scene: Agnes (Anger) embraced")
    between.press("Return")
    assert titles(between) == ["A reckoning for Agnes"] and "Hit him" in between.state.prepared[0].note
    with pytest.raises(AssertionError):
        between.find("Make a scene: Agnes (Anger) embraced")

    between.click("Remove the scene")
    between.click("Drop: Agnes (Anger) embraced")

    assert "Hit him" not in between.seen() and "Take the ring" in between.seen()


def test_a_loose_end_titles_a_scene_with_a_figures_name_only_if_the_players_know_it(played):
    played.type("@Dreamer: Xyzzy, a smuggler")
    played.press("Shift+Return")
    played.run("Close the chapter")
    played.press("Ctrl+Return")

    for end in ("Still abroad: Nell", "Still abroad, in secret: Xyzzy"):
        played.click(f"Make a scene: {end}")
        played.press("Return")

    assert titles(played) == ["Nell", "A stranger"] and "Xyzzy" in played.state.prepared[1].note


def test_closing_takes_public_words_for_what_came_of_a_whisper_and_enter_there_closes_nothing(played):
    played.run("Close the chapter")
    played.fill("What came of it: Agnes", "The porter never walks again\n")
    assert played.state.open

    played.click("Close chapter")

    assert "The porter never walks again" in repr(recap(Saga.of(played.desk.session)).blocks)
    assert "Hit him" not in played.seen() and "Take the ring" in played.seen()


def test_an_outline_is_pasted_reordered_and_undone_a_step_at_a_time(between):
    paste(between, "New scenes", OUTLINE)
    between.click("Move the scene earlier")
    assert titles(between) == ["Under the chapel", "The auction"]

    between.click("Undo")
    assert titles(between) == ["The auction", "Under the chapel"]
    between.click("Undo")

    assert titles(between) == []


def test_a_prepared_scene_is_offered_by_name_and_brings_its_things_to_hand_revealing_nothing(between):
    handout = silhouettes.draw(Cameo("house", 0), 20)
    between.desk.save(pictures.add_picture(between.state, handout, pictures.handout(between.state), "PLOVER"))
    paste(between, "New scenes", OUTLINE)
    between.click("Open the scene")
    between.fill("New figure", "Demon: Mr Soot")
    between.fill("New whispers", "Desire: FROBOZZ is yours")
    between.choose("Picture", "PLOVER")
    between.click("Keep it")
    between.click("Begin chapter two")
    between.press("Esc")

    between.type("#")
    assert between.offered == ["The auction", "Under the chapel"]
    between.type("under the CHAPEL\n")

    assert between.state.scene_title == "Under the chapel" and titles(between) == ["The auction"]
    assert "PLUGH is chained there" in between.seen() and "Ready: Mr Soot, one whisper and a picture" in between.seen()
    secrets = ("XYZZY", "PLUGH", "Soot", "FROBOZZ", "PLOVER", "auction", "twin")
    public = for_players(between) + pack(between, secrets=False)
    assert [each for each in secrets if each in public] == []

    between.click("This scene")
    between.pick("Whisper: FROBOZZ")
    between.press("Return")
    between.click("This scene")
    between.pick("Mr Soot")
    between.pick("Bring in, for all to see")
    assert between.state.tallies["Desire"].whispers == 2 and not between.state.bank and "Soot" in for_players(between)
    between.type("#Elsewhere\n")
    assert "PLUGH is chained" not in between.seen()


def test_hiding_private_text_hides_all_of_the_preparation(between):
    paste(between, "New scenes", OUTLINE)

    between.press("F9")
    assert not any(each in between.seen() for each in ("auction", "XYZZY"))
    between.click("Begin chapter two")
    between.press("Esc")
    between.type("#")

    assert "auction" not in between.seen()


def test_a_title_that_names_a_secret_figure_says_so_before_enter(playing):
    playing.desk.save(arrivals.add_figures(playing.state, "Mr Soot", Role.DEMON))

    playing.type("#Mr Soot's trap")

    assert playing.hint.startswith("This may name Mr Soot, still a secret.")


def test_the_words_for_next_time_are_a_click_away_in_play(between):
    between.click("Begin chapter two")
    between.press("Esc")

    between.click("Your notes")

    assert "For next time\nOpen at the auction" in between.seen()


def test_the_packs_notes_hold_all_of_it_and_the_private_notes(between):
    paste(between, "New scenes", OUTLINE)

    between.click("Print the pack")

    assert between.built("print").sheet.pack and between.built("print").isVisible()
    wanted = ("Open at the auction", "XYZZY outbids", "Find the crypt", "Hit him", "Show them desperation")
    assert [
        each for each in (*wanted, "The twin did it", "7 wounds will take about") if each not in pack(between)
    ] == []


def test_private_text_stays_hidden_through_a_restart(played, launch):
    played.type("The ferryman is her father")
    played.press("F9")
    path = played.path
    played.close()

    again = launch(path)
    assert not any(each in again.seen() for each in ("twin did it", "ferryman"))
    again.press("F9")

    assert "The twin did it" in again.seen() and again.line == "The ferryman is her father"


def test_a_pace_for_the_showdown_is_taken_with_a_click_and_undone_with_one(between):
    assert between.find("The book's way").isChecked() and "7 wounds to deal" in between.seen()

    between.click("Swift end")
    assert between.state.rules[:2] == (True, True) and not between.find("The book's way").isChecked()
    between.click("Undo")

    assert between.state.rules[:2] == (False, False) and between.find("The book's way").isChecked()


def test_each_pace_shows_the_forecast_that_taking_it_gives(between):
    def shown(pace):
        choice = between.find(pace.name)
        middle = choice.geometry().center().y()
        cells = choice.parentWidget().findChildren(QLabel)
        in_its_row = [each for each in cells if each.geometry().top() <= middle <= each.geometry().bottom()]
        return tuple(each.text() for each in sorted(in_its_row, key=QLabel.x)[-3:])

    offered = {pace.name: shown(pace) for pace in PACES}

    rolls = [int(each[0]) for each in offered.values()]
    assert rolls[0] > rolls[1] > rolls[2]
    for pace in PACES:
        between.click(pace.name)
        assert offered[pace.name] == shown(pace) == figures(forecast(between.state))


def test_one_hint_names_a_player_long_without_a_steward_once(playing):
    playing.desk.clock.adjust(24 * 60)
    playing.type("w1\n")
    assert not playing.banner
    playing.desk.clock.adjust(2 * 60)

    playing.type("w1\n")
    assert playing.banner.startswith("Hope (Player 3) has had no steward for 25 minutes.")
    playing.click("Dismiss")
    playing.type("w1\n")

    assert not playing.banner


@pytest.mark.parametrize("day", ["fought", "retired"])
def test_fighting_or_retiring_a_secret_figure_offers_to_reveal_it(playing, day):
    playing.desk.save(arrivals.add_figures(playing.state, "Mr Soot", Role.DEMON, abroad=True))
    if day == "fought":
        playing.type("e132 foe1 4111: bar the door\n")
    else:
        playing.click("Abroad")
        playing.pick("1 Mr Soot")
        playing.pick("Retire")
    assert playing.banner.startswith("Mr Soot is still a secret") and "Soot" not in for_players(playing)

    playing.click("Reveal")

    assert "Soot" in repr(list(book(Saga.of(playing.desk.session).for_players()))) and not playing.banner


@pytest.mark.parametrize("where", ["closing", "printing"])
def test_what_was_played_but_is_still_private_is_listed_with_reveal(playing, where):
    desk, portrait = playing.desk, silhouettes.draw(Cameo("person", 1), 20)
    desk.save(arrivals.add_figures(playing.state, "Mr Soot", Role.DEMON, abroad=True))
    desk.save(arrivals.add_figures(playing.state, "The Verger", Role.DARK_HEART))
    desk.save(pictures.add_picture(playing.state, portrait, Pictured("steward", 1)))
    if where == "closing":
        playing.run("Close the chapter")
    else:
        playing.go("Print")
        playing.click("List them")
    assert "The Verger" not in playing.seen().partition("Played, but still private")[2][:200]

    playing.click("Reveal: Mr Soot")
    playing.click("Reveal: The picture of Agnes")

    assert playing.state.figures[1].revealed and playing.state.pictures[1].revealed
    assert not playing.state.figures[2].revealed


def test_narration_typed_with_no_sign_is_listed_with_share(playing):
    playing.type("The gas goes out along the street\n")
    assert "gas goes out" not in for_players(playing)
    playing.run("Close the chapter")

    playing.click("Share: Private note: “The gas goes out")

    assert "gas goes out" in repr(book(Saga.of(playing.desk.session).for_players())) and "Shared" in playing.seen()


@pytest.mark.parametrize("shared", [True, False])
def test_the_list_says_when_the_tables_own_words_already_name_a_secret_figure(playing, shared):
    playing.desk.save(arrivals.add_figures(playing.state, "Mr Soot", Role.DEMON, abroad=True))
    playing.desk.save(note("Soot comes down the chimney.", shared))

    playing.run("Close the chapter")

    assert ("already give this name" in playing.seen()) == shared


def test_before_chapter_one_it_leads_to_set_up(launch):
    app = launch(begin(RULESET, "The Gasworks").record)
    app.go("Table")

    app.click("Set up the table")

    assert app.built("setup").isVisible()


def test_after_the_ending_it_offers_the_book(launch):
    app = launch(sample(finished=True))

    app.click("Print the book")

    assert app.built("print").sheet.name == "saga" and app.built("print").isVisible()


def test_too_many_scenes_are_refused_and_the_outline_is_kept(between):
    outline = "\n".join(f"Scene number {number}" for number in range(preparing.MOST_PREPARED + 1))

    paste(between, "New scenes", outline)

    assert "200 can be prepared" in between.seen() and not titles(between)
    between.press("Esc")
    assert between.focus.text() == outline


def test_the_start_of_a_title_begins_that_scene_unless_it_is_entered_as_typed(playing):
    bring(playing.desk.session, OUTLINE)
    assert "prepared" not in playing.seen()

    playing.type("#under the")
    playing.press("Shift+Return")
    assert playing.state.scene_title == "under the" and len(titles(playing)) == 2
    playing.type("#under the\n")

    assert playing.state.scene_title == "Under the chapel" and "PLUGH" in playing.seen()


def test_ctrl_enter_closes_the_chapter_from_any_field(played):
    played.run("Close the chapter")
    played.fill("What came of it: Agnes", "Nothing good")

    played.press("Ctrl+Return")

    assert not played.state.open


def test_a_scene_just_made_is_the_one_that_moves(between):
    paste(between, "New scenes", OUTLINE)
    between.click("Make a scene: Cora has yet")
    between.press("Return")

    between.click("Move the scene earlier")

    assert titles(between) == ["The auction", "Enter Cora", "Under the chapel"]


def test_the_showdown_asks_before_it_reveals_a_secret_dark_heart(playing):
    playing.desk.save(arrivals.add_figures(playing.state, "The Verger", Role.DARK_HEART))

    playing.run("Begin the showdown")
    assert "The players will meet The Verger" in playing.banner and "Verger" not in for_players(playing)
    playing.press("F6")

    assert playing.state.in_showdown and "Verger" in for_players(playing)


def test_after_the_ending_the_book_can_be_offered_to_the_phones(launch):
    app = launch(sample(finished=True))

    app.click("Offer it to the phones")

    assert app.desk.shared(BookOffer).is_open and "once their phones have joined" in app.message


@pytest.mark.parametrize(("chapter", "field"), [(1, "Words for next time"), (3, "Epilogue")])
def test_the_words_of_a_closing_that_was_undone_are_offered_again(playing, chapter, field):
    for _ in range(chapter - 1):
        playing.desk.save(chapters.close_chapter(playing.state, "Of an earlier evening"))
        playing.desk.save(chapters.open_chapter(playing.state))
    playing.run("Close the chapter")
    assert playing.find(field).text() == ""
    playing.type("The bell is rung")
    playing.press("Ctrl+Return", "Ctrl+Z")
    playing.click("Undo it")
    playing.type("w1\n")

    playing.run("Close the chapter")

    assert playing.find(field).text() == "The bell is rung"


@pytest.mark.parametrize("undone", [True, False])
def test_what_came_of_a_whisper_outlives_an_undo_or_esc(played, undone):
    played.run("Close the chapter")
    played.fill("What came of it: Bram", "The ring will not come off.")
    played.press(*(("Ctrl+Return", "Ctrl+Z", "F6") if undone else ("Esc",)))

    played.run("Close the chapter")

    answers = [played.find(f"What came of it: {name}").text() for name in ("Agnes", "Bram")]
    assert answers == ["", "The ring will not come off."]


def test_a_row_shows_all_that_its_reveal_would_tell(playing):
    playing.desk.save(arrivals.add_figures(playing.state, "Xanthe; the drowned twin", Role.DREAMER, True, False))
    playing.run("Close the chapter")

    assert "the drowned twin" in playing.find("Reveal: Xanthe").accessibleName()


@pytest.mark.parametrize("keys", [("Return", "Ctrl+Z", "F6"), ("Esc",)])
@pytest.mark.parametrize(
    ("events", "card", "field"),
    [
        ((ev.GlassShattered(),), chapter_cards.fate_card, "Epilogue"),
        ((ev.ShowdownBegan(7),), chapter_cards.finish_card, "How the world changes"),
    ],
)
def test_the_words_of_an_ending_outlive_an_undo_or_esc(playing, keys, events, card, field):
    playing.desk.save(Move("a turn", events))
    playing.window.show_card(card(playing.desk))
    playing.fill(field, "The sea goes out")
    playing.press(*keys)

    playing.window.show_card(card(playing.desk))

    assert playing.find(field).text() == "The sea goes out"


def test_a_chapter_is_offered_its_own_undone_words_and_no_others(playing):
    playing.desk.save(chapters.close_chapter(playing.state, "Of the first evening"))
    playing.desk.save(chapters.open_chapter(playing.state))
    playing.desk.save(chapters.close_chapter(playing.state, "Of the second evening"))
    for _ in range(3):
        playing.press("Ctrl+Z", "F6")

    playing.run("Close the chapter")

    assert playing.state.chapter == 1 and playing.find("Words for next time").text() == "Of the first evening"
