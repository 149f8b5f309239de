import re

import pytest
from hypothesis import given, strategies as st

from guardian import limits
from guardian.devils.parsing.notes.items import figure_from, item_of
from guardian.devils.parsing.notes.kinds import Kind
from guardian.devils.parsing.notes.layout import EVERY_LINE, GUESSED, UNDER_HEADINGS
from guardian.devils.parsing.notes.reading import Notes
from guardian.devils.rules import State
from guardian.devils.rules.terms import Role
from guardian.errors import Refusal

SECRET = "Marl sank the barge"


def read(text, kind=Kind.SCENE, level=GUESSED):
    return Notes(text).items(kind, level)


def things(text, kind=Kind.SCENE, level=GUESSED):
    return [(str(each.kind), each.title) for each in read(text, kind, level) if each.kind is not Kind.NOTE]


def scenes(*titles):
    return [("scene", title) for title in titles]


@pytest.mark.parametrize(
    "layout",
    [
        "The weir: @\nBelow the mill",
        "\ufeff1. The weir – @\r\n\r\n2) Below the mill\r\n",
        "The weir—@\nBelow the mill:",
        "  The weir\t@\n  Below the mill\t",
        "- The weir\n    - @\n- Below the mill",
        "- The weir\n - @\n- Below the mill",
        "1. The weir\n  - @\n2. Below the mill",
        "1. The weir\n- @\n2. Below the mill",
        "1. The weir\n@\n2. Below the mill",
        "1. The weir\n1.1 @\n2. Below the mill",
        "I. The weir\nA. @\nB. Rain\nII. Below the mill",
        "- [ ] The weir\n\t- [x] @\n- [ ] Below the mill",
        "•\tThe weir\n\to\t@\n•\tBelow the mill",
        "•\tThe weir\no\t@\n\uf0a7\tand Wick saw\n•\tBelow the mill",
        "The weir\n    @\nBelow the mill",
        "The weir\n@.\nBelow the mill",
        "The weir\n@\n\nBelow the mill\nIt is damp",
        "The weir\n* @\n* Rain\nBelow the mill\n* It is damp",
        "The weir\n- @\nBelow the mill",
        "THE WEIR\n@\nBELOW THE MILL\nIt is damp",
        "## The weir\n@\n\n## Below the mill",
        "## The weir\n@\n---\n## Below the mill",
        "## 1\\. The weir {#weir}\n@\n## 2\\. Below the mill",
        "The weir\n--------\n@\n\nBelow the mill\n--------",
        "# Third night\n## The weir\n### What is going on\n@\n## Below the mill",
        "# Harrow\n## Act I: the water\n### The weir\n@\n## Act II\n### Below the mill",
        "## The weir\n### NPCs\n- @\n## Below the mill\n### NPCs\n- Wick",
        "# The weir\n## Beats\n- @\n# Below the mill\n## Beats\n- Rain",
        "```markdown\n- The weir: @\n- Below the mill\n```",
        "Title\nThe weir: @\nBelow the mill",
        "## Upstream\n| Scene | Note |\n|-|-|\n| The weir | @ |\n## Downstream\n| Scene |\n|-|\n| Below the mill |",
        "- 7pm: The weir, where @\n- Below the mill",
        "## Scenes\n- The weir: @\n- Below the mill",
        "# Harrow prep\n\n- The weir (@)\n- Below the mill",
        "Possible scenes:\n* The weir. @\n* Below the mill",
        "- Scenes\n  - The weir\n    - @\n  - Below the mill",
        "Scene 1: The weir\n@\nScene 2 - Below the mill",
        "**Scene 1: The weir**\n@\n\n**Scene two: Below the mill**\nIt is damp",
        "**Scene 1:** The weir\n**Read aloud**\n@\n**Scene 2:** Below the mill",
        "### 🎬 Scene 1 — The weir\n> @\n### 🎬 Scene 2 — Below the mill\n### Bring\nDice",
        "**The weir**\n@\n**Below the mill**",
        "**The weir** @\n\n**Below the mill** is damp",
        "* **The weir:** @\n* **Below the mill**",
        "* **The weir: **@\n* __Below the mill__",
        "> [!scene] The weir\n> @\n\n> [!scene]- Below the mill\n> It is damp",
        "> [!note] The weir\n> @\n\n> [!note] Below the mill\n\n> [!secret] Wick\n> He saw",
        "## The weir\n> [!secret] @\n## Below the mill",
        "---\n- The weir: @\n---\n- Below the mill",
        "| Scene | Note |\n|---|---|\n| The weir | @ |\n| Below the mill | |",
        "| # | Twist | Title |\n|-|-|-|\n| 1 | @ | **The weir** |\n| 2 | | Below the mill |",
        "| | |\n|:-|:-|\n| Scene | Notes |\n| The weir | @ |\n| Below the mill | |",
        "| Scene |\n|-|\n| The weir | @ |\n| Below the mill |",
        "| Scene |\n|-|\n| [[@|The weir]] |\n| Below the mill |",
        "#\tScene\tNotes\n1\tThe weir\t@\n2\tBelow the mill",
        "- The weir %%@%%\n- Below the mill",
        "- The %%@%% weir\n- Below the mill",
        "- The weir\n%%\n## Cut\n- @\n%%\n- Below the mill",
        "- The weir <!-- @ -->\n- Below the mill",
        "- The weir <details><summary>Why</summary>@</details>\n- Below the mill",
        "- The weir ||@||\n- ==Below the mill== #damp ^a1b2",
        "- The weir ~~@~~\n- <u>Below the mill</u>",
        "- The weir[^1]\n- Below the mill\n\n[^1]: @",
        "- [[@|The weir]]\n- [[Below the mill]]",
        "- [[@/The weir#Water]]\n- Below the mill ![[map.png]]",
        "- [The weir](<@>)\n- Below the mill https://example.com/mill",
        "- [The weir](places/@.md)\n- Below the mill ![a map](map.png)",
        '- [The weir][w]\n- Below the mill\n\n[w]: weir.md "@"',
        "- The weir\n```\n# @\n```\n- Below the mill",
    ],
)
def test_scenes_read_the_same_however_they_are_laid_out(layout):
    found = [each for each in read(layout.replace("@", SECRET)) if each.kind is not Kind.NOTE]

    assert [(each.kind, each.title.capitalize()) for each in found] == scenes("The weir", "Below the mill")
    assert SECRET in found[0].note and SECRET not in found[1].note


