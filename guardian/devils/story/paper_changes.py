"""What entering a paper sheet would change, in words, before it does."""

from typing import NamedTuple

from guardian.devils.rules import State, events as ev, public, winds
from guardian.devils.rules.paper.entering import as_it_begins
from guardian.devils.rules.terms import CHAPTER_WORDS, LAST_CHAPTER
from guardian.devils.story.narration import preview
from guardian.devils.story.ruleset import derived, facts
from guardian.journal.events import Batch, Move, Noted
from guardian.journal.history import fold
from guardian.text import hours_minutes, listed

_STORY = (
    *(ev.PaperEntered, ev.SceneBegan, Noted, ev.Marked, ev.Whispered, ev.Allied, ev.ShadowCast, ev.DarknessFell),
    *(ev.FigureRevealed, ev.FigureMoved, ev.LostInFog, ev.FormChanged, ev.ShowdownBegan, ev.ShowdownEnded),
    *(ev.SagaEnded, ev.ShadowTicked),
)
_UNLISTED = ("Time added from paper", "The scene number", "Rematch locks")


class PaperChanges(NamedTuple):
    heading: str
    table: list[str]
    story: list[str]
    warnings: tuple[str, ...]
    private: tuple[str, ...] = ()


def paper_changes(state: State, chapter: int, batch: Batch, secrets: bool, is_over: bool = False) -> PaperChanges:
    closing = f" Then the next card closes chapter {CHAPTER_WORDS[chapter]}." if is_over else ""
    before, after = as_it_begins(state, chapter), fold(state, batch.events)
    warnings = (*batch.warnings, *_blank_standings(after if batch.events else before))
    if not batch.events:
        return PaperChanges(f"Nothing on the sheet differs from the table.{closing}", [], [], warnings)
    known = set(before.figures)
    if not secrets:
        before, after = public(before), public(after)
    new = [f"New to the cast: {each.name} ({each.role})" for each in after.cast if each.id not in known]
    clock = [f"Time played: {hours_minutes(each.played)}" for each in batch.events if isinstance(each, ev.ClockSet)]
    table = [*new, *clock, *_differences(before, after)]
    private = tuple(words if secrets else "(hidden)" for words in map(_private_note, batch.moves) if words)
    return PaperChanges(_heading(state, chapter) + closing, table, _story(state, batch, secrets), warnings, private)


def _blank_standings(state: State) -> list[str]:
    """They decide the ending as surely as any that were written down."""
    blank = [who.name for who in state.stewards if not (who.opened or who.standing)]
    if state.chapter != LAST_CHAPTER or state.ending or not blank:
        return []
    whose = "Every standing is blank" if len(blank) == len(state.stewards) else f"No standing for {listed(blank)}"
    victor = winds.standings(state).victor
    ending = f"{victor.name} wins" if victor else "no steward wins"
    return [f"{whose}. A blank counts as 0, and standings decide the ending: if the chapter closes so, {ending}."]


def _private_note(move: Move) -> str:
    first = move.events[0]
    return first.text if isinstance(first, Noted) and not first.shared else ""


def _heading(state: State, chapter: int) -> str:
    now, then = CHAPTER_WORDS[state.chapter], CHAPTER_WORDS[chapter]
    if chapter == state.chapter:
        return f"This goes into chapter {now}."
    if state.open:
        return f"Chapter {now} closes, and this opens chapter {then}."
    return f"This opens chapter {then}."


def _facts(state: State) -> dict[str, str]:
    found = facts(state) | derived(state)
    for seat in state.seats:
        found[f"{seat.emotion}'s shadow"] = "cast" if seat.emotion in state.casters else "not cast"
    for who in state.stewards:
        found[f"{who.name}'s first appearance"] = "made" if who.appeared else "to come"
        found[f"{who.name}'s whisper die"] = "waiting" if who.whispered else "none"
    return found


def _differences(before: State, after: State) -> list[str]:
    was, now = _facts(before), _facts(after)
    changed = [name for name, value in now.items() if value != was.get(name) and name not in _UNLISTED]
    return [_difference(name, now[name], was.get(name, "")) for name in changed]


def _difference(name: str, value: str, was: str) -> str:
    """The old value is left out where it can only have been the opposite."""
    value, was = _plainly(value), _plainly(was)
    return f"{name}: {value}" if was in ("", "to come", f"not {value}") else f"{name}: {value} (was {was})"


def _plainly(value: str) -> str:
    return value.removesuffix(" (revealed)").replace(" (secret)", ", in secret")


def _story(state: State, batch: Batch, secrets: bool) -> list[str]:
    lines = []
    for move in batch.moves:
        first = move.events[0]
        if _private_note(move):
            continue
        if isinstance(first, ev.Described) and first.topic == "epilogue":
            lines.append(f"Epilogue: {first.text}")
        elif any(isinstance(event, _STORY) for event in move.events) and not isinstance(first, ev.TotalsCopied):
            told = preview(state, move, secrets)
            lines.append(
                told.whole if isinstance(move.events[0], ev.PaperEntered) else " ".join((told.text, *told.turns))
            )
        state = fold(state, move.events)
    return lines
