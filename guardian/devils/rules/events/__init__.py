"""Every outcome that can be stored in a campaign. A move's first event tells its story; the rest are consequences."""

from guardian.devils.rules.events.aims import (
    DreamerPlayed as DreamerPlayed,
    DreamFurthered as DreamFurthered,
    DreamLost as DreamLost,
    GoalEnded as GoalEnded,
    ShadowAskedFor as ShadowAskedFor,
    ShadowSuggested as ShadowSuggested,
)
from guardian.devils.rules.events.base import Happening as Happening
from guardian.devils.rules.events.glass import (
    GlassChanged as GlassChanged,
    GlassEmptied as GlassEmptied,
    GlassRestored as GlassRestored,
    GlassShattered as GlassShattered,
    Incurred as Incurred,
    Settled as Settled,
)
from guardian.devils.rules.events.paper import (
    PaperEntered as PaperEntered,
    ShadowTicked as ShadowTicked,
    StewardTicked as StewardTicked,
    TotalsCopied as TotalsCopied,
)
from guardian.devils.rules.events.pictures import (
    CoverChosen as CoverChosen,
    HandoutPlaced as HandoutPlaced,
    PictureAdded as PictureAdded,
    PictureCaptioned as PictureCaptioned,
    PictureFramed as PictureFramed,
    PictureRemoved as PictureRemoved,
    PictureRevealed as PictureRevealed,
)
from guardian.devils.rules.events.play import (
    Allied as Allied,
    CastingEnded as CastingEnded,
    ConflictEnded as ConflictEnded,
    ConflictLeftOpen as ConflictLeftOpen,
    DarknessFell as DarknessFell,
    DieKept as DieKept,
    DieSpent as DieSpent,
    FormChanged as FormChanged,
    GaveUp as GaveUp,
    GoalSet as GoalSet,
    GraceEnded as GraceEnded,
    HeldChanged as HeldChanged,
    LocksLifted as LocksLifted,
    LostInFog as LostInFog,
    Marked as Marked,
    Mastered as Mastered,
    Penalised as Penalised,
    ShadowCast as ShadowCast,
    ShadowDieLost as ShadowDieLost,
    StandingGained as StandingGained,
    VictoriesGained as VictoriesGained,
    Whispered as Whispered,
)
from guardian.devils.rules.events.preparing import (
    LooseEndTied as LooseEndTied,
    NotesBrought as NotesBrought,
    SceneDiscarded as SceneDiscarded,
    ScenePrepared as ScenePrepared,
    ScenesOrdered as ScenesOrdered,
    SceneTakenUp as SceneTakenUp,
)
from guardian.devils.rules.events.rolls import (
    BattleRolled as BattleRolled,
    BurstRolled as BurstRolled,
    ConflictRolled as ConflictRolled,
    Contested as Contested,
    EncounterRolled as EncounterRolled,
    GlassTested as GlassTested,
    OpeningRolled as OpeningRolled,
    PoolRolled as PoolRolled,
    Rolled as Rolled,
    StewardsClashed as StewardsClashed,
)
from guardian.devils.rules.events.saga import (
    ChapterClosed as ChapterClosed,
    ChapterOpened as ChapterOpened,
    HeldCleared as HeldCleared,
    PenaltiesLifted as PenaltiesLifted,
    SagaEnded as SagaEnded,
    SceneBegan as SceneBegan,
    ShowdownBegan as ShowdownBegan,
    ShowdownEnded as ShowdownEnded,
    Wounded as Wounded,
)
from guardian.devils.rules.events.table import (
    ClockSet as ClockSet,
    DemonBeaten as DemonBeaten,
    Described as Described,
    FigureDescribed as FigureDescribed,
    FigureMoved as FigureMoved,
    FigureRemoved as FigureRemoved,
    FigureRevealed as FigureRevealed,
    HouseRuleSet as HouseRuleSet,
    NumberSet as NumberSet,
    Seated as Seated,
    ShownAsSet as ShownAsSet,
    StewardDescribed as StewardDescribed,
    StewardRemoved as StewardRemoved,
    WhisperBanked as WhisperBanked,
    WhisperUnbanked as WhisperUnbanked,
)

EVENTS: tuple[type[Happening], ...] = tuple(
    each for each in list(globals().values()) if isinstance(each, type) and hasattr(each, "kind")
)
"""All of those imported above."""
