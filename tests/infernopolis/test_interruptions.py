from itertools import product

import pytest

from guardian.infernopolis.rules.cards import FACES, PILES, PlayingCard, face_name
from guardian.infernopolis.rules.interruptions import Verdict, referee
from guardian.infernopolis.story.wording import ruling

CARDS = [PlayingCard(pile, face) for pile in PILES for face in FACES]


def card(name):
    colour, face = name.split(" ", 1)
    return PlayingCard(next(pile for pile in PILES if pile.colour == colour), face)


@pytest.mark.parametrize(
    ("last", "played", "by", "teller", "verdict"),
    [
        ("red 2", "blue 7", "demons", "soul", Verdict("staked Circle")),
        ("red 2", "blue 2", "soul", "demons", Verdict("same value")),
        ("red 2", "red 3", "demons", "soul", Verdict(None)),
        ("red +2", "blue +2", "demons", "soul", Verdict("same value")),
        ("red 2", "blue +2", "demons", "soul", Verdict(None)),
        ("red 2", "blue Wild", "demons", "soul", Verdict("wild")),
        ("red Wild", "red Skip", "demons", "soul", Verdict("same colour", "left", soul_refills=True)),
        ("red 2", "red Skip", "soul", "demons", Verdict("same colour", demon_skipped=True)),
        ("red 2", "red Skip", "demons", "demons", Verdict("same colour", demon_skipped=True)),
        ("red 2", "red Reverse", "demons", "soul", Verdict("same colour", "taken", soul_refills=True)),
        ("red 2", "red Reverse", "soul", "demons", Verdict("same colour", "taken")),
        ("red +2", "red +2", "demons", "soul", Verdict("same colour", "left", soul_refills=True, to_deck=2)),
        ("red 2", "red +2", "demons", "demons", Verdict("same colour", to_deck=2)),
        ("red 2", "red +2", "soul", "demons", Verdict("same colour", from_deck=2)),
        ("red 2", "blue Wild +4", "demons", "soul", Verdict("wild", "left", soul_refills=True, to_deck=4)),
        ("red 2", "blue Wild +4", "soul", "demons", Verdict("wild", from_deck=4)),
        ("red 2", "blue +2", "soul", "soul", Verdict("own turn", from_deck=2)),
        ("red 2", "blue 5", "soul", "soul", Verdict("own turn")),
    ],
)
def test_each_row_of_the_table_of_interruptions(last, played, by, teller, verdict):
    assert referee(card(last), card(played), 7, by, teller) == verdict


@pytest.mark.parametrize(("by", "teller"), [("demons", "soul"), ("demons", "demons"), ("soul", "demons")])
def test_the_referee_over_every_pair_of_cards_in_every_circle(by, teller):
    for last, circle in product(CARDS, range(1, 10)):
        live = {PlayingCard(last.pile, face) for face in ("Skip", "Reverse", "+2")}
        live |= {PlayingCard(pile, "Wild +4") for pile in PILES}
        harmless = {PlayingCard(pile, face) for pile in PILES for face in ("Wild", str(circle), last.face)} - live
        for played in CARDS:
            verdict = referee(last, played, circle, by, teller)

            assert (verdict.ground is not None) == (played in live | harmless)
            assert (verdict != Verdict(verdict.ground)) == (played in live)
            assert verdict.soul_refills == (teller == "soul" and played in live)
            draws = {"+2": 2, "Wild +4": 4}.get(played.face, 0) * (played in live)
            assert (verdict.to_deck, verdict.from_deck) == ((draws, 0) if by == "demons" else (0, draws))


def test_a_ruling_says_why_and_what_then():
    king = card("red +2")

    assert ruling(referee(card("red 2"), king, 7, "demons", "soul"), king, ordinary=True) == (
        "Yes",
        [
            "An action card may interrupt a card of its own suit.",
            "Add 2 cards from the draw pile to the Soul's deck.",
            "Control passes to the Soul's left, and the Soul refills.",
        ],
    )


def test_ordinary_packs_stand_in_for_the_colour_pack():
    assert [pile.suit for pile in PILES] == ["spades", "clubs", "diamonds", "hearts"]
    assert [face_name(face, True) for face in FACES] == [
        "Joker", "Ace", *"23456789", "Queen", "Jack", "King", "Black 10", "Red 10",
    ]  # fmt: skip
