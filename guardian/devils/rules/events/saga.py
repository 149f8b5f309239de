"""Scenes, chapters, the showdown and the ending."""

from guardian.devils.rules.events.base import Happening, bounded, known
from guardian.devils.rules.pieces import ChapterNumber, Showdown, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Due, Ending
from guardian.journal.events import Count, Flag, Prose, Serial


def _offstage(steward: Steward) -> Steward:
    steward = steward._replace(grace=False, lost=False, whispered=None)
    return steward if steward.casting else steward._replace(master=None, lapsed=steward.master)


def _clear_stage(state: State, scene: int, title: str) -> State:
    roster = {key: _offstage(steward) for key, steward in state.roster.items()}
    if state.dreamer_players:
        state = state._replace(dreamer_players={})
    state = state._replace(locks=frozenset(), keyed=frozenset(), promised=frozenset())
    return state._replace(scene=scene, scene_title=title, roster=roster)


class SceneBegan(Happening):
    """Mastery lapses, shadow-casting apart, and rematch locks lift."""

    kind = "scene_began"
    main_words = "title"
    keeps_words = True
    words = ("title",)
    title: Prose = ""

    def apply(self, state: State) -> State:
        return _clear_stage(state, state.scene + 1, self.title)


class ChapterOpened(Happening):
    kind = "chapter_opened"
    boundary = True
    chapter: ChapterNumber

    def apply(self, state: State) -> State:
        state = _clear_stage(state.with_every_steward(casting=None, master=None), 0, "")
        showdown = state.showdown and state.showdown._replace(over=True)
        return state._replace(chapter=self.chapter, open=True, casters=frozenset(), showdown=showdown)


class ChapterClosed(Happening):
    """Its words for next time are private."""

    kind = "chapter_closed"
    keeps_words = True
    lends_words = True
    words = ("next_time",)
    boundary = True
    chapter: ChapterNumber
    next_time: Prose = ""

    def apply(self, state: State) -> State:
        state = _clear_stage(state.with_every_steward(casting=None), state.scene, state.scene_title)
        return state._replace(open=False, lore=state.lore._replace(next_time=self.next_time))


class PenaltiesLifted(Happening):
    kind = "penalties_lifted"

    def apply(self, state: State) -> State:
        return state._replace(tallies={key: tally._replace(fog_penalty=0) for key, tally in state.tallies.items()})


class HeldCleared(Happening):
    """For chapter three: held victories go, with the open and forced conflicts they were kept for."""

    kind = "held_cleared"

    def apply(self, state: State) -> State:
        owed = tuple(each for each in state.owed if each.what is not Due.FORCED_CONFLICT)
        return state.with_every_steward(held=0, conflict=None)._replace(owed=owed)


class ShowdownBegan(Happening):
    kind = "showdown_began"
    founding = True
    target: Count
    heart: Serial | None = None

    def apply(self, state: State) -> State:
        return known(state, figure=self.heart)._replace(showdown=Showdown(self.target, heart=self.heart))


class Wounded(Happening):
    kind = "wounded"
    count: Count

    def apply(self, state: State) -> State:
        showdown = state.showdown
        return state._replace(showdown=showdown and showdown._replace(wounds=bounded(showdown.wounds + self.count)))


class ShowdownEnded(Happening):
    kind = "showdown_ended"
    main_words = "change"
    words = ("change",)
    by_principal: Flag = False
    change: Prose = ""
    """What the last burst did to the world."""

    def apply(self, state: State) -> State:
        showdown = state.showdown
        return state._replace(showdown=showdown and showdown._replace(over=True, by_principal=self.by_principal))


class SagaEnded(Happening):
    """The epilogue is lore, and is described apart."""

    kind = "saga_ended"
    ending: Ending
    victor: Serial | None = None

    def apply(self, state: State) -> State:
        return known(state, self.victor)._replace(ending=self.ending, victor=self.victor, owed=())
