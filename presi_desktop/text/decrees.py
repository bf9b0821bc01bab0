"""Decrees as proclamations, and as rule cards."""

from dataclasses import replace

from presi_desktop.rules import Rules
from presi_desktop.rules.cards import JACK, RANK_NAMED, THREE_OF_SPADES, card_named
from presi_desktop.rules.decrees import Call, Change, Decree, NewPower, Saying
from presi_desktop.rules.lists import USUAL
from presi_desktop.rules.options import NONE, Value

from . import N_, _
from .cards import card_name, ranks_name
from .language import capitalised, labelled
from .options import WORDS, option_label, value_label
from .players import with_titles
from .rule_cards import RuleCard, is_off, rule_card, sentence_card
from .sentences import sentence_text
from .terms import Terms

# By option and value. None stands for each value that has no words of its own.
_PROCLAMATIONS: dict[tuple[str, Value | None], str] = {
    ("deck", None): N_("We shall play with {value}!"),
    ("second_deck_from", None): N_("From {value} players, two decks shall be dealt!"),
    ("second_deck_from", 11): N_("One deck shall do for any table!"),
    ("leftovers", "dealt"): N_("Every last card shall be dealt!"),
    ("leftovers", "shown"): N_("Equal hands for all, and the rest face up!"),
    ("leftovers", "hidden"): N_("Equal hands for all, and the rest face down!"),
    ("jokers", 0): N_("The jokers are banished!"),
    ("jokers", 1): N_("Let one joker join each deck!"),
    ("jokers", 2): N_("Let two jokers join each deck!"),
    ("jokers_wild", True): N_("A joker shall stand for any card!"),
    ("jokers_wild", False): N_("A joker shall be a joker, and nothing else!"),
    ("declare_jokers", True): N_("A joker shall be whatever its player says!"),
    ("declare_jokers", False): N_("Jokers shall speak for themselves!"),
    ("ranks", None): N_("The ranks shall know their place: {value}!"),
    ("ranks", USUAL): N_("The ranks shall return to their old order!"),
    ("spade_three", True): N_("Even a joker shall bow to {card}!"),
    ("spade_three", False): N_("No joker shall bow to {card}!"),
    ("supreme", None): N_("Nothing shall stand against {card}!"),
    ("supreme", NONE): N_("No card shall reign supreme!"),
    ("suit_order", None): N_("The suits shall know their place: {value}!"),
    ("suit_order", NONE): N_("All suits are created equal!"),
    ("twos", "clear"): N_("A 2 shall sweep the table!"),
    ("twos", "high"): N_("The 2s shall rank highest, and clear nothing!"),
    ("twos", "low"): N_("The 2s are cast down to the very bottom!"),
    ("twos_needed", "same"): N_("It shall take a 2 for every card cleared!"),
    ("twos_needed", "one_fewer"): N_("One 2 fewer shall be enough to clear!"),
    ("twos_needed", "one"): N_("A single 2 shall clear anything!"),
    ("twos_wild", True): N_("Let the 2s run wild!"),
    ("twos_wild", False): N_("The 2s shall be wild no more!"),
    ("reversed_clears", True): N_("When the order is reversed, 3s shall clear!"),
    ("reversed_clears", False): N_("3s shall clear nothing, in any order!"),
    ("last_two_loses", True): N_("Whoever finishes on a forbidden card shall come last!"),
    ("last_two_loses", False): N_("You may finish on any card you please!"),
    ("foul_finish", "twos"): N_("It is forbidden to finish on a 2!"),
    ("foul_finish", "top_rank"): N_("It is forbidden to finish on the top rank!"),
    ("foul_finish", "power_cards"): N_("It is forbidden to finish on any power card!"),
    ("opener", None): N_("Whoever holds {card} shall open!"),
    ("opener", "lowest"): N_("Whoever holds the lowest card shall open!"),
    ("opener", "first_seat"): N_("Whoever is dealt first shall open!"),
    ("opening", "leads"): N_("Whoever opens may lead as they please!"),
    ("opening", "in_set"): N_("The opening card must be played at once!"),
    ("opening", "alone"): N_("The opening card shall be played alone!"),
    ("equal_rank", "no"): N_("There shall be no matching. Go higher!"),
    ("equal_rank", "allowed"): N_("Matching is allowed, and harms nobody!"),
    ("equal_rank", "skips"): N_("A match shall skip the next player!"),
    ("equal_rank", "skips_each"): N_("A match shall skip a player for every card!"),
    ("equal_rank", "binds"): N_("After a match, match again or miss your turn!"),
    ("bigger_sets", True): N_("There is strength in numbers: bigger sets shall win!"),
    ("bigger_sets", False): N_("A set shall be met by a set of its own size!"),
    ("bigger_not_lower", True): N_("Even a bigger set shall need the rank!"),
    ("bigger_not_lower", False): N_("A bigger set shall win, however low!"),
    ("passing", "free"): N_("Those who pass may come back in!"),
    ("passing", "locks"): N_("Those who pass shall sit the trick out!"),
    ("passing", "one_lap"): N_("One turn each, and then the table clears!"),
    ("must_play", True): N_("Whoever can play, shall play!"),
    ("must_play", False): N_("Everybody has the right to pass!"),
    ("play_on", True): N_("If nobody answers, you may beat your own cards!"),
    ("play_on", False): N_("Nobody shall play on their own cards!"),
    ("four_clears", True): N_("Four in a row shall sweep the table!"),
    ("four_clears", False): N_("Four in a row shall clear nothing!"),
    ("discard_fours", True): N_("Four of a kind may be thrown away!"),
    ("discard_fours", False): N_("Four of a kind shall not be thrown away!"),
    ("complete_four", True): N_("Anybody may jump in to make four!"),
    ("complete_four", False): N_("Everybody shall wait their turn!"),
    ("revolution", True): N_("Four of a kind shall start a revolution!"),
    ("revolution", False): N_("Revolutions are hereby banned!"),
    ("jack_reverses", True): N_("{ranks} shall turn the order upside down!"),
    ("jack_reverses", False): N_("{ranks} shall leave the order alone!"),
    ("eight_clears", True): N_("Every 8 shall sweep the table!"),
    ("eight_clears", False): N_("The 8s are stripped of their power!"),
    ("runs", True): N_("Let there be runs!"),
    ("runs", False): N_("Runs are hereby banned!"),
    ("run_length", None): N_("A run shall take at least {value} cards!"),
    ("run_suits", "one"): N_("A run shall keep to one suit!"),
    ("run_suits", "any"): N_("The suits may mingle in a run!"),
    ("runs_overlap", True): N_("One rank higher shall beat a run!"),
    ("runs_overlap", False): N_("A run shall start above the last one's top!"),
    ("suit_lock", True): N_("A suit played twice shall be followed by all!"),
    ("suit_lock", False): N_("The suits are set free!"),
    ("going_out_clears", True): N_("Nobody shall answer a player's last cards!"),
    ("going_out_clears", False): N_("Even a player's last cards may be answered!"),
    ("turn_rank", None): N_("{ranks} shall send play the other way!"),
    ("turn_rank", NONE): N_("Play shall keep to one direction!"),
    ("pass_rank", None): N_("Whoever plays {ranks} shall pass cards on!"),
    ("pass_rank", NONE): N_("No more cards shall be passed on!"),
    ("drop_rank", None): N_("Whoever plays {ranks} shall drop more cards!"),
    ("drop_rank", NONE): N_("No more cards shall be dropped!"),
    ("clear_rank", None): N_("{ranks} shall sweep the table!"),
    ("clear_rank", NONE): N_("The rank that cleared is stripped of its power!"),
    ("skip_rank", None): N_("{ranks} shall skip the next players!"),
    ("skip_rank", NONE): N_("The rank that skipped is stripped of its power!"),
    ("low_rank", None): N_("After {ranks}, the only way is down!"),
    ("low_rank", NONE): N_("No rank shall send play lower!"),
    ("exchange", "in_turn"): N_("The losers shall pay first!"),
    ("exchange", "at_once"): N_("Cards shall be swapped unseen!"),
    ("exchange", "asks"): N_("The winners shall ask for the cards that they want!"),
    ("titles_last", None): N_("All titles shall end every {value} rounds!"),
    ("titles_last", 0): N_("Titles shall be handed on from round to round!"),
    ("titles_last", 1): N_("All titles are abolished!"),
    ("tribute_by_seats", True): N_("The bigger the table, the bigger the tax!"),
    ("tribute_by_seats", False): N_("The tax shall be the same at any table!"),
    ("tribute", None): N_("The {loser} shall pay a tax of {value}!"),
    ("tribute", 0): N_("The {loser} shall pay no tax!"),
    ("vice_tribute", None): N_("The {vice_loser} shall pay a tax of {value}!"),
    ("vice_tribute", 0): N_("The {vice_loser} shall pay no tax!"),
    ("vice_pays", "president"): N_("All taxes shall go to the President!"),
    ("vice_pays", "vice_president"): N_("The Vice President shall have a share of the taxes!"),
    ("tribute_twos", True): N_("Not even 2s shall escape the tax!"),
    ("tribute_twos", False): N_("2s shall be free of tax!"),
    ("returns", "worst"): N_("The winners shall give back their lowest cards!"),
    ("returns", "choice"): N_("The winners shall give back what they please!"),
    ("cabinet", "off"): N_("The cabinet is dissolved!"),
    ("cabinet", "titles"): N_("There shall be a Treasurer and a Secretary!"),
    ("cabinet", "trade"): N_("The Treasurer and the Secretary shall trade a card!"),
    ("later_lead", "scumbag"): N_("The {loser} shall lead every round!"),
    ("later_lead", "president"): N_("The President shall lead every round!"),
    ("later_lead", "after_scumbag"): N_("The player after the {loser} shall lead every round!"),
    ("later_lead", "opener"): N_("The opening card shall lead every round!"),
    ("reseat", True): N_("Everybody shall sit in order of rank!"),
    ("reseat", False): N_("Everybody shall keep their own seat!"),
    ("president_falls", True): N_("A beaten President shall fall to last place!"),
    ("president_falls", False): N_("A beaten President shall play on with dignity!"),
}


