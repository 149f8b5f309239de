"""What happens to emotions and stewards."""

from guardian.devils.rules.events.base import Happening, bounded, known
from guardian.devils.rules.pieces import Casting, Conflict, Difficulty
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import SHADOW_DICE, Emotion, Form
from guardian.journal.events import Change, Count, Flag, Prose, Serial


class Marked(Happening):
    """A whisper was embraced. It is keyed when it leaves a die waiting for a later roll."""

    kind = "marked"
    main_words = "text"
    words = ("text",)
    emotion: Emotion
    steward: Serial | None = None
    text: Prose = ""
    keyed: Flag = False

    def apply(self, state: State) -> State:
        if self.keyed:
            state = state._replace(keyed=state.keyed | {self.emotion})
        if self.keyed and self.steward:
            state = known(state, self.steward).with_steward(self.steward, whispered=self.emotion)
        elif self.keyed:
            state = state._replace(promised=state.promised | {self.emotion})
        whispers = bounded(state.tallies[self.emotion].whispers + 1)
        return known(state, self.steward).with_tally(self.emotion, whispers=whispers)


class Whispered(Happening):
    """A whisper that adds no mark: refused, or embraced on a mark already given, or by a steward with no emotion."""

    kind = "whispered"
    main_words = "text"
    words = ("text",)
    emotion: Emotion | None
    steward: Serial | None = None
    text: Prose = ""
    refused: Flag = False

    def apply(self, state: State) -> State:
        return known(state, self.steward)


class DieSpent(Happening):
    """A roll of strength has taken or declined the whisper's die that waited with a steward, or else with a player."""

    kind = "die_spent"
    emotion: Emotion
    steward: Serial | None = None

    def apply(self, state: State) -> State:
        return known(state, self.steward).without_die(self.steward, self.emotion)


class DieKept(Happening):
    """A whisper's die goes on waiting, since the dice of the roll just told were thrown before it came."""

    kind = "die_kept"
    emotion: Emotion
    steward: Serial | None = None

    def apply(self, state: State) -> State:
        if self.steward:
            return state.with_steward(self.steward, whispered=self.emotion)
        return state._replace(promised=state.promised | {self.emotion})


class VictoriesGained(Happening):
    kind = "victories_gained"
    emotion: Emotion
    count: Count = 1

    def apply(self, state: State) -> State:
        return state.with_tally(self.emotion, victories=bounded(state.tallies[self.emotion].victories + self.count))


class Penalised(Happening):
    kind = "penalised"
    emotion: Emotion

    def apply(self, state: State) -> State:
        return state.with_tally(self.emotion, fog_penalty=bounded(state.tallies[self.emotion].fog_penalty + 1))


class Mastered(Happening):
    """With grace it is an entrance. With no emotion, the steward is let go."""

    kind = "mastered"
    steward: Serial
    emotion: Emotion | None
    grace: Flag = False
    carried: Flag = False
    """Carried over from the last scene."""

    def apply(self, state: State) -> State:
        if self.emotion is None:
            return state.with_steward(self.steward, master=None, grace=False)
        return state.with_steward(
            self.steward, master=self.emotion, grace=self.grace, lapsed=None, appeared=True, lost=False
        )


class GoalSet(Happening):
    kind = "goal_set"
    words = ("goal",)
    main_words = "goal"
    keeps_words = True
    steward: Serial
    goal: Prose

    def apply(self, state: State) -> State:
        return state.with_steward(self.steward, goal=self.goal)


class GraceEnded(Happening):
    kind = "grace_ended"
    steward: Serial

    def apply(self, state: State) -> State:
        return state.with_steward(self.steward, grace=False)


class LocksLifted(Happening):
    kind = "locks_lifted"
    steward: Serial

    def apply(self, state: State) -> State:
        locks = frozenset(lock for lock in state.locks if lock.steward != self.steward)
        return known(state, self.steward)._replace(locks=locks)


class HeldChanged(Happening):
    kind = "held_changed"
    steward: Serial
    by: Change

    def apply(self, state: State) -> State:
        return state.with_steward(self.steward, held=bounded(state.roster[self.steward].held + self.by))


class ConflictLeftOpen(Happening):
    kind = "conflict_left_open"
    steward: Serial
    challenge: Difficulty
    tries: Count
    pool: Count
    foe: Serial | None = None

    @property
    def conflict(self) -> Conflict:
        return Conflict(self.challenge, self.tries, self.pool, self.foe)

    def apply(self, state: State) -> State:
        return known(state, figure=self.foe).with_steward(self.steward, conflict=self.conflict)


class ConflictEnded(Happening):
    """Bookkeeping after a roll, with nothing to tell."""

    kind = "conflict_ended"
    steward: Serial

    def apply(self, state: State) -> State:
        return state.with_steward(self.steward, conflict=None)


class GaveUp(Happening):
    kind = "gave_up"
    steward: Serial
    emotion: Emotion | None = None
    rescued: Flag = False

    def apply(self, state: State) -> State:
        return state.with_steward(self.steward, conflict=None)


class LostInFog(Happening):
    """The steward is back at the sanctuary, with no master unless it is casting a shadow."""

    kind = "lost_in_fog"
    steward: Serial

    def apply(self, state: State) -> State:
        steward = state.roster[self.steward]
        master = steward.master if steward.casting else None
        return state.with_steward(self.steward, lost=True, conflict=None, master=master, grace=False)


class FormChanged(Happening):
    """The steward takes a demon form or, with none, is restored."""

    kind = "form_changed"
    steward: Serial
    form: Form | None

    def apply(self, state: State) -> State:
        return state.with_steward(self.steward, demon_form=self.form)


class ShadowCast(Happening):
    kind = "shadow_cast"
    steward: Serial
    emotion: Emotion
    dice: Count = SHADOW_DICE

    def apply(self, state: State) -> State:
        state = state._replace(casters=state.casters | {self.emotion})
        return state.with_steward(self.steward, casting=Casting(self.emotion, self.dice), master=self.emotion)


class ShadowDieLost(Happening):
    """A shadow die or a darkness die."""

    kind = "shadow_die_lost"
    steward: Serial

    def apply(self, state: State) -> State:
        casting = state.roster[self.steward].casting
        return state.with_steward(self.steward, casting=casting and casting._replace(dice=bounded(casting.dice - 1)))


class DarknessFell(Happening):
    """The whisperer takes the steward, and the emotion's player acts as whisperer."""

    kind = "darkness_fell"
    steward: Serial
    emotion: Emotion
    dice: Count = SHADOW_DICE

    def apply(self, state: State) -> State:
        casting = Casting(self.emotion, self.dice, dark=True)
        return state.with_steward(self.steward, casting=casting, master=None, grace=False)


class CastingEnded(Happening):
    kind = "casting_ended"
    steward: Serial

    def apply(self, state: State) -> State:
        return state.with_steward(self.steward, casting=None)


class Allied(Happening):
    kind = "allied"
    steward: Serial
    emotion: Emotion | None

    def apply(self, state: State) -> State:
        return state.with_steward(self.steward, ally=self.emotion)


class StandingGained(Happening):
    kind = "standing_gained"
    steward: Serial
    count: Count

    def apply(self, state: State) -> State:
        return state.with_steward(self.steward, standing=bounded(state.roster[self.steward].standing + self.count))
