import tracemalloc

import pytest

from guardian.devils.rules import INITIAL, events as ev
from guardian.devils.rules.terms import Role
from guardian.journal.register import Register


def test_a_register_is_read_in_the_order_of_its_ids_and_never_changes():
    first = Register((number, str(number)) for number in (40, 2, 700))

    second = first.put(9, "nine").without(40).without(5)

    assert list(first.items()) == [(2, "2"), (40, "40"), (700, "700")]
    assert second == {2: "2", 9: "nine", 700: "700"} and list(second) == [2, 9, 700]


@pytest.mark.parametrize(
    "added", [lambda number: ev.WhisperBanked(number, "x"), lambda number: ev.FigureDescribed(number, Role.DEMON, "x")]
)
def test_states_share_what_an_entry_did_not_add(added):
    def bytes_kept(count):
        tracemalloc.start()
        states = [INITIAL]
        for number in range(1, count + 1):
            states.append(added(number).apply(states[-1]))
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size

    assert bytes_kept(1600) < 6 * bytes_kept(400)
