"""The log sheet: everything the table screen counts, on one page that a pencil can carry on."""

from itertools import zip_longest

from guardian.devils.rules import State
from guardian.devils.rules.clock import chapter_seconds, cues
from guardian.devils.rules.dice import pool_text
from guardian.devils.rules.owed import owed_title
from guardian.devils.rules.pieces import Showdown, Tally
from guardian.devils.rules.showdown import wounds_needed
from guardian.devils.rules.terms import (
    CHAPTER_TITLES,
    LAST_CHAPTER,
    MOST_SEATS,
    SHATTERING_CRACK,
    Force,
    Mood,
    Presence,
    Role,
)
from guardian.devils.sheets.heart import heart
from guardian.devils.sheets.parts import GAME, IMPRINT, column_heads, ruled_row, seats_of, state_of, strength_table
from guardian.devils.story.reference import GLASS_TESTS
from guardian.devils.story.sittings import dates_text, is_play, sittings
from guardian.devils.story.status import tags
from guardian.devils.story.wording import chapter_title
from guardian.journal.reading import Saga
from guardian.printing import furniture
from guardian.printing.fonts import Style
from guardian.printing.furniture import ENTRY, LABEL, NOTE, field, heading, tallies, tick_boxes
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job
from guardian.printing.typesetting import width_of
from guardian.text import capital, hours_minutes, sentence

_EMOTION_COLUMNS = (112, 124, 124, 48, 60, 50)
_STEWARD_COLUMNS = (140, 74, 62, 72, 70, 100)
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
    foot, page = page.cut_bottom(168, 8)
    stewards, page = page.cut_bottom(30 + 17 * MOST_SEATS + 5 * max(0, len(state.stewards) - MOST_SEATS), 8)
    table, page = page.cut_bottom(30, 7)
    _emotions(pen, page, state)
    strength_table(pen, table)
    _stewards(pen, stewards, state)
    glass, clock = foot.columns((10, 9), 16)
    _glass(pen, glass, state, filled)
    _clock(pen, clock, state, job.saga.played.get(state.chapter, 0) if job.saga else 0, any_chapter)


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
    box = heading(pen, box, "The Emotions", how)
    heads = ("Emotion, trigger and player", "Whisper marks", "Victories", "Fog penalty", "Strength", "Shadow cast")
    box = column_heads(pen, box, heads, _EMOTION_COLUMNS)
    seats = seats_of(state)
    for number, (seat, row) in enumerate(zip(seats, box.rows(max(len(seats), 4)), strict=False), 1):
        who, *counts, shadow = ruled_row(pen, row, _EMOTION_COLUMNS)
        _shadow(pen, shadow, seat.emotion in state.casters)
        name, trigger, player = who.inset(3, max(2, (who.height - 44) / 2)).rows((15, 10, 15))
        pen.text(name, f"{number}  {seat.emotion}" if state.seats else seat.emotion, Style(13, "caps"))
        pen.text(trigger, seat.emotion.trigger + ("" if seat.present else " (absent)"), NOTE)
        pen.text(player, seat.player, Style(10.5), least=8.5)
        if state.seats:
            _counts(pen, counts, state.tallies[seat.emotion])


def _shadow(pen: Pen, cell: Box, cast: bool) -> None:
    foot, room = cell.inset(3).cut_bottom(9)
    tick_boxes(pen, room.inset(room.width / 2 - 5.5, 0), 1, int(cast), 11)
    pen.text(foot, "this chapter" if cast else "", Style(7.5, "italic", 0.2), "centre")


def _counts(pen: Pen, cells: list[Box], tally: Tally) -> None:
    for cell, count in zip(cells, (tally.whispers, tally.victories, tally.fog_penalty), strict=False):
        foot, room = cell.inset(4, 3).cut_bottom(7)
        tallies(pen, room, count)
        pen.text(foot, str(count) if count else "", Style(8, grey=0.3), "right")
    step, pool = cells[-1].inset(3).cut_bottom(9)
    pen.text(pool.cut_top(20)[0], pool_text(tally.strength), Style(17, "bold"), "centre", least=9)
    pen.text(step, tally.next_step, Style(7.5, "italic", 0.2), "centre", least=6)


