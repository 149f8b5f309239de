import pytest
from hypothesis import given, strategies as st

from guardian.printing.fonts import Style, font
from guardian.printing.runs import Run, reads_right_to_left, runs
from guardian.printing.typesetting import Span, shortened, width_of, wrap
from guardian.prose.characters import clusters
from tests.pdf import ENDLESS_NAME, squashed

STYLE = Style(10)
ANY_TEXT = st.text("aWm Ж<&\n美咲لي🦊", max_size=120)
pytestmark = pytest.mark.usefixtures("qapp")


def text_of(line):
    return "".join(span.text for span in line.spans)


@given(ANY_TEXT, st.integers(20, 200))
def test_wrapping_loses_nothing_and_keeps_to_the_width(text, width):
    lines = [text_of(line) for line in wrap(text, STYLE, width)]

    assert squashed("".join(lines)) == squashed(text)
    assert all(width_of(line.strip(), STYLE) <= width + 3 for line in lines)


@given(ANY_TEXT, st.integers(20, 200))
def test_text_is_whole_or_ends_in_an_ellipsis(text, width):
    line = text_of(shortened(text, STYLE, width))

    assert line == " ".join(text.split()) or line.endswith("…")
    assert width_of(line, STYLE) <= width + 1


def test_ordinary_words_are_not_broken():
    assert [text_of(line) for line in wrap("salt and lantern light", STYLE, 40)] == ["salt and", "lantern", "light"]


def test_a_word_wider_than_the_line_is_broken():
    lines = [text_of(line) for line in wrap(ENDLESS_NAME, STYLE, 300)]

    assert len(lines) == 3 and "".join(lines) == ENDLESS_NAME


def test_only_text_that_runs_out_of_lines_ends_in_an_ellipsis():
    assert text_of(wrap("one\ntwo", STYLE, 100, most=2)[-1]) == "two"
    assert text_of(wrap("one\ntwo\nthree", STYLE, 100, most=2)[-1]) == "two…"


def test_styles_share_a_line():
    spans = (Span("Pool ", Style(10, "bold")), Span("Throw the dice.", STYLE))

    assert wrap(spans, STYLE, 200)[0].spans == spans


@pytest.mark.parametrize("whole", ["👨‍👩‍👧", "👍🏽", "🇵🇱", "❤️", "क्षि", "q̣̇"])
def test_what_reads_as_one_character_is_never_split(whole):
    assert clusters(whole * 2) == [whole, whole]


def test_a_right_to_left_name_is_one_picture_so_its_words_keep_their_order():
    found = runs("Then ليلى حسن beats 美咲.", font("roman").widths)

    assert found == [Run("Then "), Run("ليلى حسن", True), Run(" beats "), Run("美咲", True), Run(".")]


def test_an_english_sentence_may_open_with_an_arabic_name():
    assert not reads_right_to_left("عبد الرحمن wins.")
    assert reads_right_to_left("مرحبا يا Bob كيف حالك؟")


@pytest.mark.parametrize("width", range(50, 130, 7))
@pytest.mark.parametrize("bold", [0, 5, 8])
def test_no_line_begins_with_a_closing_mark_or_ends_with_an_opening_one(width, bold):
    text = "潮が引いた。「待って！」と彼女は言った、小さく。 OK。" * 4
    spans = [Span(text[:bold], Style(10, "bold")), Span(text[bold:], STYLE)]

    lines = [text_of(line).strip() for line in wrap(spans, STYLE, width)]

    assert [line for line in lines if line[0] in "。、！」っ" or line[-1] == "「"] == []
    assert squashed("".join(lines)) == squashed(text) and all(width_of(line, STYLE) <= width + 3 for line in lines)
