"""Preparing scenes between evenings, and beginning one in play."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from guardian.devils.rules import events as ev, mastery
from guardian.devils.rules.moves import MoveBuilder
from guardian.devils.rules.pieces import BankedWhisper, Figure, Picture, PreparedScene
from guardian.devils.rules.state import State
from guardian.errors import Refusal
from guardian.journal.events import Event, Move, Noted
from guardian.text import clean_name, clean_prose

MOST_PREPARED = 200


def scene_of(state: State, scene: int) -> PreparedScene:
    if not (found := next((each for each in state.prepared if each.id == scene), None)):
        raise Refusal("That scene is no longer among those prepared.")
    return found


def _cleaned(scene: PreparedScene) -> ev.ScenePrepared:
    if not (title := clean_name(scene.title)):
        raise Refusal("A prepared scene needs a title.")
    return ev.ScenePrepared.of(replace(scene, title=title, note=clean_prose(scene.note)))


def check_room(state: State, count: int) -> None:
    if len(state.prepared) + count > MOST_PREPARED:
        raise Refusal(f"That would make {len(state.prepared) + count:,} scenes; {MOST_PREPARED} can be prepared.")


def add_scenes(state: State, scenes: Sequence[PreparedScene]) -> Move:
    """Their ids are ignored."""
    check_room(state, len(scenes))
    numbered = enumerate(scenes, state.last_prepared + 1)
    return Move("preparing scenes", tuple(_cleaned(replace(each, id=number)) for number, each in numbered))


def edit_scene(state: State, scene: PreparedScene) -> Move:
    event = _cleaned(scene)
    return Move("prepared scene", () if event == ev.ScenePrepared.of(scene_of(state, scene.id)) else (event,))


def move_scene(state: State, scene: int, place: int) -> Move:
    was = [each.id for each in state.prepared]
    order = [each for each in was if each != scene_of(state, scene).id]
    order.insert(max(place, 0), scene)
    return Move("reordering scenes", () if order == was else (ev.ScenesOrdered(tuple(order)),))


def discard_scene(state: State, scene: int) -> Move:
    return Move("removing a prepared scene", (ev.SceneDiscarded(scene_of(state, scene).id),))


def tie_off(key: str) -> Move:
    return Move("dropping a loose end", (ev.LooseEndTied(key),))


def begin_prepared(state: State, scene: int) -> Move:
    """The players learn its title, and no more: its figures stay where they are until they are brought in."""
    prepared = scene_of(state, scene)
    begun = mastery.new_scene(state, prepared.title)
    builder = MoveBuilder(state, *begun.warnings).add(*begun.events, ev.SceneTakenUp(scene))
    if prepared.loose_end:
        builder.add(ev.LooseEndTied(prepared.loose_end))
    return builder.move(begun.label)


def is_replaced(event: Event[Any], entry: Sequence[Event[Any]], today: State) -> bool:
    """Whether it is a private note that a revision of its file has since rewritten."""
    if not (today.replaced_notes and isinstance(event, Noted)) or event.shared:
        return False
    return any(isinstance(each, ev.NotesBrought) and each.note in today.replaced_notes for each in entry)


def scene_in_play(state: State) -> PreparedScene | None:
    taken = state.taken_up
    return (
        taken.scene if taken and state.open and (taken.chapter, taken.number) == (state.chapter, state.scene) else None
    )


def figures_of(state: State, scene: PreparedScene) -> list[Figure]:
    """Any that has since been removed is left out. So it is with whispers that have been used, and the picture."""
    return [figure for each in scene.figures if (figure := state.figures.get(each)) and not figure.removed]


def whispers_of(state: State, scene: PreparedScene) -> list[BankedWhisper]:
    return [state.bank[each] for each in scene.whispers if each in state.bank]


def picture_of(state: State, scene: PreparedScene) -> Picture | None:
    return state.pictures.get(scene.picture or 0)
