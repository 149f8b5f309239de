"""The scene, as the players' board has it: its title, who is in it, and what just happened."""

import re
from typing import NamedTuple

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.pieces import Pictured, Steward
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.rules.winds import standings
from guardian.devils.story.likenesses import likeness
from guardian.devils.story.wording import scene_heading
from guardian.journal.board import Inked
from guardian.journal.events import Event, Noted, Recounted
from guardian.journal.ruleset import Line, PublicView
from guardian.pictures.likeness import Likeness
from guardian.text import listed, one_line, shorten

_STORY = (
    *(ev.Rolled, ev.GaveUp, ev.LostInFog, ev.FormChanged, ev.Mastered, ev.GoalSet, Noted, Recounted),
    *(ev.ShadowCast, ev.DarknessFell, ev.CastingEnded, ev.FigureRevealed, ev.FigureMoved),
    *(ev.DreamerPlayed, ev.GoalEnded, ev.DreamFurthered, ev.DreamLost, ev.ShadowAskedFor, ev.ShadowSuggested),
    *(ev.SceneBegan, ev.ShowdownBegan, ev.Wounded, ev.ShowdownEnded, ev.GlassShattered, ev.ChapterClosed),
)
_NUMERAL = re.compile(r" \([IVX]+\)")
_MOST_WORDS = 420  # characters


class BoardPerson(NamedTuple):
    name: Inked
    portrait: Likeness
    standing: str = ""
    is_steward: bool = False


class BoardMoment(NamedTuple):
    entry: int = 0
    dice: tuple[tuple[int, ...], ...] = ()
    outcome: str = ""
    words: str = ""
    """The last of people's own: what came of it, or else what was whispered or at stake."""


class BoardScene(NamedTuple):
    title: str
    company: tuple[BoardPerson, ...]
    """In chapter three, the stewards by their standing."""
    others: str
    """The stewards that nobody plays or, in chapter three, whoever else is abroad."""
    moment: BoardMoment


def scene(view: PublicView[State]) -> BoardScene:
    state = view.state
    title = one_line(state.scene_title) or (scene_heading(state.scene, "") if state.scene else state.title)
    title = state.title if state.ending else title
    if state.chapter == LAST_CHAPTER:
        ranked = tuple(_steward(state, each)._replace(standing=str(each.standing)) for each in standings(state).ranked)
        others = listed(each.name for each in state.abroad())
        return BoardScene(title, ranked, others and f"With {others}", _moment(view))
    stewards = (_steward(state, each) for each in state.stewards if each.holder or each.in_darkness)
    figures = (BoardPerson(Inked(each.name), likeness(state, Pictured("figure", each.id))) for each in state.foes)
    free = (
        ""
        if state.in_showdown
        else listed(each.name for each in state.stewards if not (each.holder or each.in_darkness))
    )
    return BoardScene(title, (*stewards, *figures), free and f"Without a master: {free}", _moment(view))


def _steward(state: State, steward: Steward) -> BoardPerson:
    ink = steward.holder.lower() if steward.holder else "text"
    return BoardPerson(Inked(steward.name, ink), likeness(state, Pictured("steward", steward.id)), is_steward=True)


def _is_story(event: Event[State]) -> bool:
    """A bare mark or a number set by hand leaves the last moment up."""
    return bool(event.text) if isinstance(event, ev.Marked | ev.Whispered) else isinstance(event, _STORY)


def _moment(view: PublicView[State]) -> BoardMoment:
    if not (told := view.latest(_is_story)):
        return BoardMoment()
    dice = tuple(each.faces for each in told.line.dice if each.faces)
    words = shorten(one_line(told.line.words[-1]), _MOST_WORDS) if told.line.words else ""
    return BoardMoment(told.seq, dice, _outcome(told.line, told.fresh), words)


def _outcome(line: Line, fresh: bool) -> str:
    """Without the working, and without what the scene's title or a turning point's says."""
    if line.kind == "scene" or (line.kind == "glass" and line.turning and (fresh or line.words)):
        return ""
    if line.kind == "conflict" and line.headline:
        return line.headline
    told = one_line(line.bare if line.words else line.bare or line.text)
    return _NUMERAL.sub("", told) if line.kind == "roll" else told
