"""The log sheet: on its front everything that the table screen counts, for a pencil to carry on."""

from itertools import zip_longest

from guardian.devils.parsing.paper_cells import conditions_text
from guardian.devils.rules import State
from guardian.devils.rules.clock import chapter_seconds, cues
from guardian.devils.rules.dice import pool_text
from guardian.devils.rules.paper.sheet import (
    COUNTED_DEBTS,
    ShowdownStage,
    conditions_of,
    count_owed,
    showdown_of,
    stage_of,
)
from guardian.devils.rules.pieces import Steward, Tally
from guardian.devils.rules.terms import (
    CHAPTER_TITLES,
    LAST_CHAPTER,
    MOST_SEATS,
    SHATTERING_CRACK,
    Due,
    Force,
    Mood,
    Presence,
    Role,
)
from guardian.devils.sheets import battles
from guardian.devils.sheets.evening import evening_page
from guardian.devils.sheets.heart import heart
from guardian.devils.sheets.parts import (
    GAME,
    IMPRINT,
    INSTRUCTION,
    column_heads,
    held_boxes,
    instructed,
    ruled_row,
    seats_of,
    state_of,
    strength_table,
    victories_table,
)
from guardian.devils.story.reference import GLASS_TESTS
from guardian.devils.story.sittings import is_play, sittings
from guardian.devils.story.wording import chapter_title
from guardian.journal.reading import Saga
from guardian.journal.sittings import dates_text
from guardian.printing import furniture
from guardian.printing.fonts import Style
from guardian.printing.furniture import ENTRY, LABEL, NOTE, field, heading, tallies, tick_boxes
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job
from guardian.printing.typesetting import width_of
from guardian.text import hours_minutes

_EMOTION_COLUMNS = (132, 116, 116, 46, 62, 50)
_STEWARD_COLUMNS = {
    "Name": 104,
    "Word": 62,
    "Cursed by": 48,
    "Seen": 26,
    "Master": 52,
    "Held victories": 98,
    "Ally": 52,
    "Standing": 76,
    "Condition": 128,
}
_STEWARD_ROW, _FEWEST_ROWS = 20, 4
_FULL_TABLES_WOUNDS, _MOST_WOUND_BOXES = 10, 14


def draw(pen: Pen, job: Job) -> None:
    log_sheet(pen, state_of(job), job, date=_date_played(job.saga) if job.saga else "")


def _date_played(saga: Saga[State]) -> str:
    """The day on which the chapter's latest sitting began."""
    moments = [each for each in saga.moments if each.chapter == saga.state.chapter]
    return dates_text(sittings(list(filter(is_play, moments)) or moments[-1:])[-1:])


def log_sheet(pen: Pen, state: State, job: Job, footer: str = IMPRINT, date: str = "") -> None:
    filled = job.saga is not None
    # A blank sheet serves for any chapter, unless it was asked for one.
    any_chapter = not filled and job.chapter is None
    page = furniture.masthead(pen, furniture.framed_page(pen, footer), "Log Sheet", GAME)
    line, page = page.cut_top(16, 2)
    campaign, chapter, day = line.columns((4.4, 4.2, 3), 10)
    field(pen, campaign, "Campaign", state.title)
    field(
        pen,
        chapter,
        "Chapter",
        "" if any_chapter else chapter_title(state.chapter) + ("" if state.open else ", closed"),
    )
    field(pen, day, "Date", date)
    line, page = page.cut_top(16, 6)
    principal, dreamers = line.cut_left(campaign.width, 10)
    field(pen, principal, "Principal", state.lore.principal)
    field(pen, dreamers, "Dreamers", _dreamers(state, dreamers.width - width_of("Dreamers", LABEL) - 8))
    has_battles = state.chapter == LAST_CHAPTER and state.glass.empty
    spare_rows = MOST_SEATS - max(len(seats_of(state)), _FEWEST_ROWS)
    foot, page = page.cut_bottom(166 + (38 * spare_rows if has_battles else 0), 6)
    steward_rows = max(len(state.stewards), _FEWEST_ROWS) if state.stewards else MOST_SEATS
    stewards, page = page.cut_bottom(30 + min(_STEWARD_ROW * steward_rows, 156), 6)
    tables, page = page.cut_bottom(27, 6)
    _emotions(pen, page, state)
    strength, victories = tables.columns((7, 4), 8)
    strength_table(pen, strength, 8.5)
    victories_table(pen, victories, state.rules, 8.5)
    _stewards(pen, stewards, state, steward_rows, any_chapter)
    left, right = foot.columns((12, 8) if has_battles else (10, 9), 16)
    if has_battles:
        battles.ledger(pen, left)
    else:
        _glass(pen, left, state, filled)
    right = _clock(pen, right, state, job.saga.played.get(state.chapter, 0) if job.saga else 0, any_chapter)
    if any_chapter or state.chapter == 2 or state.in_showdown:
        _showdown(pen, right, state)
    elif has_battles:
        cracks, right = right.cut_bottom(20)
        battles.rules(pen, right.cut_top(4)[1], state)
        _cracks(pen, cracks, state.glass.cracks)
    evening_page(pen, state, footer, any_chapter)


