import re

import pytest
from hypothesis import given, settings, strategies as st

from guardian.prose.chat import LONGEST_MESSAGE, as_messages, inert
from guardian.prose.document import Block


def visible(text):
    return "".join(text.replace("\u200b", "").split())


def test_a_short_text_is_one_message_with_no_number():
    assert as_messages([Block("heading", "Dusk"), Block("body", "It rains."), Block("item", "Wet")]) == [
        "Dusk\nIt rains.\n\n• Wet"
    ]


def test_a_long_text_is_parted_between_paragraphs_and_numbered():
    first, second = as_messages([Block("body", f"{letter * 3} " * 200 + "end.") for letter in "abc"])

    assert first.startswith("(1 of 2)\naaa") and first.endswith("bbb end.")
    assert second.startswith("(2 of 2)\nccc")


@settings(max_examples=40, deadline=None)
@given(
    st.lists(
        st.tuples(st.sampled_from(["a", "😈", "word ", "End. ", "x\n", "@all "]), st.integers(1, 2500)), max_size=4
    )
)
def test_every_part_fits_and_nothing_is_lost(runs):
    texts = [piece * count for piece, count in runs]

    parts = as_messages([Block("body", text) for text in texts])

    assert all(len(part.encode("utf-16-le")) <= 2 * LONGEST_MESSAGE for part in parts)
    assert visible("".join(re.sub(r"^\(\d+ of \d+\)", "", part) for part in parts)) == visible("".join(texts))


def test_nothing_typed_can_mention_anyone_or_become_markup():
    typed = "@everyone <@123> <!here> #general **a** _b_ ~~c~~ `d` ||e|| [f](https://g.example) :smile:\n# h\n> i\n1. j"

    text = inert(typed)

    assert not re.search(r"@\w|<[@!#]|#\w|[*_~`|]|\]\(|:\w+:|^[#>]|^\d\.", text, re.MULTILINE)
    assert re.findall(r"[a-z]+", text) == re.findall(r"[a-z]+", typed)


@pytest.mark.parametrize("address", ["https://maps.example/~ada/old_town_2?a=*b#c", "www.example.org/@ada/a_b"])
def test_a_web_address_keeps_its_characters_and_what_is_round_it_does_not(address):
    assert inert(f"*See* {address} _now_") == f"∗See∗ {address} ˍnowˍ"
    assert "@everyone" not in inert(f"{address}/@everyone") and "<h" not in inert(f"<{address}>")


def test_ordinary_prose_is_left_as_it_is():
    assert inert(prose := "“Well,” says Zoë: it's 9 o'clock (or so) - too late!") == prose


def bodies(parts):
    return [part.partition("\n")[2] for part in parts]


@pytest.mark.parametrize(
    ("sentence", "end"),
    [("The tide is out. ", "."), ("潮が引いた。", "。"), ("ज्वार उतर गया। ", "।"), ("انحسر المد؟ ", "؟")],
)
def test_one_long_paragraph_keeps_its_headings_and_is_cut_at_sentences(sentence, end):
    parts = bodies(as_messages([Block("title", "Previously"), Block("heading", "One"), Block("body", sentence * 600)]))

    assert parts[0].startswith(f"Previously\n\nOne\n{sentence}")
    assert len(parts) > 1 and all(part.startswith(sentence) for part in parts[1:])
    assert all(part.endswith(end) for part in parts)


def test_no_part_ends_with_a_heading():
    blocks = [Block("body", "word " * 390), Block("heading", "Where things stand"), Block("item", "Wet. " * 30)]

    assert bodies(as_messages(blocks))[1].startswith("Where things stand\n• Wet.")


@pytest.mark.parametrize("character", ["👨‍👩‍👧", "🇵🇱", "👍🏽", "क्षि", "น้"])
def test_no_cut_falls_inside_a_character(character):
    parts = bodies(as_messages([Block("body", character * 1500)]))

    assert len(parts) > 1 and [part.replace(character, "") for part in parts] == [""] * len(parts)
