"""Play from phones, in a real browser."""

import io

from PIL import Image

from guardian.devils.rules import cast, pictures, setup, whispers
from guardian.devils.rules.pieces import Figure, Pictured
from guardian.devils.rules.terms import Emotion, Force, Presence, Role, Word
from guardian.devils.story.ruleset import RULESET
from guardian.devils.story.sample import sample
from guardian.journal import mending
from guardian.journal.album import key_of
from guardian.journal.events import note
from guardian.journal.session import begin
from tests.browser import until
from tests.photographs import BLUE, RED, colour_at


def whisper(app, words):
    app.type(">Agnes, ")
    app.type(words)
    app.press("Ctrl+Return")


def test_four_phones_play_a_scene(table, sit):
    anger, desire, hope, courage = (sit(table, seat) for seat in ("Anger", "Desire", "Hope", "Courage"))
    for shown in ("Stirred by violence", "2 dice", "Agnes", "Has cursed Agnes"):
        anger.sees(shown)

    table.type("e120\n")
    whisper(table, "Break the lock.")
    anger.sees("Break the lock.")
    anger.choose("Embrace")
    assert table.state.tallies[Emotion.ANGER].whispers == 1
    anger.choose("2 steps")
    anger.unfold("Take a demon's form")
    anger.choose("Alani,")
    anger.sees("2 charm + 2 fog + 1 form + 1 whisper = 6 dice")
    anger.sees("You need two victories, says the whisperer.")
    for face in "654113":
        assert anger.button("Send the dice").is_disabled()
        anger.tap(face, within="Faces")
    anger.tap("Take out the 3")
    anger.throw("2")
    assert table.dice == ["654211"] and table.state.last is None
    table.press("Return")
    assert (table.state.last.roll.value, table.state.last.challenge, table.state.last.side.form) == (8, 2, "Alani")
    assert table.state.tallies[Emotion.ANGER][:2] == (1, 1)
    anger.sees("You gain one victory.")

    hope.choose("Challenge Desire for Bram")
    desire.sees("Hope challenges you for Bram")
    hope.throw("66")
    desire.throw("12")
    desire.sees("Waiting for Hope to choose.")
    hope.choose("Leave Bram to Desire")
    table.press("Return")
    assert table.state.roster[2].master is Emotion.DESIRE and table.state.tallies[Emotion.HOPE].victories == 3

    desire.choose("Cast a shadow")
    courage.tap("Story")
    courage.fill("What happened", "The <b>lamps</b> & all went out.")
    courage.tap("Offer this line")
    assert "Asked: 2" in table.seen() and table.fits() and not table.state.roster[2].casting
    table.press("F7", "F7")
    assert table.state.roster[2].casting and "Asked" not in table.seen()
    hope.tap("Story")
    hope.sees("The <b>lamps</b> & all went out.")
    assert courage.page.get_by_label("What happened").input_value() == ""

    entries = len(table.desk.history.entries)
    courage.tap("Pause")
    anger.sees("Someone has asked for a pause.")
    assert table.banner == "Someone has asked for a pause." and table.desk.players.live.paused
    table.press("F6")
    anger.stops_seeing("asked for a pause")
    assert len(table.desk.history.entries) == entries and not table.desk.players.live.paused


def test_a_table_is_set_up_from_a_phone(inviting, phone):
    app = inviting(begin(RULESET, "New").record)
    player = phone(app.link)
    player.tick("A new seat as Hope")
    player.tap("Ask for this seat")
    player.sees("Type your name")
    player.fill("Your name", "Zoë")
    player.tap("Ask for this seat")
    assert not app.state.seats
    app.press("F6")

    player.unfold("Make a steward")
    player.fill("Their name", "Mrs Thrale")
    player.tick("Kalu")
    player.tap("Offer this steward")
    assert "offers a steward, Mrs Thrale (Kalu)" in app.banner
    app.press("F6")
    player.unfold("Your emotion, curse and point")
    for choice in ("Pride", "Mrs Thrale", "Fury:"):
        player.tick(choice)
    player.tap("Offer these choices")
    app.press("F7")

    player.sees("Has cursed Mrs Thrale")
    (seat,), (steward,) = app.state.seats, app.state.stewards
    assert (seat.player, seat.emotion, seat.point, steward.word) == ("Zoë", Emotion.PRIDE, Force.FURY, Word.KALU)
    assert app.state.glass.fury == 2 and not app.banner and player.fits()


