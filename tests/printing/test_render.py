import os
import subprocess
import sys
from io import BytesIO

import pdfplumber
import pytest

from guardian.errors import Refusal
from guardian.printing import flow, furniture
from guardian.printing.book import book
from guardian.printing.fonts import Style
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.sheets import PAPERS, Sheet, default_paper
from guardian.prose.document import Block
from tests.pdf import DRAWN_NAMES, ENDLESS_NAME, LONG_NOTE, SELECTABLE_NAMES, printed

pytestmark = pytest.mark.usefixtures("qapp")


def drawn(draw, **options):
    return printed(Sheet("proof", "Proof", "", lambda pen, job: draw(pen)), **options)


def line_of(text, face="roman"):
    return drawn(lambda pen: pen.text(pen.page()._replace(height=40), text, Style(20, face)))


@pytest.mark.parametrize("face", ["roman", "italic", "bold", "caps"])
def test_names_and_markup_are_selectable_text_in_embedded_fonts(face):
    text = " ".join((*SELECTABLE_NAMES, "<img src='x'/> (a\\b"))
    pdf = line_of(text, face)

    assert pdf.text == text and pdf.fonts_are_embedded and not pdf.pictures


def test_accents_typed_apart_are_joined():
    assert line_of("Zoe\u0308").text == "Zoë"


@pytest.mark.parametrize("name", DRAWN_NAMES)
def test_other_scripts_are_drawn_between_their_neighbours(name):
    pdf = line_of(f"A {name} Z")

    (picture,), letters = pdf.pictures, pdf.laid_out[0].chars
    assert letters[0]["x1"] < picture["x0"] < picture["x1"] < letters[-1]["x0"]
    assert pdf.reader.pages[0].images[0].image.getchannel("A").getbbox() and not pdf.warnings


@pytest.mark.parametrize("text", ["{}", "Then {} wins the day."])
def test_the_first_word_of_an_arabic_name_is_on_the_right(text):
    tall, low = "اااااا", "سسس"
    ink = line_of(text.format(f"{tall} {low}")).reader.pages[0].images[0].image.getchannel("A")

    end = ink.width // 5
    left, right = (ink.crop((x, 0, x + end, ink.height)).getbbox() for x in (0, ink.width - end))
    assert right[1] < left[1] - 10


def test_a_character_no_font_has_is_a_box_and_a_warning():
    pdf = line_of("a\U0010fffdb")

    assert pdf.text == "a□b"
    assert len(pdf.warnings) == 1 and "No installed font has U+10FFFD" in pdf.warnings[0]
    assert line_of("a\U0010fffdb").warnings == pdf.warnings and not line_of("ab").warnings


def test_drawing_other_scripts_needs_no_display():
    script = (
        "from guardian.printing.sheets import *\n"
        "sheet = Sheet('', '', '', lambda pen, job: pen.text(pen.page(), '\\u7f8e\\u54b2'))\n"
        "assert b'/Subtype /Image' in render(sheet, Job()).pdf"
    )
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {name: value for name, value in os.environ.items() if name not in unset}

    assert subprocess.run([sys.executable, "-c", script], env=bare).returncode == 0


def test_the_checks_notice_text_off_the_page_or_overprinted():
    def careless(pen):
        pen.page()
        pen.text(Box(5, 100, 100, 12), "one")
        pen.text(Box(6, 101, 100, 12), "two")

    pdf = drawn(careless)

    assert pdf.off_the_page() and pdf.collisions()


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes(paper, size):
    assert drawn(furniture.framed_page, paper=paper).sizes == {size}


def test_unknown_paper_is_refused():
    with pytest.raises(Refusal, match="A4 or Letter"):
        drawn(furniture.framed_page, paper="foolscap")


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("pl_PL", "a4"), ("C", "a4")]
)
def test_paper_follows_the_locale(monkeypatch, locale, paper):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.setenv("LC_PAPER", locale)

    assert default_paper() == paper


def test_tallies_are_strokes_until_they_would_crowd_the_pencil():
    def tallied(count):
        return drawn(lambda pen: furniture.tallies(pen, pen.page()._replace(width=100, height=20), count))

    assert len(tallied(12).laid_out[0].lines) == 12 and not tallied(12).text
    assert tallied(80).text == "80 +"


def test_a_heading_is_never_left_at_the_foot_of_a_column():
    line, heading = flow.Strip(10, print), flow.Strip(10, print, keep=True)

    assert list(flow.pour([*[line] * 9, heading, line], 100)) == [[line] * 9, [heading, line]]


def test_what_cannot_fit_even_in_small_type_ends_in_an_ellipsis():
    def crowded(pen):
        page = pen.page()
        (column,) = flow.fit(lambda size: flow.prose(LONG_NOTE, Style(size), page.width), [page.height], 10, 9.8)
        assert flow.place(pen, page, column).height >= 0

    assert drawn(crowded).text.endswith("…")


def test_a_books_contents_bookmarks_and_page_numbers_agree():
    blocks = [
        *(Block("chapter", "First"), Block("body", LONG_NOTE[:9000], "0:05"), Block("heading", "A scene")),
        *(Block("chapter", "Second"), Block("item", ENDLESS_NAME)),
    ]
    pdf = drawn(lambda pen: book(pen, "A Tale", blocks))

    last = len(pdf.pages)
    assert pdf.bookmarks == [("Title page", 1), ("Contents", 2), ("First", 3), ("A scene", last - 1), ("Second", last)]
    assert last > 3 and f"First 3 Second {last}" in pdf.pages[1] and "First" not in pdf.pages[0]
    assert all(str(number) in page.split()[:4] for number, page in enumerate(pdf.pages[2:], 3))
    assert ENDLESS_NAME in pdf


def test_a_books_contents_can_hold_a_drawn_script():
    blocks = [Block("chapter", "Find 美咲"), Block("body", "First."), Block("chapter", "Last"), Block("body", "End.")]
    pen = Pen(PAPERS["a4"], "A Tale")
    book(pen, "A Tale", blocks)

    with pdfplumber.open(BytesIO(pen.finish())) as pdf:
        _, first, _, last = pdf.pages
        (name,) = first.images
        (find,) = first.search("Find")
        assert name["x0"] > find["x0"] and name["top"] < find["bottom"] < name["bottom"]
        assert "Last" in first.extract_text() and "End." in last.extract_text()
