"""What has been played and is still kept from the players, and what their recap and book lack for it."""

from collections.abc import Iterator
from typing import NamedTuple

from guardian.devils.rules import State, cast, events as ev, pictures
from guardian.devils.rules.pieces import Figure, Picture
from guardian.devils.rules.secrecy import SECRECY
from guardian.devils.rules.terms import Presence
from guardian.devils.story.likenesses import name_of
from guardian.devils.story.voice.names import people
from guardian.journal import mending
from guardian.journal.events import Event, Move, Noted
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.journal.session import Correction
from guardian.text import capital, one_line, opening_line

_NAMED = "The table's own words already give this name. The notes and the cast pages leave it out."


class Secret(NamedTuple):
    text: str
    reveal: Move | Correction
    caveat: str = ""
    """What the players have of it even so."""
    entry: int = 0
    """For words, which are shared rather than revealed."""


def had_its_day(moment: Moment[State]) -> list[Figure]:
    """The secret figures that an entry fights, rolls for or retires."""
    ids = [event.foe for event in moment.events if isinstance(event, ev.ConflictRolled | ev.PoolRolled)]
    ids += [
        each.figure for each in moment.events if isinstance(each, ev.FigureMoved) and each.presence is Presence.GONE
    ]
    return [figure for each in ids if (figure := moment.after.figures.get(each or 0)) and not figure.revealed]


def still_private(saga: Saga[State]) -> list[Secret]:
    state, figures = saga.state, list(_figures(saga))
    named = _named_already(saga, figures)
    return [
        *(Secret(_introduced(each), cast.reveal(state, each.id), _NAMED * (each.id in named)) for each in figures),
        *(
            Secret(f"The picture of {name_of(state, each.of)}", pictures.reveal_picture(state, each.id))
            for each in state.pictures.values()
            if not each.revealed and _shows_what_is_known(state, each)
        ),
        *_words(saga),
    ]


def _introduced(figure: Figure) -> str:
    """With all that revealing it tells the players."""
    told = "; ".join(one_line(each) for each in (figure.about, figure.dream) if each)
    return f"{figure.name}, {figure.rank}" + (f": {told}" if told else "")


def _figures(saga: Saga[State]) -> Iterator[Figure]:
    fought = {figure.id for moment in saga.moments for figure in had_its_day(moment)}
    for figure in saga.state.cast:
        if not figure.revealed and (figure.id in fought or figure.presence is not Presence.PREPARED):
            yield figure


def _named_already(saga: Saga[State], figures: list[Figure]) -> set[int]:
    """Those of them whose names are in words that the players have."""
    if not figures:
        return set()
    everyone = people(saga.state)
    players = saga.for_players()
    events = (event for moment in players.moments if not moment.tags.left_out for event in moment.events)
    said = [getattr(each, name) for each in events for name in each.prose if _is_said_openly(each, name)]
    text = "\n".join({*said, *players.state.lore})
    return {figure.id for figure in figures if everyone["figure", figure.id].is_in(text)}


def _is_said_openly(event: Event[State], field: str) -> bool:
    return event.subject is None and SECRECY.is_public(event, field)


def _shows_what_is_known(state: State, picture: Picture) -> bool:
    """A handout is played only by being shown."""
    return picture.of.what != "handout" and not pictures.hidden_figure(state, picture.of)


def _words(saga: Saga[State]) -> Iterator[Secret]:
    """With each private note made in play, since narration typed with no sign becomes one. The latest come first."""
    for moment in reversed(saga.moments):
        is_a_note = isinstance(moment.events[0], Noted) and moment.after.open
        if (is_a_note or moment.tags.private) and not moment.tags.left_out and mending.is_shared(moment) is False:
            words = next(
                (text for event in moment.events for name in event.prose if (text := getattr(event, name))), ""
            )
            what = "Private note" if is_a_note else capital(moment.entry.label)
            yield Secret(f"{what}: “{opening_line(words)}”", mending.share(moment, True), entry=moment.seq)
