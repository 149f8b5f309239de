"""Counts over a chapter or the whole campaign."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.conflicts import forced_on
from guardian.devils.rules.dice import Roll, Source
from guardian.devils.rules.events.base import Happening
from guardian.devils.rules.pieces import Seat, Side
from guardian.devils.rules.terms import Emotion
from guardian.devils.story.sittings import is_from_paper, is_play
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.text import listed, plural

COLUMNS = ("Whispers", "Victories", "Together", "Conflicts won", "Conflicts lost", "Lost in the fog")
FACES = range(1, 7)
FEWEST_TO_JUDGE = 30  # five expected of each face, the usual floor for a chi-squared test
ONE_IN_TWENTY = 11.07  # chi-squared with five degrees of freedom
_COUNTED: dict[str, tuple[type, ...]] = {
    "scene": (ev.SceneBegan,),
    "roll": (ev.Rolled,),
    "internal conflict": (ev.Contested,),
    "glass test": (ev.GlassTested,),
    "burst": (ev.BurstRolled, ev.ShowdownEnded),
    "shadow": (ev.ShadowCast,),
}


def with_players(emotion: Emotion, players: Sequence[str]) -> str:
    return f"{emotion} ({', then '.join(players)})" if players else str(emotion)


def players_of(moments: Sequence[Moment[State]]) -> dict[Emotion, tuple[str, ...]]:
    """Whoever had each seat during play, by their latest name. Before any play, whoever has it."""
    names: dict[str, str] = {}
    held: dict[Emotion, dict[str, None]] = defaultdict(dict)
    seats: tuple[Seat, ...] = ()
    has_played = False
    for moment in moments:
        if moment.after.seats is not seats:
            seats, has_played = moment.after.seats, False
            names |= {seat.player_id: seat.player for seat in seats}
        if not has_played and is_play(moment):
            has_played = True
            for seat in seats:
                held[seat.emotion][seat.player_id] = None
    for seat in seats:
        held.setdefault(seat.emotion, {seat.player_id: None})
    return {emotion: tuple(filter(None, map(names.get, ids))) for emotion, ids in held.items()}


@dataclass
class EmotionRow:
    """Marks and victories count hand edits too, so that the chapters add up to the log sheet."""

    emotion: Emotion
    players: tuple[str, ...] = ()
    """Whoever played it, in turn."""
    whispers: int = 0
    victories: int = 0
    won: int = 0
    lost: int = 0
    fog: int = 0

    @property
    def label(self) -> str:
        return with_players(self.emotion, self.players)

    @property
    def numbers(self) -> tuple[int, ...]:
        """Under COLUMNS."""
        return self.whispers, self.victories, self.whispers + self.victories, self.won, self.lost, self.fog


@dataclass
class Faces:
    typed: Counter[int] = field(default_factory=Counter)
    app: Counter[int] = field(default_factory=Counter)

    @property
    def all(self) -> Counter[int]:
        return self.typed + self.app


class Statistics(NamedTuple):
    emotions: list[EmotionRow]
    holds: list[tuple[str, float]]
    """Seconds that each player had a steward, as its master or, in chapter three, its ally."""
    faces: Faces
    played: float
    counted: Counter[str]
    """How often each thing in _COUNTED happened."""
    has_paper: bool = False

    @property
    def summary(self) -> str:
        """The totals that belong to no one emotion."""
        parts = [plural(self.counted[name], name) for name in _COUNTED]
        paper = " Paper keeps no rolls, and no time with a steward." if self.has_paper else ""
        return f"In all: {listed(parts)}.{paper}"

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(row.numbers[column] for row in self.emotions) for column in range(len(COLUMNS)))

    @property
    def left_out(self) -> list[str]:
        """Those who held a steward for under half as long as the table's average."""
        average = sum(seconds for _, seconds in self.holds) / max(len(self.holds), 1)
        return [player for player, seconds in self.holds if seconds < average / 2]


