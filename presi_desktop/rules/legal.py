"""Whether a move is legal, judged from one seat's view. `plays` has the conditions on cards."""

from .cards import RANK_NAMED
from .decrees import read_decree
from .exchange import ranks_of_the_pack, ranks_to_ask_for
from .listing import has_only_forbidden_leads, may_pass
from .moves import PASSING, PLAYING, Kind, Move
from .options import Rules
from .plays import check_discard, check_play, check_turn, left_after
from .powers import forbidden_by
from .refusals import IllegalMove, Reason
from .view import IN_PLAY, Debt, Phase, View

_WRONG_COUNT = {
    Kind.GIVE: (Reason.GIVE_ONE, Reason.GIVE_COUNT),
    Kind.DISCARD: (Reason.DISCARD_ONE, Reason.DISCARD_COUNT),
}


def check(view: View, move: Move) -> None:
    """Raise IllegalMove unless the seat that has this view may make `move`."""
    if view.debt is not None:
        _check_payment(view, view.debt, move)
    elif view.asking is not None:
        _check_question(view, move)
    elif view.phase is not IN_PLAY:
        _check_between_rounds(view, move)
    elif move.kind is PASSING:
        check_turn(view)
        if view.top is None:
            raise IllegalMove(Reason.LEADER_MUST_PLAY)
        if not may_pass(view):
            raise IllegalMove(Reason.MUST_PLAY)
    elif move.kind is PLAYING:
        play = check_play(view, move.cards, move.declared)
        if (sentence := forbidden_by(view, play)) and not has_only_forbidden_leads(view):
            raise IllegalMove(Reason.FORBIDDEN, sentence=sentence)
    elif move.kind is Kind.DISCARD:
        check_discard(view, move.cards)
    elif move.kind is Kind.GIVE:
        raise IllegalMove(Reason.NOTHING_TO_GIVE)
    elif move.kind is Kind.ASK:
        raise IllegalMove(Reason.NOTHING_TO_ASK)
    else:
        raise IllegalMove(Reason.NO_DECREE_OWED)


def refusal(view: View, move: Move) -> IllegalMove | None:
    """Why `move` is illegal, or None if it is legal."""
    try:
        check(view, move)
    except IllegalMove as refused:
        return refused
    return None


def has_out_of_turn_moves(rules: Rules) -> bool:
    return rules.discard_fours or rules.complete_four


def may_pass_blind(table: View) -> bool:
    """Whether the seat on turn may pass, whatever it holds."""
    following = table.phase is IN_PLAY and table.top is not None and table.debt is None
    return following and not table.rules.must_play


def may_come_back(rules: Rules) -> bool:
    """Whether a seat that has passed can have another turn in the trick."""
    return rules.passing == "free"


def _check_between_rounds(view: View, move: Move) -> None:
    if view.phase is Phase.OVER:
        raise IllegalMove(Reason.MATCH_OVER)
    if view.phase is Phase.DEAL:
        raise IllegalMove(Reason.NO_DECREE_OWED if move.kind is Kind.DECREE else Reason.DEAL_DUE)
    if move.kind is not Kind.DECREE:
        raise IllegalMove(Reason.DECREE_OWED)
    check_turn(view)
    read_decree(move.text, view.rules)


def _check_question(view: View, move: Move) -> None:
    assert view.asking is not None
    if move.kind is not Kind.ASK:
        raise IllegalMove(Reason.ASK_FIRST if view.seat == view.turn else Reason.EXCHANGE_FIRST)
    check_turn(view)
    if (rank := RANK_NAMED.get(move.text)) not in ranks_of_the_pack(view):
        raise IllegalMove(Reason.NOT_IN_THE_PACK)
    if rank not in ranks_to_ask_for(view):
        raise IllegalMove(Reason.ASKED_ALREADY if rank in view.asking.missed else Reason.TWOS_LAST)


def _check_payment(view: View, debt: Debt, move: Move) -> None:
    if move.kind is not debt.paid_with(()).kind:
        raise IllegalMove(Reason.CARDS_OWED if view.phase is IN_PLAY else Reason.EXCHANGE_FIRST)
    check_turn(view)
    left_after(view, move.cards)
    if len(move.cards) != debt.count:
        one, several = _WRONG_COUNT[move.kind]
        raise IllegalMove(one if debt.count == 1 else several, count=debt.count)
