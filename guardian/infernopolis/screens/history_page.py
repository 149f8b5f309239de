"""The shared history page, with this game's views beside it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from guardian.infernopolis.rules import results, ticks
from guardian.infernopolis.rules.events import Ticked
from guardian.infernopolis.rules.state import State, Story
from guardian.infernopolis.screens.ending import MendEndingForm
from guardian.infernopolis.screens.standings import CircleTracks
from guardian.infernopolis.story import case_file, telling, wording
from guardian.infernopolis.story.board import tracks
from guardian.infernopolis.story.chronicle import chronicle
from guardian.journal import mending
from guardian.journal.history import Moment
from guardian.text import shorten
from guardian.ui.campaign.desk import Desk
from guardian.ui.history.filters import Filter
from guardian.ui.history.mend_cards import Mend
from guardian.ui.history.page import HistoryPage, Tab, Telling, Voice
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.labels import CENTRE, Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, clear, column, row, scrolling

_LISTED = 100


class _Stories(Panel):
    """One line to a story, the latest first."""

    def __init__(self, page: HistoryPage) -> None:
        self._lines = column(gap=8, margin=2)
        super().__init__("", scrolling(self._lines, "Stories"))
        self._page = page
        self._shown: object = None

    def refresh(self) -> None:
        desk = self._page.desk
        state: State = desk.visible
        if (shown := (state.stories, state.roster)) == self._shown:
            return
        self._shown = shown
        clear(self._lines)
        for story in reversed(state.stories[-_LISTED:]):
            self._add(state, story)
        if not state.stories:
            add(self._lines, Text("No story has been told yet. Begin one on the Story page.", "italic", "muted"))
        elif len(state.stories) > _LISTED:
            add(self._lines, Text("Earlier stories are in the journal beside this list.", "italic", "muted"))
        add(self._lines, STRETCH)

    def _add(self, state: State, story: Story) -> None:
        facts = f"Circle {story.circle} · set by {state.seat(story.dealer).name} · {wording.outcome(state, story)}"
        ink = {"soul": "soul", "demons": "demon"}.get(story.winner or "", "muted")
        words = column(Text(wording.task(story), "name"), Text(facts, ink=ink), gap=0)
        read = Button("Read", partial(self._read, story), "quiet", f"Read story {story.number}")
        mend = Button(
            "Change result…", partial(self._mend, story), "quiet", f"Change the result of story {story.number}"
        )
        mend.setEnabled(story.winner is not None)
        add(self._lines, row((Text(str(story.number), "title", ink, align=CENTRE), 1), (words, 12), read, mend))

    def _read(self, story: Story) -> None:
        self._page.go_to(results.beginning(self._page.desk.history.moments, story.number).seq)

    def _mend(self, story: Story) -> None:
        desk = self._page.desk
        if moment := results.ending(desk.history.moments, story.number):
            desk.show_card(MendEndingForm(desk, moment))


class _Then(Panel):
    def __init__(self, page: HistoryPage) -> None:
        self._standings = CircleTracks()
        super().__init__("The Circles", (self._standings, 1))
        self._page = page

    def refresh(self) -> None:
        moment, desk = self._page.moment, self._page.desk
        past = moment is not None and moment is not desk.history.moments[-1]
        self.title.say(
            f"The past: the Circles at this entry ({self._page.place(moment)})"
            if moment and past
            else "The Circles now"
        )
        self._standings.show_tracks(tracks(moment.after if moment else desk.visible))


def _mends(state: State, moment: Moment[State]) -> Iterator[Mend]:
    """The wrong key was pressed: it was another button or Mark of the same sheet."""
    if not isinstance(tick := moment.events[0], Ticked):
        return
    for slot in ticks.slots(moment.before, moment.before.seat(tick.seat)):
        if slot.text and slot.worth and slot.at != tick.slot:
            other = replace(tick, slot=slot.at, text=slot.text, worth=slot.worth)
            yield Mend(f"Tick “{shorten(slot.text, 50)}” instead", mending.amend(moment, "change of tick", (other,)))


def history_page(desk: Desk[State]) -> HistoryPage:
    seats = Filter("Seat", "Anyone", lambda state: [(telling.seat_tag(seat.id), seat.name) for seat in state.roster])
    tabs = (Tab("Stories", _Stories), Tab("The Circles then", _Then))
    voice = Voice(case_file.passages, case_file.openings, case_file.case_file)
    told = Telling("Story", wording.story_title, telling.KINDS, chronicle, tabs, (seats,), _mends, False, voice=voice)
    return HistoryPage(desk, told)
