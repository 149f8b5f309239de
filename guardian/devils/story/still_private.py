"""What has been played and is still kept from the players, whose recap and book therefore lack it."""

from collections.abc import Iterator
from typing import NamedTuple

from guardian.devils.rules import State, cast, events as ev, pictures
from guardian.devils.rules.pieces import Figure, Picture
from guardian.devils.rules.terms import Presence
from guardian.devils.story.likenesses import name_of
from guardian.journal import mending
from guardian.journal.events import Move
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.journal.session import Correction
from guardian.text import capital, one_line, opening_line


class Secret(NamedTuple):
    text: str
    reveal: Move | Correction


def had_its_day(moment: Moment[State]) -> list[Figure]:
    """The secret figures that an entry fights, rolls for or retires."""
    ids = [event.foe for event in moment.events if isinstance(event, ev.ConflictRolled | ev.PoolRolled)]
    ids += [
        each.figure for each in moment.events if isinstance(each, ev.FigureMoved) and each.presence is Presence.GONE
    ]
    return [figure for each in ids if (figure := moment.after.figures.get(each or 0)) and not figure.revealed]


def still_private(saga: Saga[State]) -> list[Secret]:
    state = saga.state
    return [
        *(Secret(_introduced(each), cast.reveal(state, each.id)) for each in _figures(saga)),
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


def _shows_what_is_known(state: State, picture: Picture) -> bool:
    """A handout is played only by being shown."""
    return picture.of.what != "handout" and not pictures.hidden_figure(state, picture.of)


def _words(saga: Saga[State]) -> Iterator[Secret]:
    for moment in saga.moments:
        if moment.tags.private and mending.is_shared(moment) is False:
            words = next(
                (text for event in moment.events for name in event.prose if (text := getattr(event, name))), ""
            )
            yield Secret(f"{capital(moment.entry.label)}: “{opening_line(words)}”", mending.share(moment, True))
