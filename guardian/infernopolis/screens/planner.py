"""What the table has agreed for the next story. The laptop's form and the phones both change it."""

import json
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError
from PySide6.QtCore import QObject, Signal

from guardian.infernopolis.rules import dealing
from guardian.infernopolis.rules.dealing import Plan
from guardian.infernopolis.rules.events import StoryBegun, Ticked
from guardian.infernopolis.rules.state import State
from guardian.ui.campaign.desk import Desk

TASK, _KEPT = "task", "plan"


class Planner(QObject):
    """Its plan is on the players' board, so a Task joins it only once it is meant to be read."""

    changed = Signal()
    task_set = Signal(str)

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self._desk = desk
        self.plan, self._due = Plan(0), 0
        self._chapter: int | None = None
        self._taken_back: object = None
        kept = desk.draft(_KEPT)
        desk.changed.connect(self._follow_play)
        self._follow_play()
        self._bring_back(kept)

    def _bring_back(self, kept: str) -> None:
        if kept:
            with suppress(ValidationError):
                chapter, plan = TypeAdapter(tuple[int, Plan]).validate_json(kept)
                if chapter == self._desk.state.chapter:
                    self.change(**plan._asdict())

    def change(self, **parts: Any) -> None:
        if parts.get("dealer", self.plan.dealer) != self.plan.dealer:
            parts = {"button": None} | parts
        state, before = self._desk.state, self.plan
        self.plan = dealing.still_possible(state, self.plan._replace(**parts))
        agreed = self.plan != Plan(dealing.due_dealer(state))
        if (kept := json.dumps([state.chapter, self.plan]) if agreed else "") != self._desk.draft(_KEPT):
            self._desk.set_draft(_KEPT, kept)
        if self.plan != before:
            self._desk.tell_screens()
        self.changed.emit()

    def set_task(self, task: str, **parts: Any) -> None:
        """From anywhere but the form's own field."""
        self._desk.set_draft(TASK, task)
        self.task_set.emit(task)
        self.change(task=task, **parts)

    def _follow_play(self) -> None:
        state = self._desk.state
        if state.story:
            self.plan, self._chapter, self._taken_back = Plan(0), None, None
        elif (due := dealing.due_dealer(state)) != self._due or state.chapter != self._chapter:
            self._due, self._chapter = due, state.chapter
            self.change(dealer=due)
        self._take_back(state)
        self.change()

    def _take_back(self, state: State) -> None:
        """A beginning that is undone returns to the form, so that one slip does not cost the whole of it."""
        undone = self._desk.session.history.next_redo
        if undone is None or undone is self._taken_back or not undone.events or state.story:
            return
        self._taken_back, begun, button = undone, undone.events[0], undone.events[-1]
        if undone.act == "play" and isinstance(begun, StoryBegun):
            slot = button.slot if isinstance(button, Ticked) else None
            self.set_task(begun.task, dealer=begun.dealer, circle=begun.circle, partner=begun.partner, button=slot)
