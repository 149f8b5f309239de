"""Tools for making sentences, passages and documents. Knows no journal and no game."""
