"""What an entry did, in sentences for a player who has not read the rules. They hold names, and nobody's prose."""

from collections.abc import Iterator

from guardian.devils.rules import events as ev
from guardian.devils.rules.conflicts import forced_challenges
from guardian.devils.rules.dice import dice_text, victories_text
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import SHATTERING_CRACK, WINNING_LEAD, Due, Emotion
from guardian.devils.rules.whispers import die_waits
from guardian.devils.rules.winds import standings
from guardian.journal.history import Moment
from guardian.text import listed, plural, signed, spelled


def consequences(moment: Moment[State], public: State, seat: Emotion) -> Iterator[str]:
    telling = _Telling(moment, public, seat)
    for event in moment.events:
        if (
            line := telling.of_roll(event)
            or telling.of_gain(event)
            or telling.of_steward(event)
            or telling.of_table(event)
        ):
            yield line
    was, now = (state.tallies[seat].strength for state in (moment.before, moment.after))
    if was != now:
        change = "rises" if now > was else "falls"
        yield f"Your strength {change} to {dice_text(now)}. You roll it in challenges and battles."


def race(state: State) -> str:
    """As it stands now, whatever has been rolled since."""
    table = standings(state)
    if not table.leader:
        return f"Nobody leads. A lead of {WINNING_LEAD} at the chapter's close destroys the principal."
    leads = f"{table.leader.name} leads by {table.lead}"
    if table.to_go:
        return f"{leads}. A lead of {WINNING_LEAD} at the chapter's close destroys the principal."
    return f"{leads}: if the chapter closes now, the principal is destroyed."


