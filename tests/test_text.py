import pytest

from guardian import limits, text
from guardian.errors import Refusal


def test_names_lose_stray_spaces_and_control_characters():
    assert text.clean_name("\ufeff  Zoe\u0308\u00a0the\r\nBold\x00 ") == "Zoë the Bold"


@pytest.mark.parametrize(("clean", "most"), [(text.clean_name, limits.NAME), (text.clean_prose, limits.TEXT)])
def test_text_is_kept_up_to_its_limit_and_refused_past_it(clean, most):
    assert len(clean("x" * most)) == most
    with pytest.raises(Refusal, match=f"{most:,}"):
        clean("x" * (most + 1))


def test_a_pasted_list_loses_its_bullets_and_blank_lines():
    pasted = "- one\r\n\r\n• two\n3) three\n- [x] four\n-5 degrees"

    assert text.list_items(pasted) == ["one", "two", "three", "four", "-5 degrees"]


@pytest.mark.parametrize(("query", "name"), [("lukasz", "Łukasz"), ("ZOE", "Zoë"), ("o'b", "O’Brien"), ("(%", "a (%")])
def test_search_ignores_case_and_accents(query, name):
    assert text.matches(query, name)
    assert not text.matches(query, "somebody else")


def test_numbers_are_read_in_any_script():
    assert text.read_number(" １２ ") == 12


@pytest.mark.parametrize("typed", ["²", "", "-1", "1.5", "9" * 5000])
def test_what_is_not_a_whole_number_gets_a_sentence(typed):
    with pytest.raises(Refusal, match="not a whole number"):
        text.read_number(typed)


@pytest.mark.parametrize(
    "markers",
    [
        *([each, each] for each in ("o\t", "o   ", "o ", "●", "■ ", "☐ ", "➢\t", "\uf0b7\t", "\uf0a7 ", "§\t", "- ☑️ ")),
        *(["a. ", "b. "], ["c. ", "d. "], ["i. ", "ii. "], ["iv.\t", "v.\t"], ["A. ", "B. "], ["I. ", "II. "]),
        *(["(a) ", "B) "], ["1.\t", "\to\t"], ["1.1\t", "1.2.\t"], ["1\t", "2\t"]),
    ],
)
def test_a_word_processors_markers_are_dropped(markers):
    assert text.list_items(f"{markers[0]}the widow\r\n{markers[1]}Bo\r\n") == ["the widow", "Bo"]


@pytest.mark.parametrize(
    "pasted",
    [
        *(
            "A. N. Other",
            "I. am",
            "O",
            "o",
            "O\tHope",
            "o my heart",
            "O Fortuna\nO Death",
            "e. e. cummings",
            "Mr. Soot",
        ),
        *(
            "J. Lark\nK. Oake",
            "A. N. Other\nB. Jones",
            "c. 1850",
            "v. odd",
            "mix. well",
            "3 guards",
            "1.5 miles",
            "a cat",
        ),
    ],
)
def test_initials_and_short_words_are_not_markers(pasted):
    assert text.list_items(pasted) == pasted.split("\n")


def test_a_marker_is_dropped_from_a_single_item_and_from_an_empty_one():
    assert [text.list_items(each) for each in ("ii. Bo", "a. A. N. Other", "o\tO\no\t")] == [
        ["Bo"],
        ["A. N. Other"],
        ["O"],
    ]


@pytest.mark.parametrize(
    ("plain", "typeset"),
    [
        *(("lamplighter", f"Lamp{mark}lighter") for mark in "\u00ad\u200b\u200c\u200d\u2060\u200e"),
        *(("jean-luc", f"Jean{dash}Luc") for dash in "\u2010\u2011\u2012\u2013\u2014\u2212\ufe63\uff0d"),
        *(("mr soot", f"Mr{space}Soot") for space in "\u00a0\u202f\u2009"),
    ],
)
def test_search_sees_through_typeset_hyphens_spaces_and_joiners(plain, typeset):
    assert text.searchable(typeset) == plain
    assert text.matches(plain, typeset) and text.matches(typeset, plain)
