"""The line in a window: its list, its keys, and the help that teaches it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget, QMenu

from guardian.devils.rules import mastery, whispers
from guardian.devils.rules.terms import Emotion, Form
from guardian.ui.look import theme


def entries(app):
    return len(app.desk.history.entries)


def test_tab_takes_a_completion_and_enter_never_does(playing):
    playing.type("Co\t")
    assert playing.line == "Cora "
    playing.press("Escape")

    playing.type("Co\n")

    assert playing.last.events[0].text == "Co" and playing.offered == []


def test_a_click_takes_one_and_leaves_the_keys_in_the_line(playing):
    playing.type("Hope takes ")
    listed = playing.find("Completions", QListWidget)

    QTest.mouseClick(
        listed.viewport(), Qt.MouseButton.LeftButton, pos=listed.visualRect(listed.model().index(0, 0)).center()
    )
    playing.type("\n")

    assert playing.state.roster[3].master is Emotion.HOPE


def test_down_and_up_put_each_completion_into_the_line_so_enter_does_what_is_shown(playing):
    playing.type("mark ")

    playing.press("Down", "Down", "Down", "Up")
    assert playing.line == "mark Player 2 " and len(playing.offered) == 3
    playing.press("Return")

    assert playing.state.tallies[Emotion.DESIRE].whispers == 1


def test_a_list_that_is_being_browsed_does_not_outlast_a_change_at_the_table(playing):
    playing.type("Hope takes ")
    playing.press("Down")
    free = playing.offered

    playing.desk.save(mastery.enter(playing.state, 3, Emotion.HOPE))
    playing.settle()

    assert free and not set(free) & set(playing.offered)


def test_browsing_goes_on_through_a_change_that_leaves_its_choice_on_offer(playing):
    playing.type("mark ")
    playing.press("Down")

    playing.desk.save(whispers.victory(playing.state, Emotion.HOPE))
    playing.press("Down")
    assert playing.line == "mark Player 2 "
    playing.press("Up", "Up")

    assert playing.line == "mark "


def test_with_nothing_on_offer_tab_moves_the_focus(playing):
    playing.type("The tide turns\t")

    assert playing.focus.accessibleName() != "The line" and playing.line == "The tide turns"


def test_nothing_in_the_list_is_cut_short(seated):
    name = "Wilhelmina Featherstonehaugh-Cholmondeley, Dowager Countess of Little Snoring and the Outer Marshes"
    app = seated(names=(name, "Bram", "Cora"))
    app.type("e")
    listed = app.find("Completions", QListWidget)
    rows = listed.itemDelegate()

    _, under = rows.lines_of(app.offered.index("e1"))

    assert " ".join(under).replace("- ", "-") == name
    assert max(theme.width(each, "small") for each in under) <= listed.viewport().width()
    assert app.window.rect().contains(listed.parentWidget().geometry())


@pytest.mark.parametrize("keys", ["Meta+Return", "Alt+Return", "Ctrl+Shift+Return"])
def test_enter_with_keys_that_the_line_does_not_offer_does_nothing(playing, keys):
    before = entries(playing)
    playing.type(">Agnes, only for you")

    playing.press(keys)

    assert entries(playing) == before and playing.line == ">Agnes, only for you"


def test_ctrl_enter_adds_a_figure_in_secret_and_keeps_a_sentence_as_a_note(playing):
    playing.type("@Demon: Mr Soot")
    playing.press("Ctrl+Return")
    playing.type("Agnes attacks Bram")
    playing.press("Ctrl+Return")

    assert not playing.state.cast[0].revealed and playing.last.events[0].text == "Agnes attacks Bram"


def test_all_of_a_paste_is_shown_above_the_line(playing):
    QApplication.clipboard().setText("/The sweep climbs.\n\nHe is the demon.")

    playing.press("Ctrl+V")

    assert playing.built("table").line._list.words.text() == "The sweep climbs.\n\nHe is the demon."


def test_enter_does_only_what_the_line_said_when_the_last_key_was_pressed(playing):
    playing.type("Anger rolls 5 4")
    playing.desk.save(mastery.release(playing.state, 1))
    playing.desk.save(mastery.enter(playing.state, 3, Emotion.ANGER))
    before = entries(playing)

    playing.press("Return")
    assert entries(playing) == before and playing.hint.startswith("Play has moved on") and "Cora" in playing.hint

    playing.press("Return")
    assert playing.last.events[0].side.steward == 3


def test_typing_undo_undoes(playing):
    playing.type("mark Agnes\nundo\n")

    assert playing.state.tallies[Emotion.ANGER].whispers == 0


def test_f1_teaches_sentences_with_this_tables_names(playing):
    playing.press("F1")
    assert "Player 1 takes Agnes" in playing.seen() and playing.fits()

    playing.click("Everything else")
    for topic, example in (("Roll", "Agnes attacks Bram"), ("Short codes", "m12"), ("Keys", "Ctrl+K")):
        playing.click(f"Topic: {topic}")
        assert example in playing.seen() and playing.fits()


def test_the_roll_menu_is_short_and_offers_the_sentences_that_make_sense(playing):
    menu = next(each for each in playing.window.menus.findChildren(QMenu) if each.title() == "&Roll")
    menu.aboutToShow.emit()
    shown = [each.text() for each in menu.actions() if each.isVisible() and not each.isSeparator()]
    assert len(shown) <= 12 and "Two stewards fight…\tAgnes attacks Bram" in shown

    playing.run("Two stewards fight")
    playing.pick("Bram attacks Agnes")

    assert playing.line == "Bram attacks Agnes "


def open_the_roll(app):
    app.click("Mend the last entry")
    app.pick("Change the dice or the roll")


def test_a_roll_for_the_wrong_steward_is_mended_in_one_step(playing):
    playing.type("Agnes rolls vs 1, 6 6\n+The door gives\n")
    open_the_roll(playing)

    playing.choose("Steward", "2")
    playing.click("Mend it")

    victories = [playing.state.tallies[each].victories for each in (Emotion.ANGER, Emotion.DESIRE)]
    assert victories == [0, 2] and "The door gives" in repr(playing.last.events)


def test_its_challenge_fog_form_and_fury_are_mended_with_its_dice_and_outlast_esc(playing):
    playing.type("Agnes rolls vs 1, 6 6\n")
    open_the_roll(playing)
    for name in ("Against: 4", "Fog: 2", "Fury +2", "Form +1"):
        playing.click(name)
    playing.pick("Mitu")
    assert "six" in playing.seen().lower()
    playing.press("Escape")

    open_the_roll(playing)
    playing.fill("The dice", "6 6 5 4 1 1\n")

    told = playing.last.events[0]
    assert (told.challenge, told.side.modifiers) == (4, (2, Form.MITU, True, False)) and playing.state.owed


def test_the_challenger_of_an_internal_conflict_is_mended(playing):
    playing.type("Desire challenges for Agnes 6 6 1 1\n")
    open_the_roll(playing)

    playing.choose("Challenger", "3")
    playing.click("Mend it")

    assert playing.state.roster[1].master is Emotion.HOPE


def test_undo_does_not_take_back_an_entry_that_came_after_the_last_key(playing):
    playing.type("mark Agnes\nundo")
    playing.desk.save(whispers.mark(playing.state, Emotion.ANGER))

    playing.press("Return")

    assert playing.state.tallies[Emotion.ANGER].whispers == 2 and playing.hint.startswith("Play has moved on")


def test_words_for_the_last_entry_that_outlast_a_restart_say_first_which_entry_that_now_is(playing, launch):
    playing.type("The verger did it\n+and he lied")
    playing.desk.save(mastery.enter(playing.state, 3, Emotion.HOPE))
    path = playing.path
    playing.close()
    app = launch(path)
    before = entries(app)

    app.press("Return")

    assert entries(app) == before and "(entrance)" in app.hint
