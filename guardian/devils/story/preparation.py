"""The whisperer's preparation in words, for the screen and for the pack."""

from fractions import Fraction

from guardian.devils.rules import State, preparing
from guardian.devils.rules.forecast import WAY_OF_PLAYING, Forecast, forecast
from guardian.devils.rules.odds import percent
from guardian.devils.rules.pieces import PreparedScene
from guardian.devils.rules.preparing import is_replaced
from guardian.devils.rules.showdown import wounds_needed
from guardian.devils.story.likenesses import name_of
from guardian.journal.events import Noted
from guardian.journal.reading import Saga
from guardian.text import capital, listed, one_line, plural, sentence


def picture_name(state: State, picture: int) -> str:
    found = state.pictures[picture]
    alike = [each.id for each in state.pictures.values() if each.of.what == "handout" and not each.caption]
    number = f" ({alike.index(picture) + 1} of {len(alike)})" if picture in alike and len(alike) > 1 else ""
    return one_line(found.caption) or capital(name_of(state, found.of)) + number


def belongings(state: State, scene: PreparedScene) -> list[str]:
    """A sentence for its figures, for each whisper and for its picture."""
    names, picture = [each.name for each in preparing.figures_of(state, scene)], preparing.picture_of(state, scene)
    return [
        *([f"With {listed(names)}."] if names else []),
        *(
            f"Whisper for {each.emotion or 'anyone'}: “{sentence(one_line(each.text))}”"
            for each in preparing.whispers_of(state, scene)
        ),
        *([sentence(f"Picture: {picture_name(state, picture.id)}")] if picture else []),
    ]


def is_showdown_ahead(state: State) -> bool:
    return not (state.showdown or state.ending) and (state.chapter, state.open) in ((1, False), (2, True))


def figures(expected: Forecast) -> tuple[str, str, str]:
    return str(round(expected.rolls)), str(round(expected.tests)), percent(Fraction(expected.shatters))


def forecast_text(state: State) -> str:
    rolls, tests, shatters = figures(forecast(state))
    opening = f"{plural(wounds_needed(state), 'wound')} will take about {rolls} rolls"
    if state.glass.empty:
        return f"{opening}, with the glass empty."
    careful = f"Without Fury it is about {figures(forecast(state, fury=False))[0]} rolls, and no tests."
    risk = f"{tests} glass tests, with a {shatters} chance of shattering"
    return f"If {WAY_OF_PLAYING}, {opening} and {risk}. {careful}"


def private_notes(saga: Saga[State]) -> list[str]:
    entries = (moment.events for moment in saga.moments if saga.secrets)
    events = (event for entry in entries for event in entry if not is_replaced(event, entry, saga.state))
    return [each.text for each in events if isinstance(each, Noted) and each.text and not each.shared]
