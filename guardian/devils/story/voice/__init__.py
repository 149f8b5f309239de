"""The story: the table's own words as the text, with the facts beside them in notes."""
