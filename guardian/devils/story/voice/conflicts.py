"""Conflicts and battles, as the story tells them."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.pieces import Side
from guardian.devils.rules.terms import Form
from guardian.devils.story.voice.beats import Happened
from guardian.devils.story.voice.narrator import Narrator
from guardian.prose.grammar import mentions
from guardian.text import listed

_DEEP = 3  # steps into the fog
_EASY = 2  # victories to spare
_STRONG_START = 4  # victories


def form_name(form: Form) -> str:
    return f"{form} {form.epithet}"


def _means(side: Side, n: Narrator, by: str = "") -> list[str]:
    """Two at most, as deeds or, `by`, as things. A form implies the fog, and plain charm goes without saying."""
    depth = "deep" if side.steps >= _DEEP else "fog" if side.steps > 1 else "shallow"
    cast = "darkness" if side.dark else "shadow"
    first = "form" if side.form else depth if side.steps else cast if side.shadow_dice else ""
    means = [n.phrase(by + first, form=form_name(side.form) if side.form else "")] if first else []
    return [*means, n.phrase(f"{by}fury", principal=n.names.principal)] if side.fury else means


def conflict(event: ev.ConflictRolled, happened: Happened, n: Narrator, heard: bool, again: bool) -> None:
    """`heard` if a whisper's words have just been given, and `again` if the passage has told an earlier roll."""
    side = event.side
    heard = bool([each for each in happened.whispers if n.set_apart(each.text)]) or heard
    words, shape = n.stakes(event.stakes)
    opener = _opener(event, n, heard, again)
    if words and shape != "deed":
        if heard:  # the answer belongs next to the whisper
            n.tell("embraced", who=n.names.steward(side.steward))
            opener = ""
        n.announce_stakes(words, shape, n.names.steward(side.steward) if shape == "order" else "")
    deed = words if shape == "deed" else ""
    foe = n.names.figure(event.foe) or ("the dark heart" if event.showdown else "")
    if event.showdown:
        deeds = [*_means(side, n), f"tries to {deed}" if deed else n.phrase("strikes", foe=foe)]
        n.say(f"{opener}{n.names.steward(side.steward)} {listed(deeds)}")
        wounded = happened.find(ev.Wounded)
        if not happened.speaks_for_itself:
            n.tell("misses" if not wounded else "wounds deeply" if wounded.count > 1 else "wounds", foe=foe)
        elif wounded:
            n.quote(happened.recounted)
            n.tell("wounded", foe=foe)
        return
    if happened.speaks_for_itself:
        _attempt(event, n, deed, opener, happened.recounted)
        return
    n.say(opener + _roll(event, n, deed, "" if again else foe, bool(opener), again))
    if deed and foe and not again and not mentions(foe, deed) and not happened.recounted:
        n.tell("yields" if event.won else "holds", foe=foe)


def _attempt(event: ev.ConflictRolled, n: Narrator, deed: str, opener: str, recounted: str) -> None:
    """Only what is tried. Someone's own words follow, and tell the rest."""
    side = event.side
    remarkable = side.form or side.fury or side.lost or opener
    if not (deed or remarkable) and n.names.is_in(side.steward, recounted):
        return
    means = _means(side, n)
    if deed and means and event.won:
        text = f"{listed(means)} to {deed}"
    elif deed:
        text = listed([*means, f"{n.phrase('sets out' if event.won else 'tries')} {deed}"])
    else:
        text = listed(means or [n.phrase("charm")])
    n.say(f"{opener}{n.names.steward(side.steward)} {text}")


def _opener(event: ev.ConflictRolled, n: Narrator, heard: bool, again: bool) -> str:
    if heard:
        return f"{n.phrase('heeding')}, "
    if event.forced or event.attempt > 1:
        return f"{n.phrase('forced' if event.forced else 'last try' if event.attempt > 2 else 'retry')}, "
    return f"{n.phrase('whispered to')}, " if event.side.whisper else ""


