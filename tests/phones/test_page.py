"""Thumbs, words and real phones, in a real browser."""

import io
import time

import pytest
from PIL import Image

from benchmarks.chromium import is_remote
from guardian.devils.rules import pictures, setup
from guardian.devils.rules.pieces import Frame, Pictured
from guardian.devils.rules.terms import Word
from guardian.devils.story.ruleset import RULESET
from guardian.journal.album import key_of
from guardian.journal.session import begin
from guardian.phones import direction, limits
from guardian.pictures import intake
from guardian.ui.phones.book_offer import OFFER
from tests.browser import until
from tests.phones.test_book import text_of
from tests.phones.test_playing import whisper
from tests.photographs import BLUE, colour_at, striped


def centre(button):
    button.click(trial=True)
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(player, button):
    """The buttons that a second tap could land on, 250 ms after the page has moved on. The browser times it."""
    x, y = centre(button)
    player.page.evaluate(
        """() => { window.second = null; const main = document.querySelector("main");
        new MutationObserver((_, watch) => { watch.disconnect(); setTimeout(() => {
            window.second = [...main.querySelectorAll("button[data-action]")].filter(each => {
                const { x, y, width, height } = each.getBoundingClientRect();
                return document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button") === each;
            }).map(each => each.innerText) }, 250) }).observe(main, { subtree: true, childList: true }) }"""
    )
    player.page.mouse.click(x, y)
    return until(lambda: player.page.evaluate("window.second && { live: window.second }"))["live"]


def test_no_button_arrives_live_under_the_second_tap_of_two(table, sit):
    anger = sit(table, "Anger", thumbs=True)
    whisper(table, "Break it.")
    assert tap_twice(anger, anger.choice("Embrace")) == []

    table.type("e120\n")
    for face in "665":
        anger.tap(face, within="Faces")
    assert tap_twice(anger, anger.button("Send the dice")) == []

    assert table.dice == ["665"] and anger.page.get_by_role("img", name="Dice: 6, 6, 5").bounding_box()["y"] < 300
    anger.tap("Take back")
    assert not table.dice


def test_a_tap_shows_that_it_is_being_sent_and_its_answer_covers_no_control(table, sit):
    hope = sit(table, "Hope")
    button = hope.button("Bring them in")

    button.click()  # the window's events do not run, so there is no answer yet
    assert button.get_attribute("data-sending") == ""

    hope.sees("Choose whom to bring in first.")
    said, main = (hope.page.locator(each).bounding_box() for each in ("#said", "main"))
    assert button.get_attribute("data-sending") is None and said["y"] + said["height"] <= main["y"]


def test_a_steward_that_clashes_or_is_declined_need_not_be_typed_again(inviting, phone):
    app = inviting(begin(RULESET, "New").record)
    player = phone(app.link)
    player.tick("A new seat as Hope")
    player.fill("Your name", "Zoë")
    player.tap("Ask for this seat")
    app.press("F6")
    player.unfold("Make a steward")
    player.fill("Their name", "Edda")
    player.fill("Who they are", "A lamplighter")
    player.tick("Kalu")
    player.tap("Offer this steward")
    app.desk.save(setup.add_steward(app.state, "Bram", Word.KALU))
    player.sees("Another steward has taken Kalu.")

    app.press("Shift+F7")
    player.stops_seeing("Another steward")
    player.page.reload()
    player.unfold("Make a steward")
    player.tick("Leku")
    player.tap("Offer this steward")
    app.press("F7")

    assert app.state.roster[2][1:4] == ("Edda", "Leku", "A lamplighter")


def test_words_that_the_laptop_cannot_read_are_kept_and_not_sent_for_ever(table, sit):
    hope = sit(table, "Hope")
    hope.tap("Story")
    hope.fill("What happened", "Rain")
    hope.page.route("**/tap", lambda route: route.continue_(post_data="{"))

    hope.tap("Offer this line")

    hope.sees("could not read that")
    assert hope.page.get_by_label("What happened").input_value() == "Rain"


def test_a_sentence_that_starts_with_an_arabic_name_is_drawn_in_order(table, sit):
    table.desk.save(setup.edit_steward(table.state, 1, "ليلى نور", None))
    anger = sit(table, "Anger")
    table.type("e130 31\n")
    anger.sees("now holds one victory")

    line = anger.page.locator(".result p", has_text="now holds")

    assert line.locator("bdi").bounding_box()["x"] == pytest.approx(line.bounding_box()["x"], abs=1)


@pytest.mark.parametrize(
    ("text", "is_prose", "leftward"),
    [
        ("ليلى نور", False, True),
        ("ليلى عبد الرحمن wins", False, False),
        ("فتحت Bob الباب.", True, True),
        ("ليلى opens the door", True, False),
    ],
)
def test_only_words_that_are_in_such_a_script_read_from_the_right(text, is_prose, leftward):
    assert direction.reads_leftward(text, is_prose) == leftward


