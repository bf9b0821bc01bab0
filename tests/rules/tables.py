"""Small matches that the tests of the rules start from."""

from presi_desktop.rules import Match, Move, Rules


def table(hands, *moves, preset="el_presi", **options):
    """A match with the set deal `hands`, after `moves`, each made by the seat on turn."""
    match = Match(Rules.preset(preset, **options), players=hands.count("|") + 1)
    match.deal(hands.split("|"))
    return after(match, *moves)


def after(match, *moves):
    for move in moves:
        match.apply(match.turn, Move.parse(move))
    return match


def wins(count, **options):
    """A match in which seat 0 has won all `count` rounds, with no exchange."""
    match = Match(Rules.preset(tribute=0, later_lead="president", **options), players=3)
    for _ in range(count):
        match.deal(["3C", "4C", "5C"])
        after(match, "play 3C", "play 4C")
    return match
