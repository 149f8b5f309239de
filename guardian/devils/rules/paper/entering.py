"""A whole sheet as one action. Each line of the evening is an ordinary entry, so it is told and mended like any."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from guardian import limits
from guardian.devils.rules import chapters, events as ev, showdown, whispers, winds
from guardian.devils.rules.by_hand import Dial, set_all
from guardian.devils.rules.moves import MoveBuilder, seat_of, steward_of
from guardian.devils.rules.paper import stewards
from guardian.devils.rules.paper.sheet import Paper, ShowdownStage, count_owed, showdown_of, stage_of
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.shadow import objections
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHAPTER_WORDS, LAST_CHAPTER, Due, Emotion
from guardian.errors import Refusal
from guardian.journal.events import Batch, Move, Noted
from guardian.journal.history import fold
from guardian.text import clean_name, clean_prose, plural, searchable

LABEL = "entering the paper sheet"
SHOWDOWN_ENDS = Move("the showdown's end", ())
"""What a line gives that only says where the front's showdown ended."""
WONDER, FURY, WOUNDS, TARGET = Dial("wonder"), Dial("fury"), Dial("wounds"), Dial("target")


def chapter_to_play(state: State) -> int:
    return state.chapter + 1 if chapters.can_open_next(state) else state.chapter


def chapters_on_offer(state: State) -> range:
    last = state.chapter if state.ending else LAST_CHAPTER
    return range(state.chapter, last + 1)


def as_it_begins(state: State, chapter: int) -> State:
    """The table that a sheet for this chapter starts from."""
    builder = MoveBuilder(state)
    if chapter > state.chapter:
        if state.open:
            chapters.close(builder)
        chapters.open_at(builder, chapter)
    return builder.state


def whisper(state: State, emotion: Emotion, steward: int | None, text: str, refused: bool) -> Move:
    """Its roll is long over, so it leaves no die waiting."""
    seat_of(state, emotion)
    through = steward_of(state, steward) if steward else state.allied_with(emotion)
    heard = (emotion, through.id if through else None, clean_prose(text))
    builder = MoveBuilder(state).add(ev.Whispered(*heard, refused=True) if refused else ev.Marked(*heard))
    prepared = (each.id for each in state.bank.values() if searchable(each.text) == searchable(text.strip()))
    whispers.spend_banked(builder, next(prepared, None))
    return builder.move("whisper")


def shadow(state: State, emotion: Emotion, steward: int) -> Move:
    seat_of(state, emotion)
    who = steward_of(state, steward)
    warnings = objections(state, who._replace(master=emotion))
    return Move("shadow-casting", (ev.ShadowCast(who.id, emotion),), tuple(warnings))


class _Entries:
    """A batch in the making."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.moves: list[Move] = []

    def add(self, move: Move) -> None:
        if move.events:
            self.state = fold(self.state, move.events)
            self.moves.append(move)

    @contextmanager
    def entry(self) -> Iterator[MoveBuilder]:
        builder = MoveBuilder(self.state)
        yield builder
        self.add(builder.move(LABEL))


def from_paper(state: State, paper: Paper, clocks: Mapping[int, float]) -> Batch:
    """`clocks` is the record's, since the time goes in as an offset that undo removes."""
    entries = _Entries(state)
    _begin(entries, paper, clocks)
    start = entries.state
    rows = stewards.rows_of(start, paper)
    for row in rows:
        if row.ally is not start.roster[row.steward].ally:
            entries.add(Move(LABEL, (ev.Allied(row.steward, row.ally),)))
    paper = _copy_evening(entries, paper, rows)
    for row in rows:
        builder = MoveBuilder(entries.state).add(ev.TotalsCopied())
        stewards.copy_row(builder, row)
        if builder.events[1:]:
            entries.add(builder.move(LABEL))
    stage = _stage_reached(entries.state, paper)
    warnings = [*_doubts_about_totals(start, entries.state, paper), *_copy_totals(entries, paper, stage)]
    _copy_showdown(entries, paper, stage)
    with entries.entry() as builder:
        winds.end_at_once_if_due(builder)
    if (epilogue := clean_prose(paper.epilogue)) and epilogue != state.lore.epilogue:
        entries.add(Move(LABEL, (ev.Described("epilogue", epilogue),)))
    if [event for move in entries.moves for event in move.events] == [ev.PaperEntered(paper.chapter)]:
        return Batch(LABEL, (), tuple(warnings))
    if state.open and state.in_showdown and paper.chapter > state.chapter:
        warnings.insert(0, "The dark heart still stands as the last chapter closes, so the principal finishes it.")
    if not start.open:
        warnings.insert(0, f"Chapter {CHAPTER_WORDS[paper.chapter]} is closed, and this changes its record.")
    warnings += [warning for move in entries.moves for warning in move.warnings]
    return Batch(LABEL, tuple(entries.moves), tuple(dict.fromkeys(warnings)))


