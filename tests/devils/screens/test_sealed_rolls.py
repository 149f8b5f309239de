"""A roll that has dice, in the roll panel: whose they are, and what is done when play leaves them behind."""

from types import SimpleNamespace

import pytest

from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.table import TablePlay
from guardian.devils.rules import mastery
from guardian.devils.rules.terms import Emotion, Form
from guardian.devils.screens.table.dice.panel import DicePanel

ANGER = Emotion.ANGER


def owners(app):
    (panel,) = app.widgets(DicePanel)
    return [each.text() for each in panel.outcome.owners if each.isVisible()]


@pytest.mark.parametrize(
    ("line", "names"),
    [("i13 66", ["Hope", "Anger"]), ("o1020 66", ["Anger", "Desire"]), ("e210 66", ["Desire"]), ("g4", [])],
)
def test_each_row_of_dice_is_labelled_with_its_owner(playing, line, names):
    playing.type(line)

    assert owners(playing) == names


@pytest.fixture
def left_behind(playing):
    playing.type("m13\ne110\n")
    playing.click("A die showing 6")
    playing.click("A die showing 6")
    playing.desk.session.undo()
    playing.settle()
    return playing


def test_enter_alone_records_no_roll_that_play_has_left_behind(left_behind):
    entries = len(left_behind.desk.history.entries)

    left_behind.press("Return")

    assert len(left_behind.desk.history.entries) == entries and not left_behind.find("Record").isEnabled()
    assert "Hope no longer has Agnes. Record the roll as thrown, or type “drop”." in left_behind.hint


@pytest.mark.parametrize("how", [lambda app: app.press("Shift+Return"), lambda app: app.click("Record as thrown")])
def test_it_is_recorded_as_thrown_by_key_or_by_click(left_behind, how):
    how(left_behind)

    assert left_behind.state.tallies[Emotion.HOPE].victories == 2 and left_behind.state.roster[1].master is ANGER


@pytest.mark.parametrize("how", [lambda app: app.type("drop\n"), lambda app: app.click("Drop the roll")])
def test_it_is_dropped_by_a_word_or_by_click_and_stays_called_for_the_new_master(left_behind, how):
    how(left_behind)

    assert "no longer has" not in left_behind.seen()
    left_behind.type("66\n")
    assert left_behind.state.tallies[ANGER].victories == 2


def test_the_keys_that_mean_in_private_do_not_drop_it(left_behind):
    left_behind.press("Ctrl+Return")

    assert left_behind.hint.startswith("Those keys do nothing here. Hope no longer has Agnes.")
    assert any(left_behind.desk.owner(TablePlay).hand.roll.dice)


def test_a_scene_begun_away_from_the_line_says_that_it_dropped_dice(playing):
    playing.click("A die showing 6")

    playing.desk.save(mastery.new_scene(playing.state, "The yard"))
    playing.settle()

    assert "That has dropped the dice that you put in for" in playing.seen()


def test_typed_dice_are_not_recorded_for_options_that_a_phone_has_just_changed(playing):
    play, entries = playing.desk.owner(TablePlay), playing.desk.history.entries

    def choose(**options):
        for name, value in options.items():
            roll = rolling.chosen(playing.state, play.hand.roll, name, value, ANGER)
            play.hold_from_a_phone(hands.receive(playing.state, play.hand, roll))
        playing.settle()

    playing.type("e1\n")
    choose(steps=2, form=Form.SISU)
    playing.type("5 5 5 5 5")
    choose(form=None, steps=3)
    before = len(entries)

    playing.press("Return")
    assert len(playing.desk.history.entries) == before and "(2 charm + 3 fog)" in playing.hint

    playing.press("Return")
    assert playing.last.events[0].side.steps == 3


def test_the_panel_makes_no_choice_for_a_winner_who_has_a_phone(playing):
    playing.desk.owner(TablePlay).phones = SimpleNamespace(seats_with_phones=lambda: [Emotion.HOPE])

    playing.type("i13 66 11\n")
    assert "Hope wins, 7 to 1, and has yet to choose" in playing.seen() and "takes Agnes" not in playing.seen()
    assert not playing.find("Masters it").isChecked()

    playing.type("take")
    assert "and takes Agnes" in playing.seen() and playing.find("Masters it").isChecked()


def test_the_panel_shows_the_held_victories_that_it_will_score_and_no_cut_hint(playing):
    playing.type("i13 66 11 take\ne110\n")
    playing.click("A die showing 6")
    playing.click("A die showing 5")
    assert "Played by Hope" in playing.seen()

    playing.desk.session.undo()
    playing.settle()

    assert "Held +3" in playing.seen() and "Agnes no longer holds the three victories that it adds." in playing.seen()
    assert "Played by" not in playing.seen()
