"""Between stories: the Circles held, the demons' subplots and the Soul's inner Marks."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from guardian.infernopolis.rules import circles, subplots
from guardian.infernopolis.rules.state import MOST_SEATS, Seat, State
from guardian.infernopolis.screens.answering_panel import AnsweringPanel
from guardian.infernopolis.screens.standings import CircleTracks
from guardian.infernopolis.story.board import tracks
from guardian.infernopolis.story.prompts import ideas
from guardian.infernopolis.story.telling import notes_on_last_story
from guardian.journal.events import Move
from guardian.play.ideas import draw_idea
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.columns import Columns
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, column, row, scrolling


class _ThreeLines(AnsweringPanel):
    """Each is recorded as it is left."""

    def __init__(
        self, desk: Desk[State], title: str, names: Sequence[str], rule: Callable[[State, list[str]], Move]
    ) -> None:
        super().__init__(desk, title, gap=4)
        self._desk, self._rule, self._names = desk, rule, names
        self._texts = subplots.three_lines(())
        self._fields = [Field(name, hint=name) for name in names]
        self._bindings = [Binding(desk, field) for field in self._fields]
        add(self.head, Button("Idea", self._suggest, "quiet", f"Suggest one of {title.lower()}"))
        add(self.body, *self._fields, self.problem)

    def show_texts(self, texts: Sequence[str]) -> None:
        self._texts = subplots.three_lines(texts)
        for at, binding in enumerate(self._bindings):
            binding.show_text(self._names[at], self._texts[at], partial(self._with_line, at))

    def _with_line(self, at: int, state: State, text: str) -> Move:
        return self._rule(state, [*self._texts[:at], text, *self._texts[at + 1 :]])

    def _suggest(self) -> None:
        """Into the first empty line, or else the last."""
        at = next((at for at, field in enumerate(self._fields) if not field.text().strip()), -1)
        self._fields[at].setText(draw_idea(self._desk.session, "subplots", ideas("subplots")).text)
        self._bindings[at].commit()


class _Ranking(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk, self._seat, self._name = desk, 0, Text(role="strong", ink="demon")
        self._places = [Choice[str]("", chosen=partial(self._rank, at)) for at in range(len(subplots.INNER_WORTHS))]
        self.setLayout(column(self._name, row(*((place, 1) for place in self._places), gap=4), gap=1))

    def show_seat(self, seat: Seat) -> None:
        self._seat = seat.id
        self._name.say(seat.name)
        for at, (place, worth) in enumerate(zip(self._places, subplots.INNER_WORTHS, strict=True)):
            place.setAccessibleName(f"{seat.name}'s inner button worth {worth}")
            place.setVisible(at < len(seat.inner))
            place.offer((subplot, f"{worth} · {subplot}") for subplot in sorted(seat.inner))
            place.select(seat.inner[at] if at < len(seat.inner) else "")

    def _rank(self, at: int, subplot: str) -> None:
        self._desk.save(subplots.rank_subplot(self._desk.state, self._seat, subplot, at))


class CirclesPage(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self._standings = CircleTracks(lambda *which: desk.save(circles.set_circle(desk.state, *which)))
        held = Panel("Circles", (self._standings, 1))
        held.head.addWidget(Text("Click a Circle to give it or take it away by hand", "small", "muted"))
        names = [f"Subplot {number}" for number in (1, 2, 3)]
        self._subplots = _ThreeLines(desk, "The demons' subplots", names, subplots.choose_subplots)
        names = [f"Inner Mark worth {worth}" for worth in subplots.INNER_WORTHS]
        self._marks = _ThreeLines(desk, "The Soul's inner Marks", names, subplots.write_inner_marks)
        self._how = Text(role="small", ink="muted", lines=2)
        self._rankings = [_Ranking(desk) for _ in range(MOST_SEATS - 1)]
        add(self._subplots.body, self._how, *self._rankings)
        self._notes = Text(role="prose", lines=0)
        self._story = Panel("Notes", (scrolling(column(self._notes, STRETCH), "The story's notes"), 1))
        left, right = column((held, 1), self._marks, gap=8), column(self._subplots, (self._story, 1), gap=8)
        self.setLayout(row(Columns((left, 5), (right, 7), width=900, height=720)))
        desk.watch(self, self._refresh)

    def minimumSizeHint(self) -> QSize:
        """The tracks take whatever room they get, so zooming in has to ask for more."""
        return super().minimumSizeHint().expandedTo(QSize(0, theme.px(400)))

    def _refresh(self) -> None:
        state = self._desk.visible
        self._standings.show_tracks(tracks(state))
        self._subplots.show_texts(state.subplots)
        self._marks.show_texts(state.soul.inner if state.soul else ())
        self._story.title.say(f"From story {state.chapter}" if state.stories else "Notes")
        notes = notes_on_last_story(self._desk.history.moments, self._desk.secrets)
        self._notes.say(
            "\n".join(f"• {each}" for each in notes)
            or "A story's Task, notes and ending will be here, to choose subplots from."
        )
        ranked = [demon for demon in state.demons if demon.inner]
        self._how.say(
            "Each demon ranks them for their own inner buttons."
            if ranked
            else "After a story, the demons agree on three threads worth bringing back, or fewer by Guardian's ruling."
        )
        for at, ranking in enumerate(self._rankings):
            ranking.setVisible(at < len(ranked))
        for ranking, demon in zip(self._rankings, ranked, strict=False):
            ranking.show_seat(demon)
