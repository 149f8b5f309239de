import pytest

from guardian.devils.rules.chapters import open_chapter
from tests.devils.sheets.sagas import secretive
from tests.pdf import Pdf


class Press:
    """The print page in a real window."""

    def __init__(self, app, qtbot):
        self.app, self._qtbot = app, qtbot
        self.page = app.go("Print")

    def wait(self, until):
        self._qtbot.waitUntil(lambda: bool(until()), timeout=60_000)

    @property
    def shown(self):
        self.wait(lambda: self.page.printout)
        return Pdf(self.page.printout.pdf, self.page.printout.warnings)

    def pick(self, title):
        self.app.find("Sheet").setFocus()
        self.app.press("Home")
        for _ in range(9):
            if self.page.sheet.title != title:
                self.app.press("Down")
        assert self.page.sheet.title == title


@pytest.fixture
def press(launch, qtbot):
    return Press(launch(secretive().play(open_chapter).session.record), qtbot)
