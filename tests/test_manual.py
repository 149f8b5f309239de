"""The manual's links lead somewhere, and the line does what the manual shows."""

import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from benchmarks.sentences import table
from guardian.devils.parsing.arrivals import add_figures
from guardian.devils.play.line import examples
from guardian.devils.rules.terms import Emotion
from tests.devils.play.line.reading import after, is_a_note, read

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
MARKDOWN = MarkdownIt("js-default", {"html": True})


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def links_in(page):
    """Each as the file and the anchor that it leads to."""
    for link in re.findall(r'(?:href|src)="([^":]+)"', MARKDOWN.render(text_of(page))):
        path, _, anchor = link.partition("#")
        yield (page.parent / (path or page.name)).resolve(), anchor


def anchors_in(page):
    headings = re.findall(r"<h\d>(.*?)</h\d>", MARKDOWN.render(text_of(page)))
    return [re.sub(r"<.*?>|[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def shown_in(page, heading):
    """What is set as code in the first column of the table with that heading."""
    rows = text_of(page).split(f"\n| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
    found = [each for row in rows for each in re.findall("`(.+?)`", row.split("|")[1])]
    assert found
    return [each.replace("…", "some words") for each in found]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in links_in(page):
        assert path.exists()
        assert not anchor or anchor in anchors_in(path)


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    listed = {path for path, _ in links_in(ROOT / "README.md")}
    linked = {path for page in PAGES for path, _ in links_in(page)}

    assert {page.resolve() for page in ROOT.glob("docs/**/*.md")} <= listed
    assert {picture.resolve() for picture in ROOT.glob("docs/pictures/*.png")} <= linked


@pytest.fixture(scope="module")
def now():
    return after(table(1), lambda state: add_figures(state, "Dreamer: Nell", abroad=True, revealed=True))


@pytest.mark.parametrize(
    "sentence",
    [
        *shown_in("docs/line.md", "Sentence | Does"),
        *shown_in("docs/line.md", "Sentence | Roll"),
        *shown_in("docs/tempting.md", "Type"),
    ],
)
def test_every_sentence_is_understood(now, sentence):
    assert not is_a_note(read(now, sentence))


@pytest.mark.parametrize("detail", shown_in("docs/line.md", "Detail"))
def test_every_detail_of_a_roll_is_understood(now, detail):
    assert not is_a_note(read(now, f"Bram rolls {detail}"))


def type_in_order(app, lines):
    for line in lines:
        app.type(line)
        promised = app.hint
        app.press("Return")
        assert not app.line and "private note" not in promised, (line, promised)


@pytest.fixture
def first_evening(launch):
    """Set up as the guide says."""
    app = launch()
    app.click("New campaign")
    app.type("Harbour\n")
    app.fill("New steward", "Bram, hate\nCora, love\n")
    app.fill("New player", "Ann, hope\nBen, anger\n")
    app.click("To the table")
    return app


def test_the_guides_first_evening_can_be_typed_in_order(first_evening):
    app = first_evening
    *played, undo = shown_in("docs/guide.md", "Type")

    type_in_order(app, played)
    assert app.state.stewards[0].master is Emotion.ANGER

    type_in_order(app, [undo])
    assert app.state.stewards[0].master is Emotion.HOPE
    assert "He gives in" in app.seen()


def test_so_can_the_one_under_f1(first_evening):
    app = first_evening

    type_in_order(app, [line for line, _ in examples.first_keys(table(1))])

    assert app.state.stewards[0].master is Emotion.HOPE
