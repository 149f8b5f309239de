"""What each picture is called, and what stands in for one that is not there."""

from guardian.devils.rules import State
from guardian.devils.rules.pieces import Pictured
from guardian.devils.story.cameos import cameo_of
from guardian.devils.story.wording import chapter_name
from guardian.journal.reading import Saga
from guardian.pictures.likeness import Likeness


def name_of(state: State, of: Pictured) -> str:
    """To follow "a picture of"."""
    match of.what:
        case "principal":
            return state.lore.principal or "the principal"
        case "steward":
            return state.roster[of.number].name
        case "figure":
            return state.figures[of.number].name
        case "scene":
            return f"scene {of.number} of {chapter_name(of.chapter).lower()}"
    return "the sanctuary" if of.what == "sanctuary" else "a handout"


def likeness(state: State, of: Pictured) -> Likeness:
    picture, cameo = state.picture_of(of), cameo_of(state, of)
    return Likeness(picture.key, cameo, picture.frame) if picture else Likeness("", cameo)


def portrait(saga: Saga[State], of: Pictured, height: int = 600) -> bytes | None:
    """A JPEG or a PNG that this saga's readers may see: the picture, or else a cameo."""
    return likeness(saga.present, of).content(saga.picture, height)


def caption(saga: Saga[State], of: Pictured) -> str:
    return picture.caption if (picture := saga.present.picture_of(of)) else ""
