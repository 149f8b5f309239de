"""How some notes are to be read, and what the whisperer has changed in the list of what they hold."""

import json
from collections import Counter
from contextlib import suppress
from zlib import crc32

from guardian import limits
from guardian.devils.parsing.notes.items import item_of
from guardian.devils.parsing.notes.kinds import Item, Kind, Piece
from guardian.devils.parsing.notes.layout import GUESSED
from guardian.devils.parsing.notes.reading import Notes
from guardian.devils.play.bringing.earlier import Earlier, family_of, key_of
from guardian.devils.play.bringing.plan import Bringing, Effect
from guardian.devils.play.unseated import Queue
from guardian.errors import Refusal
from guardian.text import listed, spelled


class Choices:
    def __init__(self, notes: Notes, text: str, kind: Kind, earlier: Earlier, queue: Queue) -> None:
        self._notes, self._earlier, self._queue = notes, earlier, queue
        self._checksum = crc32(text.encode(errors="replace"))
        self.read_as(kind, GUESSED)

    def read_as(self, kind: Kind, level: int) -> None:
        """The rows are others, so their ticks and kinds start afresh."""
        pieces = self._notes.pieces(kind, level, self._earlier.state.seats)
        if len(pieces) > limits.THINGS_IN_NOTES:
            most = limits.THINGS_IN_NOTES
            raise Refusal(
                f"That would be {len(pieces):,} things, and Guardian lists {most} at a time; bring them in parts."
            )
        self.kind, self.level = kind, level
        self._pieces = _without_repeats(pieces)
        found = [item_of(piece) for piece in self._pieces]
        kinds = self._earlier.kinds_given(found)
        self._items = [item_of(self._pieces[at], kinds[at]) if at in kinds else item for at, item in enumerate(found)]
        for at, role in self._earlier.roles_kept(self._items).items():
            self._items[at] = item_of(self._pieces[at], role)
        self._kinds: dict[int, Kind] = {}
        self._ticks: dict[int, bool] = {}
        self._plan()

    def _plan(self) -> None:
        self.plan = Bringing(self._earlier, self._queue, tuple(self._items))

    def follow(self, earlier: Earlier, queue: Queue) -> None:
        """The campaign has changed."""
        self._earlier, self._queue = earlier, queue
        self._plan()

    def set_kind(self, at: int, kind: Kind) -> None:
        self._set_kind(at, kind)
        self._plan()

    def _set_kind(self, at: int, kind: Kind) -> None:
        self._items[at], self._kinds[at] = item_of(self._pieces[at], kind), kind

    def flip(self, at: int) -> None:
        self._ticks[at] = not self.is_ticked(at)
        if self._ticks[at] == self._is_ticked_at_first(at):
            del self._ticks[at]

    def is_ticked(self, at: int) -> bool:
        """The whisperer's choice stands, whatever has become of the thing since."""
        return self._ticks.get(at, self._is_ticked_at_first(at))

    def _is_ticked_at_first(self, at: int) -> bool:
        """What has been played or removed does not come back unasked."""
        return self.plan.outcomes[at].effect not in (Effect.GONE, Effect.NO_ROOM)

    @property
    def ticked(self) -> list[int]:
        return [at for at in range(len(self._items)) if self.is_ticked(at)]

    @property
    def summary(self) -> str:
        """Of what is ticked: "adds two scenes, and updates one person". Empty if that changes nothing."""
        added = [at for at in self.ticked if self.plan.outcomes[at].effect not in (Effect.SAME, Effect.CHANGED)]
        changed = [at for at in self.ticked if self.plan.outcomes[at].effect is Effect.CHANGED]
        parts = {"adds": self._counted(added), "updates": self._counted(changed)}
        return ", and ".join(f"{verb} {counts}" for verb, counts in parts.items() if counts)

    def _counted(self, places: list[int]) -> str:
        counts = Counter(self._items[at].kind for at in places)
        return listed(spelled(counts[kind], kind, kind.many) for kind in Kind if counts[kind])

    def as_text(self) -> str:
        """For a draft, which the checksum ties to these very notes."""
        return json.dumps(
            [self._checksum, self.kind, self.level, sorted(self._ticks.items()), list(self._kinds.items())]
        )

    def restore(self, text: str) -> None:
        with suppress(ValueError, TypeError, IndexError, Refusal):
            _, kind, level, ticks, kinds = json.loads(text)
            self.read_as(Kind(kind), int(level))
            self._ticks = dict(ticks)
            for at, name in kinds:
                self._set_kind(at, Kind(name))
        self._plan()


def _without_repeats(pieces: list[Piece]) -> list[Piece]:
    """Someone described twice is one figure, and a whisper is banked once. A scene's title can be meant twice."""
    firsts: dict[object, tuple[int, Item]] = {}
    kept: list[Piece] = []
    for piece in pieces:
        item = item_of(piece)
        family = family_of(item.kind)
        at, first = firsts.setdefault((family, key_of(item.title), item.emotion), (len(kept), item))
        if at == len(kept) or family not in ("figure", "whisper"):
            kept.append(piece)
            continue
        more = [
            each
            for each in (item.about, item.dream, item.note)
            if each not in ("", first.about, first.dream, first.note)
        ]
        kind = item.kind if first.kind is Kind.PERSON else first.kind
        kept[at] = kept[at]._replace(kind=kind, note=(*kept[at].note, *more))
    return kept
