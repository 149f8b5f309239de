"""A scene's beats as passages."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from guardian.devils.rules import events as ev
from guardian.devils.story.voice.beats import Beat, Happened, gathered
from guardian.devils.story.voice.entries import tell_beat
from guardian.devils.story.voice.names import Someone
from guardian.devils.story.voice.narrator import Narrator
from guardian.devils.story.voice.routine import can_fold, change_of_lead, fold
from guardian.journal.rewrites import claim_of
from guardian.prose.document import Block
from guardian.prose.passages import Passage, as_typed

_ROUNDING_OFF = (ev.GoalSet, ev.FigureMoved, ev.CastingEnded, ev.FormChanged)


def passages(beats: Sequence[Beat], n: Narrator, wordless: bool) -> Iterator[Passage]:
    """One that someone has rewritten is here even if Guardian has nothing to say of it."""
    runs = list(_runs(beats))
    for run, after in zip(runs, [*runs[1:], []], strict=False):
        # Another narrator tells what is left out, so that the rest reads as it will in the book.
        narrator = n.aside() if run[0].left_out else n
        following = next((words for beat in after for part in beat.parts for words in part.words), "")
        for each in _runs(gathered(run[0].parts, claims=False)) if run[0].claim else [run]:
            _tell(each, narrator, wordless or run[0].left_out, following)
        if (blocks := narrator.finish()) or run[0].claim:
            yield _passage(blocks, run, n)


def _runs(beats: Sequence[Beat]) -> Iterator[list[Beat]]:
    for folds, group in groupby(beats, can_fold):
        run = list(group)
        yield from [run] if folds else ([beat] for beat in run)


def _tell(run: list[Beat], n: Narrator, wordless: bool, following: str) -> None:
    if can_fold(run[0]):
        fold(run, n, wordless, following)
    else:
        tell_beat(run[0], n)
        if not (last := run[0].parts[-1]).speaks_for_itself:
            change_of_lead(last, last, n)


def _passage(blocks: tuple[Block, ...], run: list[Beat], n: Narrator) -> Passage:
    parts = [part for beat in run for part in beat.parts]
    keeper = next((part.moment.seq for part in parts if run[0].claim and claim_of(part.moment) is run[0].claim), 0)
    first = sorted(parts, key=lambda part: (part.moment.seq != keeper, not (part.sides or part.find(ev.BattleRolled))))
    closes = bool(parts[0].find(ev.ChapterClosed) and parts[0].recounted)
    passage = Passage(
        blocks,
        tuple(part.moment.seq for part in first),
        starred=any(beat.starred for beat in run),
        left_out=run[0].left_out,
        private=any(part.is_private for part in parts),
        apart=closes,
        follows=all(isinstance(event, _ROUNDING_OFF) for event in parts[0].events),
        names=tuple(sorted({person.full for part in parts for person in _concerned(part, n)})),
    )
    return as_typed(passage)


def _concerned(part: Happened, n: Narrator) -> Iterator[Someone]:
    stewards = {side.steward for side in part.sides}
    for event in part.events:
        stewards |= {getattr(event, field, None) or 0 for field in ("steward", "first_steward", "second_steward")}
        yield from filter(
            None, (n.figure(getattr(event, field)) for field in ("foe", "figure") if hasattr(event, field))
        )
    yield from map(n.steward, stewards - {0})
