"""The saga as a book to read: who played, the cast, the chapters in the story's voice, and how it ended."""

from guardian.devils.rules import State
from guardian.devils.rules.terms import Ending
from guardian.devils.story import cast_pages
from guardian.devils.story.chronicle import CREDIT, chapters
from guardian.devils.story.sittings import dates_text, is_play, sittings
from guardian.devils.story.voice.chapters import chapter
from guardian.devils.story.voice.names import Names
from guardian.devils.story.wording import WITH_SECRETS
from guardian.journal.reading import Saga
from guardian.prose.document import Block
from guardian.prose.grammar import within_a_sentence
from guardian.prose.passages import Passage, as_blocks
from guardian.text import capital, listed, one_line


def book(saga: Saga[State]) -> list[Block]:
    """The text of the `saga` sheet."""
    blocks = [Block("title", saga.state.title), *(Block("aside", line) for line in cover(saga)), Block("aside", CREDIT)]
    if members := cast_pages.members(saga):
        blocks.append(Block("chapter", "The cast"))
    for member in members:
        first, *rest = member.about or ("",)
        texts = (f"{member.lead}{first}".strip(), *rest)
        blocks += [Block("heading", member.name), *(Block("body", text) for text in texts if text)]
    return blocks + as_blocks(story(saga))


def story(saga: Saga[State], left_out: bool = False, only: int | None = None) -> list[Passage]:
    """Every chapter, or only one, with the ending after the last."""
    told: list[Passage] = []
    numbers = chapters(saga)
    for number in numbers if only is None else [only]:
        told += chapter(saga, number, left_out)
    return told + ([Passage((block,), apart=True) for block in ending(saga)] if only in (None, *numbers[-1:]) else [])


def cover(saga: Saga[State]) -> list[str]:
    state = saga.state
    players = [f"{seat.player} as {seat.emotion}" for seat in state.seats if seat.player]
    lines = (
        f"Whispered by {one_line(state.lore.whisperer)}" if state.lore.whisperer else "",
        f"Played by {listed(players)}" if players else "",
        dates_text(sittings(filter(is_play, saga.moments))),
        WITH_SECRETS if saga.secrets else "",
    )
    return [line for line in lines if line]


def how_it_ended(state: State) -> str:
    names = Names(state)
    principal = names.principal
    if state.ending is Ending.DESTROYED:
        victor = state.roster.get(state.victor or 0)
        who = within_a_sentence(victor.name) if victor else "one steward"
        want = victor.word.want.replace("the principal", principal) if victor and victor.word else ""
        acts = f"at last acts on a buried want, to {want}" if want else "at last acts on a buried want"
        fate = f"It is the end of {names.principal}, and the stewards go back to their own lives."
        return f"{capital(who)} stands far above the rest, and {acts}. {fate}"
    if state.ending is Ending.SHATTERED:
        return f"With the breaking of the glass, the story of {principal} is over."
    return f"When the winds drop, no steward stands far enough above the rest. {capital(principal)} recovers."


def ending(saga: Saga[State]) -> list[Block]:
    """The epilogue is the last of it."""
    state = saga.state
    epilogue = [Block("body", line.strip()) for line in state.lore.epilogue.split("\n") if line.strip()]
    if state.ending:
        return [Block("chapter", "Epilogue" if epilogue else "The end"), Block("body", how_it_ended(state)), *epilogue]
    plans = [Block("body", text) for text in cast_pages.private("For next time", state.lore.next_time)]
    return [*plans, *([Block("chapter", "Epilogue"), *epilogue] if epilogue else [])]
