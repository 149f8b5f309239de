"""A phone's page as plain data: a tree of elements, already in words. The script draws it, and sends back taps.

A string among an element's children is always drawn as text.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from guardian.journal.board import Inked
from guardian.phones import direction, limits
from guardian.phones.messages import wire_value
from guardian.phones.picture_names import picture_name
from guardian.phones.wide_pictures import WIDE
from guardian.pictures.likeness import Likeness


class Element(NamedTuple):
    tag: str
    attributes: tuple[tuple[str, str], ...]
    children: tuple[Element | str, ...]


Child = Element | str | None
"""None and empty strings are left out."""
_OVERTAKEN = Element("div", (("class", "overtaken"), ("data-key", "overtaken"), ("role", "status")), ())
"""Where the script says that the words under a form's draft have changed."""
_remembered = lru_cache(maxsize=1024, typed=True)  # every page is made afresh at each change, mostly of the same leaves


def element(tag: str, look: str = "", *children: Child, **attributes: object) -> Element:
    """`look` is its classes. An attribute's underscores become hyphens, and one that is None is left out."""
    named = [(name.replace("_", "-"), str(value)) for name, value in attributes.items() if value is not None]
    kept = tuple(filter(None, children))
    if any(isinstance(each, str) and not each.isascii() for each in kept) and tag not in ("option", "textarea"):
        kept = kept if "dir" in dict(named) else tuple(piece for each in kept for piece in _isolated(each))
    return Element(tag, (("class", look), *named) if look else tuple(named), kept)


def _isolated(child: Element | str) -> list[Element | str]:
    if not isinstance(child, str):
        return [child]
    return [Element("bdi", (), (run,)) if at % 2 else run for at, run in enumerate(direction.runs(child)) if run]


def group(look: str, *children: Child, key: str | None = None) -> Element:
    """An element keeps its focus, and what is typed in it, for as long as it keeps its key."""
    attributes = (("class", look),) if look else ()
    return Element("div", (*attributes, ("data-key", key)) if key else attributes, tuple(filter(None, children)))


@_remembered
def words(text: str, look: str = "", ink: str = "", tag: str = "p") -> Element | None:
    leftward = "rtl" if direction.reads_leftward(text, "prose" in look or "italic" in look) else None
    return element(tag, f"{look} ink-{ink}".strip() if ink else look, text, dir=leftward) if text else None


def inked(text: Inked, look: str = "", tag: str = "p") -> Element | None:
    return words(text.text, look, text.ink, tag)


def section(title: str, *children: Child, look: str = "", key: str = "") -> Element | None:
    """A titled panel, unless it would be empty."""
    if not any(children):
        return None
    return element("section", f"panel {look}".strip(), words(title, tag="h2"), *children, data_key=key or title)


def listing(rows: Iterable[Child], look: str = "") -> Element | None:
    items = [element("li", "", each) for each in rows if each]
    return element("ul", f"rows {look}".strip(), *items) if items else None


def definition(term: str, meaning: str) -> Element:
    return element("p", "", element("strong", "", f"{term}. ") if term else None, meaning)


def folded(title: str, *children: Child, key: str = "", about: str = "", look: str = "") -> Element:
    """With a line `about` it, it looks like a choice."""
    summary = element("summary", "choice", *_titled(title, about)) if about else words(title, tag="summary")
    return element("details", f"{look} unruled".strip() if about else look, summary, *children, data_key=key or title)


def _titled(title: str, about: str) -> tuple[Child, ...]:
    return words(title, "title", tag="span"), " ", words(about, "small", tag="span")


@_remembered
def figure(value: object, caption: str, ink: str = "text") -> Element:
    """A large number over its meaning."""
    return element("p", "figure", words(str(value), "", ink, "strong"), " ", words(caption, tag="span"))


def grid(head: Iterable[str], rows: Iterable[Iterable[str]]) -> Element:
    def line(tag: str, cells: Iterable[str]) -> Element:
        return element("tr", "", *(element(tag, "", cell) for cell in cells))

    table = element("table", "", line("th", head), *(line("td", cells) for cells in rows))
    return element("div", "scrolls", table, tabindex=0)


@_remembered
def picture(likeness: Likeness, caption: str, look: str = "", wide: bool = False) -> Element | None:
    name = WIDE + picture_name(likeness) if wide else picture_name(likeness)
    return element("img", look, data_picture=name, alt=caption, loading="lazy", data_key=name) if name else None


def enlargeable(likeness: Likeness, caption: str, *children: Child, look: str = "plate") -> Element | None:
    """A picture that fills the screen when it is tapped, and can then be scrolled and magnified."""
    if not (image := picture(likeness, caption)):
        return None
    shown = children or (words("Tap to enlarge", "small", tag="span"),)
    return element("button", look, image, *shown, type="button", data_local="enlarge", data_key=picture_name(likeness))


