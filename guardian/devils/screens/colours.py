"""This game's own inks."""

from guardian.ui.look.theme import Colours

COLOURS: Colours = {
    "dark": {
        "wonder": "#7fb8f2", "fury": "#f58d68", "anger": "#f4867f", "desire": "#ee96cc",
        "hope": "#edd36c", "courage": "#73d3bb", "pride": "#bda2f5", "mercy": "#92c2f2",
    },
    "light": {
        "wonder": "#1a5aa3", "fury": "#a8380f", "anger": "#ab2420", "desire": "#9c2670",
        "hope": "#6e5a00", "courage": "#0a6753", "pride": "#6238b5", "mercy": "#1a5c99",
    },
}  # fmt: skip
