"""The campaign as a story: each Task and what the table wrote down, with how it came out in notes."""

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
from guardian.journal.sittings import dates_text, days_begun
from guardian.prose.document import Block
from guardian.prose.grammar import ended
from guardian.prose.passages import Passage, as_blocks, as_typed
from guardian.text import capital, listed, one_line, printable

PARTIES = "The parties"

_OUTCOMES = {"soul": "The Task is done", "demons": "The Task goes undone", "nobody": "The story is called off"}


def passages(saga: Saga[State], left_out: bool = False, only: int | None = None) -> list[Passage]:
    """With `left_out`, what has been left out of the story is here too, marked as such."""
    told: list[Passage] = []
    rewrites = Rewrites(saga, Sieve(saga), left_out)
    for number, moments in groupby(saga.moments, lambda moment: moment.after.chapter):
        if only in (None, number):
            told += _Case(saga, list(moments)).passages(rewrites)
    return told


def openings(moments: Sequence[Moment[State]], number: int) -> list[tuple[str, Moment[State]]]:
    """What a paragraph can be written for, with the entry that keeps it."""
    first = first_of(moments, number)
    return [(wording.story_title(number).lower() if number else "the case", first)] if first else []


def case_file(saga: Saga[State]) -> list[Block]:
    state = saga.state
    blocks = [Block("title", state.title), Block("aside", wording.summary(state))]
    blocks += [Block("item", f"{what}: {entry}") for what, entry in cover(saga)]
    blocks += as_blocks(passages(saga))
    if state.seats:
        blocks.append(Block("chapter", PARTIES))
    for seat in state.seats:
        blocks += [Block("heading", seat.full_name), *(Block("body", line) for line in particulars(state, seat))]
    return [*blocks, Block("aside", CREDIT)]


def cover(saga: Saga[State]) -> list[tuple[str, str]]:
    """Who played, and when."""
    told = (moment for moment in saga.moments if isinstance(moment.events[0], ev.StoryBegun | ev.StoryEnded))
    rows = [("The Soul" if seat.is_soul else "Demon", seat.full_name) for seat in saga.state.seats]
    rows.sort(key=lambda row: row[0] != "The Soul")
    dates = dates_text(days_begun(told))
    return [*rows, ("Heard on", dates)] if dates else rows


def status(state: State) -> str:
    """For the stamp on the cover."""
    return "Case closed" if state.is_soul_free else "Case open"


def particulars(state: State, seat: Seat) -> list[str]:
    """Where one seat stands, and then what is on its sheet."""
    written = [slot for slot in ticks.slots(state, seat) if slot.text]
    kind = "Marks" if seat.is_soul else "buttons"
    lines = [wording.progress(seat)]
    for title, inner in ((capital(kind), False), (f"Inner {kind}", True)):
        if traits := "; ".join(f"{slot.text} ({_about(slot, seat)})" for slot in written if slot.inner == inner):
            lines.append(f"{title}: {traits}.")
    return lines


def _about(slot: ticks.Slot, seat: Seat) -> str:
    return ", ".join(filter(None, (slot.place * (seat.is_soul and not slot.inner), str(slot.worth or ""))))


