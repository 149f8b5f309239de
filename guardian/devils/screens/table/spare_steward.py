"""The offer to let a steward go, when an entry has left one player with two."""

from functools import partial

from guardian.devils.rules import events as ev, mastery
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.journal.entries import Entry
from guardian.text import listed, shorten
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.window.notices import Notice

_LONGEST_NAME = 20  # characters


def offer_letting_go(desk: Desk[State], entry: Entry) -> None:
    """Undoing or redoing an entry can hand a steward over too."""
    if entry.act in ("undo", "redo"):
        entry = desk.history.entries[entry.target - 1]
    moved = {event.steward for event in entry.events if isinstance(event, ev.Mastered)}
    for steward in desk.state.stewards:
        if steward.id in moved and steward.master:
            _offer(desk, steward.master)


def _mastered(state: State, emotion: Emotion) -> dict[int, str]:
    return {each.id: each.name for each in state.stewards if each.master is emotion}


def _offer(desk: Desk[State], emotion: Emotion) -> None:
    stewards = _mastered(desk.state, emotion)
    if len(stewards) < 2:
        return

    def let_go(steward: int) -> None:
        desk.save(mastery.release(desk.state, steward))

    def done() -> bool:
        return _mastered(desk.state, emotion) != stewards

    choices: list[tuple[str, Callback]] = [
        (f"Let {shorten(name, _LONGEST_NAME)} go", partial(let_go, steward)) for steward, name in stewards.items()
    ]
    choices.append(("Not now", lambda: None))
    text = f"{emotion} has {listed(stewards.values())}. Who leaves the scene?"
    desk.notify(Notice(f"spare steward of {emotion}", text, choices, quiet=True, done=done))
