"""The campaign in the story's voice: each Task, what the table wrote down, and how it came out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from guardian.infernopolis.rules import events as ev, ticks
from guardian.infernopolis.rules.state import Seat, State, Story
from guardian.infernopolis.story import wording
from guardian.infernopolis.story.reference import CREDIT
from guardian.infernopolis.story.telling import recounting, settlement
from guardian.journal.events import Noted
from guardian.journal.history import Moment
from guardian.journal.own_words import first_of, preface_passages
from guardian.journal.reading import Saga
from guardian.journal.rewrites import Rewrites, claim_of
from guardian.journal.sieve import Sieve
from guardian.prose.document import Block
from guardian.prose.grammar import says_enough
from guardian.prose.passage_writer import PassageWriter, ended
from guardian.prose.passages import Passage, as_blocks, as_typed
from guardian.text import listed

PARTIES = "The parties"

# Nobody's sex is known, so no phrasing has a pronoun for a person.
_PHRASINGS = {
    "button": (
        "{dealer} has worked {button} into the Task",
        "The small print, which is {dealer}'s, mentions {button}",
        "The Task comes with {button}, by courtesy of {dealer}",
    ),
    "deal": (
        "{soul} strikes a deal with {partner}",
        "{partner} changes sides, and takes {soul}'s deal",
        "A deal is signed, and {partner} will speak for {soul}",
    ),
    "soul": ("The Task is done", "Against all procedure, the Task is done", "The office concedes the Task"),
    "demons": ("The Task goes undone", "The demons have the last word", "The office finds for the demons"),
    "nobody": ("The story is called off", "The case is set aside, with no winner"),
    "subplots": (
        "The demons open a file on {subplots}",
        "The demons agree to keep an eye on {subplots}",
        "From here on the demons have an interest in {subplots}",
    ),
    "inner": ("The story leaves its mark on {soul}: {marks}", "{soul} carries something away: {marks}"),
}


def passages(saga: Saga[State], left_out: bool = False, only: int | None = None) -> list[Passage]:
    """With `left_out`, what has been left out of the story is here too, marked as such."""
    writer = PassageWriter(_PHRASINGS, saga.only_our_words)
    told: list[Passage] = []
    rewrites = Rewrites(saga, Sieve(saga), left_out)
    for number, moments in groupby(saga.moments, lambda moment: moment.after.chapter):
        case = _Case(saga, list(moments), writer)
        if only in (None, number):
            told += case.passages(rewrites)
        else:
            list(case.passages(rewrites.uncounted()))  # told even so, for the next to read as in the book
    return told


def openings(moments: Sequence[Moment[State]], number: int) -> list[tuple[str, Moment[State]]]:
    """What a paragraph can be written for, with the entry that keeps it."""
    first = first_of(moments, number)
    return [(wording.story_title(number).lower() if number else "the case", first)] if first else []


def case_file(saga: Saga[State]) -> list[Block]:
    state = saga.state
    blocks = [Block("title", state.title), Block("aside", wording.summary(state)), *as_blocks(passages(saga))]
    if state.seats:
        blocks.append(Block("chapter", PARTIES))
    for seat in state.seats:
        blocks += [Block("heading", seat.full_name), *(Block("body", line) for line in particulars(state, seat))]
    return [*blocks, Block("aside", CREDIT)]


def particulars(state: State, seat: Seat) -> list[str]:
    """Where one seat stands, and then what is on its sheet."""
    written = [slot for slot in ticks.slots(state, seat) if slot.text and (seat.is_soul or not slot.inner)]
    traits = "; ".join(f"{slot.text} ({_about(slot, seat)})" for slot in written)
    return [wording.progress(seat), *([f"{'Marks' if seat.is_soul else 'Buttons'}: {traits}."] if traits else [])]


def _about(slot: ticks.Slot, seat: Seat) -> str:
    return ", ".join(filter(None, (slot.place * seat.is_soul, str(slot.worth or ""))))


class _Case:
    """One story, from its Task until the next is set."""

    def __init__(self, saga: Saga[State], moments: list[Moment[State]], writer: PassageWriter) -> None:
        self._state, self._secrets, self._moments, self._writer = saga.state, saga.secrets, moments, writer
        self._soul = saga.state.soul.name if saga.state.soul else "the Soul"
        self._story = moments[-1].after.stories[-1] if moments[-1].after.stories else None

    def _tell(self, topic: str, **gaps: str) -> None:
        self._writer.say(self._writer.phrases.say(topic, False, **gaps))

    def _name(self, seat: int) -> str:
        return self._state.seat(seat).name

    def passages(self, rewrites: Rewrites) -> Iterator[Passage]:
        first, story = self._moments[0], self._story
        told = list(rewrites.applied([*preface_passages(first), *filter(None, map(self._passage, self._moments))]))
        small_print = [*(self._evidence(story) if story else ()), ("by hand", " ".join(self._by_hand()))]
        told += rewrites.applied(self._aside(part, text) for part, text in small_print if text)
        title = Block("chapter", (story.task or wording.story_title(story.number)) if story else wording.story_title(0))
        head = [Passage((title,), opens=first.seq, shows=story, part="title")]
        if story:
            dealer = self._state.seat(story.dealer).full_name
            head.append(
                self._aside("docket", f"Story {story.number} · Circle {story.circle} at stake · set by {dealer}")
            )
        yield from (*rewrites.applied(head), *told) if story or told else ()

    def _aside(self, part: str, text: str) -> Passage:
        return Passage((Block("aside", text),), part=part, kept_with=self._moments[0].seq, guardians=True)

    def _by_hand(self) -> list[str]:
        changes: dict[tuple[int, bool], set[int]] = {}
        for change in (moment.events[0] for moment in self._moments):
            if isinstance(change, ev.CircleSet):
                undone = changes.get((change.seat, not change.held), set())
                if change.circle in undone:
                    undone.remove(change.circle)
                else:
                    changes.setdefault((change.seat, change.held), set()).add(change.circle)
        return [
            f"Entered by hand: {self._name(seat)} {'gains' if held else 'loses'} {wording.circles(which)}."
            for (seat, held), which in changes.items()
            if which
        ]

    def _passage(self, moment: Moment[State]) -> Passage | None:
        writer, first, private = self._writer, moment.events[0], moment.tags.private
        writer.phrases.seed = moment.seq
        words = writer.quote(recounting(moment))
        match first:
            case Noted() if first.shared or self._secrets:
                words, private = writer.quote(first.text), not first.shared
            case ev.StoryBegun():
                self._begun(moment, first)
            case ev.StoryEnded():
                words = writer.quote(first.ending)
                self._ended(moment, first)
            case ev.SubplotsChosen() if any(first.subplots) and self._is_last(moment):
                self._tell("subplots", subplots=listed(map(wording.in_quotes, filter(None, first.subplots))))
            case ev.InnerWritten() if (
                self._state.seat(first.seat).is_soul and any(first.inner) and self._is_last(moment)
            ):
                self._tell("inner", soul=self._soul, marks=listed(map(wording.in_quotes, filter(None, first.inner))))
        if not ((blocks := writer.finish()) or claim_of(moment)):
            return None
        names = tuple(self._name(seat) for field in ("seat", "dealer", "partner") if (seat := getattr(first, field, 0)))
        tags, apart = moment.tags, bool(words) or isinstance(first, ev.StoryEnded)
        private = private and self._secrets
        return as_typed(Passage(blocks, (moment.seq,), tags.starred, tags.left_out, private, apart, names=names))

    def _is_last(self, moment: Moment[State]) -> bool:
        """Lines are recorded one by one, and only how they were left is told."""
        kind, seat = type(moment.events[0]), getattr(moment.events[0], "seat", 0)
        later = (each.events[0] for each in self._moments if each.seq > moment.seq)
        return not any(type(event) is kind and getattr(event, "seat", 0) == seat for event in later)

    def _begun(self, moment: Moment[State], begun: ev.StoryBegun) -> None:
        if isinstance(button := moment.own_events[-1], ev.Ticked):
            self._tell("button", dealer=self._name(begun.dealer), button=wording.in_quotes(button.text))
        if begun.partner:
            self._tell("deal", soul=self._soul, partner=self._name(begun.partner))

    def _ended(self, moment: Moment[State], result: ev.StoryEnded) -> None:
        today = tuple(self._state.seat(seat.id)._replace(circles=seat.circles) for seat in moment.after.roster)
        if not says_enough(result.ending):  # or the table has told it, and the Circles say who won
            self._tell(result.winner)
        for line in (*settlement(moment, self._name), *wording.promotions(moment.before, State(roster=today), False)):
            self._writer.say(line)

    def _evidence(self, story: Story) -> Iterator[tuple[str, str]]:
        for side, soul in (("for the demons", False), ("for the Soul", True)):
            used = Counter(u.text for u in story.uses if not u.in_task and self._state.seat(u.seat).is_soul == soul)
            if used:
                items = (text if count == 1 else f"{text} ({wording.times(count)})" for text, count in used.items())
                yield f"evidence {side}", ended(f"In evidence {side}: {'; '.join(items)}")
