"""All that is said of each option and its values, in players' language."""

from dataclasses import dataclass, field

from presi_desktop.rules import PRESETS
from presi_desktop.rules.cards import RANK_NAMED, card_named
from presi_desktop.rules.lists import USUAL, parse_ranks
from presi_desktop.rules.options import NONE, Group, Value
from presi_desktop.rules.sentences import parse_sentences
from presi_desktop.storage.history.origins import CAREER_RULES, DAILY_RULES
from presi_desktop.storage.settings.rule_sets import RuleSet, preset_listed_as
from presi_desktop.storage.typed_text import search_key

from . import N_, _
from .cards import card_name, rank_label, suits_name
from .language import capitalised
from .packs import for_pack
from .players import with_titles
from .sentences import short_name
from .terms import Terms


@dataclass(frozen=True)
class Words:
    """For an option, or for one of its values, which takes the option's where it has none."""

    label: str = ""  # beside the option's control, or on it for a value
    sentence: str = ""  # what the rule does
    picture: str = ""  # a pattern for `picture_like`
    name: str = ""  # of the rule, where the labels would not read well by themselves
    values: "dict[Value, Words]" = field(default_factory=dict)


def _power(label: str, sentence: str, picture: str, name: str) -> Words:
    return Words(label, sentence, picture, name, {NONE: Words(N_("No rank"))})


