"""Phones offer story lines without end, and the whisperer takes them. It prints each line once its phone has a yes."""

import random
import sys
from itertools import count
from pathlib import Path

from guardian.phones.messages import Tap
from guardian.play.taps import take_tap
from tests.devils.play.evening import SEATS, Evening


def offer(evening, number):
    """A number always makes the same tap, so a test can send it again as a phone does."""
    tap = Tap(id=f"{number:08x}", action="story", fields={"text": f"Line {number}"})
    take_tap(evening.session, tap.id, lambda: evening.phones.act(SEATS[number % len(SEATS)], "a phone", tap))


def main(path, first):
    chance = random.Random(first)
    evening = Evening(path=path)
    print("open", flush=True)
    for number in count(first):
        while len(evening.asked()) > chance.randrange(4):
            evening.take_request()
        offer(evening, number)
        print(number, flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
