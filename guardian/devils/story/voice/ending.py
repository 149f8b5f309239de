"""How the saga ended: Guardian says how it came out, and the whisperer's epilogue has the last word."""

from collections.abc import Callable, Iterator

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.terms import WINNING_LEAD, Ending
from guardian.devils.rules.winds import standings
from guardian.devils.story.voice.names import PRINCIPAL, people
from guardian.journal.events import Noted, Recounted
from guardian.journal.reading import Saga
from guardian.prose.document import Block
from guardian.prose.passages import Passage
from guardian.prose.scripts import gist, weight
from guardian.text import capital, spelled

_LAST_ENTRIES = 4
_SHORTEST_EPILOGUE = 40  # letters; fewer cannot be relied on to say how it ended


def how_it_ended(state: State) -> str:
    everyone = people(state)
    principal = everyone[PRINCIPAL].short
    if state.ending is Ending.DESTROYED:
        victor = state.roster.get(state.victor or 0)
        who = everyone["steward", victor.id].short if victor else "one steward"
        want = f": to {victor.word.want.replace('the principal', principal)}" if victor and victor.word else ""
        return f"{capital(who)} outdoes the rest, and acts on a buried want{want}. It is the end of {principal}."
    if state.ending is Ending.SHATTERED:
        return f"With the breaking of the glass, the story of {principal} is over."
    race, recovers = standings(state), f"The winds drop, and {principal} recovers."
    if race.leader is None or race.victor:  # a mend can move the standings after the ending is settled
        return f"No steward wins. {recovers}"
    leader = capital(everyone["steward", race.leader.id].short)
    lead, needed = spelled(race.lead, "point"), spelled(WINNING_LEAD, "point")
    return f"{leader} leads by {lead}, short of the {needed} that it takes, so no steward wins. {recovers}"


def ending(saga: Saga[State]) -> Iterator[Passage]:
    """The epilogue is the last of it. Each passage is kept with the entry that brought it about."""
    state = saga.state
    epilogue = tuple(Block("body", line.strip()) for line in state.lore.epilogue.split("\n") if line.strip())
    if not (epilogue or state.ending):
        return
    written = (
        _last(saga, lambda event: isinstance(event, ev.Described) and event.topic == "epilogue") if epilogue else 0
    )
    ended = _last(saga, lambda event: isinstance(event, ev.SagaEnded)) if state.ending else 0
    title = Block("chapter", "Epilogue") if epilogue else Block("heading", "The end")
    yield Passage((title,), part="last title", kept_with=ended or written, guardians=not epilogue)
    if _is_told(saga):
        note = Block("note", how_it_ended(state))
        yield Passage((note,), apart=True, part="outcome", kept_with=ended, guardians=True)
    elif state.ending:
        yield Passage((Block("body", how_it_ended(state)),), apart=True, part="ending", kept_with=ended, guardians=True)
    if epilogue:
        yield Passage(epilogue, apart=True, part="epilogue", kept_with=written)


def _is_told(saga: Saga[State]) -> bool:
    """Whether the table's own last words name both the principal and a victor, so that a note will do."""
    state, everyone = saga.state, people(saga.state)
    if not state.victor:
        return False
    events = (event for moment in saga.moments[-_LAST_ENTRIES:] if not moment.tags.private for event in moment.events)
    said = [each.text for each in events if isinstance(each, Recounted) or (isinstance(each, Noted) and each.shared)]
    words = " ".join((*said, state.lore.epilogue))
    wanted = [everyone[PRINCIPAL], everyone["steward", state.victor]]
    return weight(gist(state.lore.epilogue)) >= _SHORTEST_EPILOGUE and all(each.is_in(words) for each in wanted)


def _last(saga: Saga[State], wanted: Callable[[object], bool]) -> int:
    return next((moment.seq for moment in reversed(saga.moments) if any(map(wanted, moment.events))), 0)
