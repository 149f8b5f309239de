"""What a game gives the window: its pages and its players' screen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme


class Page(NamedTuple):
    id: str
    title: str
    build: Callable[[Desk[Any]], QWidget]
    """Called on the first visit. The first page is always built, and declares the game's commands."""


def later(package: str, module: str, name: str) -> Callable[[Desk[Any]], QWidget]:
    """Builds a page whose module is not imported until then, so that it costs nothing at launch."""
    return lambda desk: getattr(import_module(f"{package}.{module}"), name)(desk)


@dataclass(frozen=True)
class Screens:
    pages: tuple[Page, ...]
    heading: Callable[[Any], tuple[str, str]]
    """The window's title and subtitle."""
    players: Callable[[Desk[Any]], QWidget]
    colours: theme.Colours = field(default_factory=dict)
    opening_page: Callable[[Any], str] | None = None
    header: Callable[[Desk[Any]], QWidget] | None = None
    """Shown beside the tabs on every page."""