def portrayed(likeness: Likeness, *children: Child) -> Element:
    """Words beside a small portrait."""
    return group("portrayed", picture(likeness, "", "portrait" if likeness.key else "cameo"), group("", *children))


@_remembered
def button(label: str, action: str, look: str = "", pressed: bool | None = None, **fields: object) -> Element:
    """It sends its own fields; one named `top` also scrolls the page up. `pressed` makes it one that stays down."""
    state = None if pressed is None else str(pressed).lower()
    return element("button", look, label, type="button", aria_pressed=state, **_sending(action, fields))


def wide_button(action: str, look: str, *children: Child, **fields: object) -> Element:
    """One that holds more than a label."""
    return element("button", look, *children, type="button", data_key=str(fields), **_sending(action, fields))


def choice(
    title: str, about: str, action: str, look: str = "", pressed: bool | None = None, **fields: object
) -> Element:
    """A button that says what it gives and risks."""
    state = None if pressed is None else str(pressed).lower()
    sending = _sending(action, fields)
    return element(
        "button", f"choice {look}".strip(), *_titled(title, about), type="button", aria_pressed=state, **sending
    )


def barred(title: str, why: str) -> Element:
    """In place of a choice that cannot be made just now."""
    return element("p", "choice barred", *_titled(title, why))


def local_button(label: str, does: str, look: str = "", **attributes: object) -> Element:
    """The script deals with it, and sends nothing."""
    return element("button", look, label, type="button", data_local=does, **attributes)


def _sending(action: str, fields: Mapping[str, object]) -> dict[str, str]:
    return {"data_action": action, "data_fields": json.dumps({name: wire_value(each) for name, each in fields.items()})}


def chips(label: str, *buttons: Child, look: str = "") -> Element:
    caption = element("span", "label", label, aria_hidden="true")
    return element("div", "", caption, group(f"chips {look}".strip(), *buttons), role="group", aria_label=label)


def form(action: str, submit: str, *children: Child, also: Child = None, key: str = "", **fields: object) -> Element:
    """It sends its own fields and its controls'. What is typed is kept, under its key, until the table has taken it.

    `also` is a second button, which throws that away.
    """
    return element(
        "form",
        "",
        *children,
        _OVERTAKEN,
        group("buttons", also, element("button", "primary", submit, type="submit")),
        data_key=key or action,
        **_sending(action, fields),
    )


@_remembered
def text_field(
    name: str,
    label: str,
    hint: str = "",
    lines: int = 1,
    digits: bool = False,
    value: str = "",
    most: int = limits.NAME,
) -> Element:
    """It holds `value` until the player types something else. `most` is the length of a single line."""
    control = element(
        *("textarea" if lines > 1 else "input", "digits" if digits else "", value if lines > 1 else None),
        value=value or None if lines == 1 else None,
        name=name,
        placeholder=hint or None,
        rows=lines if lines > 1 else None,
        maxlength=limits.TEXT if lines > 1 else most,
        inputmode="numeric" if digits else None,
        autocomplete="off",
        dir="auto",
    )
    return element("label", "", element("span", "label", label), control, data_key=name)


def drop_down(name: str, label: str, offered: Mapping[object, str], chosen: object = None) -> Element:
    """For more than there is room to show. `chosen` is picked until the player picks another."""
    choices = (
        element("option", "", text, value=wire_value(value), selected="" if value == chosen else None)
        for value, text in offered.items()
    )
    control = element("select", "", *choices, name=name)
    return element("label", "", element("span", "label", label), control, data_key=name)


def kept_line(action: str, field: Element, **fields: object) -> Element:
    """A form of one field, sent as soon as that is left. It adds `was`: what the field held as the typing began."""
    unkept = element("button", "primary", "Keep it", type="submit"), words("Not kept yet", "small", "accent", "span")
    return element(
        "form", "kept", field, *unkept, _OVERTAKEN, data_key=action, data_sent_when_left="", **_sending(action, fields)
    )


def options(name: str, label: str, offered: Mapping[object, Element | str], chosen: object = None) -> Element:
    """Radio buttons. `chosen` is ticked until the player ticks another."""
    radios = (
        element(
            *("label", "option"),
            element("input", type="radio", name=name, value=wire_value(value), checked="" if value == chosen else None),
            words(text, tag="span") if isinstance(text, str) else text,
            data_key=wire_value(value),
        )
        for value, text in offered.items()
    )
    return element("fieldset", "", element("legend", "label", label), *radios, data_key=name)