def _roll(event: ev.ConflictRolled, n: Narrator, deed: str, foe: str, opened: bool, again: bool) -> str:
    side = event.side
    won, lost = ("does", "cannot") if deed else ("beats", "is beaten") if foe else ("wins", "fails")
    topic, who = won if event.won else lost, n.names.steward(side.steward)
    if not (side.steps or side.shadow_dice or side.form or side.fury):
        return n.phrase(f"{topic} plainly" if deed else topic, who=who, words=deed, foe=foe, means=n.phrase("charm"))
    if not opened and (side.fury or n.phrase("construction") == "by"):
        return n.phrase(f"{topic} by", who=who, things=listed(_means(side, n, "by ")), words=deed, foe=foe)
    if topic == "fails" and again:
        topic = "fails again"
    elif topic == "does" and not again and side.roll.victories - event.challenge >= _EASY:
        topic = "does easily"
    first, *second = _means(side, n)
    if second:  # a sentence has room for one "and"
        purpose, outcome = f" to {deed}" if deed else "", n.phrase("and wins" if event.won else "and fails")
        return f"{who} {first} and {second[0]}{purpose}, {outcome}"
    return n.phrase(topic, who=who, means=first, words=deed, foe=foe)


def clash(event: ev.StewardsClashed, happened: Happened, n: Narrator) -> None:
    words, shape = n.stakes(event.stakes)
    who, other = n.names.steward(event.first.steward), n.names.steward(event.second.steward)
    named = n.names.is_in(event.second.steward, words)
    n.tell("clash" if shape != "deed" else "turns" if named else "clash deed", who=who, other=other, words=words)
    if shape != "deed":
        n.announce_stakes(words, shape)
    for side in (event.first, event.second):
        heard = any(n.set_apart(each.text) for each in happened.whispers if each.steward == side.steward)
        means = _means(side, n)
        if heard and not means:
            n.tell("embraced", who=n.names.steward(side.steward))
        elif heard or side.form or side.fury:
            opener = f"{n.phrase('heeding')}, " if heard else ""
            n.say(f"{opener}{n.names.steward(side.steward)} {listed(means)}")
    winner = event.victor
    if not happened.speaks_for_itself:
        n.tell("prevails" if winner else "tie", who=n.names.steward(winner.steward) if winner else "")


def gave_up(event: ev.GaveUp, n: Narrator) -> None:
    principal = n.names.principal if event.rescued else ""
    n.tell("rescued" if event.rescued else "gives up", who=n.names.steward(event.steward), principal=principal)


def battle(event: ev.BattleRolled, happened: Happened, n: Narrator) -> None:
    words, shape = n.stakes(event.stakes)
    if shape != "deed":
        n.announce_stakes(words, shape)
    who = n.names.steward(event.first_steward)
    other = n.names.steward(event.second_steward) if event.second_steward else "the dreamers"
    if shape != "deed":
        n.tell(
            {"first": "battle won", "second": "battle lost", "tie": "battle tied"}[event.winner], who=who, other=other
        )
        return
    n.tell("battle named" if mentions(other, words) else "battle deed", who=who, other=other, words=words)
    if happened.speaks_for_itself:
        return
    if event.victor:
        n.tell("prevails", who=n.names.steward(event.victor))
    else:
        n.tell("tie" if event.winner == "tie" else "dreamers win")


def opening(event: ev.OpeningRolled, n: Narrator) -> None:
    allied, victories = (
        n.phrase("allies", emotion=event.emotion, who=n.names.steward(event.steward)),
        event.roll.victories,
    )
    if victories and victories < _STRONG_START:
        n.say(allied)
    else:
        n.tell("opens well" if victories else "opens badly", allied=allied)
    words, shape = n.stakes(event.stakes)
    n.announce_stakes(words, shape, n.names.steward(event.steward))
