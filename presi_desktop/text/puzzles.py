"""The puzzles in words: their ideas, their task, why a move is right, and a player's habits."""

from typing import NamedTuple

from presi_desktop.career.habits import Tally
from presi_desktop.career.puzzle_progress import NextPuzzle, Purpose
from presi_desktop.coach.puzzles.collection import PuzzlePack, pack_of
from presi_desktop.coach.puzzles.explaining import Explanation
from presi_desktop.coach.puzzles.ideas import Idea
from presi_desktop.rules import Cards, Move, View
from presi_desktop.rules.plays import suits_matter

from . import N_, _, pgettext
from .cards import card_name, cards_name, ranks_name
from .language import join_words
from .options import rule_set_label
from .packs import Pack
from .players import Names
from .rule_cards import RuleCard


class _Lesson(NamedTuple):
    name: str
    advice: str
    picture: str  # as a rule's
    habit: str  # what somebody does who has not learned it


_LESSONS = {
    Idea.TAKE: _Lesson(
        N_("Take the trick"),
        N_("When you need the lead now, play what nobody can beat."),
        "8H > 2S",
        N_("Letting a trick go that you could win"),
    ),
    Idea.WILD: _Lesson(
        N_("Use a wild 2"),
        N_("A 2 can join any rank, and make a set that you didn't have."),
        "QS 2H",
        N_("Overlooking a wild card"),
    ),
    Idea.BLOCK: _Lesson(
        N_("Lead what they can't follow"),
        N_("Lead more cards than a rival holds, and they have to pass."),
        "6C 6D 6S",
        N_("Leading what a short hand can follow"),
    ),
    Idea.WHOLE: _Lesson(
        N_("Keep sets whole"),
        N_("A set goes in one turn. It can be worth a higher card not to break it."),
        "JC JH",
        N_("Breaking up a set"),
    ),
    Idea.SAVE: _Lesson(
        N_("Save the 2"),
        N_("If another card will do for now, keep the 2 for when nothing else will."),
        "KC 2D",
        N_("Spending your best card too soon"),
    ),
    Idea.SKIP: _Lesson(
        N_("Skip a rival"),
        N_("Match the pile to skip the next player. With one rival left, that wins the trick."),
        "7C > 7D",
        N_("Missing a chance to skip"),
    ),
    Idea.SPLIT: _Lesson(
        N_("Break a pair"),
        N_("Played one at a time, a pair gives you two chances to take the lead."),
        "AC > AH",
        N_("Clinging to a set"),
    ),
    Idea.CONTROL: _Lesson(
        N_("Winners first"),
        N_("Lead what nobody can beat, and play your weakest cards last."),
        "AS > 4D",
        N_("Letting the lead go"),
    ),
    Idea.SACRIFICE: _Lesson(
        N_("Give up the lead"),
        N_("Let them beat a weak card, if you keep one that wins the lead back."),
        "5H > KS",
        N_("Holding on to weak cards"),
    ),
    Idea.PASS: _Lesson(
        N_("Pass on purpose"),
        N_("You don't have to play just because you can. Your cards may fit a later trick."),
        "!9S",
        N_("Playing when a pass was better"),
    ),
}
# These hold under any rules, which the lessons' words do not.
_TIPS = {
    Idea.REVOLUTION: N_("Your cards may look better upside down."),
    Idea.RUN: N_("Look along the suits, as well as at the ranks."),
    Idea.SKIP: N_("A rival who gets no turn can't go out."),
    Idea.SPLIT: N_("A set can be worth more in pieces."),
    Idea.BLOCK: N_("Nobody can follow with more cards than they hold."),
    Idea.WILD: N_("A wild card can do more in a set than alone."),
    Idea.SAVE: N_("You will need your best card later."),
    Idea.WHOLE: N_("The cheapest play would break a set."),
    Idea.PASS: N_("You don't have to play just because you can."),
    Idea.TAKE: N_("You can't afford to lose this trick."),
    Idea.CONTROL: N_("Count the plays that nobody can answer."),
    Idea.SACRIFICE: N_("You can lose the lead, if you can win it back."),
    Idea.FORCE: N_("Make them spend their best cards."),
}
_WHY = {
    Idea.REVOLUTION: N_("{right} turns the order of ranks upside down, and {wrong} does not."),
    Idea.RUN: N_("{right} sheds a whole run at once, and {wrong} does not."),
    Idea.SKIP: N_("{right} skips {name}, and {wrong} does not."),
    Idea.SPLIT: N_(
        "{right} splits your {ranks} to get more plays from them, and {wrong} does not."
    ),
    Idea.BLOCK: N_("{right} leads more cards than {name} can follow, and {wrong} does not."),
    Idea.WILD: N_("{right} puts a wild card to work, and {wrong} does not."),
    Idea.SAVE: N_("{right} saves {cards} for when nothing else will do, and {wrong} does not."),
    Idea.WHOLE: N_("{right} keeps your {ranks} together, and {wrong} breaks them up."),
    Idea.PASS: N_("{right} keeps every card for a later trick, and {wrong} now is too soon."),
    Idea.TAKE: N_("{right} is sure to win the trick, but {wrong} can lose it."),
    Idea.CONTROL: N_("{right} is sure to keep the lead, and {wrong} is not."),
    Idea.SACRIFICE: N_(
        "{right} sheds lower cards and keeps {cards} to regain the lead, and {wrong} does not."
    ),
    Idea.FORCE: N_("{right} risks your best cards to force out theirs, and {wrong} does not."),
}
_PURPOSES = {
    Purpose.LEARN: N_("Next to learn: {pack}"),
    Purpose.HABIT: N_("For your costliest habit: {pack}"),
    Purpose.AGAIN: N_("One that you missed before: {pack}"),
    Purpose.MIXED: N_("Next: spot which idea fits"),
    Purpose.PACK: N_("Next: {pack}"),
}


