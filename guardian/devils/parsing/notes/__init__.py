"""The one reader of a whisperer's notes, pasted or from a file. `reading.py` is the way in.

The text passes through `hidden` (comments are lifted out), `plain_lists` (Word's bullets become Markdown's),
`markdown` (a tree of blocks), `nesting` (headings take what follows them), `layout` (which blocks are things) and
`items` (each thing's title, and its note). Whatever is in doubt goes to a note, which is private.
"""
