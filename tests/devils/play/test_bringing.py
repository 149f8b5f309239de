from dataclasses import replace

import pytest

from guardian.devils.parsing.notes.kinds import Kind
from guardian.devils.play.bringing.plan import Effect
from guardian.devils.rules import cast, preparing, whispers
from guardian.devils.rules.terms import Emotion, Role
from guardian.devils.story.preparation import private_notes
from guardian.devils.story.ruleset import RULESET
from guardian.journal import mending
from guardian.journal.reading import Saga
from guardian.journal.session import begin
from tests.devils.bringing import bring, looked_over

NOTES = """## Players
- Ida, hope
- Joss, anger
## Stewards
- Tamsin, envy, a net-mender
  - XYZZY is her debt
## Scenes
- The weir: Old Wick is waiting
- Below the mill
  - The wheel turns by itself at night
## Demons
- The Eel, Sisu, born of Nell
## Dreamers
- Nell, a diver, to walk the river bed
## Cast
- **Old Wick**: a lock-keeper %%XYZZY saw it%%
## Whispers
- Hope: Let the rope go
## Secrets
XYZZY sank the barge
"""


@pytest.fixture
def session():
    session = begin(RULESET, "Harrow")
    bring(session, NOTES)
    return session


def test_a_player_who_cannot_sit_is_left_out_with_the_reason(session):
    names = "Kit, hope\nLou, pride\nMo, pride\nNed\nOla\nPim\nQuin"

    choices = bring(session, f"Players\n{names}\nScenes\nThe inn")

    left_out = {at: each.obstacle for at, each in enumerate(choices.plan.outcomes) if not choices.is_ticked(at)}
    assert left_out == {0: "Ida has Hope", 2: "Lou has Pride", 6: "No seat is free"}
    assert [each.player for each in session.state.seats] == ["Ida", "Joss", "Lou"] and "The inn" in titles(session)


def test_stewards_past_the_most_are_left_out(session):
    choices = bring(session, "\n".join(f"Keeper {letter}" for letter in "ABCDEFGHIJKL"), Kind.STEWARD)

    assert len(session.state.stewards) == 12 and choices.plan.outcomes[-1].obstacle == "12 stewards at most"


def test_a_whisper_for_a_seated_player_has_their_emotion(session):
    bring(session, "for joss: cut it", Kind.WHISPER)

    assert [(each.text, each.emotion) for each in session.state.bank.values()][-1] == ("cut it", Emotion.ANGER)


def test_a_corrected_role_is_listed_as_it_is_and_can_be_changed_in_the_list(session):
    session.save(cast.edit_figure(session.state, figure(session, "Old Wick")._replace(role=Role.DREAMER)))

    choices = looked_over(session, NOTES.replace("a lock-keeper", "a ferryman"))
    assert choices.summary == "updates one dreamer"
    choices.set_kind([each.title for each in choices.plan.items].index("Old Wick"), Kind.PERSON)
    session.save(choices.plan.move(choices.ticked, len(session.history.entries) + 1)[0])

    assert figure(session, "Old Wick").role is Role.PERSON


def titles(session):
    return [each.title for each in session.state.prepared]


def figure(session, name):
    [found] = [each for each in session.state.cast if each.name == name]
    return found


def test_one_document_is_one_entry_and_one_undo(session):
    state, wick = session.state, figure(session, "Old Wick")

    assert [(each.player, each.emotion) for each in state.seats] == [("Ida", "Hope"), ("Joss", "Anger")]
    assert [(each.name, each.about) for each in state.stewards] == [("Tamsin", "a net-mender")]
    assert state.prepared[0].figures == (wick.id,) and wick.notes == "XYZZY saw it"
    assert figure(session, "The Eel").parent == figure(session, "Nell").id
    assert [(each.text, each.emotion) for each in state.bank.values()] == [("Let the rope go", "Hope")]
    assert private_notes(Saga.of(session)) == ["Tamsin:\nXYZZY is her debt\n\nSecrets\nXYZZY sank the barge"]
    session.undo()
    assert session.state == RULESET.initial._replace(title="Harrow")


def test_players_hear_only_of_the_seats_and_the_stewards(session):
    told = " ".join(line.whole for _, line in Saga.of(session).for_players().lines())

    assert "Tamsin" in told and "Ida" in told
    assert not any(word in told + repr(RULESET.public(session.state)) for word in ("XYZZY", "Wick", "weir", "notes."))


def test_the_same_notes_again_record_nothing(session):
    entries = len(session.history.entries)

    choices = bring(session, NOTES)

    assert {each.effect for each in choices.plan.outcomes} == {Effect.SAME} and len(session.history.entries) == entries


def test_a_revision_updates_each_thing_and_doubles_none(session):
    revised = (
        NOTES.replace("is waiting", "has fled\n- The inn")
        .replace("Below the mill", "Under the wheel")
        .replace("a lock-keeper", "a ferryman")
        .replace("the rope go", "the rope slip")
        .replace("a net-mender", "a chandler")
        .replace("Joss, anger", "Joss, pride")
    )

    bring(session, f"{revised}The lamp was out")

    state = session.state
    assert titles(session) == ["The weir", "The inn", "Under the wheel"]
    assert state.prepared[0].note == "Old Wick has fled" and figure(session, "Old Wick").about == "a ferryman"
    assert [each.text for each in state.bank.values()] == ["Let the rope slip"]
    assert [each.about for each in state.stewards] == ["a chandler"]
    assert [each.emotion for each in state.seats] == ["Hope", "Pride"] and len(state.cast) == 3
    assert private_notes(Saga.of(session)) == [
        "Tamsin:\nXYZZY is her debt\n\nSecrets\nXYZZY sank the barge\nThe lamp was out"
    ]


