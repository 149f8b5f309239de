"""What the players may see. Sheets lie face up, so it is all but the private notes."""

from guardian.infernopolis.rules import events as ev
from guardian.infernopolis.rules.state import Answer, Character, Seat, State, Story, Trait, Use
from guardian.journal.secrecy import Secrecy, Visibility

SECRECY = Secrecy(
    {
        State: Visibility("title roster switches subplots stories"),
        Seat: Visibility("id player is_soul present gone character inner circles given_id"),
        Character: Visibility("name answers outer"),
        Answer: Visibility("word level"),
        Trait: Visibility("word text worth by"),
        Story: Visibility("number dealer task circle demons partner hand deck uses winner ending"),
        Use: Visibility("seat slot text worth in_task"),
        ev.Seated: Visibility("seat name is_soul player_id"),
        ev.Renamed: Visibility("seat name player_id"),
        ev.Attended: Visibility("seat present"),
        ev.Unseated: Visibility("seat"),
        ev.Swapped: Visibility("seat other"),
        ev.Switched: Visibility("switch on"),
        ev.CharacterFiled: Visibility("seat character"),
        ev.SubplotsChosen: Visibility("subplots"),
        ev.InnerWritten: Visibility("seat inner"),
        ev.StoryBegun: Visibility("dealer task circle demons partner hand deck"),
        ev.Ticked: Visibility("seat slot text worth in_task"),
        ev.StoryEnded: Visibility("winner ending"),
        ev.CircleSet: Visibility("seat circle held"),
    }
)


def public(state: State) -> State:
    return SECRECY.redact(state)


def public_then(then: State, now: State) -> State:
    """Old sheets were read by everyone. Only an abandoned title is not the players' business."""
    return public(then._replace(title=now.title))
