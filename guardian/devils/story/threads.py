"""What is left hanging."""

from collections.abc import Iterator

from guardian.devils.rules import State
from guardian.devils.rules.storm import yet_to_appear
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.story.status import conditions
from guardian.devils.story.wording import owed_text
from guardian.text import listed


def open_threads(state: State, held: bool = True) -> list[str]:
    """Give it the public state for a list that players may read. `held` counts held victories among them."""
    if state.ending:
        return []
    threads = list(pending(state))
    for steward in state.stewards:
        counted = steward if held else steward._replace(held=0)
        if troubles := [each.clause for each in conditions(state, counted) if each.clause]:
            threads.append(f"{steward.name} {listed(troubles)}.")
    unmet = [steward.name for steward in yet_to_appear(state)]
    if unmet and state.chapter < LAST_CHAPTER:
        threads.append(f"Yet to appear: {listed(unmet)}.")
    return threads


def pending(state: State) -> Iterator[str]:
    yield from (owed_text(state, owed) for owed in state.owed)
    if state.showdown and not state.showdown.over:
        yield f"The showdown is under way, at {state.showdown.wounds} of {state.showdown.target} wounds."
