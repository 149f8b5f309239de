from itertools import pairwise

import pytest

from guardian.prose.grammar import sentences


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("open the door", "deed"),
        ("outbid the Club", "deed"),
        ("unmask Maud", "deed"),
        ("Steal the key.", "order"),
        ("can she reach it??", "question"),
        ("whether it holds", "doubt"),
        *((text, "other") for text in ("the ledger", "getting the key", "control of the ship", "maud the elder", "鍵")),
    ],
)
def test_words_are_taken_for_a_deed_only_when_they_can_follow_to(text, shape):
    assert shape_of(text, frozenset({"maud"})) == shape


def test_a_title_does_not_end_a_sentence():
    assert sentences("Dr. Oake knocks. “Go away!” He goes") == ["Dr. Oake knocks.", "“Go away!”", "He goes"]


def test_a_phrasing_is_never_used_twice_running_and_always_comes_in_the_same_order():
    def reading():
        book = Phrasebook({"hello": ("hi {who}", "ho {who}", "hey {who}")})
        return [book.say("hello", who="{x}") for _ in range(9)]

    said = reading()

    assert said == reading() and set(said) == {"hi {x}", "ho {x}", "hey {x}"}
    assert all(one != other for one, other in pairwise(said))


def test_a_sentence_can_end_without_a_space():
    assert sentences("雨だ。「誰だ！？」彼は来た!朝だ") == ["雨だ。", "「誰だ！？」", "彼は来た!", "朝だ"]