@pytest.mark.parametrize(
    "title", ["The 9:15 to Harrow", "A well-lit room", "Mrs. Wick at home", "Cast", "Act 1", "<b>"]
)
def test_a_typed_title_is_kept_as_it_is(title):
    assert [(each.title, each.note) for each in read(title)] == [(title, "")]


def test_a_long_sentence_is_kept_whole_as_the_note_and_only_its_opening_is_the_title():
    sentence = "They go down to the crypt and find that the sexton has been the dark heart all along"

    assert [(each.title, each.note) for each in read(sentence)] == [("They go down to the", sentence)]


def test_lines_round_a_numbered_list_and_asides_in_brackets_are_notes_and_never_titles():
    found = read("Session 2 plan\n1. The weir (if time)\n2. The mill\nDon't forget snacks")

    assert [(each.title, each.note) for each in found] == [
        ("The weir", "(if time)\nSession 2 plan"),
        ("The mill", "Don't forget snacks"),
    ]


@pytest.mark.parametrize("heading", ["# The weir", "**The weir**", "The weir"])
def test_one_title_over_its_facts_is_one_scene(heading):
    assert things(f"{heading}\n- Marl is the wrecker\n- the sluice has jammed") == scenes("The weir")


def test_a_title_that_only_begins_like_a_section_is_a_scene():
    assert things("## Whispers in the attic\n- Cold\n## The demons' ball") == scenes(
        "Whispers in the attic", "The demons' ball"
    )


