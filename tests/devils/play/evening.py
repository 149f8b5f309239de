"""Play in progress on a real file, with no table drawn: the line, the panel's clicks and the phones' taps."""

import json
from collections import Counter
from itertools import count
from random import Random

from guardian import games
from guardian.devils.phones import seat_page, word_panels
from guardian.devils.play import roll as rolling
from guardian.devils.play.phones import PhonePlay
from guardian.devils.play.table import TablePlay
from guardian.devils.rules import mastery, setup
from guardian.devils.rules.terms import Emotion, Word
from guardian.devils.story.board import board
from guardian.devils.story.ruleset import RULESET
from guardian.errors import Refusal, WriteFailure
from guardian.journal.board import Live
from guardian.journal.reading import public_view
from guardian.journal.session import Session, begin
from guardian.phones.messages import Tap, wire_value
from guardian.play.taps import take_tap
from guardian.storage import library
from guardian.storage.campaign_file import CampaignFile
from tests.devils.seating import add_seat

ANGER, DESIRE, HOPE, COURAGE = SEATS = list(Emotion)[:4]
PLAYERS = ("Priya", "Tomasz", "Wren", "Kofi")
STEWARDS = ("Agnes", "Bram", "Cora", "Dunstan")


def gasworks():
    """Four seats, each of which has cursed the steward of its number. Anger masters Agnes, and Desire Bram."""
    session = begin(RULESET, "The Gasworks")
    for number, (emotion, word, player, steward) in enumerate(zip(Emotion, Word, PLAYERS, STEWARDS, strict=False), 1):
        session.save(setup.add_steward(session.state, steward, word))
        session.save(add_seat(session.state, player, emotion))
        session.save(setup.change_seat(session.state, emotion, curse=number))
    session.save(mastery.new_scene(session.state, "The retort house"))
    for steward, emotion in ((2, DESIRE), (1, ANGER)):
        session.save(mastery.enter(session.state, steward, emotion))
        session.save(mastery.end_grace(session.state, steward))
    return session


class FailingFile(CampaignFile):
    fails = False

    def check(self):
        if self.fails:
            raise WriteFailure("The disk is full.")
        super().check()


class Evening:
    """It has no window, and stands in for the little that play asks of one."""

    def __init__(self, phones=SEATS, seed=0, path=None):
        self.path = path or library.add(gasworks().record)
        self.with_phones, self.chance, self.told, self._taps = set(phones), Random(seed), [], count(1)
        self.said, self._admissions = [], Counter()
        self._open()

    def _open(self):
        self.file = FailingFile(self.path)
        self.session = session = Session(games.ruleset("devils"), self.file.record, self.file)
        self.play = TablePlay(session, self, self.chance.randrange)
        self.phones = PhonePlay(
            session,
            self,
            self.play,
            lambda seat: [self.phone(seat)] if seat in self.with_phones else [],
            lambda *news: self.told.append(news),
            lambda seat: True,
        )

    def say(self, text, ink="text"):
        self.said.append(text)

    def sound(self, name):
        pass

    def tell_screens(self):
        pass

    def view(self):
        return public_view(self.session, Live())

    def board(self):
        return board(self.view(), self.play.planned)

    def close(self):
        self.mend_disk()
        if self.session.is_writable:
            self.session.save()
        self.file.close()
        self.session.close()

    def restart(self):
        self.close()
        self._open()

    def mend_disk(self):
        self.file.fails = False

    @property
    def state(self):
        return self.session.state

    @property
    def last(self):
        return self.session.history.moments[-1]

    @property
    def told_last(self):
        return self.last.events[0]

    @property
    def roll(self):
        return self.play.hand.roll

    @property
    def prospect(self):
        return rolling.prospect(self.state, self.roll, secrets=True)

    @property
    def pool(self):
        return self.prospect.throwers[0].pool

    def do(self, rule, *arguments, **named):
        self.session.save(rule(self.state, *arguments, **named))

    def read(self, text):
        return self.play.read(text, {})

    def enter(self, *lines, chord=""):
        for text in lines:
            meaning = self.read(text)
            meaning = next((each.meaning for each in meaning.others if each.keys == chord), meaning)
            if meaning.act is None:
                raise Refusal(meaning.says)
            self.play.enter(meaning.act)

    def phone(self, seat):
        """The id that its player's phone was let in under."""
        player = self.state.seat(seat).player_id
        return f"{player} {self._admissions[player]}"

    def replace_phone(self, seat):
        self._admissions[self.state.seat(seat).player_id] += 1

    def player(self, seat):
        return self.phones.player(seat, self.phone(seat))

    def page(self, seat, shown=None):
        """All that is that seat's own, as it is sent."""
        player = self.player(seat)
        parts = (
            seat_page.seat_page(player, shown or self.board(), self.phones.embraced_words(seat, self.phone(seat))),
            seat_page.alert(player),
        )
        return json.dumps([*parts, word_panels.scribe(player)], ensure_ascii=False)

    def tap(self, seat, action, **fields):
        """A tap on the roll that the phone is showing, or else opens, unless it names another."""
        roll = self.player(seat).roll
        if not roll and action in ("plan", "roll") and (steward := self.state.held_by(seat)):
            self.tap(seat, "turn", steward=steward.id)
            roll = self.player(seat).roll
        if roll:
            fields = {"roll": roll.key, "pool": roll.prospect.throwers[roll.side].pool, "terms": roll.terms} | fields
        fields = {name: wire_value(value) for name, value in fields.items()}
        tap = Tap(id=f"{next(self._taps):08x}", action=action, fields=fields)
        return take_tap(self.session, tap.id, lambda: self.phones.act(seat, self.phone(seat), tap))

    def send(self, seat, dice):
        return self.tap(seat, "roll", dice=dice)

    def take_request(self, at=0):
        asked = self.phones.asked()[at]
        self.phones.record(asked.number, asked.request)

    def asked(self):
        return [f"{each.problem} {each.title}".strip() for each in self.phones.asked()]
