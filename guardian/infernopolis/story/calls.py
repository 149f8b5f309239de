"""Which real cards to move. A dagger marks what is Guardian's ruling, and not the book's."""

import re
from collections import Counter

from guardian.infernopolis.rules.cards import PILES
from guardian.infernopolis.rules.dealing import Hands
from guardian.infernopolis.rules.state import State, Story, Use
from guardian.infernopolis.story.wording import ink_of, times
from guardian.journal.board import Inked
from guardian.text import listed, plural, shorten

RULING = "† Guardian's ruling"
PARTNER = "may discard face down a match in value for each card the Soul plays, and refills from the Soul's deck."


def legend(*texts: str) -> str:
    """What the dagger means, if any of the texts has one."""
    return RULING if any("†" in text for text in texts) else ""


def without_daggers(text: str) -> str:
    """For where there is no room for a legend."""
    return re.sub(r"([.,]?)†", r" (a ruling)\1", text)


def souls_cards(has_deck: bool) -> str:
    return "the Soul's deck" if has_deck else "the Soul's hand"


def stop(has_deck: bool) -> str:
    """Ends a sentence about the Soul's cards. That they go to and from the hand is a ruling."""
    return "." if has_deck else ".†"


def cards_to_move(story: Story, soul: bool, worth: int) -> str:
    cards, where = plural(worth, "card"), souls_cards(story.has_deck)
    if not soul:
        return f"Add {cards} from the draw pile to {where}{stop(story.has_deck)}"
    return f"Discard {cards} from {where} onto the card just played" + (
        ", or all the deck has.†" if story.has_deck else ".†"
    )


def cards_back(story: Story, soul: bool, worth: int) -> str:
    cards, where = plural(worth, "card"), souls_cards(story.has_deck)
    return f"Put the {cards} discarded back in {where}." if soul else f"Put {cards} from {where} back on the draw pile."


def handing_out(hand: int, deck: int, has_deck: bool) -> str:
    if has_deck:
        return f"{hand} cards to every hand, and {deck} to the Soul's deck"
    return f"{hand} cards to the demon, and {hand + deck} to the Soul's hand"


def standing(state: State, story: Story) -> Inked:
    """For when nothing has been called since the story began, or since Guardian was started."""
    if story.last:
        return Inked(f"Earlier: {_used(state, story, story.last).text}", "muted")
    cards = handing_out(story.hand, story.deck, story.has_deck)
    return Inked(f"Hand out {cards}{stop(story.has_deck)} The Soul begins.")


def _used(state: State, story: Story, use: Use) -> Inked:
    seat, count = state.seat(use.seat), story.slots_used(use.seat).count(use.slot)
    again = f", used {times(count)} now" if count > 1 else ""
    return Inked(f"{shorten(use.text, 40)}{again}  ·  {cards_to_move(story, seat.is_soul, use.worth)}", ink_of(seat))


def moved(before: Story, state: State) -> Inked | None:
    """Which cards to move, if ticks have been made or taken back since the story was as `before`."""
    story = state.stories[-1]
    was, now = Counter(before.uses), Counter(story.uses)
    lines = [
        Inked(f"Unticked: {shorten(use.text, 40)}  ·  {cards_back(story, state.seat(use.seat).is_soul, use.worth)}")
        for use in was - now
    ]
    lines += [_used(state, story, use) for use in now - was]
    return Inked(" ".join(line.text for line in lines), lines[0].ink) if lines else None


def steps(state: State, hands: Hands) -> list[tuple[int, str, str]]:
    """How many cards go where."""
    demons, soul = listed(seat.name for seat in state.demons_present), state.soul.name if state.soul else ""
    if not hands.has_deck:
        return [(hands.hand, "to the demon", demons), (hands.total, "to the Soul's hand", f"{soul} has no deck†")]
    return [
        (hands.hand, "to each demon", demons),
        (hands.hand, "to the Soul's hand", soul),
        (hands.deck, "to the Soul's deck", "face down beside them"),
    ]


def arithmetic(hands: Hands) -> str:
    button = f" + {hands.button} for the button" if hands.button else ""
    return (
        f"The Soul must shed {hands.base} for {hands.players} players + 1 for the Task{button} = {hands.total} cards."
    )


def lay_out_piles(state: State) -> str:
    piles = listed(f"{pile.name} ({pile.cards('ordinary_packs' in state.switches)})" for pile in PILES)
    return f"The rest are the draw pile. Leave room for {piles}."
