"""“May I interrupt?”, answered from the last card alone: every card that may, and what follows from each."""

from typing import NamedTuple

from guardian.infernopolis.rules.cards import (
    ACTIONS,
    PILES,
    REVERSE,
    WILD,
    WILD_FOUR,
    WILDS,
    Pile,
    PlayingCard,
    face_name,
)
from guardian.infernopolis.rules.interruptions import Verdict, referee
from guardian.infernopolis.rules.state import Seat, Side, State, Story
from guardian.infernopolis.rules.ticks import being_told
from guardian.infernopolis.story.calls import cards_to_move
from guardian.text import capital, listed, shorten


class Situation(NamedTuple):
    id: str
    title: str
    as_asked: str
    """As its player would put it."""
    by: Side
    teller: Side | None
    """None on one's own turn."""


class Play(NamedTuple):
    """Cards that may be played, and what follows."""

    cards: str
    then: str


ON_THE_SOUL = Situation("on-soul", "A demon, on the Soul", "The Soul is telling", "demons", "soul")
BY_THE_PARTNER = Situation("partner", "The partner, on the Soul", "The Soul is telling", "demons", "soul")
ON_A_DEMON = Situation("on-demon", "The Soul, on a demon", "A demon is telling", "soul", "demons")
ON_ANOTHER = Situation("on-another", "A demon, on another", "A demon is telling", "demons", "demons")
SOULS_TURN = Situation("souls-turn", "The Soul's own turn", "My turn", "soul", None)
DEMONS_TURN = Situation("demons-turn", "A demon's own turn", "My turn", "demons", None)


def situations(story: Story, seat: Seat | None = None) -> list[Situation]:
    """Those that can arise, for one seat or for anyone, the commonest first."""
    others = [ON_ANOTHER] if len(story.demons) > 1 else []
    if seat is None:
        return [ON_THE_SOUL, ON_A_DEMON, *others, *([BY_THE_PARTNER] if story.partner else []), SOULS_TURN, DEMONS_TURN]
    if seat.is_soul:
        return [ON_A_DEMON, SOULS_TURN]
    return [BY_THE_PARTNER if seat.id == story.partner else ON_THE_SOUL, *others, DEMONS_TURN]


def last_card(pile: Pile | None, face: str | None, situation: Situation) -> PlayingCard | None:
    """None until enough has been picked. On one's own turn the last card makes no difference."""
    if situation.teller is None:
        return PlayingCard(PILES[0], WILD)
    return PlayingCard(pile, face) if pile and face else None


def may_interrupt(circle: int | None, ordinary: bool) -> tuple[str, ...]:
    """Whatever the last card is."""
    actions = listed((face_name(face, ordinary) for face in ACTIONS), "or")
    return (
        f"any {face_name(str(circle), ordinary)}" if circle else "the Circle's number",
        "the last card's value",
        f"a {actions} of its {'suit' if ordinary else 'colour'}",
        "any 10" if ordinary else "any Wild",
    )


