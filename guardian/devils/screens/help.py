"""The way from each panel to its part of the rules."""

from collections.abc import Callable
from typing import Any

from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button


def show_rules(desk: Desk[Any], topic: str) -> None:
    page: Any = desk.page("rules")
    desk.go("rules")
    page.show_topic(topic)


def help_button(desk: Desk[Any], topic: Callable[[], str], about: str) -> Button:
    return Button("?", lambda: show_rules(desk, topic()), "quiet", f"The rules for {about}")
