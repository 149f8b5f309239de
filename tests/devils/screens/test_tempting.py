import pytest

from guardian.devils.parsing import arrivals
from guardian.devils.rules import events as ev, mastery, public
from guardian.devils.rules.terms import Emotion, Role
from guardian.phones.endpoint import Endpoint
from guardian.phones.messages import Tap

ANGER, DESIRE, HOPE = list(Emotion)[:3]
NELL = "@Dreamer: Nell, a diver, dreams of walking the sea bed\n"


def recorded(app, kind):
    return [event for moment in app.desk.history.moments for event in moment.events if isinstance(event, kind)]


def test_a_whisper_is_begun_and_an_idea_taken_with_down_and_enter(playing):
    playing.type(">Agnes, ")
    ideas = playing.offered

    playing.press("Down", "Down", "Return")

    assert len(ideas) == 3 and recorded(playing, ev.Marked)[0].text == ideas[1]


def test_a_dreamer_who_arrives_is_offered_to_a_free_player_and_shown_in_their_row(playing):
    playing.type(NELL)
    assert "Who plays Nell?" in playing.banner

    playing.press("F6")

    assert playing.state.dreamer_players == {1: HOPE} and "Who plays" not in playing.banner
    assert "run by Hope" in playing.built("table").scene.abroad.told[0]
    assert any("Runs Nell" in each.accessibleDescription() for each in playing.widgets())
    playing.go("Cast")
    assert "run by Hope" in playing.find("Figures in play").lines[0].tag


def test_the_menu_of_a_dreamer_hands_them_over_and_begins_a_line_for_the_dream(playing):
    playing.type(NELL)
    for choice in ("Hope (Player 3) plays them", "The dream is lost"):
        playing.click("Abroad")
        playing.pick("1 Nell")
        playing.pick(choice)
    playing.type("She sells the helmet\n")

    assert playing.state.dreamer_players == {1: HOPE} and playing.state.figures[1].dream_lost


def test_a_new_scene_asks_once_what_came_of_a_goal(playing):
    playing.type("Bram wants: Fetch the salt\n#The mill\n")
    assert "Bram's goal: Fetch the salt" in playing.banner
    playing.click("Still open")
    playing.type("keep the masters\n#The weir\n")
    assert "goal" not in playing.banner

    playing.type("keep the masters\nBram wants: Find the miller\n#The lock\n")
    playing.click("Reached")

    assert recorded(playing, ev.GoalEnded) == [ev.GoalEnded(2, True)]


def test_a_goal_is_asked_after_again_if_the_scene_that_asked_is_undone(playing):
    playing.type("Bram wants: Fetch the salt\n#The mil\nundo\n")
    assert "goal" not in playing.banner

    playing.type("#The mill\n")

    assert "Bram's goal: Fetch the salt" in playing.banner


def test_closing_a_chapter_asks_after_goals_and_dreams_and_one_undo_takes_it_all_back(playing):
    playing.type(f"Bram wants: Fetch the salt\nAgnes wants: Go home\n{NELL}")
    before = playing.state
    playing.run("Close the chapter")
    assert "Nell's dream: walking the sea bed" in playing.seen()
    playing.fill("What became of Bram's goal", "The shop was shut")
    playing.press("Ctrl+Return")
    assert "Say whether Bram's goal was reached or abandoned" in playing.seen() and playing.state is before

    playing.click("Bram's goal: Abandoned")
    playing.click("Nell's dream: Furthered")
    playing.press("Ctrl+Return")

    state = playing.state
    assert (state.open, state.roster[1].goal, state.roster[2].goal) == (False, "Go home", "")
    assert state.figures[1].furthered == 1 and not playing.desk.drafts.everything()
    playing.desk.session.undo()
    assert playing.state == before


def test_a_goal_is_settled_from_the_loose_ends(playing):
    playing.desk.save(mastery.set_goal(playing.state, 2, "Fetch the salt"))
    playing.run("Close the chapter")
    playing.press("Ctrl+Return")

    playing.click("It was reached: Bram")

    assert "still has a goal" not in playing.seen() and recorded(playing, ev.GoalEnded) == [ev.GoalEnded(2, True)]


def test_the_shadow_takes_an_idea_from_each_player_and_then_its_own_words(playing):
    playing.type("reveal the shadow\n")
    playing.type("Gin is free\n")
    assert recorded(playing, ev.ShadowSuggested) == [ev.ShadowSuggested(ANGER, "Gin is free")]
    assert "Gin is free" in playing.seen() and not playing.desk.drafts.everything()

    playing.type("Wells are locked")
    playing.press("Ctrl+Return")
    assert "type a few words for the blight" in playing.seen() and len(recorded(playing, ev.ShadowSuggested)) == 1
    playing.fill("Its name", "The Thirst\n")
    playing.type("Water costs more than gin.")
    playing.press("Ctrl+Return")

    [shadow] = public(playing.state).cast
    assert (shadow.role, shadow.name, shadow.about) == (Role.SHADOW, "The Thirst", "Water costs more than gin.")
    assert recorded(playing, ev.ShadowSuggested)[1] == ev.ShadowSuggested(DESIRE, "Wells are locked")
    assert not playing.desk.drafts.everything()


def test_an_idea_from_a_phone_arrives_on_the_open_card_and_is_taken_there(playing):
    host = playing.opener.phones.start(Endpoint(port=0))
    playing.run("Reveal the shadow")
    playing.click("Ask on their screen and phones")

    host.game.act("Hope", "a phone", Tap(id="0000000a", action="suggest", fields={"text": "Gin is free"}))
    playing.desk.tell_screens()
    assert "From their phone: Gin is free" in playing.seen()
    playing.click("Take the idea from Hope")

    assert recorded(playing, ev.ShadowSuggested) == [ev.ShadowSuggested(HOPE, "Gin is free")]
    assert not host.game.requests() and "From their phone" not in playing.seen()


@pytest.mark.parametrize("secrets", [True, False])
def test_the_prepared_shadow_is_on_the_card_only_while_private_text_is_shown(seated, secrets):
    app = seated(6)
    app.desk.save(arrivals.add_figures(app.state, "The Thirst: wells are locked", Role.SHADOW))
    app.desk.show_secrets(secrets)

    app.run("Reveal the shadow")

    assert ("The Thirst" in app.seen()) == secrets and app.fits()
