"""A visit to every screen. Each step of `tour` stops with another picture in the window."""

from tests.tour.campaign import first_run, late_run
from tests.tour.home import front
from tests.tour.house_rules import finder, house_rules
from tests.tour.looking_back import mistakes, records
from tests.tour.own_rules import builder, own_table
from tests.tour.seating import friends
from tests.tour.solo import career, daily_habit, puzzles, tutorial
from tests.tour.table import decrees, extremes, hot_seat, long_tricks, solo, summaries

__all__ = ["extremes", "tour"]
PARTS = (
    front,
    house_rules,
    builder,
    own_table,
    finder,
    friends,
    hot_seat,
    decrees,
    solo,
    long_tricks,
    records,
    mistakes,
    career,
    daily_habit,
    puzzles,
    first_run,
    late_run,
    tutorial,
    summaries,
)
ON_THE_FELT = (front, solo, summaries)  # Between them, they write on it in every way.


def tour(player, parts=PARTS):
    """Yields a name for what is on screen."""
    for part in parts:
        yield from part(player)
        player.stack.go_home()
        player.wait(0)
