"""A player's page between stories: the Task, a deal, subplots and inner Marks."""

from collections.abc import Sequence

from guardian.infernopolis.phones import table_page
from guardian.infernopolis.play.player import LINE, Player
from guardian.infernopolis.rules import dealing, ticks
from guardian.infernopolis.rules.questionnaires import form_of
from guardian.infernopolis.rules.state import CIRCLES
from guardian.infernopolis.rules.subplots import INNER_WORTHS
from guardian.infernopolis.story import wording
from guardian.infernopolis.story.board import BoardPoster, board_sheet
from guardian.infernopolis.story.prompts import ideas
from guardian.phones.page import (
    Child,
    Element,
    button,
    drop_down,
    folded,
    form,
    group,
    kept_line,
    listing,
    section,
    text_field,
    words,
)


def next_story(player: Player, poster: BoardPoster | None, busy: bool = False) -> list[Child]:
    """Someone `busy` with a sheet hears of it only once there is a Task."""
    state, seat, plan = player.state, player.seat, player.plan
    if dealing.unready(state) or not seat.present:
        return []
    waiting = words(f"{state.seat(plan.dealer).full_name} is the Dealer, and sets the Task.", "small")
    told = [words(poster.task, "name"), *table_page.call(poster), _deal(player)] if poster else [waiting]
    if busy and not poster:
        return (
            [group("panel", folded("Set the Task", _task_form(player)), key="task")] if seat.id == plan.dealer else []
        )
    if seat.id == plan.dealer:
        return [
            section("You are the Dealer", *(told if poster else ()), _task_form(player), look="" if poster else "calls")
        ]
    return [section("The next story", *told)]


def _deal(player: Player) -> Child:
    state, seat, partner = player.state, player.seat, player.plan.partner
    if partner:
        news = words(f"{state.seat(partner).full_name} is the Soul's partner.")
        return group("stack", news, button("Back out of the deal", "partner", on=False) if partner == seat.id else None)
    if not dealing.can_partner(state):
        return None
    if seat.is_soul:
        return words("For a deal, ask one demon aloud to side with you in this story. They say yes on their phone.")
    return button("If the Soul asks you for a deal, take it", "partner", on=True)


def _task_form(player: Player) -> Element:
    state, plan = player.state, player.plan
    circles: dict[object, str] = {None: "Choose one…"}
    for circle in CIRCLES:
        circles[circle] = f"{circle}: {'. '.join(wording.needs(dealing.who_needs(state, circle)))}"
    buttons: dict[object, str] = {None: "None"}
    buttons |= {slot.at: f"+{slot.worth} {slot.text}" for slot in ticks.slots(state, player.seat) if slot.text}
    return form(
        *("task", "Tell the table"),
        text_field("task", "The Task", "Start with a verb", lines=2, value=plan.task),
        folded("Verbs to start with", words(f"{', '.join(ideas('verbs'))}.", "prose")),
        drop_down("circle", "The Circle at stake", circles, plan.circle),
        drop_down("button", "A button worked into it (one at most, by Guardian's ruling)", buttons, plan.button),
        words("The story is begun on the laptop.", "small"),
        top=True,
    )


def inner_places(player: Player, notes: Sequence[str]) -> Element | None:
    """With the last story's notes in view, since that is where they come from."""
    state, seat = player.state, player.seat
    if not state.stories:
        return None
    labels = [f"Inner Mark worth {n}" if seat.is_soul else f"Subplot {at}" for at, n in enumerate(INNER_WORTHS, 1)]
    lines = (
        kept_line("inner", text_field(f"line{at}", label, value=text, most=LINE), at=at)
        for at, (label, text) in enumerate(zip(labels, player.inner_lines, strict=True))
    )
    recalled = listing(words(each, "italic") for each in notes)
    return section(
        "Your inner Marks" if seat.is_soul else "The demons' subplots",
        recalled and group("", words(f"From story {state.chapter}", "label"), recalled),
        words("Keep these, or write over any with something from the story.", "small"),
        words(f"Each line is kept as you leave it{'' if seat.is_soul else ', for all the demons'}.", "small"),
        *lines,
        None if seat.is_soul or len(seat.inner) < 2 else _ranking(player),
    )


def _ranking(player: Player) -> Element:
    rows = (
        group(
            "split",
            words(f"{worth} · {subplot}", "name"),
            group("end", button("Move up", "rank", subplot=subplot, place=place - 1)) if place else None,
        )
        for place, (subplot, worth) in enumerate(zip(player.seat.inner, INNER_WORTHS, strict=False))
    )
    return group("", words("Their worth on your own Controller", "label"), listing(rows))


def filed_sheet(player: Player) -> list[Child]:
    seat = player.seat
    change = button(f"Change your {form_of(seat).sheet}", "step", to="sheet", top=True)
    return [table_page.sheet(board_sheet(player.state, seat), seat.is_soul), group("panel", change, key="change")]