class Referee:
    """For the story being told."""

    def __init__(self, state: State) -> None:
        self._state, self._story, self._ordinary = state, being_told(state), "ordinary_packs" in state.switches
        self._colour = "suit" if self._ordinary else "colour"

    def _face(self, face: str) -> str:
        return face_name(face, self._ordinary)

    def name(self, card: PlayingCard) -> str:
        if card.face in WILDS or (self._ordinary and card.face == "0"):
            return f"{self._face(card.face)} on the {card.pile.name} pile"
        face = self._face(card.face)
        return f"{face} of {card.pile.suit}" if self._ordinary else f"{card.pile.colour} {face}"

    def summary(self, last: PlayingCard) -> str:
        """One sentence, for the whole table."""
        values = dict.fromkeys(self._face(face) for face in (last.face, str(self._story.circle)) if face not in WILDS)
        actions = listed(map(self._face, ACTIONS), "or")
        matching = f"{actions} of {last.pile.suit}" if self._ordinary else f"{last.pile.colour} {actions}"
        wild = "10" if self._ordinary else "Wild"
        return (
            f"After the {self.name(last)}, these may interrupt: any {listed(values, 'or')}; a {matching}; any {wild}."
        )

    def plays(self, last: PlayingCard, situation: Situation) -> list[Play]:
        found = [
            Play(capital(label), " ".join((note, *self._effects(verdict, situation))).strip())
            for label, card, note in (self._interrupting(last) if situation.teller else self._in_turn(last, situation))
            if (verdict := referee(last, card, self._story.circle, situation.by, situation.teller)).ground
        ]
        if situation is BY_THE_PARTNER:
            then = (
                "It needs no sentence and interrupts nothing. The partner refills from the Soul's deck, after the Soul."
            )
            found.insert(0, Play(f"Any {self._face(last.face)}, discarded face down", then))
        return found

    def _interrupting(self, last: PlayingCard) -> list[tuple[str, PlayingCard, str]]:
        """Each kind of card by name, one of that kind, and anything to be said of it."""
        elsewhere, circle = next(pile for pile in PILES if pile != last.pile), str(self._story.circle)
        numbers = [face for face in dict.fromkeys((last.face, circle)) if face not in (*ACTIONS, *WILDS)]
        joker = "A joker goes on any pile.†" if self._ordinary and "0" in numbers else ""
        kinds = [(f"Any {listed(map(self._face, numbers), 'or')}", PlayingCard(elsewhere, circle), joker)]
        if last.face in ACTIONS:
            label = f"A {self._face(last.face)} of another {self._colour}"
            kinds.append((label, PlayingCard(elsewhere, last.face), "It matches the value, and has no effect.†"))
        kinds += [(self.name(card := PlayingCard(last.pile, face)), card, "") for face in ACTIONS]
        wild = f"It takes its pile's {self._colour}."
        return kinds + [
            (f"Any {self._face(face)}", PlayingCard(last.pile, face), wild * (face == WILD)) for face in WILDS
        ]

    def _in_turn(self, last: PlayingCard, situation: Situation) -> list[tuple[str, PlayingCard, str]]:
        any_card = "Any card at all" if situation.by == "soul" else "Any one card"
        notes = dict.fromkeys(ACTIONS, f"It works in any {self._colour}.†") | {REVERSE: "It changes nothing.†"}
        return [
            (any_card, PlayingCard(last.pile, WILD), ""),
            *(
                (f"Any {self._face(face)}", PlayingCard(last.pile, face), notes.get(face, ""))
                for face in (*ACTIONS, WILD_FOUR)
            ),
        ]

    def _effects(self, verdict: Verdict, situation: Situation) -> list[str]:
        story, lines = self._story, []
        if verdict.to_deck:
            lines.append(cards_to_move(story, soul=False, worth=verdict.to_deck))
        if verdict.from_deck and story.has_deck:
            lines.append(f"Move {verdict.from_deck} cards from the Soul's deck, or all it has,† to one demon's hand.")
        elif verdict.from_deck:
            lines.append(f"Move {verdict.from_deck} cards from the Soul's hand to the demon's.†")
        if verdict.demon_skipped:
            lines.append(self._skipped(situation))
        return [*lines, self._control(verdict)]

    def _skipped(self, situation: Situation) -> str:
        if len(self._story.demons) == 1 and situation.by == "demons":
            return "There is no other demon to skip.†"
        who = "The demon" if len(self._story.demons) == 1 else "The next demon with cards"
        return f"{who} misses a turn.{'' if situation.teller else '†'}"

    def _control(self, verdict: Verdict) -> str:
        story = self._story
        control = {"stays": "Control stays", "left": "Control passes left", "taken": "Its player takes control"}
        if not (story.has_deck and verdict.soul_refills):
            nobody = story.has_deck and verdict.ground != "own turn"
            return control[verdict.control] + (", and nobody refills." if nobody else ".")
        if not story.partner:
            return f"{control[verdict.control]}, and the Soul refills."
        partner = shorten(self._state.seat(story.partner).name, 30)
        return f"{control[verdict.control]}. The Soul refills, and then {partner}, both from the Soul's deck."


def verdict_line(situation: Situation, play: Play) -> str:
    """For every screen, once the card is down."""
    return f"{situation.title}: {play.cards.removeprefix('Any ')}  ·  {play.then}"
