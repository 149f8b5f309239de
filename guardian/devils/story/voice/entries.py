"""One beat in full: what was tried, what people said of it, and what it turned."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.glass import BETRAYAL
from guardian.devils.rules.terms import GlassEvent
from guardian.devils.story.voice import conflicts
from guardian.devils.story.voice.beats import Beat, Happened
from guardian.devils.story.voice.names import Someone
from guardian.devils.story.voice.narrator import Narrator
from guardian.devils.story.voice.turns import tell_turns
from guardian.devils.story.wording import nth
from guardian.journal.events import Noted
from guardian.prose.grammar import says_enough


def tell_beat(beat: Beat, n: Narrator) -> None:
    before: list[Happened] = []
    for at, part in enumerate(beat.parts):
        n.phrases.seed = part.moment.seq
        after = beat.parts[at + 1 :]
        if n.silent:
            _only_words(part, n)
        elif part.whispers and after and (not part.sides or _is_passed_over(part, after, n)):
            for whisper in part.whispers:  # the roll that follows says who heeded it
                n.set_apart(whisper.text, _listener(whisper, n))
            n.quote("" if part.sides else part.recounted)
        elif not _is_passed_over(part, after, n):
            _action(part, n, before, after)
            if part.sides and not part.find(ev.ShowdownEnded):  # of any other turn of events, the words come last
                n.quote(part.recounted)
            tell_turns(part, n)
            for words in part.words:  # whichever have not been told above
                n.quote(words)
            before.append(part)


def _is_passed_over(part: Happened, after: list[Happened], n: Narrator) -> bool:
    """A try that was tried again, or a glass that only shone or rang, unless there is something to say of it."""
    retries = [rolled.stakes for each in after if (rolled := each.find(ev.ConflictRolled))]
    rolled = part.find(ev.ConflictRolled)
    if part.turns or part.moment.tags.starred or part.moment.tags.left_out:
        return False
    if rolled and retries:
        return any(retries) if n.brief else not part.recounted and rolled.stakes in ("", *retries)
    return bool(part.find(ev.GlassTested)) and (n.brief or not part.words)


def _only_words(part: Happened, n: Narrator) -> None:
    """Stakes and goals are labelled, or they would read as things that were done."""
    for whisper in part.whispers:
        n.set_apart(whisper.text)
    for event in part.events:
        match event:
            case ev.GoalSet():
                n.label("A goal", n.steward(event.steward), event.goal)
            case ev.ConflictRolled():
                n.label("At stake", n.steward(event.side.steward), event.stakes)
            case ev.StewardsClashed() | ev.BattleRolled():
                n.label("At stake", None, event.stakes)
            case ev.PoolRolled():
                n.label("At stake", n.figure(event.foe), event.text if event.foe else "")
    for words in part.words:
        n.quote(words)


def _action(part: Happened, n: Narrator, before: list[Happened], after: list[Happened]) -> None:
    match part.find(ev.Rolled):
        case ev.ConflictRolled() as event:
            conflicts.conflict(event, part, n, any(each.sides for each in before), any(each.sides for each in after))
        case ev.StewardsClashed() | ev.BattleRolled() as event:
            conflicts.fight(event, part, n)
        case ev.OpeningRolled() as event:
            who = n.steward(event.steward)
            if not part.tells_of(who):
                n.tell("allies", who, emotion=event.emotion)
            if deed := n.deed(event.stakes, who):
                n.tell("goal deed", who, words=deed)
        case ev.Contested() as event:
            n.deed(event.stakes)
            if not part.tells_of(n.steward(event.steward)):
                contest(event, n)
        case ev.GlassTested() as event:
            _test(event, part, n, alone=not before, followed=bool(after))
        case ev.BurstRolled() as event:
            _burst(event, part, n)
        case ev.PoolRolled() as event:
            _plain_roll(event, part, n)
        case ev.Rolled() as event:
            n.deed(event.at_stake)
            if isinstance(event, ev.EncounterRolled) and not part.recounted:
                n.tell(f"meets {event.meets}")
        case None:
            _without_dice(part, n)


def _without_dice(part: Happened, n: Narrator) -> None:
    if part.find(ev.PaperEntered):
        n.tell("paper")
        return
    for event in part.events:
        match event:
            case Noted():
                n.quote(event.text)
            case ev.Marked() | ev.Whispered():
                _whisper(event, part, n)
            case ev.GaveUp():
                gave_up(event, part, n)
            case ev.GoalSet() if event.goal:
                words, shape = n.stakes(event.goal)
                n.tell("goal deed" if shape == "deed" else "goal", n.steward(event.steward), words=words)
            case ev.Mastered() | ev.Allied() if event.emotion and not part.tells_of(n.steward(event.steward)):
                topic = "allies" if isinstance(event, ev.Allied) else "enter" if event.grace else "masters"
                if isinstance(event, ev.Allied) or not event.carried:
                    n.tell(topic, n.steward(event.steward), emotion=event.emotion)


def _listener(whisper: ev.Marked | ev.Whispered, n: Narrator) -> Someone:
    name = str(whisper.emotion or "someone")
    return n.steward(whisper.steward) if whisper.steward else Someone(name, name)


def _whisper(event: ev.Marked | ev.Whispered, part: Happened, n: Narrator) -> None:
    who, refused = _listener(event, n), isinstance(event, ev.Whispered) and event.refused
    heard, topic = n.set_apart(event.text, who), "refused" if refused else "embraced"
    if not part.tells_of(who):
        n.tell(topic if heard else f"{topic} unheard", who)


def gave_up(event: ev.GaveUp, part: Happened, n: Narrator) -> None:
    who = n.steward(event.steward)
    if not ((event.rescued or part.speaks_for_itself) if who == n.subject else part.tells_of(who)):
        n.tell("gives up", who)
    if event.rescued and not part.tells_of(n.principal):
        n.tell("rescued", principal=n.principal)


def contest(event: ev.Contested, n: Narrator) -> None:
    winner = event.winner or event.challenger
    topic = {"left": "left", "mastered": "taken" if winner is event.challenger else "kept"}.get(event.result, "torn")
    n.tell(topic, n.steward(event.steward), winner=winner, loser=event.loser)


def _plain_roll(event: ev.PoolRolled, part: Happened, n: Narrator) -> None:
    if event.text[:1].isupper() and event.text.endswith((".", "!")) and not event.foe:
        n.quote(event.text)  # with nobody to win or lose, a whole sentence is simply what happens
        return
    who = n.figure(event.foe) or (Someone(event.emotion, event.emotion) if event.emotion else None)
    if deed := n.deed(event.text, who):
        n.tell("tries", who or (), words=deed)
    elif who and who.figure and who != n.subject and not who.is_in(f"{event.text} {part.recounted}"):
        n.tell("acts", who)
    n.foe = who if who and who.figure else n.foe


def _test(event: ev.GlassTested, part: Happened, n: Narrator, alone: bool, followed: bool) -> None:
    if alone and event.steward and event.reason == BETRAYAL and not part.speaks_for_itself:
        n.tell("betrays", n.steward(event.steward), principal=n.principal)
    n.deed(event.stakes)
    cracks = part.moment.after.glass.cracks
    if part.find(ev.GlassShattered):
        return
    if event.result is GlassEvent.CRACKS:
        if not part.says("crack"):
            n.tell("cracks" if cracks > 1 else "first crack", nth=nth(cracks))
    elif not (part.speaks_for_itself or (event.result is GlassEvent.BURSTS and followed)):  # the burst tells of both
        n.tell("overfull" if event.result is GlassEvent.BURSTS else str(event.result))


def _burst(event: ev.BurstRolled, part: Happened, n: Narrator) -> None:
    n.deed(event.stakes)
    if not (says_enough(event.change) and n.principal.is_in(event.change)):
        n.tell("burst", force=event.force, principal=n.principal)
    if event.roll.victories and not (event.change or part.recounted):
        n.tell(str(event.temper))
    n.quote(event.change)
