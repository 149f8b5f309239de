"""Gathers what each event of an entry has to say into one line."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, singledispatch
from typing import TypeVar, cast

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.dice import Roll, Source, dice_text
from guardian.devils.rules.events.base import Happening
from guardian.devils.rules.terms import Emotion
from guardian.devils.story.turning_points import turning_point
from guardian.journal.ruleset import Line, ShownDice
from guardian.text import capital, one_line, sentence, shorten

E = TypeVar("E", bound=Happening)
H = TypeVar("H", bound=Hashable)

KINDS = {
    "starred": "Starred",
    "conflict": "Conflicts",
    "mastery": "Mastery",
    "whisper": "Whispers",
    "victory": "Victories",
    "glass": "The glass",
    "shadow": "Shadow-casting",
    "roll": "Other rolls",
    "scene": "Scenes",
    "chapter": "Chapters",
    "note": "Notes",
    "cast": "The cast",
    "picture": "Pictures",
    "description": "Descriptions",
    "setup": "Setting up",
    "hand": "Set by hand",
}
SOURCES: dict[Source, str] = {"typed": "typed in", "called": "called out", "app": "rolled by Guardian"}


def steward_tag(steward: int) -> str:
    return f"steward {steward}"


def figure_tag(figure: int) -> str:
    return f"figure {figure}"


def quoted(text: str) -> str:
    return f"“{sentence(text)}”"


def glass_flourish(events: Sequence[Happening]) -> str:
    """How the glass should be seen and heard to take an entry, if at all."""
    for event in events:
        if isinstance(event, ev.GlassTested):
            return str(event.result)
        if isinstance(event, ev.BurstRolled | ev.ShowdownEnded):
            return "bursts"
    return ""


def _shared(value: H) -> H:
    """An equal value that other lines already hold, since the Chronicle keeps a line for every entry."""
    return cast(H, _first_seen(value))


@lru_cache(maxsize=2048, typed=True)
def _first_seen(value: Hashable) -> Hashable:
    return value


class Teller:
    """Nothing reaches a line unless an event's own telling puts it there, and `confide` is the whisperer's alone."""

    def __init__(
        self, events: Sequence[Happening], before: State, after: State, present: State, secrets: bool, players: bool
    ) -> None:
        self.events, self.before, self.after, self.present = events, before, after, present
        self.headline = ""
        self._secrets, self._names_players = secrets, players
        self._kind = ""
        self._heading = False
        self._text: list[str] = []
        self._bare: list[str] = []
        self._words: list[str] = []
        self._also: set[str] = set()
        self._gains: dict[str, list[str]] = {}
        self._effects: list[str] = []
        self._turns: list[str] = []
        self._confided: list[tuple[str, str]] = []
        self._dice: list[ShownDice] = []
        self._tags: set[str] = set()

    def find(self, kind: type[E]) -> E | None:
        return next((event for event in self.events if isinstance(event, kind)), None)

    @property
    def has_subject(self) -> bool:
        return bool(self._text)

    def say(self, text: str, kind: str) -> None:
        """Part of what happened."""
        self._kind = self._kind or kind
        (self._effects if self._heading else self._text).append(sentence(text))
        self._bare += [] if self._heading else [sentence(text)]

    def quote(self, words: str, told: str, kind: str, bare: str = "") -> None:
        """People's own words: as a list leads with them, as a sentence tells them, and that sentence without them."""
        self._kind = self._kind or kind
        (self._effects if self._heading else self._text).append(sentence(told))
        self._words += [words] if words else []
        self._bare += [sentence(bare)] if bare else []

    def stakes(self, words: str) -> None:
        """They come before any other words."""
        self._text.append(sentence(f"At stake: {words}"))
        self._words.insert(0, f"At stake: {words}")

    def belongs(self, kind: str) -> None:
        self._also.add(kind)

    def follow(self, text: str, kind: str) -> None:
        """A consequence, or what happened if the entry holds nothing greater."""
        if self._text:
            self._effects.append(sentence(text))
        else:
            self.say(text, kind)

    def turn(self, text: str, kind: str) -> None:
        """A consequence that matters to the story, and not only to the numbers."""
        if self._text:
            self._turns.append(sentence(text))
        self.follow(text, kind)

    def head(self, text: str, kind: str) -> None:
        if self._text:
            self.follow(text, kind)
        else:
            self._text, self._kind, self._heading = [text], kind, True

    def confide(self, text: str, kind: str, words: str = "") -> None:
        if self._secrets:
            self._words += [words] if words else []
            self._confided.append((sentence(text), kind))

    def gain(self, who: str, what: str) -> None:
        self._gains.setdefault(who, []).append(what)

    def show_dice(self, faces: tuple[int, ...], source: Source, working: str) -> None:
        self._dice.append(ShownDice(faces, f"{working} ({SOURCES[source]})."))

    def show_roll(self, roll: Roll, who: str = "") -> None:
        whose = f"{shorten(who, 30)}, " if who else ""
        self.show_dice(roll.faces, roll.source, f"{whose}{dice_text(roll.pool)}: {roll.working}")

    def emotion(self, emotion: Emotion) -> str:
        self._tags.add(emotion.value)
        return emotion.value

    def _player_of(self, emotion: Emotion) -> str:
        """Whoever sat there then, by the name that they have today."""
        seat = self.after.seat(emotion)
        if seat is None or not self._names_players:
            return ""
        return next((each.player for each in self.present.seats if each.player_id == seat.player_id), seat.player)

    def player(self, emotion: Emotion) -> str:
        """An emotion that acts: “Anger”, or in a telling that names the players, “Anger (Bea)”."""
        name = self._player_of(emotion)
        return f"{self.emotion(emotion)} ({name})" if name else self.emotion(emotion)

    def actor(self, steward: int, emotion: Emotion | None) -> str:
        """“Maud (Anger)”, or likewise “Maud (Anger, Bea)”."""
        if emotion is None:
            return self.steward(steward)
        under = ", ".join(filter(None, (self.emotion(emotion), self._player_of(emotion))))
        return f"{self.steward(steward)} ({under})"

    def steward(self, steward: int) -> str:
        self._tags.add(steward_tag(steward))
        return self.present.roster[steward].name

    def headline_name(self, steward: int) -> str:
        return one_line(self.steward(steward))

    def figure(self, figure: int | None) -> str:
        """Its name, or nothing if this audience may not know it."""
        if figure is None or figure not in self.present.figures:
            return ""
        self._tags.add(figure_tag(figure))
        return self.present.figures[figure].name

    def line(self) -> Line | None:
        effects = [*self._tallied(), *self._effects]
        text, kind, private = " ".join(self._text), self._kind, not (self._text or effects)
        if private:
            if not self._confided:
                return None
            text, kind = " ".join(words for words, _ in self._confided), self._confided[0][1]
        else:
            effects += [f"Private: {words}" for words, _ in self._confided]
        text = text or effects.pop(0)
        bare, tags = " ".join(self._bare), _shared(frozenset(self._tags))
        told = Line(text, kind or "hand", tuple(map(_shared, effects)), tuple(map(_shared, self._dice)), tags, private)
        return told._replace(
            heading=self._heading,
            headline=_shared(capital(self.headline)),
            turns=tuple(self._turns),
            flourish=glass_flourish(self.events),
            words=tuple(self._words),
            bare=text if bare == text else bare,
            also=_shared(frozenset(self._also)),
            turning=turning_point(self.events, self.before, self.present),
        )

    def _tallied(self) -> list[str]:
        if self.before.tallies is not self.after.tallies:
            for emotion, tally in self.after.tallies.items():
                was = self.before.tallies[emotion]
                if tally is not was and tally.strength != was.strength:
                    self.gain(self.emotion(emotion), f"strength now {dice_text(tally.strength)}")
        return [f"{who}: {', '.join(gains)}." for who, gains in self._gains.items()]


@singledispatch
def tell_event(event: object, teller: Teller) -> None:
    raise NotImplementedError(f"{type(event).__name__} has no telling")
