"""Get Out of Infernopolis!, Danny Wall's storytelling card game."""
