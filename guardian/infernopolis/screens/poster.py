"""Everything the table needs during a story, large enough to read from any seat."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from guardian.infernopolis.rules.cards import PILES, Pile
from guardian.infernopolis.screens.stamp import Stamp
from guardian.infernopolis.screens.tiles import PileTile, SlotTile
from guardian.infernopolis.story.board import BoardPoster, BoardSheet
from guardian.infernopolis.story.calls import legend
from guardian.infernopolis.story.wording import BUTTON_KEYS, MARK_KEYS
from guardian.ui.widgets.fitted import Fitted
from guardian.ui.widgets.labels import CENTRE, RIGHT
from guardian.ui.widgets.layout import Panel, add, column, row
from guardian.ui.widgets.speech import announce

Tick = Callable[[bool, int], object]


class SheetPanel(Panel):
    """The filled places of a Controller or the Soul File."""

    def __init__(self, is_soul: bool, tick: Tick | None) -> None:
        super().__init__(gap=0)
        self.setAccessibleName("The Soul's Marks" if is_soul else "The Dealer's buttons")
        self._across = 2 if is_soul else 1
        self._name, self._reuses = Fitted(share=0.72), Fitted(role="strong", share=0.56, align=RIGHT, ems=10)
        self._empty = Fitted(
            "No sheet is filed. Play from paper, or make one under Characters.", "italic", "muted", 0.07, CENTRE
        )
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        self._shown: list[int] = []
        self.body.setContentsMargins(10, 4, 10, 4)
        add(self.body, (row((self._name, 5), (self._reuses, 2)), 1), (self._grid, 9), (self._empty, 9))
        self._tiles = [
            SlotTile(key, is_soul, partial(tick, is_soul, at) if tick else None)
            for at, key in enumerate(MARK_KEYS.upper() if is_soul else BUTTON_KEYS)
        ]
        for tile in self._tiles:
            tile.setParent(self)
            tile.hide()

    def tile(self, at: int) -> SlotTile:
        return self._tiles[at]

    def show_sheet(self, sheet: BoardSheet) -> None:
        self._name.say(*sheet.name)
        self._reuses.say(*sheet.reuses)
        slots = sheet.slots
        for slot in slots:
            self._tiles[slot.at].show_slot(slot)
        self._empty.setVisible(not slots)
        self.body.setStretch(1, 9 if slots else 0)
        if (shown := [slot.at for slot in slots]) != self._shown:
            self._arrange(shown)

    def _arrange(self, shown: list[int]) -> None:
        for at in self._shown:
            self._grid.removeWidget(self._tiles[at])
            self._tiles[at].hide()
        self._shown, down = shown, -(-len(shown) // self._across)
        for place, at in enumerate(shown):
            self._grid.addWidget(self._tiles[at], place % down, place // down)
            self._tiles[at].show()


class Poster(QWidget):
    """Without `tick` and `prompt` it is only for show."""

    def __init__(self, tick: Tick | None = None, prompt: Callable[[Pile], object] | None = None) -> None:
        super().__init__()
        self._byline, self._task = Fitted(role="tag", ink="muted", share=0.8), Fitted(share=0.66)
        self._stamp, self._call = Stamp(), Fitted(role="name", share=0.7, align=CENTRE)
        self._partner = Fitted(role="italic", share=0.86, align=CENTRE)
        self._interruptions = Fitted(role="strong", ink="text", share=0.7, align=CENTRE, name="What may interrupt")
        self._legend = Fitted(role="small", ink="muted", share=0.8, align=RIGHT)
        self._before = Fitted(role="body", ink="muted", share=0.8, align=CENTRE)
        self._piles = [PileTile(pile, partial(prompt, pile) if prompt else None) for pile in PILES]
        self._sheets = SheetPanel(False, tick), SheetPanel(True, tick)
        head = row(
            8, (column((row((self._byline, 4), (self._legend, 1)), 1), (self._task, 3), gap=0), 5), (self._stamp, 1)
        )
        piles = row(*((pile, 1) for pile in self._piles))
        sheets = row((self._sheets[0], 2), (self._sheets[1], 3), gap=8)
        parts = (
            (head, 16),
            (piles, 11),
            (self._interruptions, 5),
            (sheets, 62),
            (self._partner, 4),
            (self._call, 6),
            (self._before, 4),
        )
        self.setLayout(column(*parts, gap=3))

    def tile(self, soul: bool, at: int) -> SlotTile:
        return self._sheets[soul].tile(at)

    def show_poster(self, poster: BoardPoster) -> None:
        self._byline.say(poster.byline)
        self._task.say(poster.task)
        self._stamp.stamp(poster.stamp)
        self._partner.offer(poster.partner)
        self._before.say(poster.before)
        self._interruptions.say(f"May interrupt:  {'  ·  '.join(poster.interruptions)}")
        self._legend.say(legend(poster.call.text, poster.before))
        for pile in self._piles:
            pile.show_pack(poster.ordinary_packs)
        for panel, sheet in zip(self._sheets, poster.sheets, strict=True):
            panel.show_sheet(sheet)
        if poster.call.text != self._call.text():
            self._call.say(*poster.call)
            announce(self, poster.call.text, topic="call")
