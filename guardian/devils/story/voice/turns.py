"""What an entry turned: the glass, the fog, a shadow, a dream, the showdown. Only these get Guardian's sentences."""

from collections.abc import Iterator

from guardian.devils.rules import events as ev
from guardian.devils.rules.terms import GlassEvent, Temper
from guardian.devils.story.voice.account import Fact, Turn
from guardian.devils.story.voice.beats import Happened
from guardian.devils.story.voice.names import DARK_HEART, Names, Someone, form_name
from guardian.devils.story.wording import nth

_GLASS = "The glass"


def turns_in(part: Happened, names: Names) -> Iterator[Turn]:
    for event in part.events:
        match event:
            case ev.GlassTested(result=GlassEvent.CRACKS) if not part.find(ev.GlassShattered):
                cracks = part.moment.after.glass.cracks
                again = f" a {nth(cracks)} time" if cracks > 1 else ""
                yield Turn(f"{_glass(names)} cracks{again}", Fact(f"The glass cracks{again}", _GLASS), "crack", 7)
            case ev.GlassShattered():
                yield Turn(f"{_glass(names)} shatters", Fact("The glass shatters", _GLASS), "shatter", 9)
            case ev.BurstRolled():
                yield _burst(event, names)
            case ev.GaveUp(rescued=True):
                yield _plain(f"{names.principal.short} comes to the rescue", names.principal, "rescue", 5)
            case ev.LostInFog():
                yield _lost(event.steward, part, names)
            case ev.FormChanged() if not _is_lost(event.steward, part):
                yield _changed(event, names)
            case ev.ShadowCast():
                who, caster = names.steward(event.steward), names.player(event.emotion, part.moment.after)
                yield _plain(f"{caster} casts a shadow over {who.short}", who, "shadow", 4)
            case ev.ShadowTicked(cast=True):
                caster = names.player(event.emotion, part.moment.after)
                yield Turn(f"{caster} casts a shadow", Fact(f"{caster} casts a shadow", caster), "shadow", 4)
            case ev.DarknessFell():
                who = names.steward(event.steward)
                yield _plain(f"Darkness turns {who.short} against the other devils", who, "darkness", 7)
            case ev.CastingEnded() if casting := part.moment.before.roster[event.steward].casting:
                who = names.steward(event.steward)
                yield _plain(f"The {casting.phase} lifts from {who.short}", who, casting.phase, 2)
            case ev.DreamFurthered() | ev.DreamLost() if dreamer := names.figure(event.figure):
                yield _dream(event, dreamer, part)
            case ev.ShowdownBegan():
                begins = f"The showdown with {_heart(part, names).short} begins"
                yield Turn(begins, Fact(begins, "The showdown"), "showdown", 7)
            case ev.ShowdownEnded():
                yield from _fall(event, part, names)


def _plain(sentence: str, who: Someone, word: str, weight: int) -> Turn:
    return Turn(sentence, Fact(sentence, who.short), word, weight)


def _glass(names: Names) -> str:
    return f"{names.principal.short}'s heart glass"


def _heart(part: Happened, names: Names) -> Someone:
    showdown = part.moment.after.showdown
    return names.figure(showdown.heart if showdown else None) or DARK_HEART


def _burst(event: ev.BurstRolled, names: Names) -> Turn:
    temper = "destructive" if event.temper is Temper.DESTRUCTIVE else "clever"
    burst = f"A {temper} burst of {event.force}"
    return Turn(f"{burst} breaks from {_glass(names)}", Fact(burst, "burst", "A burst"), "burst", 8)


def _dream(event: ev.DreamFurthered | ev.DreamLost, who: Someone, part: Happened) -> Turn:
    if isinstance(event, ev.DreamLost):
        return _plain(f"{who.short}'s dream is lost", who, "dream is lost", 6)
    if part.moment.before.figures[event.figure].dream_lost:
        return _plain(f"{who.short}'s dream lives again", who, "dream lives", 6)
    return _plain(f"{who.short}'s dream comes nearer", who, "dream", 2)


def _is_lost(steward: int, part: Happened) -> bool:
    return any(isinstance(event, ev.LostInFog) and event.steward == steward for event in part.events)


def _lost(steward: int, part: Happened, names: Names) -> Turn:
    who = names.steward(steward).short
    changes = (each for each in part.events if isinstance(each, ev.FormChanged) and each.steward == steward)
    form = next((each.form for each in changes), None)
    sentence = f"{who} is lost in the fog" + (f", and wakes as a demon, {form_name(form)}" if form else "")
    note = sentence
    if part.find(ev.ConflictRolled):  # whose note has named the steward and the form
        note = "Lost in the fog, and turned demon" if form else "Lost in the fog"
    return Turn(sentence, Fact(note, who), "lost in the fog", 6 if form else 3)


def _changed(event: ev.FormChanged, names: Names) -> Turn:
    who = names.steward(event.steward)
    if event.form:
        return _plain(f"{who.short} becomes a demon, {form_name(event.form)}", who, "demon", 6)
    return _plain(f"{who.short} is a demon no longer", who, "no longer", 2)


def _fall(event: ev.ShowdownEnded, part: Happened, names: Names) -> Iterator[Turn]:
    heart = _heart(part, names).short
    who = names.steward(part.sides[0].steward) if part.sides else names.principal
    if part.sides or event.by_principal:
        yield _plain(f"{who.short} brings {heart} down", who, f"{heart} down", 9)
    else:
        yield Turn(f"{heart} falls", Fact(f"{heart} falls", heart), f"{heart} falls", 9)
    if not part.moment.before.glass.empty:
        note = Fact("A last burst empties the glass", "burst", "A burst")
        yield Turn(f"A last burst empties {_glass(names)}", note, "burst", 9)
