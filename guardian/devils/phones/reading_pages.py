"""The tabs that are only read: what the group has invented, and the rules aid."""

from functools import lru_cache

from guardian.devils.rules import State
from guardian.devils.rules.house import HouseRules
from guardian.devils.rules.secrecy import PUBLIC_LORE
from guardian.devils.story import reference
from guardian.devils.story.likenesses import name_of
from guardian.devils.story.wording import TOPICS
from guardian.phones import frame
from guardian.phones.page import Element, definition, enlargeable, folded, grid, group, section, words
from guardian.pictures.likeness import Likeness
from guardian.text import capital

_FOR_PLAYERS = (
    "dice",
    "strength",
    "mastery",
    "external",
    "fog",
    "whispers",
    "glass",
    "shadow",
    "chapter-2",
    "chapter-3",
)
_TITLES = {"chapter-2": "The showdown", "chapter-3": "Allies, battles and the ending"}


def background(state: State) -> Element:
    lore = [
        group("", words(TOPICS[topic], "label"), words(text, "prose"))
        for topic in PUBLIC_LORE
        if (text := getattr(state.lore, topic))
    ]
    pictures = [
        group("stack", enlargeable(Likeness(each.key, frame=each.frame), title), words(title, "italic centred"))
        for each in reversed(list(state.pictures.values()))
        if (title := each.caption or capital(name_of(state, each.of)))
    ]
    folds = [folded(title, *parts) for title, parts in (("The setting", lore), ("Pictures", pictures)) if parts]
    return group("", section("", group("", *folds), key="background") if folds else None)


@lru_cache(maxsize=1)
def rules_page(rules: HouseRules) -> Element:
    topics = (
        folded(_TITLES.get(each.id, each.title), *map(_part, each.parts))
        for each in reference.topics(rules)
        if each.id in _FOR_PLAYERS
    )
    notes = words(reference.LEGEND, "small"), words(reference.CREDIT, "small")
    return group("", section("The rules, in short", group("", frame.how_to_play("devils"), *topics), *notes))


def _part(part: reference.Rule | reference.Table) -> Element:
    if isinstance(part, reference.Rule):
        return definition(part.term + reference.MARKS[part.mark], part.text)
    if len(part.rows) == 1:  # a phone has room for it only on its side
        head, *rows = zip(part.head, *part.rows, strict=True)
        return grid(head, rows)
    return grid(part.head, part.rows)
