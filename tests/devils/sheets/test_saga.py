"""The saga as a book."""

import re
from functools import cache
from io import BytesIO

import pytest
from pdfminer.layout import LTLine, LTRect
from PIL import Image

from benchmarks.saga import generate
from guardian.devils.rules import events as ev, mastery, pictures
from guardian.devils.rules.pieces import Pictured
from guardian.devils.story.book import book
from guardian.devils.story.recap import recap
from guardian.devils.story.ruleset import RULESET
from guardian.errors import Refusal
from guardian.journal.campaign import Campaign
from guardian.journal.events import Noted
from guardian.journal.own_words import rewrite_recap
from guardian.journal.reading import Saga
from tests.devils.sheets.sagas import BY_NAME, Table
from tests.devils.story.evenings import finished
from tests.pdf import LONG_NOTE, printed, squashed, things_on
from tests.photographs import flat

pytestmark = pytest.mark.usefixtures("qapp")
SAGA = BY_NAME["saga"]


@cache
def wordless():
    return Saga.of(Campaign(RULESET, generate(200, 3, worded=False)))


def running_text(pdf):
    """Without the cover and the contents, or any page's head and number."""
    heads = "|".join(re.escape(title) for title in ("The Tide Ledger", *(title for title, _ in pdf.bookmarks)))
    pages = (re.sub(rf"^({heads})? ?{number}", "", page) for number, page in enumerate(pdf.pages[2:], 3))
    return squashed(" ".join(pages)).replace("❦", "")


def test_every_public_word_typed_is_in_the_book_once_and_no_private_one_is():
    saga = finished()
    state, events = saga.state, [event for each in saga.moments if not each.tags.left_out for event in each.events]
    private = [event.text for event in events if isinstance(event, Noted) and not event.shared]
    private += [*state.lore.opinions.splitlines(), *(each.notes for each in state.cast)]
    private += [*(each.text for each in state.bank.values()), *(getattr(event, "next_time", "") for event in events)]
    private += [each.name for each in state.cast if not each.revealed]
    public = [getattr(event, field) for event in events if event.subject is None for field in event.prose]
    public += [text for each in state.cast if each.revealed for text in (each.about, each.dream)]
    public += [*(each.about for each in state.stewards), *state.lore[2:5], *state.lore[6:10], state.lore.epilogue]
    public = {squashed(text) for text in public if text and text not in private}

    pdf = printed(SAGA, saga)
    text = running_text(pdf)

    longer = {words: sum(other.count(words) for other in public) for words in public}  # "The seven" is in a speech too
    met = {squashed(each.about) for each in state.cast}  # among the cast, and perhaps again where they are met
    ended = (each for each in saga.moments if isinstance(each.events[0], ev.GoalEnded))
    met |= {
        squashed(each.before.roster[each.events[0].steward].goal) for each in ended
    }  # a goal is recalled as it ends
    wrong = [words for words in public if not 0 <= text.count(words) - longer[words] <= (words in met)]
    assert len(public) > 150 and wrong == []
    assert len(private) > 10 and [words for words in private if words and squashed(words) in pdf.everything] == []
    assert squashed(f"{state.lore.epilogue} The final table") in text


def test_the_book_and_its_markdown_have_the_same_text():
    blocks = book(finished().for_players())
    texts = [block.text for block in blocks[[block.style for block in blocks].index("chapter") :]]

    in_the_book = running_text(printed(SAGA, finished(), paper="a5"))

    assert in_the_book.partition("Thefinaltable")[0] == squashed("".join(texts[: texts.index("The final table")]))


def test_the_book_curls_its_quotes_and_the_campaign_keeps_them_as_typed():
    table = Table().seat("Ada", "Ben").note(typed := '"It\'s late," says Mrs. Oake -- twice.', shared=True)

    assert "“It’s late,” says Mrs. Oake — twice." in printed(SAGA, table.saga).text
    assert typed in [block.text for block in book(table.saga)]


def test_a_picture_is_the_cover_for_whoever_may_see_it():
    table = Table().seat("Ada", "Ben")
    table.play(pictures.add_picture, flat("teal", (333, 200)), pictures.handout(table.session.state))
    table.play(pictures.choose_cover, 1)

    def pages(**options):
        shown = printed(SAGA, table.saga, **options).pictures
        return [each["page_number"] for each in shown if each["srcsize"] == (333, 200)]

    assert (pages(), pages(secrets=True)) == ([], [1])
    table.play(pictures.reveal_picture, 1)
    assert pages() == [1]


def test_the_cover_has_the_whisperer_the_players_and_the_dates():
    cover = printed(SAGA, finished()).pages[0]

    assert "Whispered by Marguerite" in cover and "Priya as Anger" in cover
    assert re.search(r"\d+.*, \d+.* and \d+ [A-Z][a-z]+ 20\d\d", cover)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792)), ("a5", (420, 595))])
@pytest.mark.parametrize(("name", "saga"), [("saga", finished), ("saga", wordless), ("chronicle", finished)])
def test_no_page_of_a_book_is_nearly_empty_or_overprinted(name, saga, paper, size):
    pdf = printed(BY_NAME[name], saga(), paper=paper)

    opening = {page for title, page in pdf.bookmarks if "❦" in pdf.pages[page - 1][:12]}
    for page in pdf.laid_out[2:]:
        feet = [each.y0 for each in things_on(page.layout) if each.y0 > 60 and not isinstance(each, LTLine | LTRect)]
        ends_a_chapter = page.page_number + 1 in (*opening, len(pdf.pages) + 1)
        assert min(feet) < page.height * (0.8 if ends_a_chapter else 0.7), page.page_number
    assert pdf.sizes == {size} and not pdf.off_the_page() and not pdf.collisions()


def test_only_books_come_on_a5():
    with pytest.raises(Refusal, match="A5 is for the books"):
        printed(BY_NAME["log"], paper="a5")


def test_a_picture_and_its_caption_are_in_the_book_once_revealed():
    table = Table().seat("Ada", "Ben").play(mastery.new_scene, "The quay").note("Gulls.", shared=True)
    places = (Pictured("scene", 1, 1), Pictured("steward", 1), pictures.handout(table.session.state))
    for width, of in enumerate(places, 301):
        Image.new("RGB", (width, 200), "teal").save(jpeg := BytesIO(), "JPEG")
        table.play(pictures.add_picture, jpeg.getvalue(), of, f"Caption {width}")

    def shown(**options):
        pdf = printed(SAGA, table.saga, **options)
        widths = sorted(each["srcsize"][0] for each in pdf.pictures if each["srcsize"][1] == 200)
        return widths, sorted(map(int, re.findall(r"Caption (\d+)", pdf.text)))

    assert shown() == ([], []) and shown(secrets=True) == ([160, 301, 303], [301, 302, 303])
    table.play(pictures.reveal_picture, 1).play(pictures.reveal_picture, 3)
    assert shown() == ([301, 303],) * 2


def test_the_recap_sheet_prints_every_word_of_a_long_edit():
    table = Table().seat("Ada", "Ben")
    table.session.save(rewrite_recap(table.session.history, 1, LONG_NOTE[:20000]))

    pdf = printed(BY_NAME["recap"], table.saga)

    assert re.findall(r"word\d+", pdf.text) == LONG_NOTE[:20000].split()
    assert recap(table.saga).blocks[-1].text in pdf and not pdf.off_the_page() and not pdf.collisions()
