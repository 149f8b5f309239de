"""What only a paper sheet records."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.terms import CHAPTER_WORDS
from guardian.devils.story.narration.teller import Teller, tell_event
from guardian.devils.story.sittings import day_on_the_sheet
from guardian.journal.sittings import dates_text
from guardian.text import listed


@tell_event.register
def _entered(event: ev.PaperEntered, t: Teller) -> None:
    t.say(f"Chapter {CHAPTER_WORDS[event.chapter]}'s log sheet is copied in from paper", "hand")
    if day := day_on_the_sheet(event):
        t.follow(f"It was played on {dates_text([day])}", "hand")


@tell_event.register
def _totals(event: ev.TotalsCopied, t: Teller) -> None:
    t.say("The sheet's totals are copied in", "hand")


@tell_event.register
def _shadow(event: ev.ShadowTicked, t: Teller) -> None:
    has = "has" if event.cast else "has not"
    t.follow(f"{t.player(event.emotion)} {has} cast a shadow in this chapter", "shadow")


@tell_event.register
def _steward(event: ev.StewardTicked, t: Teller) -> None:
    was = t.before.roster[event.steward]
    changes = (
        (was.appeared, event.appeared, "has appeared", "has yet to appear"),
        (was.opened, event.opened, "has had the opening roll", "has had no opening roll"),
        (was.lost, event.lost, "is lost in the fog", "is back from the fog"),
        (was.grace, event.grace, "has entrance grace", "may be contested"),
        (bool(was.whispered), bool(event.whispered), "has a whisper's die waiting", "has no whisper's die waiting"),
    )
    clauses = [yes if now else no for before, now, yes, no in changes if before != now]
    if clauses or not t.has_subject:
        t.follow(f"{t.steward(event.steward)} {listed(clauses) or 'is as the sheet says'}", "hand")
