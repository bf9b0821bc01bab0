"""A review in words: its verdict, its figures, and the kinds of mistake."""

from collections.abc import Sequence
from statistics import fmean

from presi_desktop.coach.report import Cause, Habit, Report, accuracy_of
from presi_desktop.table.retry import Judgement

from . import N_, _, ngettext
from .language import decimal, join_sentences, percent

# In a round, as shares of the distance from first to last.
_TELLING_DEAL, _TELLING_LUCK = 0.13, 0.3

# From good to poor. Each verdict is a pair: without mistakes, and with.
_DEALS = (N_("A good deal"), N_("An average deal"), N_("A poor deal"))
_BY_DEAL = (
    (
        N_("You had a good deal, and played it well"),
        N_("You had a good deal, and could have played it better"),
    ),
    (
        N_("You had an average deal, and played it well"),
        N_("You had an average deal, and could have played it better"),
    ),
    (
        N_("You had a poor deal, but played it well"),
        N_("You had a poor deal, and could have played it better"),
    ),
)
_BY_LUCK = (
    (N_("You played well, and were lucky too"), N_("You were lucky, and could have played better")),
    (N_("You played well"), N_("You could have played better")),
    (N_("You played well, but were unlucky"), N_("You were unlucky, and could have played better")),
)
# For a match with a mistake in at most every other round.
_SELDOM = (
    N_("You seldom slipped, and were lucky too"),
    N_("You seldom slipped"),
    N_("You seldom slipped, but were unlucky"),
)
_JUDGEMENTS = {
    Judgement.BEST: N_("That's the one!"),
    Judgement.AS_GOOD: N_("Just as good!"),
    Judgement.CLOSE: N_("Close enough"),
    Judgement.SAME_MISTAKE: N_("The same move"),
    Judgement.ANOTHER_MISTAKE: N_("Not that one"),
    Judgement.GAVE_UP: N_("The answer"),
}
_CAUSES = {
    Cause.DEAL: N_("The deal"),
    Cause.LUCK: N_("Luck in play"),
    Cause.CHOICE: N_("Your choices"),
}
_HABITS = {
    Habit.SPLITTING: N_("Breaking up a set"),
    Habit.SPENDING: N_("Spending a good card too soon"),
    Habit.LETTING_OUT: N_("Giving a rival a turn"),
    Habit.LOSING_THE_LEAD: N_("Letting the lead go"),
    Habit.KEEPING_WEAK: N_("Holding on to weak cards"),
    Habit.PASSING: N_("Passing when a play was better"),
    Habit.FOULING: N_("Heading for a foul finish"),
    Habit.GIVING: N_("Giving the wrong cards"),
    Habit.DISCARDING: N_("Mistiming a discard"),
}
_TIPS = {
    Habit.SPLITTING: N_("A whole set goes in one turn. Look for an odd card before you split one."),
    Habit.SPENDING: N_("Answer with the lowest card that will do. Top cards win the lead later."),
    Habit.LETTING_OUT: N_(
        "When a rival is nearly out, skip them or lead more cards than they hold."
    ),
    Habit.LOSING_THE_LEAD: N_("With few cards left, play one that nobody can beat, and lead next."),
    Habit.KEEPING_WEAK: N_("Low cards seldom get a chance. Play them whenever you can."),
    Habit.PASSING: N_(
        "Pass only to keep a set whole or to save a top card. If a low card will do, play it."
    ),
    Habit.FOULING: N_("Play the cards that you may not finish on while you still have others."),
    Habit.GIVING: N_("Give away low cards that belong to no set."),
    Habit.DISCARDING: N_("Discard four weak cards at once. Four strong ones can each win a trick."),
}


def verdict(report: Report) -> str:
    """One line, with no full stop. It finds fault exactly if the report has mistakes."""
    luck = _band(report.total(Cause.LUCK) / (report.players - 1), _TELLING_LUCK)
    deal_outweighs = abs(report.total(Cause.DEAL)) > abs(report.total(Cause.LUCK))
    pair = _BY_DEAL[_deal(report)] if luck == 1 or deal_outweighs else _BY_LUCK[luck]
    return _(pair[bool(report.mistakes)])


def match_verdict(reports: Sequence[Report]) -> str:
    """It says that the play was good only if there are no mistakes."""
    lost = fmean((r.total(Cause.DEAL) + r.total(Cause.LUCK)) / (r.players - 1) for r in reports)
    luck, count = _band(lost, _TELLING_DEAL), sum(len(each.mistakes) for each in reports)
    is_seldom = 0 < count <= len(reports) // 2
    return _(_SELDOM[luck] if is_seldom else _BY_LUCK[luck][bool(count)])


def judgement_name(judgement: Judgement) -> str:
    return _(_JUDGEMENTS[judgement])


def deal_name(report: Report) -> str:
    return _(_DEALS[_deal(report)])


def _deal(report: Report) -> int:
    return _band(report.total(Cause.DEAL) / (report.players - 1), _TELLING_DEAL)


def _band(lost: float, telling: float) -> int:
    """0 for good, 1 for average and 2 for poor."""
    return 1 + (lost > telling) - (lost < -telling)


def findings(reports: Sequence[Report], had_help: bool) -> str:
    """What follows a verdict."""
    count = sum(len(each.mistakes) for each in reports)
    found = ngettext("I found {count} mistake.", "I found {count} mistakes.", count)
    # The figures count close calls too, so they are named once they show there.
    costly = reports and round(fmean(each.total(Cause.CHOICE) for each in reports), 1) > 0
    none = _("I found no mistakes, only close calls.") if costly else _("I found no mistakes.")
    return join_sentences(
        found.format(count=count) if count else none,
        _("You had help from a hint or an undo.") * had_help,
    )


def habit_name(habit: Habit) -> str:
    return _(_HABITS[habit])


def habit_tip(habit: Habit) -> str:
    return _(_TIPS[habit])


def change_text(places_lost: float) -> str:
    """As in "Cost you 0.4 places"."""
    if not round(places_lost, 1):
        return _("Made no difference")
    text = _("Cost you {places} places") if places_lost > 0 else _("Gained you {places} places")
    return text.format(places=decimal(abs(places_lost)))


def figures(reports: Sequence[Report]) -> list[tuple[str, str]]:
    """Names and values for an average round. Luck takes the rounding, so that they add up."""
    par = round(fmean(each.par for each in reports), 1)
    place = round(fmean(each.place for each in reports), 1)
    lost = {cause: round(fmean(each.total(cause) for each in reports), 1) for cause in Cause}
    lost[Cause.LUCK] = place - par - lost[Cause.DEAL] - lost[Cause.CHOICE]
    found = [
        (_("An average player's place"), decimal(par)),
        *((_(_CAUSES[cause]), change_text(each)) for cause, each in lost.items()),
        (_("Your place"), decimal(place, int(len(reports) > 1))),
    ]
    if (accuracy := accuracy_of(reports)) is not None:
        found.append((_("How near your choices came to the best"), percent(accuracy)))
    return found
