"""What the poster and the players' screen say, before a story and during it."""

import re
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtWidgets import QToolTip

from guardian.infernopolis.rules import characters, seats
from guardian.infernopolis.story import casting
from guardian.infernopolis.story.prompts import ideas
from guardian.infernopolis.story.wording import MARK_KEYS
from tests.infernopolis.screens import finish, players_see, told
from tests.infernopolis.table import BEN, CAT, SOUL, Table


def named(table):
    for seat, name in ((SOUL, "Edna"), (BEN, "Blotch"), (CAT, "Mildew")):
        table.do(characters.file_character, seat, replace(table.state.seat(seat).character, name=name))
    return table


def test_the_task_is_shown_before_the_story_begins_but_not_while_it_is_typed(launch):
    app = launch(named(Table()).record)
    app.press("F8")
    app.type("4\n#Find a pen")
    assert "Circle 4" in players_see(app) and "Find" not in players_see(app)

    app.press("Return")
    assert app.state.story is None and "Find a pen" in players_see(app) and "may seek a deal" in players_see(app)
    app.choose("Deal with a devil", "Mildew")
    assert "Mildew (Cat) is the Soul's partner" in players_see(app)
    assert "refills from the Soul's deck" in players_see(app)


def test_what_may_interrupt_and_who_plays_whom_are_always_shown(launch):
    app = launch(told(named(Table())).record)
    app.press("F8", "1", "Return")

    for shown in (app.seen(), players_see(app)):
        assert "any 5  ·  the last card's value  ·  a Skip, Reverse or +2 of its colour  ·  any Wild" in shown
        assert "Blotch (Ben), Petty Demon" in shown and "Edna (Ana), Poor Soul" in shown


def test_a_ticked_item_keeps_its_signed_worth_and_is_unticked_out_of_order(launch):
    table = told()
    mark = MARK_KEYS[table.mark_worth(2)].upper()
    app = launch(table.record)
    app.press("F8", "1", "Return", mark, "Return")
    assert (app.find("Button 1").worth, app.find(f"Mark {mark}").worth) == ("+3", "−2")

    app.click("Button 1")
    app.pick("Untick it: 3 cards")
    assert "Put 3 cards from the Soul's deck back on the draw pile." in players_see(app)
    assert [use.seat for use in app.state.story.uses] == [SOUL]
    app.type("u\n\n")
    assert "Put the 2 cards discarded back in the Soul's deck." in players_see(app) and not app.state.story.uses
    app.click("Undo")
    assert "Discard 2 cards" in players_see(app)


def test_an_instruction_outlasts_a_note_and_stays_a_while_under_the_next(launch):
    table = Table()
    table.give(BEN, 1, 2, 3)
    app = launch(told(table).record)
    app.type("1\n/")
    app.type("A goose.")
    app.press("Ctrl+Return", "1", "Return")
    assert "A cracked hand mirror, used twice now  ·  Add 3 cards" in app.seen()
    assert "Before that: A cracked hand mirror  ·  Add 3 cards" in app.seen()

    app.built("story").instructions.recent.timeout.emit()
    assert "used twice now" in app.seen() and "Before that" not in app.seen()
    path = app.path
    app.close()
    assert "Earlier: A cracked hand mirror" in launch(path).seen()


def test_what_is_agreed_for_the_next_story_outlasts_a_restart(launch):
    app = launch(Table().record)
    path = app.path
    app.click("Dealer: Cat")
    app.choose("Button worked into the Task", "+2")
    app.choose("Deal with a devil", "Dev")
    app.type("4\n")
    app.close()
    app = launch(path)
    app.type("s\n")

    story = app.state.story
    assert (story.dealer, story.circle, story.partner, story.slots_used(CAT)) == (CAT, 4, 4, [2])


def test_a_screen_reader_is_told_of_a_tick_and_its_cards_once(launch, reader):
    heard = reader.after(launch(told().record), "1", "Return")

    assert "Recorded: Ben presses the button" in heard and heard.count("Add 3 cards") == 1 and "Earlier" not in heard


