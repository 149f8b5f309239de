"""Hiding, striking out and erasing never add a word to anything that players get, in either game.

Every word that these tables type is unlike any other, so each can be traced. Guardian's own words are not: it tells a
roll differently once the roll has no words.
"""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

import pytest

from guardian import games
from guardian.devils.rules import aims, cast, chapters, conflicts, events, mastery, setup, storm, whispers
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Figure, Pictured
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.story.book import story
from guardian.devils.story.loose_ends import embraced_whispers
from guardian.devils.story.recap import recap
from guardian.errors import Refusal
from guardian.infernopolis.rules import circles
from guardian.infernopolis.story import case_file
from guardian.journal import erasing, holding_back, mending, own_words, rewrites
from guardian.journal.board import Live
from guardian.journal.events import Move, note, recounted, retitle
from guardian.journal.reading import Saga, public_view
from guardian.phones.story import StorySoFar
from guardian.printing.sheets import Job, render
from guardian.prose.document import as_markdown
from tests.devils.story.evenings import ANGER, HOPE, MAUD, Evening, dice
from tests.infernopolis.table import Table
from tests.pdf import Pdf
from tests.test_secrecy import BOARDS

WORD = re.compile(r"zq[a-j]+x")


def words_in(*texts):
    return set(WORD.findall(repr(texts).lower()))


class Whisperer:
    """One who copies words about carelessly, and then thinks better of them."""

    def __init__(self, seed):
        self.random, self._numbers = Random(seed), count()
        self.typed = [self.word()]

    def word(self):
        return "zq" + "".join("abcdefghij"[int(digit)] for digit in str(next(self._numbers))) + "x"

    def sentence(self):
        words = [self.word() for _ in range(self.random.choice((1, 2, 3, 5)))]
        self.typed.append(" ".join(words).capitalize())
        return f"{self.typed[-1]}."

    def prose(self):
        return " ".join(self.sentence() for _ in range(self.random.randint(1, 2)))

    def name(self):
        names = [self.word().title() for _ in range(2)]
        self.typed += [*names, " ".join(names)]
        return self.random.choice(("", "Mother ")) + " ".join(names)

    def copying(self, draft=""):
        """The draft, and sentences that each have a word of their own round something typed before."""
        loosely = (str, str.upper, str.lower, lambda text: text.replace(" ", ", ", 1))
        copies = [self.random.choice(loosely)(self.random.choice(self.typed[-25:])) for _ in range(3)]
        return " ".join((draft, f"{copies[0]}.", *(f"{self.word()} {copy} {self.word()}." for copy in copies[1:])))

    def moment(self):
        return self.random.choice(self.session.history.moments[self.founded :])

    def any_of(self, actions):
        with suppress(Refusal):
            self.random.choice(actions)()

    def reword(self):
        moment = self.moment()
        words = mending.main_words(moment)
        text = self.random.choice((self.prose(), words.text + " " + self.sentence(), words.text[1:]))
        self.session.save(mending.reword(moment, [words._replace(text=text)]))

    def rewrite(self):
        saga = Saga.of(self.session)
        if passages := [each for each in self.passages(saga) if each.key[0]]:
            passage = self.random.choice(passages)
            self.session.save(rewrites.rewrite(saga, passage, self.copying(passage.editable)))

    def write_a_paragraph(self):
        first = own_words.first_of(self.session.history.moments, self.session.state.chapter)
        self.session.save(own_words.preface(first, self.copying()))

    def let_through(self):
        _, held = holding_back.told(self.game.story, Saga.of(self.session).for_players())
        if held:
            self.session.save(holding_back.let_through(self.session.history, self.random.choice(held)))

    def write(self):
        self.any_of(
            (
                lambda: self.session.save(note(self.prose(), shared=True)),
                lambda: self.session.save(note(self.prose())),
                lambda: self.session.save(note(f"{self.random.choice(self.typed)}. {self.sentence()}")),
                lambda: (self.session.save(note(self.prose())), self.session.undo()),
                *(self.reword, self.rewrite, self.rewrite, self.write_a_paragraph, self.let_through),
                *self.plays(),
            )
        )

    def erase(self):
        found = erasing.erasable(self.session.history, self.moment())
        self.session.erase(self.random.sample(found, self.random.randint(0, len(found))) or found)

    def prepare_a_trap(self):
        """Two cases too rare for chance. It returns the entry whose erasing or striking would spring one."""
        if self.random.random() < 0.5:
            return self.retype_a_secret()
        return self.replace_public_words()

    def retype_a_secret(self):
        """A paragraph repeats a sentence that only the undone attempt had."""
        slip, rest = f"{self.word()} {self.word()}.", " ".join(self.word() for _ in range(12))
        self.session.save(note(f"{slip} {rest}"))
        self.session.undo()
        self.session.save(note(rest))
        retyped = self.session.history.moments[-1]
        first = own_words.first_of(self.session.history.moments, self.session.state.chapter)
        self.session.save(own_words.preface(first, f"{self.sentence()} {slip}"))
        return retyped

    def replace_public_words(self):
        for _ in range(2):
            self.session.save(self.describing(self.sentence()))
        return self.session.history.moments[-1]

    def take_back_all_of(self, seq):
        history = self.session.history
        with suppress(Refusal):
            self.session.save(mending.strike(history.moment(seq)))
        self.session.erase(erasing.erasable(history, history.moment(seq)))

    def take_back(self):
        self.any_of(
            (
                lambda: self.session.save(mending.share(self.moment(), False)),
                lambda: self.session.save(mending.strike(self.moment())),
                *(self.erase, self.erase),
                *self.hidings(),
            )
        )

    def on_screens(self):
        saga = Saga.of(self.session).for_players()
        documents = [as_markdown(tell(saga)) for tell in (self.game.story, self.game.chronicle)]
        ours = self.game.story(replace(saga, only_our_words=True))
        board = BOARDS[self.game.id](public_view(self.session, Live()))
        so_far = StorySoFar(self.session, self.passages)
        phones = [so_far.panel(before) for before in range(0, len(self.session.history.moments) + 40, 40)]
        return words_in(documents, ours, board, phones, self.recaps(saga))

    def on_paper(self):
        job = Job(Saga.of(self.session))
        return words_in(
            *(Pdf(render(sheet, job).pdf).text for sheet in self.game.sheets() if sheet.name != "reference")
        )


