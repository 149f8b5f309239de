"""Steps that the screen tests share."""

from PySide6.QtWidgets import QApplication, QLabel

from guardian.ui.window.players_window import PlayersWindow
from tests.infernopolis.table import Table


def told(table=None, **plan):
    table = table or Table()
    table.deal(5, **plan)
    return table


def finish(app, winner, *picks):
    app.type("w\n")
    app.click(f"Winner: {winner}")
    for pick in picks:
        app.click(pick)
    app.click("File the result")


def players_see(app):
    (view,) = [each for each in QApplication.topLevelWidgets() if isinstance(each, PlayersWindow) and each.isVisible()]
    return "\n".join(label.text() for label in view.findChildren(QLabel) if label.isVisible())
