"""Pasted lists and documents as a tree of plain words, for either game. `markdown.blocks_of` is the way in.

The text passes through `hidden` (comments are lifted out), `plain_lists` (Word's bullets become Markdown's) and
`markdown`. What the blocks mean is each game's business.
"""