class Devils(Whisperer):
    game = games.game("devils")

    def __init__(self, seed):
        super().__init__(seed)
        self.session = Evening()
        self.founded = 0
        self.add_figure()

    def passages(self, saga):
        return story(saga)

    def recaps(self, saga):
        return [recap(saga.through(chapter)).blocks for chapter in range(1, saga.state.chapter + 1)]

    def describing(self, words):
        return setup.describe(self.session.state, {"past": words})

    def figure(self):
        return self.random.choice(list(self.session.state.figures))

    def add_figure(self):
        self.session.do(cast.add_figure, Figure(0, Role.DREAMER, self.name(), self.sentence(), notes=self.prose()))

    def call_a_figure(self):
        self.typed.append(self.word().title())
        self.session.do(cast.show_as, Pictured("figure", self.figure()), short_name=self.typed[-1])

    def edit_the_recap(self):
        told = recap(Saga.of(self.session))
        self.session.save(own_words.rewrite_recap(self.session.history, told.chapter, self.copying(told.editable)))

    def fight_a_figure(self):
        """Its name and the stakes go in a note."""
        it = self.session
        plan = Attempt(MAUD, foe=self.figure(), stakes=self.sentence(), fresh=True)
        it.save(recounted(conflicts.attempt(it.state, plan, dice("66")), self.random.choice(("", self.prose()))))

    def tell_of_an_aim(self):
        it = self.session
        tellings = (
            lambda: (it.do(mastery.set_goal, MAUD, self.sentence()), it.do(aims.end_goal, MAUD, True, self.prose())),
            lambda: it.do(aims.further_dream, self.figure(), self.prose()),
            lambda: it.do(storm.suggest_shadow, HOPE, self.prose()),
        )
        self.random.choice(tellings)()

    def close_the_chapter(self):
        it = self.session
        if it.state.chapter == 1:
            returned = {each.key: self.sentence() for each in embraced_whispers(it.saga.moments)}
            it.save(chapters.with_whispers_returned(chapters.close_chapter(it.state, self.prose()), returned))
            it.do(chapters.open_chapter)

    def plays(self):
        it = self.session
        return (
            lambda: it.do(whispers.mark, HOPE, self.prose()),
            lambda: it.do(whispers.bank_whispers, self.sentence()),
            lambda: (
                it.do(whispers.mark, ANGER, self.sentence()),
                it.attempt("6" * (it.state.tallies[ANGER].strength + 1), MAUD, whisper=True, stakes=self.sentence()),
            ),
            lambda: it.do(setup.describe, {self.random.choice(("past", "opinions")): self.prose()}),
            lambda: it.save(Move("scene", (events.ScenePrepared(1, self.sentence(), self.prose()),))),
            lambda: it.do(cast.reveal, self.figure()),
            lambda: it.do(cast.set_presence, self.figure(), self.random.choice((Presence.ABROAD, Presence.GONE))),
            lambda: (it.do(mastery.new_scene, self.sentence()), it.do(mastery.enter, MAUD, ANGER)),
            lambda: it.do(mastery.set_goal, MAUD, self.sentence()),
            self.tell_of_an_aim,
            *(self.fight_a_figure, self.close_the_chapter),
            *(self.add_figure, self.call_a_figure, self.edit_the_recap, self.edit_the_recap),
        )

    def hidings(self):
        return (lambda: self.session.do(cast.reveal, self.figure(), False),)


