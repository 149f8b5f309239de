"""Dreamers, demons and the dark heart as they come and go, in the table's own descriptions."""

from guardian.devils.parsing.figure_lines import reads_as_sentence
from guardian.devils.rules import events as ev
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.story.voice.account import Account, Fact
from guardian.devils.story.voice.beats import Happened
from guardian.devils.story.voice.names import Names, Someone
from guardian.prose.grammar import ended
from guardian.text import capital

ENEMIES = {Role.SHADOW: "The shadow", Role.DARK_HEART: "The dark heart"}
_RANKS = {Role.DREAMER: ", a dreamer", Role.DEMON: ", a demon"}


def tell_figures(part: Happened, names: Names, account: Account) -> None:
    revealed = {event.figure for event in part.events if isinstance(event, ev.FigureRevealed)}
    for event in part.events:
        if not isinstance(event, ev.FigureRevealed | ev.FigureMoved):
            continue
        who = names.figure(event.figure)
        if who is None or who.figure is None or who.figure.removed:
            continue
        if isinstance(event, ev.FigureRevealed) and event.revealed:
            _introduce(who, who.figure, part, names, account)
        elif isinstance(event, ev.FigureMoved) and event.figure not in revealed:
            account.facts += _moved(who, event, part)
    played = part.find(ev.DreamerPlayed)
    if played and (dreamer := names.figure(played.figure)):
        player = f"under {names.player(played.emotion, part.moment.after)}" if played.emotion else "the whisperer's"
        account.facts.append(Fact(f"{dreamer.short} is {player}", dreamer.short))


def _introduce(who: Someone, figure: Figure, part: Happened, names: Names, account: Account) -> None:
    state, moment = part.moment.after, part.moment
    arrives = state.open and state.figures[figure.id].presence is Presence.ABROAD
    if enemy := ENEMIES.get(figure.role):
        parent = names.figure(figure.parent) if figure.role is Role.DARK_HEART else None
        once = f", who was once {parent.full}" if parent else ""
        account.facts.append(Fact(f"{enemy} is revealed{once}", enemy, enemy))
        account.quote(_description(figure))
    elif arrives or part.words or moment.tags.starred:  # or it is only revealed in hindsight
        is_nameless = reads_as_sentence(figure.name)
        name = f"a {figure.role}" if is_nameless else who.full
        rank = "" if is_nameless else _RANKS.get(figure.role, "")
        is_described = bool(figure.about) or is_nameless
        account.facts.append(Fact(f"Enter {name}{rank}", name, "" if is_described else f"Enter {name}"))
        account.quote(_description(figure) if is_described else "")


def _description(figure: Figure) -> str:
    name, about = capital(figure.name), figure.about.strip()
    if not about:
        return name
    if about[0].islower() and not reads_as_sentence(figure.name):
        return f"{name}: {about}"
    return f"{ended(name)} {about}"


def _moved(who: Someone, event: ev.FigureMoved, part: Happened) -> list[Fact]:
    was_known = part.moment.after.figures[event.figure].revealed
    if not was_known or event.presence is Presence.PREPARED or part.find(ev.ShowdownEnded):
        return []
    where = "is gone" if event.presence is Presence.GONE else "is abroad"
    return [Fact(f"{who.short} {where}", who.short)]
