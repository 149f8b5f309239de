"""What the campaign already has of some notes, and which of its words came from where."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple

from guardian.devils.parsing.notes.kinds import Item, Kind
from guardian.devils.play.bringing.loose_notes import KeptNotes
from guardian.devils.rules import State, events as ev
from guardian.journal.events import Event
from guardian.journal.history import Moment
from guardian.prose.scripts import gist

Family = Literal["scene", "figure", "whisper", "steward"]
_BY_HAND = 0
_ALIKE = 0.7
_ALIKE_WITH_ITS_NOTE = 0.5
_COMPARED = 200  # characters of a title
_TELLING_NOTE = 20  # characters; a shorter note could be anyone's


class Thing(NamedTuple):
    family: Family
    id: int


@dataclass
class Trace:
    """The history of one thing's words. A line is filed with its field's name."""

    title: str = ""
    role: str = ""
    lines: dict[tuple[str, str], int] = field(default_factory=dict)
    """Each line that it has now, with the entry of notes that brought it."""
    deleted: set[tuple[str, str]] = field(default_factory=set)
    """Those taken out by hand."""
    is_renamed: bool = False
    is_recast: bool = False

    def follow(self, title: str, role: str, texts: dict[str, str], source: int) -> None:
        now = [(name, line.strip()) for name, text in texts.items() for line in text.split("\n") if line.strip()]
        if source == _BY_HAND and self.title:
            self.deleted |= self.lines.keys() - now
            self.is_renamed |= title != self.title
            self.is_recast |= role != self.role
        self.title, self.role, self.lines = title, role, {line: self.lines.get(line, source) for line in now}

    @property
    def note(self) -> str:
        return "\n".join(line for name, line in self.lines if name == "note")


def family_of(kind: Kind) -> Family | None:
    families: dict[Kind, Family] = {Kind.SCENE: "scene", Kind.WHISPER: "whisper", Kind.STEWARD: "steward"}
    return "figure" if kind.role else families.get(kind)


def key_of(title: str) -> str:
    """Without case, punctuation or a leading "the"."""
    return gist(title).strip().removeprefix("the ") or title


def _note_of(item: Item) -> str:
    return "\n".join(line.strip() for line in item.note.split("\n"))


def is_there(state: State, thing: Thing) -> bool:
    """Not yet played, used or removed."""
    match thing.family:
        case "scene":
            return any(each.id == thing.id for each in state.prepared)
        case "whisper":
            return thing.id in state.bank
        case "figure":
            return not state.figures[thing.id].removed
    return not state.roster[thing.id].removed


class Matches(NamedTuple):
    things: dict[int, Thing]
    """By the place of the item that is the same thing."""
    revised: set[int]
    """The entries that brought earlier versions of these very notes."""


class Earlier:
    def __init__(self, moments: Sequence[Moment[State]]) -> None:
        self.state = moments[-1].after
        self.traces: defaultdict[Thing, Trace] = defaultdict(Trace)
        self.notes = KeptNotes()
        self._called: defaultdict[tuple[Family, str], dict[Thing, None]] = defaultdict(dict)
        self._brought: dict[int, set[Thing]] = {}
        for moment in moments:
            if isinstance(listed := moment.entry.events[-1], ev.NotesBrought):
                self._follow_notes(moment, listed)
            elif not moment.struck:
                self._follow(moment.events, _BY_HAND)

    def _follow_notes(self, moment: Moment[State], listed: ev.NotesBrought) -> None:
        self.notes.follow(moment, listed)
        if moment.struck:
            return
        ids: dict[Family, tuple[int, ...]] = {
            "scene": listed.scenes,
            "figure": listed.figures,
            "whisper": listed.whispers,
            "steward": listed.stewards,
        }
        self._follow(moment.entry.events, moment.seq)
        things = (Thing(family, each) for family in ids for each in ids[family])
        self._brought[moment.seq] = {each for each in things if each in self.traces}
        if moment.mended:
            self._follow(moment.events, _BY_HAND)

    def _follow(self, events: Iterable[Event[Any]], source: int) -> None:
        for event in events:
            match event:
                case ev.ScenePrepared():
                    self._trace(Thing("scene", event.scene), event.title, source, note=event.note)
                case ev.WhisperBanked():
                    self._trace(Thing("whisper", event.whisper), event.text, source)
                case ev.StewardDescribed():
                    self._trace(Thing("steward", event.steward), event.name, source, about=event.about)
                case ev.FigureDescribed():
                    texts = {"note": event.notes, "about": event.about, "dream": event.dream}
                    self._trace(Thing("figure", event.figure), event.name, source, event.role, **texts)

    def _trace(self, thing: Thing, title: str, source: int, role: str = "", **texts: str) -> None:
        self.traces[thing].follow(title, role, texts, source)
        self._called[thing.family, key_of(title)][thing] = None

    def match(self, items: Sequence[Item]) -> Matches:
        """By any title that a thing has had; then by its note; then, in a revision, by a title that is much alike."""
        things: dict[int, Thing] = {}
        self._match_titles(items, things)
        self._match_notes(items, things)
        found = set(things.values())
        revised = self._revised_by(found)
        self._match_alike(items, things, {each for seq in revised for each in self._brought[seq]} - found)
        return Matches(things, revised)

    def kinds_given(self, items: Sequence[Item]) -> dict[int, Kind]:
        """By their places, the items that an earlier version of these notes brought as another kind of thing."""
        listed = {thing for brought in self._brought.values() for thing in brought}
        same = {key: thing for key, things in self._called.items() for thing in things if thing in listed}
        claimed = {(family_of(item.kind), key_of(item.title)) for item in items}
        others = {title: thing for (family, title), thing in same.items() if (family, title) not in claimed}
        found = {thing for key, thing in same.items() if key in claimed}
        moved = {
            at: others[title]
            for at, item in enumerate(items)
            if (title := key_of(item.title)) in others and (family_of(item.kind), title) not in same
        }
        revised = self._revised_by(found | set(moved.values()))
        brought = {thing for seq in revised for thing in self._brought[seq]}
        return {at: Kind(self.traces[thing].role or thing.family) for at, thing in moved.items() if thing in brought}

    def _revised_by(self, found: set[Thing]) -> set[int]:
        """Notes that hold at least half of what an entry brought are a later version of its notes."""
        return {seq for seq, brought in self._brought.items() if 2 * len(brought & found) >= len(brought) > 0}

    def roles_kept(self, items: Sequence[Item]) -> dict[int, Kind]:
        """By their places, figures that stay what they are: notes undo no correction, and make nobody ordinary."""
        kept = {}
        for at, thing in self.match(items).things.items():
            trace, kind = self.traces[thing], items[at].kind
            if trace.role and trace.role != kind and (kind is Kind.PERSON or trace.is_recast):
                kept[at] = Kind(trace.role)
        return kept

    def _match_titles(self, items: Sequence[Item], things: dict[int, Thing]) -> None:
        taken: set[Thing] = set()
        for at, item in enumerate(items):
            family = family_of(item.kind)
            called = self._called.get((family, key_of(item.title)), {}) if family else {}
            if free := [each for each in called if each not in taken]:
                things[at] = min(free, key=lambda each: self._remoteness(each, item))
                taken.add(things[at])

    def _remoteness(self, thing: Thing, item: Item) -> tuple[bool, bool]:
        return not is_there(self.state, thing), key_of(self.traces[thing].title) != key_of(item.title)

    def _match_notes(self, items: Sequence[Item], things: dict[int, Thing]) -> None:
        free = {each for brought in self._brought.values() for each in brought}.difference(things.values())
        by_note = {(each.family, self.traces[each].note): each for each in sorted(free) if is_there(self.state, each)}
        for at, item in enumerate(items):
            note, family = _note_of(item), family_of(item.kind)
            if at not in things and len(note) >= _TELLING_NOTE and family and (family, note) in by_note:
                things[at] = by_note.pop((family, note))

    def _match_alike(self, items: Sequence[Item], things: dict[int, Thing], missing: set[Thing]) -> None:
        titles: defaultdict[Family | None, dict[str, Thing]] = defaultdict(dict)
        for thing in sorted(missing):
            if is_there(self.state, thing):
                titles[thing.family][key_of(self.traces[thing].title)[:_COMPARED]] = thing
        for at, item in enumerate(items):
            if at in things:
                continue
            among, title, note = titles[family_of(item.kind)], key_of(item.title)[:_COMPARED], _note_of(item)
            with_its_note = [each for each, thing in among.items() if note and self.traces[thing].note == note]
            near = get_close_matches(title, among, 1, _ALIKE)
            if near := near or get_close_matches(title, with_its_note, 1, _ALIKE_WITH_ITS_NOTE):
                things[at] = among.pop(near[0])

    def merged(self, thing: Thing, name: str, text: str, revised: set[int]) -> str:
        """The notes' words for one field, then those that came from elsewhere. What was deleted by hand stays so."""
        trace = self.traces[thing]
        unwanted = {line for where, line in trace.deleted - trace.lines.keys() if where == name}
        fresh = [line for line in text.split("\n") if line.strip() not in unwanted]
        said = {line.strip() for line in fresh}
        own = [line for (where, line), source in trace.lines.items() if where == name and source not in revised]
        return "\n".join((*fresh, *(line for line in own if line not in said))).strip()