_GROUPS = {
    Group.DECK: N_("Deck"),
    Group.TWOS: N_("The 2s"),
    Group.TRICKS: N_("Tricks"),
    Group.TWISTS: N_("Twists"),
    Group.POWERS: N_("Our own"),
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
WORDS = {
    "min_players": Words(
        N_("Fewest players"), N_("New game warns about a smaller table."), "people"
    ),
    "max_players": Words(N_("Most players"), N_("New game warns about a larger table."), "people"),
    "deck": Words(
        N_("Cards"),
        values={
            "full": Words(
                N_("52 cards"), N_("The whole pack is dealt."), "= 2C 8D KH AS", N_("52 cards")
            ),
            "forty": Words(
                N_("40 cards"),
                N_("The jack comes straight after the 7."),
                "= 6D 7D JD QD",
                N_("The Spanish pack of forty"),
            ),
            "thirty_two": Words(
                N_("32 cards"),
                N_("There are 32 cards, from the 7 up. With no 2s, the ace is the highest."),
                "= 7C > AH",
                N_("A short pack"),
            ),
        },
    ),
    "ranks": Words(
        N_("Order of ranks"),
        N_("From low to high: {ladder}."),
        "= {ends}",
        N_("Our own order of ranks"),
        {USUAL: Words(N_("As usual"), name=N_("The usual order of ranks"))},
    ),
    "leftovers": Words(
        N_("Leftover cards"),
        values={
            "dealt": Words(
                N_("Are dealt"),
                N_("Every card is dealt, so some players may get one more."),
                "= lD hS > person",
            ),
            "shown": Words(
                N_("Lie face up"),
                N_("Everybody gets as many cards. The rest lie face up, out of play."),
                "= lD hS > eye",
            ),
            "hidden": Words(
                N_("Lie face down"),
                N_("Everybody gets as many cards. The rest lie face down, out of play."),
                "= lD hS > eye_off",
            ),
        },
    ),
    "supreme": Words(
        N_("Supreme card"),
        N_("Played alone, this card beats anything and clears the table."),
        "hC hH > {card} > sweep",
        N_("{card} beats everything"),
        {NONE: Words(N_("None"), name=N_("No supreme card"))},
    ),
    "suit_order": Words(
        N_("Order of suits"),
        N_("From low to high. Where matching is not allowed, a higher suit beats the same rank."),
        "m{low} > m{high}",
        values={NONE: Words(N_("None"))},
    ),
    "second_deck_from": Words(
        N_("Second deck from"),
        N_("From {count} players, two decks are dealt."),
        "= AS AS",
        values={11: Words(N_("Never"), N_("One deck is dealt, however many play."), "= AS")},
    ),
    "jokers": Words(
        N_("Jokers in each deck"),
        N_("Jokers are the highest rank."),
        "hS > JK",
        values={
            0: Words(N_("None"), N_("The jokers stay in the box."), "= ! JK", N_("No jokers")),
            1: Words(name=N_("One joker")),
            2: Words(name=N_("Two jokers")),
        },
    ),
    "jokers_wild": Words(
        N_("Jokers are wild"), N_("A joker can also stand in for any card."), "lC lH > mD JK"
    ),
    "declare_jokers": Words(
        N_("Say what a joker is"),
        N_("Whoever plays a wild joker may say which card it stands for."),
        "= JK > hH",
    ),
    "spade_three": Words(
        N_("3 of spades beats a joker"),
        N_("The 3 of spades may be played on a single joker, and clears the table."),
        "JK > 3S",
    ),
    "twos": Words(
        N_("The 2s"),
        values={
            "clear": Words(N_("Clear the table"), name=N_("2s clear the table")),
            "high": Words(
                N_("Are high"),
                N_("The 2 beats the ace, and play goes on."),
                "AH > 2S | = 2S",
                N_("2s are just the highest rank"),
            ),
            "low": Words(
                N_("Are low"), N_("Even a 3 beats the 2."), "2S > 3H", N_("2s are the lowest rank")
            ),
        },
    ),
    "twos_needed": Words(
        N_("2s needed to clear"),
        values={
            "same": Words(
                N_("As many"),
                N_("A 2 wins the trick at once, but a pair takes two of them."),
                "mC mD > 2H 2S > sweep | 2S > sweep",
            ),
            "one_fewer": Words(
                N_("One fewer"),
                N_("2s win the trick at once, even with one card fewer."),
                "mC mD > 2S > sweep | 2S > sweep",
                N_("One 2 clears a pair"),
            ),
            "one": Words(
                N_("Just one"),
                N_("A single 2 wins the trick at once, whatever lies there."),
                "mC mD mH > 2S > sweep | 2S > sweep",
                N_("One 2 clears anything"),
            ),
        },
    ),
    "twos_wild": Words(
        N_("2s are wild"), N_("A 2 can also stand in for any card."), "lC lD > mS 2H"
    ),
    "reversed_clears": Words(
        N_("3s clear when reversed"),
        N_("While the order is upside down, 3s clear the table as 2s usually do."),
        "{jack}3H > sweep | {jack}hC > 3H > sweep | 3H > sweep",
    ),
    "foul_finish": Words(
        N_("Losing last cards"),
        picture="xS > red_card",
        values={
            "twos": Words(
                N_("The 2s"),
                N_("Go out with a 2 among your last cards, and you take the worst free place."),
            ),
            "top_rank": Words(
                N_("The top rank"),
                N_(
                    "Go out on the rank that is strongest at that moment, and you take the "
                    "worst free place."
                ),
                name=N_("Finishing on the top rank loses"),
            ),
            "power_cards": Words(
                N_("Any power card"),
                N_(
                    "Go out on the strongest rank, a joker, a clearing 8 or a card that "
                    "trumps by itself, and you take the worst free place."
                ),
                name=N_("Finishing on a power card loses"),
            ),
        },
    ),
    "opener": Words(
        N_("First lead goes to"),
        picture="= {card}",
        name=N_("{card} starts"),
        values={
            "lowest": Words(N_("The lowest card")),
            "first_seat": Words(
                N_("The first seat"),
                N_("Whoever gets the first card leads the first round."),
                "person",
            ),
        },
    ),
    "last_two_loses": Words(N_("Finishing on a 2 loses")),
    "opening": Words(
        N_("The opening card"),
        picture="= {card}",
        values={
            "leads": Words(
                N_("Leads anything"),
                N_("Whoever holds {card} leads the first round, with anything."),
            ),
            "in_set": Words(
                N_("Must be played"),
                N_("Whoever holds {card} leads the first round, and must play it."),
            ),
            "alone": Words(
                N_("Opens alone"),
                N_("Whoever holds {card} opens the first round with that card alone."),
            ),
        },
    ),
    "equal_rank": Words(
        N_("Matching the rank"),
        values={
            "no": Words(
                N_("Not allowed"),
                N_("The same rank is not enough to follow."),
                "m{high} > ! m{low}",
                N_("You must always go higher"),
            ),
            "allowed": Words(
                N_("Allowed"), N_("The same rank may follow, and play goes on."), "mC > mH"
            ),
            "skips": Words(
                N_("Skips a player"),
                N_("Matching the rank skips the next player."),
                "mC > mH > skip",
                N_("Matching skips a player"),
            ),
            "skips_each": Words(
                N_("Skips one per card"),
                N_("Matching the rank skips one player for each card."),
                "mC > mH > skip",
            ),
            "binds": Words(
                N_("Match or miss"),
                N_("After a match, the next player must match too, or miss their turn."),
                "mC > mH > equal",
                N_("Match or miss"),
            ),
        },
    ),
    "bigger_sets": Words(
        N_("Bigger sets win"),
        values={False: Words("", N_("Without this, a pair only goes on a pair."), "lS > ! mC mH")},
    ),
    "passing": Words(
        N_("After a pass"),
        values={
            "free": Words(
                N_("Come back in"),
                N_("After passing, you may still come back into the same trick."),
                "lC > hH > undo",
                N_("You can pass and come back in"),
            ),
            "locks": Words(
                N_("Sit it out"),
                N_("Once you pass, you sit out until the table clears."),
                "lC > hH > lock",
                N_("A pass is final"),
            ),
            "one_lap": Words(
                N_("One lap only"), N_("Everybody gets one turn in a trick."), "lC > hH > reset"
            ),
        },
    ),
    "bigger_not_lower": Words(
        N_("Bigger sets need the rank"),
        values={
            False: Words(
                "", N_("More cards of any rank beat fewer: any pair beats a single."), "mS > lC lH"
            ),
            True: Words(
                "", N_("More cards beat fewer, if their rank would be good enough."), "lS > mC mH"
            ),
        },
    ),
    "must_play": Words(
        N_("Play if you can"),
        N_("You may pass only when nothing in your hand can follow."),
        "mC > hH > warning",
    ),
    "play_on": Words(
        N_("Play on your own cards"),
        N_("When nobody answers you, you may beat your own play before the table clears."),
        "lC > hD",
    ),
    "four_clears": Words(
        N_("Four in a row clears"),
        N_("Four cards of one rank on top of the pile clear the table, in one play or several."),
        "mC mD > mH mS > sweep | mC mD mH mS > sweep",
    ),
    "discard_fours": Words(
        N_("Discard four of a kind"),
        N_("Throw four of a kind away at any moment. It costs no turn."),
        "lC lD lH lS > trash",
    ),
    "complete_four": Words(
        N_("Jump in to make four"),
        N_(
            "Anybody may add the cards that make four of a kind on the pile, even "
            "out of turn. That clears the table."
        ),
        "mC > mD mH mS",
    ),
    "revolution": Words(
        N_("Revolution"),
        N_("A set of four or more turns the order of ranks upside down for the round."),
        "mC mD mH mS > reverse",
    ),
    "jack_reverses": Words(
        N_("Jacks reverse"),
        N_("Jacks turn the order upside down until the table clears."),
        "xH > lC | xH > reverse",
    ),
    "eight_clears": Words(
        N_("8s clear"), N_("Any set of 8s clears the table."), "lC > xH > sweep | xH > sweep"
    ),
    "runs": Words(
        N_("Runs"),
        N_(
            "{length} or more cards in a row of one suit are a play. Only a run of "
            "the same length follows it."
        ),
        "= {run}",
    ),
    "run_length": Words(
        N_("Shortest run"),
        N_("A run takes at least {length} cards."),
        "= {run}",
    ),
    "run_suits": Words(
        N_("Suits in a run"),
        picture="= {run}",
        values={
            "one": Words(N_("One suit"), N_("All the cards of a run have the same suit.")),
            "any": Words(
                N_("Any suits"),
                N_(
                    "{length} or more cards in a row, of any suits, are a play. Only a run of "
                    "the same length follows it."
                ),
                name=N_("Runs of any suits"),
            ),
        },
    ),
    "runs_overlap": Words(
        N_("Runs may overlap"),
        N_("To follow a run, it is enough to start one rank higher."),
        "= {run}",
        values={False: Words("", N_("To follow a run, start above its highest card."))},
    ),
    "suit_lock": Words(
        N_("Suit lock"),
        N_("After two plays in the same suits, everybody must follow them until the table clears."),
        "lH > mH > lock",
    ),
    "going_out_clears": Words(
        N_("Going out clears"), N_("Nobody gets to answer a player's last cards."), "mD > sweep"
    ),
    "powers": Words(
        N_("Rules of our own"),
        values={NONE: Words(N_("None"), N_("Say which cards do what, and when."), "scroll")},
    ),
    "turn_rank": _power(
        N_("Changes direction"),
        N_("A set of this rank sends play round the other way."),
        "xH > turn",
        N_("{ranks} change direction"),
    ),
    "pass_rank": _power(
        N_("Passes cards on"),
        N_("For each card of this rank that you play, give one to the next player."),
        "xH xS > give",
        N_("{ranks} pass cards on"),
    ),
    "drop_rank": _power(
        N_("Drops cards"),
        N_("For each card of this rank that you play, discard one."),
        "xH xS > trash",
        N_("{ranks} drop cards"),
    ),
    "clear_rank": _power(
        N_("Clears"),
        N_("A set of this rank clears the table."),
        "xH > sweep",
        N_("{ranks} clear the table"),
    ),
    "skip_rank": _power(
        N_("Skips"),
        N_("Each card of this rank that you play skips one player."),
        "xH xS > skip",
        N_("{ranks} skip players"),
    ),
    "low_rank": _power(
        N_("Sends play lower"),
        N_("A set of this rank must be followed by a weaker one, not a stronger."),
        "xH > lC | xH > lower",
        N_("{ranks} send play lower"),
    ),
    "exchange": Words(
        N_("How cards are swapped"),
        values={
            "in_turn": Words(
                N_("The loser first"),
                N_("The loser pays first, and the winner then gives cards back."),
                "= AS > president",
            ),
            "at_once": Words(
                N_("Both at once"),
                N_("The winner gives cards away before seeing what the loser pays."),
                "= lC > eye_off > scumbag",
                N_("Cards are swapped unseen"),
            ),
            "asks": Words(
                N_("The winner asks"),
                N_("The winner asks for a rank, and goes on asking until the loser has it."),
                "= scumbag > KH > president",
                N_("The President asks for a card"),
            ),
        },
    ),
    "tribute_by_seats": Words(
        N_("Bigger tables pay more"),
        N_("Last pays first 1 card at three seats, 2 at four and 3 at six. Others pay one fewer."),
        "= QH KD AS > president",
    ),
    "tribute": Words(
        N_("The {loser} pays"),
        picture="= {paid} > president",
        name=N_("The {loser} pays {cards}"),
        values={
            0: Words(N_("Nothing"), N_("The {loser} gives no cards away."), "= AS > ! president"),
            1: Words(N_("1 card"), N_("The {loser} gives the President their best card.")),
            2: Words(N_("2 cards"), N_("The {loser} gives the President their two best cards.")),
            3: Words(N_("3 cards"), N_("The {loser} gives the President their three best cards.")),
        },
    ),
    "vice_tribute": Words(
        N_("The {vice_loser} pays"),
        name=N_("The {vice_loser} pays {cards}"),
        values={
            0: Words(
                N_("Nothing"),
                N_("The second to last player pays nothing."),
                "= AS > ! vice_president",
            ),
            1: Words(N_("1 card")),
            2: Words(N_("2 cards")),
        },
    ),
    "vice_pays": Words(
        N_("Second tribute goes to"),
        values={
            "vice_president": Words(
                N_("Vice President"),
                N_("From four players, the {vice_loser} pays the Vice President {cards}."),
                "= {paid} > vice_president",
            ),
            "president": Words(
                N_("President"),
                N_("From four players, the {vice_loser} pays the President {cards}."),
                "= {paid} > president",
            ),
        },
    ),
    "tribute_twos": Words(
        N_("2s must be paid"),
        N_("2s count among the best cards, and are paid too."),
        "= 2H > president",
        values={
            False: Words(
                "", N_("2s are not paid, unless nothing else is left."), "= 2H > ! president"
            )
        },
    ),
    "returns": Words(
        N_("Cards given back"),
        values={
            "worst": Words(
                N_("The lowest"),
                N_("Whoever is paid gives back as many of their lowest cards."),
                "= lC lH > scumbag",
            ),
            "choice": Words(
                N_("Free choice"),
                N_("Whoever is paid chooses as many cards to give back."),
                "= lC hH > scumbag",
            ),
        },
    ),
    "cabinet": Words(
        N_("The cabinet"),
        picture="treasurer secretary",
        values={
            "off": Words(N_("Off"), N_("No Treasurer or Secretary."), "! treasurer secretary"),
            "titles": Words(
                N_("Titles only"),
                N_("Third place is Treasurer from five players, and fourth is Secretary from six."),
            ),
            "trade": Words(
                N_("Titles and trade"),
                N_("From six players, the Treasurer and the Secretary trade one card."),
            ),
        },
    ),
    "scoring": Words(
        N_("Points go to"),
        values={
            "top_two": Words(
                N_("The top two"),
                N_("The President scores 2 points, and second place scores 1."),
                "president vice_president",
            ),
            "every_place": Words(
                N_("Every place"),
                N_("You score a point for each player who finishes below you."),
                "president vice_president citizen",
            ),
        },
    ),
    "points": Words(
        N_("Points for each place"),
        N_("From first place down, the points are {points}."),
        "president vice_president citizen",
        N_("Points: {points}"),
        {
            USUAL: Words(
                N_("As usual"),
                N_("Type the points for each place, from first place down, such as 5 3 1."),
                name=N_("The usual points"),
            )
        },
    ),
    "titles_last": Words(
        N_("Titles start afresh"),
        N_("After every {rounds} rounds, the next one starts with no titles and no exchange."),
        "president > reset",
        values={
            0: Words(N_("Never"), N_("Each round's titles carry over to the next."), "president"),
            1: Words(N_("Every round"), N_("Every round starts with no titles and no exchange.")),
        },
    ),
    "target_points": Words(
        N_("Points to win"),
        N_("The match ends after the round in which somebody gets there."),
        "trophy",
        values={0: Words(N_("No target"), N_("No score ends the match."))},
    ),
    "max_rounds": Words(
        N_("Most rounds"),
        N_("The match ends after this many rounds."),
        "trophy",
        values={0: Words(N_("No limit"), N_("Any number of rounds may be played."))},
    ),
    "later_lead": Words(
        N_("Later rounds start with"),
        values={
            "scumbag": Words(N_("The {loser}"), N_("The {loser} leads."), "scumbag"),
            "president": Words(N_("The President"), N_("The President leads."), "president"),
            "after_scumbag": Words(
                N_("After the {loser}"),
                N_("The player after the {loser} leads."),
                "scumbag > citizen",
            ),
            "opener": Words(
                N_("The opening card"),
                N_("Every round opens as the first does, after the exchange."),
                "= {card}",
            ),
        },
    ),
    "reseat": Words(
        N_("Change seats"),
        N_("After each round, players sit in the order that they finished."),
        "president citizen scumbag",
    ),
    "president_falls": Words(
        N_("The President falls"),
        N_("When somebody else goes out first, the President drops to the worst free place."),
        "president > scumbag",
    ),
    "decrees": Words(
        N_("Decrees"),
        name=N_("The President makes new rules"),
        values={
            False: Words("", N_("Nobody may add a rule during the match."), "president > ! scroll")
        },
    ),
    "decree_wins": Words(
        N_("Wins for a decree"),
        picture="president > scroll",
        values={
            1: Words(
                "",
                N_("Whoever wins a round makes a new rule."),
                name=N_("Every win earns a decree"),
            ),
            2: Words("", N_("From a player's second win on, each win earns a new rule.")),
            3: Words("", N_("From a player's third win on, each win earns a new rule.")),
        },
    ),
}


def option_label(name: str, terms: Terms) -> str:
    return with_titles(for_pack(WORDS[name].label, terms.pack), terms)


def value_label(name: str, value: Value, terms: Terms) -> str:
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    if label := WORDS[name].values.get(value, Words()).label:
        return with_titles(label, terms)
    if name == "powers":
        return " · ".join(short_name(each, terms) for each in parse_sentences(str(value)))
    if name == "ranks":
        return " ".join(rank_label(rank, terms.pack) for rank in parse_ranks(str(value)))
    if name == "points":
        return str(value)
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


def own_label(rule_set: RuleSet) -> str:
    """A preset's label, or a player's name for a set, marked if it reads like a preset's."""
    if rule_set.is_preset:
        return preset_label(rule_set.preset)
    taken = {search_key(preset_label(preset)) for preset in PRESETS}
    name = rule_set.name
    return _("{name} (yours)").format(name=name) if search_key(name) in taken else name


def rule_set_label(name: str) -> str:
    """A preset's label, or the name that a player gave their own rules."""
    if name in (CAREER_RULES, DAILY_RULES):
        return _("Career") if name == CAREER_RULES else _("Daily deal")
    preset = preset_listed_as(name)
    return preset_label(preset) if preset else name or _("Custom rules")
