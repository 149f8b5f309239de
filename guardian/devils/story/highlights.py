"""Guardian's draft of a recap: what is starred, what turned and what people wrote, a paragraph to a scene or battle.

A recap is read aloud or pasted into a chat, so it has no margin. Words that do not say whom they are about follow a
cue in brackets. Each of Guardian's parts is a sentence by itself, or sifting would not know the words beside it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from guardian.devils.rules import State, events as ev
from guardian.devils.story.voice.account import Account, Turn, Whisper, as_sentence
from guardian.devils.story.voice.beats import Beat, Happened, by_scene, gathered, happenings, is_secret
from guardian.devils.story.voice.facts import foe_in
from guardian.devils.story.voice.figures import ENEMIES
from guardian.devils.story.voice.names import DREAMERS, Names, Someone, people, players
from guardian.devils.story.voice.returned import answers
from guardian.devils.story.voice.scene_cache import heading_of
from guardian.devils.story.voice.scenes import passage_of, worth_telling
from guardian.journal.events import Noted, Recounted
from guardian.journal.history import Moment
from guardian.journal.own_words import preface_passages
from guardian.journal.reading import Saga
from guardian.journal.rewrites import Rewrites
from guardian.prose.document import QUOTES, Block
from guardian.prose.grammar import cut_short, ended, says_enough
from guardian.prose.passages import Passage
from guardian.text import one_line, sentence, shorten

# Characters. What is starred, and the chapter's first and last words, are told whatever room they take.
_ROOM, _FOR_TURNS, _FOR_THEIR_WORDS, _LEAST = 1500, 800, 600, 400
_EVERYTHING = 10**9
_TOO_THIN = 350
_LONGEST_QUOTED = 320
_ENEMY = 8  # the weight of its revealing, among the turning points
_LINE, _TOLD, _WHISPER, _MEETING = 5, 4, 3, 2  # what a beat is worth
_RESULTS = ("won", "winner")


def highlights(saga: Saga[State], chapter: int, rewrites: Rewrites, since: int = 0) -> list[str]:
    """Of the entries after `since`, in the players' saga."""
    names = Names(people(saga.state, saga.present), players(saga.today))
    moments = [moment for moment in saga.moments if moment.chapter == chapter]
    scenes = [(scene[0], list(_items(saga, scene, since, names, rewrites))) for scene in by_scene(moments)]
    choice = _Choice([item for _, items in scenes for item in items], from_the_start=not since)
    paragraphs = []
    for first, items in scenes:
        told, *later = _by_battle(items, choice)
        for item in items:
            if item in choice.in_full:
                list(rewrites.applied([item.draft]))  # to count what is held back from it
        paragraphs.append(_paragraph(first, told, rewrites, is_new=first.seq > since))
        paragraphs += map(" ".join, later)
    returned = [each.passage for each in answers(saga, chapter, names) if each.passage.key[0] > since]
    paragraphs += (_quoted(each.words) for each in rewrites.applied(returned))
    return [paragraph for paragraph in paragraphs if paragraph]


def _by_battle(items: list["_Item"], choice: "_Choice") -> list[list[str]]:
    """A scene's texts, parted so that each battle begins a paragraph."""
    parts: list[list[str]] = [[]]
    for item in items:
        if text := choice.text_of(item):
            if item.is_battle and parts[-1]:
                parts.append([])
            parts[-1].append(text)
    return parts


def _paragraph(first: Moment[State], told: list[str], rewrites: Rewrites, is_new: bool) -> str:
    opening = [_quoted(each.words, 2) for each in rewrites.applied(preface_passages(first) if is_new else ())]
    titles = [each.text for each in rewrites.applied(heading_of(first) if is_new else ())]
    if not (any(told) or opening or first.tags.starred):
        return ""
    title = sentence(shorten(one_line("".join(titles)), 80))
    return " ".join(filter(None, (title, *opening, *told)))


def _quoted(blocks: Iterable[Block], share: int = 1) -> str:
    texts = []
    for block in blocks:
        text = cut_short(one_line(block.text), share * _LONGEST_QUOTED)
        texts.append(f"“{ended(text)}”" if block.style in QUOTES else text)
    return cut_short(" ".join(texts), 3 * _LONGEST_QUOTED)


