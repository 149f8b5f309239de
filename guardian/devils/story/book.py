"""The saga as a book to read: who played, the cast, the chapters, how it ended, and the final table."""

from guardian.devils.rules import State
from guardian.devils.story import cast_pages, final_table
from guardian.devils.story.chronicle import CREDIT
from guardian.devils.story.sittings import is_play, sittings
from guardian.devils.story.voice.chapters import chapter
from guardian.devils.story.voice.ending import ending
from guardian.devils.story.voice.scene_cache import SceneCache
from guardian.devils.story.wording import WITH_SECRETS
from guardian.journal.reading import Saga
from guardian.journal.rewrites import Rewrites
from guardian.journal.sieve import Sieve
from guardian.journal.sittings import dates_text
from guardian.prose.document import Block
from guardian.prose.passages import Passage, as_blocks
from guardian.text import listed, one_line


def book(saga: Saga[State]) -> list[Block]:
    """The text of the `saga` sheet."""
    blocks = [Block("title", saga.state.title), *(Block("aside", line) for line in cover(saga)), Block("aside", CREDIT)]
    if members := cast_pages.members(saga):
        blocks.append(Block("chapter", "The cast"))
    for member in members:
        first, *rest = member.about or ("",)
        texts = (f"{member.lead}{first}".strip(), *rest)
        blocks += [Block("heading", member.name), *(Block("body", text) for text in texts if text)]
    return blocks + as_blocks(story(saga)) + final_table.as_blocks(saga.state)


def story(
    saga: Saga[State], left_out: bool = False, only: int | None = None, cache: SceneCache | None = None
) -> list[Passage]:
    """Every chapter, or only one, with the ending after the last.

    With `left_out`, what has been left out is here too, marked as such. A `cache` makes the next telling quick.
    """
    cache = cache or SceneCache()
    rewrites = Rewrites(saga, Sieve(saga, cache.wordings), left_out)
    cache.read(saga)
    numbers = list(cache.chapters)
    told: list[Passage] = []
    for number in numbers:
        told += chapter(saga, number, cache, rewrites) if only in (None, number) else ()
    if only in (None, *numbers[-1:]):
        plans = () if saga.state.ending else cast_pages.private("For next time", saga.state.lore.next_time)
        told += [*(Passage((Block("body", text),), apart=True) for text in plans), *rewrites.applied(ending(saga))]
    return told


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
