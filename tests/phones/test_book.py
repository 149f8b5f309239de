"""Everyone leaves with the book."""

import io

import pytest
from pypdf import PdfReader

from guardian.devils.rules import chapters, whispers
from guardian.devils.story.book import story
from guardian.infernopolis.story.sample import sample
from guardian.journal import rewrites
from guardian.journal.erasing import erasable
from guardian.journal.events import note
from guardian.phones.endpoint import Endpoint
from guardian.phones.story import StorySoFar
from guardian.ui.phones.book_offer import OFFER, offer_book
from tests.browser import until


def text_of(pdf):
    return " ".join(" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages)


def fetch(app, wire, name, book_pass=None):
    return wire.get(app, f"/book/{book_pass or app.host.gate.picture_pass}/{name}")


@pytest.fixture
def two_chapters(gasworks, inviting):
    gasworks.save(note("Rain fell on the retorts.", shared=True))
    gasworks.save(note("Xyzzy did it."))
    for rule in (chapters.close_chapter, chapters.open_chapter):
        gasworks.save(rule(gasworks.state))
    gasworks.save(note("Snow lay on the yard.", shared=True))
    return inviting(gasworks.record)


def test_it_is_served_only_while_offered_and_follows_an_erasure(two_chapters, wire):
    app, device = two_chapters, wire.connect(two_chapters)
    assert fetch(app, wire, "whole").status == 404

    offer_book(app.desk)
    device.sees("II. The Hurricane")
    chapter = text_of(fetch(app, wire, "2").body)
    assert "on the yard" in chapter and "on the retorts" not in chapter
    assert fetch(app, wire, "3").status == fetch(app, wire, "2", "0" * 32).status == 404

    app.desk.erase(erasable(app.desk.history, app.last))
    until(lambda: "Snow" not in str(device.listen().parts))
    assert "on the yard" not in text_of(fetch(app, wire, "2").body)
    app.run(OFFER)
    until(lambda: fetch(app, wire, "3").status == fetch(app, wire, "whole").status == 404)


def test_a_case_file_offered_before_phones_are_invited_waits_for_them(launch, wire):
    app = launch(sample())
    offer_book(app.desk)
    assert "click Phones" in app.message

    app.host = app.opener.phones.start(Endpoint(port=0))
    wire.connect(app).sees("Story 2")

    first, second = (each.task for each in app.state.stories[:2])
    story = text_of(fetch(app, wire, "2").body).lower()
    assert second.lower() in story and first.lower() not in story


def test_the_offer_outlasts_a_restart(two_chapters, inviting, wire):
    offer_book(two_chapters.desk)
    path = two_chapters.path
    two_chapters.close()

    wire.connect(inviting(path)).sees("II. The Hurricane")


def test_what_came_of_a_whisper_is_in_the_phones_story(table):
    closing = chapters.with_whispers_returned(chapters.close_chapter(table.state), {"whisper 1": "The ledger burned."})

    table.desk.save(closing)

    assert "The ledger burned." in str(StorySoFar(table.desk.session, story).panel())


def test_the_phones_story_has_the_books_notes_and_rewrites(table, wire):
    desk, reader = table.desk, wire.connect(table)
    seat = desk.state.seats[0]
    desk.save(whispers.refuse_whisper(desk.state, seat.emotion, "Jump."))
    reader.sees(seat.label)
    reader.sees("whispered refused")

    desk.save(
        rewrites.rewrite(desk.saga(), next(each for each in story(desk.saga()) if "Jump" in each.text), "> Leap.")
    )

    reader.sees("Leap.")
    assert "Jump" not in str(reader.parts["story"]) and "refuses a whisper" in str(reader.parts["story"])
