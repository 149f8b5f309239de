"""Adding, moving and revealing dreamers, demons, the dark heart, its shadow, and ordinary people."""

from dataclasses import replace
from typing import Any, NamedTuple

from guardian.devils.rules import events as ev
from guardian.devils.rules.moves import MoveBuilder, figure_of, out_of_play
from guardian.devils.rules.pieces import Figure, Pictured
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, Emotion, Presence, Role
from guardian.errors import Refusal
from guardian.journal.events import Move, required_name
from guardian.text import clean_name, clean_prose

_OBJECTS = {"she": "her", "he": "him", "they": "them", "it": "it"}


class Runner(NamedTuple):
    """Who runs a figure right now. With no emotion, the whisperer does."""

    emotion: Emotion | None
    why: str


def runner(state: State, figure: Figure) -> Runner:
    if figure.role is Role.DREAMER:
        return _dreamers_runner(state, figure)
    if figure.role is not Role.DEMON:
        return Runner(None, "only demons and dreamers pass to players")
    if not figure.form:
        return Runner(None, "it has no form yet")
    if figure.id in state.beaten:
        return Runner(None, "it is beaten")
    owner = figure.form.owner
    if not (seat := state.seat(owner)):
        return Runner(None, f"nobody plays {owner}")
    if not seat.present:
        return Runner(None, f"{owner} is absent")
    if steward := state.mastered_by(owner):
        return Runner(None, f"{owner} masters {steward.name}")
    return Runner(owner, f"{owner} owns {figure.form}")


def _dreamers_runner(state: State, dreamer: Figure) -> Runner:
    emotion = state.dreamer_players.get(dreamer.id)
    if emotion is None:
        return Runner(None, "no player has taken them up in this scene")
    if not (seat := state.seat(emotion)):
        return Runner(None, f"nobody plays {emotion}")
    if not seat.present:
        return Runner(None, f"{emotion} is absent")
    return Runner(emotion, f"they are under {emotion} until the scene ends")


def run_by(state: State, emotion: Emotion) -> list[Figure]:
    """The dreamers and demons in play that this emotion's player speaks for."""
    return [each for each in state.abroad(Role.DREAMER, Role.DEMON) if runner(state, each).emotion is emotion]


def dreamer_of(state: State, figure: int) -> Figure:
    who = figure_of(state, figure)
    if who.role is not Role.DREAMER:
        raise Refusal(f"{who.name} is not a dreamer.")
    return who


def play_dreamer(state: State, figure: int, emotion: Emotion | None) -> Move:
    """A player brings them in, for all to meet, and plays them for the scene. With no emotion, the whisperer does."""
    if figure_of(state, figure).role is Role.DEMON:
        raise Refusal("A demon is run by the player whose emotion owns its form, so change its form instead.")
    who = dreamer_of(state, figure)
    builder = MoveBuilder(state, *out_of_play(state, emotion))
    if emotion:
        builder.warn(state.chapter == LAST_CHAPTER, "In chapter three the whisperer runs the dreamers.")
        if steward := state.mastered_by(emotion):
            builder.warnings.append(f"{emotion} already masters {steward.name}.")
        place(builder, figure, Presence.ABROAD, revealed=True)
    if not builder.events and state.dreamer_players.get(figure) is emotion:
        raise Refusal(f"{emotion or 'The whisperer'} already plays {who.name}.")
    return builder.add(ev.DreamerPlayed(figure, emotion)).move("playing a dreamer")


def describe(builder: MoveBuilder, figure: Figure) -> None:
    if figure.parent is not None and (figure.parent == figure.id or figure.parent not in builder.state.figures):
        raise Refusal("Choose another member of the cast as its parent.")
    about, dream, notes = map(clean_prose, (figure.about, figure.dream, figure.notes))
    name = required_name(figure.name, f"A {figure.role}")
    builder.add(ev.FigureDescribed.of(figure._replace(name=name, about=about, dream=dream, notes=notes)))


