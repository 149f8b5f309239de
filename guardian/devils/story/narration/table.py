"""Setting up, notes, and whatever is set by hand."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.by_hand import NUMBER_NAMES
from guardian.devils.rules.house import SWITCHES
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.preparing import is_replaced
from guardian.devils.rules.secrecy import PUBLIC_LORE
from guardian.devils.story.narration.teller import Teller, tell_event
from guardian.devils.story.wording import TOPICS, steward_text
from guardian.journal.events import LetThrough, Noted, Prefaced, Recapped, Recounted, Retitled, Rewritten, Tagged
from guardian.text import hours_minutes, listed


@tell_event.register
def _retitled(event: Retitled, t: Teller) -> None:
    # An abandoned title is not the players' business.
    tell = t.say if event.name == t.present.title else t.confide
    tell(f"The saga is {'renamed' if t.before.title else 'begun, and named'} “{event.name}”", "description")


@tell_event.register
def _noted(event: Noted, t: Teller) -> None:
    text = event.text or "(A note, now blank.)"
    if event.shared and event.text:
        t.quote(text, text, "note")
    elif not is_replaced(event, t.events, t.present):
        t.confide(text, "note", text)


@tell_event.register
def _recounted(event: Recounted, t: Teller) -> None:
    if event.text and t.has_subject:
        whispered = any(isinstance(each, ev.Marked | ev.Whispered) and each.text for each in t.events)
        runs_on = whispered and event.text.startswith(("“", '"'))  # as if the whisper were still speaking
        t.quote(event.text, f"What happened: {event.text}" if runs_on else event.text, "note")
    elif event.text:  # the entry is a secret, so what is said of it is too
        t.confide(event.text, "note")


@tell_event.register
def _prefaced(event: Prefaced, t: Teller) -> None:
    if event.paragraph:
        t.follow(event.paragraph, "description")


@tell_event.register
def _recapped(event: Recapped, t: Teller) -> None:
    if event.recap:
        t.confide("Your wording of this chapter's recap is kept with this entry", "description")


@tell_event.register
def _rewritten(event: Rewritten, t: Teller) -> None:
    if event.passage or event.left_out:
        t.confide(f"A passage of the story is {'left out' if event.left_out else 'rewritten'} here", "description")


@tell_event.register
def _let_through(event: LetThrough, t: Teller) -> None:
    if event.despite:
        t.confide("A sentence that was held back here has been let through", "description")


@tell_event.register
def _tagged(event: Tagged, t: Teller) -> None:
    if event.starred:
        t.belongs("starred")


def _seat_changes(seat: Seat, was: Seat | None, t: Teller) -> str:
    emotion = t.emotion(seat.emotion)
    old = was or Seat(seat.emotion, seat.player)
    changes = (
        (not was, f"sits down as {emotion}" if seat.player else "takes a seat"),
        (seat.player != old.player, f"now plays {emotion}" if seat.player else "has no player named"),
        (was and seat.player == was.player and seat.player_id != was.player_id, "is a new player"),
        (seat.present != old.present, "is back" if seat.present else "is away"),
        (seat.curse != old.curse, f"curses {t.steward(seat.curse) if seat.curse else 'nobody'}"),
        (seat.point != old.point, f"gives the starting point to {seat.point or 'neither force'}"),
    )
    who = seat.label if was and seat.player == was.player else seat.player or emotion
    return f"{who} {listed(words for changed, words in changes if changed) or 'keeps the seat'}"


@tell_event.register
def _seated(event: ev.Seated, t: Teller) -> None:
    changes = [
        _seat_changes(seat, t.before.seat(seat.emotion), t) for seat in event.seats if seat not in t.before.seats
    ]
    staying = [seat.emotion for seat in event.seats]
    changes += [f"{t.emotion(seat.emotion)} leaves the table" for seat in t.before.seats if seat.emotion not in staying]
    for change in changes or [f"The seats now run {', '.join(staying)}"]:
        t.say(change, "setup")


@tell_event.register
def _steward(event: ev.StewardDescribed, t: Teller) -> None:
    t.steward(event.steward)
    was, now = t.before.roster.get(event.steward), t.after.roster[event.steward]
    current = steward_text(now) == steward_text(t.present.roster[event.steward])
    (t.say if current else t.confide)(f"{'Revised' if was else 'A new steward'}: {steward_text(now)}", "description")


@tell_event.register
def _steward_removed(event: ev.StewardRemoved, t: Teller) -> None:
    t.say(f"{t.steward(event.steward)} is no longer a steward", "setup")


@tell_event.register
def _described(event: ev.Described, t: Teller) -> None:
    # Players get the lore as it stands, never a wording since taken back.
    public = event.topic in PUBLIC_LORE and event.text == getattr(t.present.lore, event.topic)
    told = f"{TOPICS[event.topic]}: {event.text or 'left blank'}"
    if public:
        t.quote(event.text, told, "description", TOPICS[event.topic])
    else:
        t.confide(told, "description")


@tell_event.register
def _house_rule(event: ev.HouseRuleSet, t: Teller) -> None:
    switch = SWITCHES[event.code]
    answer = switch.describe(event.setting)
    t.say(f"House rule {event.code}. {switch.question}: {answer[0].lower()}{answer[1:]}", "setup")


@tell_event.register
def _number(event: ev.NumberSet, t: Teller) -> None:
    owner = t.emotion(event.emotion) if event.emotion else t.steward(event.steward) if event.steward else ""
    number = NUMBER_NAMES[event.number]
    if t.has_subject:
        owner = owner or ("The dark heart" if event.number in ("wounds", "target") else "The glass")
        t.gain(owner, f"{number} {event.value} (was {event.was})")
    else:
        whose = f"{owner}'s " if owner else ""
        t.say(f"Set by hand: {whose}{number}, from {event.was} to {event.value}", "hand")


@tell_event.register
def _clock(event: ev.ClockSet, t: Teller) -> None:
    t.follow(f"The clock stands at {hours_minutes(event.played)}", "hand")
