"""What the players may see: every field of the state and of every event, classed as public or private."""

from guardian.devils.rules import events as ev, pieces
from guardian.devils.rules.dice import Roll
from guardian.devils.rules.house import SWITCHES, HouseRules
from guardian.devils.rules.pictures import is_public
from guardian.devils.rules.state import State
from guardian.journal.register import Register
from guardian.journal.remembering import remembered
from guardian.journal.secrecy import Secrecy, Visibility

PUBLIC_LORE = (
    *("whisperer", "principal", "past", "despair", "fall"),
    *("sanctuary", "land", "barrier", "season", "epilogue"),
)
_STATE = {
    State: Visibility(
        "title chapter open scene scene_title seats tallies roster glass owed locks keyed casters figures lore rules "
        "showdown last offsets ending victor pictures cover principal_shown_as beaten dreamer_players "
        "shadow_asked_for suggesters promised",
        private="bank last_banked last_picture prepared last_prepared taken_up tied replaced_notes",
    ),
    pieces.Seat: Visibility("emotion player curse point present id"),
    pieces.Tally: Visibility("whispers victories fog_penalty"),
    pieces.Steward: Visibility(
        "id name word about master grace lapsed held appeared lost demon_form conflict casting ally standing opened "
        "removed goal whispered shown_as"
    ),
    pieces.ShownAs: Visibility("short_name pronouns cameo"),
    pieces.Conflict: Visibility("challenge tries last_pool foe"),
    pieces.Casting: Visibility("caster dice dark"),
    pieces.Glass: Visibility("wonder fury cracks empty shattered"),
    pieces.Owed: Visibility("what reason steward challenge"),
    pieces.Lock: Visibility("pair steward"),
    # A figure that has not been revealed is left out whole.
    pieces.Figure: Visibility(
        "id role name about dream parent form greater presence revealed removed shown_as furthered dream_lost", "notes"
    ),
    # So is a picture, and any picture of such a figure.
    pieces.Picture: Visibility("id key of caption revealed frame after"),
    pieces.Frame: Visibility("turns across down left top right bottom"),
    pieces.Pictured: Visibility("what number chapter"),
    pieces.BankedWhisper: Visibility(private="id text emotion"),
    pieces.PreparedScene: Visibility(private="id title note figures whispers picture loose_end"),
    pieces.SceneInPlay: Visibility(private="chapter number scene"),
    pieces.Lore: Visibility(" ".join(PUBLIC_LORE), private="opinions next_time"),
    pieces.Showdown: Visibility("target wounds heart over by_principal"),
    pieces.LastRoll: Visibility("roll side challenge foe"),
    pieces.Side: Visibility("steward emotion roll steps form fury whisper shadow_dice dark lost"),
    Roll: Visibility("pool faces value victories source held held_as_victories"),
    HouseRules: Visibility(" ".join(switch.field for switch in SWITCHES.values())),
}
_EVENTS: dict[type, Visibility] = {
    ev.DreamerPlayed: Visibility("figure emotion"),
    ev.DreamFurthered: Visibility("figure"),
    ev.DreamLost: Visibility("figure"),
    ev.GoalEnded: Visibility("steward reached"),
    ev.ShadowSuggested: Visibility("emotion text"),
    ev.GlassChanged: Visibility("wonder fury cracks"),
    ev.GlassRestored: Visibility("empty"),
    ev.Incurred: Visibility("owed"),
    ev.Settled: Visibility("owed waived"),
    ev.Allied: Visibility("steward emotion"),
    ev.CastingEnded: Visibility("steward"),
    ev.ConflictEnded: Visibility("steward"),
    ev.ConflictLeftOpen: Visibility("steward challenge tries pool foe"),
    ev.DarknessFell: Visibility("steward emotion dice"),
    ev.DieKept: Visibility("emotion steward"),
    ev.DieSpent: Visibility("emotion steward"),
    ev.FormChanged: Visibility("steward form"),
    ev.GaveUp: Visibility("steward emotion rescued"),
    ev.GoalSet: Visibility("steward goal"),
    ev.GraceEnded: Visibility("steward"),
    ev.HeldChanged: Visibility("steward by"),
    ev.LocksLifted: Visibility("steward"),
    ev.LostInFog: Visibility("steward"),
    ev.Marked: Visibility("emotion steward text keyed"),
    ev.Mastered: Visibility("steward emotion grace carried"),
    ev.Penalised: Visibility("emotion"),
    ev.ShadowCast: Visibility("steward emotion dice"),
    ev.ShadowDieLost: Visibility("steward"),
    ev.StandingGained: Visibility("steward count"),
    ev.VictoriesGained: Visibility("emotion count"),
    ev.Whispered: Visibility("emotion steward text refused"),
    ev.LooseEndTied: Visibility(private="key"),
    ev.NotesBrought: Visibility(private="scenes figures whispers stewards note replaces"),
    ev.SceneDiscarded: Visibility(private="scene"),
    ev.ScenePrepared: Visibility(private="scene title note figures whispers picture loose_end"),
    ev.ScenesOrdered: Visibility(private="order"),
    ev.SceneTakenUp: Visibility(private="scene"),
    ev.BattleRolled: Visibility(
        "first first_steward first_roll second second_steward second_roll winner stakes first_whisper second_whisper"
    ),
    ev.BurstRolled: Visibility("force roll temper change reason stakes"),
    ev.ConflictRolled: Visibility("side challenge won attempt showdown forced foe stakes"),
    ev.Contested: Visibility("steward challenger defender challenger_roll defender_roll winner result stakes"),
    ev.EncounterRolled: Visibility("die meets source stakes"),
    ev.GlassTested: Visibility("die cracks result source reason steward stakes"),
    ev.OpeningRolled: Visibility("emotion steward roll stakes whisper"),
    ev.PoolRolled: Visibility("roll emotion challenge foe text"),
    ev.StewardsClashed: Visibility("first second winner stakes"),
    ev.ChapterClosed: Visibility("chapter", private="next_time"),
    ev.ChapterOpened: Visibility("chapter"),
    ev.SagaEnded: Visibility("ending victor"),
    ev.SceneBegan: Visibility("title"),
    ev.ShowdownBegan: Visibility("target heart"),
    ev.ShowdownEnded: Visibility("by_principal change"),
    ev.Wounded: Visibility("count"),
    ev.ClockSet: Visibility("chapter played offset"),
    ev.Described: Visibility("topic", public_if={"text": lambda event: event.topic in PUBLIC_LORE}),
    # Players hear of a figure as the public state has it, never as an entry worded it.
    ev.FigureDescribed: Visibility("figure", private="role name about dream parent form greater notes"),
    ev.FigureMoved: Visibility("figure presence"),
    ev.DemonBeaten: Visibility("figure beaten"),
    ev.FigureRemoved: Visibility("figure"),
    ev.FigureRevealed: Visibility("figure revealed"),
    ev.HouseRuleSet: Visibility("code setting"),
    ev.NumberSet: Visibility("number value was emotion steward"),
    ev.PaperEntered: Visibility("chapter day"),
    ev.ShadowTicked: Visibility("emotion cast"),
    ev.StewardTicked: Visibility("steward appeared opened lost grace whispered"),
    ev.PictureAdded: Visibility("picture", private="key of"),
    ev.PictureCaptioned: Visibility("picture", private="caption"),
    ev.PictureFramed: Visibility("picture frame"),
    ev.HandoutPlaced: Visibility("picture after"),
    ev.CoverChosen: Visibility("picture"),
    ev.PictureRemoved: Visibility("picture"),
    ev.PictureRevealed: Visibility("picture revealed"),
    ev.Seated: Visibility("seats"),
    ev.ShownAsSet: Visibility("of", private="shown_as"),
    ev.StewardDescribed: Visibility("steward name word about"),
    ev.StewardRemoved: Visibility("steward"),
    ev.WhisperBanked: Visibility(private="whisper text emotion"),
    ev.WhisperUnbanked: Visibility(private="whisper"),
}
SECRECY = Secrecy(_STATE | _EVENTS)


