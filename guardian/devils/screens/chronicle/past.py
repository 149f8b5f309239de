"""The table as it stood after the chosen entry. Nothing here can change the campaign."""

from PySide6.QtWidgets import QWidget

from guardian.devils.rules import State
from guardian.devils.rules.secrecy import public_then
from guardian.devils.rules.terms import SHATTERING_CRACK
from guardian.devils.screens.parts.glass_view import GlassView
from guardian.devils.screens.parts.log_sheet import LogSheet
from guardian.devils.story.threads import pending
from guardian.ui.history.page import HistoryPage
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.labels import CENTRE, Text
from guardian.ui.widgets.layout import Panel, column, row, scrolling


class PastTable(QWidget):
    def __init__(self, page: HistoryPage) -> None:
        super().__init__()
        self._page = page
        self._when = Text(role="strong", ink="accent")
        self._latest = Button("Latest entry", page.go_to_latest, "quiet")
        banner = Panel("", row((self._when, 1), self._latest), look="notice")
        banner.body.setContentsMargins(10, 2, 4, 2)
        banner.setAccessibleName("Which moment this is")
        self.glass, self.log_sheet = GlassView(), LogSheet()
        self._mood, self._cracks = Text(role="name", align=CENTRE), Text(role="small", ink="muted", align=CENTRE)
        self._wonder, self._fury = Text("", "strong", "wonder", align=CENTRE), Text("", "strong", "fury", align=CENTRE)
        glass = Panel("", (self.glass, 1), self._mood, row(self._wonder, self._fury), self._cracks, gap=2)
        glass.setAccessibleName("The heart glass then")
        glass.setMinimumWidth(theme.px(150))
        self._rest = Text(role="small", ink="muted", lines=3)
        table = column((row((glass, 1), (self.log_sheet, 4), gap=8), 1), self._rest)
        self.setLayout(column(banner, (scrolling(table, "The table then", sideways=True), 1)))

    def refresh(self) -> None:
        page = self._page
        moment = page.moment or page.desk.history.moments[-1]
        state: State = moment.after if page.desk.secrets else public_then(moment.after, page.desk.state)
        latest = moment is page.desk.history.moments[-1]
        scene = f" · scene {state.scene}" if state.scene else ""
        self._when.say(f"{'The latest entry' if latest else 'The past'}, read only · {page.place(moment)}{scene}")
        self._latest.setEnabled(not latest)
        self.glass.show_glass(state.glass)
        self._mood.say(state.glass.condition)
        self._wonder.say(f"Wonder {state.glass.wonder}")
        self._fury.say(f"Fury {state.glass.fury}")
        self._cracks.say(f"Cracks {state.glass.cracks} of {SHATTERING_CRACK}")
        self.log_sheet.show_state(state)
        abroad = ", ".join(figure.name for figure in state.abroad())
        self._rest.say(" ".join([*pending(state), f"Abroad: {abroad}." if abroad else ""]).strip())
