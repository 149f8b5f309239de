"""Before a story: the Dealer, the Task, the Circle, any deal with a devil, and the cards to hand out."""

import secrets
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from guardian.infernopolis.rules import dealing, ticks
from guardian.infernopolis.rules.events import StoryBegun, Ticked
from guardian.infernopolis.rules.state import CIRCLES, Seat, State
from guardian.infernopolis.screens.tiles import Tile
from guardian.infernopolis.story import telling, wording
from guardian.infernopolis.story.prompts import ideas
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips, Choice
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.fitted import draw_fitted
from guardian.ui.widgets.labels import CENTRE, RIGHT, Text, draw_text
from guardian.ui.widgets.layout import STRETCH, Item, Panel, column, row

_TASK = "task"


class Stake(Tile):
    """A Circle, beside the names of those who still need it."""

    def __init__(self, circle: int, action: Callback) -> None:
        super().__init__(f"Stake Circle {circle}", action)
        self._circle, self._staked = circle, False
        self._soul, self._demons = ("", ""), ("", "")

    def show_needs(self, needing: list[Seat], staked: bool) -> None:
        soul, demons = wording.needs(needing)
        self._soul = (soul, "soul" if any(seat.is_soul for seat in needing) else "muted")
        self._demons = (demons, "demon" if any(not seat.is_soul for seat in needing) else "muted")
        self._staked = staked
        self.setAccessibleDescription(f"{'Staked. ' * staked}{soul}. {demons}.")
        self.update()

    def draw(self, painter: QPainter) -> None:
        self.ground(painter, *(("accent", "notice", 3) if self._staked else ("line", "panel", 1)))
        unit = min(self.height() - 8, self.width() // 4)
        number = QRect(2, 0, round(unit * 0.8), self.height())
        draw_text(
            painter, number, str(self._circle), "display", "accent" if self._staked else "text", CENTRE, unit // 2
        )
        soul = QRect(number.right(), (self.height() - unit) // 2, self.width() - number.right() - 8, round(unit * 0.42))
        draw_fitted(painter, soul, self._soul[0], "strong", self._soul[1], unit * 0.21)
        demons = QRect(soul.x(), soul.bottom(), soul.width(), unit - soul.height())
        draw_fitted(painter, demons, self._demons[0], "body", self._demons[1], unit * 0.2)


class Requisition(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self._circle: int | None = None
        self._planned: object = None
        self._taken_back: object = None
        self.task = Field("Task", hint="Start with a verb, or just say it aloud", entered=self._task_entered)
        desk.keep_draft(self.task, _TASK)
        self._dealers = Chips[int]("Dealer", (), lambda _: self._show_plan())
        self._draw = Button("Draw lots", self._draw_dealer)
        self._button = Choice[int | None]("Button worked into the Task", chosen=lambda _: self._show_plan())
        self._partner = Choice[int | None]("Deal with a devil")
        self._stakes = [Stake(circle, partial(self.stake, circle)) for circle in CIRCLES]
        self._turn = Text(role="small", ink="muted")
        self._counts = [
            (Text(role="display", ink="accent", align=RIGHT), Text(role="name"), Text(ink="muted")) for _ in range(3)
        ]
        self._sum, self._packs = Text(lines=0), Text(ink="muted", lines=0)
        self._news = Text(role="prose", lines=3)
        subplots = Button("Subplots and Circles", lambda: desk.go("circles"))
        self._aftermath = Panel("", row((self._news, 1), subplots), look="notice")
        self._form = self._lay_out_form()
        self.setLayout(column(self._aftermath, (row((self._form, 7), (self._lay_out_deal(), 3), gap=8), 1), gap=8))

    def _lay_out_form(self) -> Panel:
        def line(label: str, *items: Item) -> Item:
            return row((Text(label, ink="muted"), 1), (row(*items), 6))

        panel = Panel(
            "Requisition",
            line("Dealer", (self._dealers, 1), self._draw),
            line("Task", (self.task, 1), Button("Idea", self._suggest, name="Suggest a Task")),
            line("Button in it", (self._button, 1)),
            line("Deal with a devil", (self._partner, 1)),
            Text("The Circle at stake (keys 1 to 9), and who still needs each", ink="muted"),
            (column(*(row(*((stake, 1) for stake in self._stakes[at : at + 3]), gap=3) for at in (0, 3, 6)), gap=3), 1),
            gap=8,
        )
        panel.head.addWidget(self._turn)
        return panel

    def _lay_out_deal(self) -> Panel:
        counts = (row((number, 1), (column(*words, gap=0), 5), gap=12) for number, *words in self._counts)
        begin = Button("Begin the story  S Enter", self.begin, "primary")
        return Panel("The deal", *counts, self._sum, self._packs, STRETCH, begin, gap=10)

    @property
    def _plan(self) -> dealing.Plan:
        dealer = self._dealers.value or self._desk.state.demons_present[0].id
        return dealing.Plan(dealer, self._circle, self.task.text(), self._button.value, self._partner.value)

    def show_state(self, state: State) -> None:
        demons, due = state.demons_present, dealing.next_dealer(state)
        self._form.title.say(f"Requisition for story {state.chapter + 1}")
        self._dealers.offer((demon.id, demon.name) for demon in demons)
        if (planned := (state.chapter, [demon.id for demon in demons])) != self._planned:
            self._planned = planned
            self._dealers.select((due or demons[0]).id)
        self._turn.say(f"The deal passes left, to {due.name}" if due else "Pick the first Dealer, or draw lots")
        self._draw.setVisible(due is None)
        partners = [(demon.id, f"{demon.name} agrees to be the Soul's partner") for demon in demons]
        alone = "No deal: the Soul plays alone" if dealing.can_partner(state) else "No deals with only one demon"
        self._partner.offer([(None, alone), *partners * dealing.can_partner(state)])
        self._packs.say(wording.lay_out_piles(state))
        self._show_aftermath(state)
        self._take_back()
        self._show_plan()

    def _take_back(self) -> None:
        """An undone deal returns to the form, so that one slip does not cost the whole of it."""
        undone = self._desk.session.history.next_redo
        if undone is None or undone is self._taken_back or not undone.events:
            return
        self._taken_back, begun, button = undone, undone.events[0], undone.events[-1]
        if undone.act == "play" and isinstance(begun, StoryBegun):
            self._circle = begun.circle
            self.task.setText(self._desk.draft(_TASK) or begun.task)
            self._dealers.select(begun.dealer if begun.dealer in self._dealers.buttons else self._dealers.value)
            self._partner.select(begun.partner)
            self._show_plan()
            self._button.select(button.slot if isinstance(button, Ticked) else None)

    def _show_aftermath(self, state: State) -> None:
        session = self._desk.session
        moment = telling.ending(session.history.moments, state.chapter)
        line = moment and telling.tell(moment, state, False)
        self._aftermath.setVisible(line is not None)
        if line:
            due = "" if state.subplots else " Now the demons may choose subplots, and the Soul inner Marks."
            self._news.say(f"{line.headline}. {' '.join(line.effects)}{due}")

    def _show_plan(self) -> None:
        state = self._desk.state
        dealer = state.seat(self._dealers.value or state.demons_present[0].id)
        buttons = [(slot.at, f"+{slot.worth}  {slot.text}") for slot in ticks.slots(state, dealer) if slot.text]
        self._button.offer([(None, "None" if buttons else "None: this Dealer has filed no Controller"), *buttons])
        for circle, stake in zip(CIRCLES, self._stakes, strict=True):
            stake.show_needs(dealing.who_needs(state, circle), circle == self._circle)
        deal = dealing.deal(state, self._plan)
        for labels, step in zip(self._counts, wording.deal_steps(state, deal), strict=True):
            for label, words in zip(labels, step, strict=True):
                label.say(str(words))
        self._sum.say(wording.deal_sum(deal))

    def checkpoint(self) -> Callback:
        circle, task = self._circle, self.task.text()

        def restore() -> None:
            if self.task.text() != task:
                self.task.setText(task)
                self._desk.set_draft(_TASK, task)
            if self._circle != circle:
                self._circle = circle
                self._show_plan()

        return restore

    def stake(self, circle: int) -> None:
        self._circle = circle
        self._show_plan()

    def _draw_dealer(self) -> None:
        drawn = secrets.choice(self._desk.state.demons_present)
        self._dealers.select(drawn.id)
        self._desk.say(f"The lot falls on {drawn.name}.")
        self._show_plan()

    def _suggest(self) -> None:
        self.task.setText(self._desk.draw("tasks", ideas("tasks")).text)
        self._desk.set_draft(_TASK, self.task.text())

    def _task_entered(self) -> None:
        if self._circle:
            self.begin()
        else:
            self._desk.focus_page()
            self._desk.say("Now stake a Circle, 1 to 9, and press S and Enter to begin.")

    def begin(self) -> None:
        self._desk.say("")
        self._desk.play(dealing.begin_story(self._desk.state, self._plan), (_TASK,), self._clear)

    def _clear(self) -> None:
        self._circle = self._planned = self._taken_back = None
        self.task.clear()
        self._button.select(None)
        self._partner.select(None)
        self._desk.focus_page()