def test_tabs_of_one_phone_do_not_evict_each_other_without_end(table, sit):
    first = sit(table, "Hope")
    others = [first.context.new_page() for _ in range(limits.TABS)]
    for page in others:
        page.goto(table.link)

    first.sees("open in other tabs")
    joins = []
    first.context.on("request", lambda request: request.url.endswith("/join") and joins.append(request))
    table.type("w3\n")
    until(lambda: all("1 mark" in page.inner_text("body") for page in others))
    time.sleep(0.5)  # longer than a page waits before it tries again
    first.sees("open in other tabs")
    assert not joins
    first.tap("Use this one")
    first.sees("1 mark")


def test_a_handout_reaches_every_tab_mends_after_a_dropout_and_can_be_read(table, sit, phone):
    Image.new("RGB", (1080, 9000), "white").save(file := io.BytesIO(), "PNG")
    page = intake.from_bytes(file.getvalue(), "ledger.png")
    hope = sit(table, "Hope")
    hope.tap("Rules")
    hope.page.route("**/pictures/**", lambda route: route.abort())
    table.desk.save(pictures.add_picture(table.state, page, Pictured("handout", 1, 1), "The ledger"))
    table.desk.save(pictures.reveal_picture(table.state, 1))
    table.desk.players.put_up(1)
    hope.sees("The ledger")
    thumbnail = hope.page.locator(".thumbnail img")
    until(lambda: thumbnail.evaluate("image => image.complete"))

    hope.page.unroute("**/pictures/**")
    until(lambda: thumbnail.evaluate("image => image.naturalWidth"))
    thumbnail.click()
    enlarged = hope.page.locator("#viewer img")
    until(lambda: enlarged.bounding_box()["height"] > 3000)
    hope.tap("Magnify")
    assert enlarged.bounding_box()["width"] > 850

    shown = phone(table.link, width=1920, height=1080).page.locator(".cover img")
    assert until(lambda: shown.count() and shown.evaluate("image => image.naturalWidth / image.naturalHeight || 0")) > 1

    table.desk.players.put_up(0)
    until(enlarged.is_hidden)


def test_a_phone_gets_only_the_crop_whatever_name_it_asks_for(table, sit):
    hope, content = sit(table, "Hope"), striped((300, 100))
    table.desk.save(pictures.add_picture(table.state, content, Pictured("handout", 1, 1), "The map"))
    table.desk.save(pictures.frame_picture(table.state, 1, Frame(left=7000)))
    table.desk.save(pictures.reveal_picture(table.state, 1))
    table.desk.players.put_up(1)
    hope.sees("The map")
    image = hope.page.locator(".thumbnail img[src]")
    address = image.evaluate("image => image.src")

    sent = hope.page.request.get(address).body()

    assert Image.open(io.BytesIO(sent)).size == (90, 100) and colour_at(sent, across=0) == BLUE
    folder, key = address.rpartition("/")[0], key_of(content)
    for name in (key, f"wide-{key}", f"{key}-0-50-0-0-0-10000-10000", f"{key}-2-50-0-7000-0-10000-10000"):
        assert hope.page.request.get(f"{folder}/{name}").status == 404


def test_a_turning_point_and_what_is_asked_reach_the_other_tabs_with_a_sound(table, sit):
    hope = sit(table, "Hope")
    hope.page.evaluate(
        "() => { window.tones = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++ }"
    )
    hope.choose("A soft sound")
    hope.tap("Story")
    heard = hope.page.evaluate("tones")

    table.type("e134 111111\n")
    until(hope.page.locator(".bulletin", has_text="Lost in the fog").is_visible)
    hope.tap("Put this away")
    assert hope.page.locator(".bulletin").is_hidden() and hope.page.evaluate("tones") == heard
    table.type(">3 Follow her")
    table.press("Ctrl+Return")
    hope.choose("A whisper, for you alone")

    hope.sees("Follow her")
    assert hope.page.evaluate("tones") > heard


def test_a_large_phone_on_its_side_is_still_a_phone(table, phone):
    player = phone(table.link, width=932, height=430)

    player.sees("Take a seat")

    assert player.page.evaluate("getComputedStyle(document.body).fontSize") == "16px" and "Rules" in player.text


def test_a_browser_too_old_for_the_script_is_told_so(table, chromium):
    with chromium.new_context() as context:
        page = context.new_page()
        page.route("**/view.js", lambda route: route.fulfill(body="syntax ?! unknown", content_type="text/javascript"))

        page.goto(table.link)

        assert "too old" in page.inner_text("body") and "Wi-Fi" not in page.inner_text("body")


@pytest.mark.skipif(is_remote(), reason="the browser would save it on another system")
def test_a_phone_saves_the_players_edition_once_it_is_offered(table, sit):
    app = table
    app.type("/Rain fell on the retorts.\nXyzzy did it.\n")
    hope = sit(app, "Hope")
    assert "book" not in hope.text

    app.click("Invite phones")
    app.click(OFFER)
    hope.choose("The book is yours to keep")
    offer = hope.page.locator("details", has_text="The book is yours to keep").first
    assert offer.bounding_box()["height"] < 120  # the story is still on the first screen
    offer.locator("summary").first.click()
    with hope.page.expect_download() as saving:
        hope.page.get_by_role("link", name="The whole book").click()

    text = text_of(saving.value.path().read_bytes())
    assert saving.value.suggested_filename == "The Gasworks.pdf"
    assert "on the retorts" in text and "Xyzzy" not in text
