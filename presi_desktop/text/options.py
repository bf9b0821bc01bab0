"""Each option's name, values and help, in players' language."""

from dataclasses import dataclass, field

from presi_desktop.rules.cards import RANK_NAMED, card_named
from presi_desktop.rules.options import NONE, Group, Value
from presi_desktop.storage.history.origins import CAREER_RULES, DAILY_RULES
from presi_desktop.storage.settings.rule_sets import preset_listed_as

from . import N_, _
from .cards import card_name, rank_label, suits_name
from .language import capitalised
from .packs import for_pack
from .players import with_titles
from .terms import Terms


@dataclass(frozen=True)
class _Text:
    label: str
    help: str
    values: dict[Value, str] = field(default_factory=dict)


_GROUPS = {
    Group.DECK: N_("Deck"),
    Group.TWOS: N_("The 2s"),
    Group.TRICKS: N_("Tricks"),
    Group.TWISTS: N_("Twists"),
    Group.POWERS: N_("Powers"),
    Group.EXCHANGE: N_("Exchange"),
    Group.MATCH: N_("Match"),
}
_PRESETS = {
    "el_presi": (N_("El Presi"), N_("Fast and cheeky: wild 2s, skips and discards.")),
    "classic": (N_("Classic"), N_("The plain game: climb higher, and one 2 clears anything.")),
    "daifugo": (N_("Daifugo"), N_("The Japanese game: revolutions, runs and locked suits.")),
    "basic": (N_("Basic"), N_("As the rule books give it: always go higher, with no twists.")),
    "french": (N_("French"), N_("The queen of hearts leads, and a match means match or miss.")),
    "german": (N_("German"), N_("A short game with 32 cards, and new seats every round.")),
    "spanish": (N_("Spanish"), N_("The Spanish pack of forty, where 2s clear the table.")),
    "flemish": (N_("Flemish"), N_("Bigger sets win, and after a 7 you must go lower.")),
    "norwegian": (N_("Norwegian"), N_("The 3 of clubs beats everything, and four in a row clear.")),
    "warlords": (N_("Warlords"), N_("Bigger sets win, and one 2 clears anything.")),
    "college": (N_("College"), N_("For a party: skips, a cabinet, new seats and decrees.")),
    "tycoon": (N_("Tycoon"), N_("Three rounds for four, with revolutions and two jokers.")),
    "daifugo_local": (
        N_("Local Daifugo"),
        N_("Daifugo where 5s, 7s, 9s, 10s and jacks have powers."),
    ),
}
_NO_RANK: dict[Value, str] = {NONE: N_("No rank")}
_TEXTS = {
    "min_players": _Text(N_("Fewest players"), N_("New game warns about a smaller table.")),
    "max_players": _Text(N_("Most players"), N_("New game warns about a larger table.")),
    "deck": _Text(
        N_("Cards"),
        N_("The Spanish pack of forty has no 8s, 9s or 10s. The pack of 32 starts at the 7."),
        {"full": N_("52 cards"), "forty": N_("40 cards"), "thirty_two": N_("32 cards")},
    ),
    "leftovers": _Text(
        N_("Leftover cards"),
        N_("Deal every card, or give everybody as many and leave the rest out of the round."),
        {"dealt": N_("Are dealt"), "shown": N_("Lie face up"), "hidden": N_("Lie face down")},
    ),
    "supreme": _Text(
        N_("Supreme card"),
        N_("Played alone, this card beats anything and clears the table."),
        {NONE: N_("None")},
    ),
    "suit_order": _Text(
        N_("Order of suits"),
        N_("From low to high. Where matching is not allowed, a higher suit beats the same rank."),
        {NONE: N_("None")},
    ),
    "second_deck_from": _Text(
        N_("Second deck from"),
        N_("With this many players or more, two decks are shuffled together."),
        {11: N_("Never")},
    ),
    "jokers": _Text(
        N_("Jokers in each deck"), N_("Jokers outrank every other card."), {0: N_("None")}
    ),
    "jokers_wild": _Text(
        N_("Jokers are wild"), N_("A joker played with other cards counts as one more of them.")
    ),
    "spade_three": _Text(
        N_("3 of spades beats a joker"),
        N_("The 3 of spades may be played on a single joker, and clears the table."),
    ),
    "twos": _Text(
        N_("The 2s"),
        N_("A 2 can clear the table, simply rank above the ace, or be the lowest card of all."),
        {"clear": N_("Clear the table"), "high": N_("Are high"), "low": N_("Are low")},
    ),
    "twos_needed": _Text(
        N_("2s needed to clear"),
        N_("How many 2s it takes to clear a pair or a bigger set."),
        {"same": N_("As many"), "one_fewer": N_("One fewer"), "one": N_("Just one")},
    ),
    "twos_wild": _Text(
        N_("2s are wild"),
        N_("A 2 played with another rank counts as one more of it, and loses its own power."),
    ),
    "reversed_clears": _Text(
        N_("3s clear when reversed"),
        N_("While the order is upside down, 3s clear the table as 2s usually do."),
    ),
    "foul_finish": _Text(
        N_("Losing last cards"),
        N_(
            "What you may not finish on: a 2, whichever rank is strongest at that moment, or also "
            "a joker, a clearing 8, the trumping 3 of spades and the supreme card."
        ),
        {"twos": N_("The 2s"), "top_rank": N_("The top rank"), "power_cards": N_("Any power card")},
    ),
    "opener": _Text(
        N_("First lead goes to"),
        N_("Whoever holds this card starts the first round. With no holder, the first seat does."),
        {"lowest": N_("The lowest card"), "first_seat": N_("The first seat")},
    ),
    "last_two_loses": _Text(
        N_("Finishing on a 2 loses"),
        N_("Go out with a 2 among your last cards, and you take the worst free place."),
    ),
    "opening": _Text(
        N_("The opening card"),
        N_("Its holder starts the first round, and may have to play it."),
        {
            "leads": N_("Leads anything"),
            "in_set": N_("Must be played"),
            "alone": N_("Opens alone"),
        },
    ),
    "equal_rank": _Text(
        N_("Matching the rank"),
        N_(
            "Whether the same rank may follow. It can skip the next player, skip one for each "
            "card, or make the next player match too or miss their turn."
        ),
        {
            "no": N_("Not allowed"),
            "allowed": N_("Allowed"),
            "skips": N_("Skips a player"),
            "skips_each": N_("Skips one per card"),
            "binds": N_("Match or miss"),
        },
    ),
    "bigger_sets": _Text(
        N_("Bigger sets win"), N_("More cards of any rank beat fewer: any pair beats a single.")
    ),
    "passing": _Text(
        N_("After a pass"),
        N_(
            "A player who passed may come back in, or must sit the trick out. "
            "With one lap, everybody gets one turn and then the table clears."
        ),
        {"free": N_("Come back in"), "locks": N_("Sit it out"), "one_lap": N_("One lap only")},
    ),
    "bigger_not_lower": _Text(
        N_("Bigger sets need the rank"), N_("A bigger set may not be of a lower rank.")
    ),
    "must_play": _Text(
        N_("Play if you can"), N_("You may pass only when nothing in your hand can follow.")
    ),
    "play_on": _Text(
        N_("Play on your own cards"),
        N_("When nobody answers you, you may beat your own play before the table clears."),
    ),
    "four_clears": _Text(
        N_("Four in a row clears"),
        N_("Four cards of one rank on top of the pile clear the table, in one play or several."),
    ),
    "discard_fours": _Text(
        N_("Discard four of a kind"),
        N_("Throw four of a kind away at any moment. It costs no turn."),
    ),
    "complete_four": _Text(
        N_("Jump in to make four"),
        N_(
            "Anybody may add the cards that make four of a kind on the pile, even out of turn. "
            "That clears the table."
        ),
    ),
    "revolution": _Text(
        N_("Revolution"),
        N_("A set of four or more turns the order of ranks upside down for the round."),
    ),
    "jack_reverses": _Text(
        N_("Jacks reverse"), N_("Jacks turn the order upside down until the table clears.")
    ),
    "eight_clears": _Text(N_("8s clear"), N_("Any set of 8s clears the table.")),
    "runs": _Text(
        N_("Runs"),
        N_(
            "Three or more cards in a row of one suit are a play. "
            "Only a run of the same length follows it."
        ),
    ),
    "suit_lock": _Text(
        N_("Suit lock"),
        N_("After two plays in the same suits, everybody must follow them until the table clears."),
    ),
    "going_out_clears": _Text(
        N_("Going out clears"), N_("Nobody gets to answer a player's last cards.")
    ),
    "turn_rank": _Text(
        N_("Changes direction"), N_("A set of this rank sends play round the other way."), _NO_RANK
    ),
    "pass_rank": _Text(
        N_("Passes cards on"),
        N_("For each card of this rank that you play, give one to the next player."),
        _NO_RANK,
    ),
    "drop_rank": _Text(
        N_("Drops cards"), N_("For each card of this rank that you play, discard one."), _NO_RANK
    ),
    "clear_rank": _Text(N_("Clears"), N_("A set of this rank clears the table."), _NO_RANK),
    "skip_rank": _Text(
        N_("Skips"), N_("Each card of this rank that you play skips one player."), _NO_RANK
    ),
    "low_rank": _Text(
        N_("Sends play lower"),
        N_("A set of this rank must be followed by a weaker one, not a stronger."),
        _NO_RANK,
    ),
    "tribute_by_seats": _Text(
        N_("Bigger tables pay more"),
        N_("Last pays first 1 card at three seats, 2 at four and 3 at six. Others pay one fewer."),
    ),
    "tribute": _Text(
        N_("The {loser} pays"),
        N_("How many of their best cards the {loser} gives to the President."),
        {0: N_("Nothing"), 1: N_("1 card"), 2: N_("2 cards"), 3: N_("3 cards")},
    ),
    "vice_tribute": _Text(
        N_("The {vice_loser} pays"),
        N_("How many of their best cards the second to last player gives, from four players."),
        {0: N_("Nothing"), 1: N_("1 card"), 2: N_("2 cards")},
    ),
    "vice_pays": _Text(
        N_("Second tribute goes to"),
        N_("Who collects from the {vice_loser}."),
        {"vice_president": N_("Vice President"), "president": N_("President")},
    ),
    "tribute_twos": _Text(
        N_("2s must be paid"), N_("When this is off, the losers keep their 2s and pay other cards.")
    ),
    "returns": _Text(
        N_("Cards given back"),
        N_("The winners give back their lowest cards, or any that they choose."),
        {"worst": N_("The lowest"), "choice": N_("Free choice")},
    ),
    "cabinet": _Text(
        N_("The cabinet"),
        N_(
            "At a large table, third place is Treasurer and fourth is Secretary. "
            "From six players they can also trade a card."
        ),
        {"off": N_("Off"), "titles": N_("Titles only"), "trade": N_("Titles and trade")},
    ),
    "scoring": _Text(
        N_("Points go to"),
        N_("Two points for first and one for second, or a point for each player you beat."),
        {"top_two": N_("The top two"), "every_place": N_("Every place")},
    ),
    "target_points": _Text(
        N_("Points to win"),
        N_("The match ends after the round in which somebody gets there."),
        {0: N_("No target")},
    ),
    "max_rounds": _Text(
        N_("Most rounds"), N_("The match ends after this many rounds."), {0: N_("No limit")}
    ),
    "later_lead": _Text(
        N_("Later rounds start with"),
        N_("Who leads once the exchange is over."),
        {
            "scumbag": N_("The {loser}"),
            "president": N_("The President"),
            "after_scumbag": N_("After the {loser}"),
            "opener": N_("The opening card"),
        },
    ),
    "reseat": _Text(
        N_("Change seats"), N_("After each round, players sit in the order that they finished.")
    ),
    "president_falls": _Text(
        N_("The President falls"),
        N_("When somebody else goes out first, the President drops to the worst free place."),
    ),
    "decrees": _Text(
        N_("Decrees"),
        N_("A President with enough wins makes a new rule after each round that they win."),
    ),
    "decree_wins": _Text(
        N_("Wins for a decree"),
        N_("How many rounds a President must have won. In a short match, make it one."),
    ),
}


