"""The name of each achievement, and what it takes."""

from presi_desktop.career.achievements import Achievement, Progress
from presi_desktop.career.feats import Feat
from presi_desktop.career.milestones import Milestone

from . import N_, _
from .players import with_titles
from .terms import Terms

_FEATS: dict[Achievement, tuple[str, str]] = {
    Milestone.WEEK: (N_("A week in politics"), N_("Finish the daily deal seven days in a row.")),
    Milestone.MONTH: (N_("Never off duty"), N_("Finish the daily deal 30 days in a row.")),
    Milestone.GOLD_MEDALS: (N_("Gold reserve"), N_("Win five gold medals in the daily deal.")),
    Milestone.PRESIDENCIES: (N_("President for life"), N_("Be President in 100 rounds.")),
    Milestone.ROUNDS: (N_("Old guard"), N_("Play 500 rounds.")),
    Milestone.PUZZLES: (N_("Think tank"), N_("Solve 100 puzzles.")),
    Milestone.ELECTED: (N_("Elected"), N_("Win a run for President.")),
    Milestone.HIGHEST_STAKES: (N_("Against all odds"), N_("Win a run at the highest stakes.")),
    Milestone.INCUMBENTS: (
        N_("Changing of the guard"),
        N_("Beat all six incumbents at their own tables."),
    ),
    Milestone.STARS: (N_("Household name"), N_("Earn every star of the career.")),
    Milestone.CORRECTIONS: (N_("U-turn"), N_("Put right 25 of your own mistakes, in Puzzles.")),
    Feat.PRESIDENT: (N_("In office"), N_("Finish a round as President.")),
    Feat.OFF_THE_FLOOR: (N_("Off the floor"), N_("Start a round as the {loser}, and move up.")),
    Feat.RE_ELECTED: (N_("Re-elected"), N_("Be President twice in a row.")),
    Feat.DYNASTY: (N_("Dynasty"), N_("Be President three times in a row.")),
    Feat.RAGS_TO_RICHES: (N_("Rags to riches"), N_("Go from {loser} to President in one round.")),
    Feat.COUP: (N_("Coup"), N_("Go out first, so that the President falls to last place.")),
    Feat.PHOTO_FINISH: (N_("Photo finish"), N_("Go out first while a rival holds one card.")),
    Feat.NARROW_ESCAPE: (N_("Narrow escape"), N_("Go out when your last rival holds one card.")),
    Feat.LANDSLIDE: (N_("Landslide"), N_("Go out first while every rival holds seven or more.")),
    Feat.FROM_BEHIND: (N_("Dark horse"), N_("Go out first after being six cards behind.")),
    Feat.NEVER_PASSED: (
        N_("No abstentions"),
        N_("Go out first in three plays or more, without a pass."),
    ),
    Feat.PATIENT: (N_("The long game"), N_("Go out first after passing seven times.")),
    Feat.RUN_OUT: (N_("Filibuster"), N_("Go out first with four unanswered plays in a row.")),
    Feat.LOW_FINISH: (N_("Humble ending"), N_("Go out first on a 3, a 4 or a 5.")),
    Feat.BIG_FINISH: (N_("Grand exit"), N_("Go out with three cards or more at once.")),
    Feat.NO_TWOS: (N_("Self-made"), N_("Go out first without playing a 2 or a joker.")),
    Feat.CROWD: (N_("Popular vote"), N_("Be President at a table of eight or more.")),
    Feat.CHEAP_TRICK: (N_("Bargain"), N_("Win a trick with one or two cards, no higher than 6.")),
    Feat.FIVE_TRICKS: (N_("Chairing the table"), N_("Win five tricks in one round.")),
    Feat.MANY_SKIPS: (N_("Out of order"), N_("Skip four turns of your rivals in one round.")),
    Feat.TIMELY_SKIP: (N_("Not so fast"), N_("Skip a rival who holds one card.")),
    Feat.WILD_FOUR: (N_("Coalition"), N_("Play four cards or more, with a wild card among them.")),
    Feat.JUMP_IN: (N_("Heckler"), N_("Jump in out of turn.")),
    Feat.REVOLUTION: (N_("To the barricades"), N_("Start a revolution.")),
    Feat.COUNTER_REVOLUTION: (N_("Restoration"), N_("End a revolution with one of your own.")),
    Feat.TWO_EIGHTS: (N_("Double cut"), N_("Clear the table with 8s twice in one round.")),
    Feat.LONG_RUN: (N_("Motorcade"), N_("Play a run of four cards or more.")),
    Feat.GIANT_SLAYER: (N_("The last laugh"), N_("Beat a joker with the 3 of spades.")),
    Feat.WINNER: (N_("Full term"), N_("Win a match of three rounds or more.")),
    Feat.CLEAN_SWEEP: (N_("Clean sweep"), N_("Win every round of a match of three or more.")),
    Feat.COMEBACK: (
        N_("Late count"),
        N_("Win a match in which you lay last after two rounds or more."),
    ),
    Feat.BEAT_EXPERT: (N_("Upset"), N_("Beat an Expert over three rounds or more, unassisted.")),
}


def feat_name(feat: Achievement) -> str:
    return _(_FEATS[feat][0])


def feat_text(feat: Achievement, terms: Terms) -> str:
    return with_titles(_FEATS[feat][1], terms)


def progress_text(feat: Achievement, progress: Progress) -> str:
    text = _("Best: {count} of {all}") if isinstance(feat, Feat) else _("{count} of {all}")
    return text.format(count=progress.amount, all=progress.goal)
