"""Where drafts meet play: undo, closing a chapter, and the keys."""

from guardian.devils.rules import cast, chapters
from guardian.devils.screens.table.figure_cards import edit_card
from guardian.ui.history.mend_cards import WordsCard
from tests.story_view import click_on


def entries(app):
    return len(app.desk.history.entries)


def edit_the_recap(app):
    app.run("Previously: the recap")
    app.click("Edit the recap")


def test_words_for_next_time_that_were_typed_in_a_chapter_outlast_its_closing(playing):
    playing.run("Prepare scenes")
    playing.fill("For next time", "Open at the auction")
    playing.press("Escape")
    playing.go("Table")

    playing.run("Close the chapter")
    playing.press("Ctrl+Return")

    assert playing.state.lore.next_time == "Open at the auction"


def test_a_recap_that_was_only_looked_at_follows_play(playing):
    playing.type("/The boiler sings.\n*\n")
    edit_the_recap(playing)
    playing.press("Escape")
    playing.go("Table")
    playing.type("/The boiler bursts.\n*\n")

    edit_the_recap(playing)

    assert "The boiler bursts." in playing.window.card.editor.text()


def test_an_unfinished_recap_does_not_swallow_the_play_that_came_after_it(playing):
    playing.type("/The boiler sings.\n*\n")
    edit_the_recap(playing)
    playing.type(" Nobody listens.")
    playing.press("Escape")
    playing.go("Table")
    playing.type("/The boiler bursts.\n*\n")

    edit_the_recap(playing)
    playing.press("Ctrl+Return")

    assert "Nobody listens." in playing.seen() and "The boiler bursts." in playing.seen()


def test_words_added_since_are_not_replaced_by_an_older_draft_which_is_offered_instead(playing):
    playing.type("/The boiler sings.\n")
    playing.window.show_card(WordsCard(playing.desk, playing.last))
    playing.type(" Flat.")
    playing.press("Escape")
    playing.type("+Then it bursts.\n")

    playing.window.show_card(WordsCard(playing.desk, playing.last))

    assert "Then it bursts." in playing.window.card.editor.text()
    playing.click("Bring them back")
    assert playing.window.card.editor.text() == "The boiler sings. Flat."


def test_a_secret_description_does_not_pass_to_the_figure_that_takes_its_id(playing):
    playing.go("Cast")
    playing.click("Keep it secret")
    playing.fill("New figure", "Mr Soot\n")
    playing.fill("Description", "He drowned the twins")
    playing.desk.session.undo()
    playing.click("Keep it secret")

    playing.fill("New figure", "Nell\n")
    playing.go("Table")

    (nell,) = playing.state.cast
    assert (nell.name, nell.revealed, nell.about) == ("Nell", True, "")
    playing.run("Unfinished words")
    assert "He drowned the twins" in playing.seen()


def test_a_scenes_note_does_not_pass_to_the_scene_that_takes_its_id(playing):
    def prepare(title):
        playing.run("Prepare scenes")
        playing.fill("New scenes", f"{title}\n")
        playing.click("Open the scene")

    prepare("The auction")
    playing.fill("Note", "The twin outbids them")
    playing.desk.session.undo()

    prepare("The chapel")

    assert playing.find("Note").text() == ""


def test_keep_it_secret_stays_ticked_through_a_restart(playing, launch):
    playing.go("Cast")
    playing.click("Keep it secret")
    playing.fill("New figure", "Mr Soot")
    path = playing.path
    playing.close()

    app = launch(path)
    app.go("Cast")
    app.find("New figure").setFocus()
    app.press("Return")

    assert [(each.name, each.revealed) for each in app.state.cast] == [("Mr Soot", False)]


def test_a_line_that_a_command_displaced_outlasts_a_restart(playing, launch):
    playing.type("/The boiler si")
    playing.run("Set a steward's goal")
    playing.pick("Agnes wants")
    assert "Up brings it back" in playing.message
    path = playing.path
    playing.close()

    app = launch(path)
    app.press("Escape", "Up", "Up")
    app.run("Unfinished words")

    assert "/The boiler si" in app.seen()


def test_undo_gives_back_the_lines_deleted_text_before_it_touches_the_game(playing):
    before = entries(playing)
    playing.type("/The boiler sings.")

    playing.press("Ctrl+A", "Delete", "Ctrl+Z")

    assert playing.line == "/The boiler sings." and entries(playing) == before


