"""A review in words: its verdict, its steps, and the kinds of mistake."""

from collections.abc import Sequence

from presi_desktop.coach.report import Cause, Habit, Report, Step, accuracy_of
from presi_desktop.rules import Move, View

from . import N_, _
from .cards import combo_name
from .coach import move_label
from .language import decimal
from .packs import Pack
from .players import place_name

# In a round, as shares of the distance from first to last.
_TELLING_DEAL, _TELLING_LUCK, _COSTLY_PLAY = 0.13, 0.3, 0.25
_WELL_PLAYED = 0.85  # accuracy. Hard is usually over it, and Normal usually under.

# By the deal, and then by the play: good, fair and poor.
_VERDICTS = (
    (
        N_("A good deal, well played"),
        N_("A good deal, with a slip or two"),
        N_("A good deal, wasted"),
    ),
    (
        N_("A fair deal, well played"),
        N_("A fair deal, with a slip or two"),
        N_("A fair deal, and costly choices"),
    ),
    (
        N_("A poor deal, well played"),
        N_("A poor deal, with a slip or two"),
        N_("A poor deal, and costly choices"),
    ),
)
_MATCH_VERDICTS = (
    (N_("Good luck, well played"), N_("Good luck, with some slips"), N_("Good luck, wasted")),
    (
        N_("Even luck, well played"),
        N_("Even luck, with some slips"),
        N_("Even luck, and costly choices"),
    ),
    (
        N_("Bad luck, well played"),
        N_("Bad luck, with some slips"),
        N_("Bad luck, and costly choices"),
    ),
)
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


def verdict(report: Report) -> str:
    """One line, such as "A poor deal, well played"."""
    span, play = report.players - 1, _play([report])
    deal, luck = report.total(Cause.DEAL) / span, report.total(Cause.LUCK) / span
    if luck > _TELLING_LUCK and play < 2:
        return _("Some slips, and then bad luck") if play else _("Well played, but unlucky")
    if luck < -_TELLING_LUCK and play and report.place > report.dealt:
        return _("Good luck, wasted")
    if luck < -_TELLING_LUCK:
        return _("Luck made up for the slips") if play else _("Well played, and lucky too")
    return _(_VERDICTS[1 + (deal > _TELLING_DEAL) - (deal < -_TELLING_DEAL)][play])


def match_verdict(reports: Sequence[Report]) -> str:
    lost = sum((r.total(Cause.DEAL) + r.total(Cause.LUCK)) / (r.players - 1) for r in reports)
    luck = lost / len(reports)
    return _(_MATCH_VERDICTS[1 + (luck > _TELLING_DEAL) - (luck < -_TELLING_DEAL)][_play(reports)])


def _play(reports: Sequence[Report]) -> int:
    """0 for good play, 1 for fair and 2 for poor."""
    cost = sum(each.total(Cause.CHOICE) / (each.players - 1) for each in reports) / len(reports)
    accuracy = accuracy_of(reports)
    if cost > _COSTLY_PLAY:
        return 2
    slipped = sum(len(each.mistakes) for each in reports) > len(reports) // 2
    return int(slipped or (accuracy is not None and accuracy < _WELL_PLAYED))


def habit_name(habit: Habit) -> str:
    return _(_HABITS[habit])


def loss_text(loss: float) -> str:
    return _("Cost {loss} places").format(loss=decimal(loss, 1 + (loss < 0.1)))


def change_text(places_lost: float) -> str:
    """As in "0.4 worse". It is rounded to a tenth of a place."""
    if not round(places_lost, 1):
        return _("No change")
    text = _("{places} worse") if places_lost > 0 else _("{places} better")
    return text.format(places=decimal(abs(places_lost)))


def moment(view: View, pack: Pack) -> str:
    """The situation in which a seat chose."""
    if view.debt is not None:
        return _("Dropping cards") if view.debt.receiver is None else _("Giving cards")
    if view.seat != view.turn:
        return _("Out of turn")
    if view.top is None:
        return _("On your lead")
    return _("Facing {cards}").format(cards=combo_name(view.top, pack))


def worse_choice(view: View, move: Move, better: Move, loss: float, pack: Pack) -> str:
    return _("Your choice: {move}. {cost}. Better: {better}.").format(
        move=move_label(view, move, pack),
        cost=loss_text(loss),
        better=move_label(view, better, pack),
    )


def step_text(step: Step, report: Report, pack: Pack, view: View | None = None) -> str:
    """For a choice, `view` is the seat's from just before it."""
    before, after = decimal(step.before), decimal(step.after)
    if step.choice and view:
        grade, move = step.choice.grade, step.choice.move
        if grade.advice is None:
            return _("Your choice: {move}. Nothing was better.").format(
                move=move_label(view, move, pack)
            )
        return worse_choice(view, move, grade.advice.move, grade.loss, pack)
    if step.cause is Cause.DEAL:
        text = _("Luck: an average hand expects place {before}, and this deal {after}.")
    elif step.moves == report.moves:
        text = _("Luck: from {before}, the rest of the round left you {after}.")
        after = place_name(report.place - 1)
    elif before == after:
        text = _("Luck: up to your next choice, your expected place stayed at {after}.")
    else:
        text = _("Luck: the way the cards fell moved your expected place from {before} to {after}.")
    return text.format(before=before, after=after)