def test_a_waiting_player_seated_from_a_phone_waits_again_when_that_is_undone(inviting, phone):
    app = inviting(begin(RULESET, "New").record)
    app.fill("New player", "Zoë\n")
    player = phone(app.link)
    player.tick("A new seat as Hope")
    player.fill("Your name", "Zoë")
    player.tap("Ask for this seat")
    until(lambda: "asks for" in app.banner)
    app.press("F6")
    assert app.state.seats and "Gets a seat once" not in app.seen()

    app.click("Undo")

    assert not app.state.seats and app.find("Waiting player 1 name").text() == "Zoë"


def png(colour):
    Image.new("RGB", (40, 40), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_secrets_and_another_seats_whisper_are_in_no_byte_sent(gasworks, inviting, sit, phone):
    play, hidden, shown = gasworks.save, png("red"), png("blue")
    play(note("SECRET note"))
    play(setup.describe(gasworks.state, {"opinions": "SECRET opinion", "next_time": "SECRET plan", "past": "A cooper"}))
    play(whispers.bank_whispers(gasworks.state, "SECRET banked"))
    play(cast.add_figure(gasworks.state, Figure(0, Role.DEMON, "SECRET demon", presence=Presence.ABROAD)))
    known = Figure(0, Role.DREAMER, "Nan", notes="SECRET notes", presence=Presence.ABROAD, revealed=True)
    play(cast.add_figure(gasworks.state, known))
    play(pictures.add_picture(gasworks.state, hidden, Pictured("figure", 1), "SECRET caption"))
    play(pictures.add_picture(gasworks.state, shown, Pictured("steward", 1)))
    play(pictures.reveal_picture(gasworks.state, 2))
    app = inviting(gasworks.record)
    anger, desire, watcher = sit(app, "Anger"), sit(app, "Desire"), phone(app.link, width=1280)
    watcher.sees("Nan")

    app.opener.campaign.view.page("table").fight(1)
    whisper(app, "Between us two.")
    anger.choose("Embrace")
    anger.sees("You embraced: Between us two.")
    watcher.page.mouse.move(9, 9)
    watcher.tap("Take a seat instead")
    for each in (desire, watcher):
        each.tap("Story")
        each.sees("The story so far")

    assert "Between us two." in anger.everything_received() and "A cooper" in watcher.everything_received()
    for each in (anger, desire, watcher):
        assert not any(secret in each.everything_received() for secret in ("SECRET", key_of(hidden)))
        assert all(response.url.startswith(app.link.partition("#")[0]) for response in each.responses)
    assert "Between us" not in desire.everything_received() + watcher.everything_received()
    assert sum(len(each.body()) for each in desire.responses if "pictures" not in each.url) < 200_000
    source = anger.page.locator("img.portrait").first.evaluate("image => image.src")
    assert colour_at(anger.page.request.get(source).body()) == BLUE
    private = source.replace(key_of(shown), key_of(hidden))
    assert colour_at(anger.page.request.get(private).body()) != RED  # it gets the cameo
    assert anger.page.request.get(private.partition("-")[0]).status == 404
    assert anger.page.request.get(source.replace(app.host.gate.picture_pass, "0" * 32)).status == 404

    app.desk.save(mending.share(app.last, True))
    until(lambda: "Between us two." in desire.text)


def test_every_tab_fits_a_small_phone_and_names_its_controls(inviting, sit):
    app = inviting(sample())
    app.desk.save(setup.edit_steward(app.state, 1, "W" * 120, None))
    player = sit(app, "Anger")

    for tab, shown in (("You", "You are"), ("Table", "The heart glass"), ("Story", "so far"), ("Rules", "in short")):
        player.tap(tab)
        player.sees(shown)
        player.page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        outline = player.page.locator("body").aria_snapshot()
        assert player.fits() and "- heading" in outline
        assert not [line for line in outline.splitlines() if line.strip() in ("- button", "- textbox", "- img")]
        sizes = "buttons => buttons.map(each => Math.min(each.offsetWidth, each.offsetHeight))"
        assert min(player.page.locator("button:visible").evaluate_all(sizes)) >= 44


def test_one_devices_page_failing_stops_no_other_and_does_not_look_current(table, sit, monkeypatch):
    anger, desire = sit(table, "Anger"), sit(table, "Desire")
    draw, faults = table.host.game.seat_parts, []
    monkeypatch.setattr("sys.excepthook", lambda kind, fault, trace: faults.append(kind))
    monkeypatch.setattr(table.host.game, "seat_parts", lambda seat, *rest: {"Desire": draw}[seat](seat, *rest))

    table.type("e230\n")

    desire.sees("You need three victories")
    anger.sees("Guardian could not draw this page")
    assert set(faults) == {KeyError} and "You are" not in anger.text
