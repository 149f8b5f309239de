"""Playing by ear."""

import re

import pytest
from PySide6.QtWidgets import QLineEdit

from guardian.ui.widgets.focus import tab_stops
from tests.devils.screens import full_table
from tests.screen_reader import faults, in_view, on_focus


@pytest.fixture
def app(reader, playing):
    reader.heard()
    return playing


def test_tab_gives_a_seats_player_and_strength_and_every_number(app):
    app.type("w1\n")

    said = [on_focus(stop) for stop in tab_stops(app.window)]

    numbers = "Seat 1: Anger (Player 1) Strength 3 dice. Plays Agnes. 1 mark, 0 victories."
    assert f"{numbers} Stirred by violence. May cast a shadow." in said
    assert {"Victory for Anger 0", "Mark for Anger 1", "Cracks 0"} <= set(said)


def test_all_that_the_table_has_in_view_is_reached_by_tab_and_by_a_question_mark(reader, launch):
    app = launch(full_table.full_table(seats=6, chapter=2))
    scene = (full_table.NOTE, *full_table.DREAMS, *full_table.OPINIONS, *full_table.TO_COME, "The Drowning Club")
    people = ("Stirred by displays of power", "Shadow unspent", "Feels envy, cursed by Mercy", *full_table.GOALS)

    by_tab = " ".join(on_focus(stop) for stop in tab_stops(app.window))
    asked = " ".join(reader.typing(app, f"?{part}\n") for part in "235")

    assert [each for each in (*scene, *people) if each not in by_tab or each not in asked] == []
    assert faults(app.window) == []


def test_a_roll_is_asked_for_step_by_step_and_then_said_whole(app, reader):
    assert reader.typing(app, "e") == "Who acts? e1 Agnes, e2 Bram, e3 Cora."
    assert reader.typing(app, "2").startswith("Against? e21 clay")
    assert reader.typing(app, "32").startswith(
        "Bram. Against VII (lesser demon), which takes 3 victories. 2 steps into the fog. 4 dice. 51% to win,"
    )


def test_a_change_to_the_pool_is_said_without_what_has_not_changed(app, reader):
    said = reader.typing(app, "e232h")

    assert said.startswith("5 dice. 66% to win") and "1 whisper" in said and "Against" not in said


def test_a_preview_gives_the_faces_and_does_not_sound_recorded(app, reader):
    preview = reader.typing(app, "e11065")
    assert preview.startswith("The dice: 6, 5. If recorded: Three victories") and preview.endswith("Enter records it.")

    recorded = reader.typing(app, "\n")

    assert recorded.startswith("Recorded: Agnes (Anger)") and "Enter" not in recorded and "to win" not in recorded


def test_a_mark_says_the_new_pool_only_if_it_adds_a_die(app, reader):
    assert "to win" not in reader.typing(app, "e110\nw2\n")
    assert re.match(r"Recorded: Anger .* 3 dice\. \d+% to win", reader.typing(app, "w1\n"))


def test_giving_up_does_not_go_on_to_read_the_next_roll(app, reader):
    app.type("e130\n")
    app.type("11\n")

    assert reader.typing(app, "y\n") == "Recorded: Agnes (Anger) gives up, and the conflict is lost."


def test_a_roll_that_cannot_be_read_says_why(app, reader):
    assert reader.typing(app, "br\n") == "Wonder and Fury are equal, so pick the force that bursts."


def test_what_is_owed_is_said_as_the_panel_turns_to_it(reader, launch):
    app = launch(demo="devils")

    assert "Next to roll: Test the glass." in reader.heard()
    assert "Owed: Glass test for drawing Fury" in reader.typing(app, "?4\n")


def test_announcements_come_from_the_focus_since_orca_drops_others(app, reader):
    app.type("w1\n")

    assert {source for _, source in reader.announcements} == {app.built("table").line.field}


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("1", "Agnes. Against III"),
        ("2", "Seat 3: Hope (Player 3). Strength 2 dice. Plays nobody."),
        ("3", "Steward 2: Bram. Played by Desire"),
        ("4", "Wonder 1, Fury 1, cracks 0 of 6"),
        ("5", "Nothing is there."),
        ("6", "The clock is running."),
        ("7", "Anger brings Agnes"),
        ("9", "There is no part 9"),
    ],
)
def test_a_question_mark_reads_out_any_part_of_the_table(app, reader, part, words):
    before = app.state

    assert words in reader.typing(app, f"?{part}\n") and app.state is before


def test_the_banner_is_said_with_its_keys_and_can_be_heard_again(reader, seated):
    app = seated()
    offer = r"You are playing, and the clock is stopped\. \S+: Start it\. \S+: Leave it\.$"

    assert re.search(offer, reader.typing(app, "w1\n"))
    assert re.match(offer, reader.typing(app, "?8\n"))
    assert reader.after(app, "Shift+F6") == "Leave it."


def test_a_card_of_words_alone_is_read_line_by_line(app, reader):
    assert "Undo anything." in reader.after(app, "F1")
    assert reader.after(app, "Down", "Down") == "start, Start the clock. Type pause to stop it."


