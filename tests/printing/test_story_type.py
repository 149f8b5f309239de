"""A story set as a book."""

import pytest

from guardian.printing.book import book
from guardian.printing.fonts import Style
from guardian.printing.pen import Pen
from guardian.printing.sheets import PAPERS
from guardian.printing.typesetting import Span, wrap
from guardian.printing.typography import typeset
from guardian.prose.document import Block
from tests.pdf import LONG_NOTE, Pdf


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("\"It's the boys' boat,\" she says.", "“It’s the boys’ boat,” she says."),
        ("\"'Go,' he said.\" ('Why?')", "“‘Go,’ he said.” (‘Why?’)"),
        ("'Tis the '90s; get 'em", "’Tis the ’90s; get ’em"),
        ('"Wait--" and then - nothing, well-meant', "“Wait—” and then – nothing, well-meant"),
        ('See "https://a.example/it\'s--here"', "See “https://a.example/it's--here”"),
        ("<b> & \\- 美咲", "<b> & \\- 美咲"),
    ],
)
def test_quotes_are_curled_and_dashes_made_true(typed, printed):
    assert typeset(typed) == printed


def lines(words, width):
    return ["".join(span.text for span in line.spans) for line in wrap(words, Style(), width)]


@pytest.mark.parametrize("title", ["Mrs.", "Mrs", "Dr."])
def test_no_line_ends_with_a_title(title):
    for width in range(60, 200, 3):
        assert any(f"{title} Thrale" in line for line in lines(typeset(f"And so they call for {title} Thrale."), width))


def test_no_line_begins_with_the_comma_after_a_name_in_small_capitals():
    spans = [Span("And then enter", Style()), Span(" Barnaby", Style(face="caps")), Span(", under Hope", Style())]

    for width in range(60, 140):
        assert not any(line.startswith(",") for line in lines(spans, width))


def set_as_a_book(blocks, paper="a5"):
    pen = Pen(PAPERS[paper], "A Tale")
    book(pen, "A Tale", [Block("chapter", "One"), *blocks], story=True)
    return Pdf(pen.finish())


@pytest.mark.parametrize("paper", PAPERS)
def test_each_note_stands_level_with_its_text_in_the_outer_margin(paper):
    blocks = []
    for number in range(30):
        blocks += [Block("note", f"N{number}x " + "fact " * number), Block("body", f"T{number}x " + "word " * 20)]

    pdf = set_as_a_book(blocks, paper)

    margins, seen = {}, 0
    for page in pdf.laid_out[2:]:
        words = {word["text"]: word for word in page.extract_words()}
        for number in (number for number in range(30) if f"T{number}x" in words):
            note, text = words[f"N{number}x"], words[f"T{number}x"]
            assert (note["x0"] > text["x0"]) == (page.page_number % 2 == 1) and abs(note["bottom"] - text["bottom"]) < 3
            margins[page.page_number % 2], seen = min(note["x0"], text["x0"]), seen + 1
    assert seen == 30 and margins[1] > margins[0] + 10  # the binding is on the left of a right-hand page
    assert (pdf.off_the_page(), pdf.collisions()) == ([], [])


def test_stakes_stand_over_their_words_with_the_note_beside_both():
    pdf = set_as_a_book([Block("note", "Fails."), Block("stakes", "At stake: climb."), Block("body", "Slips.")])

    words = {word["text"]: word for word in pdf.laid_out[2].extract_words()}

    assert words["Fails."]["top"] < words["climb."]["bottom"] < words["Slips."]["bottom"] and not pdf.collisions()


def test_a_note_too_long_for_the_margin_is_set_whole_over_its_text():
    pdf = set_as_a_book([Block("note", LONG_NOTE[:6000]), Block("body", "The end.")])

    assert all(f"word{number}" in pdf.text.split() for number in range(0, 700, 7)) and pdf.text.endswith("The end.")
    assert pdf.off_the_page() == []


@pytest.mark.parametrize("before", range(14, 24))
def test_a_scenes_last_sentence_never_stands_alone_at_the_top_of_a_page(before):
    filler = [Block("body", "The tide comes in.")]

    pdf = set_as_a_book([*filler * before, Block("body", "Gone."), Block("heading", "Home"), *filler * 12])

    assert "The tide comes in. Gone." in next(page for page in pdf.pages if "Gone." in page)
