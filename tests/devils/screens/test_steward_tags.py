"""A comma on a steward's card stands only between two tags."""

from guardian.devils.screens.parts.stewards import _card_lines, _StewardFace
from guardian.ui.widgets.spans import TextSpan


def tags_shown(face, width, count):
    return [each.text for line in _card_lines(face, width, count) for each in line.tags]


def test_a_lone_tag_has_no_comma_at_any_size(qapp):
    goal = "Find the one who scuttled the ship, and make him say so before the whole town"
    face = _StewardFace("Jory Pike", goal, "Anger's curse", (TextSpan("unplayed"),), (TextSpan("demon: Mitu"),))
    for width in range(60, 600, 60):
        for count in (2, 3, 4):
            assert "demon: Mitu" in tags_shown(face, width, count)


def test_two_tags_on_one_line_are_parted_by_a_comma(qapp):
    face = _StewardFace("Jory Pike", tags=(TextSpan("demon: Mitu"), TextSpan("just entered")))
    assert tags_shown(face, 900, 3) == ["just entered,", "demon: Mitu"]