def test_the_finder_says_what_enter_would_run(app, reader):
    app.press("Ctrl+K")
    app.type("victory")

    assert reader.heard().endswith("A victory… victory Player 1.")
    assert reader.after(app, "Down") == "Victory for Anger."
    app.type("zzz")
    assert reader.heard() == "No action has those words; try fewer."


def test_entries_made_on_other_pages_and_mends_are_said(app, reader):
    assert reader.typing(app, "*\n") == "Done: star."
    app.go("Set up")

    app.fill("New steward", "Dunstan\n")

    assert re.match("Recorded: .*Dunstan", reader.heard())
    app.fill("New player", "Ben\n")
    assert reader.heard() == "No seat for Ben until they choose an emotion."


def test_a_line_of_the_journal_says_that_it_is_private(app):
    app.type("Nobody must know\n")
    journal = app.find("Journal", type(app.built("table").journal.view))

    assert journal.model().index(len(journal.moments) - 1).data() == "Private. Nobody must know."


def test_the_story_is_read_a_passage_at_a_time_without_moving_the_caret(reader, launch):
    app = launch(demo="devils")
    app.press("Ctrl+3", "Ctrl+T", "Home")
    caret = app.focus.textCursor().position()

    said = reader.after(app, "End")

    assert app.focus.chosen.text[:20] in said and app.focus.verticalScrollBar().value() > 0
    assert app.focus.textCursor().position() == caret


def test_the_rules_are_read_from_the_topic_asked_for(app, reader):
    assert reader.after(app, "G", "Return", "Shift+F1") == "The heart glass. Enter goes to its text."

    app.press("Return")
    assert app.focus.textCursor().block().text() == "The heart glass"
    app.press("Down")
    assert app.focus.textCursor().block().text() != "The heart glass"


def test_secrets_hidden_by_f9_are_neither_said_nor_to_be_found(app, reader):
    app.go("Cast")
    app.click("Keep it secret")
    app.fill("New figure", "Demon: Xyzzy, greater horse\n")
    app.fill("List to prepare", "Xyzzy is near")
    app.click("Add to the bank")
    app.go("Table")
    app.type("Agnes vs foe 1\n")
    app.type("Xyzzy did it\n")

    def everything():
        for part in "12345678":
            app.type(f"?{part}\n")
        app.press(">", "Down", "Esc")
        app.type("e132r\n\n")
        app.press("Ctrl+Z")
        found = []
        for page in ("Cast", "Chronicle", "Set up", "Table"):
            app.go(page)
            found += [in_view(app.window), *(each.displayText() for each in app.widgets(QLineEdit))]
        return reader.heard(), " ".join(found)

    assert all("Xyzzy" in each for each in everything())
    app.type("Agnes vs foe 1\n")
    assert reader.after(app, "F9") == "Private text is hidden."
    app.type("r\n\n")
    app.type("Xyzzy again\n")
    said, found = everything()

    assert "Recorded: Something private." in said and "Xyzzy" not in said + found


def test_with_no_screen_reader_no_entry_or_preview_is_put_into_speech(playing, reader, monkeypatch):
    reader.on = False
    for name in ("ui.campaign.spoken_entries.spoken_entry", "devils.screens.table.dice.spoken.SpokenRoll._changes"):
        monkeypatch.setattr(f"guardian.{name}", lambda *_: pytest.fail("words were made for nobody"))

    playing.type("e110\n")
    playing.type("65\n")

    assert playing.state.last and reader.heard() == ""


def test_guardians_own_dice_are_said_for_each_side_at_every_roll(app, reader):
    app.type("i12\n")

    said = reader.typing(app, "r\n")

    sides = re.match(r"Desire: ([\d, ]+)\. Anger: ([\d, ]+)\.", said).groups()
    assert [sorted(re.findall(r"\d", side)) for side in sides] == [sorted(each) for each in app.dice]
    assert "The winner keeps the victories" in reader.typing(app, "x")
    assert reader.after(app, "Esc", "Esc").startswith("The dice are cleared.")


def test_a_code_says_what_enter_will_do_and_a_note_says_so_once(app, reader):
    assert reader.typing(app, "g").startswith("Test the glass. 1 die. 50% shines")
    assert reader.after(app, "Esc", "P") == "Enter pauses the clock. Player 1, Player 2, Player 3, pause."
    assert reader.after(app, "Return").startswith("The clock is stopped. Under a minute played, 3 hours left.")
    assert "private note" in reader.typing(app, "n") and reader.typing(app, "obody knows") == ""


def test_a_whisper_says_who_hears_it_and_a_card_reads_its_words(app, reader):
    assert reader.typing(app, ">") == "Who hears it? Agnes, Bram, Player 1, Player 2, Player 3."
    assert "that Desire (Player 2) embraces a whisper: a mark, and a die for Bram" in reader.typing(app, "2")
    assert "3 to 5: 4 dice." in reader.after(app, "Esc", "T", "Return")
