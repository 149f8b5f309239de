"""Striking out takes things from the players, and never gives them any."""

from collections.abc import Collection

from guardian.errors import Refusal
from guardian.journal.events import S
from guardian.journal.history import History
from guardian.journal.reading import Saga
from guardian.journal.ruleset import Ruleset
from guardian.journal.sieve import Sieve, quoted
from guardian.journal.wordings import texts_in
from guardian.pictures.frame import unturned_crop
from guardian.pictures.likeness import Likeness

_INSTEAD = "which they cannot see now. If they should have it, change or reveal it directly."


def _uncrops(now: Collection[Likeness], then: Collection[Likeness]) -> bool:
    for likeness in set(then).difference(now):
        seen = (unturned_crop(each.frame) for each in now if each.key == likeness.key)
        if not any(crop.holds(unturned_crop(likeness.frame)) for crop in seen):
            return True
    return False


def check_shows_nothing(rules: Ruleset[S], history: History[S], after: S) -> None:
    """Without the entry that hid a figure, or that replaced a description, the old words would be back."""
    now, then = rules.public(history.state), rules.public(after)
    if rules.pictures(then) - rules.pictures(now):
        raise Refusal(f"Striking this out would show the players a picture, {_INSTEAD}")
    if _uncrops(rules.likenesses(now).values(), rules.likenesses(then).values()):
        raise Refusal(f"Striking this out would show the players a part of a picture, {_INSTEAD}")
    returning = set(texts_in(then)) - set(texts_in(now))
    if not returning:
        return
    sieve = Sieve(Saga.of_history(rules, history))
    typed = sieve.wordings.typed.keys() | sieve.wordings.names.keys()
    if secrets := (returning & typed) - sieve.public:
        raise Refusal(f"Striking this out would show the players {quoted(min(secrets, key=len))}, {_INSTEAD}")