def _dreamers(state: State, width: float) -> str:
    """Those the players have met, the ones in play first, and a count of any that the line cannot hold."""
    met = [each for each in state.cast if each.role is Role.DREAMER and each.revealed]
    names = [each.name for each in met if each.presence is Presence.ABROAD]
    names += [f"{each.name} (gone)" for each in met if each.presence is Presence.GONE]
    smallest, line = ENTRY._replace(size=ENTRY.size * 0.8), ""
    for count in range(1, len(names) + 1):
        longer = ", ".join(names[:count]) + (f" and {len(names) - count} more" if count < len(names) else "")
        if line and width_of(longer, smallest) > width:
            break
        line = longer
    return line


def _emotions(pen: Pen, box: Box, state: State) -> None:
    how = "Add marks to victories and look up the dice below. Each fog penalty takes off one die, down to 2"
    box = instructed(pen, box, "The Emotions", how)
    heads = ("Emotion, trigger and player", "Whisper marks", "Victories", "Fog penalty", "Strength", "Shadow cast")
    box = column_heads(pen, box, heads, _EMOTION_COLUMNS)
    seats = seats_of(state)
    for number, (seat, row) in enumerate(zip(seats, box.rows(max(len(seats), 4)), strict=False), 1):
        who, *counts, shadow = ruled_row(pen, row, _EMOTION_COLUMNS)
        _shadow(pen, shadow, seat.emotion in state.casters)
        first, player = who.inset(3, max(1, (who.height - 32) / 2)).rows(2)
        title = f"{number}  {seat.emotion}" if state.seats else seat.emotion
        trigger = first.cut_left(pen.text(first, title, Style(12, "caps")), 4)[1]
        pen.text(trigger, seat.emotion.trigger, NOTE, least=7)
        pen.text(player, seat.player + ("" if seat.present else " (absent)"), Style(10.5), least=8.5)
        if state.seats:
            _counts(pen, counts, state.tallies[seat.emotion])


def _shadow(pen: Pen, cell: Box, cast: bool) -> None:
    foot, room = cell.inset(3).cut_bottom(9)
    tick_boxes(pen, room.inset(room.width / 2 - 5.5, 0), 1, int(cast), 11)
    pen.text(foot, "this chapter" if cast else "", Style(7.5, "italic"), "centre")


def _counts(pen: Pen, cells: list[Box], tally: Tally) -> None:
    for cell, count in zip(cells, (tally.whispers, tally.victories, tally.fog_penalty), strict=False):
        foot, room = cell.inset(4, 3).cut_bottom(7)
        tallies(pen, room, count)
        pen.text(foot, str(count) if count else "", Style(8.5), "right")
    step, pool = cells[-1].inset(3).cut_bottom(9)
    pen.text(pool.cut_top(min(20, pool.height))[0], pool_text(tally.strength), Style(15, "bold"), "centre", least=9)
    pen.text(step, tally.next_step, Style(7.5, "italic"), "centre", least=6)


def _stewards(pen: Pen, box: Box, state: State, rows: int, any_chapter: bool) -> None:
    how = "Stroke a box for each victory held, and cross it when spent. Conditions are overleaf"
    left_out: tuple[str, ...] = ()
    if state.chapter == LAST_CHAPTER:
        how = "Write each standing after its opening roll, even a 0, and again as battles add to it"
        left_out = ("Seen", "Master", "Held victories")
    elif not any_chapter:
        left_out = ("Ally", "Standing")
    columns = {head: width for head, width in _STEWARD_COLUMNS.items() if head not in left_out}
    if state.chapter == LAST_CHAPTER:
        columns["Standing"] = 200
    widths = list(columns.values())
    box = column_heads(pen, instructed(pen, box, "The Stewards", how), list(columns), widths)
    for steward, row in zip_longest(state.stewards, box.rows(rows)):
        cells = dict(zip(columns, ruled_row(pen, row, widths), strict=True))
        for head, cell in cells.items():
            _steward_cell(pen, cell.inset(3, 0), head, state, steward or Steward(0, ""))


def _steward_cell(pen: Pen, cell: Box, head: str, state: State, who: Steward) -> None:
    match head:
        case "Name":
            pen.text(cell, who.name, Style(10.5), least=8.5)
        case "Word" if who.word:
            pen.text(cell, who.word.full_name, align="centre", least=7)
        case "Cursed by":
            pen.text(cell, state.cursed_by(who.id) or "", align="centre", least=7)
        case "Seen":
            tick_boxes(pen, cell.inset(cell.width / 2 - 4.5, 0), 1, int(who.appeared))
        case "Master":
            pen.text(cell, "Whisperer" if who.in_darkness else who.master or "", align="centre", least=7)
        case "Held victories":
            held_boxes(pen, cell.inset(0, 1.5), who.held)
        case "Ally":
            pen.text(cell, who.ally or "", align="centre", least=7)
        case "Standing" if who.opened or who.standing:
            pen.text(cell, str(who.standing), Style(11, "bold"))
        case "Condition" if who.id:
            _condition(pen, cell, conditions_text(state, who.id, conditions_of(state, who)))


