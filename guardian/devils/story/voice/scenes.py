"""A scene's beats as passages. Routine that nobody wrote of is left to the record."""

from collections.abc import Iterator, Sequence

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.glass import BETRAYAL
from guardian.devils.rules.terms import GlassEvent
from guardian.devils.story.voice.account import Account
from guardian.devils.story.voice.beats import Beat, Happened
from guardian.devils.story.voice.facts import account_of
from guardian.devils.story.voice.names import Names, Someone
from guardian.devils.story.voice.returned import answers_in
from guardian.journal.events import Event, Noted
from guardian.prose.passages import Passage, as_typed

_CLOSING = "closing"
_MOST_BESIDE = 3  # entrances, before they would leave a hole in the text
_RUN_TOGETHER = (Noted, ev.Mastered, ev.Allied, ev.OpeningRolled)


def passages(beats: Sequence[Beat], names: Names, only_our_words: bool) -> list[Passage]:
    """One that someone has rewritten is here even if there is nothing else to say of it."""
    told: list[Passage] = []
    entrances = 0  # how many wordless ones have just been told
    for beat, accounts in worth_telling(beats, names):
        is_rewritten = bool(beat.claim and beat.claim.passage)
        passage = passage_of(beat, accounts, names, only_our_words, sentences=not is_rewritten)
        if not (passage.blocks or beat.claim or passage.part):
            continue
        if 0 < entrances <= _MOST_BESIDE and beat.keeper.find(Noted) and not (passage.private or passage.left_out):
            told[-entrances:] = map(_beside_the_next, told[-entrances:])
        is_entrance = isinstance(beat.keeper.events[0], ev.Mastered) and not (passage.words or beat.claim)
        entrances = entrances + 1 if is_entrance else 0
        told.append(passage)
    return told


def _beside_the_next(entrance: Passage) -> Passage:
    """It says who is there, in the margin of a line of story."""
    return entrance._replace(blocks=tuple(block._replace(style="note") for block in entrance.blocks))


def worth_telling(beats: Sequence[Beat], names: Names) -> Iterator[tuple[Beat, list[Account]]]:
    awaited: set[int | None] = set()  # stewards of whom a failure or a whisper has been told, but not its sequel
    for beat in beats:
        first = beat.parts[0]
        is_chosen = beat.claim or beat.starred or beat.left_out or first.words
        if not (is_chosen or any(_matters(event, first, awaited) for event in first.events)):
            continue
        for event in (event for part in beat.parts for event in part.events):
            if isinstance(event, ev.Marked) and not first.sides:
                awaited.add(event.steward)
            elif isinstance(event, ev.ConflictRolled) and event.won:
                awaited.discard(event.side.steward)
            elif isinstance(event, ev.ConflictRolled):
                awaited.add(event.side.steward)
        accounts = [account_of(part, names) for part in beat.parts]
        if _has_answers(beat):
            accounts[0].words.clear()  # each stands with its whisper
        yield beat, accounts


def _matters(event: Event[State], part: Happened, awaited: set[int | None]) -> bool:
    """Even with no words."""
    match event:
        case ev.ConflictRolled():
            is_sequel = part.is_retry or event.forced or event.side.whisper
            return bool(event.foe or event.showdown or (is_sequel and event.side.steward in awaited))
        case ev.GaveUp():
            return event.rescued or event.steward in awaited
        case ev.GlassTested():
            is_betrayal = event.steward is not None and event.reason == BETRAYAL
            return is_betrayal or event.result in (GlassEvent.CRACKS, GlassEvent.BURSTS)
        case ev.Contested():
            return event.result != "again"
        case ev.Mastered():
            return event.grace
        case ev.DreamerPlayed():
            return event.emotion is not None
        case ev.OpeningRolled():
            return part.moment.before.roster[event.steward].ally is not event.emotion
    return not isinstance(event, ev.Marked | ev.Whispered | ev.PoolRolled | ev.EncounterRolled)


def _has_answers(beat: Beat) -> bool:
    return beat.claim is None and bool(answers_in(beat.parts[0].moment))


def passage_of(
    beat: Beat, accounts: list[Account], names: Names, only_our_words: bool = False, sentences: bool = True
) -> Passage:
    keeper = beat.keeper
    others = (part.moment.seq for part in beat.parts if part is not keeper)
    passage = Passage(
        tuple(block for account in accounts for block in account.blocks(only_our_words, sentences)),
        (keeper.moment.seq, *others),
        starred=beat.starred,
        left_out=beat.left_out,
        private=any(part.is_private for part in beat.parts),
        apart=not isinstance(keeper.events[0], _RUN_TOGETHER),
        part=_CLOSING if _has_answers(beat) else "",  # or a rewrite of it would claim those too
        names=tuple(sorted({person.typed or person.full for part in beat.parts for person in _concerned(part, names)})),
    )
    return as_typed(passage)


def _concerned(part: Happened, names: Names) -> Iterator[Someone]:
    """A stored rewrite has a checksum of these, so a change here would mark every one as outdated."""
    stewards = {side.steward for side in part.sides}
    for event in part.events:
        stewards |= {getattr(event, field, None) or 0 for field in ("steward", "first_steward", "second_steward")}
        figures = (getattr(event, field) for field in ("foe", "figure") if hasattr(event, field))
        yield from filter(None, map(names.figure, figures))
    yield from map(names.steward, stewards - {0})