def _stewards(pen: Pen, box: Box, state: State) -> None:
    box = heading(pen, box, "The Stewards")
    last = state.chapter == LAST_CHAPTER
    middle = ("Ally", "Standing") if last else ("Master", "Held victories")
    box = column_heads(pen, box, ("Name", "Word", "Cursed by", *middle, "Condition"), _STEWARD_COLUMNS)
    for steward, row in zip_longest(state.stewards, box.rows(max(len(state.stewards), MOST_SEATS))):
        name, word, curse, master, count, condition = (
            cell.inset(3, 0) for cell in ruled_row(pen, row, _STEWARD_COLUMNS)
        )
        if steward:
            pen.text(name, steward.name, Style(10.5), least=8.5)
            pen.text(word, steward.word.full_name if steward.word else "", align="centre")
            pen.text(curse, state.cursed_by(steward.id) or "", align="centre")
            holder = steward.ally if last else "Whisperer" if steward.in_darkness else steward.master
            pen.text(master, holder or "", align="centre")
            tallies(pen, count.inset(0, row.height / 2 - 5.5), steward.standing if last else steward.held, 8.5)
            pen.text(
                condition, ", ".join(tags(state, steward._replace(held=0))), Style(9, "italic"), "centre", least=6.5
            )


def _glass(pen: Pen, box: Box, state: State, filled: bool) -> None:
    glass = state.glass
    box = heading(pen, box, "The Heart Glass", glass.condition if filled else " · ".join(Mood))
    upper, test = box.cut_top(98, 2)
    picture, figures = upper.cut_left(92, 12)
    heart(pen, picture, glass.cracks)
    *forces, cracks = figures.rows((3, 3, 2.4))
    for force, line in zip(Force, forces, strict=True):
        label, room = line.cut_left(44)
        pen.text(label, force, Style(10.5, "caps"))
        pen.rectangle(room.inset(0, 4), 0.35, furniture.FAINT)
        pen.text(room.inset(7, 0), str(glass.level(force)) if filled else "", Style(17, "bold"))
    label, room = cracks.cut_left(44)
    pen.text(label, "Cracks", Style(10.5, "caps"))
    tick_boxes(pen, room, SHATTERING_CRACK, glass.cracks, 13)
    first, *lines, burst = test.rows(4)
    pen.text(first, "A test is one die plus the cracks. The sixth crack shatters the glass.", NOTE, least=7)
    cells = [cell for line in lines for cell in line.columns(2)]
    for (total, event), cell in zip(GLASS_TESTS.items(), cells, strict=True):
        pen.text(cell, total, Style(9.5, "bold"))
        pen.text(cell.cut_left(22)[1], event, Style(9.5))
    pen.text(burst, "A burst rolls the higher force + 3; each die of 4 or more drains a point.", NOTE, least=7)


def _clock(pen: Pen, box: Box, state: State, played: float, any_chapter: bool) -> None:
    box = heading(pen, box, "The Clock", f"A chapter lasts {hours_minutes(chapter_seconds(state.rules))}")
    line, box = box.cut_top(19, 4)
    began, so_far = line.columns(2, 10)
    field(pen, began, "Began at")
    field(pen, so_far, "Played", hours_minutes(played) if played else "")
    for chapter in CHAPTER_TITLES if any_chapter else (state.chapter,):
        for cue in cues(chapter, state.rules)[: -1 if any_chapter else None]:
            line, box = box.cut_top(13.5)
            tick_boxes(pen, line, 1, int(played >= cue.at), 7.5)
            pen.text(line.cut_left(13)[1], hours_minutes(cue.at), Style(10, "bold"))
            used = pen.text(line.cut_left(38)[1], cue.name)
            if any_chapter:
                pen.text(line.cut_left(44 + used)[1], f"chapter {chapter}", NOTE, "right")
    if any_chapter or state.chapter == 2:
        line, box = box.cut_top(20)
        _wounds(pen, line, state)
    owed = "; ".join(owed_title(state, each) for each in state.owed)
    furniture.ruled(pen, box, sentence(f"Owed: {capital(owed)}") if owed else "", Style(9.5, "italic"), 17)


def _wounds(pen: Pen, box: Box, state: State) -> None:
    label, room = box.cut_left(84)
    if not (state.showdown or state.seats):
        pen.text(label, "Showdown wounds", LABEL, least=7)
        tick_boxes(pen, room, _FULL_TABLES_WOUNDS)
        return
    showdown = state.showdown or Showdown(wounds_needed(state))
    pen.text(label, f"Wounds, {showdown.wounds} of {showdown.target}", LABEL, least=7)
    if showdown.target <= _MOST_WOUND_BOXES:
        tick_boxes(pen, room, showdown.target, showdown.wounds)
