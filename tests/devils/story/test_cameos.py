import random
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from guardian.devils.rules import cast, public, setup
from guardian.devils.rules.pieces import Figure, Pictured
from guardian.devils.rules.terms import Form, Presence, Role
from guardian.devils.story.cameos import cameo_of, cameos_for
from guardian.pictures.cameo import Cameo, Features
from guardian.pictures.silhouettes import draw
from tests.devils.rules.table import Table


def add(table, name, role=Role.DREAMER, revealed=True, **more):
    table.do(cast.add_figure, Figure(0, role, name, presence=Presence.ABROAD, revealed=revealed, **more))
    return Pictured("figure", max(table.state.figures))


def everyone(state):
    stewards = (Pictured("steward", each.id) for each in state.stewards)
    return [Pictured("principal"), *stewards, *(Pictured("figure", each.id) for each in state.cast)]


def ink(cameo):
    return Image.open(BytesIO(draw(cameo, 50))).convert("L").point(lambda level: 255 * (level < 90))


def share_that_differs(one, other):
    """Even if one of them is turned round."""
    return (
        min(ImageStat.Stat(ImageChops.difference(one, each)).mean[0] for each in (other, ImageOps.mirror(other))) / 255
    )


def test_a_full_table_and_five_dreamers_all_look_different():
    table = Table()
    for name in ("Effie", "Fenn"):
        table.do(setup.add_steward, name)
    for name in ("Nell", "Ned", "Noor", "Nan", "Nat"):
        add(table, name)

    cameos = [cameo_of(table.state, of) for of in everyone(table.state)]

    assert len({each.features[:2] for each in cameos}) == 12
    assert min(share_that_differs(*pair) for pair in combinations(map(ink, cameos[:7]), 2)) > 0.03
    assert min(share_that_differs(*pair) for pair in combinations(map(ink, cameos), 2)) > 0.02


@pytest.mark.parametrize("form", Form)
def test_a_demon_is_drawn_in_its_form_and_three_of_a_form_differ(form):
    table = Table()
    demons = [add(table, name, Role.DEMON, form=form) for name in ("Soot", "Smut", "Ash")]

    cameos = [cameo_of(table.state, of) for of in demons]

    assert {each.features.row for each in cameos} == {list(Form).index(form) + 1}
    assert len({draw(each, 40) for each in cameos}) == 3 and set(cameos) == set(cameos_for(table.state, demons[0])[:3])


def test_the_faceless_has_nothing_where_a_face_would_be():
    table = Table()
    of = add(table, "Soot", Role.DEMON, form=Form.NOPANA)

    for cameo in cameos_for(table.state, of)[:3]:
        assert ink(cameo).crop((16, 20, 24, 29)).getbbox() is None


def test_guardian_keeps_clear_of_a_cameo_chosen_by_hand():
    table = Table()
    ada, bram = Pictured("steward", 1), Pictured("steward", 2)
    adas = cameo_of(table.state, ada)

    table.play(cast.show_as(table.state, bram, cameo=adas.variety))

    assert cameo_of(table.state, bram) == adas and cameo_of(table.state, ada).features[:2] != adas.features[:2]


def test_only_a_title_or_pronouns_bring_a_bonnet_or_a_beard():
    table = Table()
    people = [add(table, name) for name in ("Mrs Thrale", "Mr Lisle", *(f"Stranger {each}" for each in "ABCDEFGHIJKL"))]

    mrs, mr, *others = (cameo_of(table.state, of).features for of in people)

    assert (mrs.row, mrs.head < 3, mr.row, mr.head < 3) == (2, True, 2, False)
    assert all(each.row < 2 for each in others)


@pytest.mark.parametrize("seed", range(5))
def test_a_secret_changes_nobodys_cameo_and_nor_does_a_newcomer(seed):
    table, dice, before = Table(), random.Random(seed), {}
    for number in range(20):
        role = dice.choice([Role.DREAMER, Role.DEMON, Role.PERSON])
        form = dice.choice([None, Form.MITU]) if role is Role.DEMON else None
        add(table, f"Figure {number}", role, revealed=dice.random() < 0.5, form=form)

        known = public(table.state)
        seen = {of: cameo_of(known, of) for of in everyone(known)}
        assert seen == {of: cameo_of(table.state, of) for of in seen} and before.items() <= seen.items()
        before = seen


def test_a_variety_that_a_campaign_has_stored_keeps_its_head_face_and_collar():
    assert Cameo("steward", 138320).features == Features(0, 5, 0, 2)
