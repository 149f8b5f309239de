"""One beat in full: what was tried, what people said of it, and what it turned."""

from guardian.devils.parsing.figure_lines import reads_as_sentence
from guardian.devils.rules import events as ev
from guardian.devils.rules.glass import BETRAYAL
from guardian.devils.rules.terms import GlassEvent, Presence, Role
from guardian.devils.story.voice import conflicts
from guardian.devils.story.voice.beats import Beat, Happened
from guardian.devils.story.voice.narrator import Narrator
from guardian.devils.story.wording import nth
from guardian.journal.events import Noted
from guardian.prose.grammar import mentions
from guardian.text import capital


def tell_beat(beat: Beat, n: Narrator) -> None:
    heard, before = False, list[Happened]()
    for at, part in enumerate(beat.parts):
        n.phrases.seed = part.moment.seq
        after = beat.parts[at + 1 :]
        if part.whispers and not part.sides and after:  # the roll that follows says who heeded it
            heard = n.set_apart(part.whispers[0].text)
            n.quote(part.recounted)
            heard = heard and not part.recounted
            continue
        if n.brief and _is_passed_over(part, after):
            heard = bool([each for each in part.whispers if n.set_apart(each.text)]) or heard
            continue
        test = part.find(ev.GlassTested)
        if not (test and test.result is GlassEvent.BURSTS and after and not test.stakes):  # the burst tells of both
            _action(part, n, heard, before)
        if not _words_come_last(part):
            n.quote(part.recounted)
        _turns(part, n)
        for words in part.words:  # whichever have not been told above
            n.quote(words)
        heard, before = False, [*before, part]


def _is_passed_over(part: Happened, after: list[Happened]) -> bool:
    """A recap needs neither a try that was tried again nor a glass that only shone or rang."""
    retried = part.sides and any((rolled := each.find(ev.Rolled)) and each.sides and rolled.at_stake for each in after)
    return bool(retried or part.find(ev.GlassTested)) and not (part.turns or part.moment.tags.starred)


def _words_come_last(part: Happened) -> bool:
    """What was said of a roll follows the roll. What was said of any other turn of events follows that."""
    return not part.sides or bool(part.find(ev.ShowdownEnded))


def _says_it_all(part: Happened, steward: int, n: Narrator) -> bool:
    return part.speaks_for_itself and n.names.is_in(steward, part.recounted)


def _action(part: Happened, n: Narrator, heard: bool, before: list[Happened]) -> None:
    match part.find(ev.Rolled):
        case ev.ConflictRolled() as event:
            conflicts.conflict(event, part, n, heard, any(each.sides for each in before))
        case ev.StewardsClashed() as event:
            conflicts.clash(event, part, n)
        case ev.BattleRolled() as event:
            conflicts.battle(event, part, n)
        case ev.OpeningRolled() as event:
            conflicts.opening(event, n)
        case ev.Contested() as event:
            if not _says_it_all(part, event.steward, n):
                contest(event, n)
            n.announce_stakes(*n.stakes(event.stakes))
        case ev.GlassTested() as event:
            _test(event, part, n, alone=not before)
        case ev.BurstRolled() as event:
            _burst(event, n, bool(before and before[-1].find(ev.GlassTested)), part.recounted)
        case ev.PoolRolled() as event:
            _plain_roll(event, part, n)
        case ev.EncounterRolled() as event:
            n.announce_stakes(*n.stakes(event.stakes))
            if not part.recounted:
                n.tell(f"meets {event.meets}")
        case ev.Rolled() as event:
            n.announce_stakes(*n.stakes(event.at_stake))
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
                topic = "refused" if isinstance(event, ev.Whispered) and event.refused else "embraced"
                n.tell(topic if n.set_apart(event.text) else f"{topic} unheard", who=_listener(event, n))
            case ev.Mastered() if _says_it_all(part, event.steward, n):
                pass
            case ev.GaveUp():
                conflicts.gave_up(event, n)
            case ev.GoalSet() if event.goal:
                words, shape = n.stakes(event.goal)
                n.tell("goal deed" if shape == "deed" else "goal", who=n.names.steward(event.steward), words=words)
            case ev.Mastered() if event.emotion and not event.carried:
                n.tell("joins" if event.grace else "masters", who=n.names.steward(event.steward), emotion=event.emotion)
            case ev.Allied() if event.emotion:
                n.tell("allies", who=n.names.steward(event.steward), emotion=event.emotion)


def _listener(whisper: ev.Marked | ev.Whispered, n: Narrator) -> str:
    return n.names.steward(whisper.steward) if whisper.steward else str(whisper.emotion or "someone")


def contest(event: ev.Contested, n: Narrator) -> None:
    winner = event.winner or event.challenger
    topic = {"left": "left", "mastered": "taken" if winner is event.challenger else "kept"}.get(event.result, "torn")
    n.tell(topic, who=n.names.steward(event.steward), winner=winner, loser=event.loser)


