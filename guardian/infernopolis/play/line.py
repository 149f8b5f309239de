"""What a line typed at this game's table means."""

import re
import unicodedata
from dataclasses import replace
from typing import NamedTuple

from guardian.errors import Refusal
from guardian.infernopolis.rules import dealing, ticks
from guardian.infernopolis.rules.cards import PILES
from guardian.infernopolis.rules.dealing import Plan
from guardian.infernopolis.rules.secrecy import public
from guardian.infernopolis.rules.state import State
from guardian.infernopolis.story import wording
from guardian.infernopolis.story.telling import tell
from guardian.infernopolis.story.wording import BUTTON_KEYS, MARK_KEYS
from guardian.journal.events import Move
from guardian.journal.history import Moment
from guardian.journal.session import Correction
from guardian.play import line
from guardian.play.line import MORE, STORY, Completion, Layout, Meaning, Sign
from guardian.text import clean_name, printable, shorten

TASK = Sign("#", "Task", "Set the Task")
SIGNS = (STORY, TASK, MORE)
CODES = {
    "s": "Begin the story",
    "r": "Ask the referee: may I interrupt?",
    "p#": "Draw a prompt",
    "u": "Untick a button or Mark…",
    "w": "Say who won…",
}
_CODE = re.compile("[1-9a-mprsuw]|p[0-9]")
_PROMPTS = dict(enumerate((*(pile.name for pile in PILES), "A tip"), 1))
_OPENS = {"r": "asks the referee", "u": "lists what can be unticked", "w": "opens the card that says who won"}


class StoryNow(NamedTuple):
    state: State
    plan: Plan
    last: Moment[State] | None


class StoryStep(NamedTuple):
    """Something for the page to do."""

    code: str
    number: int = 0


StoryAct = Move | Correction | Plan | StoryStep


def read(now: StoryNow, text: str, layout: Layout) -> Meaning[StoryAct]:
    try:
        meaning = _read(now, text, layout)
    except Refusal as refusal:
        meaning = Meaning(str(refusal))
    return line.or_in_private(meaning, text, SIGNS)


def _read(now: StoryNow, text: str, layout: Layout) -> Meaning[StoryAct]:
    if not text.strip():
        codes = "A button's digit or a Mark's letter ticks it" if now.state.story else "A digit stakes that Circle"
        return Meaning(f"{codes}. Words after a sign are recorded, and anything else is a private note.")
    sign, words = line.split_sign(text, SIGNS)
    typed = ("".join(unicodedata.normalize("NFKC", each).lower().split()) for each in (text, text.translate(layout)))
    if code := next(filter(_CODE.fullmatch, typed), None):
        return _code(now, code, text)
    if sign is STORY:
        return line.story_line(words)
    if sign is MORE:
        return line.more_words(now.last, words, seen=bool(now.last and tell(now.last, public(now.state), False)))
    if sign is TASK:
        return _task(now, words)
    if re.fullmatch(r"\s*(\d[\d\s]|\w\d|\d\w)\s*", text):
        return line.not_understood(text, "one button or Mark is ticked at a time.")
    return line.private_note(text)


def _task(now: StoryNow, typed: str) -> Meaning[StoryAct]:
    if "\n" in printable(typed).strip():
        return Meaning("A Task is one line, and this has more. Take the rest out.", words=typed.strip())
    task = clean_name(typed)
    says = f"Enter makes {line.in_quotes(task)} the next story's Task, and shows it to the players."
    return Meaning(
        says if task else "Enter clears the next story's Task.", _planning(now)._replace(task=task), True, task
    )


def _planning(now: StoryNow) -> Plan:
    if problem := "The story has begun; do that once it is over." if now.state.story else dealing.unready(now.state):
        raise Refusal(problem)
    return now.plan


def _code(now: StoryNow, code: str, text: str) -> Meaning[StoryAct]:
    state = now.state
    if code == "s":
        dealing.begin_story(state, _planning(now))
        return Meaning(f"Enter begins story {state.chapter + 1}, for all to see.", StoryStep("s"), public=True)
    if code in BUTTON_KEYS and not state.story:
        return Meaning(
            f"Enter stakes Circle {code}, and shows the players.",
            _planning(now)._replace(circle=int(code)),
            public=True,
        )
    ticks.being_told(state)
    if code in _OPENS:
        return Meaning(f"Enter {_OPENS[code]}.", StoryStep(code))
    if code == "p":
        piles = [Completion(f"p{number}", name, f"p{number}") for number, name in _PROMPTS.items()]
        return replace(line.unfinished(text), question="Which pile?", completions=piles)
    if code[0] == "p":
        if int(code[1]) not in _PROMPTS:
            raise Refusal("The piles are numbered 1 to 4, and 5 gives a tip.")
        return Meaning(
            f"Enter shows the players a prompt ({_PROMPTS[int(code[1])]}).", StoryStep("p", int(code[1])), public=True
        )
    soul = code in MARK_KEYS
    at = (MARK_KEYS if soul else BUTTON_KEYS).index(code)
    slot, move = ticks.filled_slot(state, ticks.live_seat(state, soul), at), ticks.tick(state, soul, at)
    says = f"Enter ticks {wording.in_quotes(shorten(slot.text, 60))}{' again' if slot.uses else ''}, for all to see."
    return Meaning(says, move, public=True, warnings=move.warnings)
