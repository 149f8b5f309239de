"""Plays a chapter by keys under Orca 48, then visits every page of the sample, and judges what Orca says.

    python3 packaging/launch.py --platform screen-reader
    python3 packaging/launch.py --platform screen-reader "w 3" Return ":some words"

Given keys, it presses them in the sample and only prints what is said. They are xdotool's names; a colon types text.
"""

import re
import sys

from orca_session import Listener, guardian_under_orca
from workspace import Verdict

_MARKUP = re.compile(r"</?\w+[^>]*>|&\w+;")
_NAMELESS = re.compile(r"^(button|text|combo box|check box|list)\b", re.IGNORECASE)
_SECRET = "Xyzzy"


class Hearing:
    """Judges only what would be heard to its end."""

    def __init__(self, listener: Listener, verdict: Verdict) -> None:
        self._listener, self._verdict = listener, verdict
        self.everything: list[str] = []

    def press(self, *steps: str, awaited: str = "") -> str:
        """What the last step makes Orca say."""
        awaited = "" if self._verdict.failed else awaited  # the game has gone astray, so the words may never come
        for at, keys in enumerate(steps, 1):
            heard = self._listener.press(keys, awaited if at == len(steps) else "")
            self.everything += [*heard.cut_off, *heard.spoken]
        return heard.text

    def expect(self, what: str, steps: list[str], *words: str, never: str = "") -> None:
        said = self.press(*steps, awaited=words[-1])
        self._verdict.expect(what, all(each in said for each in words) and not (never and never in said), said)

    def tab_round(self, what: str, stops: int, *words: str) -> None:
        first = len(self.everything)
        said = [self.press("Tab", awaited=".") for _ in range(stops)]
        whole = " ".join(self.everything[first:])
        mute = [each for each in said if not each or _NAMELESS.match(each)]
        self._verdict.expect(what, not mute and all(each in whole for each in words), "\n".join(said))

    def expect_no_markup(self) -> None:
        marked = [each for each in self.everything if _MARKUP.search(each)]
        self._verdict.expect(f"no markup in {len(self.everything)} utterances", self.everything and not marked, marked)


def set_up(ear: Hearing) -> None:
    ear.expect("a card gives its title, its field and its words", ["Return"], "New campaign", "Title", "Three chapters")
    ear.expect("set-up opens at its first question", [":Gasworks\n"], "The principal's name")
    ear.expect("what is typed there is said to be recorded", [":Mr Vane\n"], "Recorded: The principal: Mr Vane")
    ear.press("Tab " * 8, ":Agnes, hate\n", ":Bram\n", "Return", ":Ann, hope\n")
    ear.expect("a player with no emotion is not passed over in silence", [":Ben\n"], "No seat for Ben")
    ear.expect("a drop-down gives its label, and whose it is", ["Return"], "Waiting player 1 emotion", "Ben")
    ear.expect("choosing from it is recorded", ["Down", "Down", "Return"], "Ben sits down as Anger")


def play(ear: Hearing, verdict: Verdict) -> None:
    ear.expect(
        "the chapter says what to do first", ["ctrl+1", "question 6 Return"], "The Brewing Storm", "Hope (Ann) opens"
    )
    ear.expect("P asks", ["p"], "Enter starts the clock")
    ear.expect("and then says the time", ["Return"], "The clock is running", "3 hours left")
    ear.expect("a scene begins", [":#The yard\n"], "Recorded: Scene 1: The yard")
    ear.expect("a key names the choices, and nothing else", ["e"], "Who acts? e1 Agnes, e2 Bram", never="to win")
    ear.expect("a steward comes in", ["Escape", "m 1 1 Return"], "Hope brings Agnes")
    ear.expect("a planned roll gives its pool and chances", ["e 1 3 2"], "Against VII", "4 dice", "51% to win")
    ear.expect("a change gives only what changed", ["u"], "6 dice", "2 Fury", never="Against")
    ear.expect("typed dice are a preview", [":654321"], "The dice: 6, 5, 4", "If recorded", "Enter", never="Recorded:")
    ear.expect("Enter records, and what is owed follows", ["Return"], "Recorded: Agnes", "Next to roll: Test the glass")
    ear.expect("a sentence is said to be private", [":n"], "private note")
    ear.expect("the glass is tested", ["Escape", ":1\n"], "Recorded: The glass")
    ear.expect("two sides give both pools", ["i 1 2"], "Anger rolls 2 dice", "for a tie")
    said = ear.press("r", "Return", awaited="Enter records it")
    verdict.expect("R gives each side's faces", re.search(r"Anger: \d, \d\. Hope: \d, \d", said), said)
    ear.expect("Esc says what it cleared", ["Escape"], "The dice are cleared")
    ear.expect("a whisper says whom it is for", ["Escape", ":>2"], "Anger (Ben) embraces a whisper")
    ear.expect("a whisper is recorded", [": Strike first\n"], "Recorded:", "Strike first")
    ear.expect("undo says what it undid", ["ctrl+z"], "Undone:")
    ear.expect(
        "the seats can be read out", ["question 2 Return"], "Seat 1: Hope (Ann)", "Plays Agnes", "Strength 2 dice"
    )


