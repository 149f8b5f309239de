"""The campaign in the story's voice: on screen, as Markdown and on paper."""

import re
from random import Random

import pytest

from guardian import games
from guardian.infernopolis.rules import circles, subplots, ticks
from guardian.infernopolis.sheets.catalogue import SHEETS
from guardian.infernopolis.story import casting
from guardian.infernopolis.story.case_file import passages
from guardian.infernopolis.story.prompts import ideas
from guardian.journal import mending
from guardian.journal.events import note
from guardian.journal.reading import Saga
from guardian.journal.sittings import dates_text, days_begun
from guardian.prose.document import as_markdown
from tests.infernopolis.table import BEN, CAT, Table
from tests.pdf import printed
from tests.story_view import click_on, story

(CASE_FILE,) = (sheet for sheet in SHEETS if sheet.name == "infernopolis-chronicle")
_DONE, _UNDONE = "Task is done", "goes undone"


def markdown(table, secrets=False):
    saga = Saga.of(table.session)
    return as_markdown(games.game("infernopolis").story(saga if secrets else saga.for_players()))


def four_stories(players):
    table = Table(players, sheets=False)
    table.do(casting.make_up, {seat.id: "" for seat in table.state.seats}, Random(1))
    for number, task in enumerate(ideas("tasks")[:4], 1):
        table.deal(number, task=task, button=0)
        for at in range(1, 6):
            table.do(ticks.tick, False, at)
        for slot in ticks.slots(table.state, table.state.soul):
            if slot.text and slot.worth:
                table.do(ticks.tick, True, slot.at)
        table.session.save(note(f"The clerk at window {number} has two shadows, and neither is his.", shared=True))
        table.do(circles.end_story, "soul" if number % 2 else "demons", None, "It was behind an ear all along.")
        table.do(subplots.choose_subplots, ideas("subplots")[number : number + 3])
    return table


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("players", [2, 6])
def test_four_stories_with_few_notes_fit_in_four_pages_after_the_contents(players, paper):
    pdf = printed(CASE_FILE, Saga.of(four_stories(players).session), paper=paper)

    assert len(pdf.pages[2:]) <= 4 and (pdf.off_the_page(), pdf.collisions()) == ([], [])
    assert all(f"window {number} has two shadows" in pdf for number in range(1, 5))


def test_a_story_is_led_by_its_task_and_its_notes_and_the_bookkeeping_comes_last():
    told = markdown(four_stories(4))
    order = [f"## {ideas('tasks')[0]}", "window 1", "escapes Circle 1.", "behind an ear", "In evidence", "window 2"]

    assert sorted(order, key=told.index) == order
    assert not re.search("sits down|files a|cards", told)


def test_the_cover_has_the_players_and_the_date_and_the_parties_have_their_inner_buttons():
    table = four_stories(3)
    table.do(subplots.choose_subplots, ["The audit", "The leak"])
    for place, subplot in enumerate(table.state.subplots):
        table.do(subplots.rank_subplot, BEN, subplot, place)
    saga = Saga.of(table.session)

    pdf = printed(CASE_FILE, saga)

    wanted = (
        "Case file",
        "Case open",
        dates_text(days_begun(saga.moments)),
        *(seat.player for seat in table.state.seats),
    )
    assert [words for words in wanted if words not in pdf.pages[0]] == []
    assert "Inner buttons: The audit (3); The leak (2)." in pdf


def test_how_a_story_came_out_is_a_note_if_the_table_told_it_and_else_a_sentence():
    table = Table()
    for ending in ("He gets the stamp.", ""):
        table.deal(len(table.state.stories) + 1)
        table.do(circles.end_story, "soul", None, ending)

    blocks = [block for each in passages(Saga.of(table.session)) if each.entries for block in each.blocks]

    assert [block.text for block in blocks if block.style == "body"] == ["He gets the stamp.", "The Task is done."]
    assert ["Task is done" in block.text for block in blocks if block.style == "note"] == [True, False]


def test_each_sheet_is_told_under_its_own_name():
    table = Table(3, sheets=False)
    table.do(casting.make_up, {BEN: "Ugh", CAT: "Ick"}, Random(1))
    first = [table.state.seat(seat).character.outer[0].text for seat in (BEN, CAT)]

    assert f"Ugh has these buttons: {first[0]}" in table.line and f"Ick has these buttons: {first[1]}" in table.line
    assert f"### Ick (Cat)\n\nPetty Demon, with no Circles claimed.\n\nButtons: {first[1]}" in markdown(table)


def test_circles_set_by_hand_are_accounted_for():
    table = Table()
    table.give(BEN, 2, 3, 7)
    table.do(circles.set_circle, BEN, 7, False)

    assert "Entered by hand: Ben gains Circles 2 and 3." in markdown(table) and "loses" not in markdown(table)


def test_lines_kept_one_by_one_are_told_once():
    table = Table()
    table.tell("nobody")
    table.do(subplots.choose_subplots, ["The audit"])
    table.do(subplots.choose_subplots, ["The audit", "The leak"])

    assert markdown(table).count("“The audit”") == 1 and "“The audit” and “The leak”" in markdown(table)


def test_words_added_to_a_tick_are_told_unless_private_or_left_out():
    table = Table()
    table.deal()
    table.do(ticks.tick, False, 0)
    history = table.session.history
    added = mending.main_words(history.moments[-1])._replace(text="The floor becomes soup")
    table.session.save(mending.reword(history.moments[-1], [added]))
    assert "The floor becomes soup." in table.line and "The floor becomes soup." in markdown(table)

    table.session.save(mending.share(history.moments[-1], False))
    assert "soup" not in markdown(table) and r"\[Private\] The floor becomes soup." in markdown(table, secrets=True)
    table.session.save(mending.tag(history.moments[-1], "leaving out", left_out=True))
    assert "soup" not in markdown(table, secrets=True)


def test_the_history_reads_as_a_story_and_takes_a_paragraph(launch):
    app = launch(four_stories(3).record)
    app.go("History")
    app.press("Ctrl+T")
    assert "window 2 has two shadows" in app.find("The story in its own voice").toPlainText()

    app.click("Write a paragraph")
    app.pick("For story 1")
    app.type("It was a wet Tuesday.")
    app.press("Ctrl+Return")
    assert "It was a wet Tuesday." in markdown(app.desk)


def test_a_passage_of_the_case_file_is_rewritten_in_place_and_keeps_no_private_note(launch):
    table = four_stories(3)
    table.session.save(note("The clerk is the Soul's own father."))
    app = launch(table.record)
    app.go("History")
    app.press("Ctrl+T")

    click_on(app, "window 2 has")
    app.press("Return", "Ctrl+A")
    app.type("Two shadows queue at window two. The clerk is the Soul's own father.")
    app.press("Ctrl+Return")
    click_on(app, "In evidence for the demons")
    app.press("Delete")

    told = markdown(app.desk)
    assert "Two shadows queue" in told and "window 2" not in told and "father" not in told
    assert told.count("In evidence for the demons") == 3 and "Held back: Two shadows" in story(app)
    app.press("Ctrl+Z", "Ctrl+Z")
    assert markdown(app.desk) == markdown(table)


@pytest.mark.parametrize(("winner", "true", "false"), [("soul", _DONE, _UNDONE), ("demons", _UNDONE, _DONE)])
def test_the_case_file_gives_each_story_to_the_side_that_won_it(winner, true, false):
    table = Table()
    for _ in range(3):
        table.tell(winner)

    assert len(re.findall(true, markdown(table))) == 3 and not re.search(false, markdown(table))
