"""The way from each panel to its part of the rules."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from guardian.devils.rules.state import State
from guardian.ui.campaign.desk import Desk, Page
from guardian.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from guardian.devils.screens.reference import ReferencePage


def _rules(desk: Desk[State]) -> ReferencePage:
    from guardian.devils.screens.reference import ReferencePage

    return ReferencePage(desk)


RULES = Page("rules", "Rules", _rules)


def show_rules(desk: Desk[State], topic: str) -> None:
    desk.go(RULES.id)
    desk.page(RULES).show_topic(topic)


def help_button(desk: Desk[State], topic: Callable[[], str], about: str) -> Button:
    return Button("?", lambda: show_rules(desk, topic()), "quiet", f"The rules for {about}")