def test_a_comment_that_is_never_closed_hides_all_that_follows():
    assert [(each.title, each.note) for each in read("- The weir %% Marl\n- The wreck")] == [
        ("The weir", "Marl\n- The wreck")
    ]


@pytest.mark.parametrize(
    "layout",
    [
        "- **Old Wick**: a lock-keeper\n    - @",
        "- **Old Wick** a lock-keeper %%@%%",
        "- **Old Wick** – a lock-keeper. Secret: @",
        "Old Wick, a lock-keeper (GM: @)\n",
        "* [[@|Old Wick]] — a lock-keeper",
        "| Name | Who | What they hide |\n|---|---|---|\n| Old Wick | a lock-keeper | @ |",
        "Name\tDescription\tNotes\nOld Wick\ta lock-keeper\t@",
        "## Cast\n### Old Wick, a lock-keeper\n@\n#### Voice\nLow",
        "> [!npc] Old Wick: a lock-keeper\n> @",
    ],
)
def test_markup_headers_and_sub_points_are_not_names(layout):
    [wick] = read(layout.replace("@", SECRET), Kind.PERSON)

    assert (wick.kind, wick.title, wick.about) == (Kind.PERSON, "Old Wick", "a lock-keeper") and SECRET in wick.note


@pytest.mark.parametrize(
    "line", ["Demon: The Eel", "The Eel (demon)", "The Eel, a lesser demon", "The Eel\n  - Role: demon"]
)
def test_a_figure_that_says_what_it_is_has_that_role(line):
    assert things(f"## Cast\n- Wick\n- {line}") == [("person", "Wick"), ("demon", "The Eel")]


def test_headings_over_lists_of_people_are_told_from_people_over_their_facts():
    grouped = "## The lock\n- Wick: its keeper\n- Nell: a diver\n## The inn\n- Marl: its landlord"
    described = "## Wick\n- Trade: locks\n- Vice: gin\n## Nell\n- Trade: diving"

    assert [name for _, name in things(grouped, Kind.PERSON)] == ["Wick", "Nell", "Marl"]
    assert [name for _, name in things(described, Kind.PERSON)] == ["Wick", "Nell"]


@pytest.mark.parametrize(
    "layout",
    [
        "- Hope: Let the rope go\n- Nobody is looking",
        "- Let the rope go (Hope)\n- Nobody is looking",
        "## Whispers\n### Hope\n- Let the rope go\n### Anyone\n- Nobody is looking",
        "- For Hope:\n  - Let the rope go\n- Nobody is looking",
        "| For | Whisper |\n|-|-|\n| Hope | Let the rope go |\n| | Nobody is looking |",
        "> **Hope** — Let the rope go\n\n> Nobody is looking",
    ],
)
def test_a_whisper_keeps_its_emotion(layout):
    found = [(each.title, each.emotion) for each in read(layout, Kind.WHISPER) if each.title]

    assert found == [("Let the rope go", "Hope"), ("Nobody is looking", None)]


@pytest.mark.parametrize(
    "line",
    [
        "**Tamsin** (envy): a net-mender",
        "Tamsin, envy, a net-mender",
        "Tamsin — a net-mender, envy",
        "Tamsin\tLeku\ta net-mender",
        "Tamsin: a net-mender\n  - Feeling: envy",
    ],
)
def test_a_steward_has_a_feeling_and_a_description(line):
    [tamsin] = read(f"Stewards\n- {line}")

    assert (tamsin.kind, tamsin.title, tamsin.word.meaning) == (Kind.STEWARD, "Tamsin", "envy")
    assert tamsin.about == "a net-mender"


