import pytest
from PySide6.QtGui import QColor

from guardian import games
from guardian.ui.look import theme

GAMES = [game.id for game in games.GAMES]


def contrast(first, second):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_contrast_formula_gives_wcags_own_figures():
    assert contrast("#000", "#fff") == pytest.approx(21)
    assert contrast("#767676", "#fff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["dark", "light"])
def test_every_ink_meets_wcag_aa_on_every_ground(game, name):
    colours = theme.colours_of(name, games.game(game).screens().colours)
    inks = set(colours) - {*theme.GROUNDS, "line", "on_accent"}
    pairs = [(ink, ground) for ink in inks for ground in theme.GROUNDS] + [("on_accent", "accent")]

    assert [pair for pair in pairs if contrast(colours[pair[0]], colours[pair[1]]) < 4.5] == []