def _items(
    saga: Saga[State], scene: list[Moment[State]], since: int, names: Names, rewrites: Rewrites
) -> Iterator["_Item"]:
    moments = [moment for moment in scene if moment.seq > since]
    beats = gathered(list(happenings(saga, moments, (is_secret(saga, moment) for moment in moments))))
    uncounted = rewrites.uncounted()
    for beat, accounts in worth_telling(beats, names):
        draft = passage_of(beat, accounts, names, sentences=False)
        for passage in uncounted.applied([draft]):
            yield _Item(beat, accounts, names, draft, passage)


@dataclass(eq=False)
class _Item:
    """One passage, as a recap can tell it."""

    beat: Beat
    accounts: list[Account]
    names: Names
    draft: Passage
    passage: Passage
    """With any rewrite."""

    @cached_property
    def turns(self) -> list[Turn]:
        return [turn for account in self.accounts for turn in account.turns]

    @cached_property
    def weight(self) -> int:
        """How much turned on it."""
        return max([_ENEMY * self._reveals_the_enemy, *(turn.weight for turn in self.turns)])

    @cached_property
    def _reveals_the_enemy(self) -> bool:
        return any(fact.label in ENEMIES.values() for account in self.accounts for fact in account.facts)

    @cached_property
    def worth(self) -> int:
        """Nothing, unless the table wrote something."""
        parts = self.beat.parts
        if not self.passage.words:
            return 0
        if any(part.find(Noted) for part in parts):
            return _LINE
        if self.passage.rewrite or any(part.find(Recounted) for part in parts):
            return _TOLD
        return _WHISPER if any(account.whispers for account in self.accounts) else _MEETING

    @property
    def is_battle(self) -> bool:
        return bool(self.beat.keeper.find(ev.BattleRolled))

    @property
    def bare(self) -> str:
        """Only what it turned."""
        return " ".join(as_sentence(turn.sentence) for turn in self.turns) or self.full

    @cached_property
    def full(self) -> str:
        words = _quoted(self.passage.words, 2 if self.passage.rewrite else 1)
        untold = [turn for turn in self.turns if turn.word.lower() not in words.lower()]
        sentences = [as_sentence(turn.sentence) for turn in untold]
        if self.is_battle:
            return self._battle(words)
        if not words:
            return " ".join(sentences) or self._facts
        if self.passage.rewrite:
            return " ".join(filter(None, (self._cue(words), words, *sentences)))
        whispers = [_whisper(each) for account in self.accounts for each in account.whispers]
        happened = _quoted(block for block in self.passage.words if block.style == "body")
        is_roll = any(part.sides for part in self.beat.parts)
        if not happened:
            rest = [self._facts if is_roll else "", *sentences]
        elif is_roll:
            rest = [self._cue(happened), happened, *sentences]
        else:
            rest = [*sentences, "" if sentences else self._cue(happened), happened]
        return " ".join(filter(None, (*whispers, *rest)))

    def _battle(self, words: str) -> str:
        """Always the same way: who fought, over what, who won, and then the table's words."""
        first, second = _who_acted(self.beat.keeper, self.names)
        _, *facts = self.accounts[self.beat.parts.index(self.beat.keeper)].facts
        told = [as_sentence(f"{first.short} battles {second.short}")]
        for fact in facts:
            if not (fact.is_stakes and self.passage.rewrite):
                told.append(as_sentence(cut_short(fact.text, _LONGEST_QUOTED)))
        if self.passage.rewrite:
            return " ".join((*told, words)).strip()
        whispers = [_whisper(each) for account in self.accounts for each in account.whispers]
        happened = _quoted(block for block in self.passage.words if block.style == "body")
        return " ".join(filter(None, (*whispers, *told, happened)))

    @property
    def _facts(self) -> str:
        facts = (cut_short(fact.text, _LONGEST_QUOTED) for account in self.accounts for fact in account.facts)
        return " ".join(dict.fromkeys(map(as_sentence, facts)))

    def _cue(self, words: str) -> str:
        """All the facts, if the words cannot be relied on to tell them. Or else who tried what, unless they say who."""
        part = self.beat.keeper
        if self._reveals_the_enemy or _is_overturned(part) or (part.find(ev.Rolled) and not says_enough(words)):
            return f"({self._facts})" if self._facts else ""
        if part.find(ev.GoalEnded):
            return f"({self._facts})"
        people = _who_acted(part, self.names)
        if not people or people[0].is_in(words):
            return ""
        who, rolled = " against ".join(each.short for each in people), part.find(ev.Rolled)
        stakes = cut_short(rolled.at_stake.strip(), _LONGEST_QUOTED) if rolled and not self.passage.rewrite else ""
        return f"({as_sentence(f'{who}: {stakes}' if stakes else who)})"


