"""What the live table asks and answers."""

from collections.abc import Sequence

from presi_desktop.rules import Cards
from presi_desktop.rules.legal import refusal
from presi_desktop.rules.refusals import IllegalMove, Reason
from presi_desktop.table import Obstacle, TableState
from presi_desktop.table.actions import Remark, Stake
from presi_desktop.table.prompts import Prompt, Task

from . import N_, _, explain
from .cards import card_count, card_name, cards_name, combo_name, suits_name
from .coach import move_label
from .language import capitalised
from .packs import Pack

_TASKS = {
    Task.NOTHING: N_("The round is over"),
    Task.WAIT: N_("Waiting for {name}…"),
    Task.DISCARD: N_("Pick {cards} to discard"),
    Task.GIVE: N_("Pick {cards} for {name}"),
    Task.ASK: N_("Ask {name} for a rank: you are owed {cards}"),
    Task.OPEN: N_("Your lead: open with {card}"),
    Task.LEAD: N_("Your lead: pick any cards of one rank"),
    Task.LEAD_SET_OR_RUN: N_("Your lead: pick a card, a set or a run"),
    Task.PLAY_ON: N_("Play on, or pass to clear"),
    Task.MATCH: N_("Match {cards}, or miss your turn"),
    Task.MATCH_OR_GO_WEAKER: N_("Match {cards}, or go weaker"),
    Task.GO_WEAKER: N_("Go weaker than {cards}"),
    Task.MATCH_OR_BEAT: N_("Your turn: match or beat {cards}"),
    Task.BEAT: N_("Your turn: beat {cards}"),
}
_UNABLE = {
    Task.PLAY_ON: N_("Pass to clear the table"),
    Task.MATCH: N_("You can't match {cards}"),
    Task.MATCH_OR_GO_WEAKER: N_("You can't match {cards} or go weaker"),
    Task.GO_WEAKER: N_("You have nothing weaker than {cards}"),
    Task.MATCH_OR_BEAT: N_("You can't match or beat {cards}"),
    Task.BEAT: N_("You can't beat {cards}"),
}
_OBSTACLES = {
    Obstacle.TOO_SOON: N_("One moment."),
    Obstacle.NOT_YOUR_TURN: N_("It is not your turn."),
    Obstacle.CANNOT_PASS: N_("You can't pass now."),
    Obstacle.MUST_PLAY: N_("You can't pass now."),
    Obstacle.NO_MOVE: N_("You have no move to make."),
    Obstacle.NOTHING_TO_UNDO: N_("There is nothing to take back."),
    Obstacle.JUST_MET: N_("The board has just met."),
}
_REMARKS = {
    Remark.TAKEN_BACK: N_("The move is taken back."),
    Remark.BACK_IN_THE_TRICK: N_("You are back in this trick."),
    Remark.ROUND_ASSISTED: N_("Help is free. The round just won't count for your level."),
    Remark.QUICK_HINT: N_("The bots' process failed twice, so this hint is Normal's."),
    Remark.STAND_IN: N_(
        "The bots' process failed twice, so Normal stands in. This round is not rated."
    ),
}
_STAKES = {
    Stake.STAR: N_(
        "With a hint or an undo, this match can't earn the star for winning without them."
    ),
    Stake.DAILY_RESULT: N_("With a hint or an undo, the day's best medal is bronze."),
}


def prompt_text(prompt: Prompt, names: Sequence[str], pack: Pack) -> str:
    return _((_TASKS if prompt.able else _UNABLE)[prompt.task]).format(
        name="" if prompt.seat is None else names[prompt.seat],
        card=card_name(prompt.card, pack) if prompt.card else "",
        cards=combo_name(prompt.top, pack) if prompt.top else card_count(prompt.owed),
    )


def prompt_note(prompt: Prompt, pack: Pack) -> str:
    """What else there is to know before following, if anything."""
    notes = [_("low cards win")] if prompt.low_cards_win else []
    if prompt.suits:
        notes.append(_("only {suits}").format(suits=suits_name(prompt.suits, pack)))
    if prompt.fewer:
        notes.append(_("{cards} will do").format(cards=cards_name(prompt.fewer, pack)))
    if prompt.forbidden and not notes:
        return explain(IllegalMove(Reason.FORBIDDEN, sentence=prompt.forbidden), pack)
    if prompt.needs_more and not notes:
        return _("The same power now takes more cards")
    return capitalised(" · ".join(notes))


def pick_text(state: TableState, picked: Cards, names: Sequence[str], pack: Pack) -> str:
    """The move that `picked` would make, or why it can't, or else the prompt."""
    view = state.view
    if picked and not state.picking.questions:
        move = state.picking.move(picked)
        refused = refusal(view, move)
        if refused is None and view.debt and view.debt.receiver is not None:
            text = _("Give {cards} to {name}")
            return text.format(cards=cards_name(picked, pack), name=names[view.debt.receiver])
        if refused is None:
            return move_label(view, move, pack)
        if state.picking.on_turn:
            return explain(refused, pack)
    return prompt_text(state.prompt, names, pack)


def whose_hand(state: TableState, names: Sequence[str]) -> str:
    """Greets the person whose open hand has come up."""
    assert state.view.seat is not None
    text = _("Your turn, {name}") if state.picking.on_turn else _("Your cards, {name}")
    return text.format(name=names[state.view.seat])


def curtain_heading(state: TableState, names: Sequence[str], acting: int | None) -> str:
    """Whom it waits for or, if nobody, what the seat that is shown `acting` does."""
    sharing, seat = state.sharing, state.curtain.seat
    if seat is not None:
        again = state.same_person_again and sharing.borrower is None
        text = _("Your turn, {name}") if again else _("Give the screen to {name}")
        return text.format(name=names[seat])
    if acting is None:
        return ""
    if acting != sharing.passing:
        text = "" if state.seats[acting].is_human else _("{name} is playing…")
    elif acting in sharing.staying_out:
        text = _("{name} is staying out")
    else:
        text = _("{name} can't answer that")
    return text.format(name=names[acting])


def look_text(name: str) -> str:
    return _("{name} looked at their cards out of turn.").format(name=name)


def obstacle_text(obstacle: Obstacle) -> str:
    return _(_OBSTACLES[obstacle])


def remark_text(remark: Remark) -> str:
    return _(_REMARKS[remark])


def stake_text(stake: Stake) -> str:
    return _(_STAKES[stake])
