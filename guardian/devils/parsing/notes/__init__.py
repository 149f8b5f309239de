"""What a whisperer's notes hold, pasted or from a file. `reading.py` is the way in.

The blocks from `guardian.notes` pass through `nesting` (headings take what follows them), `layout` (which blocks are
things) and `items` (each thing's title, and its note). Whatever is in doubt goes to a note, which is private.
"""
