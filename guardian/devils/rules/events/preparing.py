"""Scenes prepared between evenings, and loose ends. All of it is private."""

from collections.abc import Hashable

from guardian.devils.rules.events.base import Happening
from guardian.devils.rules.pieces import PreparedScene, SceneInPlay
from guardian.devils.rules.state import State
from guardian.journal.events import Count, Name, Prose, Serial


def _without(state: State, scene: int) -> State:
    return state._replace(prepared=tuple(each for each in state.prepared if each.id != scene))


class ScenePrepared(Happening):
    """It takes the place of a prepared scene of the same id, or else goes last."""

    kind = "scene_prepared"
    words = ("title", "note")
    keeps_words = True
    scene: Serial
    title: Prose
    note: Prose = ""
    figures: tuple[Serial, ...] = ()
    whispers: tuple[Serial, ...] = ()
    picture: Serial | None = None
    loose_end: Name = ""

    @classmethod
    def of(cls, scene: PreparedScene) -> "ScenePrepared":
        return cls(scene.id, scene.title, scene.note, scene.figures, scene.whispers, scene.picture, scene.loose_end)

    @property
    def subject(self) -> Hashable:
        return self.kind, self.scene

    def apply(self, state: State) -> State:
        scenes = {each.id: each for each in state.prepared}
        scenes[self.scene] = PreparedScene(
            self.scene, self.title, self.note, self.figures, self.whispers, self.picture, self.loose_end
        )
        return state._replace(prepared=tuple(scenes.values()), last_prepared=max(state.last_prepared, self.scene))


class ScenesOrdered(Happening):
    """Any that it does not name go last."""

    kind = "scenes_ordered"
    order: tuple[Serial, ...]

    def apply(self, state: State) -> State:
        places = {scene: place for place, scene in enumerate(self.order)}
        return state._replace(prepared=tuple(sorted(state.prepared, key=lambda each: places.get(each.id, len(places)))))


class SceneDiscarded(Happening):
    kind = "scene_discarded"
    scene: Serial

    def apply(self, state: State) -> State:
        return _without(state, self.scene)


class SceneTakenUp(Happening):
    """The scene that has just begun is this prepared one."""

    kind = "scene_taken_up"
    scene: Serial

    def apply(self, state: State) -> State:
        found = next((each for each in state.prepared if each.id == self.scene), None)
        taken_up = SceneInPlay(state.chapter, state.scene, found) if found else None
        return _without(state, self.scene)._replace(taken_up=taken_up)


class NotesBrought(Happening):
    """It ends an entry that brought in notes, and lists all that they held, so that a revision of them can be known."""

    kind = "notes_brought"
    scenes: tuple[Serial, ...] = ()
    figures: tuple[Serial, ...] = ()
    whispers: tuple[Serial, ...] = ()
    stewards: tuple[Serial, ...] = ()
    note: Count = 0
    """The number of the private note in its entry, if there is one."""
    replaces: tuple[Serial, ...] = ()
    """The earlier notes of which that is a new version."""

    def apply(self, state: State) -> State:
        return state._replace(replaced_notes=state.replaced_notes.union(self.replaces))


class LooseEndTied(Happening):
    kind = "loose_end_tied"
    key: Name

    def apply(self, state: State) -> State:
        return state._replace(tied=state.tied | {self.key})
