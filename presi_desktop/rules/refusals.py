"""Why a move is refused, in words short enough for a button."""

from enum import Enum

from .errors import N_, Problem


class Reason(Enum):
    NO_SUCH_SEAT = N_("There is no such seat at this table.")
    MATCH_OVER = N_("The match is over.")
    MATCH_NOT_OVER = N_("The match is not over yet.")
    DEAL_DUE = N_("The next round has not been dealt.")
    ROUND_IN_PLAY = N_("This round is still being played.")
    NO_ROUND_FINISHED = N_("No round has been finished yet.")
    SEATED_TWICE = N_("Nobody can have two seats.")
    TOO_MANY_PEOPLE = N_("At most {count} players can join one match.")
    TOO_MANY_CHANGES = N_("The table can change at most {count} times in a round.")
    DECREE_OWED = N_("The President's decree comes first.")
    EXCHANGE_FIRST = N_("The exchange comes first.")
    NOT_YOUR_TURN = N_("It is not your turn.")
    NOT_HELD = N_("You don't hold those cards.")
    LEADER_MUST_PLAY = N_("You lead, so you must play.")
    NOT_A_SET = N_("Play cards of one rank.")
    NOT_A_SET_OR_RUN = N_("Play one rank, or a run in one suit.")
    NOT_A_LONG_RUN = N_("Play one rank, or {count} or more in a row in one suit.")
    NOT_ANY_RUN = N_("Play one rank, or {count} or more in a row.")
    NO_DECLARING = N_("These rules don't let you name a joker.")
    BAD_DECLARATION = N_("A joker can only be a card of the pack.")
    DECLARED_WILD = N_("A joker can't stand for a wild card.")
    RUNS_OVERLAP = N_("A run may share no rank with the last.")
    FORBIDDEN = N_("House rule: {sentence}")
    ASK_FIRST = N_("Ask for a rank.")
    NOTHING_TO_ASK = N_("There is nothing to ask for now.")
    NOT_IN_THE_PACK = N_("The pack has no such rank.")
    ASKED_ALREADY = N_("You have asked for that, and they have none.")
    TWOS_LAST = N_("You may ask for a 2 only when all else has missed.")
    TOO_MANY_SENTENCES = N_("The table has {count} rules of its own already.")
    OPEN_ALONE = N_("Open with {card} alone.")
    OPEN_IN_SET = N_("Open with {card} in your play.")
    NEEDS_ONE = N_("Play a single card.")
    NEEDS_COUNT = N_("It takes {count} cards.")
    NEEDS_MORE_TWOS = N_("It takes {count} 2s to clear this.")
    NEEDS_MORE_THREES = N_("It takes {count} 3s to clear this.")
    NEEDS_RUN = N_("Only a run of {count} follows this.")
    NEEDS_SET = N_("A run can't follow a set.")
    TOO_LOW = N_("Too low to beat the pile.")
    TOO_HIGH = N_("The order is reversed: play lower.")
    JOKERS_ON_TOP = N_("Jokers outrank those cards.")
    NO_MATCHING = N_("Matching the rank is not enough.")
    SUIT_TOO_LOW = N_("The same rank needs a higher suit.")
    GO_LOWER = N_("This must be followed by a weaker rank.")
    MATCH_OR_MISS = N_("Match the rank, or pass.")
    MUST_PLAY = N_("You can play, so you must.")
    SUITS_LOCKED = N_("The suits are locked: follow them.")
    NO_DISCARDS = N_("These rules have no discards.")
    NOT_FOUR = N_("Discard four natural cards of one rank.")
    OPENING_CARD_OWED = N_("Keep {card} to open with.")
    NOTHING_TO_GIVE = N_("You owe nobody any cards.")
    GIVE_ONE = N_("Give one card.")
    GIVE_COUNT = N_("Give {count} cards.")
    CARDS_OWED = N_("The cards that are owed come first.")
    DISCARD_ONE = N_("Discard one card.")
    DISCARD_COUNT = N_("Discard {count} cards.")
    NO_DECREE_OWED = N_("No decree is due now.")
    BAD_DECREE = N_("That is not a decree. {problem}")
    BEYOND_DECREE = N_("A decree can't change {name}.")
    ALREADY_THE_RULE = N_("That is already the rule.")
    DECREE_WORDS = N_("A decree takes 1 to {count} characters, on one line.")


class IllegalMove(Problem):
    """A move, or a deal, that the rules refuse. Nothing has changed."""

    def __init__(self, reason: Reason, **details: object) -> None:
        super().__init__(reason.value, **details)
        self.args = (reason,)  # so that it survives being sent between processes
        self.reason = reason
