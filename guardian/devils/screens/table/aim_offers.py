"""What the table asks unasked about people: who plays a dreamer just met, and what came of a goal."""

from collections.abc import Callable
from functools import partial

from guardian.devils.rules import aims, cast, events as ev, storm
from guardian.devils.rules.pieces import Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, Emotion, Role
from guardian.journal.entries import Entry
from guardian.text import opening_line, sentence, shorten
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.window.notices import Notice

_ENTRIES_WAITED = 4
_LONGEST_NAME, _LONGEST_GOAL = 16, 70  # characters


class AimOffers:
    """`entries_since` is None for an entry that has been undone."""

    def __init__(self, desk: Desk[State], entries_since: Callable[[Entry], int | None]) -> None:
        self._desk, self._entries_since = desk, entries_since
        self._asked: dict[tuple[int, str], Entry] = {}
        """For each steward and goal, the entry whose scene began with the question."""

    def hear(self, entry: Entry) -> None:
        self._ask_who_plays(entry)
        if isinstance(entry.events[0], ev.SceneBegan):
            self._ask_after_a_goal(entry)

    def _is_stale(self, entry: Entry) -> bool:
        return self._entries_since(entry) not in range(_ENTRIES_WAITED) or not self._desk.state.open

    def _ask_who_plays(self, entry: Entry) -> None:
        desk, state = self._desk, self._desk.state
        moved = {each.figure for each in entry.events if isinstance(each, ev.FigureMoved)}
        met = [each for each in state.abroad(Role.DREAMER) if each.id in moved and each.revealed]
        free = [seat for seat in storm.free_seats(state) if not cast.run_by(state, seat.emotion)]
        if len(met) != 1 or not free or state.chapter == LAST_CHAPTER:
            return
        dreamer = met[0]

        def hand_to(emotion: Emotion) -> None:
            desk.save(cast.play_dreamer(desk.state, dreamer.id, emotion))

        def done() -> bool:
            is_there = any(each.id == dreamer.id and each.revealed for each in desk.state.abroad(Role.DREAMER))
            return self._is_stale(entry) or not is_there or dreamer.id in desk.state.dreamer_players

        choices: list[tuple[str, Callback]] = []
        for seat in free:
            choices.append((shorten(seat.player or seat.emotion, _LONGEST_NAME), partial(hand_to, seat.emotion)))
        choices.append(("I do", lambda: None))
        if not done():
            desk.notify(Notice("dreamer", f"Who plays {dreamer.name}?", choices, quiet=True, done=done))

    def _ask_after_a_goal(self, entry: Entry) -> None:
        """Of one steward from the scene just ended, and once for each goal, unless that scene has been undone."""
        asked = {goal for goal, scene in self._asked.items() if self._entries_since(scene) is not None}
        unasked = [each for each in aims.with_goals(self._desk.state) if (each.id, each.goal) not in asked]
        if who := next((each for each in unasked if each.lapsed), None):
            self._asked[who.id, who.goal] = entry
            self._desk.notify(self._goal_notice(entry, who))

    def _goal_notice(self, entry: Entry, who: Steward) -> Notice:
        desk = self._desk

        def end(reached: bool) -> None:
            desk.save(aims.end_goal(desk.state, who.id, reached))
            desk.say("+ and your words tells how.", "muted")

        def done() -> bool:
            return self._is_stale(entry) or desk.state.roster[who.id].goal != who.goal

        text = sentence(f"{who.name}'s goal: {shorten(opening_line(who.goal), _LONGEST_GOAL)}")
        choices = (("Reached", partial(end, True)), ("Abandoned", partial(end, False)), ("Still open", lambda: None))
        return Notice("goal", text, choices, quiet=True, done=done)
