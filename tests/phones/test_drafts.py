"""Nothing that a player entered vanishes unsaid, in a real browser."""

from dataclasses import replace

from guardian.devils.rules import setup
from guardian.devils.rules.terms import Emotion, Force
from guardian.devils.story.ruleset import RULESET
from guardian.infernopolis.play.sheet_drafts import SheetDrafts
from guardian.infernopolis.rules import subplots
from guardian.journal.session import begin
from tests.browser import until
from tests.devils.seating import add_seat
from tests.infernopolis.screens import told
from tests.infernopolis.table import BEN, SOUL, Table
from tests.phones.test_infernopolis import seated
from tests.phones.test_playing import whisper


def tray(player):
    return player.page.evaluate("[...document.querySelectorAll('[data-shows]')].map(die => die.dataset.shows).join('')")


def tap_faces(player, faces):
    for face in faces:
        player.tap(face, within="Faces")


def test_half_tapped_dice_outlast_interruptions_and_a_reload_but_not_their_roll(table, sit):
    anger, hope = sit(table, "Anger"), sit(table, "Hope")
    anger.choose("Roll for Agnes")
    anger.choose("2 steps")
    tap_faces(anger, "654")

    hope.choose("Challenge Anger for Agnes")
    anger.sees("Hope challenges you")
    assert tray(anger) == ""
    table.press("Shift+F7")
    whisper(table, "Break it.")
    anger.choose("Refuse")
    anger.page.reload()
    until(lambda: tray(anger) == "654", lambda: anger.text)

    anger.choose("Charm")
    anger.sees("these came out of your dice: 4.")
    table.type("e110 66\n")
    anger.sees("You win")
    anger.page.reload()
    until(lambda: "Roll for Agnes" in anger.text)
    if "Send the dice" not in anger.text:
        anger.choose("Roll for Agnes")
    assert tray(anger) == ""


def test_a_second_set_up_offer_keeps_the_first_and_is_not_done_until_it_is_recorded(inviting, sit):
    session = begin(RULESET, "New")
    session.save(add_seat(session.state, "Zoë", Emotion.HOPE))
    app = inviting(session.record)
    player = sit(app, "Hope")
    player.unfold("Your emotion, curse and point")
    player.tick("Mercy")
    player.tick("Fury")
    player.tap("Offer these choices")
    app.desk.save(setup.add_steward(app.state, "Edda"))

    player.unfold("Your emotion, curse and point")
    player.tick("Edda")
    player.tap("Offer these choices")
    player.sees("in place of your last offer")
    assert "Done: you" not in player.text
    app.press("F7")

    (seat,) = app.state.seats
    assert (seat.emotion, seat.curse, seat.point) == (Emotion.MERCY, 1, Force.FURY)
    player.sees("Done: you are Mercy")


def test_a_page_that_wakes_after_hours_says_so_and_does_not_send_its_old_tap(table, sit):
    hope = sit(table, "Hope")
    hope.tap("Story")
    hope.fill("What happened", "Rain")
    hope.context.set_offline(True)
    hope.sees("Out of date")
    hope.page.get_by_label("What happened").evaluate("field => field.form.requestSubmit()")

    hope.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3 * 3600 * 1000 }")
    hope.context.set_offline(False)

    hope.sees("may not have reached the table")
    hope.wait_for_answers()
    assert not table.host.game.requests() and hope.page.get_by_label("What happened").input_value() == "Rain"
    hope.tap("Offer this line")
    assert len(table.host.game.requests()) == 1


def change(player, text):
    player.sees(text)
    player.page.locator("li", has_text=text).get_by_role("button", name="Change").click()
    player.wait_for_answers()


def typed(player):
    return [each.input_value() for each in player.page.get_by_label("Describe it").all()]


def test_each_open_edit_stays_until_it_is_kept_or_left_and_leaving_discards_it(inviting, phone):
    app = inviting(Table().record)
    ben, buttons = seated(app, phone, "Ben"), app.state.seat(BEN).character.outer
    ben.tap("Change your Controller")
    change(ben, buttons[5].text)
    ben.fill("Describe it", "Half a thought")

    change(ben, buttons[4].text)
    assert typed(ben) == [buttons[4].text, "Half a thought"]
    assert ben.page.get_by_label("Button 5").input_value() == buttons[4].word

    ben.tap("Leave it")
    assert "Keep or leave each line" in ben.text and not ben.page.get_by_role("button", name="File it").count()
    ben.tap("Leave it")
    ben.button("File it")
    change(ben, buttons[5].text)
    assert typed(ben) == [buttons[5].text] and "Half a thought" not in ben.text


def test_a_demons_open_edit_outlasts_the_soul_filing_and_bars_nothing(inviting, phone):
    app = inviting(Table().record)
    ben, drafts = seated(app, phone, "Ben"), SheetDrafts(app.desk.session)
    at, mark = next((at, mark) for at, mark in enumerate(app.state.soul.character.outer) if mark.by == "demons")
    drafts.put(SOUL, replace(drafts.get(SOUL), name="Edna"))
    ben.tap("Change your Controller")
    ben.tap("Soul File")
    change(ben, mark.text)
    ben.fill("Describe it", "Half a thought")

    drafts.put(SOUL, drafts.get(SOUL).described(at, "Another's"))
    app.desk.tell_screens()
    ben.sees("Since you began, this has become “Another's”.")
    assert typed(ben) == ["Half a thought"]
    app.desk.save(drafts.filing(SOUL), drafts.spent(SOUL))

    ben.sees("kept at the foot of your page")
    ben.page.reload()
    ben.sees("Half a thought")
    ben.tap("Change your Controller")
    ben.tap("File it")
    ben.sees("Filed, and in order.")
    ben.tap("Throw it away")
    assert "Half a thought" not in ben.text


def test_subplots_keep_their_lines_under_someone_who_is_typing(inviting, phone):
    table = told()
    table.end("soul")
    table.do(subplots.choose_subplots, ["The audit", "The leak", "The tax"])
    app = inviting(table.record)
    cat = seated(app, phone, "Cat")
    cat.fill("Subplot 2", "The leak, aga")

    app.desk.save(subplots.choose_subplots(app.state, ["", "The leak", "The tax"]))
    until(lambda: not cat.page.get_by_label("Subplot 1").input_value())
    cat.page.keyboard.type("in\n")

    until(lambda: app.state.subplots == ("", "The leak, again", "The tax"), lambda: cat.text)
    assert app.state.seat(BEN).inner == ("The leak, again", "The tax")