def statistics(saga: Saga[State], chapter: int | None = None) -> Statistics:
    moments = [moment for moment in saga.moments if chapter in (None, moment.entry.chapter)]
    rows = {emotion: EmotionRow(emotion) for emotion in Emotion}
    faces = Faces()
    kinds: Counter[type] = Counter()
    for moment in moments:
        _count_tallies(moment, rows)
        for event in moment.events:
            kinds[type(event)] += 1
            _count_conflict(event, moment, rows)
            for source, thrown in _dice(event):
                (faces.app if source == "app" else faces.typed).update(thrown)
    seated = [seat.emotion for seat in moments[-1].after.seats] if moments else []
    shown = dict.fromkeys([*seated, *(emotion for emotion, row in rows.items() if row != EmotionRow(emotion))])
    played = sum(chapter_lengths(saga, moments).values())
    for emotion, players in players_of(moments).items():
        rows[emotion].players = players
    counted = Counter(
        {name: sum(kinds[kind] for kind in kinds if issubclass(kind, wanted)) for name, wanted in _COUNTED.items()}
    )
    ticks = (event for moment in moments for event in moment.events if isinstance(event, ev.ShadowTicked))
    counted["shadow"] += sum(tick.cast for tick in ticks)
    has_paper = ev.PaperEntered in kinds
    return Statistics([rows[each] for each in shown], _holds(saga, moments), faces, played, counted, has_paper)


def chapter_lengths(saga: Saga[State], moments: Sequence[Moment[State]]) -> dict[int, float]:
    """A clock that was wound back still covers its entries."""
    last = {moment.entry.chapter: moment.played for moment in moments}
    return {chapter: max(played, saga.played.get(chapter, 0.0)) for chapter, played in last.items()}


def verdict(faces: Counter[int]) -> str:
    """For whoever doubts the dice."""
    if (total := faces.total()) < FEWEST_TO_JUDGE:
        return "Too few to judge."
    spread = sum((faces[face] - total / 6) ** 2 / (total / 6) for face in FACES)
    return (
        "Nothing unusual for fair dice." if spread < ONE_IN_TWENTY else "Fair dice stray this far under 1 time in 20."
    )


def _count_tallies(moment: Moment[State], rows: dict[Emotion, EmotionRow]) -> None:
    if moment.before.tallies is not moment.after.tallies:
        for emotion, tally in moment.after.tallies.items():
            rows[emotion].whispers += tally.whispers - moment.before.tallies[emotion].whispers
            rows[emotion].victories += tally.victories - moment.before.tallies[emotion].victories


def _count_conflict(event: Happening, moment: Moment[State], rows: dict[Emotion, EmotionRow]) -> None:
    winner, loser = _result(event, moment)
    if winner:
        rows[winner].won += 1
    if loser:
        rows[loser].lost += 1
    if isinstance(event, ev.ConflictRolled | ev.StewardsClashed):
        for side in (event.side,) if isinstance(event, ev.ConflictRolled) else (event.first, event.second):
            if side.lost and side.emotion:
                rows[side.emotion].fog += 1


def _result(event: Happening, moment: Moment[State]) -> tuple[Emotion | None, Emotion | None]:
    """Who won a conflict and who lost it. A failure that may be tried again is neither."""
    match event:
        case ev.ConflictRolled() if event.won:
            return event.side.emotion, None
        case ev.ConflictRolled() if not moment.after.roster[event.side.steward].conflict:
            return None, event.side.emotion
        case ev.GaveUp() if moment.before.roster[event.steward].conflict or forced_on(moment.before, event.steward):
            return None, event.emotion
        case ev.Contested() if event.winner:
            return event.winner, event.loser
        case ev.StewardsClashed() if event.winner != "tie":
            first, second = event.first.emotion, event.second.emotion
        case ev.BattleRolled() if event.winner != "tie":
            first, second = event.first, event.second
        case _:
            return None, None
    return (first, second) if event.winner == "first" else (second, first)


def _dice(event: Happening) -> Iterator[tuple[Source, tuple[int, ...]]]:
    if isinstance(event, ev.GlassTested | ev.EncounterRolled):
        yield event.source, (event.die,)
    for part in vars(event).values():
        roll = part.roll if isinstance(part, Side) else part
        if isinstance(roll, Roll):
            yield roll.source, roll.faces


def _holds(saga: Saga[State], moments: Sequence[Moment[State]]) -> list[tuple[str, float]]:
    lengths = chapter_lengths(saga, moments)
    held: dict[str, float] = defaultdict(float)
    for moment, later in zip(moments, [*moments[1:], None], strict=False):
        state = moment.after
        until = later.played if later and later.chapter == moment.chapter else lengths[moment.chapter]
        is_unseen = is_from_paper(moment) or (later is not None and is_from_paper(later))
        if state.open and until > moment.played and not is_unseen:
            holders = {steward.master or steward.ally for steward in state.roster.values()}
            for seat in state.present:
                if seat.emotion in holders:
                    held[seat.label] += until - moment.played
    seated = [seat.label for seat in moments[-1].after.seats] if moments else []
    return [(label, held[label]) for label in dict.fromkeys([*seated, *held])]
