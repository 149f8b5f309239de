"""The prepared scenes in their order, and the words for next time."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QSizePolicy, QWidget

from guardian.devils.parsing.notes.kinds import Item, Kind
from guardian.devils.play import draft_names
from guardian.devils.play.bringing.typed import add_item
from guardian.devils.rules import State, preparing, setup
from guardian.devils.rules.pieces import PreparedScene
from guardian.devils.screens.between.scene_card import SceneCard
from guardian.devils.screens.notes import entrances
from guardian.devils.screens.pictures.entrances import open_gallery
from guardian.devils.story.preparation import belongings
from guardian.errors import Refusal
from guardian.journal.drafts import Blank
from guardian.text import opening_line
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, column, row
from guardian.ui.widgets.pasted_headings import KeepHeadings


def preparing_card(desk: Desk[State]) -> Card:
    if not desk.secrets:
        raise Refusal("Prepared scenes are private; show the private text first.")
    scenes = PreparedScenes(desk, back=lambda: desk.show_card(preparing_card(desk)))
    card = Card("Prepare scenes", (scenes, 1), width=720, height=380)
    card.first = scenes.new
    return card


class PreparedScenes(QWidget):
    """On a card, which the list of what some notes hold would replace, `back` shows it again."""

    def __init__(self, desk: Desk[State], back: Callback | None = None) -> None:
        super().__init__()
        self._desk, self._back = desk, back
        self._scenes: tuple[PreparedScene, ...] = ()
        next_time = Prose("For next time", hint="Words to yourself for next time", lines=2)
        self._next_time = Binding(desk, next_time)
        self._list = QListWidget()
        self._list.setAccessibleName("Prepared scenes")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._list.doubleClicked.connect(lambda: guard(self, self._open))
        self.new = Field("New scenes", hint="A scene's title, or your notes, pasted", entered=self._add)
        self._outline = DraftedText(desk, self.new, Blank("outline"))
        KeepHeadings(self.new)
        add = Button("Add", self._add, name="Add the scenes")
        from_a_file = Button("From a file…", lambda: entrances.choose_file(desk, self, back=back), "quiet")
        self._tools = [
            Button("Open…", self._open, "quiet", name="Open the scene"),
            Button("Earlier", partial(self._move, -1), "quiet", "Move the scene earlier"),
            Button("Later", partial(self._move, 1), "quiet", "Move the scene later"),
            Button("Remove", self._remove, "quiet", "Remove the scene"),
        ]
        for button in self._tools[1:3]:
            button.repeats = True
        self.setLayout(
            column(
                row(Text("Next time", "small", "muted", rigid=True), (next_time, 1)),
                row((self.new, 1), add, from_a_file, gap=4),
                (self._list, 1),
                row(*self._tools, STRETCH, Button("Add a handout…", lambda: open_gallery(desk), "quiet"), gap=0),
                gap=4,
            )
        )
        next_time.setMaximumHeight(next_time.sizeHint().height())
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        state, chosen = self._desk.visible, self._chosen
        if self._desk.secrets:
            self._next_time.show_text(
                draft_names.lore("next_time"),
                state.lore.next_time,
                lambda now, text: setup.describe(now, {"next_time": text}),
            )
        else:
            self._next_time.blank()
        known = {each.id for each in self._scenes}
        at, self._scenes = self._list.currentRow(), state.prepared
        if self.isVisible():
            chosen = next((each for each in reversed(self._scenes) if each.id not in known), chosen)
        self._list.clear()
        for number, scene in enumerate(self._scenes, 1):
            parts = (scene.title, opening_line(scene.note), " ".join(belongings(state, scene)))
            self._list.addItem(f"{number}.  {'  ·  '.join(filter(None, parts))}")
        ids = [each.id for each in self._scenes]
        self._list.setCurrentRow(ids.index(chosen.id) if chosen and chosen.id in ids else min(max(at, 0), len(ids) - 1))
        for button in self._tools:
            button.setEnabled(bool(ids))

    @property
    def _chosen(self) -> PreparedScene | None:
        return self._scenes[at] if (at := self._list.currentRow()) >= 0 else None

    def take_notes(self, path: Path) -> None:
        entrances.bring_file(self._desk, path, back=self._back)

    def _add(self) -> None:
        entrances.enter(self._desk, self._outline, Kind.SCENE, self._add_one, self._back)

    def _add_one(self, scene: Item) -> None:
        self._outline.record(add_item(self._desk.state, scene))
        self._desk.say("Added one scene. Undo takes that back.")

    def _open(self) -> None:
        if scene := self._chosen:
            self._desk.show_card(SceneCard(self._desk, scene))

    def _move(self, by: int) -> None:
        if scene := self._chosen:
            self._desk.save(preparing.move_scene(self._desk.state, scene.id, self._list.currentRow() + by))

    def _remove(self) -> None:
        if scene := self._chosen:
            self._desk.save(preparing.discard_scene(self._desk.state, scene.id))