@pytest.mark.parametrize(
    ("layout", "kind", "about"),
    [
        ("Old Wick - dreamer, on nights, in debt, secretly a wrecker", "dreamer", "on nights, in debt"),
        ("Old Wick: on nights, demon", "demon", "on nights"),
        ("Old Wick (demon!!) mends nets", "demon", "mends nets"),
        ("Old Wick, normal, mends nets", "person", "mends nets"),
        ("Old Wick, on nights\n  - Role: demon", "demon", "on nights"),
        ("Old Wick - owes a demon, normal height", "person", "owes a demon, normal height"),
        ("### Old Wick\nDreamer. He mends nets.", "dreamer", ""),
        ("### Old Wick\nDemon of Envy. He mends nets.", "demon", ""),
        ("### Old Wick\nA demon follows him.", "person", ""),
        ("### Old Wick %%demon%%\nHe mends nets.", "person", ""),
        ("| Name | Type |\n|-|-|\n| Old Wick | Ordinary |", "person", ""),
    ],
)
def test_a_stated_role_sets_the_kind_and_is_no_part_of_the_description(layout, kind, about):
    assert [(each.kind, each.title, each.about) for each in read(f"## Cast\n{layout}")] == [(kind, "Old Wick", about)]


def test_a_role_that_is_overruled_is_not_left_for_the_players_to_read():
    [piece] = Notes("## Cast\nWick, a greater demon, mends nets").pieces(Kind.SCENE)

    assert item_of(piece, Kind.PERSON).about == "mends nets"
    assert figure_from(State(), item_of(piece).line, Role.DEMON).greater


@pytest.mark.parametrize("heading", ["ppl:", "npcs", "Chars:", "FOLK"])
def test_shorthand_heads_the_cast(heading):
    assert things(f"Scenes\n1) The weir\n\n{heading}\nWick, deaf") == [*scenes("The weir"), ("person", "Wick")]


@pytest.mark.parametrize(
    ("line", "name", "emotion"),
    [
        ("Ida = hope", "Ida", "Hope"),
        ("Ida=Hope", "Ida", "Hope"),
        ("Ida pride", "Ida", "Pride"),
        ("Ida Hope", "Ida Hope", None),
    ],
)
@pytest.mark.parametrize("heading", ["", "Players\n"])
def test_a_players_emotion_is_no_part_of_their_name(heading, line, name, emotion):
    assert [(each.title, each.emotion) for each in read(heading + line, Kind.PLAYER)] == [(name, emotion)]


@pytest.mark.parametrize(
    "layout",
    [
        "Ida = hope (Tamsin Reed)",
        "- Ida - Hope - plays [[Tamsin Reed]]",
        "- **Ida** plays Tamsin Reed (hope)",
        "- Ida, hope\n  - Steward: Tamsin Reed",
        "| Player | Emotion | Steward |\n|-|-|-|\n| Ida | Hope | Tamsin Reed |",
        "- Ida, hope, plays Tamsin Reed\n## Stewards\n- Tamsin Reed, envy",
    ],
)
def test_a_steward_beside_a_player_is_offered_once(layout):
    found = [(each.kind, each.title, each.emotion) for each in read(f"## Players\n{layout}")]

    assert found == [("player", "Ida", "Hope"), ("steward", "Tamsin Reed", None)]


@pytest.mark.parametrize("remark", ["%%plays Marl%%", "(often late)", "- secretly plays Marl"])
def test_a_remark_on_a_player_is_no_steward(remark):
    assert things(f"## Players\n- Ida, hope {remark}") == [("player", "Ida")]


@pytest.mark.parametrize(
    ("line", "text", "emotion", "note"),
    [
        ("for Ida: let go", "let go", "Hope", ""),
        ("Ida: “Let go.”", "Let go.", "Hope", ""),
        ("hope -> the boy is alive, run", "the boy is alive, run", "Hope", ""),
        ('desire "take the silver"', "take the silver", "Desire", ""),
        ('Hope "springs" eternal', 'Hope "springs" eternal', None, ""),
        ("For Joss: let go", "let go", None, "For Joss"),
        ("To be fair: let go", "To be fair: let go", None, ""),
        ('"Let go." (Anger)', "Let go.", "Anger", ""),
        ("'Don't hold on'", "Don't hold on", None, ""),
        ('"Yes" means "no"', '"Yes" means "no"', None, ""),
    ],
)
def test_a_whisper_loses_its_label_and_its_quotation_marks(line, text, emotion, note):
    whisper, _ = read(f"## Whispers\n- {line}\n## Players\n- Ida, hope")

    assert (whisper.title, whisper.emotion, whisper.note) == (text, emotion, note)


