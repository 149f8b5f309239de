"""The boundary between the whisperer and the players, for both games."""

import json
from typing import NamedTuple, get_args, get_type_hints

import pytest

from guardian import games
from guardian.devils.rules import secrecy as devils
from guardian.devils.story.board import board as devils_board
from guardian.infernopolis.rules import secrecy as infernopolis
from guardian.infernopolis.story.board import board as infernopolis_board
from guardian.journal.board import Live, as_plain_data
from guardian.journal.events import Noted
from guardian.journal.reading import public_view
from guardian.journal.secrecy import Secrecy, Visibility, field_names
from guardian.journal.session import Session

SECRECY = {"devils": devils.SECRECY, "infernopolis": infernopolis.SECRECY}
every_game = pytest.mark.parametrize("game", games.GAMES, ids=lambda game: game.id)


def records_in(hint):
    """Every kind of record that a value of this type can hold, however deep."""
    if isinstance(hint, type) and (names := field_names(hint)):
        yield hint
        hints = get_type_hints(hint)
        for name in names:
            yield from records_in(hints[name])
    for inner in get_args(hint):
        yield from records_in(inner)


@every_game
def test_every_field_of_the_state_and_of_every_event_is_classed_public_or_private_once(game):
    rules = game.ruleset()
    kinds = {kind for root in (type(rules.initial), *rules.codec.kinds.values()) for kind in records_in(root)}

    classed = {kind.__name__: sorted(each.classed) for kind, each in SECRECY[game.id].records.items()}
    assert classed == {kind.__name__: sorted(field_names(kind)) for kind in kinds}


class Person(NamedTuple):
    name: str
    diary: str = ""


class House(NamedTuple):
    people: dict


def test_a_field_that_nobody_has_classed_stays_private_at_any_depth():
    secrecy = Secrecy({House: Visibility("people"), Person: Visibility("name")})

    assert secrecy.redact(House({1: (Person("Ann", "I did it"),)})) == House({1: (Person("Ann"),)})


def test_a_note_is_public_only_once_it_is_shared():
    notes = (Noted("hush"), Noted("hark", shared=True))

    assert [note.text for note in devils.SECRECY.redact(notes)] == ["", "hark"]


BOARDS = {"devils": devils_board, "infernopolis": infernopolis_board}


@every_game
def test_the_board_is_plain_data_at_every_point_of_the_sample(game):
    whole, rules = game.sample(), game.ruleset()
    session, boards = Session(rules, whole), set()

    while session.history.next_undo:
        boards.add(json.dumps(as_plain_data(BOARDS[game.id](public_view(session, Live())))))
        session.undo()

    assert len(boards) > 20


def test_no_private_text_of_the_sample_is_in_what_its_board_is_built_from():
    game = games.game("devils")
    session = Session(game.ruleset(), game.sample())
    state, view = session.state, public_view(session, Live())
    secrets = [state.lore.opinions, state.lore.next_time, *(each.text for each in state.bank.values())]
    secrets += [each.notes if each.revealed else each.name for each in state.cast]

    planted = [repr(text)[1:-1] for text in secrets if text]
    assert len(planted) > 5 and all(text in repr(state) for text in planted)
    assert [text for text in planted if text in repr(view.state)] == []


def test_a_board_holds_nothing_that_could_not_be_sent():
    with pytest.raises(TypeError, match="cannot hold a dict"):
        as_plain_data(House({}))
