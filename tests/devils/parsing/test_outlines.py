import pytest

from guardian.devils.parsing.outlines import read_outline
from guardian.errors import Refusal

WANTED = [("The auction", "Toll bids for the ledger"), ("Under the chapel", "")]


@pytest.mark.parametrize(
    "text",
    [
        "The auction: Toll bids for the ledger\nUnder the chapel",
        "\ufeff1. The auction – Toll bids for the ledger\r\n\r\n2) Under the chapel\r\n",
        "- The auction\n    - Toll bids for the ledger\n- Under the chapel",
        "•\tThe auction\n\to\tToll bids for the ledger\n•\tUnder the chapel",
        "## The auction\nToll bids for the ledger\n\n## Under the chapel",
        "1. The auction\n- Toll bids for the ledger\n2. Under the chapel",
        "Scene 1: The auction\nToll bids for the ledger\nScene 2 - Under the chapel",
        "  The auction\tToll bids for the ledger\n  Under the chapel\t",
        "* **The auction:** Toll bids for the ledger\n* **Under the chapel**",
        "The auction—Toll bids for the ledger\nUnder the chapel:",
    ],
)
def test_an_outline_reads_the_same_however_it_was_written(text):
    assert [(each.title, each.note) for each in read_outline(text)] == WANTED


def test_a_time_or_a_hyphen_does_not_part_a_title():
    assert [each.title for each in read_outline("The 9:15 to Saltry\nA well-lit room")] == [
        "The 9:15 to Saltry",
        "A well-lit room",
    ]


def test_a_long_sentence_is_kept_whole_as_the_note_and_only_its_opening_is_the_title():
    sentence = "They go down to the crypt and find that the verger has been the dark heart all along"

    assert [(each.title, each.note) for each in read_outline(sentence)] == [("They go down to the", sentence)]


def test_nothing_is_refused_in_a_sentence():
    with pytest.raises(Refusal, match="title first"):
        read_outline(" \n")


def test_lines_round_a_numbered_list_and_asides_in_brackets_are_notes_and_never_titles():
    scenes = read_outline("Session 2 plan\n1. The auction (if time)\n2. The chapel\nDon't forget snacks")

    assert [(each.title, each.note) for each in scenes] == [
        ("The auction", "(if time)\nSession 2 plan"),
        ("The chapel", "Don't forget snacks"),
    ]