def test_a_plan_on_the_players_screen_drops_whatever_an_undo_takes_away(launch):
    table = Table(2, sheets=False)
    table.do(seats.seat_people, "Cat")
    table.do(casting.make_up, {CAT: "Ugh"}, Random(1))
    app = launch(table.record)
    app.click("Dealer: Ugh")
    app.choose("Button worked into the Task", "+2")
    app.choose("Deal with a devil", "Ugh")
    app.press("4", "Return", "F8")
    app.click("Undo")
    assert "works in" not in players_see(app) and "SET BY CAT" in players_see(app)

    app.click("Undo")
    assert "partner" not in players_see(app) and "SET BY BEN" in players_see(app)


def test_undoing_a_tick_says_which_cards_go_back(launch):
    app = launch(told().record)
    app.press("3", "Return", "Ctrl+Z")

    assert "Put 2 cards from the Soul's deck back on the draw pile." in app.seen()


def test_the_button_in_the_task_can_be_unticked_too(launch):
    app = launch(told(button=0).record)
    deck = app.state.story.deck
    app.click("Button 1")
    app.pick("Untick it")

    assert (app.state.story.deck, app.state.story.uses) == (deck - 3, ()) and "Put 3 cards" in app.seen()


def test_with_two_players_the_soul_has_no_deck(launch):
    table = Table(2)
    app = launch(table.record)
    app.choose("Button worked into the Task", "+2")
    assert "13\nto the Soul's hand\nAna has no deck†" in app.seen() and "Soul's deck" not in app.seen()

    app.type("5\ns\n")
    assert "10 cards to the demon, and 13 to the Soul's hand.†" in app.seen() and "† Guardian's ruling" in app.seen()
    app.type("1\n")
    assert "Add 3 cards from the draw pile to the Soul's hand.†" in app.seen()
    app.type(MARK_KEYS[table.mark_worth(3)] + "\n")
    assert "Discard 3 cards from the Soul's hand onto the card just played.†" in app.seen()
    app.go("History")
    assert "deck" not in app.seen()


@pytest.mark.parametrize(
    ("winner", "stamp"), [("The Soul", "Escaped"), ("The demons", "Detained"), ("Call", "Called off")]
)
def test_a_finished_story_is_stamped_with_its_result(launch, winner, stamp):
    app = launch(told().record)
    app.press("F8")
    finish(app, winner)

    assert stamp in players_see(app).split("\n") and "Pending" not in players_see(app)


def test_a_deal_is_only_ever_a_pact(launch):
    table = Table()
    table.tell("demons", task="Find a pen")
    app, lines = launch(table.record), []
    for page in ("Story", "Seats", "Circles", "History", "Rules", "Print"):
        app.go(page)
        lines += [line for line in app.seen().split("\n") if re.search(r"\bdeal(s|t|ing)?\b", line, re.IGNORECASE)]

    assert set(lines) == {"Deal with a devil", "No deal: the Soul plays alone", "Deals with the devils"}


def test_a_refusal_appears_beside_what_was_clicked(launch):
    table = Table()
    app = launch(table.record)
    app.click("Begin the story")
    assert "Stake a Circle first" in app.find("Cards to hand out").problem.text() and not app.message

    app.type("5\ns\n")
    app.click(f"Mark {MARK_KEYS[table.mark_worth(0)].upper()}")
    assert "only for colour" in QToolTip.text() and not app.message
    QToolTip.hideText()


def test_tellers_are_offered_verbs_and_tips(launch):
    app = launch(Table().record)
    assert f"Start with a verb: {ideas('verbs')[0]}" in app.seen()

    app.type("5\ns\np5\n")
    assert any(tip in app.seen() for tip in ideas("tips"))


def test_how_it_ended_is_offered_again_after_an_undo(launch):
    app = launch(told().record)
    app.type("w\n")
    app.fill("How it ended", "He kept the stapler.")
    app.click("Winner: The Soul")
    app.press("Ctrl+Return", "Ctrl+Z", "F6")

    app.type("w\n")

    assert app.find("How it ended").text() == "He kept the stapler."
