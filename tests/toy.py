"""The smallest game that uses all of the journal: jars that hold beans."""

from typing import NamedTuple

from guardian.journal.entries import Codec
from guardian.journal.erasing import erasable
from guardian.journal.events import Change, Count, Event, Move, Name, Serial, note
from guardian.journal.ruleset import Line, Ruleset
from guardian.journal.secrecy import Secrecy
from guardian.journal.session import Session, begin
from tests.saving import save_draft


class Pantry(NamedTuple):
    title: str = ""
    chapter: int = 1
    jars: tuple[int, ...] = ()


class JarMade(Event[Pantry]):
    kind = "jar-made"
    founding = True
    words = ("name",)
    name: Name

    def apply(self, state):
        return state._replace(jars=(*state.jars, 0))


class BeansMoved(Event[Pantry]):
    kind = "beans-moved"
    jar: Serial
    by: Change

    def apply(self, state):
        jars = list(state.jars)
        jars[self.jar - 1] = max(jars[self.jar - 1] + self.by, 0)
        return state._replace(jars=tuple(jars))


class ChapterOpened(Event[Pantry]):
    kind = "chapter-opened"
    boundary = True
    number: Count

    def apply(self, state):
        return state._replace(chapter=self.number)


RULES = Ruleset(
    id="toy",
    name="Beans",
    initial=Pantry(),
    codec=Codec([JarMade, BeansMoved, ChapterOpened]),
    summary=lambda state: f"{sum(state.jars)} beans",
    facts=lambda state: {f"Jar {number}": str(beans) for number, beans in enumerate(state.jars, 1)},
    public=lambda state: state,
    public_then=lambda then, now: then,
    tell=lambda moment, state, secrets: Line(moment.entry.label, "play"),
    names=lambda state: None,
    secrecy=Secrecy({}),
)


def ruleset(name):
    return RULES


def beans(by, jar=1):
    return Move("beans", (BeansMoved(jar, by),))


def started(title="Pantry"):
    session = begin(RULES, title)
    session.save(Move("jar", (JarMade("Blue"),)))
    return session


def played():
    """A campaign with something in every table of the file."""
    session = started("Łucja’s pantry 美咲")
    session.save(beans(3))
    session.save(note('Zoë said "hush"\nand left.'))
    session.save(beans(4))
    session.undo()
    session.add_time(754.5)
    save_draft(session, "note", "half a thou")
    return session


def erase(session, seq):
    session.erase(erasable(session.history, session.history.moment(seq)))


def session_on(file):
    return Session(RULES, file.record, file)
