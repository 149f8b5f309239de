"""This game's side of the phones, on the laptop."""
