"""The rules in brief, as this table plays them. The Rules page and the printed card both show this."""

from typing import NamedTuple

from guardian.infernopolis.rules.cards import ORDINARY, PILES
from guardian.infernopolis.rules.dealing import HANDS
from guardian.infernopolis.rules.state import State
from guardian.infernopolis.story.prompts import ideas

CREDIT = "Get Out of Infernopolis! is by Danny Wall (Game Chef 2008). Guardian is an unofficial companion."
DAGGERS = "† Guardian's ruling, where the book is silent or at odds with itself.  ‡ A switch this table has turned on."


class Topic(NamedTuple):
    title: str
    rules: tuple[tuple[str, str], ...] = ()
    """Each a term and what it means."""
    table: tuple[tuple[str, ...], ...] = ()
    """The first row is the head."""


def topics(state: State) -> tuple[Topic, ...]:
    return (_PILES, _HANDS, _STORY, _INTERRUPTIONS, _sheets(state), _winning(state), _deals(state), _PACKS)


def advice() -> Topic:
    """For the screens. The printed card has no room for it."""
    verbs = f"{', '.join(ideas('verbs'))}. Name a result that everyone will know when they hear it."
    return Topic("Telling it well", (("Verbs for a Task", verbs), *(("", tip) for tip in ideas("tips"))))


_PILES = Topic(
    "The four piles",
    table=(("Pile", "Colour", "Suit", "Pays for"), *PILES),
)
_HANDS = Topic(
    "Handing out the cards",
    (
        ("The Task", "Adds 1 card to the Soul's deck, plus the worth of a button worked into it (one at most†)."),
        ("Two players", "The Soul has no deck. Cards that would go to or from it go to or from the hand.†"),
    ),
    (
        ("Players", "Every hand", "Soul's deck", "Soul in all"),
        *((str(players), str(hand), str(total - hand or "–"), str(total)) for players, (hand, total) in HANDS.items()),
    ),
)
_PACKS = Topic(
    "With two ordinary packs",
    (("The rest", "Cards from 2 to 9 are themselves. A joker goes on any pile.†"),),
    (tuple(ORDINARY.values()), tuple(ORDINARY)),
)
_STORY = Topic(
    "Telling a story",
    (
        (
            "The Dealer",
            "Sets a Task that starts with a verb, and stakes a Circle. The job moves left, past anyone away.†",
        ),
        ("A card", "Buys one sentence about what its pile pays for."),
        ("The Soul", "Plays any number of cards, then passes left. Refills from their deck on losing control."),
        ("A demon", "Plays one card or passes, and never refills."),
    ),
)
_INTERRUPTIONS = Topic(
    "Interrupting, with a sentence",
    (
        ("The Circle's number", "By anyone, at any time. Control stays, and nobody refills."),
        ("The same value", "Straight after a card, in any colour. An off-colour action card has no effect.†"),
        ("Wild", "At any time. It takes its pile's colour, and control stays."),
        ("Skip", "After its own colour. The Soul passes left and refills, or the next demon with cards misses a turn."),
        ("Reverse", "After its own colour. Its player takes control."),
        (
            "+2",
            "After its own colour. A demon's adds 2 to the Soul's deck, and a Soul who was telling passes left. "
            "The Soul's moves 2 from their deck, or all it has,† to one demon's hand.",
        ),
        ("Wild +4", "At any time. Like a +2, with 4 cards."),
        ("On your own turn", "Any action card works, whatever its colour, but a Reverse changes nothing.†"),
    ),
)


def _sheets(state: State) -> Topic:
    tenth = "a fifth 1‡" if "fifth_one" in state.switches else "one only for colour†"
    return Topic(
        "Buttons and Marks: each once a story",
        (
            ("Buttons", "Only the Dealer's are live. Any demon's sentence can add one's worth to the Soul's deck."),
            ("Marks", "One that colours the Soul's sentence discards its worth from their deck, never their hand.†"),
            ("Outer worths", f"Buttons: 3, 3, 2, 2, 1, 1. Marks: 3, 3, 2, 2, 2, 1, 1, 1, 1 and {tenth}."),
            ("Inner ones", "Subplots worth 3, 2 and 1, or fewer,† filled in or revised after any story."),
            (
                "Re-uses",
                "Each story: 1 for a Duke, 2 for a Grand Duke, 3 for an Archduke; 1 per 2 Circles for the Soul.",
            ),
        ),
    )


def _winning(state: State) -> Topic:
    who = "The Dealer alone‡" if "dealer_only" in state.switches else "Each one present†"
    held = "takes a missing one instead.‡" if "free_choice" in state.switches else "gains nothing."
    return Topic(
        "Winning",
        (
            ("The Soul", "Wins with hand and deck both empty, and escapes the Circle. Nine Circles set them free."),
            ("The demons", f"Win with every hand empty; the last to play tells the ending. {who} claims the Circle."),
            ("Titles", "Duke at 3 Circles, Grand Duke at 6, Archduke at 9. Play goes on.†"),
            ("Repeats", f"A winner who already holds the Circle {held}"),
        ),
    )


def _deals(state: State) -> Topic:
    claim = "Each other demon present claims"
    if "dealer_only" in state.switches:
        claim = "The Dealer,‡ unless the partner,† claims"
    held = "two others‡" if "free_choice" in state.switches else "one other†"
    return Topic(
        "Deals with the devils",
        (
            ("The offer", "After the Task the Soul may ask for a demon as partner, unless there is only one.†"),
            (
                "The partner",
                "Narrates for the Soul, may discard face down a match in value for each card the Soul plays, "
                "and refills from the Soul's deck after them. No showing or hinting at hands.",
            ),
            ("If the pair wins", f"Each takes the Circle and one more; one who already holds it takes {held}."),
            (
                "If the pair loses",
                f"When the other demons' hands are empty,† both give up a Circle of their choice.† "
                f"{claim} the staked Circle.",
            ),
        ),
    )