def public(state: State) -> State:
    """Unrevealed figures are left out, so look up the id of a foe with `figures.get`."""
    known = {key: figure for key, figure in state.figures.items() if figure.revealed}
    figures = Register(
        (key, figure if figure.parent is None or figure.parent in known else figure._replace(parent=None))
        for key, figure in known.items()
    )
    showdown, beaten = state.showdown, state.beaten.intersection(known)
    if showdown and showdown.heart not in known:
        showdown = showdown._replace(heart=None)
    if not state.dreamer_players.keys() <= known.keys():
        state = state._replace(dreamer_players={key: who for key, who in state.dreamer_players.items() if key in known})
    rest = SECRECY.redact(state._replace(figures=figures, beaten=beaten, showdown=showdown, pictures=Register()))
    return rest._replace(pictures=_public_pictures(state.pictures, state.figures))


@remembered
def _public_pictures(pictures: Register[pieces.Picture], figures: Register[pieces.Figure]) -> Register[pieces.Picture]:
    state = State(figures=figures)
    return SECRECY.redact(Register((key, picture) for key, picture in pictures.items() if is_public(state, picture)))


def _as_it_stood(then: pieces.Figure, today: pieces.Figure) -> pieces.Figure:
    return today._replace(
        presence=then.presence, removed=then.removed, furthered=then.furthered, dream_lost=then.dream_lost
    )


def public_then(then: State, now: State) -> State:
    """A past state with today's words: players never get a wording since taken back, or a figure since hidden."""
    figures = Register(
        (key, _as_it_stood(figure, today))
        for key, figure in then.figures.items()
        if figure.revealed and (today := now.figures.get(key)) and today.revealed
    )
    roster = {
        key: steward._replace(
            name=latest.name,
            word=latest.word,
            about=latest.about,
            goal=steward.goal and latest.goal,
            shown_as=latest.shown_as,
        )
        for key, steward in then.roster.items()
        if (latest := now.roster.get(key))
    }
    lore = pieces.Lore(*(today if text else "" for text, today in zip(then.lore, now.lore, strict=True)))
    pictures = Register(
        (key, picture)
        for key, picture in now.pictures.items()
        if key in then.pictures and (picture.of.what != "figure" or picture.of.number in figures)
    )
    then = then._replace(title=now.title, principal_shown_as=now.principal_shown_as)
    return public(then._replace(pictures=pictures, figures=figures, roster=roster, lore=lore))