def name_people(ear: Hearing) -> None:
    ear.expect("a sentence offers the names that can follow", [":Ben takes "], "Bram")
    ear.expect("Tab takes one, and Enter acts", ["Tab", "Return"], "Recorded: Anger brings Bram")
    ear.expect("with two in play, bare dice ask whose they are", [":5"], "Whose roll?", "Agnes")
    ear.expect("and a bare whisper who hears it", ["Escape", ":>"], "Who hears it?", "Agnes")
    ear.expect("a figure with no role is asked about", ["Escape", ":@N"], "a dreamer, a demon or a person?")
    ear.expect("the steward's entrance is undone", ["Escape", ":undo\n"], "Undone:")


def keep_secrets(ear: Hearing, verdict: Verdict) -> None:
    ear.expect("a private note is said to be private", [f":{_SECRET} did it\n"], "Private", _SECRET)
    ear.expect("F9 speaks", ["F9"], "Private text is hidden")
    first = len(ear.everything)
    ear.press("question 7 Return", ":mend\n", "Up", "Down", "Escape", "ctrl+3", "End", "Up", "ctrl+1")
    said = " ".join(ear.everything[first:])
    verdict.expect("the journal is then read without it", "The glass" in said and _SECRET not in said, said)
    ear.press("F9")


def close(ear: Hearing) -> None:
    ear.expect("the finder says what Enter would run", ["ctrl+k", ":close the ch"], "Close the chapter")
    ear.expect("closing lists what is still open", ["Return"], "Yet to appear: Bram", "closes it")
    ear.expect("the chapter closes", ["ctrl+Return"], "Recorded: Chapter one closes")
    ear.tab_round("the page between chapters", 22, "The recap", "For next time")
    ear.expect("the next opens with its recap", ["ctrl+k", ":open the next\n"], "Previously", "Where things stand")
    ear.expect("the library describes a campaign", ["Escape", "ctrl+l"], "Open: Gasworks", "Chapter two")


def visit(ear: Hearing) -> None:
    ear.expect("the banner gives its keys", ["Escape", "w 1 Return"], "the clock is stopped", "F6: Start it")
    ear.press("shift+F6", "e 1 1 0 Return")
    seat = "Seat 1: Anger (Priya) Strength 5 dice"
    ear.tab_round("Tab gives a seat's player and strength", 24, seat, "Mark for Anger button. 2")
    ear.press("Escape", "Tab", "shift+Tab " * 27)
    ear.tab_round("the roll's drop-downs have labels", 3, "Steward 1 Barnaby Quill combo box", "Foe No foe combo box")
    ear.press("Escape", "ctrl+2")
    ear.tab_round("the cast", 18, "Figures in play", "Their pronouns", "Kind Dreamer combo box")
    ear.press("ctrl+3")
    ear.tab_round("the chronicle", 13, "Strike out", "Seat 2: Desire (Tomasz). Strength 4 dice")
    ear.expect("a search says how much it found", ["ctrl+f", ":bell"], "9 entries found")
    ear.expect("the print page says when a sheet is ready", ["ctrl+4"], "Log sheet: 2 pages")
    ear.tab_round("its choices", 4, "Filled in")
    ear.expect(
        "the rules are read from the topic asked for", ["ctrl+1", "g Return", "shift+F1", "Return"], "The heart glass"
    )
    ear.expect("and then line by line", ["Down"], "The principal's state")


def check() -> int:
    verdict = Verdict()
    with guardian_under_orca() as listener:
        listener.listen("New campaign", patience=90)
        ear = Hearing(listener, verdict)
        set_up(ear)
        play(ear, verdict)
        name_people(ear)
        keep_secrets(ear, verdict)
        close(ear)
        ear.expect_no_markup()
    with guardian_under_orca("demo", "--phones", "127.0.0.1:0") as listener:
        said = listener.listen("Short code", patience=90).text
        verdict.expect("the invitation gives its address and code", re.search(r"127.0.0.1.*Short code: \d", said), said)
        ear = Hearing(listener, verdict)
        visit(ear)
        ear.expect_no_markup()
    return verdict.conclude()


def transcribe(steps: list[str]) -> int:
    with guardian_under_orca("demo") as listener:
        listener.listen("The line", patience=90)
        for keys in steps:
            heard = listener.press(keys)
            lines = [*(f"{each} (cut off)" for each in heard.cut_off), *heard.spoken]
            print(f"[{keys}]", *lines, sep="\n    ", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(transcribe(sys.argv[1:]) if sys.argv[1:] else check())