class Infernopolis(Whisperer):
    game = games.game("infernopolis")

    def __init__(self, seed):
        super().__init__(seed)
        self.table = Table()
        self.session = self.table.session
        self.founded = len(self.session.history.moments)
        self.table.deal(task=self.sentence())

    def passages(self, saga):
        return case_file.passages(saga)

    def recaps(self, saga):
        return []

    def describing(self, words):
        return retitle(words)

    def next_story(self):
        self.table.do(circles.end_story, "nobody", None, self.prose())
        self.table.deal(task=self.sentence())

    def plays(self):
        return (self.next_story,)

    def hidings(self):
        return ()


@pytest.mark.parametrize("game", [Devils, Infernopolis])
@pytest.mark.parametrize("seed", range(6))
def test_taking_back_adds_no_word_to_any_screen_or_document(game, seed):
    it, lost = game(seed), set()
    for _ in range(3):
        for _ in range(14):
            it.write()
        trap = partial(it.take_back_all_of, it.prepare_a_trap().seq)
        before = it.on_screens()
        for take_back in (trap, *[it.take_back] * 9):
            take_back()
            after = it.on_screens()
            assert after - before == set()
            lost, before = lost | before - after, after

    assert lost


@pytest.mark.parametrize("game", [Devils, Infernopolis])
@pytest.mark.parametrize("seed", range(3))
def test_every_count_of_what_the_story_holds_back_is_the_same(game, seed):
    it = game(seed)
    for _ in range(40):
        it.write()
    for _ in range(5):
        it.take_back()
    saga = Saga.of(it.session)

    _, from_players = holding_back.told(it.game.story, saga.for_players())
    _, shown_to_the_whisperer = holding_back.told(it.passages, saga)

    assert set(from_players) == set(shown_to_the_whisperer) == set(holding_back.from_the_story(saga))


@pytest.mark.parametrize("game", [Devils, Infernopolis])
def test_taking_back_adds_no_word_to_any_printout(game):
    it = game(100)
    for _ in range(50):
        it.write()
    before = it.on_paper() | it.on_screens()

    for _ in range(30):
        it.take_back()

    assert set() < it.on_paper() < before
