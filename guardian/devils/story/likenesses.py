"""What each picture is called, and what stands in for one that is not there."""

from functools import cache
from itertools import count

from guardian.devils.rules import State
from guardian.devils.rules.pieces import Pictured
from guardian.devils.rules.terms import Role
from guardian.devils.story.wording import chapter_name
from guardian.journal.reading import Saga
from guardian.pictures.cameo import Cameo, Outline
from guardian.pictures.likeness import Likeness

_OUTLINES: dict[Role, Outline] = {
    Role.DREAMER: "dreamer",
    Role.DEMON: "demon",
    Role.DARK_HEART: "heart",
    Role.SHADOW: "shadow",
}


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


def _cameo(state: State, of: Pictured) -> Cameo | None:
    match of.what:
        case "principal":
            return Cameo.of("person", state.lore.principal)
        case "sanctuary":
            return Cameo("house", 0)
        case "steward" if steward := state.roster.get(of.number):
            return Cameo.of("steward", steward.name)
        case "figure" if figure := state.figures.get(of.number):
            return Cameo.of(_OUTLINES.get(figure.role, "person"), figure.name)
    return None


def cameos_for(state: State, of: Pictured) -> list[Cameo]:
    """Those to choose among: every hat or head of hair, with every face. A heart or a house has only the one."""
    usual = _cameo(state, of)
    if usual is None or usual.outline in ("heart", "shadow", "house"):
        return []
    crowns = 3 if usual.outline == "demon" else 6
    return [usual._replace(variety=_variety(crown, face)) for face in range(3) for crown in range(crowns)]


@cache
def _variety(crown: int, face: int) -> int:
    """The first that `silhouettes` draws so, facing right."""
    wanted = (crown, face, (crown + face) % 3)
    return next(each for each in count(0, 1040) if ((each >> 4) % 6, (each >> 10) % 3, (each >> 16) % 3) == wanted)


def likeness(state: State, of: Pictured) -> Likeness:
    picture = state.picture_of(of)
    cameo, chosen = _cameo(state, of), state.shown_as(of).cameo
    if cameo and chosen is not None:
        cameo = cameo._replace(variety=chosen)
    return Likeness(picture.key, cameo, picture.frame) if picture else Likeness("", cameo)


def portrait(saga: Saga[State], of: Pictured, height: int = 600) -> bytes | None:
    """A JPEG or a PNG that this saga's readers may see: the picture, or else a cameo."""
    return likeness(saga.present, of).content(saga.picture, height)


def caption(saga: Saga[State], of: Pictured) -> str:
    return picture.caption if (picture := saga.present.picture_of(of)) else ""
