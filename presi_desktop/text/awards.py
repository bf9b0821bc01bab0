"""The awards at the end of a night, and a player's best moment."""

from typing import assert_never

from presi_desktop.table.best_moment import BestMoment, Highlight
from presi_desktop.table.night import Award, AwardKind

from . import N_, _, ngettext
from .players import place_name

_NAMES = {
    AwardKind.COMEBACK: N_("Rags to riches"),
    AwardKind.REIGN: N_("Iron grip"),
    AwardKind.REVOLUTIONS: N_("Rebel at heart"),
    AwardKind.JUMP_INS: N_("Quickest draw"),
    AwardKind.FOULS: N_("So near, so far"),
    AwardKind.SKIPS: N_("Worst neighbour"),
    AwardKind.TRIBUTE: N_("Model taxpayer"),
    AwardKind.TRICKS: N_("The last word"),
    AwardKind.PASSES: N_("Endless patience"),
}
_HIGHLIGHTS = {
    Highlight.PLACE: N_("You finished {place} in round {number}."),
    Highlight.BIG_PLAY: N_("You played {count} cards at once in round {number}."),
    Highlight.PRESIDENT: N_("You took the crown in round {number}."),
    Highlight.REVOLUTION: N_("You turned the order over in round {number}."),
    Highlight.RUN_OUT: N_("You won round {number} with {count} unanswered plays in a row."),
    Highlight.COMEBACK: N_("You rose from last place to President in round {number}."),
}


def award_name(award: Award) -> str:
    return _(_NAMES[award.feat])


def award_reason(award: Award) -> str:
    count = award.count
    match award.feat:
        case AwardKind.COMEBACK:
            text = ngettext("From last place to first", "From last to first, {count} times", count)
        case AwardKind.REIGN:
            text = ngettext("Won {count} round in a row", "Won {count} rounds in a row", count)
        case AwardKind.REVOLUTIONS:
            text = ngettext("Started a revolution", "Started {count} revolutions", count)
        case AwardKind.JUMP_INS:
            text = ngettext("Jumped in once", "Jumped in {count} times", count)
        case AwardKind.FOULS:
            text = ngettext("Went out on a foul", "Went out on {count} fouls", count)
        case AwardKind.SKIPS:
            text = ngettext("Skipped {count} player", "Skipped {count} players", count)
        case AwardKind.TRIBUTE:
            text = ngettext("Paid {count} card in tribute", "Paid {count} cards in tribute", count)
        case AwardKind.TRICKS:
            text = ngettext("Won {count} trick", "Won {count} tricks", count)
        case AwardKind.PASSES:
            text = ngettext("Passed once", "Passed {count} times", count)
        case _:
            assert_never(award.feat)
    return text.format(count=count)


def moment_text(moment: BestMoment) -> str:
    text = _(_HIGHLIGHTS[moment.kind])
    place = place_name(moment.size) if moment.kind is Highlight.PLACE else ""
    return text.format(count=moment.size, place=place, number=moment.round)