def _plain_roll(event: ev.PoolRolled, part: Happened, n: Narrator) -> None:
    words, shape = n.stakes(event.text)
    who = n.names.figure(event.foe)
    if who and shape not in ("deed", "order") and not mentions(who, words + part.recounted):
        n.tell("acts", who=who)
    if shape == "other" and words[:1].isupper() and words.endswith((".", "!")):
        n.say(words)  # with nobody to win or lose, a whole sentence is simply what happens
    else:
        n.announce_stakes(words, shape, who or str(event.emotion or ""))


def _test(event: ev.GlassTested, part: Happened, n: Narrator, alone: bool) -> None:
    if alone and event.steward and event.reason == BETRAYAL:
        n.tell("betrays", who=n.names.steward(event.steward), principal=n.names.principal)
    n.announce_stakes(*n.stakes(event.stakes))
    if part.find(ev.GlassShattered):
        return
    cracks = part.moment.after.glass.cracks
    if event.result is GlassEvent.BURSTS:
        n.tell("overfull")
    elif event.result is GlassEvent.CRACKS:
        n.tell("cracks" if cracks > 1 else "first crack", nth=nth(cracks), principal=n.names.principal)
    else:
        n.tell(str(event.result), principal=n.names.principal)


def _burst(event: ev.BurstRolled, n: Narrator, tested: bool, recounted: str) -> None:
    n.announce_stakes(*n.stakes(event.stakes))
    n.tell("burst after" if tested else "burst", force=event.force, principal=n.names.principal)
    if event.roll.victories and not (event.change or recounted):
        n.tell(str(event.temper))
    n.quote(event.change)


def _turns(part: Happened, n: Narrator) -> None:
    names, state = n.names, part.moment.after
    heart = names.figure(state.showdown.heart if state.showdown else None) or "the dark heart"
    for event in sorted(part.events, key=lambda each: not isinstance(each, ev.FigureRevealed)):
        match event:
            case ev.LostInFog():
                rolled = part.find(ev.ConflictRolled)
                n.tell("lost winning" if rolled and rolled.won else "lost", who=names.steward(event.steward))
            case ev.FormChanged(form=None):
                n.tell("restored", who=names.steward(event.steward))
            case ev.FormChanged() if event.form:
                topic = "turned demon" if len(part.sides) == 1 else "demon"
                n.tell(topic, who=names.steward(event.steward), form=conflicts.form_name(event.form))
            case ev.ShadowCast():
                n.tell("casts", who=names.steward(event.steward), emotion=event.emotion)
            case ev.DarknessFell():
                n.tell("darkens", who=names.steward(event.steward))
            case ev.CastingEnded() if not _says_it_all(part, event.steward, n):
                dark = part.moment.before.roster[event.steward].in_darkness
                n.tell("lifts", who=names.steward(event.steward), what="darkness" if dark else "shadow")
            case ev.GlassShattered():
                n.tell("shatters", principal=names.principal)
            case ev.GlassRestored() if part.moment.before.glass.shattered:
                n.tell("mended")
            case ev.ShowdownBegan():
                n.tell("showdown", heart=heart)
            case ev.ShowdownEnded():
                n.tell("finished" if event.by_principal else "felled", heart=heart, principal=names.principal)
                if not part.moment.before.glass.empty:
                    n.tell("last burst")
                n.quote(event.change)
            case ev.FigureRevealed() if event.revealed:
                _introduce(event.figure, n)
            case ev.FigureMoved() if not (part.find(ev.FigureRevealed) or part.turns or part.speaks_for_itself):
                name = names.figure(event.figure) if state.figures[event.figure].revealed else ""
                if name and event.presence is not Presence.PREPARED:
                    n.tell("gone" if event.presence is Presence.GONE else "returns", name=name)


def _introduce(key: int, n: Narrator) -> None:
    """The book's cast pages describe each figure, so only a recap does so here."""
    if not (name := n.names.figure(key)) or (figure := n.state.figures[key]).removed:
        return
    parent = n.names.figure(figure.parent)
    if reads_as_sentence(figure.name):
        n.tell("blight told" if figure.role is Role.SHADOW else "known as", name=figure.name)
    elif figure.role is Role.DEMON:
        rank = "a greater demon" if figure.greater else "a demon"
        n.tell("demon appears", name=name, what=f"{rank} born of {parent}" if parent else rank)
    elif figure.role is Role.DARK_HEART:
        n.tell("dark heart", name=name, kin=f", who was once {parent}" if parent else "")
    else:
        n.tell("blight" if figure.role is Role.SHADOW else str(figure.role), name=name)
    if n.brief and figure.role is Role.SHADOW:
        n.quote(capital(figure.about))