def pack_name(pack: PuzzlePack) -> str:
    return _(_LESSONS[pack.idea].name) if pack.idea else rule_set_label(pack.preset)


def idea_card(idea: Idea) -> RuleCard:
    """For an idea of the course."""
    name, advice, picture, _habit = _LESSONS[idea]
    return RuleCard(_(name), _(advice), picture)


def idea_tip(idea: Idea) -> str:
    return _(_TIPS[idea])


def purpose_text(chosen: NextPuzzle) -> str:
    return _(_PURPOSES[chosen.purpose]).format(pack=pack_name(pack_of(chosen.puzzle)))


def task_text(view: View, names: Names) -> str:
    rivals = [names[seat] for seat, held in enumerate(view.counts) if held and seat != view.seat]
    if len(rivals) == 1:
        return _("Empty your hand before {name}").format(name=rivals[0])
    return _("Empty your hand before the others")


def briefing(view: View, names: Names) -> str:
    """For somebody who is new to puzzles."""
    rivals = [names[seat] for seat, held in enumerate(view.counts) if held and seat != view.seat]
    if len(rivals) == 1:
        text = _(
            "{name} holds the cards marked “Not seen yet”. Just one move wins, whatever they do."
        )
        return text.format(name=rivals[0])
    return _("Your rivals share the cards marked “Not seen yet”. Just one move always wins.")


def why_text(why: Explanation, names: Names, pack: Pack, subject: str = "") -> str:
    """One sentence, which does not give the right move away. `subject` is what to call it."""

    def named(cards: Cards) -> str:
        if suits_matter(why.view.rules):
            return join_words([card_name(card, pack) for card in cards])
        return cards_name(cards, pack)

    details = {"right": subject or _("The right move")}
    details["wrong"] = _doing(why.wrong, named(why.wrong.cards) if why.wrong.cards else "")
    if fact := why.fact:
        text = _(_WHY[fact.idea])
        if fact.cards:
            details |= {"cards": named(fact.cards), "ranks": ranks_name(fact.cards[0].rank, pack)}
        if fact.seat is not None:
            details["name"] = names[fact.seat]
    elif why.reply:
        text = _(
            "{right} gives {name} no chance to play {cards}, but {wrong} does, and that beats you."
        )
        details |= {"name": names[why.reply[0]], "cards": named(why.reply[1].cards)}
    else:
        text = _("{right} leaves you an answer to whatever they play, and {wrong} does not.")
    return text.format(**details)


def _doing(move: Move, cards: str) -> str:
    if not move.cards:
        return pgettext("the subject of a sentence", "passing")
    return pgettext("the subject of a sentence", "playing {cards}").format(cards=cards)


def habit_name(idea: Idea) -> str:
    return _(_LESSONS[idea].habit)


def habit_count(habit: Tally, rounds: int) -> str:
    text = _("{times} times in your last {rounds} rounds.")
    if habit.before > habit.times:
        text = _("{times} times in your last {rounds} rounds, down from {before}.")
    return text.format(times=habit.times, rounds=rounds, before=habit.before)


def mended_count(habit: Tally, rounds: int) -> str:
    text = _("Down from {before} times to {times}, in {rounds} rounds.")
    return text.format(before=habit.before, times=habit.times, rounds=rounds)
