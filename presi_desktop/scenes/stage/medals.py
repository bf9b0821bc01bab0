"""Each achievement's medal."""

from pygame import FRect

from presi_desktop.career.achievements import Achievement
from presi_desktop.career.feats import Feat
from presi_desktop.career.milestones import Milestone

from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.pictures import draw_medal

# No two have both the same icon and the same ribbon.
_ICONS_BY_RIBBON: tuple[dict[Achievement, str], ...] = (
    {
        Feat.PRESIDENT: "crown",
        Feat.OFF_THE_FLOOR: "up",
        Feat.RE_ELECTED: "reset",
        Feat.DYNASTY: "full_star",
        Feat.RAGS_TO_RICHES: "sweep",
        Feat.COUP: "lower",
        Feat.CROWD: "people",
    },
    {
        Feat.PHOTO_FINISH: "eye",
        Feat.NARROW_ESCAPE: "export",
        Feat.LANDSLIDE: "chart",
        Feat.FROM_BEHIND: "fast_forward",
        Feat.NEVER_PASSED: "check",
        Feat.PATIENT: "history",
        Feat.RUN_OUT: "scroll",
        Feat.LOW_FINISH: "down",
        Feat.BIG_FINISH: "cards",
        Feat.NO_TWOS: "person",
    },
    {
        Feat.CHEAP_TRICK: "points",
        Feat.FIVE_TRICKS: "target",
        Feat.MANY_SKIPS: "skip",
        Feat.TIMELY_SKIP: "pause",
        Feat.WILD_FOUR: "merge",
        Feat.JUMP_IN: "warning",
        Feat.REVOLUTION: "flag",
        Feat.COUNTER_REVOLUTION: "reverse",
        Feat.TWO_EIGHTS: "equal",
        Feat.LONG_RUN: "sort",
        Feat.GIANT_SLAYER: "hint",
    },
    {
        Feat.WINNER: "crown",
        Feat.CLEAN_SWEEP: "sweep",
        Feat.COMEBACK: "undo",
        Feat.BEAT_EXPERT: "bot",
    },
    {
        Milestone.WEEK: "check",
        Milestone.MONTH: "history",
        Milestone.GOLD_MEDALS: "full_star",
        Milestone.PRESIDENCIES: "crown",
        Milestone.ROUNDS: "cards",
        Milestone.PUZZLES: "hint",
        Milestone.ELECTED: "flag",
        Milestone.HIGHEST_STAKES: "target",
        Milestone.INCUMBENTS: "people",
        Milestone.STARS: "star",
        Milestone.CORRECTIONS: "undo",
    },
)
MEDALS = {
    feat: (icon, ribbon)
    for ribbon, icons in enumerate(_ICONS_BY_RIBBON)
    for feat, icon in icons.items()
}


def draw_feat_medal(canvas: Canvas, feat: Achievement, room: FRect, won: bool = True) -> None:
    draw_medal(canvas, room, *MEDALS[feat], won)
