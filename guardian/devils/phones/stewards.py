"""A steward, as every tab shows one."""

from guardian.devils.rules import State
from guardian.devils.rules.pieces import Pictured, Steward
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.story.likenesses import likeness
from guardian.devils.story.status import tags
from guardian.phones.page import Element, portrayed, words


def steward_row(state: State, steward: Steward) -> Element:
    holder, curser, word = steward.holder, state.cursed_by(steward.id), steward.word
    notes = (
        "in darkness" if steward.in_darkness else f"with {holder}" if holder else "no master",
        f"standing {steward.standing}" if state.chapter == LAST_CHAPTER else curser and f"cursed by {curser}",
        *tags(state, steward),
    )
    return portrayed(
        likeness(state, Pictured("steward", steward.id)),
        words(steward.name, "name"),
        words(" · ".join(note for note in notes if note), "small", holder.lower() if holder else ""),
        words(steward.about, "italic"),
        words(f"{word}, {word.meaning}: wants to {word.want}." if word else "", "small"),
        words(f"Goal: {steward.goal}" if steward.goal else "", "small"),
    )
