"""Who is asked for a move, and in what order. The arena and the live table share it."""

from hashlib import sha256

from ..rules import Match


def asking_order(match: Match, mover: int | None) -> list[int]:
    """The seats to ask after a move by `mover`, or after a deal if that is None.

    First come those who may move out of turn, in turn order from the mover (after a deal, the
    seat on turn) with the mover last, and then the seat on turn. The first to answer with a move
    makes it, and the asking starts again. Empty when a deal is due and at the end.
    """
    turn = match.turn
    if turn is None:
        return []
    start = turn if mover is None else mover
    seats = (*match.view(None).seats_after(start), start)
    return [*(seat for seat in seats if seat != turn and match.legal_moves(seat)), turn]


def bot_seed(match_seed: int, seat: int) -> int:
    """The seed for a seat's bot: a hash, so that no bot holds the seed of the shuffle."""
    return int.from_bytes(sha256(f"bot/{match_seed}/{seat}".encode()).digest()[:8])
