"""The whole campaign as a document."""

from guardian.infernopolis.rules.state import State
from guardian.infernopolis.rules.ticks import title
from guardian.infernopolis.story import wording
from guardian.infernopolis.story.reference import CREDIT
from guardian.journal.reading import Saga
from guardian.prose.document import Block


def chronicle(saga: Saga[State]) -> list[Block]:
    state = saga.state
    blocks = [Block("title", state.title), Block("aside", wording.summary(state))]
    if state.seats:
        blocks.append(Block("chapter", "The table"))
        blocks += [
            Block("item", f"{seat.full_name}, {title(seat)}: {wording.circles(seat.circles)}") for seat in state.seats
        ]
    chapter = None
    for moment, line in saga.lines():
        if moment.after.chapter != chapter:
            chapter = moment.after.chapter
            blocks.append(Block("chapter", chapter_title(state, chapter)))
        blocks.append(Block("aside", f"Private: {line.whole}") if line.private else Block("item", line.whole))
    return [*blocks, Block("aside", CREDIT)]


def chapter_title(state: State, number: int) -> str:
    task = state.stories[number - 1].task if 0 < number <= state.chapter else ""
    return f"{wording.story_title(number)}: {task}" if task else wording.story_title(number)
