import json
import random
import re

import pytest

from guardian import shuffle_bag
from guardian.errors import Refusal
from guardian.infernopolis.rules import events, seats
from guardian.infernopolis.rules.cards import PILES
from guardian.infernopolis.rules.questionnaires import DEMON_FORM, SOUL_FORM
from guardian.infernopolis.rules.state import State
from guardian.infernopolis.story import prompts, reference, report
from guardian.infernopolis.story.chronicle import chronicle
from guardian.infernopolis.story.ruleset import RULESET
from guardian.infernopolis.story.sample import sample
from guardian.journal.campaign import Campaign
from guardian.journal.events import Move
from guardian.journal.reading import Saga
from guardian.prose.document import as_markdown
from tests.infernopolis.table import BEN, CAT, DEV, SOUL, Table


@pytest.fixture(scope="module")
def played():
    return Campaign(RULESET, sample())


def test_the_sample_stops_in_its_seventh_story(played):
    shown = json.loads(json.dumps(report.as_json(played)))

    assert (played.unreadable, shown["game"], shown["story"], shown["free"]) == ("", "infernopolis", 7, False)
    assert [seat["circles"] for seat in shown["seats"]][:2] == [[1, 2, 7, 9], [4, 5, 8]]
    assert "1 2 · · · · 7 · 9 | Norbert Quill (Imogen): Poor Soul · two re-uses" in report.as_text(played)


def test_a_private_note_is_in_the_chronicle_only_with_secrets(played):
    whole, players = (as_markdown(chronicle(saga)) for saga in (Saga.of(played), Saga.of(played).for_players()))

    assert "ferryman in a hat" in whole and "ferryman in a hat" not in players
    assert "## Story 4: Cater the Furies' retirement party" in players and "has the minutes" in players


@pytest.mark.parametrize(
    ("rule", "arguments", "told"),
    [
        (seats.correct_name, (BEN, "Bo"), "A seat is now played by Bo."),
        (seats.attend, (CAT, False), "Cat is away."),
        (seats.unseat, (DEV,), "Dev leaves the campaign."),
        (seats.move_seat, (BEN, 1), "Ben and Cat change places."),
        (seats.set_switch, ("dealer_only", True), "“Only the Dealer claims” is switched on."),
    ],
)
def test_changes_at_the_table_are_told(rule, arguments, told):
    table = Table()
    table.do(rule, *arguments)

    assert table.line == told


@pytest.mark.parametrize(
    "event",
    [
        events.Ticked(BEN, 0, "x", 1),
        events.StoryEnded("soul"),
        events.CircleSet(9, 1, True),
        events.Seated(BEN, "Twin", False),
        events.Seated(9, "A second Soul", True),
        events.Unseated(SOUL),
        events.StoryBegun(SOUL, "", 1, (BEN,), None, 7, 7),
    ],
)
def test_an_event_that_makes_no_sense_does_not_fold(event):
    session = Table().session
    entry = session.history.entries[-1]._replace(seq=len(session.history.entries) + 1, events=(event,))
    session.record.bodies.append(RULESET.codec.encode(entry))

    assert "which is not in the campaign" in Campaign(RULESET, session.record).unreadable


def test_a_tenth_circle_cannot_be_recorded():
    with pytest.raises(Refusal, match="circle is 10"):
        Table().session.save(Move("bad", (events.CircleSet(BEN, 10, True),)))


@pytest.mark.parametrize("switch", ["fifth_one", "dealer_only", "free_choice"])
def test_the_reference_follows_the_switches(switch):
    assert "‡" not in str(reference.topics(State()))
    assert "‡" in str(reference.topics(State(switches=frozenset({switch}))))


def test_every_key_word_has_a_question_of_its_own():
    asked = {prompts.question(form, word) for form in (DEMON_FORM, SOUL_FORM) for word in form.words}

    assert len(asked) == 19 + 23


def test_every_statement_on_the_souls_form_admits_a_trouble_or_a_compulsion():
    trouble = (
        r"cannot|never|must|will not|too (many|hot)|keep being|wrong|horrors|ruined|in for me|hurt|panic|rash|bite"
    )
    statements = [prompts.question(SOUL_FORM, word) for word in SOUL_FORM.words]

    assert [each for each in statements if not re.search(f"{trouble}|stuck|jam", each)] == []


@pytest.mark.parametrize("name", ["tasks", "tips", "subplots", *(pile.name.lower() for pile in PILES)])
def test_ideas_do_not_repeat_until_they_run_out(name):
    ideas, memory, drawn = prompts.ideas(name), (), set()
    for _ in ideas:
        text, memory, _ = shuffle_bag.draw(ideas, memory, random.Random(1).randrange)
        drawn.add(text)

    assert len(drawn) == len(ideas)
    assert shuffle_bag.draw(ideas, memory, lambda _: 0).text in ideas
