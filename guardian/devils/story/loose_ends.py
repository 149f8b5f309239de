"""What the record has left hanging, for the whisperer to take up."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.pieces import PreparedScene
from guardian.devils.rules.storm import yet_to_appear
from guardian.devils.rules.terms import Due, Emotion, Role
from guardian.devils.story.shadow_ideas import shadow_ideas
from guardian.devils.story.wording import figure_text
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.text import one_line, sentence


class LooseEnd(NamedTuple):
    key: str
    text: str
    title: str
    """For a scene that takes it up. The players will read that, so it holds nothing private."""
    figures: tuple[int, ...] = ()
    goal_of: int | None = None
    """The steward whose goal it is, if it is one."""

    @property
    def as_scene(self) -> PreparedScene:
        return PreparedScene(1, self.title, self.text, self.figures, loose_end=self.key)


class Embraced(NamedTuple):
    key: str
    chapter: int
    emotion: Emotion
    steward: int | None
    words: str
    is_private: bool


def embraced_whispers(moments: Iterable[Moment[State]]) -> list[Embraced]:
    """Oldest first, with or without words."""
    found: list[Embraced] = []
    for moment in (each for each in moments if not each.struck):
        for place, event in enumerate(moment.events):
            if isinstance(event, ev.Marked):
                key = f"whisper {moment.seq} {place}"
                found.append(
                    Embraced(key, moment.chapter, event.emotion, event.steward, event.text, moment.tags.private)
                )
            elif isinstance(event, ev.Whispered) and event.text and not event.refused:
                # Its mark was given just before, so these are that whisper's words.
                marked = (at for at in reversed(range(len(found))) if found[at].emotion is event.emotion)
                if (at := next(marked, None)) is not None:
                    words = " / ".join(dict.fromkeys(filter(None, (found[at].words, event.text))))
                    found[at] = found[at]._replace(words=words, is_private=found[at].is_private or moment.tags.private)
    return found


def yet_to_return(moments: Iterable[Moment[State]], today: State) -> list[Embraced]:
    return [each for each in embraced_whispers(moments) if each.words and each.key not in today.tied]


def whisper_text(state: State, whisper: Embraced) -> str:
    steward = state.roster.get(whisper.steward or 0)
    who = f"{steward.name} ({whisper.emotion})" if steward else whisper.emotion
    return f"{who} embraced “{sentence(one_line(whisper.words))}”"


def loose_ends(saga: Saga[State]) -> list[LooseEnd]:
    """Those that have not been dropped, played or made into a scene."""
    state = saga.state
    taken = state.tied | {each.loose_end for each in state.prepared}
    return [] if state.ending else [each for each in _all(saga) if each.key not in taken]


def _all(saga: Saga[State]) -> Iterator[LooseEnd]:
    state, latest = saga.state, dict[tuple[type, int], int]()
    for moment in saga.moments:
        for event in moment.events:
            if isinstance(event, ev.GoalSet | ev.ConflictRolled):
                latest[type(event), event.steward if isinstance(event, ev.GoalSet) else event.side.steward] = moment.seq
    rolls = {moment.seq: moment for moment in saga.moments}
    forced = {owed.steward for owed in state.owed if owed.what is Due.FORCED_CONFLICT}
    for who in state.stewards:
        if (who.conflict or who.id in forced) and (seq := latest.get((ev.ConflictRolled, who.id))):
            roll = next(each for each in rolls[seq].events if isinstance(each, ev.ConflictRolled))
            foe = state.figures.get(roll.foe or 0)
            what = f"{who.name} has a conflict open" + (f" with {foe.name}" if foe else "")
            text = sentence(f"{what}: {one_line(roll.stakes)}" if roll.stakes else what)
            yield LooseEnd(f"conflict {seq}", text, f"{who.name} tries again", (foe.id,) if foe else ())
    for who in state.stewards:
        if who.goal and (seq := latest.get((ev.GoalSet, who.id))):
            text = sentence(f"{who.name} still has a goal: {one_line(who.goal)}")
            yield LooseEnd(f"goal {seq}", text, f"What {who.name} came for", goal_of=who.id)
    for who in yet_to_appear(state):
        yield LooseEnd(f"steward {who.id}", f"{who.name} has yet to appear.", f"Enter {who.name}")
    for figure in state.abroad(Role.DREAMER, Role.DEMON):
        if figure.dream_lost:
            text = f"{figure.name}'s dream is lost, and dark hearts are made of such dreamers."
            title = f"What is left of {figure.name}" if figure.revealed else "A stranger"
            yield LooseEnd(f"lost dream {figure.id}", text, title, (figure.id,))
            continue
        text = f"Still abroad{'' if figure.revealed else ', in secret'}: {one_line(figure_text(figure, state))}"
        title = figure.name if figure.revealed else "A stranger"
        yield LooseEnd(f"figure {figure.id} {state.chapter}", text, title, (figure.id,))
    for idea in shadow_ideas(saga.moments) if state.showdown is None else ():
        text = f"{idea.emotion}'s idea for the shadow: “{sentence(one_line(idea.words))}”"
        yield LooseEnd(idea.key, text, "The shadow spreads")
    for whisper in reversed(yet_to_return(saga.moments, saga.today)):
        steward = state.roster.get(whisper.steward or 0)
        title = f"A reckoning for {steward.name if steward else whisper.emotion}"
        yield LooseEnd(whisper.key, whisper_text(state, whisper), title)
