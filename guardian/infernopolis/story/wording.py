"""The rules' answers as sentences, for the screens, the printouts and the chronicle alike."""

from collections.abc import Collection, Iterator, Sequence

from guardian.infernopolis.rules.cards import ACTIONS, PILES, WILDS, PlayingCard, face_name
from guardian.infernopolis.rules.circles import Claim
from guardian.infernopolis.rules.dealing import Deal, next_dealer
from guardian.infernopolis.rules.interruptions import Verdict
from guardian.infernopolis.rules.state import CIRCLES, Seat, State, Story
from guardian.infernopolis.rules.ticks import cards_to_move, reuses, reuses_left, title
from guardian.text import capital, listed, plural, shorten, spelled

PARTNER = "may discard face down a card of the same value as each the Soul plays, and refills after the Soul."


def ink_of(seat: Seat) -> str:
    return "soul" if seat.is_soul else "demon"


def circles(held: Collection[int]) -> str:
    if not held:
        return "no Circles"
    if len(held) == len(CIRCLES):
        return "all nine Circles"
    return f"{'Circle' if len(held) == 1 else 'Circles'} {listed(map(str, sorted(held)))}"


def story_title(number: int) -> str:
    return f"Story {number}" if number else "Before the first story"


def task(story: Story) -> str:
    return story.task or "The Task, as the Dealer told it"


def summary(state: State) -> str:
    if state.soul is None:
        return "Nobody seated yet"
    escaped = f"{len(state.soul.circles)} of 9 Circles escaped"
    if state.story:
        return f"Story {state.chapter} under way · {escaped}"
    if state.is_soul_free:
        return f"The Soul is free, after {plural(state.chapter, 'story', 'stories')}"
    return f"{f'After story {state.chapter}' if state.stories else story_title(0)} · {escaped}"


def standing(seat: Seat) -> str:
    return f"{title(seat)} · {spelled(reuses(seat), 're-use')}" + ("" if seat.present else " · away")


def reuse_count(state: State, seat: Seat) -> str:
    return f"{reuses_left(state, seat)} of {plural(reuses(seat), 're-use')} left" if reuses(seat) else "No re-uses"


def outcome(state: State, story: Story) -> str:
    soul = state.soul.name if state.soul else "The Soul"
    partner = state.seat(story.partner).name if story.partner else ""
    if story.winner == "soul":
        return f"{soul} and {partner} win together" if partner else f"{soul} wins"
    if story.winner == "demons":
        return f"The demons beat {soul} and {partner}" if partner else "The demons win"
    return "Called off, with no winner" if story.winner else "Still being told"


def hands(hand: int, deck: int) -> str:
    return f"{hand} cards to every hand, and {deck} to the Soul's deck"


def call(state: State, story: Story) -> str:
    """Which cards to move now."""
    if (use := story.last) is None:
        return f"Deal {hands(story.hand, story.deck)}. The Soul begins."
    return f"{shorten(use.text, 40)}  ·  {cards_to_move(state.seat(use.seat).is_soul, use.worth)}"


def lay_out_piles(state: State) -> str:
    piles = listed(f"{pile.name} ({pile.cards('ordinary_packs' in state.switches)})" for pile in PILES)
    return f"The rest are the draw pile. Leave room for {piles}."


def news(state: State) -> tuple[str, str]:
    """A headline between stories, and a line to go under it."""
    if state.soul and state.is_soul_free:
        highest = max(state.demons, key=lambda demon: len(demon.circles), default=state.soul)
        top = listed(demon.name for demon in state.demons if len(demon.circles) == len(highest.circles))
        below = f"Nine Circles in {spelled(state.chapter, 'story', 'stories')}."
        return f"{state.soul.name} is out of Infernopolis!", below + f" Highest in office: {top}." * bool(top)
    due = next_dealer(state)
    headline = outcome(state, state.stories[-1]) if state.stories else state.title
    return headline, summary(state) + (f" · {due.name} deals next" if due else "")


