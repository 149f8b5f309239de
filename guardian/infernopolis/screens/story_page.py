"""The front page. It shows whatever comes next: the requisition, the poster, or the Soul's release."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from guardian.errors import Refusal
from guardian.infernopolis.play.line import CODES, SIGNS, StoryAct, StoryNow, StoryStep, read
from guardian.infernopolis.play.planner import Planner
from guardian.infernopolis.rules import dealing, ticks
from guardian.infernopolis.rules.cards import PILES, Pile
from guardian.infernopolis.rules.dealing import Plan
from guardian.infernopolis.rules.state import State
from guardian.infernopolis.screens.ending import EndingForm
from guardian.infernopolis.screens.instructions import Instructions
from guardian.infernopolis.screens.misfit_notice import MisfitNotice
from guardian.infernopolis.screens.poster import Poster
from guardian.infernopolis.screens.referee import RefereeCard
from guardian.infernopolis.screens.requisition import Requisition
from guardian.infernopolis.screens.standings import Scoreboard
from guardian.infernopolis.screens.ticking import Ticker
from guardian.infernopolis.story.board import Board, board
from guardian.infernopolis.story.prompts import ideas
from guardian.infernopolis.story.telling import tell
from guardian.journal.board import Inked
from guardian.journal.events import Move
from guardian.journal.session import Correction
from guardian.play.ideas import draw_idea
from guardian.play.line import Layout, Meaning
from guardian.ui.actions.commands import Command
from guardian.ui.campaign import undo
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.spoken_entries import SpokenEntries
from guardian.ui.campaign.typing_line import TypingLine
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.labels import CENTRE, Text
from guardian.ui.widgets.layout import STRETCH, Panel, column, holding, row


def current_board(desk: Desk[State]) -> Board:
    return board(desk.players.view(), desk.owner(Planner).plan, desk.shared(Instructions).given)


class StoryPage(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self._playing_on = False
        self.planner, self.instructions, self._ticker = desk.owner(Planner), desk.shared(Instructions), Ticker(desk)
        self.line = TypingLine(desk, SIGNS, self._read, self._enter)
        MisfitNotice(desk)
        SpokenEntries(desk, self)
        self._poster, self._requisition, self._scoreboard = (
            Poster(self._clicked, self._draw_prompt),
            Requisition(desk, self.planner),
            Scoreboard(),
        )
        self._why = Text(role="title", ink="accent", align=CENTRE)
        seat = Button("Seat the players", lambda: desk.go("seats"), "primary")
        self._empty = Panel("", STRETCH, self._why, row(STRETCH, seat, STRETCH), STRETCH)
        last = (
            Button("Read the history", lambda: desk.go("history"), "primary"),
            Button("Play on regardless", self._play_on),
        )
        self._release = Panel("", (self._scoreboard, 1), row(STRETCH, *last, STRETCH))
        self._views = (self._empty, self._requisition, self._poster, self._release)
        self._prompt = Button("Prompt", self._offer_prompts)
        self._untick = Button("Untick", self._offer_unticks)
        self._tools = holding(
            row(
                self._untick,
                self._prompt,
                Button("May I interrupt?", self._referee),
                Button("Who won?", self._end, "primary"),
            )
        )
        bar = row(*undo.buttons(desk), STRETCH, self._tools)
        self.setLayout(column(*((view, 1) for view in self._views), bar))
        self._declare()
        desk.watch(self, self._refresh)
        desk.announced.connect(self._refresh)

    def minimumSizeHint(self) -> QSize:
        """The poster's type follows its size, so zooming in has to ask for more room."""
        return super().minimumSizeHint().expandedTo(QSize(theme.px(600), theme.px(480)))

    def _declare(self) -> None:
        line = self.line
        typed = [
            Command(
                "Story",
                title,
                partial(line.begin if "#" in code else line.run, code[0]),
                page="story",
                group=1,
                typed=partial(str, code),
            )
            for code, title in CODES.items()
        ]
        ticking = {"1 to 9": "Tick a button, or stake a Circle", "a to m": "Tick a Mark"}
        typed += [
            Command("Story", title, line.take_focus, page="story", group=2, typed=partial(str, code))
            for code, title in ticking.items()
        ]
        self._desk.declare(*line.commands("Story", "story"), *typed)

    def _read(self, text: str, layout: Layout, begun_at: int) -> Meaning[StoryAct]:
        desk = self._desk
        moments = (each for each in reversed(desk.history.moments) if not each.struck and each.seq <= begun_at)
        last = next((each for each in moments if desk.secrets or tell(each, desk.visible, False)), None)
        return read(StoryNow(desk.state, self.planner.plan, last), text, layout)

    def _enter(self, act: StoryAct) -> None:
        match act:
            case Move():
                self._ticker.typed(act)
            case Correction():
                self._desk.save(act)
            case Plan() if act.task != self.planner.plan.task:
                self.planner.change(task=act.task)
            case Plan():
                self.planner.change(circle=act.circle)
            case StoryStep("p", number):
                self._prompts()[number - 1][1]()
            case StoryStep(code):
                self._desk.go("story")
                {"s": lambda: self._planning().begin(), "r": self._referee, "u": self._offer_unticks, "w": self._end}[
                    code
                ]()

    def _refresh(self) -> None:
        state = self._desk.visible
        shown = current_board(self._desk)
        front: QWidget
        if state.story and shown.poster:
            front = self._poster
            self._poster.show_poster(shown.poster)
        elif state.is_soul_free and not self._playing_on:
            front = self._release
            self._scoreboard.show_scores(shown.scores)
        elif problem := dealing.unready(state):
            front = self._empty
            self._why.say(problem)
        else:
            front = self._requisition
            self._requisition.show_state(state)
        self._bring_forward(front)

    def _bring_forward(self, front: QWidget) -> None:
        for view in self._views:
            if view is not front and not view.isHidden():
                if view.isAncestorOf(self.window().focusWidget() or self):
                    self.setFocus()
                view.hide()
        front.show()
        self._tools.setVisible(front is self._poster)

    def _planning(self) -> Requisition:
        if self._requisition.isHidden():
            raise Refusal(dealing.unready(self._desk.state) or "The Soul is free; choose to play on first.")
        return self._requisition

    def _need_story(self) -> None:
        ticks.being_told(self._desk.state)

    def _play_on(self) -> None:
        self._playing_on = True
        self._refresh()

    def _clicked(self, soul: bool, at: int) -> None:
        self._ticker.clicked(self._poster.tile(soul, at), soul, at)

    def _prompts(self) -> list[tuple[str, Callback]]:
        return [
            *((pile.name, partial(self._draw_prompt, pile)) for pile in PILES),
            ("A storytelling tip", self._draw_tip),
        ]

    def _draw_tip(self) -> None:
        self._desk.players.announce(Inked(draw_idea(self._desk.session, "tips", ideas("tips")).text))

    def _draw_prompt(self, pile: Pile) -> None:
        name = pile.name.lower()
        self._desk.players.announce(
            Inked(f"{pile.name}: {draw_idea(self._desk.session, name, ideas(name)).text}", pile.colour)
        )

    def _offer_prompts(self) -> None:
        pop_up(self._prompt, self._prompts())

    def _offer_unticks(self) -> None:
        self._ticker.offer_unticks(self._untick)

    def _referee(self) -> None:
        self._desk.show_card(RefereeCard(self._desk, self.instructions))

    def _end(self) -> None:
        self._need_story()
        self._desk.show_card(EndingForm(self._desk))
