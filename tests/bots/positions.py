from presi_desktop.bots import make_bot
from presi_desktop.rules import Match, Move, Rules


def position(hands, *moves, preset="el_presi", **options):
    """A set deal after `moves`, each made by the seat on turn."""
    match = Match(Rules.preset(preset, **options), len(hands))
    match.deal(hands)
    for move in moves:
        match.apply(match.turn, Move.parse(move))
    return match


def choice(level, match, seat=None):
    move = make_bot(level).choose(match.view(match.turn if seat is None else seat))
    return move and str(move)
