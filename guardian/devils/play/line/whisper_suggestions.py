"""What is offered when a whisper is begun: from the bank, then ideas, then those that have yet to come back."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from guardian.devils.play.acts import TableNow
from guardian.devils.rules import preparing
from guardian.devils.rules.pieces import BankedWhisper, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHAPTER_WORDS, Emotion
from guardian.devils.story.loose_ends import yet_to_return
from guardian.devils.story.whisper_ideas import whisper_ideas
from guardian.journal.history import Moment
from guardian.journal.remembering import remembered
from guardian.text import one_line, searchable

_MOST_SHOWN, _MOST_BANKED, _MOST_IDEAS, _MOST_RETURNING = 6, 3, 3, 2
_MORE_OF_EACH = 8


class Suggestion(NamedTuple):
    words: str
    source: str
    leads_to: str = ""
    is_embraced: bool = False


class Suggestions(NamedTuple):
    first: list[Suggestion]
    more: list[Suggestion]
    bank: list[Suggestion]
    """All of it, whoever it was kept for."""

    def beginning_with(self, words: str) -> list[Suggestion]:
        """Those in view stay for as long as they are being typed, and anything in the bank joins them."""
        begun = searchable(words)
        known = dict.fromkeys([*self.first, *self.bank])
        found = [each for each in known if searchable(each.words).startswith(begun) and each.words != words]
        return found[:_MOST_SHOWN]


def suggestions(now: TableNow, seat: Emotion, steward: Steward | None) -> Suggestions:
    return _suggestions(now.state, now.moments, now.moments[-1] if now.moments else None, now.secrets, seat, steward)


@remembered
def _suggestions(
    state: State,
    moments: Sequence[Moment[State]],
    last: Moment[State] | None,
    secrets: bool,
    seat: Emotion,
    steward: Steward | None,
) -> Suggestions:
    """`last` is here because the moments change in place."""
    theirs, others = _from_the_bank(state, seat) if secrets else ([], [])
    returning = _returning(state, moments, secrets, seat, steward)
    ideas = [
        Suggestion(each.deed, "an idea", each.leads_to if secrets else "")
        for each in islice(whisper_ideas(state, moments, seat, steward), _MOST_IDEAS + _MORE_OF_EACH)
    ]

    banked = theirs[:_MOST_BANKED]
    returned = returning[: 1 if banked[1:] else _MOST_RETURNING]
    room_for_ideas = min(_MOST_IDEAS, _MOST_SHOWN - len(banked) - len(returned))
    first = [*banked, *ideas[:room_for_ideas], *returned]
    more: list[Suggestion] = []
    for source in ([*theirs, *others], ideas, returning):
        more += [each for each in source if each not in first][:_MORE_OF_EACH]
    return Suggestions(first, more, [*theirs, *others])


def _from_the_bank(state: State, seat: Emotion) -> tuple[list[Suggestion], list[Suggestion]]:
    """Those for this scene, this seat or anyone, in that order; and those kept for other seats."""
    scene = preparing.scene_in_play(state)
    for_the_scene = scene.whispers if scene else ()

    def suggestion(whisper: BankedWhisper) -> Suggestion:
        meant = "this scene" if whisper.id in for_the_scene and not whisper.emotion else whisper.emotion or "anyone"
        return Suggestion(one_line(whisper.text), f"banked for {meant}")

    bank = sorted(state.bank.values(), key=lambda each: (each.id not in for_the_scene, each.emotion is not seat))
    theirs = [suggestion(each) for each in bank if each.emotion in (None, seat)]
    return theirs, [suggestion(each) for each in bank if each.emotion not in (None, seat)]


def _returning(
    state: State, moments: Sequence[Moment[State]], secrets: bool, seat: Emotion, steward: Steward | None
) -> list[Suggestion]:
    """This steward's, and then this seat's. Of each, the one that has gone longest unsaid comes first."""
    latest = {}
    for place, whisper in enumerate(yet_to_return(moments, state)):
        is_the_stewards = steward is not None and whisper.steward == steward.id
        if (is_the_stewards or whisper.emotion is seat) and (secrets or not whisper.is_private):
            how = "embraced in private" if whisper.is_private else "embraced"
            source = f"{how} in chapter {CHAPTER_WORDS.get(whisper.chapter, whisper.chapter)}, and yet to come back"
            words = one_line(whisper.words)
            latest[words] = (not is_the_stewards, place), Suggestion(words, source, is_embraced=True)
    return [each for _, each in sorted(latest.values())]