def _begin(entries: _Entries, paper: Paper, clocks: Mapping[int, float]) -> None:
    state = entries.state
    if not state.chapter <= paper.chapter <= LAST_CHAPTER:
        now = CHAPTER_WORDS[state.chapter]
        raise Refusal(f"This campaign is in chapter {now}; choose that or a later one, up to three.")
    is_later = paper.chapter > state.chapter
    if is_later and state.ending:
        raise Refusal("The saga has ended, so there is no later chapter.")
    if is_later and state.open:
        with entries.entry() as builder:
            chapters.close(builder)
    with entries.entry() as builder:
        builder.add(ev.PaperEntered(paper.chapter, paper.day))
        if is_later:
            chapters.open_at(builder, paper.chapter)
        if paper.played is not None:
            _set_clock(builder, paper.played, int(clocks.get(paper.chapter, 0)))
    if paper.principal is not None and (name := clean_name(paper.principal)) != state.lore.principal:
        entries.add(Move(LABEL, (ev.Described("principal", name),)))


def _copy_evening(entries: _Entries, paper: Paper, rows: list[stewards.StewardRow]) -> Paper:
    """A shadow that no line places comes before the last line of story. Returns what is left to copy."""
    trial, last_words = _Entries(entries.state), len(paper.evening)
    for at, step in enumerate(paper.evening):
        trial.add(line := step(trial.state))
        if any(_is_story(event) for event in line.events):
            last_words = at
    for step in paper.evening[:last_words]:
        paper = _copy_line(entries, paper, step(entries.state))
    for cast in stewards.shadows_cast(trial.state, paper, rows):
        entries.add(Move(LABEL, (cast,)))
    for step in paper.evening[last_words:]:
        paper = _copy_line(entries, paper, step(entries.state))
    return paper


def _is_story(event: object) -> bool:
    return event.shared if isinstance(event, Noted) else isinstance(event, ev.Marked | ev.Whispered)


def _copy_line(entries: _Entries, paper: Paper, line: Move) -> Paper:
    if line is not SHOWDOWN_ENDS:
        entries.add(line)
        return paper
    stage = _stage_reached(entries.state, paper)
    if not stage.is_over:
        raise Refusal("The back says where the showdown ends, so say on the front how it ended.")
    _copy_showdown(entries, paper, stage)
    # Its last burst has emptied the glass, whatever the front had in it.
    numbers = {dial: value for dial, value in paper.numbers.items() if dial not in (WONDER, FURY, WOUNDS, TARGET)}
    return paper._replace(numbers=numbers, owed={}, stage=None, last_burst="")


def _set_clock(builder: MoveBuilder, played: int, ticked: int) -> None:
    if not 0 <= played <= limits.SECONDS:
        raise Refusal(f"The clock counts from nothing up to {limits.SECONDS // 3600} hours.")
    if played - ticked != builder.state.offsets.get(builder.state.chapter, 0):
        builder.add(ev.ClockSet(builder.state.chapter, played, played - ticked))


def _doubts_about_totals(start: State, after_the_lines: State, paper: Paper) -> Iterator[str]:
    """The likeliest slips: an evening's count typed for a total, and a whisper written down but never marked."""
    for dial, value in paper.numbers.items():
        if dial.number not in ("whispers", "victories"):
            continue
        was, counted = dial.value(start), dial.value(after_the_lines)
        if value < was:
            yield f"{dial.label(start)} fall from {was} to {value}. Type the total for the whole saga."
        elif value < counted:
            written = plural(counted - was, "embraced whisper")
            yield f"{dial.emotion} has {written} on the back, but the marks rise by {value - was}. The total stands."


