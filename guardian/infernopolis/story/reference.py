"""The rules in brief, as this table plays them. The Rules page and the printed card both show this."""

from typing import NamedTuple

from guardian.infernopolis.rules.cards import ORDINARY, PILES
from guardian.infernopolis.rules.dealing import DEALS
from guardian.infernopolis.rules.state import State

CREDIT = "Get Out of Infernopolis! is by Danny Wall (Game Chef 2008). Guardian is an unofficial companion."
DAGGERS = "† Guardian's ruling, where the book is silent or at odds with itself.  ‡ A switch this table has turned on."


class Topic(NamedTuple):
    title: str
    rules: tuple[tuple[str, str], ...] = ()
    """Each a term and what it means."""
    table: tuple[tuple[str, ...], ...] = ()
    """The first row is the head."""


def topics(state: State) -> tuple[Topic, ...]:
    return (_PILES, _DEAL, _STORY, _INTERRUPTIONS, _sheets(state), _winning(state), _deals(state), _PACKS)


_PILES = Topic(
    "The four piles",
    table=(("Pile", "Colour", "Suit", "Pays for"), *PILES),
)
_DEAL = Topic(
    "The deal",
    (("Then", "the Soul's deck gains 1 card for the Task, plus the worth of a button worked into it (one at most†)."),),
    (
        ("Players", "Every hand", "Soul's deck", "Soul in all"),
        *((str(players), str(hand), str(total - hand), str(total)) for players, (hand, total) in DEALS.items()),
    ),
)
_PACKS = Topic(
    "With two ordinary packs",
    (("Jokers", "go on any pile.† Cards from 2 to 9 are themselves."),),
    (tuple(ORDINARY.values()), tuple(ORDINARY)),
)
_INTERRUPTIONS = Topic(
    "Interruptions: anyone, any time, with a sentence",
    (
        ("The Circle's number", "always may. Control stays, and nobody refills."),
        ("The same value", "may follow a card at once, in any colour. An off-colour action card has no effect.†"),
        ("Wild", "always may, and takes its pile's colour. Control stays."),
        (
            "Skip,",
            "on its own colour: the Soul passes left and refills, or else the next demon with cards misses a turn.",
        ),
        ("Reverse,", "on its own colour: its player takes control."),
        (
            "+2,",
            "on its own colour. A demon's adds 2 to the Soul's deck, and a Soul who was telling passes left. "
            "The Soul's moves 2 from their deck to one demon's hand.",
        ),
        ("Wild +4", "always may, and works like a +2 with 4 cards."),
        ("On your own turn", "any action card works, whatever its colour.†"),
    ),
)


_STORY = Topic(
    "Telling a story",
    (
        ("The Dealer", "sets a Task that starts with a verb, and stakes a Circle. Next story, the deal moves left."),
        ("A card", "buys one sentence about what its pile pays for."),
        ("The Soul", "plays any number of cards, then passes left, and refills from their deck on losing control."),
        ("A demon", "plays one card or passes, and never refills."),
    ),
)


def _sheets(state: State) -> Topic:
    tenth = "a fifth 1‡" if "fifth_one" in state.switches else "one for colour only†"
    return Topic(
        "Buttons and Marks: each once a story",
        (
            ("A button", "of the Dealer's, touched by any demon's sentence, adds its worth to the Soul's deck."),
            ("A Mark", "that colours the Soul's sentence discards its worth from their deck, never their hand.†"),
            ("Worths:", f"buttons 3, 3, 2, 2, 1, 1; Marks 3, 3, 2, 2, 2, 1, 1, 1, 1 and {tenth}."),
            ("Inner ones,", "worth 3, 2 and 1, hold subplots. Fill or revise them after any story."),
            ("Re-uses", "each story: Duke (3 Circles) 1, Grand Duke (6) 2, Archduke (9) 3; the Soul 1 per 2 Circles."),
        ),
    )


def _winning(state: State) -> Topic:
    claims = (
        "the Dealer alone claims the Circle.‡" if "dealer_only" in state.switches else "each one present claims it."
    )
    held = "takes a missing one instead.‡" if "free_choice" in state.switches else "gains nothing."
    return Topic(
        "Winning",
        (
            ("The Soul", "wins with hand and deck both empty, and escapes the Circle. Nine Circles set them free."),
            ("The demons", f"win with every hand empty. The last to play tells the ending, and {claims}"),
            ("A winner", f"who already holds that Circle {held}"),
        ),
    )


def _deals(state: State) -> Topic:
    held = "two others‡" if "free_choice" in state.switches else "one other†"
    return Topic(
        "Deals with the devils",
        (
            ("After the Task", "the Soul may ask for one demon as a partner, unless there is only one.†"),
            (
                "The partner",
                "narrates for the Soul, may discard face down a match in value for each card the Soul plays, "
                "and refills from the Soul's deck after them. No showing or hinting at hands.",
            ),
            ("If they win,", f"each takes the Circle and one more; one who already holds it takes {held}."),
            (
                "If the other hands empty first,",
                "each gives up a Circle of their choice,† and the rest claim as usual.",
            ),
        ),
    )
