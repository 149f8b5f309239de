"""What the table says unasked: a turning point, a foe to retire or reveal, a stopped clock, an idle seat."""

from PySide6.QtCore import QObject, QTimer

from guardian.devils.rules import cast, events as ev
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion, Presence
from guardian.devils.screens.table.aim_offers import AimOffers
from guardian.devils.screens.table.spare_steward import offer_letting_go
from guardian.devils.story.spotlight import LONG_WAIT, IdleSeats, way_in
from guardian.devils.story.still_private import had_its_day
from guardian.devils.story.turning_points import turning_point
from guardian.journal.entries import Entry
from guardian.ui.campaign.desk import Desk
from guardian.ui.window.notices import Notice

_PLAY = (ev.Rolled, ev.Marked, ev.Whispered, ev.VictoriesGained, ev.Mastered, ev.SceneBegan)
_PATIENCE = 20_000  # milliseconds that an offer waits


class Offers(QObject):
    def __init__(self, desk: Desk[State], parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self._clock_offered = False
        self._seats, self._aims = IdleSeats(), AimOffers(desk, self._entries_since)
        self._idle: set[Emotion] = set()
        """Those who have been named, and have not played since."""
        self._lapse = QTimer(self, singleShot=True, interval=_PATIENCE)
        self._lapse.timeout.connect(lambda: desk.withdraw("clock"))
        desk.recorded.connect(self._heard)
        desk.clock.ticked.connect(self._ticked)
        desk.audience_changed.connect(lambda: desk.withdraw("retire"))
        desk.audience_changed.connect(lambda: desk.withdraw("reveal"))

    def _ticked(self) -> None:
        self._clock_offered &= not self._desk.clock.running

    def _heard(self, entry: Entry) -> None:
        if entry.act in ("undo", "redo"):
            offer_letting_go(self._desk, entry)
        if entry.act != "play":
            return
        told = entry.events[0]
        if isinstance(told, _PLAY):
            self._offer_clock()
        if isinstance(told, ev.ConflictRolled) and told.won and told.foe and not told.showdown:
            self._offer_retiring(entry, told.foe)
        if isinstance(told, ev.EncounterRolled) and told.meets == "dreamer":
            self._offer_meeting(entry)
        offer_letting_go(self._desk, entry)
        self._aims.hear(entry)
        self._offer_revealing(entry)
        self._announce(entry)
        self._name_the_idle()

    def _entries_since(self, entry: Entry) -> int | None:
        """None once it has been undone."""
        history = self._desk.history
        return len(history.moments) - history.position(entry.seq) - 1 if history.stands(entry.seq) else None

    def _offer_clock(self) -> None:
        desk = self._desk
        if desk.state.open and not (desk.clock.running or self._clock_offered):
            self._clock_offered = True
            choices = (("Start it", desk.clock.flip), ("Leave it", lambda: None))
            text = "You are playing, and the clock is stopped."
            desk.notify(
                Notice("clock", text, choices, quiet=True, done=lambda: desk.clock.running or not desk.state.open)
            )
            self._lapse.start()

    def _offer_retiring(self, entry: Entry, foe: int) -> None:
        desk = self._desk

        def done() -> bool:
            return self._entries_since(entry) not in range(4) or foe not in [each.id for each in desk.state.foes]

        if (figure := desk.visible.figures.get(foe)) and not done():
            choices = (
                ("Retire from the story", lambda: desk.save(cast.set_presence(desk.state, foe, Presence.GONE))),
                ("Keep in play", lambda: desk.save(cast.keep_in_play(desk.state, foe))),
            )
            text = f"{figure.name} is overcome."
            desk.notify(Notice("retire", text, choices, quiet=True, done=done))

    def _offer_meeting(self, entry: Entry) -> None:
        choices = (("Add them…", lambda: self._desk.begin_line("@")), ("Not now", lambda: None))
        text = "They meet a dreamer, or a dreamer's demon."
        self._desk.notify(Notice("meeting", text, choices, quiet=True, done=lambda: self._entries_since(entry) != 0))

    def _offer_revealing(self, entry: Entry) -> None:
        desk = self._desk
        if not (desk.secrets and (figures := had_its_day(desk.history.moments[-1]))):
            return
        figure = figures[0]

        def done() -> bool:
            return self._entries_since(entry) not in range(4) or desk.state.figures[figure.id].revealed

        choices = (("Reveal", lambda: desk.save(cast.reveal(desk.state, figure.id))), ("Keep it secret", lambda: None))
        text = f"{figure.name} is still a secret, and so is left out of the recap and the book."
        desk.notify(Notice("reveal", text, choices, quiet=True, done=done))

    def _waiting(self) -> list[Seat]:
        return self._seats.long_without_a_steward(self._desk.history.moments, self._desk.clock.played)

    def _name_the_idle(self) -> None:
        """One at a time, and once for each wait."""
        waiting = self._waiting()
        self._idle &= {each.emotion for each in waiting}
        if waiting and not self._idle:
            seat, state = waiting[0], self._desk.state
            self._idle.add(seat.emotion)
            text = f"{seat.label} has had no steward for {LONG_WAIT // 60} minutes. {way_in(state, seat)}"
            self._desk.notify(Notice("idle", text, quiet=True, done=lambda: seat not in self._waiting()))

    def _announce(self, entry: Entry) -> None:
        desk, turning = (
            self._desk,
            turning_point(entry.events, self._desk.history.moments[-1].before, self._desk.state),
        )
        if not (turning and turning.stops_play):
            return
        choices = [("Dismiss", lambda: None)]
        if any(isinstance(event, ev.DarknessFell) for event in entry.events):
            choices.insert(0, ("Hide my private text", lambda: desk.show_secrets(False)))
        elif not desk.secrets and any(isinstance(event, ev.CastingEnded) for event in entry.events):
            choices.insert(0, ("Show my private text", lambda: desk.show_secrets(True)))
        text = f"{turning.title}. {turning.next}"
        was_open = desk.state.open

        def done() -> bool:
            return self._entries_since(entry) not in range(2) or desk.state.open != was_open

        desk.notify(Notice("turning", text, choices, done=done))