def _copy_totals(entries: _Entries, paper: Paper, stage: ShowdownStage) -> list[str]:
    """Returns the rules that they break."""
    state = entries.state
    builder = MoveBuilder(state).add(ev.TotalsCopied())
    numbers = {dial: value for dial, value in paper.numbers.items() if dial not in (WOUNDS, TARGET)}
    forces = [numbers.get(dial, dial.value(state)) for dial in (WONDER, FURY)]
    is_drained = not any(forces) and (WONDER in numbers or FURY in numbers)
    stays_empty = state.chapter == LAST_CHAPTER and state.glass.empty
    builder.warn(stays_empty and any(forces), "The glass is empty in chapter three, so Wonder and Fury stay at 0.")
    if is_drained or stays_empty:
        numbers = {dial: value for dial, value in numbers.items() if dial not in (WONDER, FURY)}
    set_all(builder, numbers)
    awaits_last_burst = stage.is_over and not stage_of(state).is_over
    if is_drained and not (awaits_last_burst or builder.state.glass.empty):
        builder.add(ev.GlassEmptied())
    for what, count in paper.owed.items():
        _copy_owed(builder, what, count)
    if builder.events[1:]:
        entries.add(builder.move(LABEL))
    return builder.warnings


def _copy_owed(builder: MoveBuilder, what: Due, count: int) -> None:
    if builder.state.glass.empty:
        builder.warn(count, f"The glass is empty, so no {what} can be owed.")
        return
    standing = [each for each in builder.state.owed if each.what is what]
    builder.add(*map(ev.Settled, standing[: max(len(standing) - count, 0)]))
    builder.add(*[ev.Incurred(Owed(what))] * (count - count_owed(builder.state, what)))


def _stage_reached(state: State, paper: Paper) -> ShowdownStage:
    """A wound means that it began, and enough of them that the dark heart fell, whatever is ticked."""
    now = stage_of(state)
    if now.is_over:
        if paper.stage not in (None, now) or paper.numbers.keys() & {WOUNDS, TARGET} or paper.last_burst.strip():
            raise Refusal("The showdown is already over, so the sheet cannot change it; mend it in the Chronicle.")
        return now
    stage = paper.stage or now
    if stage is ShowdownStage.AHEAD and now is ShowdownStage.BEGUN:
        raise Refusal("The showdown has begun, and only Undo takes that back.")
    wounds = paper.numbers.get(WOUNDS, showdown_of(state).wounds)
    if not stage.is_over and wounds >= paper.numbers.get(TARGET, showdown_of(state).target):
        return ShowdownStage.FELLED
    if not stage.is_over and paper.last_burst.strip():
        raise Refusal("The last burst comes when the showdown ends, so say how it ended, or clear it.")
    return ShowdownStage.BEGUN if stage is ShowdownStage.AHEAD and wounds else stage


def _copy_showdown(entries: _Entries, paper: Paper, stage: ShowdownStage) -> None:
    if stage is ShowdownStage.AHEAD or stage_of(entries.state).is_over:
        return
    if not entries.state.showdown:
        began = showdown.begin_showdown(entries.state)
        first, *rest = began.events
        if TARGET in paper.numbers and isinstance(first, ev.ShowdownBegan):
            first = ev.ShowdownBegan(paper.numbers[TARGET], first.heart)
        entries.add(began._replace(events=(first, *rest)))
    with entries.entry() as builder:
        fight = showdown_of(builder.state)
        target = paper.numbers.get(TARGET, fight.target)
        wounds = paper.numbers.get(WOUNDS, target if stage is ShowdownStage.FELLED else fight.wounds)
        if target != fight.target:
            builder.add(ev.NumberSet("target", target, fight.target))
        if wounds != fight.wounds:
            builder.add(ev.NumberSet("wounds", wounds, fight.wounds))
        builder.warn(
            stage is ShowdownStage.FELLED and wounds < target, f"The dark heart falls at {wounds} of {target} wounds."
        )
        if stage.is_over:
            showdown.finish(builder, by_principal=stage is ShowdownStage.FINISHED, change=clean_prose(paper.last_burst))