def _whisper(whisper: Whisper) -> str:
    heard = as_sentence(f"{whisper.fact.lead} {whisper.does}")
    return f"{heard} {_quoted([Block('quote', whisper.words)])}"


def _who_acted(part: Happened, names: Names) -> list[Someone]:
    """And then against whom."""
    if rolled := part.find(ev.ConflictRolled):
        foe = foe_in(rolled, names)
        return [names.steward(rolled.side.steward), *([foe] if foe else [])]
    if battle := part.find(ev.BattleRolled):
        other = names.steward(battle.second_steward) if battle.second_steward else DREAMERS
        return [names.steward(battle.first_steward), other]
    if part.sides:
        return [names.steward(side.steward) for side in part.sides]
    first = part.events[0]
    if steward := None if isinstance(first, ev.GlassTested) else getattr(first, "steward", None):
        return [names.steward(steward)]
    figure = names.figure(getattr(first, "foe", None) or getattr(first, "figure", None))
    return [figure] if figure else []


def _is_overturned(part: Happened) -> bool:
    """A mend has changed who won, so the words may tell of the old result."""
    first, now = part.moment.entry.events[0], part.moment.events[0]
    return any(getattr(first, each, None) != getattr(now, each, None) for each in _RESULTS)


class _Choice:
    """Turning points get a sentence each before any gets its words, so that none crowds out another."""

    def __init__(self, items: list[_Item], from_the_start: bool) -> None:
        self.in_full: set[_Item] = set()
        self._texts: dict[_Item, str] = {}
        self._used = 0
        opening = [item for item in items if item.worth == _LINE][:from_the_start]
        closing = [item for item in items if item.worth and item.beat.keeper.find(ev.ChapterClosed)]
        self._take([*opening, *closing, *(item for item in items if item.beat.starred)], _EVERYTHING)
        turning = sorted((item for item in reversed(items) if item.weight), key=lambda item: -item.weight)
        self._take(turning, _FOR_TURNS, in_full=False)
        self._take([item for item in turning if item in self._texts], _FOR_THEIR_WORDS)
        self._take(_in_turn([item for item in items if item.worth]), max(_ROOM - self._used, _LEAST))
        if self._used < _TOO_THIN:  # little was written, so the facts must serve
            self._take((item for item in reversed(items) if item.beat.keeper.find(ev.Rolled)), _LEAST)

    def text_of(self, item: _Item) -> str:
        return self._texts.get(item, "")

    def _take(self, items: Iterable[_Item], room: int, in_full: bool = True) -> None:
        """Those that fit, in order."""
        for item in items:
            if room < 20:
                break
            text = item.full if in_full else item.bare
            more = len(text) - len(self.text_of(item))
            if item in self.in_full or more > room:
                continue
            self._texts[item] = text
            if text == item.full:
                self.in_full.add(item)
            room, self._used = room - more, self._used + more


def _in_turn(items: list[_Item]) -> list[_Item]:
    """The latest of each worth, then the next latest, so that no one kind crowds out the rest."""
    seen: dict[int, int] = {}
    places = {}
    for item in reversed(items):
        seen[item.worth] = seen.get(item.worth, 0) + 1
        places[item] = (item.worth == _MEETING, seen[item.worth] / item.worth**2, -item.worth)
    return sorted(items, key=places.__getitem__)
