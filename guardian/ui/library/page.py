"""The library of campaigns, and the welcome on a first run."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel

from guardian.assets import asset
from guardian.storage import copies, library, snapshots
from guardian.storage.copies import Difference
from guardian.storage.library import Listing
from guardian.storage.snapshots import Heading
from guardian.ui.library import cards
from guardian.ui.library.copies import compare, difference_text
from guardian.ui.library.opening import Opens
from guardian.ui.library.title_draft import TitleDraft
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import CENTRE, Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, clear, column, row, scrolling
from guardian.ui.widgets.speech import sentences
from guardian.ui.window.main_window import Body

_TWINS_TOLD = 3
_EMPTY = {
    "shelf": "No campaigns yet. Start a new one, or look round the sample: midway through a game, or finished.",
    "bin": "The bin is empty. A campaign moved here can always be recovered.",
}


class LibraryPage(Body):
    def __init__(self, opener: Opens) -> None:
        super().__init__()
        self._opener = opener
        self._rows = column(gap=8)
        self._tabs = Chips("Library", [("shelf", "Campaigns"), ("bin", "Bin")], lambda _: self.refresh(), tabs=True)
        self._tabs.select("shelf")
        self._new = Button("New campaign", lambda: opener.window.show_card(cards.new_campaign(opener)), "primary")
        self._first = self._new
        emblem = QLabel()
        emblem.setPixmap(QIcon(str(asset("icons/guardian.svg"))).pixmap(QSize(theme.px(150), theme.px(150))))
        emblem.setAlignment(CENTRE)
        welcome = column(
            STRETCH,
            emblem,
            Text("Guardian", "title", "accent", align=CENTRE),
            Text(f"An unofficial companion for\n{opener.games[0].name}", "italic", "muted", 2, CENTRE),
            12,
            self._new,
            Button("Learn the table", opener.rehearse, name="Learn the table, in five minutes"),
            Button("Open the sample, midway", lambda: opener.open_demo(opener.games[0])),
            Button("Open the sample, finished", lambda: opener.open_demo(opener.games[0], finished=True)),
            Button("Open a file…", opener.ask_for_file),
            Button("Restore a backup…", lambda: opener.window.show_card(cards.BackupsCard(opener))),
            STRETCH,
            Text("There is no Save: every action is kept as you make it.", "small", "muted", 2, CENTRE),
            gap=8,
            margin=24,
        )
        shelf = column(row(self._tabs, STRETCH), (scrolling(self._rows, "Campaigns"), 1))
        self.setLayout(row((Panel("", welcome), 3), (shelf, 7), gap=16, margin=8))
        self.refresh()

    def take_focus(self) -> None:
        self._first.setFocus()

    def refresh(self) -> None:
        shown = self._tabs.value or "shelf"
        listings = (
            library.binned() if shown == "bin" else library.shelf(self._opener.window.settings.outside_campaigns())
        )
        clear(self._rows)
        self._first = self._new
        if not listings:
            add(self._rows, STRETCH, Text(_EMPTY[shown], "italic", "muted", 3, CENTRE))
        twins = {} if shown == "bin" else copies.among(listings)
        add(self._rows, *(self._row(each, shown == "bin", twins.get(each.path, [])) for each in listings), STRETCH)

    def _row(self, listing: Listing, in_bin: bool, twins: list[Difference]) -> Panel:
        heading, path = listing.heading, listing.path
        title = heading.title if heading else path.name
        actions: dict[str, Callback] = {"Open": partial(self._opener.open, path)}
        if any(each.ours or each.theirs for each in twins):
            actions["Compare"] = partial(compare, self._opener, [path, *(each.other for each in twins)])
        if heading:
            actions["Rename"] = partial(self._rename, listing, heading)
            actions["Duplicate"] = partial(self._duplicate, listing)
        actions["Move to bin"] = partial(self._bin, listing)
        if in_bin:
            actions = {"Recover": partial(self._recover, listing)}
        first, *others = (
            Button(verb, action, "quiet" if at else "", f"{verb}: {title}")
            for at, (verb, action) in enumerate(actions.items())
        )
        if self._first is self._new:
            self._first = first
        about = f"{heading.summary} · {listing.changed:%d %B %Y, %H:%M}" if heading else listing.problem
        differences = [difference_text(path, each) for each in twins[:_TWINS_TOLD]]
        first.setAccessibleDescription(sentences([about, *differences]))
        words = column(Text(title, "title"), Text(about, ink="muted" if heading else "bad"), gap=0)
        told = (Text(each, "small", "accent", lines=3) for each in differences)
        return Panel("", row((words, 1), first, *others), *told, gap=2)

    def _rename(self, listing: Listing, heading: Heading) -> None:
        def submit() -> None:
            library.rename(self._opener.game(heading.game).ruleset(), listing.path, title.text())
            draft.end()
            self.refresh()

        form = FormCard("Rename", "Rename", submit)
        title = form.add(Field("Title", heading.title))
        draft = TitleDraft(self._opener.window.settings, title, str(listing.path))
        self._opener.window.show_card(form)

    def _duplicate(self, listing: Listing) -> None:
        record = snapshots.read(listing.path)
        library.add_copy(self._opener.game(record.game).ruleset(), record, "copy")
        self._done("Duplicated.")

    def _bin(self, listing: Listing) -> None:
        library.move_to_bin(listing.path)
        if self._opener.window.settings.last_campaign == str(listing.path):
            self._opener.window.settings.change(last_campaign="")
        self._done("Moved to the bin, where it can be recovered.")

    def _recover(self, listing: Listing) -> None:
        library.recover(listing.path)
        self._tabs.select("shelf")
        self._done("Recovered.")

    def _done(self, message: str) -> None:
        self.refresh()
        self.take_focus()
        self._opener.window.say(message)