@pytest.mark.parametrize(
    "layout",
    [
        "---\nplot: XYZZY\n---\n- The weir\n- The mill",
        "XYZZY, and bring cake\n\nScenes\n- The weir\n- The mill",
        "## The weir\nWet\n## The mill\nDry\n\nTo do: XYZZY",
        "players\nIda = hope\nJoss = anger\n\ntodo: XYZZY",
    ],
)
def test_front_matter_and_stray_lines_are_a_note_of_their_own(layout):
    assert [each.kind for each in read(layout) if "XYZZY" in each.note] == [Kind.NOTE] and len(things(layout)) == 2


WHOLE = """{title}

{h}Players{e}
- Ida, hope
- Joss plays Anger

{h}Scenes{e}
- The weir
- Below the mill

{h}Key NPCs{e}
- Old Wick: a lock-keeper

{h}Demons{e}
- The Eel

{h}Secrets and clues{e}
- Marl sank the barge
- The lamp was out

{h}Whisper bank{e}
- Let the rope go
"""


@pytest.mark.parametrize("default", [Kind.SCENE, Kind.WHISPER, Kind.PERSON, Kind.PLAYER])
@pytest.mark.parametrize(
    ("title", "h", "e"), [("# Harrow", "## ", ""), ("Session 3 notes", "**", "**"), ("Harrow", "", ":"), ("", "", "")]
)
def test_one_document_holds_every_kind_wherever_it_is_pasted(title, h, e, default):
    text = WHOLE.format(title=title, h=h, e=e)

    assert things(text, default) == [
        *(("player", "Ida"), ("player", "Joss")),
        *scenes("The weir", "Below the mill"),
        *(("person", "Old Wick"), ("demon", "The Eel"), ("whisper", "Let the rope go")),
    ]
    assert any(each.kind is Kind.NOTE and f"{SECRET}\nThe lamp was out" in each.note for each in read(text, default))


def test_the_level_that_means_a_scene_can_be_chosen():
    text = "## By the water\n### The weir\n- Wading\n### The lock\n## In town\n### The inn\n## Cast\n### Wick"
    wick = [("person", "Wick")]

    assert things(text) == things(text, level=2) == scenes("By the water", "In town") + wick
    assert things(text, level=3) == scenes("The weir", "The lock", "The inn") + wick
    assert things(text, level=UNDER_HEADINGS) == scenes("Wading") + wick
    assert things("A\nB\n\nC\nD", level=EVERY_LINE) == scenes(*"ABCD")


LINES = (
    *(
        "@",
        "@: @",
        "@, @ (@)",
        "@. @",
        "- @",
        "  - @ — @",
        "\t\t* @",
        "1. @",
        "a) @",
        "o\t@",
        "# @",
        "## @",
        "### @: @",
    ),
    *("**@**", "**@** @", "Scene 1: @", "## Scenes", "## Cast", "Whispers:", "## Stewards", "Players", "## Secrets"),
    *("> @", "> > - @", "> [!scene] @", "> [!@] @", "| @ | @ |", "|-|-|", "| Name | @ |", "Name\tNotes", "@\t@\t@"),
    *("---", "===", "```", "", "", "[@]: @", "Demon: @", "Hope: @", "@, secretly @", "## Act 1", "- - @", "-"),
)
HIDING = ("", "", "", " %%§%%", "<!-- §\n§ -->", " [@](§)", " [[§|@]]", " ![§](§)", " ||§||")


