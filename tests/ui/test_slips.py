"""Slips of the hand on drop-downs, buttons and cards, and what F9 must leave out of sight."""

import pytest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from guardian import games, limits
from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast
from guardian.journal.events import Noted


@pytest.fixture
def app(launch):
    return launch(demo="devils")


@pytest.fixture
def hell(launch):
    return launch(demo="infernopolis")


def entries(app):
    return len(app.desk.session.history.entries)


@pytest.mark.parametrize("game", games.GAMES, ids=lambda game: game.id)
def test_typing_never_changes_a_closed_drop_down(launch, game):
    app, tried = launch(demo=game.id), 0
    before = app.state

    for page in game.screens().pages:
        app.go(page.title)
        for box in [each for each in app.widgets(QComboBox) if each.count() > 1][:4]:
            shown, other = box.currentText(), box.itemText(box.currentIndex() - 1 if box.currentIndex() else 1)
            box.setFocus()
            app.type(f"{other[:2]}ve and more\n")
            assert box.currentText() == shown and app.state == before
            tried += 1

    assert tried > 5


@pytest.mark.parametrize(("page", "button"), [("Set up", "Remove steward 1"), ("Cast", "Remove from the cast")])
@pytest.mark.parametrize("clicks", [2, 3])
def test_a_double_click_removes_one_thing(app, page, button, clicks):
    app.go(page)
    before = entries(app)

    app.click_at(app.find(button), clicks)

    assert entries(app) == before + 1


def test_a_double_click_on_a_mark_spends_no_reuse(hell):
    before = entries(hell)

    hell.click_at(hell.find("Button 2"), 2)

    assert entries(hell) == before + 1 and not hell.banner


def test_a_double_click_bins_one_campaign(launch):
    for _ in range(2):
        launch(games.game("devils").sample()).close()
    app = launch()
    app.press("Ctrl+L")

    app.click_at(app.find("Move to bin"), 2)

    assert app.seen().count("Move to bin") == 1


def test_a_click_beside_a_card_reaches_nothing(hell):
    before, button = hell.desk.board(), hell.find("Undo")
    hell.press("R")
    assert not hell.window.card.geometry().contains(button.mapTo(hell.window, button.rect().center()))

    hell.click_at(button)

    assert hell.desk.board() == before and hell.window.card


def test_words_typed_at_a_card_go_to_its_field_and_the_card_keeps_still(hell):
    hell.press("W")
    card, place = hell.window.card, hell.window.card.geometry()

    hell.click("Winner: The demons")
    hell.type("and that")

    assert (card.winner.value, card.ending.text(), card.geometry()) == ("demons", "and that", place)


def test_a_sentence_typed_at_a_card_without_a_field_confirms_nothing(app):
    app.type("w1")
    app.go("Chronicle")
    app.click("Strike out")
    before = app.state

    app.type("and that is that\n")

    assert app.state == before and app.desk.session.history.moments[-1].events == (Noted("and that is that"),)


def test_a_cancelled_line_never_comes_back(app, launch):
    app.press("Shift+N")
    app.type("Old Tom")
    app.press("Esc", "S")
    app.type("The yard")
    app.press("Esc", "S")
    assert "The yard" not in app.seen()
    path = app.path
    app.close()

    app = launch(path)
    app.press("Shift+N")
    app.type("Nell\n")

    assert app.state.cast[-1].name == "Nell"


def test_a_line_left_by_a_crash_is_replaced_by_typing_and_not_glued_to_it(app):
    app.desk.set_draft("figure", "Old Tom")
    app.press("Shift+N")
    assert "Old Tom" in app.seen()

    app.type("Nell\n")

    assert app.state.cast[-1].name == "Nell"


@pytest.mark.parametrize("moving_on", ["w1", "sThe yard\n", "e121", "g1\n"])
def test_refused_dice_go_when_play_moves_on(app, moving_on):
    app.type("e1109\n")
    assert app.find("Dice faces").text() == "9"
    app.press("Esc")

    app.type(moving_on)

    assert app.find("Dice faces").text() == ""


def test_pasting_at_the_table_gives_dice_or_a_note(app):
    app.press("L", "3")
    for text in ("4, 5, 1", "3 guards at the gate"):
        QApplication.clipboard().setText(text)
        app.press("Ctrl+V", "Return")

    rolled, noted = (moment.events[0] for moment in app.desk.session.history.moments[-2:])
    assert rolled.roll.faces == (4, 5, 1) and noted == Noted("3 guards at the gate")


def test_text_too_long_to_record_is_kept_whole_and_never_recorded_unasked(app, launch):
    app.go("Set up")
    app.find("The principal's past").setPlainText("x" * (limits.TEXT + 7))
    before, path = app.state, app.path
    app.close()

    app = launch(path)
    app.go("Set up")

    assert app.state == before and len(app.find("The principal's past").toPlainText()) == limits.TEXT + 7


def test_editing_a_figures_first_entry_changes_the_name_it_has_today(app):
    app.desk.play(arrivals.add_figures(app.state, "Nel"))
    first = app.desk.session.history.moments[-1]
    app.desk.play(cast.edit_figure(app.state, app.state.cast[-1]._replace(about="a diver")))
    app.go("Chronicle").go_to(first.seq)

    app.click("Edit words")
    assert "described this again" in app.seen()
    app.fill("Name", "Nell\n")

    assert app.state.cast[-1][2:4] == ("Nell", "a diver")


def test_f9_hides_cards_drafts_and_searches_and_gives_the_drafts_back(app):
    app.go("Chronicle")
    app.fill("Search", "XYZZY")
    app.go("Set up")
    app.fill("New steward", "XYZZY")
    app.go("Cast")
    app.fill("New figure", "XYZZY")
    app.go("Table")
    app.type("XYZZY lies")
    app.press("Esc", "Shift+N")
    app.type("XYZZY")

    app.press("F9")

    assert app.window.card is None
    for page in ("Chronicle", "Set up", "Cast", "Table"):
        app.go(page)
        assert "XYZZY" not in app.seen(), page
    app.press("Shift+N")
    assert "XYZZY" not in app.seen()
    app.press("Esc", "F9")
    assert "XYZZY lies" in app.seen()
    app.press("Shift+N")
    assert app.find("In one line").text() == "XYZZY"


def test_a_card_with_room_to_grow_still_gives_its_sentences_their_lines(app):
    app.press("Up", "Return")
    app.pick("Change the dice")

    quoted = next(each for each in app.widgets(QLabel) if "Chorister" in each.text())

    assert quoted.height() >= quoted.heightForWidth(quoted.width()) > quoted.sizeHint().height()


@pytest.mark.parametrize("key", ["Return", "Space"])
def test_a_key_after_a_click_does_not_pick_the_choice_that_had_the_focus(launch, key):
    app = launch(demo="infernopolis")
    app.press("W")

    app.click("The demons")
    app.press(key)

    assert app.find("The demons").isChecked()
