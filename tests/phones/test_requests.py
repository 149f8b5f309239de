"""Phones propose and the whisperer records."""

import re

from guardian.devils.rules import chapters, mastery, setup, whispers
from guardian.devils.rules.terms import Emotion
from guardian.journal.events import Noted, note
from guardian.phones import story
from guardian.storage import snapshots
from tests.browser import until


def titles(app):
    return [request.title for request in app.host.game.requests()]


def test_dice_wait_while_another_roll_is_half_typed_and_never_take_the_focus(table, wire):
    desire = wire.seat(table, "Desire")
    table.type("e112 6 5")
    focus = table.focus

    desire.open_roll(2).roll(2, dice="4 4")
    assert table.focus is focus and table.line == "e112 6 5" and table.dice == ["65"]
    table.type(" 4 3\n")
    table.press("Return")
    assert table.state.last.side.steward == 1 and titles(table) == ["Desire rolls for Bram: 4 4"]

    table.press("F7", "Return")
    assert table.state.last.roll.faces == (4, 4) and not titles(table)


def test_the_laptop_rolls_once_and_the_journal_says_that_it_did(table, wire):
    anger = wire.seat(table, "Anger")
    form = anger.open_roll(1).form("roll")
    anger.roll(2, laptop=True)
    (rolled,) = table.dice

    assert anger.tap("roll", **form) == "Your dice are with the whisperer already."
    assert "not open" in anger.tap("withdraw", item=form["roll"])
    table.press("Return")
    assert sorted(table.state.last.roll.faces) == sorted(map(int, rolled)) and table.state.last.roll.source == "app"


def test_typed_dice_can_be_taken_back_or_declined_and_leave_the_panel(table, wire):
    anger = wire.seat(table, "Anger")

    anger.open_roll(1).roll(2, dice="12")
    assert table.dice == ["21"] and anger.tap("withdraw", **anger.form("withdraw")) == "Taken back." and not table.dice
    anger.roll(2, dice="=6")
    table.press("Shift+F7")

    assert not table.dice
    anger.sees("The whisperer has dropped your dice (=6).")


def test_a_request_is_checked_again_when_the_state_changes(table, wire):
    anger = wire.seat(table, "Anger")
    assert "pool changed" in anger.tap("roll", **anger.open_roll(1).form("roll") | {"pool": 3, "dice": "666"})
    anger.roll(2, dice="66")
    anger.tap("shadow")

    table.desk.save(mastery.enter(table.state, 1, Emotion.HOPE))
    table.press("F7")
    assert table.message == "Anger no longer has Agnes." and table.dice == ["66"]
    anger.sees("Anger no longer has Agnes.")

    table.press("Ctrl+Z", "Return")
    assert table.state.last.roll.faces == (6, 6)


def test_dice_from_the_last_scene_are_taken_to_the_panel_and_recorded_as_thrown(table, wire):
    anger = wire.seat(table, "Anger")
    anger.open_roll(1).roll(2, dice="66")
    table.type("#The yard\n")
    anger.sees("The scene has changed since. The whisperer will record it as thrown, or drop it.")

    table.press("F7", "Shift+Return")

    assert table.state.tallies[Emotion.ANGER].victories == 2 and not table.state.roster[1].master
    anger.sees("You win")


def test_a_phone_acts_only_for_its_seat_and_within_the_rules(table, wire):
    anger, hope = wire.seat(table, "Anger"), wire.seat(table, "Hope")
    form = anger.open_roll(1).form("roll")
    table.type(">Anger, For Anger.")
    table.press("Ctrl+Return")
    anger.tap("story", text="Mine.")

    assert hope.tap("roll", **form, dice="66") == "That roll is not open to you just now."
    assert "answered, or taken back" in hope.tap("answer", whisper=1, embrace=True, seat="Anger")
    assert "not open" in hope.tap("withdraw", item=2) and "only through" in hope.tap("shadow")
    assert "has a seat already" in hope.tap("sit", seat="Anger")
    assert hope.tap("choices", curse=1) == "Anger has cursed Agnes."
    for name, value in (("whisper", True), ("fury", True), ("steps", 5), ("steward", 2)):
        assert "not open" in anger.tap("plan", name=name, value=value, roll=form["roll"])
    assert "Only the winner" in anger.tap("choose", take=True, roll=form["roll"]) and len(titles(table)) == 2


