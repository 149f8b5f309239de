"""Conflicts and battles. Where someone has told one, Guardian adds only what was tried, by whom and against whom."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.pieces import Side
from guardian.devils.story.voice.beats import Happened
from guardian.devils.story.voice.names import DARK_HEART, DREAMERS, Someone, form_name
from guardian.devils.story.voice.narrator import Narrator

_OUTCOMES = {"first": "and wins", "second": "and loses", "tie": "and ties"}


def foe_in(event: ev.ConflictRolled, n: Narrator) -> Someone | None:
    return n.figure(event.foe) or (DARK_HEART if event.showdown else None)


def conflict(event: ev.ConflictRolled, happened: Happened, n: Narrator, again: bool, retried: bool) -> None:
    """`again` if the passage has told an earlier roll, and `retried` if it will tell a later."""
    who, foe = n.steward(event.side.steward), foe_in(event, n)
    for whisper in happened.whispers:
        n.set_apart(whisper.text, who)
    words, shape = n.stakes(event.stakes)
    deed = words if shape == "deed" else ""
    if foe and foe.is_in(words):
        n.foe = foe
    if happened.speaks_for_itself or (retried and not (happened.recounted or happened.turns)):
        if shape == "order":
            n.announce(words, shape, who)
        _before_words(event.side, deed, foe, f"{words} {happened.recounted}", n)
        n.announce("" if shape in ("deed", "order") else words, shape)
        return
    n.announce("" if deed else words, shape, who)
    how = _how(event, n, again)
    outcome = "won" if event.won else "lost"
    if event.showdown and foe:
        wounds = "deed wounds" if deed else "wounds again" if foe == n.wounded else "wounds"
        topic = wounds if happened.find(ev.Wounded) else "deed lost" if deed else "misses"
        n.wounded = foe if topic in ("wounds", "deed wounds") else n.wounded
    elif foe and not (foe == n.foe and (deed or again)):
        topic = f"deed {outcome} against" if deed else f"{outcome} against"
    else:
        topic, foe = f"deed {outcome}" if deed else outcome, None
    n.tell(topic, who, how=how, words=deed, foe=foe)


def _before_words(side: Side, deed: str, foe: Someone | None, words: str, n: Narrator) -> None:
    who = n.steward(side.steward)
    if foe and foe.is_in(words):
        n.foe = foe
    if foe and foe != n.foe:
        n.tell("tries against" if deed else "faces", who, foe=foe, words=deed)
    elif deed:
        n.tell("tries", who, words=deed)
    elif who.is_in(words) or who == n.subject:
        n.subject = who
    elif side.form:
        n.tell("takes form", who, form=form_name(side.form))
    elif side.fury:
        n.tell("draws Fury", who, principal=n.principal)
    else:
        n.tell("acts", who)


def _how(event: ev.ConflictRolled, n: Narrator, again: bool) -> str:
    """The one thing most worth saying of it, to open a sentence."""
    side = event.side
    if side.form and not side.lost:  # or the fog tells of it
        return n.phrase("in form", form=form_name(side.form)) + ", "
    if side.fury:
        return n.phrase("with Fury", principal=n.principal) + ", "
    return n.phrase("at last" if event.won else "once more") + " " if again else ""


def fight(event: ev.StewardsClashed | ev.BattleRolled, happened: Happened, n: Narrator) -> None:
    who, foe = sides_of(event, n)
    words = happened.recounted
    stakes, shape = n.stakes(event.stakes)
    deed, other_stakes = (stakes, "") if shape == "deed" else ("", stakes)
    if not happened.speaks_for_itself:
        n.announce(other_stakes, shape, who)
    both_named = foe.is_in(f"{event.stakes} {words}")
    if isinstance(event, ev.StewardsClashed) and not (deed and both_named):
        topic = "turns to" if deed else "turns on"
    else:
        topic = "faces" if not deed else "tries" if both_named else "tries against"
    if happened.speaks_for_itself:
        if deed or not (both_named and who.is_in(words)):
            n.tell(topic, who, foe=foe, words=deed)
        n.announce(other_stakes, shape, who)
    elif deed or isinstance(event, ev.StewardsClashed):
        n.subject = None  # a pronoun could be either of them
        n.tell(_OUTCOMES[event.winner], begun=n.phrase(topic, who, foe=foe, words=deed))
    elif event.winner == "tie":
        n.tell("ties", who, foe=foe)
    else:
        beats(*((who, [foe]) if event.winner == "first" else (foe, [who])), n)
    for whisper in happened.whispers:
        listener = n.steward(whisper.steward) if whisper.steward else None
        if n.set_apart(whisper.text, listener) and listener and not (n.brief or happened.tells_of(listener)):
            n.tell("embraced", listener)


def sides_of(event: ev.StewardsClashed | ev.BattleRolled, n: Narrator) -> tuple[Someone, Someone]:
    if isinstance(event, ev.StewardsClashed):
        return n.steward(event.first.steward), n.steward(event.second.steward)
    return n.steward(event.first_steward), n.steward(event.second_steward) if event.second_steward else DREAMERS


def beats(winner: Someone, losers: list[Someone], n: Narrator) -> None:
    n.subject = None
    n.tell("beats", winner, foe=n.name(losers))
    n.subject = None
