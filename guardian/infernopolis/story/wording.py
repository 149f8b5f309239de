"""The rules' answers as sentences, for the screens, the printouts and the chronicle alike."""

from collections.abc import Collection, Iterator, Sequence

from guardian.infernopolis.rules.circles import Claim
from guardian.infernopolis.rules.dealing import next_dealer
from guardian.infernopolis.rules.results import Misfit
from guardian.infernopolis.rules.state import CIRCLES, Seat, State, Story
from guardian.infernopolis.rules.ticks import Slot, reuses, reuses_left, title
from guardian.text import listed, plural, shorten, signed, spelled

BUTTON_KEYS, MARK_KEYS = "123456789", "abcdefghijklm"


def ink_of(seat: Seat) -> str:
    return "soul" if seat.is_soul else "demon"


def circles(held: Collection[int]) -> str:
    if not held:
        return "no Circles"
    if len(held) == len(CIRCLES):
        return "all nine Circles"
    return f"{'Circle' if len(held) == 1 else 'Circles'} {listed(map(str, sorted(held)))}"


def story_title(number: int) -> str:
    return f"Story {number}" if number else "Before the first story"


def task(story: Story) -> str:
    return story.task or "The Task, as the Dealer told it"


def summary(state: State) -> str:
    if state.soul is None:
        return "Nobody seated yet"
    escaped = f"{len(state.soul.circles)} of 9 Circles escaped"
    if state.story:
        return f"Story {state.chapter} under way · {escaped}"
    if state.is_soul_free:
        return f"The Soul is free, after {plural(state.chapter, 'story', 'stories')}"
    return f"{f'After story {state.chapter}' if state.stories else story_title(0)} · {escaped}"


def standing(seat: Seat) -> str:
    return f"{title(seat)} · {spelled(reuses(seat), 're-use')}" + ("" if seat.present else " · away")


def progress(seat: Seat) -> str:
    return f"{title(seat)}, with {circles(seat.circles)} {'escaped' if seat.is_soul else 'claimed'}."


def reuse_count(state: State, seat: Seat) -> str:
    return f"{reuses_left(state, seat)} of {plural(reuses(seat), 're-use')} left" if reuses(seat) else "No re-uses"


def outcome(state: State, story: Story) -> str:
    soul = state.soul.name if state.soul else "The Soul"
    partner = state.seat(story.partner).name if story.partner else ""
    if story.winner == "soul":
        return f"{soul} and {partner} win together" if partner else f"{soul} wins"
    if story.winner == "demons":
        return f"The demons beat {soul} and {partner}" if partner else "The demons win"
    return "Called off, with no winner" if story.winner else "Still being told"


def news(state: State) -> tuple[str, str]:
    """A headline between stories, and a line to go under it."""
    if state.soul and state.is_soul_free:
        highest = max(state.demons, key=lambda demon: len(demon.circles), default=state.soul)
        top = listed(demon.name for demon in state.demons if len(demon.circles) == len(highest.circles))
        below = f"Nine Circles in {spelled(state.chapter, 'story', 'stories')}."
        return f"{state.soul.name} is out of Infernopolis!", below + (f" Highest in office: {top}." if top else "")
    due = next_dealer(state)
    headline = outcome(state, state.stories[-1]) if state.stories else state.title
    return headline, summary(state) + (f" · By the book, {due.name} deals next" if due else "")


def promotions(before: State, after: State, with_reuses: bool = True) -> Iterator[str]:
    """Titles, re-uses and freedom, gained or lost. Those with the same news share a sentence."""
    alike: dict[tuple[str, str, str], list[str]] = {}
    for was, seat in zip(before.roster, after.roster, strict=False):
        earned = f"{spelled(reuses(seat), 're-use')} a story"
        if seat.is_soul and was.missing and not seat.missing:
            yield f"{seat.name} has escaped all nine Circles and is free!"
        elif not seat.is_soul and title(seat) != title(was):
            verb = "rise" if len(seat.circles) > len(was.circles) else "fall"
            alike.setdefault(
                (f"{verb}s", verb, f"to {title(seat)}" + (f", with {earned}" if with_reuses else "")), []
            ).append(seat.name)
        elif reuses(seat) != reuses(was) and with_reuses:
            yield f"{seat.name} now has {earned}."
    for (one, many, news), names in alike.items():
        yield f"{listed(names)} {many if names[1:] else one} {news}."


def needs(needing: Sequence[Seat]) -> tuple[str, str]:
    """Who still lacks a Circle: a line for the Soul, and one for the demons."""
    demons = [seat.name for seat in needing if not seat.is_soul]
    soul = "The Soul needs it" if len(demons) < len(needing) else "The Soul has escaped it"
    return (
        soul,
        f"{listed(shorten(name, 20) for name in demons) or 'No demon'} need{('s' if len(demons) < 2 else '')} it",
    )


def claim_line(claim: Claim) -> str:
    """Follows the seat's name."""
    forced = claim.picks == len(claim.options)
    if claim.forfeits:
        if not claim.picks:
            return "has no Circle to give up†"
        return f"gives up {circles(claim.options)}" if forced else "gives up one Circle, of their choice†"
    if forced:
        gained = [*filter(None, [claim.staked]), *claim.options]
        return f"takes {circles(gained)}" if gained else "already holds this Circle"
    if claim.staked:
        return f"takes Circle {claim.staked} and chooses one more"
    return f"already holds this Circle, and chooses {spelled(claim.picks, 'other')}" + ("†" if claim.by_ruling else "")


def misfit(found: Misfit) -> str:
    claim, name = found.claim, found.claim.seat.name
    verb = "give up" if claim.forfeits else "take"
    has = f"Story {found.moment.after.chapter} has {name} {verb} {circles(found.recorded)}"
    if claim.forfeits and found.recorded:
        return f"{has}, which {name} did not hold by then."
    return f"{has}, but as things then stood {name} {claim_line(claim)}."


def stamp(state: State) -> str:
    """Where the case stands between stories."""
    if state.is_soul_free:
        return "Released"
    return stamp_of(state.stories[-1]) if state.stories else "Pending"


def stamp_of(story: Story) -> str:
    return {"soul": "Escaped", "demons": "Detained", "nobody": "Called off", None: "Pending"}[story.winner]


def signed_worth(slot: Slot, is_mark: bool) -> str:
    """What it does to the Soul's cards."""
    return signed(-slot.worth if is_mark else slot.worth) if slot.worth else "–"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or spelled(count, "time")


def in_quotes(text: str) -> str:
    """A catch phrase may bring its own."""
    return text if text.startswith(("“", '"')) and text.endswith(("”", '"')) else f"“{text}”"