def promotions(before: State, after: State) -> Iterator[str]:
    """Titles, re-uses and freedom, gained or lost."""
    for was, seat in zip(before.roster, after.roster, strict=False):
        earned = f"{spelled(reuses(seat), 're-use')} a story"
        if seat.is_soul and was.missing and not seat.missing:
            yield f"{seat.name} has escaped all nine Circles and is free!"
        elif not seat.is_soul and title(seat) != title(was):
            rose = len(seat.circles) > len(was.circles)
            yield f"{seat.name} {'rises' if rose else 'falls'} to {title(seat)}, with {earned}."
        elif reuses(seat) != reuses(was):
            yield f"{seat.name} now has {earned}."


def needs(needing: Sequence[Seat]) -> tuple[str, str]:
    """Who still lacks a Circle: a line for the Soul, and one for the demons."""
    demons = [seat.name for seat in needing if not seat.is_soul]
    soul = "The Soul needs it" if len(demons) < len(needing) else "The Soul has escaped it"
    return soul, f"{listed(shorten(name, 20) for name in demons) or 'No demon'} need{'s' * (len(demons) < 2)} it"


def deal_steps(state: State, deal: Deal) -> list[tuple[int, str, str]]:
    """How many cards go where."""
    demons = listed(seat.name for seat in state.demons_present)
    return [
        (deal.hand, "to each demon" if deal.players > 2 else "to the demon", demons),
        (deal.hand, "to the Soul's hand", state.soul.name if state.soul else ""),
        (deal.deck, "to the Soul's deck", "face down beside them"),
    ]


def deal_sum(deal: Deal) -> str:
    button = f" + {deal.button} for the button" if deal.button else ""
    return f"The Soul must shed {deal.base} for {deal.players} players + 1 for the Task{button} = {deal.total} cards."


def claim_line(claim: Claim) -> str:
    """Follows the seat's name."""
    forced = claim.picks == len(claim.options)
    if claim.forfeits:
        if not claim.picks:
            return "has no Circle to give up"
        return f"gives up {circles(claim.options)}" if forced else "gives up one Circle, of their choice"
    if forced:
        gained = [*filter(None, [claim.staked]), *claim.options]
        return f"takes {circles(gained)}" if gained else "already holds this Circle"
    if claim.staked:
        return f"takes Circle {claim.staked} and chooses one more"
    return f"already holds this Circle, and chooses {spelled(claim.picks, 'other')}"


def ruling(verdict: Verdict, card: PlayingCard, ordinary: bool) -> tuple[str, list[str]]:
    """The referee's answer, and what follows from it."""
    face, colour = face_name(card.face, ordinary), "suit" if ordinary else "colour"
    if verdict.ground is None:
        needs = (
            f"the last card's {colour} or value" if card.face in ACTIONS else "the last value or the Circle's number"
        )
        return "No", [f"To interrupt, this {face} would have to match {needs}.", "It can wait for its holder's turn."]
    why = {
        "own turn": "The Soul is telling, and on one's own turn any card may be played.",
        "wild": f"A {face} may always interrupt.",
        "same colour": f"An action card may interrupt a card of its own {colour}.",
        "staked Circle": "The staked Circle's number may always interrupt.",
        "same value": f"The same value may be played straight after the last card, in any {colour}.",
    }[verdict.ground]
    if verdict.ground == "same value" and card.face in ACTIONS:
        why += f" Being of another {colour}, the {face} has no effect."
    wild = [f"It takes the {colour} of the pile it is laid on."] if card.face in WILDS else []
    return "Yes", [why, *wild, *_effects(verdict)]


def _effects(verdict: Verdict) -> list[str]:
    lines = []
    if verdict.to_deck:
        lines.append(f"Add {verdict.to_deck} cards from the draw pile to the Soul's deck.")
    if verdict.from_deck:
        lines.append(f"Move {verdict.from_deck} cards from the Soul's deck, or all it has, to one demon's hand.")
    if verdict.demon_skipped:
        lines.append("The next demon with cards misses a turn.")
    control = {
        "stays": "control stays where it was",
        "left": "control passes to the Soul's left",
        "taken": "control goes to whoever played it",
    }[verdict.control]
    return [*lines, capital(f"{control}, and {'the Soul' if verdict.soul_refills else 'nobody'} refills.")]
