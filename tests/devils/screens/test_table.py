"""The log sheet, the journal and the glass, from the keyboard."""

import pytest
from PySide6.QtCore import QPoint

from guardian.devils.parsing import arrivals
from guardian.devils.rules import setup
from guardian.devils.rules.terms import Emotion
from guardian.storage import snapshots
from tests.pdf import AWKWARD_NAMES

ANGER, DESIRE, HOPE = list(Emotion)[:3]


def test_a_mark_is_three_keys_and_is_on_disk_before_it_is_shown(seated):
    app = seated()
    stored = []
    app.desk.session.on_entry.insert(0, lambda entry: stored.append(snapshots.read(app.path).bodies[-1]))

    app.type("w2\nv3\n")

    assert (app.find("Mark for Desire").text(), app.find("Victory for Hope").text()) == ("1", "1")
    assert '"marked"' in stored[0] and '"victories_gained"' in stored[1]


def test_a_seat_that_does_not_exist_gets_a_sentence(seated):
    app = seated()
    before = app.state

    app.type("w5\n")

    assert app.hint == "There is no seat 5; the last is seat 3." and app.state == before


def test_letters_in_a_note_are_text_and_recording_it_returns_to_the_table(seated):
    app = seated()

    app.type("w1 <b>owes</b> & v2\nw1\n")

    assert "w1 <b>owes</b> & v2" in app.seen()
    assert (app.state.tallies[ANGER].whispers, app.state.tallies[DESIRE].victories) == (1, 0)


def test_undo_and_redo_name_their_action_and_survive_a_restart(seated, launch):
    app = seated()
    app.type("w1\nv2\n")
    app.press("Ctrl+Z")
    assert app.message == "Undone: victory for Desire."
    app.close()

    app = launch()
    assert "Undo mark for Anger" in app.find("Undo").toolTip() and "victory for Desire" in app.find("Redo").toolTip()
    app.press("Ctrl+Shift+Z")

    assert app.state.tallies[DESIRE].victories == 1


def test_undo_belongs_to_a_field_only_while_it_has_text(seated):
    app = seated()
    app.type("w1\nslip")

    app.press("Ctrl+Z")
    assert app.line == "" and app.state.tallies[ANGER].whispers == 1
    app.press("Ctrl+Z")

    assert app.state.tallies[ANGER].whispers == 0


def test_a_whispers_words_can_be_added_afterwards(seated):
    app = seated()

    app.type("w1\n+Keep the change\n")

    assert app.window.card is None
    assert "Keep the change" in app.seen() and app.state.tallies[ANGER].whispers == 1


def test_a_refused_whisper_changes_nothing(seated):
    app = seated()

    app.type(">Anger, Take the ring")
    app.click("Refused")

    assert "Take the ring" in app.seen() and app.state.tallies[ANGER].whispers == 0


def test_a_click_adds_one_to_a_count_and_a_right_click_sets_it(seated):
    app = seated()
    app.click("Victory for Hope")
    assert app.state.tallies[HOPE].victories == 1

    app.find("Victory for Hope").customContextMenuRequested.emit(QPoint())
    app.type("²\n")
    assert "not a whole number" in app.message
    app.fill("Set Victory for Hope", "１５\nw3\n")

    assert app.state.tallies[HOPE][:2] == (1, 15) and "6 dice +1" in app.find("Seat 3").accessibleDescription()


def test_the_strength_table_is_one_key_away(seated):
    app = seated()

    app.type("t\n")

    assert "45–54" in app.seen()


def test_mastery_lapses_at_a_new_scene_and_one_key_carries_it_over(seated):
    app = seated()
    app.type("m12\n#The yard\n")
    assert app.state.roster[1].master is None and "Scene 1: The yard" in app.seen()

    app.type("k\n")

    assert app.state.roster[1].master is DESIRE


def test_a_steward_is_brought_in_and_contested_by_mouse(seated):
    app = seated()

    app.click("Steward 1")
    app.pick("Hope")
    app.click("Steward 1")
    app.pick("Anger")

    assert app.state.roster[1].master is HOPE and "For Agnes" in app.seen()


def test_a_glass_test_that_bursts_leaves_the_burst_owed_across_a_restart(seated, launch):
    app = seated()
    app.type("g 4\ng 6\ng 6\ng 6\n")
    app.close()

    app = launch()
    assert "Burst for the glass test" in app.seen()
    app.type("q 66111\n+The tide runs backwards\n")

    assert app.state.glass[:3] == (1, 1, 2) and app.state.owed == ()
    assert "The tide runs backwards" in app.seen()


def test_one_key_hides_private_text_on_every_page(seated):
    app = seated()
    app.type("XYZZY did it\n")
    app.type("@")
    app.type("Demon: XYZZY, Alani")
    app.click("In secret")
    assert app.seen().count("XYZZY") >= 2

    app.press("F9")

    for page in ("Cast", "Chronicle", "Set up", "Table"):
        app.go(page)
        assert "XYZZY" not in app.seen(), page


@pytest.mark.parametrize("chapter", [1, 2, 3])
def test_a_crowded_table_of_awkward_names_still_fits(seated, chapter):
    app = seated(6, names=[*AWKWARD_NAMES][-6:])
    for _ in range(chapter - 1):
        app.run("Close the chapter")
        app.click("Close chapter")
        app.run("Open the next chapter")
        app.press("Esc")
    app.desk.save(arrivals.add_figures(app.state, "\n".join(AWKWARD_NAMES * 3), abroad=True))
    if chapter == 2:
        app.run("Begin the showdown")
    app.type("m11\nm22\n" + "o1020r\n\n" * 4 + "e152ur\n")
    app.type("clock\n")
    app.type("3:05\n")

    assert "time is up" in app.banner and app.fits()
    assert app.window.rect().contains(app.find("Record").mapTo(app.window, app.find("Record").rect().bottomRight()))


def test_escape_clears_the_line_and_up_brings_back_whatever_was_typed(seated):
    app = seated()
    app.type("w33\nw")
    assert "w3" in app.offered and "not understood" in app.message

    app.press("Esc")
    assert app.line == "" and app.state.tallies[HOPE].whispers == 0
    app.press("Up", "Up", "Backspace", "Return")

    assert app.state.tallies[HOPE].whispers == 1


def test_the_kind_of_a_new_figure_can_be_picked_by_mouse(seated):
    app = seated()
    app.click("Add someone to the cast")
    app.type("Mr Soot, greater horse")

    app.click("Kind")
    app.pick("Demon")
    assert "Mr Soot, a greater demon in the form of Sisu" in app.hint
    app.click("Enter the line")

    assert app.state.cast[0].rank == "greater demon"


def test_a_detail_can_name_the_kind(playing):
    playing.type("meet 5\n")
    playing.click("Add them")

    playing.type("Mr Grin, a greater demon, wears the twin's face")
    playing.press("Return")

    assert (playing.state.cast[0].rank, playing.state.cast[0].about) == ("greater demon", "wears the twin's face")
    assert not playing.banner


def test_a_newcomer_of_the_same_name_is_told_of_in_a_whole_sentence(playing):
    playing.desk.save(setup.give_to_newcomer(playing.state, ANGER, "Player 1"))

    assert playing.rows()[0].text == "Anger (Player 1) is a new player."
