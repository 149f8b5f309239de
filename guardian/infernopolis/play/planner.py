"""What the table has agreed for the next story. The laptop's form and the phones both change it."""

from typing import Any

from guardian.infernopolis.play.waiting import PLAN
from guardian.infernopolis.rules import dealing
from guardian.infernopolis.rules.dealing import Plan
from guardian.infernopolis.rules.events import StoryBegun, Ticked
from guardian.infernopolis.rules.state import State
from guardian.journal.entries import Entry
from guardian.journal.session import Session
from guardian.journal.waiting import NewValue
from guardian.play.feedback import Feedback


class Planner:
    """Its plan is on the players' board, so a Task joins it only once it is meant to be read."""

    def __init__(self, session: Session[State], feedback: Feedback) -> None:
        self._session, self._due = session, dealing.due_dealer(session.state)
        self._feedback = feedback
        session.on_entry.insert(0, self._heard)  # before any screen

    @property
    def plan(self) -> Plan:
        state, kept = self._session.state, self._session.kept(PLAN)
        is_current = kept and kept[0] == state.chapter and not state.story
        return dealing.still_possible(state, kept[1] if kept and is_current else Plan(dealing.due_dealer(state)))

    def change(self, **parts: Any) -> None:
        self._session.save(None, self._changed(**parts))
        self._feedback.tell_screens()

    def _keep(self, **parts: Any) -> None:
        self._session.keep(*self._changed(**parts))

    def _changed(self, **parts: Any) -> NewValue:
        state, plan = self._session.state, self.plan
        if parts.get("dealer", plan.dealer) != plan.dealer:
            parts = {"button": None} | parts
        plan = dealing.still_possible(state, plan._replace(**parts))
        is_agreed = not state.story and plan != Plan(dealing.due_dealer(state))
        return PLAN.becomes((state.chapter, plan) if is_agreed else None)

    def _heard(self, entry: Entry) -> None:
        """A beginning that is undone returns to the form, so that one slip does not cost the whole of it."""
        was_due, self._due = self._due, dealing.due_dealer(self._session.state)
        undone = self._session.history.next_redo if entry.act == "undo" else None
        if undone and undone.act == "play" and isinstance(begun := undone.events[0], StoryBegun):
            slot = last.slot if isinstance(last := undone.events[-1], Ticked) else None
            self._keep(task=begun.task, dealer=begun.dealer, circle=begun.circle, partner=begun.partner, button=slot)
        else:
            self._keep(dealer=self.plan.dealer if self._due == was_due else self._due)
