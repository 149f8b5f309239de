"""A line that begins with #: a new scene."""

from dataclasses import replace

from guardian.devils.play.acts import TableAct, TableNow
from guardian.devils.play.line.public_words import publishing
from guardian.devils.rules import mastery, preparing
from guardian.devils.rules.pieces import PreparedScene
from guardian.errors import Refusal
from guardian.play.line import WITH_CTRL, WITH_SHIFT, Completion, Meaning, OtherWay, Sign, in_quotes
from guardian.text import listed, matches, one_line, printable, searchable

SCENE = Sign("#", "Scene", "Begin a scene")
_ENOUGH_OF_A_TITLE = 6  # characters


def scene_line(now: TableNow, typed: str) -> Meaning[TableAct]:
    """A prepared scene is begun by its title, or by the start of a title that no other shares."""
    title, _, rest = printable(typed).strip().partition("\n")
    scene = _prepared_as(now, title)
    in_private = [] if scene or not title else [OtherWay("Only prepare it", WITH_CTRL, _preparing(now, title, rest))]
    if rest:
        says = "A scene's title is one line, and this has more. Take the rest out, or only prepare the scene."
        return Meaning(says, others=in_private, words=f"{title}\n{rest}")

    as_typed = mastery.new_scene(now.state, title)
    if scene:
        says = f"Enter begins {in_quotes(scene.title)}, as you prepared it. The players will see only its title."
        meaning = publishing(now, says + _stranded(now), preparing.begin_prepared(now.state, scene.id), scene.title)
        is_partial = _plain(scene.title) != _plain(title)
        return replace(meaning, others=[OtherWay("As typed", WITH_SHIFT, Meaning("", as_typed))] if is_partial else [])

    titled = f"as {in_quotes(title)}" if title else "with no title unless you type one"
    says = f"Enter begins scene {now.state.scene + 1}, {titled}. The players will see it."
    if any(each.master and not each.casting for each in now.state.stewards):
        says += " Mastery lapses."
    prepared = [each for each in now.state.prepared if now.secrets and matches(title, each.title)]
    return replace(
        publishing(now, says + _stranded(now), as_typed, title),
        others=in_private,
        completions=[Completion(one_line(each.title), "prepared", f"# {one_line(each.title)}") for each in prepared],
    )


def _plain(title: str) -> str:
    return searchable(one_line(title))


def _prepared_as(now: TableNow, title: str) -> PreparedScene | None:
    wanted, prepared = _plain(title), now.state.prepared if now.secrets else ()
    whole = [each for each in prepared if _plain(each.title) == wanted]
    begun = [each for each in prepared if len(wanted) >= _ENOUGH_OF_A_TITLE and _plain(each.title).startswith(wanted)]
    if whole:
        return whole[0]
    return begun[0] if len({_plain(each.title) for each in begun}) == 1 else None


def _preparing(now: TableNow, title: str, note: str) -> Meaning[TableAct]:
    try:
        move = preparing.add_scenes(now.state, [PreparedScene(1, title, note)])
    except Refusal as refusal:
        return Meaning(str(refusal))
    return Meaning("", move, afterwards=f"{in_quotes(title)} is prepared, in private.")


def _stranded(now: TableNow) -> str:
    sent = dict.fromkeys(seat for roll in now.hand.rolls if any(roll.dice) for seat in roll.from_phones)
    return f" Dice from {listed(sent)} are not yet recorded, and will wait to be recorded as thrown." if sent else ""
