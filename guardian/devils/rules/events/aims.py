"""Who plays a dreamer, what becomes of goals and dreams, and the players' ideas for the shadow."""

from guardian.devils.rules.events.base import Happening, bounded, known
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.journal.events import Flag, Prose, Serial


class DreamerPlayed(Happening):
    """For the rest of the scene. With no emotion, the dreamer goes back to the whisperer."""

    kind = "dreamer_played"
    figure: Serial
    emotion: Emotion | None

    def apply(self, state: State) -> State:
        players = {figure: emotion for figure, emotion in state.dreamer_players.items() if figure != self.figure}
        if self.emotion:
            players[self.figure] = self.emotion
        return known(state, figure=self.figure)._replace(dreamer_players=players)


class GoalEnded(Happening):
    """The steward's goal was reached, or else abandoned."""

    kind = "goal_ended"
    steward: Serial
    reached: Flag

    def apply(self, state: State) -> State:
        return state.with_steward(self.steward, goal="")


class DreamFurthered(Happening):
    """One that was lost lives again."""

    kind = "dream_furthered"
    figure: Serial

    def apply(self, state: State) -> State:
        furthered = bounded(state.figures[self.figure].furthered + 1)
        return state.with_figure(self.figure, furthered=furthered, dream_lost=False)


class DreamLost(Happening):
    kind = "dream_lost"
    figure: Serial

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, dream_lost=True)


class ShadowAskedFor(Happening):
    """The whisperer asks the players for their ideas."""

    kind = "shadow_asked_for"

    def apply(self, state: State) -> State:
        return state._replace(shadow_asked_for=True)


class ShadowSuggested(Happening):
    """A player whispers to the whisperer."""

    kind = "shadow_suggested"
    main_words = "text"
    words = ("text",)
    emotion: Emotion
    text: Prose

    def apply(self, state: State) -> State:
        return state._replace(shadow_asked_for=True, suggesters=state.suggesters | {self.emotion})
