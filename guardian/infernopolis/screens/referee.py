"""“May I interrupt?” Two clicks name the last card, and every card that may follow it is listed."""

from functools import partial

from guardian.infernopolis.rules.cards import FACES, PILES, Pile, face_name
from guardian.infernopolis.rules.state import State
from guardian.infernopolis.rules.ticks import being_told
from guardian.infernopolis.screens.instructions import Instructions
from guardian.infernopolis.story.calls import RULING
from guardian.infernopolis.story.referee import (
    Play,
    Referee,
    Situation,
    last_card,
    may_interrupt,
    situations,
    verdict_line,
)
from guardian.journal.board import Inked
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, add, clear, column, row

_HOW = "Pick the last card played. For a Wild or a joker, pick the pile that it lies on."


class RefereeCard(Card):
    def __init__(self, desk: Desk[State], instructions: Instructions) -> None:
        story, ordinary = being_told(desk.state), "ordinary_packs" in desk.state.switches
        height = 530 if story.partner else 460  # a partner has more cards to play
        super().__init__(f"May I interrupt? Circle {story.circle} is at stake", width=1120, height=height)
        self._desk, self._instructions, self._referee = desk, instructions, Referee(desk.state)
        piles = [(pile, pile.cards(ordinary).capitalize()) for pile in PILES]
        self._piles = Chips[Pile](f"Last card's {'suit' if ordinary else 'colour'}", piles, lambda _: self._rule())
        self._faces = Chips[str](
            "Last card", [(face, face_name(face, ordinary)) for face in FACES], lambda _: self._rule()
        )
        for button in self._faces.buttons.values():
            button.setMinimumWidth(theme.width(button.text(), "strong") + theme.px(14))
        self._who = Chips[Situation](
            "Who plays", [(each, each.title) for each in situations(story)], lambda _: self._rule()
        )
        self._who.select(situations(story)[0])
        always = f"These may always interrupt: {'; '.join(may_interrupt(story.circle, ordinary))}."
        self._plays = column(Text(_HOW, "prose", lines=0), Text(always, "prose", "muted", lines=0), gap=4)
        self._rest = Text(ink="muted")
        add(self.content, row((Text("The last card", "name"), 1), (self._piles, 3)), self._faces, self._who)
        add(self.content, self._plays)
        self.content.addStretch(1)
        add(self.content, row((self._rest, 1), Text(RULING, "small", "muted", rigid=True)))

    def _rule(self) -> None:
        clear(self._plays)
        if not ((who := self._who.value) and (last := last_card(self._piles.value, self._faces.value, who))):
            add(self._plays, Text(_HOW, "prose", lines=0))
            return
        add(self._plays, Text(self._referee.summary(last) if who.teller else "On one's own turn:", "name", lines=2))
        for play in self._referee.plays(last, who):
            called = Button(play.cards, partial(self._call, who, play), name=f"{play.cards}. {play.then}", elastic=True)
            add(self._plays, row((called, 1), (column(STRETCH, Text(play.then, lines=2), STRETCH, gap=0), 3), gap=12))
        others = "No other card may interrupt. " if who.teller else ""
        self._rest.say(f"{others}Click the one that is played, to tell every screen what follows.")
        if who.teller:
            self._desk.players.announce(Inked(self._referee.summary(last)))

    def _call(self, who: Situation, play: Play) -> None:
        self._instructions.give(Inked(verdict_line(who, play)))
        self.dismiss()
