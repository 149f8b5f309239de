"""Commands, and the keys, menus and finder that run them."""