def test_a_whisper_is_answered_once_spends_its_place_in_the_bank_and_stays_private(gasworks, inviting, wire):
    gasworks.save(whispers.bank_whispers(gasworks.state, "Anger: Burn it."))
    app = inviting(gasworks.record)
    app.press(">", "1", "Down", "Ctrl+Return")
    assert "Anger has no phone" in app.seen() and app.state.bank
    app.press("Escape")
    anger = wire.seat(app, "Anger")
    app.press(">", "1", "Down", "Ctrl+Return")

    answers = [anger.tap("answer", id=tap * 8, whisper=1, embrace=False) for tap in "aab"]

    assert answers == ["Refused.", "Refused.", "That whisper has been answered, or taken back."]
    assert app.last.events[0].refused and app.last.tags.private and not app.state.bank
    assert app.state.tallies[Emotion.ANGER].whispers == 0 and not titles(app)


def test_a_side_with_no_phone_is_typed_at_the_laptop(table, wire):
    hope = wire.seat(table, "Hope")
    hope.tap("challenge", steward=1)
    hope.roll(2, dice="6 6")
    assert titles(table) == ["In the roll panel. Hope challenges Anger for Agnes: Anger to roll"]

    table.type("1 2\n")
    hope.tap("choose", **hope.form("choose"))
    table.press("Return")

    assert table.state.roster[1].master is Emotion.HOPE and not titles(table)


def test_phones_roll_their_sides_of_whatever_the_whisperer_plans(table, wire):
    anger, desire = wire.seat(table, "Anger"), wire.seat(table, "Desire")

    table.type("o1120\n")
    anger.sees("Agnes against Bram")
    desire.roll(2, dice="1 1")
    anger.roll(3, dice="6 5 4")
    table.press("Return")
    assert table.last.events[0].winner == "first" and not titles(table)

    table.type("i12\n")
    anger.sees("Desire challenges you for Agnes")
    for player in (anger, desire):
        player.roll(2, dice="3 3")
    anger.sees("It is with the whisperer.")
    table.press("Return")
    assert table.last.events[0].result == "tie" and not titles(table)


def test_a_challenge_that_is_declined_leaves_the_panel_and_both_phones(table, wire):
    hope = wire.seat(table, "Hope")
    hope.tap("challenge", steward=1)
    form = hope.form("roll")
    hope.roll(2, dice="6 6")

    table.press("Shift+F7")

    assert "not open to you" in hope.tap("roll", **form, dice="6 6") and not table.dice


def test_chapter_threes_opening_roll_and_a_battle_come_from_a_phone(gasworks, inviting, wire):
    for _ in range(2):
        gasworks.save(chapters.close_chapter(gasworks.state))
        gasworks.save(chapters.open_chapter(gasworks.state))
    app = inviting(gasworks.record)
    anger = wire.seat(app, "Anger")

    anger.sees("Choose your ally")
    anger.roll(2, dice="6 6")
    app.press("Return")
    app.type("battle10\n")
    anger.roll(2, dice="6 5")
    app.type("1 1 1\n")

    assert app.state.roster[1].standing == 6 and not titles(app)


def test_a_phone_follows_its_player_to_another_emotion(table, wire):
    hope = wire.seat(table, "Hope")

    table.desk.save(setup.change_seat(table.state, Emotion.HOPE, emotion=Emotion.ANGER))
    hope.tap("story", text="Still me.")

    assert titles(table) == ["Anger writes: Still me."] and table.state.seat(Emotion.ANGER).player == "Wren"


