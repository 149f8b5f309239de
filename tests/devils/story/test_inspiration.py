import random

import pytest

from guardian.devils.story.inspiration import DECKS, Deck
from guardian.shuffle_bag import draw


@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.id)
def test_thirty_or_more_are_drawn_before_any_comes_again(deck):
    dice, memory, texts = random.Random(1), (), []
    for remaining in reversed(range(len(deck.entries))):
        text, memory, left = draw(deck.entries, memory, dice.randrange)
        texts.append(text)
        assert left == remaining

    assert len(set(texts)) == len(texts) >= 30


def test_a_reshuffled_table_does_not_open_with_the_last_one_drawn():
    deck = Deck("name")
    all_drawn = tuple(reversed(range(len(deck.entries))))

    drawn = draw(deck.entries, all_drawn, lambda _: 0)

    assert (drawn.text, drawn.left) == (deck.entries[1], len(deck.entries) - 1)


def test_a_damaged_memory_keeps_what_it_can():
    assert draw(Deck("place").entries, (0, 9999), lambda _: 0).text == Deck("place").entries[1]
