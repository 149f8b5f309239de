"""What drafts call the things that they are typed for. An undo frees an id, so the id alone would not do."""

from guardian.devils.rules.pieces import Pictured, PreparedScene
from guardian.devils.rules.state import State
from guardian.journal.history import History


def figure(history: History[State], number: int) -> str:
    return f"figure {number} of entry {history.first_entry_when(lambda state: number in state.figures)}"


def steward(history: History[State], number: int) -> str:
    return f"steward {number} of entry {history.first_entry_when(lambda state: number in state.roster)}"


def banked_whisper(history: History[State], number: int) -> str:
    return f"whisper {number} of entry {history.first_entry_when(lambda state: state.last_banked >= number)}"


def prepared_scene(history: History[State], number: int) -> str:
    return f"scene {number} of entry {history.first_entry_when(lambda state: state.last_prepared >= number)}"


def loose_end(history: History[State], scene: PreparedScene) -> str:
    """The one that a scene is to be made of."""
    return " ".join([scene.loose_end, *(figure(history, each) for each in scene.figures[:1])])


def picture(history: History[State], number: int) -> str:
    return f"picture {number} of entry {history.first_entry_when(lambda state: state.last_picture >= number)}"


def person(history: History[State], of: Pictured) -> str:
    if of.what == "figure":
        return figure(history, of.number)
    if of.what == "steward":
        return steward(history, of.number)
    return of.what


def lore(topic: str) -> str:
    return f"lore.{topic}"
