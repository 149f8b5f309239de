"""The players' screen, for a television: what the laptop's own shows, in the same places."""

from guardian.devils.phones.drawings import dice_drawing, glass_drawing
from guardian.devils.phones.table_page import meter
from guardian.devils.story.board import Board, BoardSeat
from guardian.devils.story.board_scene import BoardPerson
from guardian.phones.page import Child, Element, figure, group, inked, picture, words


def screen(board: Board) -> Element:
    if shown := board.picture:
        caption = group("centred fit", words(shown.name, "big name", "accent"), words(shown.caption, "italic medium"))
        return group(
            "cover picture",
            picture(shown.likeness, shown.caption or shown.name, wide=True),
            caption if shown.name or shown.caption else None,
            key="picture",
        )
    if board.recap:
        title, *blocks = board.recap
        told = (
            words(each.text, "name", "accent") if each.style == "heading" else words(each.text, "prose")
            for each in blocks
        )
        return group("cover recap", words(title.text, "big name centred", "accent"), group("fit", *told), key="recap")
    seats = (
        None
        if board.ending or not board.seats
        else group("box seats fit", *(_seat(each, bool(board.setup)) for each in board.seats))
    )
    return group("board", _glass(board), group("middle", *_middle(board)), seats, key="board")


def _glass(board: Board) -> Element:
    glass = board.glass
    return group(
        "box glass-side centred",
        glass_drawing(glass.levels, "screen-heart"),
        group("figures", figure(glass.levels.wonder, "Wonder", "wonder"), figure(glass.levels.fury, "Fury", "fury")),
        picture(board.principal, "The principal", "portrait"),
        words(glass.condition, "medium name"),
        group(
            "",
            figure(f"{glass.levels.cracks} of {glass.shatters_at}", "cracks"),
            meter(glass.levels.cracks, glass.shatters_at, "text"),
        ),
    )


def _middle(board: Board) -> list[Child]:
    title = group(
        "centred fit scene-title",
        words(board.chapter, "italic", "muted"),
        words(board.scene.title, "big name", "accent"),
        key="title",
    )
    if end := board.ending:
        told = (
            words(end.title, "huge name centred", "accent"),
            words(end.lead, "medium italic centred"),
            words(end.text, "medium prose"),
        )
        return [title, group("box fit grows stack", *told, key="ending")]
    if setup := board.setup:
        answers: list[Child] = [
            group("", words(each.question, "name", "accent"), words(each.answer, "prose"))
            for each in setup.answers + setup.stewards
        ]
        waiting = words("Who is the principal?", "medium italic centred", "muted")
        return [title, group("box fit grows stack", *(answers or [waiting]), key="setup"), _called(board)]
    company = group("company fit", *map(_person, board.scene.company), key="company") if board.scene.company else None
    stage = group(
        "stage grows" + (" beside" if board.setting.key else ""),
        picture(board.setting, "The setting", "setting"),
        company,
        key="stage",
    )
    return [
        title,
        stage,
        group("centred fit others", words(board.scene.others, "italic", "muted"), _goal(board), key="others"),
        _called(board) or _happened(board),
    ]


def _person(person: BoardPerson) -> Element:
    standing = words(person.standing, "big strong", person.name.ink)
    return group(
        "person",
        picture(person.portrait, "", "portrait" if person.portrait.key else "cameo"),
        standing,
        inked(person.name, "name"),
    )


def _goal(board: Board) -> Element | None:
    if fight := board.showdown:
        return group(
            "",
            words(fight.heart, "name"),
            words(fight.text, "big strong", "bad"),
            meter(fight.wounds, fight.target, "bad"),
        )
    return (
        group("", words(lead.text, "medium strong"), meter(lead.ahead, lead.target, "accent"))
        if (lead := board.lead)
        else None
    )


def _called(board: Board) -> Element | None:
    if not (plan := board.planned):
        return None
    chances = group("figures", *(figure(each.percent.text, each.of, each.percent.ink) for each in plan.chances))
    told = words(plan.title, "big name", "accent"), words(plan.stakes, "italic")
    pool = words(f"{plan.pool} {plan.target}".strip(), "strong")
    return group("box moment centred fit", *told, pool, chances, key="called")


def _happened(board: Board) -> Element | None:
    moment, turning = board.scene.moment, board.turning
    title, own = inked(turning.title, "big name") if turning else None, words(moment.words, "medium prose")
    if moment.dice:
        told = [
            group("figures", *map(dice_drawing, moment.dice)),
            title,
            words(moment.outcome, "medium name", "accent"),
            own,
        ]
    else:
        told = [title, own, words(moment.outcome, "italic" if own else "medium italic", "muted" if own else "")]
    return group("box moment centred fit", *told, key=f"moment {moment.entry}") if any(told) else None


def _seat(seat: BoardSeat, in_setup: bool) -> Element:
    who = words(" · ".join(filter(None, (seat.emotion.text, seat.player))), "strong", seat.emotion.ink)
    if in_setup:
        return group("seat", group("", who, *(words(each, "small") for each in (seat.trigger, seat.curse, seat.form))))
    gravest = words(seat.condition.text.partition(" · ")[0], "small", seat.condition.ink)
    count, _, dice = seat.strength.partition(" ")
    return group("seat", group("", who, inked(seat.masters, "medium name"), gravest), figure(count, dice))
