"""The cards of the File and Help menus."""

from PySide6.QtWidgets import QListWidget

from guardian import __version__
from guardian.errors import Refusal
from guardian.storage import backups, folders, library
from guardian.text import one_line, plural, shorten
from guardian.ui.library.opening import OpenableGame, Opens
from guardian.ui.library.title_draft import TitleDraft
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import Card, FormCard
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.speech import announce


def new_campaign(opener: Opens) -> FormCard:
    def chosen() -> OpenableGame:
        return games.value or opener.games[0]

    def describe(game: OpenableGame) -> None:
        blurb.say(game.blurb)
        announce(blurb, game.blurb)
        finished.setVisible(game.has_finished_sample)

    def create() -> None:
        opener.create(chosen(), title.text().strip() or "Untitled campaign")
        draft.end()

    form = FormCard("New campaign", "Begin", create, width=620)
    form.first = title = form.add(Field("Title", hint="You can change it later"))
    draft = TitleDraft(opener.window.settings, title, "new")
    games = form.add(Chips("Game", [(game, game.name) for game in opener.games], describe))
    games.select(opener.games[0])
    blurb = form.add(Text(chosen().blurb, "italic", "muted", lines=2), "")
    form.buttons.insertWidget(0, Button("Open its sample instead", lambda: opener.open_demo(chosen())))
    finished = Button("Finished sample", lambda: opener.open_demo(chosen(), finished=True))
    form.buttons.insertWidget(1, finished)
    return form


class BackupsCard(FormCard):
    """Every campaign's backups, the open one's first, with what each holds."""

    def __init__(self, opener: Opens) -> None:
        intro = "A backup is restored into a new campaign, so nothing is overwritten."
        super().__init__("Restore a backup", "Restore into a copy", self._restore, intro, width=860)
        self._opener = opener
        own = backups.of(opener.open_path) if opener.open_path else []
        self._backups = list(dict.fromkeys([*own, *backups.of()]))
        self.list = QListWidget()
        self.list.setAccessibleName("Backups")
        self.list.setMinimumHeight(theme.px(min(56 * len(self._backups), 300)))
        self.list.addItems([_described(backup) for backup in self._backups])
        self.list.setCurrentRow(0)
        self.list.doubleClicked.connect(self.confirm.click)
        empty = Text("There are none yet. One is made each time a campaign is opened.", "italic", lines=2)
        self.add(self.list if self._backups else empty, "")

    def _restore(self) -> None:
        if not self._backups:
            raise Refusal("There is no backup to restore.")
        self._opener.restore(self._backups[self.list.currentRow()])


def _described(backup: backups.Backup) -> str:
    when = f"{backup.taken.astimezone():%d %B %Y, %H:%M}, {backups.OCCASIONS.get(backup.occasion, backup.occasion)}"
    if (held := library.listing(backup.path).heading) is None:
        return f"{when}\nThis backup is damaged."
    return f"{shorten(one_line(held.title), 60)} · {when}\n{held.summary} · {plural(held.entries, 'entry', 'entries')}"


def about(opener: Opens) -> Card:
    paragraphs = (
        "An unofficial table companion. Our Guardian Devils is by Jason A. Petrasko, and Get Out of Infernopolis! "
        "is by Danny Wall. The games belong to their authors, who have no part in Guardian.",
        "Set in EB Garamond and Noto Sans, under the SIL Open Font License. Built on Qt for Python, under the LGPL.",
        f"Campaigns and backups are kept in {folders.data()}.",
    )
    return Card(f"Guardian {__version__}", *(Text(text, lines=0) for text in paragraphs))
