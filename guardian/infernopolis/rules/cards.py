"""The four piles, and the cards in either kind of pack."""

from typing import NamedTuple


class Pile(NamedTuple):
    name: str
    colour: str
    suit: str
    pays_for: str

    def cards(self, ordinary: bool) -> str:
        return self.suit if ordinary else self.colour


PILES = (
    Pile("People", "red", "spades", "other characters, never the Soul"),
    Pile("Places", "yellow", "clubs", "setting, hour, weather, a new scene"),
    Pile("Things", "green", "diamonds", "props, rides, pets, weapons"),
    Pile("Soul", "blue", "hearts", "the Soul's feelings, looks and luck"),
)

SKIP, REVERSE, PLUS_TWO, WILD, WILD_FOUR = "Skip", "Reverse", "+2", "Wild", "Wild +4"
NUMBERS = tuple("0123456789")
ACTIONS = (SKIP, REVERSE, PLUS_TWO)
WILDS = (WILD, WILD_FOUR)
FACES = (*NUMBERS, *ACTIONS, *WILDS)
ORDINARY = {
    "0": "Joker", "1": "Ace", REVERSE: "Jack", SKIP: "Queen", PLUS_TWO: "King", WILD: "Black 10", WILD_FOUR: "Red 10",
}  # fmt: skip


class PlayingCard(NamedTuple):
    """A Wild, or a joker, has the colour of the pile it is laid on."""

    pile: Pile
    face: str


def face_name(face: str, ordinary: bool) -> str:
    return ORDINARY.get(face, face) if ordinary else face
