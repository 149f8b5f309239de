"""Every page, at its fullest and its emptiest."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QScrollArea

from guardian.infernopolis.rules import characters, seats, subplots
from guardian.infernopolis.screens.pages import SCREENS
from guardian.infernopolis.story.ruleset import RULESET
from guardian.journal.session import begin
from tests.glance import painted
from tests.infernopolis.table import CAT, Table
from tests.pdf import AWKWARD_NAMES, ENDLESS_NAME
from tests.screen_reader import faults


def crowded():
    table = Table(6)
    for seat, name in zip(table.state.seats, AWKWARD_NAMES[1:], strict=True):
        outer = tuple(replace(trait, text=ENDLESS_NAME) for trait in seat.character.outer)
        table.do(characters.file_character, seat.id, replace(seat.character, name=ENDLESS_NAME, outer=outer))
        table.do(seats.correct_name, seat.id, name)
        table.give(seat.id, 1, 2)
    table.tell("demons", 3, task=ENDLESS_NAME)
    table.do(subplots.choose_subplots, AWKWARD_NAMES[-3:])
    table.do(subplots.write_inner_marks, AWKWARD_NAMES[-3:])
    return table


def check(app):
    assert app.fits()
    assert not app.window.grab().isNull()  # painting runs, and any Qt warning fails the test
    assert faults(app.window.card or app.window) == []


@pytest.mark.parametrize("make", [lambda: crowded().record, lambda: begin(RULESET, "New").record])
def test_every_page_fits_and_names_its_controls(launch, make):
    app = launch(make())
    for page in SCREENS.pages:
        app.go(page.title)
        check(app)


def test_the_poster_and_its_cards_fit_and_name_their_controls(launch):
    table = crowded()
    table.deal(1, task=ENDLESS_NAME * 2, partner=CAT)
    app = launch(table.record)
    check(app)
    app.type("r\n")
    app.click("Last card's colour: Red")
    app.click("Last card: Skip")
    app.click("Who plays: The partner")
    assert not app.window.card.findChild(QScrollArea).verticalScrollBar().maximum()
    check(app)
    app.press("Esc", "W", "Return")
    app.click("Winner: The demons")
    check(app)
    assert not app.window.card.findChild(QScrollArea).verticalScrollBar().maximum()


def test_no_type_in_the_sample_is_under_thirteen_pixels(launch):
    def too_small():
        return [(text, pixels) for text, pixels in painted(app) if text and pixels < 13]

    app = launch(demo="infernopolis")
    app.type("b\n2\n")
    for page in ("Seats", "Characters", "Circles", "Rules", "Story"):
        app.go(page)
        assert not too_small()
    assert ("Tools and equipment", 13) in painted(app)
    app.click("Who won")
    app.click("Winner: The demons")
    app.click("File the result")
    assert not too_small() and "Requisition" in app.seen()
