"""The Chronicle, and through it the shared history page."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QSlider

from guardian.devils.rules import chapters, setup
from guardian.devils.rules.terms import Word
from guardian.devils.screens.chronicle.charts import ChartView
from guardian.devils.screens.chronicle.past import PastTable
from guardian.devils.screens.chronicle.previously import PreviouslyCard
from guardian.devils.story.ruleset import RULESET
from guardian.journal.events import note
from guardian.journal.session import begin
from guardian.ui.history.page import SEARCH_PATIENCE
from guardian.ui.history.story_text import StoryText
from guardian.ui.system import file_dialogs
from guardian.ui.widgets import labels
from guardian.ui.widgets.dice import DiceRow
from guardian.ui.widgets.reading import lines_in
from tests.devils.seating import add_seat
from tests.devils.story.evenings import ANGER, HOPE, MAUD, SECRET, Evening, first_chapter, whole_saga

TABS = ("The table then", "Previously", "Charts", "Figures")


@pytest.fixture
def open_chronicle(launch):
    def start(session):
        app = launch(session.record)
        app.page = app.go("Chronicle")
        return app

    return start


@pytest.fixture
def app(open_chronicle):
    return open_chronicle(whole_saga())


def search(app, text):
    app.press("Ctrl+F")
    app.type(text + "\n")


def tab(app, title):
    app.click(f"Beside the story: {title}")


def chosen(app):
    return app.page.reader.line(app.page.moment).whole


def told(app):
    return [app.page.reader.line(moment).text for moment in app.page.entry_list.moments]


def test_a_search_made_before_the_story_is_read_fills_in_by_itself(launch, qtbot):
    session = whole_saga()
    for number in range(4 * SEARCH_PATIENCE):
        session.save(note(f"Afterthought {number}"))
    app = launch(session.record)
    app.desk.go("chronicle")
    app.page = app.built("chronicle")

    app.page.filters.search.setText("lukasz brings")
    assert told(app) == [] and "Searching…" in app.seen()

    qtbot.waitUntil(lambda: told(app) == ["Hope (Noor) brings Łukasz into the scene."])
    assert "so far" not in app.seen()


def test_typing_narrows_the_story_and_escape_brings_it_back(app):
    search(app, "lukasz brings")
    assert told(app) == ["Hope (Noor) brings Łukasz into the scene."]

    search(app, "(%")
    assert "Nothing matches" in app.seen()

    app.press("Esc")
    assert len(told(app)) == len(app.desk.history.moments)


def test_filters_narrow_by_chapter_emotion_character_and_kind(app):
    app.choose("Chapter", "II.")
    app.choose("Emotion", "Pride")
    app.choose("Character", "Maud")
    app.choose("Kind", "Conflicts")

    (text,) = told(app)
    assert text.startswith("Maud (Anger, Ida) turns on Ezra (Pride, Zoë)")


def test_an_entry_shows_its_dice_and_the_table_as_it_stood(app):
    search(app, "the ledger")

    assert [row.faces for row in app.widgets(DiceRow)] == [(6, 6, 4, 4, 1, 1)]
    for words in (
        "6 highest + 3 for other dice of 4 or more = 9",
        "The past, read only",
        "Owed: Glass test",
        "Wonder 1",
    ):
        assert words in app.seen()


def test_nothing_on_the_past_table_can_change_the_campaign(app):
    search(app, "the ledger")
    entries = len(app.desk.history.entries)
    (past,) = app.widgets(PastTable)

    for button in past.findChildren(QAbstractButton):
        button.click()
    app.page.setFocus()
    app.press("W", "1", "V", "1", "Esc")

    assert len(app.desk.history.entries) == entries
    assert app.focus is app.page.entry_list


def test_arrows_and_the_slider_step_through_the_evening(app):
    app.press("Home", "Right", "Right", "Left")
    assert chosen(app) == "Ida sits down as Anger."

    app.find("Scrub", QSlider).setValue(7)
    assert chosen(app) == "Scene 1: The quay"

    app.click("Latest entry")
    assert chosen(app).startswith("The saga ends")


def test_a_mark_is_struck_out_after_a_preview_and_restored(app):
    search(app, "mooring")
    app.press("Delete")
    assert "Hope's whisper marks: 1 becomes 0." in app.seen()
    assert app.state.tallies[HOPE].whispers == 1

    app.press("Return")
    assert (app.state.tallies[HOPE].whispers, app.page.moment.struck) == (0, True)

    app.click("Restore")
    app.press("Return")
    assert app.state.tallies[HOPE].whispers == 1


def test_a_mark_given_to_the_right_seat_survives_reopening(app, launch):
    search(app, "mooring")
    app.click("More ways to mend")
    app.pick("Give the mark to Anger")
    app.click("Mend it")
    assert chosen(app).startswith("Anger (Ida) embraces a whisper through Maud")

    path = app.path
    app.close()
    assert launch(path).state.tallies[ANGER].whispers == 1


def test_an_entry_that_creates_something_can_be_edited_but_not_struck(app):
    search(app, "new steward maud")
    app.press("Delete")
    assert "cannot be struck out" in app.message and not app.window.card

    app.press("Return")
    app.fill("Name", "\n")
    assert "needs a name" in app.seen()

    app.fill("Name", "Bob <the Bold> & co\n")
    assert app.state.roster[MAUD].name == "Bob <the Bold> & co"


def test_half_edited_words_come_back_after_a_restart(app, launch):
    search(app, "mooring")
    app.press("Return")
    app.fill("Words", "Cut only")
    path = app.path
    app.close()

    again = launch(path)
    again.go("Chronicle")
    search(again, "mooring")
    again.press("Return", "Return")
    assert "“Cut only.”" in repr([line for _, line in again.built("chronicle").saga().lines()])


def test_a_note_of_several_lines_keeps_them_when_edited(app):
    app.desk.save(note("one\ntwo"))
    app.press("Return")
    app.type("nil\n")
    app.press("Ctrl+Return")

    assert chosen(app) == "nil\none\ntwo."


def test_a_note_can_be_shared_with_the_players(app):
    search(app, "owes money")
    app.click("More ways to mend")
    app.pick("Share these words")
    app.press("F9")
    search(app, "owes money")

    assert told(app) == [f"{SECRET} owes money."]


def test_erasing_says_what_is_out_of_reach_and_takes_the_words_out_of_the_file(app):
    search(app, "owes money")
    app.click("More ways to mend")
    app.pick("Erase these words")
    assert "all its backups" in app.seen() and "Exports, printouts and copies" in app.seen()
    assert b"owes money" in app.path.read_bytes()

    app.click("Erase for good")
    assert b"owes money" not in app.path.read_bytes()
    assert told(app) == []


def test_hiding_private_text_hides_it_in_every_tab_and_stops_mending(app):
    search(app, "fails against")
    tab(app, "Previously")
    assert SECRET in app.seen()

    app.press("Esc", "F9")
    for title in TABS:
        tab(app, title)
        assert SECRET not in app.seen()
    assert app.find("Character").findText(SECRET) == -1
    app.press("Delete")
    assert "Show private text" in app.message


def test_a_chart_leads_to_its_entry_by_pointer_even_past_a_filter(app):
    search(app, "mooring")
    tab(app, "Charts")
    view = app.widgets(ChartView)[0]

    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPoint(round(view.plot.x(1800)) - 3, 40))

    assert chosen(app).startswith("Fury bursts from the glass")


def test_a_chart_leads_to_its_entry_by_keyboard(app):
    tab(app, "Charts")
    view = app.widgets(ChartView)[0]
    view.setFocus()

    app.press("Home", "Right", "Right", "Right")

    assert "and cracks" in chosen(app)
    assert view.accessibleDescription() == "Wonder 1, Fury 1"


def test_figures_follow_the_chapter_chosen(app):
    tab(app, "Figures")
    assert app.find("Anger, conflicts won").text() == "3"

    app.choose("Chapter", "I.")
    assert app.find("Anger, conflicts won").text() == "1"
    assert "Under half the average: Pride (Zoë)." in app.seen()


def test_the_recap_copied_for_chat_holds_no_secret(open_chronicle):
    it = first_chapter()
    it.do(chapters.open_chapter)
    app = open_chronicle(it)
    app.desk.show_card(PreviouslyCard(app.desk))
    assert SECRET in app.seen()

    app.click("Copy for the players")

    assert "The harbour freezes." in QGuiApplication.clipboard().text()
    assert SECRET not in QGuiApplication.clipboard().text()


@pytest.mark.parametrize(("choice", "secret"), [("Markdown for the players", False), ("Markdown with secrets", True)])
def test_markdown_is_exported_with_secrets_only_when_asked(app, tmp_path, monkeypatch, choice, secret):
    monkeypatch.setattr(file_dialogs, "file_to_save", lambda *_: tmp_path / "saga.md")

    app.click("Export as Markdown")
    app.pick(choice)

    text = (tmp_path / "saga.md").read_text(encoding="utf-8")
    assert text.startswith("# The Salt Bell") and (SECRET in text) is secret


def test_the_page_follows_new_entries_and_undo(open_chronicle):
    app = open_chronicle(Evening())
    app.desk.save(note("A gull"))
    assert chosen(app) == "A gull."

    app.press("Ctrl+Z")
    assert chosen(app) == "Hope (Noor) brings Ezra into the scene."


def test_the_chosen_entry_stays_in_view_when_the_window_shrinks(app):
    app.window.resize(1280, 460)
    app.settle()
    story = app.page.entry_list

    assert story.viewport().rect().contains(story.visualRect(story.currentIndex()).topLeft())


def crowded():
    it = whole_saga()
    for player in ("Дарья", "美咲", "W" * 200):
        it.do(add_seat, player, setup.free_emotions(it.state)[0])
        it.do(setup.add_steward, player)
    it.save(note("word " * 5000, shared=True))
    return it


@pytest.mark.parametrize("campaign", [crowded, lambda: begin(RULESET, "Blank")])
def test_every_tab_fits_the_window(open_chronicle, campaign):
    app = open_chronicle(campaign())
    for title in TABS:
        tab(app, title)
        app.window.grab()
        assert app.fits(), title


def test_the_search_key_works_in_a_game_that_declares_none(launch):
    app = launch(demo="infernopolis")
    page = app.go("History")

    app.press("Ctrl+F")

    assert app.focus is page.filters.search


def test_private_text_can_be_hidden_after_the_cast_has_grown_behind_the_chronicle(open_chronicle):
    app = open_chronicle(begin(RULESET, "New"))
    app.fill("Search", "traitor")
    app.go("Table")
    app.desk.save(setup.add_steward(app.state, "Agnes", Word.KALU))

    app.press("F9")
    app.go("Chronicle")

    assert "Agnes" in app.seen() and "traitor" not in app.seen()


def test_qt_is_never_given_an_enormous_word_to_lay_out_whole(launch, monkeypatch):
    laid_out, lay_out = [], labels.QTextLayout
    monkeypatch.setattr(labels, "QTextLayout", lambda text, font: laid_out.append(text) or lay_out(text, font))
    app = launch(first_chapter().record)

    app.click("Show the table")
    app.desk.save(note("x" * 5000, shared=True))
    assert "".join(row.text for row in app.rows()).count("x" * 5000) == 1
    page = app.go("Chronicle")
    page.show_telling("story")

    story = page.findChild(StoryText).toPlainText()
    assert story.lower().count("x" * 1000) >= 4 and not any("x" * 1001 in text for text in (story, *laid_out))


def test_the_chosen_entry_names_its_player_and_charts_can_run_by_entry(app):
    tab(app, "Charts")
    view = app.widgets(ChartView)[1]
    view.setFocus()
    app.press("Home", "Right")
    assert "Hope (Noor) embraces a whisper" in " ".join(lines_in(app.find("The chosen entry")))

    app.click("Entry by entry")

    assert {view.chart.axis for view in app.widgets(ChartView)} == {"by entry"}
