import pytest

from guardian.devils.rules import pictures
from guardian.devils.rules.pieces import Pictured
from guardian.printing.sheets import Job, render
from tests.devils.sheets.sagas import BY_NAME, Table
from tests.photographs import grainy


@pytest.mark.parametrize("sheet", ["stewards", "pack"])
def test_a_stewards_card_has_its_portrait_only_once_that_is_revealed(sheet):
    table = Table().seat("Ada", "Ben")
    for steward, width in ((1, 200), (2, 224)):
        table.play(pictures.add_picture, grainy((width, 300)), Pictured("steward", steward))
    table.play(pictures.reveal_picture, 1)

    pdf = render(BY_NAME[sheet], Job(table.saga, "a4", secrets=True)).pdf

    assert b"/Width 200" in pdf and b"/Width 224" not in pdf
