from dataclasses import replace

import pytest

from guardian.infernopolis.rules import characters, seats, subplots
from guardian.infernopolis.rules.questionnaires import DEMON_FORM, SOUL_FORM
from guardian.infernopolis.sheets.catalogue import SHEETS
from guardian.infernopolis.story.prompts import question
from guardian.infernopolis.story.ruleset import RULESET
from guardian.infernopolis.story.sample import sample
from guardian.journal.campaign import Campaign
from guardian.journal.events import note, retitle
from guardian.journal.reading import Saga
from tests.infernopolis.table import SOUL, Table
from tests.pdf import AWKWARD_NAMES, ENDLESS_NAME, MARKER, SELECTABLE_NAMES, printed

NAMED = {sheet.name.removeprefix("infernopolis-"): sheet for sheet in SHEETS}


@pytest.fixture(scope="module")
def played():
    return Saga.of(Campaign(RULESET, sample()))


@pytest.fixture(scope="module")
def awkward():
    table = Table(2, "fifth_one", "free_choice", "dealer_only")
    table.session.save(retitle(ENDLESS_NAME))
    for seat in table.state.seats:
        outer = zip(characters.outer_of(table.state, seat), AWKWARD_NAMES[1:] * 2, strict=False)
        made = replace(seat.character, name="Łucja", outer=tuple(replace(trait, text=text) for trait, text in outer))
        table.do(characters.file_character, seat.id, made)
        table.do(seats.correct_name, seat.id, ENDLESS_NAME)
    table.do(subplots.choose_subplots, AWKWARD_NAMES[-3:])
    table.session.save(note(MARKER))
    table.deal(task=ENDLESS_NAME)
    return Saga.of(table.session)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["controller", "soul-file", "demon-form", "soul-form", "piles", "rules"])
def test_a_blank_is_one_clean_page(name, paper):
    pdf = printed(NAMED[name], paper=paper)

    assert (len(pdf.pages), pdf.off_the_page(), pdf.collisions()) == (1, [], [])
    assert "…" not in pdf.text and pdf.fonts_are_embedded


@pytest.mark.parametrize("name", ["pack", "demon-form", "soul-form", "chronicle"])
def test_awkward_words_stay_on_the_page_and_secrets_off_it(name, awkward):
    pdf = printed(NAMED[name], awkward, paper="letter")

    assert (pdf.off_the_page(), pdf.collisions()) == ([], [])
    assert MARKER not in pdf.everything and "Łucja" in pdf


def test_the_pack_sets_any_name_as_text_and_the_whole_rules_card(awkward):
    pdf = printed(NAMED["pack"], awkward, paper="letter")

    assert all(name in pdf for name in SELECTABLE_NAMES)
    assert "a fifth 1‡" in pdf and "A joker goes on any pile" in pdf


def test_the_case_history_holds_secrets_only_when_asked(awkward):
    assert MARKER in printed(NAMED["chronicle"], awkward, secrets=True)
    assert "Nobody seated yet" in printed(NAMED["chronicle"])


def test_each_demon_gets_a_controller_with_title_and_reuses(played):
    pages = printed(NAMED["controller"], played).pages

    assert ["Madam Vexley" in page for page in pages] == [False, True, False]
    assert all(button.text in pages[0] for button in played.state.demons[0].character.outer)
    assert "Duke, 3 Circles: earned" in pages[0] and "6 Circles: earned" not in pages[0]


def test_the_soul_file_can_be_printed_as_it_stood_after_any_story(played):
    now, early = printed(NAMED["soul-file"], played), printed(NAMED["soul-file"], played, chapter=3)

    assert all(mark.text in now for mark in played.state.seat(SOUL).character.outer)
    assert "4 Circles: earned" in now and "4 Circles: earned" not in early and "2 Circles: earned" in early


@pytest.mark.parametrize("form", [DEMON_FORM, SOUL_FORM])
def test_a_form_asks_every_question_and_crosses_the_answers_given(form, played):
    blank, filled = (printed(NAMED[f"{form.id}-form"], saga) for saga in (None, played))

    assert all(question(form, word) in blank and word in blank for word in form.words)
    assert len(filled.laid_out[0].lines) - len(blank.laid_out[0].lines) == 2 * len(form.words)


def test_the_rules_card_has_the_deal_table_and_the_conversion():
    pdf = printed(NAMED["rules"])

    assert "4 7 14 21" in pdf and "Joker Ace Jack Queen King Black 10 Red 10 0 1 Reverse Skip +2 Wild Wild +4" in pdf


def test_the_pack_has_the_forms_only_while_characters_are_still_to_be_made(played):
    assert (len(printed(NAMED["pack"]).pages), "Declaration on Arrival" in printed(NAMED["pack"])) == (11, True)
    assert "Declaration on Arrival" not in printed(NAMED["pack"], played)


def test_every_button_and_mark_has_boxes_for_an_evening_of_stories():
    for name, slots in (("controller", 9), ("soul-file", 13)):
        (page,) = printed(NAMED[name]).laid_out
        boxes = [each for each in page.rects if round(each["width"], 1) == round(each["height"], 1) == 8.5]

        assert len(boxes) == 8 * slots


def test_the_rules_card_says_who_claims_a_lost_deals_circle(played, awkward):
    assert "Each other demon present claims the staked Circle" in printed(NAMED["rules"], played)
    assert "unless the partner,† claims the staked Circle" in printed(NAMED["rules"], awkward, paper="letter")


def test_each_page_of_the_pack_has_a_leaf_of_its_own(played):
    pages = printed(NAMED["pack"], played).pages

    assert all(pages[::2]) and not any(pages[1::2])


def test_the_case_file_is_typeset():
    table = Table(2, "fifth_one", "free_choice", "dealer_only")
    table.deal(task='Steal the mayor\'s "best" hat')

    text = printed(next(sheet for sheet in SHEETS if sheet.story), Saga.of(table.session)).text

    assert "mayor’s “best” hat" in text and not {"'", '"'} & set(text)
