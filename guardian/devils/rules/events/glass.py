"""What happens to the heart glass, and what is owed."""

from guardian.devils.rules.events.base import Happening, bounded, known
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import SHATTERING_CRACK, Due
from guardian.journal.events import Change, Flag

_NEEDS_THE_GLASS = (Due.GLASS_TEST, Due.BURST)


class GlassChanged(Happening):
    kind = "glass_changed"
    wonder: Change = 0
    fury: Change = 0
    cracks: Change = 0

    def apply(self, state: State) -> State:
        glass = state.glass._replace(cracks=bounded(state.glass.cracks + self.cracks, SHATTERING_CRACK))
        if not glass.empty:
            glass = glass._replace(wonder=bounded(glass.wonder + self.wonder), fury=bounded(glass.fury + self.fury))
        return state._replace(glass=glass)


class GlassEmptied(Happening):
    """Tests and bursts owed lapse with it."""

    kind = "glass_emptied"

    def apply(self, state: State) -> State:
        owed = tuple(each for each in state.owed if each.what not in _NEEDS_THE_GLASS)
        return state._replace(glass=state.glass._replace(wonder=0, fury=0, empty=True), owed=owed)


class GlassShattered(Happening):
    kind = "glass_shattered"

    def apply(self, state: State) -> State:
        return GlassEmptied().apply(state._replace(glass=state.glass._replace(shattered=True)))


class GlassRestored(Happening):
    """By hand: the glass is whole again, and can hold its forces unless it is still to be empty."""

    kind = "glass_restored"
    empty: Flag = False

    def apply(self, state: State) -> State:
        owed = tuple(each for each in state.owed if each.what is not Due.FATE)
        glass = state.glass._replace(shattered=False, empty=self.empty and state.glass.empty)
        return state._replace(glass=glass, owed=owed)


class Incurred(Happening):
    kind = "incurred"
    owed: Owed

    def apply(self, state: State) -> State:
        known(state, self.owed.steward)
        if self.owed.what is Due.FORCED_CONFLICT and not (self.owed.steward and self.owed.challenge):
            raise ValueError("a forced conflict without a steward and a challenge")
        if state.glass.empty and self.owed.what in _NEEDS_THE_GLASS:
            return state
        return state._replace(owed=(*state.owed, self.owed))


class Settled(Happening):
    """Something owed was rolled or waived. Waiving the shattered glass's fate is playing on."""

    kind = "settled"
    owed: Owed
    waived: Flag = False

    def apply(self, state: State) -> State:
        if self.owed not in known(state, self.owed.steward).owed:
            return state
        place = state.owed.index(self.owed)
        return state._replace(owed=state.owed[:place] + state.owed[place + 1 :])
