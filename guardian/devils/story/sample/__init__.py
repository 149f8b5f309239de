"""The sample campaign, The Tide Ledger: six seats, stopped halfway through chapter two or played to its end."""

from datetime import UTC, datetime, timedelta

from guardian.devils.story.sample import chapter_one, chapter_three, chapter_two, founding
from guardian.devils.story.script import BETWEEN_CHAPTERS, Script
from guardian.journal.campaign import Record


def sample(finished: bool = False) -> Record:
    return played(finished).session.record


def played(finished: bool = False) -> Script:
    last_night = datetime.now(UTC).replace(hour=19, minute=0, second=0) - timedelta(days=1)
    play = Script("The Tide Ledger", last_night - BETWEEN_CHAPTERS * (2 if finished else 1))
    play.pace = 147
    rest = (*chapter_two.SECOND_HALF, *chapter_three.SCENES) if finished else ()
    for part in (founding.set_up, *chapter_one.SCENES, founding.prepare, *chapter_two.FIRST_HALF, *rest):
        part(play)
    return play
