"""The standings, for `guardian show`."""

from typing import Any

from guardian.infernopolis.rules import ticks
from guardian.infernopolis.rules.dealing import next_dealer
from guardian.infernopolis.rules.state import CIRCLES, Seat, State, Story
from guardian.infernopolis.story import wording
from guardian.journal.campaign import Campaign
from guardian.text import listed, one_line


def as_json(campaign: Campaign[State]) -> dict[str, Any]:
    state = campaign.state
    return {
        "game": campaign.rules.id,
        "title": state.title,
        "story": state.chapter,
        "free": state.is_soul_free,
        "switches": sorted(state.switches),
        "subplots": list(state.chosen_subplots),
        "seats": [_seat(state, seat) for seat in state.seats],
        "stories": [_story(state, story) for story in state.stories],
    }


def _seat(state: State, seat: Seat) -> dict[str, Any]:
    return {
        "player": seat.player,
        "character": seat.character.name,
        "role": "soul" if seat.is_soul else "demon",
        "present": seat.present,
        "circles": sorted(seat.circles),
        "title": ticks.title(seat),
        "reuses": ticks.reuses(seat),
        "reuses_left": ticks.reuses_left(state, seat),
        "marks" if seat.is_soul else "buttons": [
            {"text": slot.text, "worth": slot.worth, "inner": slot.inner, "uses": slot.uses}
            for slot in ticks.slots(state, seat)
            if slot.text
        ],
    }


def _story(state: State, story: Story) -> dict[str, Any]:
    return {
        "dealer": state.seat(story.dealer).player,
        "task": story.task,
        "circle": story.circle,
        "partner": state.seat(story.partner).player if story.partner else None,
        "winner": story.winner,
    }


def as_text(campaign: Campaign[State]) -> str:
    state = campaign.state
    lines = [state.title, f"{campaign.rules.name} · {wording.summary(state)}", ""]
    for seat in state.seats:
        track = " ".join(str(circle) if circle in seat.circles else "·" for circle in CIRCLES)
        lines.append(f"{track} | {seat.full_name}: {wording.standing(seat)}")
    if state.chosen_subplots:
        lines += ["", f"Subplots: {listed(state.chosen_subplots)}"]
    if story := state.story:
        dealer = state.seat(story.dealer).name
        lines += ["", f"Task: {wording.task(story)}", f"Circle {story.circle}, set by {dealer}"]
    elif (due := next_dealer(state)) and not state.is_soul_free:
        lines += ["", f"Next Dealer: {due.name}"]
    return "\n".join(map(one_line, lines)).strip()