class _Case:
    """One story, from its Task until the next is set."""

    def __init__(self, saga: Saga[State], moments: list[Moment[State]]) -> None:
        self._state, self._secrets, self._moments = saga.state, saga.secrets, moments
        self._only_our_words = saga.only_our_words
        self._soul = saga.state.soul.name if saga.state.soul else "the Soul"
        self._story = moments[-1].after.stories[-1] if moments[-1].after.stories else None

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
        first, private = moment.events[0], moment.tags.private
        words = [recounting(moment)]
        if isinstance(first, Noted):
            if not (first.shared or self._secrets):
                return None
            words, private = [first.text, *words], not first.shared
        elif isinstance(first, ev.StoryEnded):
            words.append(first.ending)
        text = "\n".join(ended(printable(each).strip()) for each in dict.fromkeys(words) if each.strip())
        blocks = self._blocks(moment, text)
        if not (blocks or claim_of(moment)):
            return None
        names = tuple(self._name(seat) for field in ("seat", "dealer", "partner") if (seat := getattr(first, field, 0)))
        tags, apart = moment.tags, bool(text) or isinstance(first, ev.StoryEnded)
        private = private and self._secrets
        return as_typed(Passage(blocks, (moment.seq,), tags.starred, tags.left_out, private, apart, names=names))

    def _is_last(self, moment: Moment[State]) -> bool:
        """Lines are recorded one by one, and only how they were left is told."""
        kind, seat = type(moment.events[0]), getattr(moment.events[0], "seat", 0)
        later = (each.events[0] for each in self._moments if each.seq > moment.seq)
        return not any(type(event) is kind and getattr(event, "seat", 0) == seat for event in later)

    def _blocks(self, moment: Moment[State], text: str) -> tuple[Block, ...]:
        """Only a story's end gets a sentence of Guardian's, and only if the table wrote none."""
        first, claim = moment.events[0], claim_of(moment)
        has_words = bool(text or (claim and claim.passage))
        facts = self._lines_written(moment) if self._only_our_words else self._facts(moment, has_words)
        if facts and isinstance(first, ev.StoryEnded) and not has_words:
            text, facts = ended(facts[0]), facts[1:]
        body = (Block("body", text),) if text else ()
        note = " ".join(capital(ended(one_line(fact))) for fact in facts)
        return (Block("note" if body else "fact", note), *body) if note else body

    def _facts(self, moment: Moment[State], has_words: bool) -> list[str]:
        match first := moment.events[0]:
            case ev.StoryBegun():
                return self._begun(moment, first)
            case ev.StoryEnded():
                return self._ended(moment, first)
            case ev.Ticked() if has_words:  # the rest are listed as evidence
                seat = self._state.seat(first.seat)
                did = "invokes the Mark" if seat.is_soul else "presses the button"
                return [f"{seat.full_name} {did} {wording.in_quotes(first.text)}"]
        return self._lines_written(moment)

    def _lines_written(self, moment: Moment[State]) -> list[str]:
        """Subplots and inner Marks, which are the table's words."""
        match first := moment.events[0]:
            case ev.SubplotsChosen() if any(first.subplots) and self._is_last(moment):
                return [f"The demons' subplots: {listed(map(wording.in_quotes, filter(None, first.subplots)))}"]
            case ev.InnerWritten() if any(first.inner) and self._is_last(moment):
                marks = listed(map(wording.in_quotes, filter(None, first.inner)))
                return [f"{self._soul}'s inner Marks: {marks}"] if self._state.seat(first.seat).is_soul else []
        return []

    def _begun(self, moment: Moment[State], begun: ev.StoryBegun) -> list[str]:
        facts = []
        if isinstance(button := moment.own_events[-1], ev.Ticked):
            facts.append(f"{self._name(begun.dealer)} works {wording.in_quotes(button.text)} into the Task")
        if begun.partner:
            facts.append(f"{self._soul} strikes a deal with {self._state.seat(begun.partner).full_name}")
        return facts

    def _ended(self, moment: Moment[State], result: ev.StoryEnded) -> list[str]:
        today = tuple(self._state.seat(seat.id)._replace(circles=seat.circles) for seat in moment.after.roster)
        promotions = wording.promotions(moment.before, State(roster=today), False)
        return [_OUTCOMES[result.winner], *settlement(moment, self._name), *promotions]

    def _evidence(self, story: Story) -> Iterator[tuple[str, str]]:
        for side, soul in (("for the demons", False), ("for the Soul", True)):
            used = Counter(u.text for u in story.uses if not u.in_task and self._state.seat(u.seat).is_soul == soul)
            if used:
                items = (text if count == 1 else f"{text} ({wording.times(count)})" for text, count in used.items())
                yield f"evidence {side}", ended(f"In evidence {side}: {'; '.join(items)}")
