"""What adding some items would do to each, and the one move that does it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from guardian import limits
from guardian.devils.parsing.mentions import Mentions
from guardian.devils.parsing.notes.items import figure_from
from guardian.devils.parsing.notes.kinds import Item, Kind
from guardian.devils.play import unseated
from guardian.devils.play.bringing.earlier import Earlier, Family, Thing, family_of, is_there, key_of
from guardian.devils.play.bringing.loose_notes import LooseNotes
from guardian.devils.play.unseated import Queue
from guardian.devils.rules import State, cast, events as ev, preparing, setup, whispers
from guardian.devils.rules.moves import MoveBuilder
from guardian.devils.rules.pieces import BankedWhisper, Figure, PreparedScene, Seat, Steward
from guardian.devils.rules.terms import Role
from guardian.errors import Refusal
from guardian.journal.events import Move, Noted
from guardian.text import clean_prose

# A figure's parent must be in the cast before it, and a figure before the scene that names it.
_ORDER = (Kind.DREAMER, Kind.DARK_HEART, Kind.DEMON, Kind.SHADOW, Kind.PERSON, Kind.STEWARD, Kind.WHISPER, Kind.SCENE)


class Effect(Enum):
    NEW = auto()
    CHANGED = auto()
    SAME = auto()
    GONE = auto()
    """It has been played, used or removed. Adding it makes another."""
    NO_ROOM = auto()
    """The table cannot take it as well as those above it."""


class ItemEffect(NamedTuple):
    effect: Effect
    was: str = ""
    """Its title now, if that will change."""
    obstacle: str = ""


def figure_of_item(state: State, item: Item, role: Role) -> Figure:
    figure = figure_from(state, item.line, role)._replace(notes=item.note)
    return figure._replace(about=item.about, dream=item.dream) if item.kind is Kind.DREAMER else figure


class Bringing:
    def __init__(self, earlier: Earlier, queue: Queue, items: Sequence[Item]) -> None:
        self._earlier, self._state, self._queue, self.items = earlier, earlier.state, queue, items
        self._matches = earlier.match(items)
        self._mentioned_before = self._mentioned = Mentions(self._state)
        self._loose = LooseNotes(earlier.notes, self._matches.revised, items)
        self.outcomes = [self._outcome(at) for at in range(len(items))]
        for at, obstacle in (*self._unseatable(), *self._surplus_stewards()):
            self.outcomes[at] = ItemEffect(Effect.NO_ROOM, obstacle=obstacle)

    def _unseatable(self) -> Iterator[tuple[int, str]]:
        """Each player who cannot sit down, and why. Those who have a seat go first, since they may free an emotion."""
        places = [at for at, item in enumerate(self.items) if item.kind is Kind.PLAYER]
        state, queue = self._state, self._queue
        for at in sorted(places, key=lambda at: not self._seat_of(self.items[at])):
            player, builder = self.items[at], MoveBuilder(state)
            try:
                queue = self._seat_players(builder, queue, [player], 0)
                state = builder.state
            except Refusal:
                rival = state.seat(player.emotion) if player.emotion else None
                yield at, f"{rival.player or 'Someone'} has {rival.emotion}" if rival else "No seat is free"

    def _surplus_stewards(self) -> Iterator[tuple[int, str]]:
        stewards = [at for at, item in enumerate(self.items) if item.kind is Kind.STEWARD]
        new = [at for at in stewards if self.outcomes[at].effect is Effect.NEW]
        room = max(setup.MOST_STEWARDS - len(self._state.stewards), 0)
        for at in new[room:]:
            yield at, f"{setup.MOST_STEWARDS} stewards at most"

    def _existing(self, at: int) -> Thing | None:
        thing = self._matches.things.get(at)
        return thing if thing and is_there(self._state, thing) else None

    def _outcome(self, at: int) -> ItemEffect:
        item, thing = self.items[at], self._existing(at)
        if item.kind is Kind.NOTE:
            return ItemEffect(self._effect_of_note(at))
        if item.kind is Kind.PLAYER:
            return ItemEffect(self._effect_on_player(at))
        if thing is None:
            return ItemEffect(Effect.GONE if at in self._matches.things else Effect.NEW)
        if not (self._update(self._state, item, thing).events or self._loose.changes(at)):
            return ItemEffect(Effect.SAME)
        was = self._earlier.traces[thing].title
        return ItemEffect(Effect.CHANGED, was if self._title(item, thing) != was else "")

    def _effect_of_note(self, at: int) -> Effect:
        if not self._loose.changes(at):
            return Effect.SAME
        return Effect.NEW if self._loose.is_new(at) else Effect.CHANGED

    def _seat_of(self, item: Item) -> Seat | None:
        alike = [each for each in self._state.seats if key_of(each.player) == key_of(item.title)]
        return min(alike, key=lambda each: each.emotion is not item.emotion, default=None)

    def _moves_seat(self, item: Item, seat: Seat) -> bool:
        """Once play has begun, an old list must not undo a change of emotion."""
        return item.emotion not in (None, seat.emotion) and not setup.has_begun(self._state)

    def _effect_on_player(self, at: int) -> Effect:
        item = self.items[at]
        if seat := self._seat_of(item):
            changes = self._moves_seat(item, seat)
        elif any(key_of(each.name) == key_of(item.title) for each in self._queue):
            changes = item.emotion is not None
        else:
            return Effect.NEW
        return Effect.CHANGED if changes or self._loose.changes(at) else Effect.SAME

    def _title(self, item: Item, thing: Thing) -> str:
        trace = self._earlier.traces[thing]
        return trace.title if trace.is_renamed else item.title

    def _merged(self, thing: Thing, name: str, text: str, now: str) -> str:
        """As it is now, if that says the same."""
        merged = self._earlier.merged(thing, name, text, self._matches.revised)
        is_the_same = set(map(str.strip, merged.split("\n"))) | {""} == set(map(str.strip, now.split("\n"))) | {""}
        return now if is_the_same else merged

    def _update(self, state: State, item: Item, thing: Thing) -> Move:
        match thing.family:
            case "scene":
                return preparing.edit_scene(state, self._scene(state, item, preparing.scene_of(state, thing.id)))
            case "figure":
                return cast.edit_figure(state, self._figure(state, item, state.figures[thing.id]))
            case "whisper":
                return self._update_whisper(state, item, state.bank[thing.id])
        return self._update_steward(state, item, state.roster[thing.id])

    def _scene(self, state: State, item: Item, was: PreparedScene) -> PreparedScene:
        thing = Thing("scene", was.id)
        scene = replace(was, title=self._title(item, thing), note=self._merged(thing, "note", item.note, was.note))
        if scene == was and state.figures is self._state.figures:
            return was
        named_before = self._mentioned_before.named_in(f"{was.title}\n{was.note}")  # some may have been unticked since
        named = [
            each for each in self._mentions(state).named_in(f"{scene.title}\n{scene.note}") if each not in named_before
        ]
        return replace(scene, figures=tuple(dict.fromkeys((*was.figures, *named))))

    def _mentions(self, state: State) -> Mentions:
        if self._mentioned.figures is not state.figures:
            self._mentioned = Mentions(state)
        return self._mentioned

    def _figure(self, state: State, item: Item, was: Figure) -> Figure:
        thing = Thing("figure", was.id)
        new = figure_of_item(state, item, Role(item.kind.value))
        return was._replace(
            role=new.role,
            name=self._title(item, thing),
            about=self._merged(thing, "about", new.about, was.about),
            dream=self._merged(thing, "dream", new.dream, was.dream),
            notes=self._merged(thing, "note", new.notes, was.notes),
            parent=new.parent if new.parent not in (None, was.id) else was.parent,
            form=new.form or was.form,
            greater=new.greater or was.greater,
        )

    def _update_whisper(self, state: State, item: Item, was: BankedWhisper) -> Move:
        text = self._title(item, Thing("whisper", was.id))
        return whispers.edit_banked(state, was.id, text, item.emotion or was.emotion)

    def _update_steward(self, state: State, item: Item, was: Steward) -> Move:
        thing = Thing("steward", was.id)
        about = self._merged(thing, "about", item.about, was.about)
        return setup.edit_steward(state, was.id, self._title(item, thing), item.word or was.word, about)

    def move(self, ticked: Collection[int], entry: int) -> tuple[Move, Queue]:
        """And who is then waiting for an emotion. `entry` is the number that the move's entry will have."""
        builder = MoveBuilder(self._state)
        ids = {at: thing.id for at, thing in self._matches.things.items()}
        for kind in _ORDER:
            places = [at for at in sorted(ticked) if self.items[at].kind is kind]
            self._check_room(kind, sum(not self._existing(at) for at in places))
            for at in places:
                ids[at] = self._bring(builder, at)
        self._put_scenes_in_order(builder, ids)
        chosen = [self.items[at] for at in sorted(ticked)]
        queue = self._seat_players(builder, self._queue, [each for each in chosen if each.kind is Kind.PLAYER], entry)
        loose, replaced = self._loose.text(sorted(ticked))
        notes = [Noted(loose[at : at + limits.TEXT]) for at in range(0, len(loose), limits.TEXT)]
        if not (builder.events or notes or queue != self._queue):
            return Move("bringing in notes", ()), queue
        listing = replace(self._listing(ids), note=self._earlier.notes.last + 1 if notes else 0, replaces=replaced)
        return builder.add(*notes, listing).move("bringing in notes"), queue

    def _check_room(self, kind: Kind, count: int) -> None:
        """All at once, so that the refusal says how many there would be."""
        if count and kind is Kind.SCENE:
            preparing.check_room(self._state, count)
        elif count and kind is Kind.STEWARD:
            setup.check_room_for_stewards(self._state, count)
        elif count > whispers.LONGEST_LIST:
            raise Refusal(f"That is {count} {kind.many}; bring {whispers.LONGEST_LIST} or fewer at a time.")

    def _bring(self, builder: MoveBuilder, at: int) -> int:
        """Returns its id."""
        item, thing = self.items[at], self._existing(at)
        if thing:
            move = self._update(builder.state, item, thing)
        elif item.kind is Kind.SCENE:
            move = _new_scene(builder.state, item, self._mentions(builder.state))
        else:
            move = addition(builder.state, item)
        builder.add(*move.events).warnings.extend(move.warnings)
        if thing:
            return thing.id
        state = builder.state
        latest = {Kind.SCENE: state.last_prepared, Kind.WHISPER: state.last_banked}
        return latest.get(item.kind) or (state.figures.highest if item.kind.role else max(state.roster))

    def _put_scenes_in_order(self, builder: MoveBuilder, ids: dict[int, int]) -> None:
        """A new scene goes before the one that follows it in the notes. Those that were there keep their order."""
        order = [each.id for each in builder.state.prepared]
        was, following = list(order), None
        for scene in (ids[at] for at in sorted(ids, reverse=True) if self.items[at].kind is Kind.SCENE):
            if scene > self._state.last_prepared and following:
                order.remove(scene)
                order.insert(order.index(following), scene)
            following = scene if scene in order else following
        if order != was:
            builder.add(ev.ScenesOrdered(tuple(order)))

    def _seat_players(self, builder: MoveBuilder, queue: Queue, players: list[Item], entry: int) -> Queue:
        waiting = {key_of(each.name): each.name for each in self._queue}
        arriving = []
        for player in players:
            if seat := self._seat_of(player):
                now = next(each for each in builder.state.seats if each.player_id == seat.player_id)
                if self._moves_seat(player, now):
                    builder.add(*setup.change_seat(builder.state, now.emotion, emotion=player.emotion).events)
            elif player.emotion or key_of(player.title) not in waiting:
                arriving.append((waiting.get(key_of(player.title), player.title), player.emotion))
        if not arriving:
            return queue
        move, queue = unseated.add_players(builder.state, queue, arriving)
        builder.add(*move.events).warnings.extend(move.warnings)
        return tuple(each if key_of(each.name) in waiting else each._replace(named_by=entry) for each in queue)

    def _listing(self, ids: dict[int, int]) -> ev.NotesBrought:
        families: tuple[Family, ...] = ("scene", "figure", "whisper", "steward")
        of = [[ids[at] for at in sorted(ids) if family_of(self.items[at].kind) == family] for family in families]
        scenes, figures, banked, stewards = map(tuple, of)
        return ev.NotesBrought(scenes, figures, banked, stewards)


def addition(state: State, item: Item) -> Move:
    """Of a scene, a figure, a whisper or a steward, whether or not the campaign has its like."""
    if role := item.kind.role:
        return cast.add_figure(state, figure_of_item(state, item, role))
    if item.kind is Kind.STEWARD:
        return setup.add_steward(state, item.title, item.word, item.about)
    if item.kind is Kind.WHISPER:
        return Move(
            "preparing whispers", (ev.WhisperBanked(state.last_banked + 1, clean_prose(item.title), item.emotion),)
        )
    return _new_scene(state, item, Mentions(state))


def _new_scene(state: State, item: Item, mentions: Mentions) -> Move:
    figures = tuple(mentions.named_in(f"{item.title}\n{item.note}"))
    return preparing.add_scenes(state, [PreparedScene(1, item.title, item.note, figures)])
