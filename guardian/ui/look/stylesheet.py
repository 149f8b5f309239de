"""Puts the theme on Qt's own widgets."""

from collections.abc import Callable
from string import Template
from typing import cast

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QWidget

from guardian.assets import asset
from guardian.ui.look import theme

_ROLE = QPalette.ColorRole
_PALETTE = {
    _ROLE.Window: "window", _ROLE.WindowText: "text", _ROLE.Base: "field", _ROLE.AlternateBase: "panel",
    _ROLE.Text: "text", _ROLE.Button: "raised", _ROLE.ButtonText: "text", _ROLE.Highlight: "accent",
    _ROLE.HighlightedText: "on_accent", _ROLE.PlaceholderText: "muted", _ROLE.ToolTipBase: "raised",
    _ROLE.ToolTipText: "text", _ROLE.Link: "accent", _ROLE.Accent: "accent", _ROLE.Dark: "window",
}  # fmt: skip


def apply(window: QWidget, name: str, zoom: float, extra: theme.Colours, before_restyling: Callable[[], None]) -> None:
    """The sheet goes on the window, so that what is built outside it is styled once, as it is put in.

    On the application, it would style each widget again for every layout that is wrapped around it.
    Another window that has been given the same sheet is kept in step.
    """
    app = cast(QApplication, QApplication.instance())
    colours = theme.colours_of(name, extra)
    sizes = {f"px{size}": f"{round(size * zoom)}px" for size in range(1, 25)}
    template = Template(asset("style.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(colours, **sizes, icons=asset("icons").as_posix(), theme=name)
    theme.look.name, theme.look.zoom, theme.look.colours = name, zoom, colours
    if sheet != (old := window.styleSheet()):  # restyling is slow, and a game's own inks are painted, not styled
        before_restyling()
        windows = {window, *(each for each in app.topLevelWidgets() if old and each.styleSheet() == old)}
        for each in windows:
            each.setStyleSheet("")  # swapping one sheet for another restyles each widget once for every ancestor it has
        app.setPalette(_palette())
        if app.font() != theme.font():
            app.setFont(theme.font())
        for each in windows:
            each.setFont(theme.font())  # or its controls keep the system's font, which it was made with
            each.setStyleSheet(sheet)
    for each in app.topLevelWidgets():
        each.update()


def _palette() -> QPalette:
    palette = QPalette(theme.colour("raised"), theme.colour("window"))
    for role, meaning in _PALETTE.items():
        palette.setColor(role, theme.colour(meaning))
    return palette
