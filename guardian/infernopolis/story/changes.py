"""What a correction would change: in sentences."""

from collections.abc import Iterator, Sequence

from guardian.infernopolis.rules import ticks
from guardian.infernopolis.rules.seats import SWITCHES
from guardian.infernopolis.rules.state import Seat, State
from guardian.infernopolis.story import wording
from guardian.journal.history import Moment
from guardian.prose.naming import distinct
from guardian.text import listed, shorten, spelled

_RESULTS = {"soul": "won by the Soul", "demons": "won by the demons", "nobody": "called off", None: "still being told"}


def _names(state: State) -> dict[int, str]:
    return distinct({seat.id: shorten(seat.name, 40) for seat in sorted(state.roster)})


def changes(old: Sequence[Moment[State]], new: Sequence[Moment[State]]) -> list[str]:
    was, now = old[-1].after, new[-1].after
    lines = [
        f"Story {story.number} will be {_RESULTS[story.winner]}."
        for before, story in zip(was.stories, now.stories, strict=False)
        if before.winner != story.winner
    ]
    for switch in was.switches ^ now.switches:
        lines.append(f"“{SWITCHES[switch][0]}” will be {'on' if switch in now.switches else 'off'}.")
    if was.chosen_subplots != now.chosen_subplots:
        lines.append(f"The demons will have {_some(now.chosen_subplots, 'no subplots')}.")
    if [demon.id for demon in was.demons] != [demon.id for demon in now.demons]:
        lines.append(f"The demons will sit in this order: {listed(demon.name for demon in now.demons)}.")
    names = _names(now)
    for seat in now.seats:
        if clauses := [*_standing(was.seat(seat.id), seat), *_uses(was, now, seat)]:
            lines.append(f"{names[seat.id]} will {listed(clauses)}.")
    for before, after in zip(old[0].after.roster, new[0].after.roster, strict=False):
        today = was.seat(after.id).circles ^ now.seat(after.id).circles
        if same := (before.circles ^ after.circles) - today:
            lines.append(f"For {names[after.id]}, later play settles {wording.circles(same)} anyway.")
    return lines


def _some(texts: tuple[str, ...], none: str) -> str:
    return listed(wording.in_quotes(shorten(text, 60)) for text in texts if text) or none


def _standing(was: Seat, now: Seat) -> Iterator[str]:
    if gained := now.circles - was.circles:
        yield f"gain {wording.circles(gained)}"
    if lost := was.circles - now.circles:
        yield f"lose {wording.circles(lost)}"
    if (title := ticks.title(now)) != ticks.title(was):
        yield f"be {'an' if title[0] == 'A' else 'a'} {title}"
    if ticks.reuses(now) != ticks.reuses(was):
        yield f"have {spelled(ticks.reuses(now), 're-use')} a story"
    if now.present != was.present:
        yield "be here" if now.present else "be away"
    if now.character != was.character:
        yield "have another sheet" if now.character.outer else "have no sheet"
    if now.inner != was.inner:
        yield f"have {_some(now.inner, 'nothing')} as inner {'Marks' if now.is_soul else 'buttons'}"


def _uses(was: State, now: State, seat: Seat) -> Iterator[str]:
    for before, slot in zip(ticks.slots(was, was.seat(seat.id)), ticks.slots(now, seat), strict=True):
        if slot.uses != before.uses:
            text = wording.in_quotes(shorten(slot.text, 60))
            yield f"have used {text} {wording.times(slot.uses)}" if slot.uses else f"have {text} unused"