def option_label(name: str, terms: Terms) -> str:
    return with_titles(for_pack(_TEXTS[name].label, terms.pack), terms)


def option_help(name: str, terms: Terms) -> str:
    return with_titles(for_pack(_TEXTS[name].help, terms.pack), terms)


def value_label(name: str, value: Value, terms: Terms) -> str:
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    values = _TEXTS[name].values
    if value in values:
        return with_titles(values[value], terms)
    if name == "suit_order":
        return " < ".join(capitalised(suits_name(suit, terms.pack)) for suit in str(value).upper())
    if isinstance(value, str) and value in RANK_NAMED:
        return rank_label(RANK_NAMED[value], terms.pack)
    card = card_named(str(value))
    return capitalised(card_name(card, terms.pack)) if card else str(value)


def group_label(group: Group) -> str:
    return _(_GROUPS[group])


def preset_label(preset: str) -> str:
    return _(_PRESETS[preset][0])


def preset_help(preset: str) -> str:
    return _(_PRESETS[preset][1])


def rule_set_label(name: str) -> str:
    """A preset's label, or the name that a player gave their own rules."""
    if name in (CAREER_RULES, DAILY_RULES):
        return _("Career") if name == CAREER_RULES else _("Daily deal")
    preset = preset_listed_as(name)
    return preset_label(preset) if preset else name or _("Custom rules")
