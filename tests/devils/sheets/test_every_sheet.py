import re
from functools import cache

import pytest

from guardian.devils.rules import setup
from tests.devils.sheets.sagas import BY_NAME, PRIVATE_LORE, Table, named, secretive
from tests.pdf import AWKWARD_NAMES, DRAWN_NAMES, ENDLESS_NAME, LONG_NOTE, MARKER, SELECTABLE_NAMES, printed

pytestmark = pytest.mark.usefixtures("qapp")
PAGES = {"log": 2, "emotions": 3, "stewards": 1, "sanctuary": 1, "reference": 2, "recap": 1, "large-print": 1}
RULES = ("reference", "large-print")
WITH_NAMES = [name for name in BY_NAME if name not in RULES]
FIXED = [name for name in PAGES if name not in RULES]


@cache
def awkward(*names):
    return named(names, " ".join((*names, LONG_NOTE[:700]))).saga


def test_the_sheets_have_the_names_that_scripts_rely_on():
    assert " ".join(BY_NAME) == "log emotions stewards sanctuary reference recap chronicle pack saga large-print"


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", [*PAGES, "chronicle", "saga"])
def test_every_sheet_prints_blank(name, paper):
    pdf = printed(BY_NAME[name], paper=paper)

    assert len(pdf.reader.pages) == PAGES.get(name, 7)
    assert "Our Guardian Devils" in pdf and pdf.fonts_are_embedded and "…" not in pdf
    assert not pdf.off_the_page() and not pdf.collisions()


@pytest.mark.parametrize("name", WITH_NAMES)
def test_every_sheet_prints_for_a_campaign_with_nobody_seated(name):
    assert "Our Guardian Devils" in printed(BY_NAME[name], Table().saga)


@pytest.mark.parametrize("name", WITH_NAMES)
def test_awkward_names_come_out_and_stay_in_their_places(name):
    plain = printed(BY_NAME[name], awkward(*SELECTABLE_NAMES))
    others = awkward(ENDLESS_NAME, *DRAWN_NAMES, *SELECTABLE_NAMES[1:])
    pdf = printed(BY_NAME[name], others, paper="letter", secrets=True)
    if name == "pack":  # its earlier pages are other sheets
        pdf.laid_out = pdf.laid_out[dict(pdf.bookmarks)["Notes"] - 1 :]

    assert all(each in plain for each in SELECTABLE_NAMES)
    assert len({picture["srcsize"] for picture in pdf.pictures}) >= len(DRAWN_NAMES) and not pdf.warnings
    assert ENDLESS_NAME in pdf if BY_NAME[name].book else re.search(r"Wolfeschlegel\w*…", pdf.text)
    assert not pdf.off_the_page() and not pdf.collisions()


@cache
def long_winded():
    return named(AWKWARD_NAMES, LONG_NOTE).saga


@pytest.mark.parametrize("name", FIXED)
def test_long_notes_never_add_a_page_to_a_fixed_sheet(name):
    pdf = printed(BY_NAME[name], long_winded(), secrets=True)

    assert len(pdf.reader.pages) == PAGES[name] and "word4999" not in pdf
    assert not pdf.off_the_page() and not pdf.collisions()


def test_the_chronicle_prints_every_word_of_a_long_note():
    pdf = printed(BY_NAME["chronicle"], Table().note(LONG_NOTE, shared=True).saga)

    assert re.findall(r"word\d+", pdf.text) == LONG_NOTE.split()


@pytest.mark.parametrize("name", ["log", "stewards", "sanctuary"])
def test_the_most_stewards_allowed_all_fit(name):
    table = Table().seat("Ada", "Ben", "Cleo", "Dov", "Eve", "Fay", about="A lamplighter.")
    for number in range(6, setup.MOST_STEWARDS):
        table.play(setup.add_steward, f"Spare {number}")

    pdf = printed(BY_NAME[name], table.saga, paper="letter")

    assert "Spare 11" in pdf and not pdf.off_the_page() and not pdf.collisions()


@pytest.mark.parametrize("name", BY_NAME)
def test_no_secret_is_printed_unless_asked_for(name):
    table = secretive()
    closed = table.saga

    assert MARKER not in printed(BY_NAME[name], closed).everything
    if not BY_NAME[name].secrets:
        assert MARKER not in printed(BY_NAME[name], closed, secrets=True, chapter=1).everything


def test_the_whisperers_chronicle_holds_every_planted_secret():
    pdf = printed(BY_NAME["chronicle"], secretive().saga, secrets=True)

    planted = [*PRIVATE_LORE, "note", "banked", "DEMON", "DARK_HEART", "about", "dream", "plans", "aside"]
    assert [each for each in planted if f"{MARKER}-{each}" not in pdf] == []
    assert "with secrets" in pdf.pages[0]


def test_the_packs_secrets_are_all_on_the_whisperers_pages():
    pdf = printed(BY_NAME["pack"], secretive().saga, secrets=True)

    split = dict(pdf.bookmarks)["For the whisperer"] - 1
    players, whisperer = pdf.pages[:split], pdf.pages[split:]
    assert MARKER not in f"{players} {pdf.bookmarks} {dict(pdf.reader.metadata)}"
    assert all("For the whisperer" in page for page in whisperer if page)
    assert all(f"{MARKER}-{each}" in "".join(whisperer) for each in ("next_time", "banked", "plans", "opinions"))