def test_undo_gives_back_a_passages_deleted_text_before_it_touches_the_game(playing):
    playing.type("/The boiler sings.\n")
    playing.go("Chronicle")
    playing.click("Telling: Story")
    click_on(playing, "The boiler")
    before = entries(playing)

    playing.press("Return", "Ctrl+A", "Delete", "Ctrl+Z")

    assert "The boiler sings." in playing.find("This passage").text() and entries(playing) == before


def test_a_key_that_a_card_does_not_use_goes_nowhere(playing):
    playing.press("F1")
    card, before = playing.window.card, entries(playing)

    playing.type("+w1")

    assert playing.window.card is card and playing.line == "" and entries(playing) == before


def test_a_draft_can_be_discarded_on_purpose_and_that_taken_back(playing):
    playing.run("Reveal the shadow")
    playing.fill("The blight", "A blight of debts")
    playing.press("Escape")
    assert "kept" in playing.message

    playing.run("Unfinished words")
    playing.click("Discard: A blight")
    assert playing.desk.drafts.everything() == []
    playing.click("Keep it")

    playing.run("Reveal the shadow")
    assert playing.find("The blight").text() == "A blight of debts"


def leave_a_description_on_a_card(app, words):
    app.window.show_card(edit_card(app.desk, 1))
    app.fill("Description", words)
    app.press("Escape")


def test_a_draft_from_a_card_is_not_recorded_by_looking_at_the_page_that_shares_it(playing):
    playing.type("@Person: Tom, a baker\n")
    leave_a_description_on_a_card(playing, "secretly the killer")

    playing.go("Cast")
    playing.find("Description").setFocus()
    playing.find("Name").setFocus()

    assert playing.state.cast[0].about == "a baker" and "is not yet recorded" in playing.banner
    playing.click("Record it")
    assert playing.state.cast[0].about == "secretly the killer"


def test_an_offer_of_words_ends_with_the_figure_that_they_were_for(playing):
    playing.type("@Demon: Mr Soot, a sweep")
    playing.press("Shift+Return")
    leave_a_description_on_a_card(playing, "He killed the mayor")
    playing.desk.save(cast.edit_figure(playing.state, playing.state.cast[0]._replace(about="a tall sweep")))
    playing.go("Cast")
    assert "He killed the mayor" in playing.banner
    playing.go("Table")
    assert playing.banner == ""

    playing.press("Ctrl+Z", "Ctrl+Z")
    playing.type("@Person: Tom, a baker\n")
    playing.press("F6")

    assert [(each.name, each.about) for each in playing.state.cast] == [("Tom", "a baker")]


def test_undo_gives_back_a_line_that_esc_cleared(playing):
    before = entries(playing)
    playing.type("half a note")

    playing.press("Escape", "Ctrl+Z")

    assert playing.line == "half a note" and entries(playing) == before


def test_an_unfinished_recap_is_still_offered_after_an_undo(playing):
    playing.type("/The boiler sings.\n")
    edit_the_recap(playing)
    playing.type(" Nobody listens.")
    playing.press("Escape")
    playing.desk.session.undo()

    edit_the_recap(playing)

    if "Bring them back" in playing.seen():
        playing.click("Bring them back")
    assert "Nobody listens." in playing.window.card.editor.text()


def test_a_time_typed_for_one_chapter_is_not_offered_to_the_next(playing):
    playing.run("Back from paper")
    playing.fill("Time played", "2:30")
    playing.press("Escape")
    playing.desk.save(chapters.close_chapter(playing.state))
    playing.desk.save(chapters.open_chapter(playing.state))

    playing.run("Back from paper")

    assert playing.find("Time played").text() == ""


def test_calling_a_roll_is_refused_with_its_stakes_in_place_while_the_file_fails(playing):
    playing.path.chmod(0o444)

    playing.type("e231: force the door\n")

    assert playing.line == "e231: force the door" and not playing.built("table").play.hand.roll.called_by


def test_esc_in_a_field_of_a_page_records_nothing_either(playing):
    playing.type("@Person: Tom, a baker\n")
    playing.go("Cast")
    playing.fill("Description", "a baker, and really the")

    playing.press("Escape")

    assert playing.state.cast[0].about == "a baker" and "is not yet recorded" in playing.banner


def test_a_page_that_was_typed_in_before_shows_a_cards_draft_and_does_not_record_it(playing):
    playing.type("@Person: Tom, a baker\n")
    playing.go("Cast")
    playing.find("Description").setFocus()
    playing.type("x\b")
    playing.go("Table")
    leave_a_description_on_a_card(playing, "secretly the killer")

    playing.go("Cast")
    playing.find("Description").setFocus()
    playing.press("Tab")

    assert playing.find("Description").text() == "secretly the killer" and playing.state.cast[0].about == "a baker"
