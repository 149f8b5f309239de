"""Closing one chapter, opening the next, and ending the saga."""

from collections.abc import Iterable, Mapping, Sequence

from guardian.devils.rules import events as ev, showdown, storm, winds
from guardian.devils.rules.moves import MoveBuilder, steward_of
from guardian.devils.rules.owed import owed_title
from guardian.devils.rules.pieces import Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHAPTER_WORDS, LAST_CHAPTER, Ending, challenge_text
from guardian.errors import Refusal
from guardian.journal.events import Event, Move, Recounted, recounted, words_in
from guardian.text import clean_prose, listed, sentence, spelled


def can_open_next(state: State) -> bool:
    return not state.open and not state.ending and state.chapter < LAST_CHAPTER


def in_demon_form(state: State) -> tuple[Steward, ...]:
    return tuple(steward for steward in state.stewards if steward.demon_form)


def still_open(state: State) -> tuple[str, ...]:
    """Unfinished business, in sentences fit for the players too."""
    threads = [f"{owed_title(state, owed)}." for owed in state.owed]
    for steward in state.stewards:
        if steward.conflict:
            threads.append(f"{steward.name} has a conflict open, at {challenge_text(steward.conflict.challenge)}.")
        if steward.casting:
            threads.append(f"{steward.name} is still {'in darkness' if steward.in_darkness else 'casting a shadow'}.")
    if state.showdown and not state.showdown.over:
        threads.append(f"The dark heart is {spelled(state.showdown.to_go, 'wound')} from falling.")
    return tuple(threads)


def closing_warnings(state: State) -> tuple[str, ...]:
    """What this chapter was meant to hold and has not."""
    unseen = [steward.name for steward in storm.yet_to_appear(state)]
    unopened = [str(emotion) for emotion in winds.yet_to_open(state)]
    finish = "The dark heart still stands, so the principal finishes it and the glass empties."
    checks = (
        (1, unseen, f"Yet to appear: {listed(unseen)}."),
        (1, not storm.has_dreamer(state), "No dreamer has been met, and the later chapters need one."),
        (1, not storm.has_shadow(state), "The shadow has not been revealed."),
        (2, not state.showdown, "There has been no showdown; the glass empties when chapter three opens."),
        (state.chapter, state.in_showdown, finish),
        (3, unopened, f"No opening roll was made for {listed(unopened)}."),
    )
    return tuple(text for chapter, lacking, text in checks if chapter == state.chapter and lacking and not state.ending)


def close_chapter(state: State, next_time: str | None = None, restore: Iterable[int] = (), epilogue: str = "") -> Move:
    """`restore` names the stewards who lose their demon form. Closing the third chapter decides the ending.

    Unless others are given, the words for next time stay as they are.
    """
    if not state.open:
        raise Refusal(f"Chapter {CHAPTER_WORDS[state.chapter]} is already closed.")
    builder = MoveBuilder(state, *closing_warnings(state))
    close(builder, next_time)
    builder.add(*(ev.FormChanged(each, None) for each in dict.fromkeys(restore) if steward_of(state, each).demon_form))
    if state.chapter == LAST_CHAPTER and not state.ending:
        builder.add(winds.ending_now(state))
    _write_epilogue(builder, epilogue)
    return builder.move(f"closing chapter {CHAPTER_WORDS[state.chapter]}")


def with_whispers_returned(closing: Move, returned: Mapping[str, str]) -> Move:
    """`returned` has public words for what came of each whisper, by the key of its loose end."""
    told = {key: words for key, text in returned.items() if (words := clean_prose(text))}
    tied = closing._replace(events=(*closing.events, *map(ev.LooseEndTied, told)))
    return recounted(tied, "\n".join(map(sentence, told.values())))


def whispers_returned(closing: Sequence[Event[State]]) -> dict[str, str]:
    """Read back from the events of a closing."""
    keys = (each.key for each in closing if isinstance(each, ev.LooseEndTied))
    return dict(zip(keys, words_in(closing, Recounted).split("\n"), strict=False))


def close(builder: MoveBuilder, next_time: str | None = None) -> None:
    state = builder.state
    words = state.lore.next_time if next_time is None else clean_prose(next_time)
    builder.add(ev.ChapterClosed(state.chapter, words))
    if state.in_showdown:
        showdown.finish(builder, by_principal=True)
    if state.rules.penalties_end_with_chapter and any(tally.fog_penalty for tally in state.tallies.values()):
        builder.add(ev.PenaltiesLifted())


def _write_epilogue(builder: MoveBuilder, epilogue: str) -> None:
    if (text := clean_prose(epilogue)) and text != builder.state.lore.epilogue:
        builder.add(ev.Described("epilogue", text))


def open_chapter(state: State) -> Move:
    if state.open:
        raise Refusal(f"Close chapter {CHAPTER_WORDS[state.chapter]} before opening the next.")
    if not can_open_next(state):
        raise Refusal("The saga has ended, so there is no next chapter.")
    builder = MoveBuilder(state)
    open_at(builder, state.chapter + 1)
    return builder.move(f"opening chapter {CHAPTER_WORDS[state.chapter + 1]}")


def open_at(builder: MoveBuilder, chapter: int) -> None:
    builder.add(ev.ChapterOpened(chapter))
    if chapter == LAST_CHAPTER:
        # Even if it is empty already, since the entry that emptied it may yet be struck out.
        builder.add(ev.HeldCleared(), ev.GlassEmptied())


def end_saga(state: State, epilogue: str = "") -> Move:
    """The whisperer lets a shattered glass end the story."""
    if state.ending:
        raise Refusal("The saga has already ended.")
    if not state.glass.shattered:
        raise Refusal("Only a shattered glass ends the saga early; otherwise close chapter three.")
    builder = MoveBuilder(state).add(ev.SagaEnded(Ending.SHATTERED))
    if state.open:
        builder.add(ev.ChapterClosed(state.chapter))
    _write_epilogue(builder, epilogue)
    return builder.move("ending the saga")
