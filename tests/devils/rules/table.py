"""A small table for stating rules by example. Every move goes through the journal."""

import pytest

from guardian.devils.rules import by_hand, chapters, conflicts, setup
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import Emotion, Word
from guardian.devils.story.script import Script
from guardian.errors import Refusal

ANGER, DESIRE, HOPE, COURAGE, PRIDE, MERCY = Emotion
ADA, BRAM, CORA, DECLAN = 1, 2, 3, 4


class Table(Script):
    """Anger, Desire, Hope and Courage, who cursed Ada, Bram, Cora and Declan. Anger masters Bram, and Desire Ada."""

    def __init__(self):
        super().__init__("Test")
        for name, word in zip(("Ada", "Bram", "Cora", "Declan"), Word, strict=False):
            self.do(setup.add_steward, name, word)
        self.do(setup.set_seats, [Seat(emotion, curse=curse) for curse, emotion in enumerate(list(Emotion)[:4], 1)])
        self.enter(ANGER, BRAM)
        self.enter(DESIRE, ADA)

    @property
    def told(self):
        return self.session.history.moments[-1].events[0]

    @property
    def warned(self):
        return " ".join(self.warnings)

    @property
    def glass(self):
        """Wonder, Fury and cracks."""
        return self.state.glass[:3]

    @property
    def owed(self):
        return [owed.what for owed in self.state.owed]

    def tally(self, emotion):
        return self.state.tallies[emotion]

    def steward(self, steward):
        return self.state.roster[steward]

    def set(self, whose=None, **numbers):
        owner = {"emotion": whose} if isinstance(whose, Emotion) else {"steward": whose}
        return self.do(by_hand.set_numbers, {Dial(number, **owner): value for number, value in numbers.items()})

    def house(self, code, setting=1):
        self.do(setup.set_house_rule, code, setting)

    def outlook(self, steward, **plan):
        return conflicts.attempt_outlook(self.state, Attempt(steward, **plan))

    def skip_to(self, chapter):
        while self.state.chapter < chapter:
            self.do(chapters.close_chapter)
            self.next_chapter()
        self.warnings.clear()


def refused(words):
    return pytest.raises(Refusal, match=words)