def _condition(pen: Pen, cell: Box, text: str) -> None:
    style = Style(9.5, "italic")
    if width_of(text, style) <= cell.width or cell.height < _STEWARD_ROW - 2:
        pen.text(cell, text, style, least=6.5)
    else:
        pen.paragraph(cell.inset(0, 0.5), text, style._replace(size=8), leading=8.5)


def _glass(pen: Pen, box: Box, state: State, filled: bool) -> None:
    glass = state.glass
    box = heading(pen, box, "The Heart Glass", glass.condition if filled else " · ".join(Mood))
    upper, test = box.cut_top(100, 4)
    picture, figures = upper.cut_left(84, 10)
    heart(pen, picture, glass.cracks)
    *forces, cracks, owed = figures.rows((3, 3, 2.4, 2))
    for force, line in zip(Force, forces, strict=True):
        label, room = line.cut_left(44)
        pen.text(label, force, Style(10.5, "caps"))
        pen.rectangle(room.inset(0, 2), 0.35, furniture.FAINT)
        pen.text(room.inset(7, 0), str(glass.level(force)) if filled else "", Style(17, "bold"))
    _cracks(pen, cracks, glass.cracks)
    for what, cell in zip(COUNTED_DEBTS, owed.columns(2, 6), strict=True):
        words = "Tests owed" if what is Due.GLASS_TEST else "Bursts owed"
        field(pen, cell, words, str(count_owed(state, what) or ""))
    first, *lines, burst = test.rows(4)
    pen.text(first, "A test is one die plus the cracks. The sixth crack shatters the glass.", INSTRUCTION, least=7)
    cells = [cell for line in lines for cell in line.columns(2)]
    for (total, event), cell in zip(GLASS_TESTS.items(), cells, strict=True):
        pen.text(cell, total, Style(9.5, "bold"))
        pen.text(cell.cut_left(22)[1], event, Style(9.5))
    pen.text(burst, "A burst rolls the higher force + 3; each die of 4 or more drains a point.", INSTRUCTION, least=7)


def _cracks(pen: Pen, line: Box, count: int) -> None:
    label, room = line.cut_left(44)
    pen.text(label, "Cracks", Style(10.5, "caps"))
    tick_boxes(pen, room, SHATTERING_CRACK, count, 13)


def _clock(pen: Pen, box: Box, state: State, played: float, any_chapter: bool) -> Box:
    """One tick serves for the last cue and for the chapter's being over. Returns the room under it."""
    box = instructed(pen, box, "The Clock", f"A chapter lasts {hours_minutes(chapter_seconds(state.rules))}")
    line, box = box.cut_top(17, 3)
    began, so_far = line.columns(2, 10)
    field(pen, began, "Began at")
    field(pen, so_far, "Played", hours_minutes(played) if played else "")
    for chapter in CHAPTER_TITLES if any_chapter else (state.chapter,):
        for cue in cues(chapter, state.rules)[:-1]:
            line, box = box.cut_top(13)
            tick_boxes(pen, line, 1, int(played >= cue.at), 7.5)
            pen.text(line.cut_left(13)[1], hours_minutes(cue.at), Style(10, "bold"))
            used = pen.text(line.cut_left(38)[1], cue.name)
            if any_chapter:
                pen.text(line.cut_left(44 + used)[1], f"chapter {chapter}", NOTE, "right")
    line, box = box.cut_top(13.5, 3)
    _ticked(pen, line, "The chapter is over", not state.open)
    return box


def _ticked(pen: Pen, line: Box, label: str, is_ticked: bool) -> Box:
    """Returns the room to its right."""
    tick_boxes(pen, line, 1, int(is_ticked), 7.5)
    words = line.cut_left(13)[1]
    return words.cut_left(pen.text(words, label), 12)[1]


def _showdown(pen: Pen, box: Box, state: State) -> None:
    pen.rule(box.cut_top(0)[0], 0.35, furniture.FAINT)
    wounds, began, ended = box.cut_top(min(box.height, 46))[0].rows((4, 3, 3))
    _wounds(pen, wounds, state)
    stage = stage_of(state)
    beside = _ticked(pen, began, ShowdownStage.BEGUN, stage is not ShowdownStage.AHEAD)
    _ticked(pen, beside, ShowdownStage.FELLED, stage is ShowdownStage.FELLED)
    _ticked(
        pen, ended._replace(x=beside.x, width=beside.width), ShowdownStage.FINISHED, stage is ShowdownStage.FINISHED
    )


def _wounds(pen: Pen, box: Box, state: State) -> None:
    label, room = box.cut_left(84)
    if not (state.showdown or state.seats):
        pen.text(label, "Showdown wounds", LABEL, least=7)
        tick_boxes(pen, room, _FULL_TABLES_WOUNDS)
        return
    showdown = showdown_of(state)
    pen.text(label, f"Wounds, {showdown.wounds} of {showdown.target}", LABEL, least=7)
    if showdown.target <= _MOST_WOUND_BOXES:
        tick_boxes(pen, room, showdown.target, showdown.wounds)
