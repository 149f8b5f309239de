"""The game through its screens, on a real file."""

import pytest
from PySide6.QtWidgets import QLineEdit

from guardian.infernopolis.rules import seats
from guardian.infernopolis.story.prompts import ideas
from guardian.infernopolis.story.ruleset import RULESET
from guardian.infernopolis.story.wording import MARK_KEYS
from guardian.journal.events import Noted
from guardian.journal.session import begin
from tests.infernopolis.screens import finish, players_see, told
from tests.infernopolis.table import BEN, CAT, DEV, SOUL, Table


def test_a_campaign_is_played_to_the_souls_freedom(launch):
    app = launch(begin(RULESET, "Case 666").record)
    app.type("Ana, Ben, Cat\n")
    app.click("On to the characters")
    app.click("Make up the rest")
    app.click("On to the story")
    app.click("Draw lots")
    soul, *demons = (seat.name for seat in app.state.seats)

    app.type("1\n#")
    app.type("Find a pen\ns\n")
    assert "Find a pen" in app.seen() and "7 cards to every hand, and 8 to the Soul's deck" in app.seen()
    app.type("1\n")
    finish(app, "The demons")
    assert f"{demons[0]} and {demons[1]} claim Circle 1." in app.seen()

    app.click("Subplots and Circles")
    app.fill("Subplot 1", "The audit\n")
    app.fill("Inner Mark worth 3", "Knows a clerk\n")
    app.go("Story")
    app.choose("Deal with a devil", demons[0])
    app.type("2\ns\n7\nk\n")
    assert [use.text for use in app.state.story.uses] == ["The audit", "Knows a clerk"]
    finish(app, "The Soul", f"{soul} takes Circle 1", f"{demons[0]} takes Circle 9")
    assert "rises to Duke" in app.seen()

    for circle in "3456789":
        app.type(f"{circle}\ns\n")
        finish(app, "The Soul")
    assert f"{soul} is out of Infernopolis!" in app.seen() and app.fits()
    dealers = [story.dealer for story in app.state.stories]
    assert len(dealers) == 9 and dealers[0] != dealers[1] and dealers[2:] == dealers[:-2]

    state, path = app.state, app.path
    app.close()
    app = launch(path)
    assert app.state == state and "is out of Infernopolis!" in app.seen()
    app.click("Play on regardless")
    app.type("1\ns\n")
    assert app.state.chapter == 10 and "campaign is over" in app.message


def test_the_deal_is_spelled_out_as_the_plan_changes(launch):
    app = launch(Table().record)
    app.click("Dealer: Cat")
    app.choose("Button worked into the Task", "+2")
    assert "21 for 4 players + 1 for the Task + 2 for the button = 24 cards" in app.seen()

    app.click("Suggest a Task")
    app.type("s\n")
    assert app.hint == "Stake a Circle first, from 1 to 9."
    app.click("Stake Circle 4")
    app.click("Begin the story")

    story = app.state.story
    assert (story.dealer, story.circle, story.deck, story.slots_used(CAT)) == (CAT, 4, 17, [2])
    assert story.task in ideas("tasks")


def test_an_undone_deal_comes_back_to_the_form(launch):
    app = launch(told(task="Find a pen", dealer=CAT, button=2, partner=DEV).record)
    dealt = app.state.story
    app.press("Ctrl+Z")
    app.click("Undo it")
    app.type("6\ns\n")

    assert app.state.story == dealt._replace(circle=6)


def test_a_task_and_an_ending_half_typed_come_back_after_a_restart(launch):
    app = launch(Table().record)
    path = app.path
    app.type("#")
    app.type("Find a p")
    app.close()
    app = launch(path)
    app.type("en\n3\ns\n")
    app.type("w\n")
    app.fill("How it ended", "Badly")
    app.close()
    app = launch(path)
    finish(app, "The demons")

    assert [(story.task, story.circle, story.ending) for story in app.state.stories] == [("Find a pen", 3, "Badly")]


def test_one_storys_ending_is_not_offered_for_the_next(launch):
    app = launch(told().record)
    app.type("w\n")
    app.fill("How it ended", "The cake fell.")
    app.click("Winner: The Soul")
    app.click("File the result")
    app.type("2\ns\n")
    finish(app, "The Soul")

    assert [story.ending for story in app.state.stories] == ["The cake fell.", ""]


