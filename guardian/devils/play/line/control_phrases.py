"""The sentences that work Guardian itself: undo, the clock, and its cards."""

from guardian.devils.play.acts import READOUTS, Showing, TableAct, TableNow
from guardian.devils.play.line.phrases import PhraseList
from guardian.errors import Refusal
from guardian.journal import mending
from guardian.play.line import Meaning

CONTROLS = PhraseList()
Meant = Meaning[TableAct]


@CONTROLS.add(
    "Undo the last entry",
    "undo",
    "[oops] undo [that|it] [last] [one|thing|entry|action]",
    "[oops] take that|it [last] [one] back",
    "[oops] take back [that] last [one|thing|entry]",
    "[oops] scratch|cancel|delete|remove|revert [that|my] last [one|thing|entry|line]",
    "[oops] scratch|cancel that",
    "[oops] [that|my] [last] [one|entry|line] was mistake|wrong [undo] [it|that]",
    "[oops] [my] mistake [undo] [it|that]",
    "oops",
)
def undo(now: TableNow) -> Meant:
    if not now.to_undo:
        raise Refusal("There is nothing to undo.")
    return Meaning(f"Enter undoes the last entry ({now.to_undo}).", Showing("undo", len(now.moments)))


@CONTROLS.add("Redo", "redo", "redo that|it", fits=lambda now: now.to_redo)
def redo(now: TableNow) -> Meant:
    if not now.to_redo:
        raise Refusal("There is nothing to redo.")
    return Meaning(f"Enter brings back what was undone ({now.to_redo}).", Showing("redo", len(now.moments)))


@CONTROLS.add("Start or pause the clock", "start or pause", is_taught=False)
def flip_the_clock(now: TableNow) -> Meant:
    return Meaning(f"Enter {'pauses' if now.clock_runs else 'starts'} the clock.", Showing("flip"), public=True)


@CONTROLS.add(
    "Pause the clock",
    "pause",
    "pause|stop|halt [clock|timer|time|game] [for] [were] [we are] [taking] break",
    "pause|stop|halt clock|timer|time|game",
    "[taking] break [time]",
    "clock|timer off|pause|paused|stop",
    fits=lambda now: now.clock_runs,
    is_in_menu=True,
)
def pause(now: TableNow) -> Meant:
    if not now.clock_runs:
        raise Refusal("The clock is not running; type start to start it.")
    return flip_the_clock(now)


@CONTROLS.add(
    "Start the clock",
    "start",
    "resume|unpause",
    "break ['s|is] over [and] [resume|restart|start] [clock|timer]",
    "[were] back from break [and] [resume|restart|start] [clock|timer]",
    "start|resume|restart|unpause clock|timer|time|game [back] [up] [again]",
    "clock|timer [back] on|start|resume|go [again]",
    fits=lambda now: not now.clock_runs,
    is_in_menu=True,
)
def start(now: TableNow) -> Meant:
    if now.clock_runs:
        raise Refusal("The clock is running already.")
    return flip_the_clock(now)


@CONTROLS.add("Adjust the clock", "adjust the clock", "set clock", is_in_menu=True)
def adjust_the_clock(now: TableNow) -> Meant:
    return Meaning("Enter opens a card for adjusting the clock.", Showing("clock"))


@CONTROLS.add("Star the last entry", "star", "star that|it", fits=lambda now: now.last, is_in_menu=True)
def star(now: TableNow) -> Meant:
    if not now.last:
        raise Refusal("Nothing has been recorded yet.")
    verb = "takes the star from" if now.last.tags.starred else "stars"
    return Meaning(f"Enter {verb} the last entry ({now.last.entry.label}).", mending.star(now.last))


@CONTROLS.add("Mend a line of the journal", "mend", "mend|fix|correct [that|last] roll|entry", is_in_menu=True)
def mend(now: TableNow) -> Meant:
    return Meaning("Enter goes into the journal, to choose a line to mend.", Showing("mend"))


@CONTROLS.add("Show the strength table", "strength table", is_in_menu=True)
def show_strength(now: TableNow) -> Meant:
    return Meaning("Enter shows you the strength table.", Showing("strength"))


@CONTROLS.add("Set a number by hand", "set a number", is_in_menu=True)
def set_a_number(now: TableNow) -> Meant:
    return Meaning("Enter opens a card for setting any number by hand.", Showing("number"))


@CONTROLS.add("Open a steward's menu", "menu for {steward}", "menu {steward}", "{steward} ['s] menu")
def open_menu(now: TableNow, steward: int) -> Meant:
    return Meaning(f"Enter opens {now.state.roster[steward].name}'s menu.", Showing("menu", steward))


@CONTROLS.add("Read out the table", "read out {readout}")
def read_out(now: TableNow, readout: int) -> Meant:
    return Meaning(f"Enter reads out {READOUTS[readout - 1]}, to you alone.", Showing("read", readout))
