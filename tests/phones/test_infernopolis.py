"""Get Out of Infernopolis! from phones, in a real browser."""

import re

from guardian.infernopolis.rules.questionnaires import DEMON_FORM, SOUL_FORM
from guardian.infernopolis.story.prompts import question
from guardian.infernopolis.story.ruleset import RULESET
from guardian.journal.session import begin
from tests.browser import until
from tests.infernopolis.screens import finish, told
from tests.infernopolis.table import BEN

MARKS = (
    "A turnip",
    "Oven gloves",
    "Mostly elbows",
    "Bell ringing",
    "A bent whisk",
    "Sideways",
    "Damp",
    "Gloomy",
    "Late",
    "Oh, bother",
)
BUTTONS = ("Hecklers", "An imp", "Soup", "Pickled eggs", "A robot", "A sad saucer")


def fill_in(player, form):
    levels = [level for level in (3, 2, 1, 0) for _ in range(form.least[level])]
    for word, level in zip(form.words, levels, strict=False):
        player.tap(form.answers[level], within=question(form, word))
    player.tap(f"On to your {form.sheet}")


def write_mark(player, text):
    player.pick("An empty Mark")
    player.pick("Its key word")
    player.fill("Describe it", text)
    player.tap("Write this Mark")


def file_as(player, name):
    player.fill("Your character's name", name)
    player.tap("File it")


def make_characters(app, ana, ben, cat, dev):
    fill_in(ben, DEMON_FORM)
    fill_in(ana, SOUL_FORM)
    for demon in (cat, dev):
        demon.tap("Skip all this, and make one up")
    for at, text in enumerate(MARKS):
        write_mark((ana, cat, ana, dev)[at % 4], text)
        if at < len(BUTTONS):
            ben.pick(f"Button {at + 1}")
            ben.fill("Describe it", BUTTONS[at])
            ben.tap("Keep it")
    file_as(ben, "Blotch")
    for mark, worth in (("Head", 3), ("Hands/feet", 3), ("Body", 2), ("Looks", 2), ("Movement", 2)):
        ana.tap(str(worth), within=f"{mark}: its worth")
    file_as(ana, "Edna")
    ana.sees("The Soul has still to give out 1, 1, 1 and 1.")
    for mark in ("Accessories and hobbies", "Tools and equipment", "Personality", "Reputation"):
        ana.tap("1", within=f"{mark}: its worth")
    ana.tap("File it")

    soul, blotch = app.state.soul.character, app.state.seat(BEN).character
    assert (soul.name, [mark.text for mark in soul.outer]) == ("Edna", list(MARKS))
    assert [mark.by for mark in soul.outer] == ["soul", "demons"] * 5
    assert [button.text for button in blotch.outer] == list(BUTTONS)


def set_task(dealer, task, circle):
    dealer.fill("The Task", task)
    dealer.pick("The Circle at stake", circle)
    dealer.tap("Tell the table")


def test_four_browsers_play_a_campaigns_first_two_stories(inviting, phone):
    app = inviting(begin(RULESET, "Case 666").record)
    everyone = ana, ben, cat, dev = [phone(app.link) for _ in range(4)]
    for player, name in ((ben, "Ben"), (ana, "Ana"), (cat, "Cat"), (dev, "Dev")):
        player.fill("Your name", name)
        player.tick("the Poor Soul" if player is ana else "a Petty Demon")
        player.tap("Ask for this seat")
    for name in ("Ana", "Ben", "Cat", "Dev"):
        assert app.banner.startswith(f"{name}'s")
        app.press("F6")
    make_characters(app, *everyone)

    set_task(ben, "Find the one working pen", "4")
    ana.sees("Find the one working pen")
    app.go("Story")
    app.type("s\n")
    ana.tap(re.compile("A turnip"))
    for player in everyone:
        player.sees("Discard 3 cards from the Soul's deck")
    ben.tap(re.compile("Soup"))
    assert "Add 2 cards from the draw pile" in app.seen()
    ben.tap("Untick")
    cat.sees("Put 2 cards from the Soul's deck back on the draw pile.")
    cat.tap("Green")
    cat.tap("7")
    cat.sees("Any 7 or 4")
    assert "green" not in dev.text
    cat.tap(re.compile("Green Skip"))
    dev.sees("Green Skip · Control passes left, and the Soul refills.")
    dev.tap("Story")
    dev.fill("Something worth remembering", "The clerk has two shadows.")
    dev.tap("Keep this note")
    dev.tap("You")
    finish(app, "The demons")

    ben.sees("The clerk has two shadows.")
    ben.fill("Subplot 1", "The second shadow")
    ben.fill("Subplot 2", "The audit")
    ben.page.keyboard.press("Enter")
    cat.tap("Move up")
    ana.fill("Inner Mark worth 3", "Knows a clerk")
    set_task(cat, "Sell a snowball", "2")
    dev.tap("If the Soul asks you for a deal, take it")
    app.type("s\n")  # Ana has not left her field
    cat.tap(re.compile("The audit"))
    ana.tap(re.compile("Knows a clerk"))
    dev.tap("Red")
    dev.tap("Skip")
    dev.sees("Any Skip, discarded face down")
    assert [(use.text, use.worth) for use in app.state.story.uses] == [("The audit", 3), ("Knows a clerk", 3)]
    assert all(player.fits() for player in everyone)
    finish(app, "The Soul", "Edna takes Circle 9", f"{app.state.seat(4).name} takes Circle 1")

    assert [sorted(seat.circles) for seat in app.state.seats] == [[2, 9], [4], [4], [1, 2, 4]]
    ana.tap("Table")
    ana.sees("win together")


def seated(app, phone, name):
    player = phone(app.link)
    player.tick(f"{name}'s seat")
    player.tap("Ask for this seat")
    app.press("F6")
    player.stops_seeing("Waiting for a yes")
    return player


def test_two_demons_in_one_empty_box_both_keep_their_words_even_offline(inviting, phone):
    table = told()
    table.end("soul")
    app = inviting(table.record)
    ben, cat = seated(app, phone, "Ben"), seated(app, phone, "Cat")
    cat.fill("Subplot 1", "The le")
    ben.fill("Subplot 1", "The audit")
    ben.page.keyboard.press("Enter")
    until(lambda: cat.page.evaluate("document.querySelector('[name=line0]').defaultValue") == "The audit")

    cat.context.set_offline(True)
    cat.sees("Out of date")
    cat.page.keyboard.type("ak")
    cat.page.keyboard.press("Tab")
    assert "Not kept yet" in cat.text and app.state.subplots == ("The audit",)
    cat.context.set_offline(False)

    cat.stops_seeing("Not kept yet")
    assert app.state.subplots == ("The audit", "The leak")
    assert cat.page.get_by_label("Subplot 1").input_value() == "The audit"
