"""What an entry turned: the fog, the shadow, the showdown, and who comes and goes."""

import re

from guardian.devils.parsing.figure_lines import reads_as_sentence
from guardian.devils.rules import events as ev
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.story.voice.beats import Happened
from guardian.devils.story.voice.names import DARK_HEART, Someone, form_name
from guardian.devils.story.voice.narrator import Narrator
from guardian.prose.grammar import says_enough
from guardian.text import capital

_APPOSITION = re.compile(r"(?:an?|the) [^.;!?\n]{2,80}")


def tell_turns(part: Happened, n: Narrator) -> None:
    for event in sorted(part.events, key=lambda each: not isinstance(each, ev.FigureRevealed)):
        match event:
            case ev.LostInFog():
                _lost(event.steward, part, n)
            case ev.FormChanged(form=None) if not part.tells_of(n.steward(event.steward)):
                n.tell("restored", n.steward(event.steward))
            case ev.FormChanged() if event.form and not part.find(ev.LostInFog):
                n.tell("demon", n.steward(event.steward), form=form_name(event.form))
            case ev.ShadowCast() if not part.says("shadow"):
                n.tell("casts", n.steward(event.steward), emotion=event.emotion)
            case ev.DarknessFell() if not part.says("darkness"):
                n.tell("darkens", n.steward(event.steward))
            case ev.CastingEnded() if part.sides or not part.tells_of(n.steward(event.steward)):
                dark = part.moment.before.roster[event.steward].in_darkness
                n.tell("lifts", n.steward(event.steward), what="darkness" if dark else "shadow")
            case ev.GlassShattered() if not part.says("shatter"):
                n.tell("shatters", principal=n.principal)
            case ev.GlassRestored() if part.moment.before.glass.shattered:
                n.tell("mended")
            case ev.ShowdownBegan():
                heart = _heart(part, n)
                n.tell("showdown" if heart in (n.foe, DARK_HEART) else "showdown with", foe=heart)
            case ev.ShowdownEnded() if says_enough(event.change) and n.principal.is_in(event.change):
                n.quote(event.change)
                n.tell("ended", foe=_heart(part, n))
            case ev.ShowdownEnded() if part.sides and part.speaks_for_itself:  # so the blow has not been told
                n.tell("fells", n.steward(part.sides[0].steward), foe=_heart(part, n))
                n.quote(event.change)
            case ev.ShowdownEnded():
                n.tell("finished" if event.by_principal else "felled", foe=_heart(part, n), principal=n.principal)
                n.quote(event.change)
            case ev.FigureRevealed() if event.revealed and (who := n.figure(event.figure)):
                _introduce(who, part, n)
            case ev.FigureMoved() if not (part.find(ev.FigureRevealed) or part.turns or part.speaks_for_itself):
                _moved(event, part, n)


def _heart(part: Happened, n: Narrator) -> Someone:
    showdown = part.moment.after.showdown
    return n.figure(showdown.heart if showdown else None) or DARK_HEART


def _moved(event: ev.FigureMoved, part: Happened, n: Narrator) -> None:
    """It goes without saying if people have only just written of them."""
    who = n.figure(event.figure) if part.moment.after.figures[event.figure].revealed else None
    told = who and who.is_in(n.last_words) and not (part.words or part.moment.tags.starred)
    if who and not told and event.presence is not Presence.PREPARED:
        n.tell("gone" if event.presence is Presence.GONE else "returns", who)


def _lost(steward: int, part: Happened, n: Narrator) -> None:
    forms = (each.form for each in part.events if isinstance(each, ev.FormChanged) and each.steward == steward)
    rolled = part.find(ev.ConflictRolled)
    if form := next(forms, None):
        n.tell_more("fog and form", n.steward(steward), form=form_name(form))
    else:
        n.tell_more("in the fog, winning" if rolled and rolled.won else "in the fog", n.steward(steward))


def _introduce(who: Someone, part: Happened, n: Narrator) -> None:
    """In the table's own description, where that can follow a name. A recap has a list for that."""
    if (figure := who.figure) is None or figure.removed:
        return
    fought, n.foe = who == n.foe, who if figure.role in (Role.DEMON, Role.DARK_HEART) else n.foe
    state = part.moment.after
    arrives = state.open and state.figures[figure.id].presence is Presence.ABROAD  # else it is revealed in hindsight
    needless = part.tells_of(who) or not (arrives or part.words or part.moment.tags.starred)
    if needless and figure.role not in (Role.DARK_HEART, Role.SHADOW):
        return
    n.strangers.discard(who)
    if reads_as_sentence(figure.name):
        n.tell("blight" if figure.role is Role.SHADOW else "known as", name=figure.name)
    elif figure.role is Role.SHADOW:
        n.tell("blight", name=who.full)
        n.quote(capital(figure.about) if figure.about else "")
    else:
        about = figure.about if _APPOSITION.fullmatch(figure.about) and not n.brief else ""
        rank = {Role.DEMON: "a demon", Role.DREAMER: "" if about else "a dreamer"}.get(figure.role, "")
        what = f", {rank}: {about}" if rank and about else f", {rank or about}" if rank or about else ""
        if figure.role is Role.DARK_HEART and (parent := n.figure(figure.parent)):
            what = f", who was once {parent.full}"
        topic = "dark heart" if figure.role is Role.DARK_HEART else "unmasked" if fought else "met"
        n.tell(topic, name=who.full, what=what)
    n.subject = None
