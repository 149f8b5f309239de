"""An infernal office: soot and embers by night, manila and red stamp-ink by day."""

from guardian.ui.look.theme import Colours

COLOURS: Colours = {
    "dark": {
        "window": "#160d0c", "panel": "#241513", "raised": "#36201c", "field": "#120a09", "notice": "#3b2410",
        "line": "#4a2c26", "edge": "#b3948a", "text": "#f7ead6", "muted": "#c6aa9c",
        "accent": "#ff9d4d", "on_accent": "#200d02", "good": "#a5d98c", "bad": "#ff8f80",
        "red": "#ff8578", "yellow": "#f2d15c", "green": "#8fd68a", "blue": "#8fc2ff",
        "soul": "#a8dcec", "demon": "#ff9d4d",
    },
    "light": {
        "window": "#e6d3a8", "panel": "#fbf4e2", "raised": "#f0e2c0", "field": "#fffcf3", "notice": "#fadfb4",
        "line": "#cdb787", "edge": "#66533a", "text": "#2a1a14", "muted": "#5e4a3c",
        "accent": "#9c2212", "on_accent": "#fff8ec", "good": "#24591e", "bad": "#9e1530",
        "red": "#a31b1b", "yellow": "#6b5200", "green": "#1c5e26", "blue": "#1a4c9c",
        "soul": "#14566b", "demon": "#9c2212",
    },
}  # fmt: skip
