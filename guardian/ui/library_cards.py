"""The cards of the File and Help menus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QListWidget

from guardian import __version__
from guardian.errors import Refusal
from guardian.storage import backups, folders, library
from guardian.text import one_line, plural, shorten
from guardian.ui import theme
from guardian.ui.forms import Card, Form
from guardian.ui.labels import Text
from guardian.ui.widgets import Button, Chips, Field

if TYPE_CHECKING:
    from guardian.ui.shell import Game, Shell


def new_campaign(shell: Shell) -> Form:
    def chosen() -> Game:
        return games.value or shell.games[0]

    form = Form("New campaign", "Begin", lambda: shell.create(chosen(), title.text().strip() or "Untitled campaign"))
    form.first = title = form.add(Field("Title", hint="You can change it later"))
    games = form.add(Chips("Game", [(game, game.name) for game in shell.games], lambda game: blurb.say(game.blurb)))
    games.select(shell.games[0])
    blurb = form.add(Text(chosen().blurb, "italic", "muted", lines=2), "")
    form.buttons.insertWidget(0, Button("Open its sample instead", lambda: shell.open_demo(chosen())))
    return form


class Backups(Form):
    """Every campaign's backups, the open one's first, with what each holds."""

    def __init__(self, shell: Shell) -> None:
        intro = "A backup is restored into a new campaign, so nothing is overwritten."
        super().__init__("Restore a backup", "Restore into a copy", self._restore, intro, width=860)
        self._shell = shell
        own = backups.of(shell.sitting.path) if shell.sitting and shell.sitting.path else []
        self._backups = list(dict.fromkeys([*own, *backups.of()]))
        self.list = QListWidget()
        self.list.setAccessibleName("Backups")
        self.list.setMinimumHeight(theme.px(300))
        self.list.addItems([_described(backup) for backup in self._backups])
        self.list.setCurrentRow(0)
        self.list.itemDoubleClicked.connect(self.confirm.click)
        empty = Text("There are none yet. One is made each time a campaign is opened.", "italic", lines=2)
        self.add(self.list if self._backups else empty, "")

    def _restore(self) -> None:
        if not self._backups:
            raise Refusal("There is no backup to restore.")
        self._shell.restore(self._backups[self.list.currentRow()])


def _described(backup: backups.Backup) -> str:
    when = f"{backup.taken.astimezone():%d %B %Y, %H:%M}, {backups.OCCASIONS.get(backup.occasion, backup.occasion)}"
    if (held := library.listing(backup.path).heading) is None:
        return f"{when}\nThis backup is damaged."
    return f"{shorten(one_line(held.title), 60)} · {when}\n{held.summary} · {plural(held.entries, 'entry', 'entries')}"


def about(shell: Shell) -> Card:
    paragraphs = (
        "An unofficial table companion. Our Guardian Devils is by Jason A. Petrasko, and Get Out of Infernopolis! "
        "is by Danny Wall. The games belong to their authors, who have no part in Guardian.",
        "Set in EB Garamond and Noto Sans, under the SIL Open Font License. Built on Qt for Python, under the LGPL.",
        f"Campaigns and backups are kept in {folders.data()}.",
    )
    return Card(f"Guardian {__version__}", *(Text(text, lines=0) for text in paragraphs))
