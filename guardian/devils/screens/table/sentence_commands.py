"""A command for each sentence that the line teaches. One with names in it offers those that make sense just now."""

from collections.abc import Callable
from functools import partial

from guardian.devils.play.acts import TableAct, TableNow
from guardian.devils.play.line import examples
from guardian.devils.play.line.phrases import Phrase
from guardian.devils.play.line.roll_starts import STARTS
from guardian.errors import Refusal
from guardian.ui.actions.commands import Command
from guardian.ui.campaign.typing_line import TypingLine
from guardian.ui.widgets.choices import pop_up


def sentence_commands(line: TypingLine[TableAct], now: Callable[[], TableNow]) -> list[Command]:
    def run(phrase: Phrase) -> None:
        sentences = examples.sentences_for(now(), phrase)
        if not sentences:
            raise Refusal("There is nobody here to do that yet.")
        if examples.holes_in(phrase):
            pop_up(line, [(each.strip(), partial(line.begin, f"{each.strip()} ")) for each in sentences])
        else:
            line.run(sentences[0])

    def example(phrase: Phrase) -> str:
        return examples.example_of(now(), phrase)

    return [
        Command(
            "Roll" if phrase in STARTS else "Table",
            f"{phrase.title}…" if examples.holes_in(phrase) else phrase.title,
            partial(run, phrase),
            page="table",
            group=1,
            typed=partial(example, phrase),
            is_in_menu=phrase.is_in_menu,
        )
        for phrase in examples.phrases_to_teach()
    ]
