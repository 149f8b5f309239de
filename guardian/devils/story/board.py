"""The players' board: everything on their screen, in words, with pictures named by their keys."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.cast import run_by
from guardian.devils.rules.clock import seconds_left
from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.pieces import Figure, Glass, Pictured, Seat, Steward
from guardian.devils.rules.terms import LAST_CHAPTER, SHATTERING_CRACK, WINNING_LEAD, Presence, Role
from guardian.devils.rules.winds import standings
from guardian.devils.story import board_pages
from guardian.devils.story.board_pages import BoardPage, BoardSetup, BoardTurning
from guardian.devils.story.board_scene import BoardScene, scene
from guardian.devils.story.likenesses import likeness, name_of
from guardian.devils.story.status import tags
from guardian.devils.story.wording import chapter_heading, whereabouts
from guardian.journal.board import Inked
from guardian.journal.ruleset import PublicView, Told
from guardian.pictures.likeness import Likeness
from guardian.text import capital, clock_face, hours_minutes, listed, one_line, plural

if TYPE_CHECKING:
    from guardian.prose.document import Block


class Likelihood(NamedTuple):
    percent: Inked
    of: str


class Planned(NamedTuple):
    """A roll before its dice."""

    title: str
    pool: str
    target: str
    chances: tuple[Likelihood, ...]
    stakes: str = ""


class BoardClock(NamedTuple):
    time: str
    status: Inked


class BoardGlass(NamedTuple):
    levels: Glass
    condition: str
    cracks: str
    shatters_at: int = SHATTERING_CRACK


class BoardSeat(NamedTuple):
    emotion: Inked
    player: str
    strength: str
    next_step: str
    masters: Inked
    condition: Inked
    bond: str
    """How it comes to play them, unless as their master."""
    trigger: str
    curse: str
    form: str


class BoardShowdown(NamedTuple):
    heart: str
    text: str
    wounds: int
    target: int


class BoardLead(NamedTuple):
    text: str
    ahead: int
    target: int = WINNING_LEAD


class BoardFigure(NamedTuple):
    name: str
    about: str
    portrait: Likeness


class BoardPicture(NamedTuple):
    likeness: Likeness
    name: str
    caption: str


class BoardRoll(NamedTuple):
    entry: int
    dice: tuple[tuple[int, ...], ...]
    text: str
    effects: str


class BoardFlourish(NamedTuple):
    """How the glass takes the entry just recorded."""

    entry: int
    effect: str


class Board(NamedTuple):
    chapter: str
    whereabouts: str
    scene: BoardScene
    clock: BoardClock
    glass: BoardGlass
    seats: tuple[BoardSeat, ...]
    showdown: BoardShowdown | None
    standings: tuple[Inked, ...]
    lead: BoardLead | None
    cast: tuple[BoardFigure, ...]
    roll: BoardRoll | None
    flourish: BoardFlourish | None
    principal: Likeness
    setting: Likeness
    """The scene's picture, or else the sanctuary's."""
    picture: BoardPicture | None
    """Put up over all the rest."""
    recap: tuple[Block, ...]
    """Put up over all but a picture."""
    planned: Planned | None
    turning: BoardTurning | None
    setup: BoardSetup | None
    ending: BoardPage | None


def board(view: PublicView[State], planned: Planned | None = None) -> Board:
    state, glass = view.state, view.state.glass
    last = view.latest(lambda event: True)
    racing = state.chapter == LAST_CHAPTER and bool(state.stewards)
    return Board(
        chapter=chapter_heading(state.chapter),
        whereabouts=whereabouts(state),
        scene=scene(view),
        clock=_clock(view),
        glass=BoardGlass(glass, glass.condition, f"Cracks {glass.cracks} of {SHATTERING_CRACK}"),
        seats=tuple(_seat(state, seat) for seat in state.seats),
        showdown=None if racing else _showdown(state),
        standings=tuple(map(_standing, standings(state).ranked)) if racing else (),
        lead=_lead(state) if racing else None,
        cast=tuple(_figure(state, each) for each in state.cast if each.presence is not Presence.GONE),
        roll=_roll(view),
        flourish=_flourish(last),
        principal=_only_picture(state, Pictured("principal")),
        setting=_only_picture(state, Pictured("scene", state.scene, state.chapter), Pictured("sanctuary")),
        picture=_picture(view),
        recap=view.live.recap,
        planned=planned if state.open else None,
        turning=board_pages.turning(last),
        setup=board_pages.setting_up(state),
        ending=board_pages.ending(state),
    )


def _only_picture(state: State, *choices: Pictured) -> Likeness:
    return next((likeness(state, of) for of in choices if state.picture_of(of)), Likeness())


def _picture(view: PublicView[State]) -> BoardPicture | None:
    state = view.state
    if not (picture := state.pictures.get(view.live.picture)):
        return None
    of = picture.of
    now = state.scene_title if of == Pictured("scene", state.scene, state.chapter) else ""
    name = now if of.what in ("scene", "handout") else capital(name_of(state, of))
    return BoardPicture(Likeness(picture.key, frame=picture.frame), one_line(name), one_line(picture.caption))


def _clock(view: PublicView[State]) -> BoardClock:
    left = seconds_left(view.state, view.played)
    status = f"{hours_minutes(left + 59)} left" if left > 0 else f"{hours_minutes(-left)} over"
    if not view.live.running:
        status = f"Paused · {status}" if view.state.open else "Chapter closed"
    return BoardClock(clock_face(view.played), Inked(status, "muted" if left > 0 else "bad"))


def _seat(state: State, seat: Seat) -> BoardSeat:
    player = seat.player if seat.present else f"Away: {seat.player}" if seat.player else "Away"
    emotion = Inked(str(seat.emotion), seat.emotion.lower() if seat.present else "muted")
    tally = state.tallies[seat.emotion]
    cursed = state.roster.get(seat.curse or 0)
    return BoardSeat(
        *(emotion, player, dice_text(tally.strength), tally.next_step, *_mastery(state, seat)),
        trigger=f"Stirred by {seat.emotion.trigger}",
        curse=f"Has cursed {cursed.name}" if cursed and not cursed.removed else "",
        form=f"Demon form: {seat.emotion.form}",
    )


def _mastery(state: State, seat: Seat) -> tuple[Inked, Inked, str]:
    for steward in state.stewards:
        if steward.in_darkness and steward.casting and steward.casting.caster is seat.emotion:
            dice = plural(steward.casting.dice, "die", "dice")
            return Inked("Acts as whisperer", "bad"), Inked(f"{steward.name}: {dice}", "bad"), ""
    ally = state.allied_with(seat.emotion)
    mastered = [each for each in state.stewards if each.master is seat.emotion]
    stewards = mastered or ([ally] if ally else [])
    figures = [each.name for each in run_by(state, seat.emotion)]
    names, bond = listed([*(each.name for each in stewards), *figures]), ""
    if ally and not mastered:
        names = ally.name
        bond = f"ally · also plays {listed(figures)}" if figures else "ally"
    condition = " · ".join(tags(state, stewards[0])) if stewards else ""
    return (
        Inked(names) if names else Inked("—", "muted"),
        Inked(condition, "accent"),
        bond,
    )


def _showdown(state: State) -> BoardShowdown | None:
    if not (showdown := state.showdown) or showdown.over:
        return None
    heart = state.figures.get(showdown.heart or 0)
    text = f"{showdown.wounds} of {plural(showdown.target, 'wound')}"
    return BoardShowdown(heart.name if heart else "The dark heart", text, showdown.wounds, showdown.target)


def _standing(steward: Steward) -> Inked:
    return Inked(f"{steward.standing}  {steward.name}", steward.ally.lower() if steward.ally else "text")


def _lead(state: State) -> BoardLead:
    race = standings(state)
    if state.ending:
        return BoardLead(f"Ended {race.lead} ahead" if race.lead else "Ended level", race.lead)
    needed = f"it takes {WINNING_LEAD} to win" if race.to_go else "enough to win"
    return BoardLead(
        f"Ahead by {race.lead}: {needed}" if race.lead else f"All level: it takes a lead of {WINNING_LEAD} to win",
        race.lead,
    )


def _figure(state: State, figure: Figure) -> BoardFigure:
    rank = f"{capital(figure.rank)}, {figure.form}" if figure.form else capital(figure.rank)
    rank += ", whose dream is lost" if figure.dream_lost else ""
    detail = {Role.DREAMER: figure.dream, Role.SHADOW: figure.about, Role.PERSON: figure.about}.get(figure.role, "")
    return BoardFigure(
        figure.name, f"{rank}: {one_line(detail)}" if detail else rank, likeness(state, Pictured("figure", figure.id))
    )


def _roll(view: PublicView[State]) -> BoardRoll | None:
    """Giving up is a roll's last word, so that it no longer offers another try."""
    if not (told := view.latest(lambda event: isinstance(event, ev.Rolled | ev.GaveUp))):
        return None
    dice = tuple(each.faces for each in told.line.dice if each.faces)
    return BoardRoll(told.seq, dice, one_line(told.line.text), " ".join(told.line.effects))


def _flourish(told: Told | None) -> BoardFlourish | None:
    return BoardFlourish(told.seq, told.line.flourish) if told and told.fresh and told.line.flourish else None
