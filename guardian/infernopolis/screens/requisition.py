"""Before a story: the Dealer, the Task, the Circle, any deal with a devil, and the cards to hand out."""

import secrets
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from guardian.infernopolis.play.planner import Planner
from guardian.infernopolis.play.sheet_drafts import SheetDrafts
from guardian.infernopolis.rules import dealing, results, ticks
from guardian.infernopolis.rules.state import CIRCLES, Seat, State
from guardian.infernopolis.screens.answering_panel import AnsweringPanel
from guardian.infernopolis.screens.tiles import Tile
from guardian.infernopolis.story import calls, telling, wording
from guardian.infernopolis.story.prompts import ideas
from guardian.journal.drafts import Blank
from guardian.play.ideas import draw_idea
from guardian.text import one_line
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted import DraftedText
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips, Choice
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.fitted import draw_fitted
from guardian.ui.widgets.labels import CENTRE, RIGHT, Text, draw_text
from guardian.ui.widgets.layout import STRETCH, Item, Panel, add, column, row
from guardian.ui.widgets.speech import announce

_VERBS = 6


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
        self.setAccessibleDescription(f"{'Staked. ' if staked else ''}{soul}. {demons}.")
        self.update()

    def draw(self, painter: QPainter) -> None:
        self.ground(painter, *(("accent", "notice", 3) if self._staked else ("line", "panel", 1)))
        unit = min(self.height() - 8, self.width() // 4)
        number = QRect(2, 0, round(unit * 0.65), self.height())
        draw_text(
            painter, number, str(self._circle), "display", "accent" if self._staked else "text", CENTRE, unit // 2
        )
        size, height = max(unit * 0.2, theme.size("small")), min(self.height() - 6, round(unit * 1.1))
        soul = QRect(number.right(), (self.height() - height) // 2, self.width() - number.right() - 8, height // 3)
        draw_fitted(painter, soul, self._soul[0], "strong", self._soul[1], size)
        demons = QRect(soul.x(), soul.bottom(), soul.width(), height - soul.height())
        draw_fitted(painter, demons, self._demons[0], "body", self._demons[1], size)


class Requisition(QWidget):
    def __init__(self, desk: Desk[State], planner: Planner) -> None:
        super().__init__()
        self._desk, self._planner = desk, planner
        self.task = Field(
            "Task", hint="Enter shows it to the players. Or just say it aloud", entered=self._task_entered
        )
        self._draft = DraftedText(desk, self.task, Blank("task", planner.plan.task))
        self._dealers = Chips[int]("Dealer", (), lambda dealer: self._change(dealer=dealer))
        self._draw = Button("Draw lots", self._draw_dealer)
        self._button = Choice[int | None]("Button worked into the Task", chosen=lambda at: self._change(button=at))
        self._partner = Choice[int | None]("Deal with a devil", chosen=lambda demon: self._change(partner=demon))
        self._stakes = [Stake(circle, partial(self._change, circle=circle)) for circle in CIRCLES]
        self._turn, self._verbs = Text(role="small", ink="muted"), Text(role="small", ink="muted")
        self._counts = [
            (Text(role="display", ink="accent", align=RIGHT), Text(role="name"), Text(ink="muted", lines=2))
            for _ in range(3)
        ]
        self._sum, self._packs = Text(lines=0), Text(ink="muted", lines=0)
        self._wanting, self._news = Text(ink="bad", lines=4), Text(role="prose", lines=2)
        subplots = Button("Subplots and Circles", lambda: desk.go("circles"))
        self._aftermath = Panel("", row((self._news, 1), subplots), look="notice")
        self._form, self._cards = self._lay_out_form(), self._lay_out_cards()
        self.setLayout(column(self._aftermath, (row((self._form, 7), (self._cards, 3), gap=8), 1), gap=8))
        self._shown = planner.plan
        desk.announced.connect(self._show_plan)

    def _lay_out_form(self) -> Panel:
        def line(label: str, *items: Item) -> Item:
            return row((Text(label, ink="muted"), 1), (row(*items), 6))

        task = column(row((self.task, 1), Button("Idea", self._suggest, name="Suggest a Task")), self._verbs, gap=1)
        panel = Panel(
            "Requisition",
            line("Dealer", (self._dealers, 1), self._draw),
            line("Task", task),
            line("One button in it†", (self._button, 1)),
            line("Deal with a devil", (self._partner, 1)),
            Text("The Circle at stake, and who still needs each", ink="muted"),
            (column(*(row(*((stake, 1) for stake in self._stakes[at : at + 3]), gap=3) for at in (0, 3, 6)), gap=3), 1),
        )
        panel.head.addWidget(self._turn)
        return panel

    def _lay_out_cards(self) -> AnsweringPanel:
        panel = AnsweringPanel(self._desk, "Cards to hand out", gap=8)
        add(panel.head, Text(calls.RULING, "small", "muted"))
        add(panel.body, *(row((number, 1), (column(*words, gap=0), 5), gap=12) for number, *words in self._counts))
        begin = Button("Begin the story", self.begin, "primary")
        add(panel.body, self._sum, self._packs, STRETCH, self._wanting, panel.problem, begin)
        return panel

    def show_state(self, state: State) -> None:
        due, verbs = dealing.next_dealer(state), ideas("verbs")
        self._form.title.say(f"Requisition for story {state.chapter + 1}")
        self._turn.say(f"It is {due.name}'s turn to be Dealer" if due else "Pick the first Dealer, or draw lots")
        self._draw.setVisible(due is None)
        offered = (verbs[(state.chapter * _VERBS + step) % len(verbs)] for step in range(_VERBS))
        self._verbs.say(f"Start with a verb: {', '.join(offered)}…")
        self._packs.say(calls.lay_out_piles(state))
        self._show_aftermath(state)
        self._cards.forget_problem()
        self._show_plan()

    def _show_aftermath(self, state: State) -> None:
        moment = results.ending(self._desk.history.moments, state.chapter)
        line = moment and telling.tell(moment, state, False)
        self._aftermath.setVisible(line is not None)
        if line:
            due = "" if state.chosen_subplots else " Now the demons may choose subplots, and the Soul inner Marks."
            self._news.say(f"{line.headline}. {' '.join(line.effects)}{due}")

    def _show_plan(self) -> None:
        state, plan = self._desk.state, self._planner.plan
        if plan.task != self._shown.task:
            self._show_task(plan.task)
        if plan != self._shown:
            self._cards.forget_problem()
        self._shown = plan
        if state.story or dealing.unready(state):
            return
        self._show_choices(state, plan)
        for circle, stake in zip(CIRCLES, self._stakes, strict=True):
            stake.show_needs(dealing.who_needs(state, circle), circle == plan.circle)
        hands = dealing.hands(state, plan)
        for labels, step in zip_longest(self._counts, calls.steps(state, hands)):
            for label, words in zip(labels, step or ("", "", ""), strict=True):
                label.offer(str(words))
        self._sum.say(calls.arithmetic(hands))
        self._wanting.offer(
            " ".join(dealing.sheets_wanting(self._desk.state, SheetDrafts(self._desk.session).unfiled()))
        )

    def _show_task(self, task: str) -> None:
        """A Dealer's phone may set it while another is being typed here."""
        drafts, was, typed = self._desk.drafts, Blank("task", self._shown.task), self._draft.text
        drafts.put(was, was.recorded)
        if typed != was.recorded and one_line(typed) != task:
            drafts.set_aside(was, typed)
            self._desk.say("The Task has changed. What you had typed is under Edit > Unfinished words.", "accent")
        self._draft.show(Blank("task", task))

    def _show_choices(self, state: State, plan: dealing.Plan) -> None:
        demons, slots = state.demons_present, ticks.slots(state, state.seat(plan.dealer))
        self._dealers.offer((demon.id, demon.player if demons[3:] else demon.full_name) for demon in demons)
        self._dealers.select(plan.dealer)
        buttons = [(slot.at, f"+{slot.worth}  {slot.text}") for slot in slots if slot.text]
        self._button.offer([(None, "None" if buttons else "None: this Dealer has filed no Controller"), *buttons])
        self._button.select(plan.button)
        partners = [(demon.id, f"{demon.name} agrees to be the Soul's partner") for demon in demons]
        alone = "No deal: the Soul plays alone" if dealing.can_partner(state) else "No deals with only one demon†"
        self._partner.offer([(None, alone), *(partners if dealing.can_partner(state) else ())])
        self._partner.select(plan.partner)

    def _change(self, **parts: object) -> None:
        """Whoever has gone on to another control is done with the Task, so the table sees that too."""
        self._planner.change(task=one_line(self.task.text()), **parts)

    def _draw_dealer(self) -> None:
        drawn = secrets.choice(self._desk.state.demons_present)
        self._change(dealer=drawn.id)
        self._turn.say(f"The lot falls on {drawn.name}")
        announce(self, self._turn.text())

    def _suggest(self) -> None:
        self._planner.change(task=draw_idea(self._desk.session, "tasks", ideas("tasks")).text)

    def _task_entered(self) -> None:
        self._change()
        self._desk.focus_page()
        stake = "" if self._planner.plan.circle else "stake a Circle, 1 to 9, then "
        self._verbs.say(f"The players can read it. Now {stake}begin the story.")
        announce(self, self._verbs.text())

    def begin(self) -> None:
        desk, plan = self._desk, self._planner.plan._replace(task=self.task.text())
        desk.say("")
        move = dealing.begin_story(desk.state, plan, SheetDrafts(desk.session).unfiled())
        desk.save(move, *self._draft.spent)
        self._shown = self._planner.plan
        self._draft.show(Blank("task", self._shown.task))
        desk.focus_page()