def test_the_picker_says_who_needs_each_circle(launch):
    table = Table()
    table.give(SOUL, 2)
    table.give(CAT, 2)

    assert (
        launch(table.record).find("Stake Circle 2").accessibleDescription()
        == "The Soul has escaped it. Ben and Dev need it."
    )


def test_a_key_and_enter_ticks_says_which_cards_move_and_counts_reuses(launch):
    table = Table()
    table.give(BEN, 1, 2, 3)
    app = launch(told(table).record)

    app.type("1\n")
    assert "Add 3 cards from the draw pile" in app.seen() and "1 of 1 re-use left" in app.seen()
    app.type("1\n")
    assert "0 of 1 re-use left" in app.seen()
    app.type(MARK_KEYS[table.mark_worth(2)] + "\n")
    assert "Discard 2 cards from the Soul's deck" in app.seen()
    app.press("Ctrl+Z", "Ctrl+Z")
    assert "1 of 1 re-use left" in app.seen()


def test_the_display_stays_awake_while_the_poster_is_up(launch, monkeypatch):
    kept = []
    monkeypatch.setattr("guardian.ui.system.keep_awake.KeepAwake.keep", lambda self, on: kept.append(on))
    app = launch(told().record)
    assert kept[-1]

    finish(app, "Call it off")
    assert not kept[-1]


def test_the_history_is_searched_from_any_page(launch):
    app = launch(told(task="Sell the café").record)
    app.run("Search the history")
    app.type("CAFE")

    assert "1 of 1 entry" in app.seen()


def test_a_tick_too_many_asks_first(launch):
    app = launch(told().record)
    app.click("Button 3")
    app.type("3\n")
    assert "has earned no re-uses" in app.banner and len(app.state.story.uses) == 1

    app.click("Tick it anyway")
    assert len(app.state.story.uses) == 2 and not app.banner


@pytest.mark.parametrize(("key", "why"), [("9", "Nothing is written"), ("S", "has begun"), ("M", "Nothing is written")])
def test_a_key_that_can_do_nothing_says_why(launch, key, why):
    app = launch(told().record)
    app.type(key + "\n")

    assert why in app.hint and not app.state.story.uses


def test_the_referee_answers_in_two_clicks_and_tells_the_players(launch):
    app = launch(told(Table(4, "ordinary_packs")).record)
    app.press("F8", "R", "Return")
    app.click("Last card's suit: Hearts")
    app.click("Last card: Ace")
    assert "Any Ace or 5" in app.seen() and "Control passes left, and the Soul refills." in app.seen()
    assert "these may interrupt: any Ace or 5; a Queen, Jack or King of hearts; any 10." in players_see(app)

    app.click("King of hearts")
    assert not app.window.card and "King of hearts  ·  Add 2 cards from the draw pile" in players_see(app)


def test_free_choice_is_offered_when_it_first_matters(launch):
    table = Table()
    table.give(SOUL, 5)
    app = launch(told(table).record)
    app.type("w\n")
    app.click("Winner: The demons")
    assert "free choice" not in app.seen()

    app.click("Winner: The Soul")
    app.click("Switch on free choice")
    app.click("File the result")
    assert "Ana must choose one Circle" in app.window.card.problem.text()
    app.click("Ana takes Circle 7")
    app.click("Ana takes Circle 8")
    app.click("File the result")
    assert app.state.soul.circles == {5, 8}


def test_a_losing_pair_choose_what_to_forfeit(launch):
    table = Table()
    table.give(DEV, 1, 2)
    app = launch(told(table, partner=DEV).record)
    assert "Dev is the Soul's partner" in app.seen()

    finish(app, "The demons", "Dev gives up Circle 2")

    assert [sorted(seat.circles) for seat in app.state.seats] == [[], [5], [5], [1]]


def test_an_old_result_is_mended_without_undoing_the_play_since(launch):
    table = Table()
    table.tell("soul", 1)
    table.tell("soul", 2)
    app = launch(table.record)
    app.go("History")
    app.click("Change the result of story 1")
    app.click("Winner: The demons")
    assert "Ana will lose Circle 1 and have no re-uses a story." in app.seen()

    app.click("Mend it")
    assert [sorted(seat.circles) for seat in app.state.seats] == [[2], [1], [1], [1]]
    app.press("Ctrl+Z")
    assert app.state == table.state