def test_a_seat_given_to_another_player_is_lost_to_the_last_ones_phone(table, wire):
    hope = wire.seat(table, "Hope")

    table.desk.save(setup.give_to_newcomer(table.state, Emotion.HOPE, "Dai"))
    assert "no seat" in hope.tap("story", text="Not mine.") and not table.host.game.admissions("Hope")

    table.press("Ctrl+Z")
    assert hope.tap("story", text="Mine again.") == "Sent to the whisperer."


def test_a_long_line_is_read_and_may_be_mended_before_it_is_published(table, wire):
    line = "The bell rang under the water, and every gull on the quay went up at once"
    wire.seat(table, "Hope").tap("story", text=line)

    table.press("F7")
    assert line in table.seen() and not isinstance(table.last.events[0], Noted)
    table.type(", screaming.")
    table.press("Ctrl+Return")

    assert table.last.events[0] == Noted(f"{line}, screaming.", shared=True) and not titles(table)


def test_the_story_is_read_back_a_page_at_a_time(gasworks, inviting, wire):
    for number in range(story.PASSAGES):
        gasworks.save(note(f"Line {number}.", shared=True))
    reader = wire.connect(inviting(gasworks.record))
    reader.sees("Earlier")
    assert "Line 0." not in str(reader.parts) and "Line 1." in str(reader.parts)

    reader.tap("read", before=int(re.search(r"before\W+(\d+)", str(reader.parts["story"]).rpartition("Line 1.")[2])[1]))

    reader.sees("Line 0.")
    assert "Line 1." not in str(reader.parts) and "whole number" in reader.tap("read", before="²")


def test_a_seat_is_refused_with_a_sentence(table, wire):
    device = wire.connect(table)
    device.tap("sit", seat="Hope", name="<Mallory & co>")
    assert table.banner == "<Mallory & co>'s browser asks for Hope (Wren)."

    table.press("Shift+F6")

    assert device.hears(lambda message: "is no" in message.get("say", "")) and "no seat" in device.tap("pause")


def test_added_words_go_to_the_entry_that_was_last_when_their_line_was_begun(table, wire):
    anger = wire.seat(table, "Anger")
    table.type(">1 Hit him")
    table.press("Ctrl+Return")
    table.type("Bram lied\n+Twi")

    anger.tap("answer", whisper=1, embrace=False)
    table.type("ce\n")

    noted, answered = (each.events[0] for each in table.desk.history.moments[-2:])
    assert (noted.text, answered.text) == ("Bram lied. Twice", "Hit him")


def test_a_whisper_for_a_phone_is_not_recorded_before_phones_are_invited(launch, gasworks):
    app = launch(gasworks.record)
    before = app.last

    app.type(">1 For you alone")
    app.press("Ctrl+Return")

    assert app.last is before and app.line == ">1 For you alone" and "Anger has no phone" in app.seen()


def test_a_pause_outlasts_a_restart_until_it_is_lifted(table, wire, launch):
    wire.seat(table, "Hope").tap("pause")
    path = table.path
    assert snapshots.read(path).waiting["paused", ""]
    table.close()

    again = launch(path)
    assert again.banner == "Someone has asked for a pause." and again.desk.players.live.paused
    again.press("F6")
    again.close()

    assert not launch(path).desk.players.live.paused


def test_the_whisperer_is_told_when_the_phone_they_whisper_to_is_away(table, wire):
    wire.seat(table, "Anger").leave()
    until(lambda: not table.host.callers)

    table.type(">1 Wake up.")
    table.press("Ctrl+Return")

    assert "phone is asleep or away" in table.message and "whose phone is away" in table.seen()


def test_a_waiting_whisper_shows_whose_it_is_and_its_words_unless_secrets_are_hidden(table, wire):
    wire.seat(table, "Hope")
    table.type(">3 XYZZY is yours")
    table.press("Ctrl+Return")
    until(lambda: "Hope (Wren)" in table.seen() and "your whisper: XYZZY is yours" in table.seen())

    table.press("F9")

    until(lambda: "XYZZY" not in table.seen() and "Take it back" in table.seen())
