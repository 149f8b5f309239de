"""The book's cast: the principal, the sanctuary, the stewards and everyone they met."""

from collections.abc import Iterator
from typing import NamedTuple

from guardian.devils.parsing.figure_lines import DREAM, reads_as_sentence
from guardian.devils.rules import State
from guardian.devils.rules.pieces import Figure, Pictured, Steward
from guardian.devils.rules.terms import Role
from guardian.devils.story.likenesses import caption
from guardian.devils.story.voice.names import form_name, name_and_description
from guardian.devils.story.wording import KINSHIP, RANKS, dream_status
from guardian.journal.reading import Saga
from guardian.prose.naming import as_a_name, within_a_sentence
from guardian.text import capital, one_line, sentence

_RANKS = RANKS | {Role.SHADOW: "the dark heart's shadow"}
_ORDER = (Role.DREAMER, Role.PERSON, Role.DEMON, Role.SHADOW, Role.DARK_HEART)


class Member(NamedTuple):
    """Someone, or somewhere, on the cast pages."""

    name: str
    part: str
    """What they are to the story, in a few words."""
    about: tuple[str, ...]
    of: Pictured

    @property
    def lead(self) -> str:
        """Their part, stopped so that the first paragraph can follow on the same line."""
        first = self.about[0] if self.about else ""
        if self.part and first.startswith("who "):
            return f"{self.part}, "
        return self.part and self.part + (": " if first[:1].islower() else ". ")


def members(saga: Saga[State]) -> list[Member]:
    state = saga.state
    figures = sorted(state.cast, key=lambda figure: _ORDER.index(figure.role))
    stewards = (_steward(steward, state) for steward in state.stewards)
    everyone = (*_setting(saga), *stewards, *(_figure(figure, state) for figure in figures))
    if saga.only_our_words:
        everyone = tuple(
            each._replace(part=each.part if each.part.startswith("[Private]") else "") for each in everyone
        )
    return [
        each._replace(name=_heading(each.name), about=(*each.about, *_paragraph(caption(saga, each.of))))
        for each in everyone
    ]


def _heading(name: str) -> str:
    return capital(as_a_name(name)) if name.islower() else name


def _paragraph(*texts: str) -> tuple[str, ...]:
    """Run together, unless any is a fragment in lower case or has lines of its own."""
    lines = [sentence(line.strip()) for text in texts for line in text.split("\n") if line.strip()]
    joined = len(lines) == len(list(filter(None, texts))) and not any(line[0].islower() for line in lines[1:])
    return (" ".join(lines),) if lines and joined else tuple(lines)


def private(what: str, text: str) -> tuple[str, ...]:
    return _paragraph(f"[Private] {what}: {text}") if text else ()


def _setting(saga: Saga[State]) -> Iterator[Member]:
    lore, pictured = saga.state.lore, saga.present.picture_of
    name, described = name_and_description(lore.principal)
    about = (*_paragraph(described, lore.past, lore.despair, lore.fall), *private("Opinions", lore.opinions))
    if name or about or pictured(Pictured("principal")):
        yield Member(one_line(name) or "The principal", "The principal" if name else "", about, Pictured("principal"))
    labels = (("Around it", lore.land), ("Its barrier", lore.barrier), ("Its season", lore.season))
    # A few words need telling what they are; a sentence speaks for itself.
    details = (
        text if len(text.split()) > 3 and text[0].isupper() else f"{label}: {text}" for label, text in labels if text
    )
    if (about := _paragraph(lore.sanctuary, *details)) or pictured(Pictured("sanctuary")):
        yield Member("The sanctuary", "", about, Pictured("sanctuary"))


def _steward(steward: Steward, state: State) -> Member:
    word = f" whose word is {steward.word} ({steward.word.meaning})" if steward.word else ""
    curse = f", cursed by {emotion}" if (emotion := state.cursed_by(steward.id)) else ""
    return Member(steward.name, f"A steward{word}{curse}", _paragraph(steward.about), Pictured("steward", steward.id))


def _figure(figure: Figure, state: State) -> Member:
    parent = state.figures.get(figure.parent or 0)
    part = _RANKS.get(figure.role, f"a {figure.rank}")
    part += f" in the form of {form_name(figure.form)}" if figure.form else ""
    part += f", {KINSHIP[figure.role]} {within_a_sentence(parent.name)}" if parent and figure.role in KINSHIP else ""
    part = capital(part) if figure.revealed else f"[Private] Not yet revealed: {part}"
    dream = figure.dream
    is_predicate = DREAM.match(dream) or dream.lower().startswith("who ")
    if is_predicate and dream[0].islower() and figure.about[-1:].isalnum():
        about = _paragraph(f"{figure.about}, who {dream.removeprefix('who ')}")
    else:
        about = _paragraph(figure.about, dream if is_predicate or not dream else f"The dream: {dream}")
    fate = _paragraph(f"The dream was {status}" if (status := dream_status(figure)) else "")
    name, about = figure.name, (*about, *fate, *private("Notes", figure.notes))
    if reads_as_sentence(name):
        name, about = f"The {figure.role}", (sentence(name), *about)
    return Member(name, part, about, Pictured("figure", figure.id))
