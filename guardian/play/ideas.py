"""Drawing from a deck of ideas."""

from collections.abc import Sequence
from random import randrange
from typing import Any

from guardian import shuffle_bag
from guardian.journal.session import Session
from guardian.journal.waiting import IDEAS_DRAWN


def draw_idea(session: Session[Any], deck: str, ideas: Sequence[str]) -> shuffle_bag.Drawn:
    """One that this campaign has not had yet, on any evening."""
    drawn = shuffle_bag.draw(ideas, session.kept(IDEAS_DRAWN.of(deck)), randrange)
    session.keep(IDEAS_DRAWN.of(deck), drawn.seen)
    return drawn
