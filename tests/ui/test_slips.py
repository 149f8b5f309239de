"""Slips of the hand on drop-downs, buttons and cards, and what F9 must leave out of sight."""

import pytest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from guardian import games, limits
from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast
from guardian.journal.events import Noted
from guardian.ui.widgets.fields import EDITORS


@pytest.fixture
def app(launch):
    return launch(demo="devils")


@pytest.fixture
def hell(launch):
    return launch(demo="infernopolis")


def entries(app):
    return len(app.desk.history.entries)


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
    before, button = hell.desk.players.board(), hell.find("Undo")
    hell.type("r\n")
    assert not hell.window.card.geometry().contains(button.mapTo(hell.window, button.rect().center()))

    hell.click_at(button)

    assert hell.desk.players.board() == before and hell.window.card


def test_words_typed_at_a_card_go_to_its_field_and_the_card_keeps_still(hell):
    hell.type("w\n")
    card, place = hell.window.card, hell.window.card.geometry()

    hell.click("Winner: The demons")
    hell.type("and that")

    assert (card.winner.value, card.ending.text(), card.geometry()) == ("demons", "and that", place)


def test_a_sentence_typed_at_a_card_without_a_field_confirms_nothing(app):
    app.type("w1\n")
    app.go("Chronicle")
    app.click("Strike out")
    before, entries = app.state, len(app.desk.history.entries)

    app.type("and that is that\n")

    assert app.state == before and len(app.desk.history.entries) == entries
    assert app.window.card is not None


def test_pasting_at_the_table_gives_dice_or_a_note(app):
    app.type("l3\n")
    for text in ("4, 5, 1", "3 guards at the gate"):
        QApplication.clipboard().setText(text)
        app.press("Ctrl+V", "Return")

    rolled, noted = (moment.events[0] for moment in app.desk.history.moments[-2:])
    assert rolled.roll.faces == (4, 5, 1) and noted == Noted("3 guards at the gate")


def test_text_too_long_to_record_is_kept_whole_and_never_recorded_unasked(app, launch):
    app.go("Set up")
    app.find("The principal's past").setPlainText(("and on " * limits.TEXT)[: limits.TEXT + 7])
    before, path = app.state, app.path
    app.close()

    app = launch(path)
    app.go("Set up")

    assert app.state == before and len(app.find("The principal's past").toPlainText()) == limits.TEXT + 7


def test_editing_a_figures_first_entry_changes_the_name_it_has_today(app):
    app.desk.save(arrivals.add_figures(app.state, "Nel"))
    first = app.desk.history.moments[-1]
    app.desk.save(cast.edit_figure(app.state, app.state.cast[-1]._replace(about="a diver")))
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

    app.press("F9")

    for page in ("Chronicle", "Set up", "Cast", "Table"):
        app.go(page)
        assert "XYZZY" not in app.seen(), page
    app.press("Up")
    assert "XYZZY" not in app.seen()
    app.press("F9")
    assert app.line == "XYZZY lies"


def test_a_cleared_line_never_comes_back(app, launch):
    app.type("@Old Tom")
    app.press("Esc")
    path = app.path
    app.close()

    assert launch(path).line == ""


@pytest.mark.parametrize("game", games.GAMES, ids=lambda game: game.id)
def test_a_sentence_typed_on_any_page_is_a_private_note_and_the_players_see_nothing_meanwhile(launch, game):
    app = launch(demo=game.id)
    before = app.state, app.desk.players.board()

    for page in game.screens().pages:
        app.go(page.title)
        for sentence in ("NB the twin did it", "e232 is a lie", "3 guards at the gate", "Łucja knows"):
            if isinstance(app.focus, EDITORS) and page is not game.screens().pages[0]:  # it opens on its search
                app.press("Tab")
            for character in sentence:
                app.type(character)
                assert (app.state, app.desk.players.board()) == before
            app.press("Return")
            assert app.last.events == (Noted(sentence),) and app.opener.campaign.view.page_id == page.id


def test_a_sentence_at_the_library_presses_nothing(launch):
    app = launch()

    app.type("and that is all\n")

    assert app.window.card is None and app.opener.campaign is None


def test_a_card_with_room_to_grow_still_gives_its_sentences_their_lines(app):
    app.type("mend\n\n")
    app.pick("Change the dice")

    quoted = next(each for each in app.widgets(QLabel) if "Chorister" in each.text())

    assert quoted.height() >= quoted.heightForWidth(quoted.width()) > quoted.sizeHint().height()


@pytest.mark.parametrize("key", ["Return", "Space"])
def test_a_key_after_a_click_does_not_pick_the_choice_that_had_the_focus(launch, key):
    app = launch(demo="infernopolis")
    app.type("w\n")

    app.click("The demons")
    app.press(key)

    assert app.find("The demons").isChecked()