def enlist(builder: MoveBuilder, figure: Figure) -> None:
    figure = figure._replace(id=builder.state.figures.highest + 1)
    second = figure.role is Role.DARK_HEART and any(each.role is Role.DARK_HEART for each in builder.state.cast)
    builder.warn(second, "The cast already has a dark heart.")
    describe(builder, figure)
    place(builder, figure.id, figure.presence, figure.revealed)


def place(builder: MoveBuilder, figure: int, presence: Presence, revealed: bool) -> None:
    now = builder.state.figures[figure]
    if presence is not now.presence:
        builder.add(ev.FigureMoved(figure, presence))
        set_beaten(builder, figure, False)
    if revealed != now.revealed:
        builder.add(ev.FigureRevealed(figure, revealed))


def set_beaten(builder: MoveBuilder, figure: int | None, beaten: bool) -> None:
    """It does nothing unless that is a demon, and this is a change."""
    who = builder.state.figures.get(figure or 0)
    if who and beaten != (who.id in builder.state.beaten) and (who.role is Role.DEMON or not beaten):
        builder.add(ev.DemonBeaten(who.id, beaten))


def keep_in_play(state: State, figure: int) -> Move:
    """A beaten demon goes back to whoever runs it."""
    builder = MoveBuilder(state)
    set_beaten(builder, figure_of(state, figure).id, False)
    return builder.move("keeping a demon in play")


def add_figure(state: State, figure: Figure) -> Move:
    """Its id is ignored. It starts with the presence and secrecy it is given: by default, prepared and private."""
    builder = MoveBuilder(state)
    enlist(builder, figure)
    return builder.move("adding to the cast")


def edit_figure(state: State, figure: Figure) -> Move:
    """Make the cast's figure of this id like the one given."""
    was, builder = figure_of(state, figure.id), MoveBuilder(state)
    describe(builder, figure)
    if builder.state.figures[figure.id] == was:
        builder = MoveBuilder(state)
    place(builder, figure.id, figure.presence, figure.revealed)
    return builder.move("editing the cast")


def bring_in(state: State, figure: int) -> Move:
    builder = MoveBuilder(state)
    place(builder, figure_of(state, figure).id, Presence.ABROAD, revealed=True)
    return builder.move("bringing in a figure")


def set_presence(state: State, figure: int, presence: Presence) -> Move:
    builder = MoveBuilder(state)
    place(builder, figure, presence, figure_of(state, figure).revealed)
    return builder.move("moving a figure")


def reveal(state: State, figure: int, revealed: bool = True) -> Move:
    builder = MoveBuilder(state)
    place(builder, figure, figure_of(state, figure).presence, revealed)
    return builder.move("revealing a figure" if revealed else "hiding a figure")


def remove_figure(state: State, figure: int) -> Move:
    return Move("removing from the cast", (ev.FigureRemoved(figure_of(state, figure).id),))


def show_as(state: State, of: Pictured, **changes: Any) -> Move:
    """Change any of a ShownAs's fields, for the principal, a steward or a figure."""
    was = state.shown_as(of)
    new = replace(was, **changes)
    new = replace(new, short_name=clean_name(new.short_name), pronouns=_read_pronouns(new.pronouns))
    if "cameo" in changes:
        label = "cameo"
    elif "pronouns" in changes:
        label = "pronouns"
    else:
        label = "short name"
    return Move(label, () if new == was else (ev.ShownAsSet(of, new),))


def _read_pronouns(text: str) -> str:
    """Of "she/they", the story uses the first."""
    words = clean_name(text).lower().replace("/", " ").replace(",", " ").split()
    if not words:
        return ""
    subject, *others = words
    if subject in _OBJECTS:
        return f"{subject}/{_OBJECTS[subject]}"
    if not (others and subject.isalpha() and others[0].isalpha()) or subject in _OBJECTS.values():
        raise Refusal("Give pronouns as she, he, they or it, or as a pair such as xe/xem.")
    return f"{subject}/{others[0]}"
