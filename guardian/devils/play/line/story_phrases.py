"""The sentences for scenes, chapters, dreamers, goals, dreams and the dark heart's shadow."""

from dataclasses import replace

from guardian.devils.play.acts import Showing, TableAct, TableNow
from guardian.devils.play.line.phrases import PhraseList
from guardian.devils.play.line.public_words import recording, warning_of_secrets
from guardian.devils.play.line.scene_lines import scene_line
from guardian.devils.play.line.whisper_lines import whisper_to
from guardian.devils.rules import aims, cast, storm
from guardian.devils.rules.terms import LAST_CHAPTER, Emotion, Role
from guardian.journal.events import Move
from guardian.play.line import Meaning

STORY_ACTS = PhraseList()
Meant = Meaning[TableAct]
_HOW = {"words": "how it happened", "words_are_optional": True}


def _with_words(now: TableNow, move: Move, words: str) -> Meant:
    return warning_of_secrets(now, replace(recording(now, move), words=words))


def _of_a_dreamer(now: TableNow, dreamer: int, move: Move, words: str) -> Meant:
    who = now.state.figures[dreamer]
    if who.revealed:
        return _with_words(now, move, words)
    says = f"Enter records it ({move.label}) for you alone, since {who.name} is still a secret."
    return Meaning(says, move, words=words, warnings=move.warnings)


def _can_be_played(now: TableNow, player: Emotion | None = None, dreamer: int | None = None) -> bool:
    state = now.state
    free = [each.id for each in state.abroad(Role.DREAMER) if each.id not in state.dreamer_players]
    if state.chapter == LAST_CHAPTER or (player and state.mastered_by(player)):
        return False
    return dreamer in free if dreamer else bool(free)


@STORY_ACTS.add(
    "A player plays a dreamer",
    "{player:named_player} plays {dreamer}",
    "{player:named_player} introduces|voices|runs|play {dreamer}",
    "{player:named_player} takes [up|over|on] {dreamer}",
    "{player:named_player} is|will playing|running|play {dreamer}",
    "{player:named_player} brings [in|on] {dreamer} [in]",
    "{dreamer} [is] played|run by {player:named_player}",
    fits=_can_be_played,
    is_in_menu=True,
)
def play_dreamer(now: TableNow, player: Emotion, dreamer: int) -> Meant:
    return recording(now, cast.play_dreamer(now.state, dreamer, player))


@STORY_ACTS.add("You take a dreamer back", "i|whisperer|nobody play|plays {dreamer}", is_taught=False)
def take_back_dreamer(now: TableNow, dreamer: int) -> Meant:
    return _of_a_dreamer(now, dreamer, cast.play_dreamer(now.state, dreamer, None), "")


def _has_a_goal(now: TableNow, steward: int | None = None) -> bool:
    return any(steward in (None, each.id) for each in aims.with_goals(now.state))


@STORY_ACTS.add(
    "A goal is reached",
    "{steward} reaches the goal",
    "{steward} [has] reaches|reached|achieves|achieved|completes|completed [his|her|their|its] goal",
    "{steward} ['s] goal [is|was] reached|achieved|done|complete|completed",
    "goal reached|achieved|done [for|by] {steward}",
    fits=_has_a_goal,
    **_HOW,
)
def reach_goal(now: TableNow, steward: int, words: str) -> Meant:
    return _with_words(now, aims.end_goal(now.state, steward, True, words), words)


@STORY_ACTS.add(
    "A goal is abandoned",
    "{steward} abandons the goal",
    "{steward} [has] abandons|abandoned|drops|dropped [his|her|their|its] goal",
    "{steward} gives|gave up [on] [his|her|their|its] goal",
    "{steward} ['s] goal [is|was] abandoned|dropped",
    "goal abandoned|dropped [for|by] {steward}",
    fits=_has_a_goal,
    **_HOW,
)
def abandon_goal(now: TableNow, steward: int, words: str) -> Meant:
    return _with_words(now, aims.end_goal(now.state, steward, False, words), words)


def _is_dreaming(now: TableNow, dreamer: int | None = None) -> bool:
    return any(dreamer in (None, each.id) and (now.secrets or each.revealed) for each in aims.still_dreaming(now.state))


@STORY_ACTS.add(
    "A dream is furthered",
    "{dreamer} furthers the dream",
    "{dreamer} furthers|furthered|advances [his|her|their|its] dream",
    "{dreamer} ['s] dream [is|was] furthered|advanced|advances|revived",
    "further {dreamer} ['s] dream",
    fits=_is_dreaming,
    **_HOW,
)
def further_dream(now: TableNow, dreamer: int, words: str) -> Meant:
    return _of_a_dreamer(now, dreamer, aims.further_dream(now.state, dreamer, words), words)


@STORY_ACTS.add(
    "A dream is lost",
    "{dreamer} loses the dream",
    "{dreamer} [has] loses|lost|abandons|abandoned [his|her|their|its] dream",
    "{dreamer} gives|gave up [on] [his|her|their|its] dream",
    "{dreamer} ['s] dream [is|was] lost|dies",
    fits=_is_dreaming,
    **_HOW,
)
def lose_dream(now: TableNow, dreamer: int, words: str) -> Meant:
    return _of_a_dreamer(now, dreamer, aims.lose_dream(now.state, dreamer, words), words)


@STORY_ACTS.add(
    "Ask the players for the shadow",
    "ask for the shadow",
    "ask [players] for [shadow] ideas [for shadow]",
    fits=lambda now: storm.can_ask_for_the_shadow(now.state),
)
def ask_for_the_shadow(now: TableNow) -> Meant:
    return recording(now, storm.ask_for_the_shadow(now.state))


@STORY_ACTS.add(
    "A player's idea for the shadow",
    "{player} suggests a shadow",
    "{player} ['s] idea for shadow [is]",
    "{player} ['s] shadow idea [is]",
    "shadow idea [from] {player}",
    words="their idea",
    fits=lambda now, player=None: storm.is_gathering_ideas(now.state),
)
def suggest_shadow(now: TableNow, player: Emotion, words: str) -> Meant:
    return _with_words(now, storm.suggest_shadow(now.state, player, words), words)


@STORY_ACTS.add(
    "Take ideas, and name the shadow",
    "reveal the shadow",
    fits=lambda now: now.state.chapter == 1 and not storm.has_shadow(now.state),
)
def open_the_shadow_card(now: TableNow) -> Meant:
    return Meaning("Enter opens a card for the players' ideas, and for the shadow itself.", Showing("shadow"))


@STORY_ACTS.add(
    "Begin a scene",
    "new scene",
    "start|begin [new] scene",
    words="its title",
    words_are_optional=True,
    is_taught=False,
)
def begin_a_scene(now: TableNow, words: str | None) -> Meant:
    return scene_line(now, words or "")


@STORY_ACTS.add(
    "Whisper, with words",
    "whisper to {player}",
    "i whisper to {player}",
    words="the whisper",
    is_taught=False,
)
def whisper_in_words(now: TableNow, player: Emotion, words: str) -> Meant:
    return whisper_to(now, player, words)


@STORY_ACTS.add("Begin the showdown", "begin|start showdown", "showdown begins|starts", is_taught=False)
def begin_the_showdown(now: TableNow) -> Meant:
    return Meaning("Enter begins the showdown, for all to see.", Showing("showdown"), public=True)


@STORY_ACTS.add("Close the chapter", "close|end|finish [of] chapter|session", is_taught=False)
def close_the_chapter(now: TableNow) -> Meant:
    return Meaning("Enter opens the card that closes the chapter.", Showing("close"))