def test_what_was_changed_by_hand_outlasts_every_revision(session):
    weir, mill = session.state.prepared
    session.save(
        preparing.edit_scene(session.state, replace(weir, title="High water", note=f"{weir.note}\nBring rope"))
    )
    session.save(preparing.edit_scene(session.state, replace(mill, note="")))
    session.save(cast.edit_figure(session.state, figure(session, "Old Wick")._replace(role=Role.DEMON)))

    for verb in ("has fled", "is asleep"):
        bring(session, NOTES.replace("is waiting", verb))

        notes = [(each.title, each.note) for each in session.state.prepared]
        assert notes == [("High water", f"Old Wick {verb}\nBring rope"), ("Below the mill", "")]
    assert figure(session, "Old Wick").role is Role.DEMON


def test_what_has_been_played_or_used_comes_back_only_if_it_is_ticked(session):
    session.save(preparing.begin_prepared(session.state, 1))
    session.save(whispers.mark(session.state, Emotion.HOPE, banked=1))

    bring(session, NOTES)
    assert titles(session) == ["Below the mill"] and not session.state.bank

    choices = looked_over(session, NOTES)
    choices.flip(next(at for at, item in enumerate(choices.plan.items) if item.title == "The weir"))
    session.save(choices.plan.move(choices.ticked, 0)[0])
    assert titles(session) == ["The weir", "Below the mill"]


def test_other_notes_about_the_same_person_add_to_what_is_known(session):
    bring(session, "## Scenes\n- The weirs\n## Cast\n- old wick\n  - Comes back changed")

    wick = figure(session, "old wick")
    assert (wick.about, wick.notes) == ("a lock-keeper", "Comes back changed\nXYZZY saw it")
    assert titles(session) == ["The weir", "Below the mill", "The weirs"]


def test_a_title_can_be_meant_twice_but_a_person_cannot():
    session, text = (
        begin(RULESET, "Harrow"),
        "Scenes\n- The inn: noon\n- The inn: dusk\nCast\n- Wick: old\n- Wick: deaf",
    )

    bring(session, text)
    bring(session, text)

    assert [each.note for each in session.state.prepared] == ["noon", "dusk"]
    assert [(each.about, each.notes) for each in session.state.cast] == [("old", "deaf")]


def test_a_kind_that_was_changed_in_the_list_is_remembered():
    session, text = begin(RULESET, "Harrow"), "- The weir\n- Old Wick: a lock-keeper"
    choices = looked_over(session, text)
    choices.set_kind(1, Kind.PERSON)
    session.save(choices.plan.move(choices.ticked, 0)[0])

    bring(session, text.replace("lock-keeper", "ferryman"))

    assert titles(session) == ["The weir"] and figure(session, "Old Wick").about == "a ferryman"


def journal(session):
    return " ".join(line.whole for _, line in Saga.of(session).lines())


def test_a_changed_line_of_a_private_note_takes_the_place_of_the_old_one(session):
    for deed in ("burned the mill", "fled"):
        bring(session, NOTES.replace("sank the barge", deed))

    assert private_notes(Saga.of(session)) == ["Tamsin:\nXYZZY is her debt\n\nSecrets\nXYZZY fled"]
    assert journal(session).count("her debt") == 1 and "barge" not in journal(session)
    session.undo()
    assert "burned the mill" in journal(session) and "fled" not in journal(session)


def test_a_private_note_keeps_what_was_typed_into_it_and_what_a_revision_leaves_out(session):
    moment = session.history.moments[-1]
    [words] = [each for each in mending.words_of(moment) if "barge" in each.text]
    session.save(mending.reword(moment, [words._replace(text=f"{words.text}\nAsk Joss")]))

    for deed in ("burned the mill", "fled"):
        bring(session, NOTES.replace("sank the barge", deed).replace("  - XYZZY is her debt\n", ""))

    assert private_notes(Saga.of(session)) == ["Tamsin:\nXYZZY is her debt\n\nSecrets\nXYZZY fled\nAsk Joss"]


def test_another_evenings_secrets_replace_nothing(session):
    bring(session, "## Scenes\n- The fair\n## Secrets\nThe bell is cracked")

    assert "sank the barge" in journal(session) and "bell is cracked" in journal(session)


def test_what_was_unticked_stays_so_when_it_is_used_meanwhile(session):
    choices = looked_over(session, NOTES)
    choices.flip(at := next(at for at, item in enumerate(choices.plan.items) if item.kind is Kind.WHISPER))
    session.save(whispers.mark(session.state, Emotion.HOPE, banked=1))

    reopened = looked_over(session, NOTES)
    reopened.restore(choices.as_text())

    assert not reopened.is_ticked(at) and not reopened.summary


@pytest.mark.parametrize(("title", "count"), [("The old weir", 2), ("At the inn", 3)])
def test_a_short_note_tells_a_reworded_title_from_a_new_scene(session, title, count):
    bring(session, NOTES.replace("The weir:", f"{title}:"))

    assert title in titles(session) and len(titles(session)) == count