def test_the_history_shows_the_past_and_mends_a_wrong_tick(launch):
    table = Table()
    table.tell("soul", 1)
    app = launch(told(table).record)
    app.type("1\n")
    app.go("History")
    app.click("More")
    app.pick(f"Tick “{table.state.seat(CAT).character.outer[5].text}")
    app.click("Mend it")
    assert app.state.story.slots_used(CAT) == [5]

    app.click("Read story 1")
    app.click("Beside the story: The Circles then")
    assert "The past" in app.seen() and app.find("Circle 1 for Ana").accessibleDescription() == "missing"


def test_the_players_screen_shows_the_poster_its_prompts_and_then_the_circles(launch):
    app = launch(told(task="Find a pen").record)
    app.type("XYZZY\n")
    app.press("F8", "P", "3", "Return")

    seen = players_see(app)
    assert "Find a pen" in seen and any(f"Things: {idea}" in seen for idea in ideas("things"))
    finish(app, "The Soul")
    assert "Ana wins" in players_see(app) and "Cat deals next" in players_see(app)
    assert "XYZZY" not in seen + players_see(app) and "XYZZY" in str(app.desk.session.record.bodies)


def test_seats_are_renamed_reordered_marked_away_and_removed(launch):
    app = launch(Table().record)
    app.go("Seats")
    app.fill("Player in seat 2", "Ben & Bo\n")
    app.click("Move Dev up")
    app.click("Cat is here")
    app.click("Two ordinary packs")
    assert [(seat.player, seat.present) for seat in app.state.demons] == [
        ("Ben & Bo", True),
        ("Dev", True),
        ("Cat", False),
    ]

    app.click("Remove Dev")
    app.go("Story")
    assert "10 for 2 players" in app.seen() and "People (spades)" in app.seen() and "No deals" in app.seen()


def test_with_every_demon_away_the_story_page_says_what_to_do(launch):
    table = Table(2)
    table.do(seats.attend, BEN, False)

    assert "at least one demon" in launch(table.record).seen()


def test_a_circle_is_set_by_hand_and_subplots_are_ranked(launch):
    table = Table()
    table.tell("nobody")
    app = launch(table.record)
    app.go("Circles")
    app.click("Circle 4 for Cat")
    app.fill("Subplot 1", "Audit")
    app.fill("Subplot 3", "Leak\n")
    app.choose("Cat's inner button worth 3", "3 · Leak")

    assert (app.state.seat(CAT).circles, app.state.seat(CAT).inner) == ({4}, ("Leak", "Audit"))
    assert [app.find(f"Subplot {number}").text() for number in (1, 2, 3)] == ["Audit", "", "Leak"]


def test_task_ideas_do_not_repeat_even_after_a_restart(launch):
    app, tasks, drawn = launch(Table().record), ideas("tasks"), []
    for number in range(len(tasks)):
        if number == len(tasks) // 2:
            path = app.path
            app.close()
            app = launch(path)
        app.click("Suggest a Task")
        drawn.append(app.find("Task", QLineEdit).text())

    assert sorted(drawn) == sorted(tasks)


@pytest.mark.parametrize("interruption", ["Esc", "restart"])
def test_a_half_typed_private_note_comes_back_private(launch, interruption):
    app = launch(told().record)
    app.type("Cat is bluffing")

    if interruption == "Esc":
        app.press("Escape", "Up")
    else:
        path = app.path
        app.close()
        app = launch(path)
    app.press("Return")

    assert app.last.events == (Noted("Cat is bluffing", shared=False),)


def test_the_circles_picked_for_an_ending_outlast_esc(launch):
    table = Table(4, "free_choice")
    table.give(SOUL, 5)
    app = launch(told(table).record)
    app.type("w\n")
    app.click("Winner: The Soul")
    app.click("Ana takes Circle 7")

    app.press("Escape")
    app.type("w\n")

    assert app.find("Ana takes Circle 7").isChecked()
