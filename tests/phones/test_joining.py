"""Joining, dropping and coming back, in a real browser."""

import zxingcpp
from PIL import Image

from guardian.storage import exchange
from tests.browser import until
from tests.devils.play import evening


def test_the_code_on_screen_is_scanned_and_followed(launch, gasworks, phone, tmp_path):
    app = launch(gasworks.record)
    app.click("Invite phones")
    app.window.grab().save(str(tmp_path / "screen.png"))

    (scanned,) = zxingcpp.read_barcodes(Image.open(tmp_path / "screen.png"))
    watcher = phone(scanned.text)
    watcher.tap("Table")

    watcher.sees("The heart glass")
    until(lambda: "Watching: browser" in app.seen())
    assert app.desk.players.live.invitation.link == scanned.text and watcher.page.url == scanned.text
    app.press("Escape")
    assert app.desk.players.live.invitation is None and app.fits()
    app.type("w1\n")
    watcher.sees("3 dice")


def test_the_short_code_lets_a_device_in_until_the_link_is_renewed(table, phone, sit):
    invitation, player = table.host.invitation, sit(table, "Hope")
    watcher = phone(f"http://{invitation.address}")
    watcher.fill("Code", "1")
    watcher.tap("Join")
    watcher.sees("That is not the code.")
    watcher.fill("Code", invitation.code)
    watcher.tap("Join")
    watcher.sees("Take a seat")

    table.click("Invite phones")
    table.click("Renew the link")
    watcher.sees("Scan the code")
    assert "Gasworks" not in watcher.text
    player.page.reload()
    player.sees("You are")

    until(lambda: "connected" in table.seen())
    table.click("Remove Hope")
    player.sees("Scan the code")


def test_a_phone_comes_back_after_a_restart_with_its_seat_its_words_and_its_request(table, sit, launch):
    player = sit(table, "Hope")
    player.tap("Story")
    player.fill("What happened", "Sent before the crash.")
    player.tap("Offer this line")
    player.fill("What happened", "Half a sente")
    path, secrets = table.path, (table.host.gate.secret, player.page.evaluate("localStorage.device"))
    exported = exchange.export(table.desk.session.record)

    table.close()
    player.sees("Out of date")
    again = launch(path)
    assert again.banner == "The players' phones were in use last time." and not again.opener.phones.host
    again.press("F6", "Escape")
    player.stops_seeing("Out of date")
    again.press("F7")
    player.page.reload()

    player.sees("Be the scribe")
    assert (
        again.opener.phones.host.invitation.link == table.link and again.last.events[0].text == "Sent before the crash."
    )
    assert player.page.get_by_label("What happened").input_value() == "Half a sente"
    assert not any(secret.encode() in kept for secret in secrets for kept in (exported, path.read_bytes()))


def test_a_tap_whose_answer_was_lost_is_sent_again_and_counts_once(table, sit):
    player = sit(table, "Hope")
    player.tap("Story")
    player.fill("What happened", "Only once.")
    player.page.evaluate(
        "() => { const read = Response.prototype.json; Response.prototype.json = async function () {"
        " return { ...await read.call(this), notes: [] } } }"
    )

    player.button("Offer this line").click()
    until(lambda: "Only once." in table.seen())
    table.press("F7")
    player.page.reload()

    player.sees("Sent to the whisperer.")
    assert not table.host.game.requests() and table.last.events[0].text == "Only once."


def test_what_was_typed_or_tapped_for_one_campaign_never_reaches_the_next_on_that_port(table, sit, inviting):
    player = sit(table, "Hope")
    player.tap("Story")
    player.fill("What happened", "For the first.")
    player.page.route("**/tap", lambda route: route.fulfill(json={}))
    player.button("Offer this line").click()
    lost = player.page.evaluate("JSON.parse(localStorage.unanswered)")
    player.page.evaluate("delete localStorage.unanswered")  # until it has a seat there too
    port, path = table.host.network.endpoint.port, table.path
    player.page.goto("about:blank")
    player.page.unroute("**/tap")
    table.close()

    other = inviting(evening.gasworks().record, port)
    player.page.goto(other.link)
    player.tap("Join")
    player.tick("Hope")
    player.tap("Ask for this seat")
    other.press("F6")
    player.tap("Story")
    player.sees("Be the scribe")
    assert player.page.get_by_label("What happened").input_value() == ""
    player.page.evaluate("lost => localStorage.unanswered = JSON.stringify(lost)", lost)
    player.page.reload()
    player.sees("That was for another campaign or player")
    assert not other.host.game.requests()

    other.close()
    player.page.goto(inviting(path, port).link)
    until(lambda: player.page.evaluate("document.querySelector('[name=text]')?.value") == "For the first.")


def test_of_two_who_ask_for_one_new_seat_the_second_is_told_and_keeps_their_name(table, phone):
    first, second = phone(table.link), phone(table.link)
    for each, name in ((first, "Ana"), (second, "Ben")):
        each.fill("Your name", name)
        each.tick("A new seat as Pride")
        each.tap("Ask for this seat")
    until(lambda: "Ana's" in table.banner)

    table.press("F6")

    second.sees("Pride (Ana) was taken first")
    assert second.page.get_by_label("Your name").input_value() == "Ben" and "Ben" not in table.banner
