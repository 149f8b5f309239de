"""Where a player rolls: their own pool, their side of a challenge, and a roll that the whisperer has called."""

from functools import lru_cache

from guardian.devils.phones.drawings import dice_drawing
from guardian.devils.play.actions import Player
from guardian.devils.play.pools import pool_choices
from guardian.devils.play.requests import CalledChallenge, SentRoll, SentSide
from guardian.devils.rules import conflicts, mastery
from guardian.devils.rules.dice import Thrown, dice_text, dice_thrown, score, victories_text
from guardian.devils.rules.fog import FURY_DICE, Attempt
from guardian.devils.rules.odds import percent
from guardian.devils.rules.terms import CHALLENGES, Form
from guardian.phones.page import Child, Element, button, chips, figure, form, group, section, text_field, words
from guardian.text import capital, spelled


@lru_cache(maxsize=32)
def _dice_form(action: str, pool: int, steward: int | None = None) -> Element:
    faces = text_field("dice", f"Your {spelled(dice_thrown(pool), 'die', 'dice')}, as they fell", digits=True)
    laptop = button("Roll for me", action, laptop=True, pool=pool, steward=steward)
    return form(action, "Send the dice", faces, also=laptop, pool=pool, steward=steward)


def _result(player: Player, thrown: Thrown, pool: int, held: int = 0, who: str = "") -> Element:
    working = score(thrown, pool, player.state.rules, held).working
    return group("stack", dice_drawing(thrown.faces), words(f"{who}: {working}" if who else working, "small"))


def pool_panel(player: Player) -> Element | None:
    if not (plan := player.plan):
        return None
    sent = player.inbox.find(SentRoll, player.seat)
    if sent and player.has_sent(SentRoll):
        held = player.state.roster[plan.steward].held if sent[1].plan.spend_held else 0
        return section(
            "Your roll", _result(player, sent[1].thrown, sent[1].pool, held), words("It is with the whisperer.")
        )
    outlook = conflicts.attempt_outlook(player.state, plan)
    effort = outlook.effort
    odds = group(
        "figures",
        figure(dice_text(effort.pool), "to throw"),
        figure(percent(outlook.win), "to wound" if plan.showdown else "to win", "good"),
        figure(percent(effort.lost), "lost in the fog", "bad"),
    )
    return section(
        "Your roll",
        *_pool_controls(player, plan),
        odds._replace(attributes=(*odds.attributes, ("aria-live", "polite"), ("aria-atomic", "true"))),
        words(" ".join((f"{effort.working}.", *effort.reminders)), "small"),
        words(" ".join(outlook.warnings), "small", "bad"),
        _dice_form("roll", effort.pool, steward=plan.steward),
    )


def _pool_controls(player: Player, plan: Attempt) -> list[Child]:
    offered, held = pool_choices(player.state, plan), player.state.roster[plan.steward].held

    def pick(label: str, name: str, value: object) -> Element:
        return button(label, "plan", pressed=getattr(plan, name) == value, name=name, value=value)

    def flip(label: str, name: str) -> Element | None:
        on = getattr(plan, name)
        return button(label, "plan", pressed=on, name=name, value=not on) if len(offered[name]) > 1 else None

    def cast(into: Form) -> Element:
        return button(into, "plan", pressed=plan.form is into, name="form", value=None if plan.form is into else into)

    extras = flip(f"Fury +{FURY_DICE}", "fury"), flip("Whisper +1", "whisper"), flip(f"Held +{held}", "spend_held")
    against = CHALLENGES[plan.challenge]
    challenges = (pick(CHALLENGES[each].numeral, "challenge", each) for each in offered["challenge"])
    return [
        words(f"The whisperer sets it at {against.numeral}: {against.opposition}.")
        if player.challenge_is_set
        else chips(f"Against {against.opposition}", *challenges),
        chips("Steps into the fog", *(pick(str(each or "Charm"), "steps", each) for each in offered["steps"])),
        chips("Cast into a form, +1", *map(cast, Form), look="thirds") if len(offered["form"]) > 1 else None,
        chips("Draw on", *extras) if any(extras) else None,
    ]


def called_panel(player: Player) -> Element | None:
    if not (called := player.called):
        return None
    if (sent := player.inbox.find(SentSide, player.seat)) and sent[1].called == called and player.has_sent(SentSide):
        return None
    asked = words(f"The whisperer asks you for {dice_text(called.pool)}.")
    return section(called.title, asked, _dice_form("side", called.pool), look="calls", key="called")


def challenge_panel(player: Player) -> Element | None:
    if not ((challenge := player.challenge) and (mine := challenge.side_of(player.seat))):
        return None
    state, first = player.state, challenge.seat is player.seat
    name, other = state.roster[challenge.steward].name, challenge.sides[first].emotion
    title = f"You challenge {other} for {name}" if first else f"{other} challenges you for {name}"
    if not mine.thrown:
        outlook = mastery.contest_outlook(state, challenge.plan)
        chances = outlook.chances
        odds = group(
            "figures",
            figure(dice_text(mine.pool), "your strength"),
            figure(percent(chances.first if first else chances.second), "to win", "good"),
            figure(percent(chances.tie), "a tie", "muted"),
        )
        warnings = words(" ".join(outlook.warnings), "small", "bad")
        return section(title, odds, warnings, _dice_form("contest", mine.pool), look="calls", key="challenge")
    rolls = (_result(player, side.thrown, side.pool, who=side.emotion) for side in challenge.sides if side.thrown)
    return section(title, *rolls, _what_next(player, challenge, name), look="calls", key="rolled")


def _what_next(player: Player, challenge: CalledChallenge, name: str) -> Child:
    winner = challenge.winner(player.state)
    if winner and winner.thrown and winner.emotion is player.seat and challenge.take is None:
        won = victories_text(score(winner.thrown, winner.pool, player.state.rules).victories)
        return group(
            "stack",
            words("You win. Choose:", "name"),
            button(f"Master {name}, who holds {won}", "choose", "primary", take=True),
            button(f"Leave {name}, and keep {won}", "choose", take=False),
        )
    if awaited := challenge.awaits(player.state):
        return words(f"Waiting for {awaited}.")
    return words(f"{capital(f'{winner.emotion} wins' if winner else 'a tie')}. It is with the whisperer.")
