"""A roll that has dice, in the roll panel: whose they are, and what is done when play leaves them behind."""

import pytest

from guardian.devils.rules.terms import Emotion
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
    assert "Hope no longer has Agnes. Record the roll as thrown, or drop it." in left_behind.hint


@pytest.mark.parametrize("how", [lambda app: app.press("Shift+Return"), lambda app: app.click("Record as thrown")])
def test_it_is_recorded_as_thrown_by_key_or_by_click(left_behind, how):
    how(left_behind)

    assert left_behind.state.tallies[Emotion.HOPE].victories == 2 and left_behind.state.roster[1].master is ANGER


@pytest.mark.parametrize("how", [lambda app: app.press("Ctrl+Return"), lambda app: app.click("Drop the roll")])
def test_it_is_dropped_by_key_or_by_click_and_stays_called_for_the_new_master(left_behind, how):
    how(left_behind)

    assert "no longer has" not in left_behind.seen()
    left_behind.type("66\n")
    assert left_behind.state.tallies[ANGER].victories == 2