def decree_text(decree: Decree, terms: Terms) -> str:
    match decree:
        case Change(option, value):
            return _proclamation(option, value, terms)
        case NewPower(sentence):
            return _("Be it known: {rule}").format(rule=sentence_text(sentence, terms))
        case Saying(words):
            return _("“{words}”").format(words=words)
        case Call(card):
            if card is None:
                return _("Whoever plays two or more cards shall be called on!")
            return _("Everyone shall be called on when {card} is played!").format(
                card=card_name(card, terms.pack)
            )


def decree_card(decree: Decree, rules: Rules, terms: Terms) -> RuleCard:
    """The rule that `decree` adds to `rules`."""
    text = decree_text(decree, terms)
    match decree:
        case Change(option, value):
            card = rule_card(rules.changed({option: value}), option, terms)
            return replace(card, text=text) if is_off(option, value) else card
        case NewPower(sentence):
            return sentence_card(rules, sentence, terms)
        case Saying():
            return RuleCard(text, _("The game shows it; you enforce it."), "secretary")
        case Call(called_on):
            return RuleCard(_("A party call"), text, f"{called_on or 'KC KH'} > cup")


def _proclamation(option: str, value: Value, terms: Terms) -> str:
    template = _PROCLAMATIONS.get((option, value)) or _PROCLAMATIONS.get((option, None))
    if template is None:  # a new option that has none yet
        if value is True:
            return _("Be it known: {rule}").format(rule=with_titles(WORDS[option].sentence, terms))
        return labelled(option_label(option, terms), value_label(option, value, terms))
    text = with_titles(
        template,
        terms,
        value=value_label(option, value, terms),
        card=card_name(card_named(str(value)) or THREE_OF_SPADES, terms.pack),
        ranks=ranks_name(RANK_NAMED.get(str(value), JACK), terms.pack),
    )
    return capitalised(text)
