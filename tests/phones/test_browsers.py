"""What real browsers do to a page: translate it, go back from it, hand it on, and guard its downloads."""

import re
from pathlib import Path

from guardian.devils.rules import pictures
from guardian.devils.rules.pieces import Pictured
from guardian.infernopolis.story import sample as infernopolis
from guardian.ui.phones.book_offer import offer_book
from tests.browser import until
from tests.phones.test_book import text_of
from tests.phones.test_infernopolis import seated
from tests.photographs import RED, flat

ROOT = Path(__file__).parents[2]

# Into capitals, in the way that Chrome does it: each text becomes a <font> in a <font>, now and whenever one arrives.
_TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts.filter(each => each.data.trim() && !each.parentNode.closest("font, textarea"))) {
            const [outer, inner] = [document.createElement("font"), document.createElement("font")];
            inner.textContent = text.data.toUpperCase();
            outer.append(inner);
            text.replaceWith(outer);
        }
    };
    translate();
    new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
}"""


def test_a_translated_page_always_says_what_the_untranslated_one_does(table, sit):
    table.type("e140 61\n")
    plain, translated = sit(table, "Anger"), sit(table, "Anger")
    translated.page.evaluate(_TRANSLATE)

    def agree():
        texts = [each.page.inner_text("main").upper().split() for each in (plain, translated)]
        return texts[0] == texts[1]

    for title in ("Try again with Agnes", "1 step", "2 steps", "Draw Fury", "Spend 2 held victories", "Charm"):
        plain.choose(title)
        until(agree, lambda: translated.text)
    translated.choose("3 STEPS")
    translated.choose("DRAW FURY")

    until(lambda: plain.choice("Draw Fury").get_attribute("aria-pressed") == "true")
    assert agree() and "Draw Fury" not in translated.text


def test_back_closes_an_enlarged_picture_and_closing_it_leaves_no_step_behind(table, sit):
    hope = sit(table, "Hope")
    table.desk.save(pictures.add_picture(table.state, flat(RED), Pictured("handout", 1, 1), "The map"))
    table.desk.save(pictures.reveal_picture(table.state, 1))
    table.desk.players.put_up(1)
    hope.sees("The map")
    thumbnail, viewer = hope.page.locator(".thumbnail"), hope.page.locator("#viewer")

    thumbnail.click()
    hope.page.go_back()
    until(viewer.is_hidden)
    hope.sees("You are")

    thumbnail.click()
    hope.tap("Close")
    until(lambda: hope.page.evaluate("history.state") is None)
    assert viewer.is_hidden() and hope.page.url == table.link


def test_the_address_is_enough_for_another_browser_even_after_the_short_code(table, phone):
    first = phone(table.link.partition("#")[0])
    first.fill("Code", table.host.invitation.code)
    first.tap("Join")
    first.sees("Take a seat")

    phone(first.page.url).sees("Take a seat")


def test_the_chime_asks_to_be_heard_over_a_silent_switch_only_while_it_is_on(table, sit):
    hope = sit(table, "Hope")
    hope.page.evaluate("navigator.audioSession = { type: 'auto' }")

    kinds = []
    for _ in range(2):
        hope.choose("A soft sound")
        kinds.append(hope.page.evaluate("navigator.audioSession.type"))

    assert kinds == ["playback", "auto"]


def test_the_book_says_how_to_pass_chromes_warning_and_can_be_opened_without_a_download(table, sit):
    table.type("/Rain fell on the retorts.\n")
    hope = sit(table, "Hope")
    offer_book(table.desk)
    hope.tap("Story")
    hope.page.locator("summary", has_text="The book is yours to keep").click()
    hope.sees("Tap Keep.")

    opened = hope.page.request.get(hope.page.locator("a", has_text="open it to read").evaluate("link => link.href"))

    assert opened.headers["content-disposition"].startswith("inline") and "retorts" in text_of(opened.body())


def test_a_call_takes_little_of_a_small_phone_and_can_be_put_away_until_the_next(inviting, phone):
    app = inviting(infernopolis.sample())
    soul = seated(app, lambda link: phone(link, width=320, height=568), app.state.soul.player)
    bar, unused = soul.page.locator("footer .bulletin"), soul.page.locator("button.slot")

    for _ in range(2):
        unused.first.click()
        soul.wait_for_answers()
        until(bar.is_visible)
        assert bar.bounding_box()["height"] < 568 / 6
        soul.tap("Put this away")
        assert bar.is_hidden()


def test_the_docs_claim_the_browsers_that_the_linters_check():
    checked = re.findall(r'"([a-z]+) ([0-9.]+)"', (ROOT / "packaging/oldest_browsers.mjs").read_text(encoding="utf-8"))
    docs = (ROOT / "docs/phones.md").read_text(encoding="utf-8")

    assert len(checked) == 3 and all(f"{name.title()} {version}" in docs for name, version in checked)