class _Telling:
    def __init__(self, moment: Moment[State], public: State, seat: Emotion) -> None:
        self._before, self._after, self._public, self._seat = moment.before, moment.after, public, seat
        self._told = moment.events[0]

    def _name(self, steward: int | None) -> str:
        return self._public.roster[steward].name if steward else "A steward"

    def of_roll(self, event: object) -> str:
        match event:
            case ev.ConflictRolled(won=True, showdown=False, side=side) if side.emotion is self._seat:
                exact = " No victory is left over for you." if side.roll.victories == event.challenge else ""
                return f"{self._name(side.steward)} gets their way.{exact}"
            case ev.Contested(result="again"):
                return "Challenge again, until one of you is higher."
            case ev.Contested():
                master, name = self._after.roster[event.steward].holder, self._name(event.steward)
                verb = "keep" if master is event.defender else "take"
                return f"You {verb} {name}." if master is self._seat else f"{master} {verb}s {name}."
            case ev.BattleRolled() if self._before.roster == self._after.roster:
                return "No standing changes."
            case ev.GaveUp():
                return f"{self._name(event.steward)} loses the conflict."
            case ev.BurstRolled():
                return f"It makes a {event.temper} change to the world, for good."
            case ev.ConflictLeftOpen() if self._public.open and self._public.roster[event.steward].conflict:
                return f"Try again with {event.conflict.minimum_dice} dice or more, or give up."
            case ev.Incurred(owed=owed) if owed.what is Due.FORCED_CONFLICT:
                takes = f"{listed(map(str, forced_challenges(owed)), 'or')} victories"
                return f"You failed on a whisper, so that conflict is lost and another is forced, needing {takes}."
            case ev.Incurred(owed=owed) if owed.what is Due.GLASS_TEST and owed in self._public.owed:
                return f"The heart glass must now be tested, for {owed.reason}." if owed.reason else ""
        return ""

    def of_gain(self, event: object) -> str:
        match event:
            case ev.Marked() if event.emotion is self._seat:
                whose = f"{self._name(event.steward)}'s" if event.steward else "your"
                if event.keyed:
                    return f"You gain a mark, and a die for {whose} next roll in this scene."
                if event is self._told and die_waits(
                    self._before, self._before.roster.get(event.steward or 0), self._seat
                ):
                    return f"You gain a mark. A die waits already for {whose} next roll, so this adds none."
                return "You gain a mark."
            case ev.VictoriesGained():
                who = "You gain" if event.emotion is self._seat else f"{event.emotion} gains"
                return f"{who} {victories_text(event.count)}."
            case ev.Penalised() if event.emotion is self._seat:
                return "You take a fog penalty: a die off your strength."
            case ev.HeldChanged() if event.by > 0:
                held = victories_text(self._after.roster[event.steward].held)
                return f"{self._name(event.steward)} now holds {held}, to add to a later roll."
            case ev.StandingGained():
                standing = self._after.roster[event.steward].standing
                rises = f"{self._name(event.steward)}'s standing rises by {event.count}, to {standing}."
                return f"{rises} {race(self._public)}"
        return ""

    def of_steward(self, event: object) -> str:
        match event:
            case ev.Mastered() if not isinstance(self._told, ev.Contested):
                return self._mastered(event)
            case ev.Allied() if event.emotion:
                whose = "your" if event.emotion is self._seat else f"{event.emotion}'s"
                return f"{self._name(event.steward)} is {whose} ally."
            case ev.GoalEnded():
                verb = "reached" if event.reached else "abandoned"
                return f"{self._name(event.steward)} has {verb} their goal. Tell the whisperer what they want next."
            case ev.LostInFog():
                lost = self._after.roster[event.steward]
                then = "" if lost.holder or lost.casting else " Nobody plays them until someone brings them in again."
                return (
                    f"With fewer victories than steps, {self._name(lost.id)} is lost, and wakes in the sanctuary.{then}"
                )
            case ev.FormChanged(form=None):
                return f"{self._name(event.steward)} is a demon no longer."
            case ev.FormChanged() if event.form:
                return f"{self._name(event.steward)} turns demon, as {event.form.full_name}, and can refuse no whisper."
            case ev.ShadowCast():
                return f"{self._name(event.steward)} has {event.dice} more dice to roll, and loses one with each win."
            case ev.ShadowDieLost() if (casting := self._before.roster[event.steward].casting) and casting.dice > 1:
                return f"The win costs a {casting.phase} die, leaving {casting.dice - 1}."
            case ev.DarknessFell():
                who = "You are" if event.emotion is self._seat else f"{event.emotion} is"
                turned = f"the whisperer turns {self._name(event.steward)} on the others"
                return f"Darkness falls. {who} the whisperer now, while {turned} for {spelled(event.dice, 'win')}."
            case ev.CastingEnded():
                back = (
                    " The whisperer takes their own chair again."
                    if self._before.roster[event.steward].in_darkness
                    else ""
                )
                return f"{self._name(event.steward)}'s shadow is spent.{back}"
        return ""

    def _mastered(self, event: ev.Mastered) -> str:
        name = self._name(event.steward)
        if event.emotion is self._seat:
            is_safe = event.grace and self._public.roster[event.steward].grace
            grace = f" Nobody can challenge you until {name} first rolls." if is_safe else ""
            return f"You say what {name} does.{grace}"
        if self._before.roster[event.steward].master is not self._seat:
            return ""
        return f"{event.emotion} plays {name} now." if event.emotion else f"You no longer play {name}."

    def of_table(self, event: object) -> str:
        glass, showdown = self._after.glass, self._after.showdown
        match event:
            case ev.GlassChanged(cracks=0) if not glass.empty:
                forces = ("Wonder", event.wonder), ("Fury", event.fury)
                return f"In the glass, {listed(f'{force} {signed(by)}' for force, by in forces if by)}."
            case ev.GlassChanged() if event.cracks and not glass.shattered:
                return (
                    f"It has {spelled(glass.cracks, 'crack')} now. They never heal, and {SHATTERING_CRACK} shatter it."
                )
            case ev.GlassShattered() | ev.GlassEmptied():
                return "The glass is empty, so nobody can draw Fury."
            case ev.ShowdownBegan():
                return f"Roll against the dark heart. Five victories wound it, and {event.target} wounds fell it."
            case ev.Wounded() if showdown:
                return f"That is {plural(showdown.wounds, 'wound')} of the {showdown.target} that it takes."
            case ev.ShowdownEnded():
                return "The principal strikes the last blow." if event.by_principal else "The dark heart falls."
            case ev.SceneBegan():
                mine = (each.id for each in self._before.stewards if each.master is self._seat and not each.casting)
                return f"You no longer play {listed(map(self._name, mine))}."
        return ""