@given(
    st.lists(st.tuples(st.sampled_from(LINES), st.sampled_from(HIDING)), max_size=12),
    st.sampled_from(list(Kind)[:-1]),
    st.sampled_from([GUESSED, GUESSED, 2, UNDER_HEADINGS, EVERY_LINE]),
    st.sampled_from([None, None, *Kind]),
)
def test_no_word_is_dropped_and_no_hidden_word_can_be_seen(lines, default, level, kind):
    numbers = iter(range(100, 999))
    text = "\n".join(line + hiding for line, hiding in lines)
    text = re.sub("[@§]", lambda found: f"{'Open' if found[0] == '@' else 'Hid'}{next(numbers)}x", text)

    pieces = Notes(text).pieces(default, level)
    found = [item_of(piece, kind if piece.text else None) for piece in pieces]

    public = " ".join(f"{each.title} {each.about} {each.dream}" for each in found)
    everything = f"{public} {' '.join(each.note for each in found)}".lower()
    assert [word for word in re.findall(r"(?:Open|Hid)\d+x", text) if word.lower() not in everything] == []
    assert "Hid" not in public
    assert all(each.title or each.kind is Kind.NOTE for each in found)


def test_notes_past_the_limit_are_refused_unread():
    with pytest.raises(Refusal, match="100,001 characters, and Guardian reads 100,000"):
        Notes("x" * (limits.NOTES + 1))


@pytest.mark.parametrize(
    "layout",
    [
        "- The weir <DETAILS>@</DETAILS>\n- The inn",
        "- The weir <details><details>Rain</details>@</details>\n- The inn",
        '- The weir <span style="display: none">@</span>\n- The inn',
        "- The weir <span hidden>@</span>\n- The inn",
        "- The weir <del>@</del>\n- The inn",
        "- The weir {>>@<<}\n- The inn",
        "The weir\n[//]: # (@)\nThe inn\n[comment]: <> (Rain)",
        "- [The weir](@ (old) (copy).md)\n- The inn",
        "- [[@ [1]|The weir]]\n- The inn",
        "- <A HREF='@'>The weir</A>\n- The inn",
        "- The weir || @ ||\n- The inn",
        "The weir ||Rain\n@||\nThe inn",
        "The weir ~~Rain\n@ ~~\nThe inn",
        "- The weir ^[@ [a](b)]\n- The inn",
        "The weir[^1]\nThe inn\n[^1]: Rain\n@",
        "---\n# Rain\nculprit: @\n---\nThe weir\nThe inn",
        '---\n\n"culprit": @\n...\nThe weir\nThe inn',
        '+++\nculprit = "@"\n+++\nThe weir\nThe inn',
        "- ~~The lock~~\n  - @\n- The weir\n- The inn",
        "- %%The lock%%\n  - @\n- The weir\n- The inn",
        "1. The weir\n2. %%The lock%%\n   - @\n3. The inn",
        "- Scene: The weir\n  - @ `%%`\n- Scene: The inn",
    ],
)
def test_rarer_ways_of_hiding_words_are_kept_private_too(layout):
    text = layout.replace("@", SECRET)

    assert things(text) == scenes("The weir", "The inn")
    assert any(SECRET in each.note for each in read(text))


def test_a_title_that_names_a_kind_is_still_a_title():
    assert things("- The Demon: a fight\n- Whisper - at dusk") == scenes("The Demon", "Whisper")


def test_a_wide_header_over_many_short_rows_is_refused():
    with pytest.raises(Refusal, match="too many cells"):
        Notes("|a" * 100 + "|\n" + "|-" * 100 + "|\n" + "|a\n" * 300)


def test_empty_cells_are_not_spoilers():
    table = "| Name | Role | Who | Age | Notes |\n|-|-|-|-|-|\n| Wick || a lock-keeper || deaf |"

    assert [(each.title, each.about) for each in read(table, Kind.PERSON)] == [("Wick", "a lock-keeper")]


def test_a_remark_to_oneself_is_no_part_of_a_whisper():
    items = read(f"- Hope: Let go (GM: {SECRET})\n- Anger: You secretly hate him", Kind.WHISPER)

    assert [(each.title, each.note) for each in items] == [("Let go", f"GM: {SECRET}"), ("You secretly hate him", "")]


@pytest.mark.parametrize(
    ("text", "cause"), [("a\n" * 5001, "5,001 lines"), ("[" * 10001, "10,001 brackets")], ids=["lines", "marks"]
)
def test_what_would_be_slow_to_read_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        Notes(text)
