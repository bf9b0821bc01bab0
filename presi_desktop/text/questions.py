"""The questions of "How do you play?", and the rules that their answers come to."""

from collections.abc import Iterable
from typing import NamedTuple

from presi_desktop.rules import PRESETS, Rules
from presi_desktop.rules.options import NONE, Value
from presi_desktop.storage.settings.rule_sets import RuleSet

from . import N_


class Answer(NamedTuple):
    text: str
    plays: str  # its picture, written as a rule card's is
    allows: dict[str, tuple[Value, ...]]  # each option's values that agree, the usual one first

    def changes_to(self, rules: Rules) -> dict[str, Value]:
        """What must change for this answer to be true of `rules`."""
        return {
            name: values[0]
            for name, values in self.allows.items()
            if getattr(rules, name) not in values
        }


class Question(NamedTuple):
    text: str
    answers: tuple[Answer, ...]


def _answer(text: str, plays: str, **allows: Value | tuple[Value, ...]) -> Answer:
    values = {name: each if isinstance(each, tuple) else (each,) for name, each in allows.items()}
    return Answer(text, plays, values)


def _fours(text: str, plays: str, **allows: Value) -> Answer:
    return _answer(
        text, plays, **dict.fromkeys(("four_clears", "revolution", "discard_fours"), False) | allows
    )


def _powers(text: str, plays: str, **allows: Value) -> Answer:
    ranks = ("supreme", "low_rank", "skip_rank", "pass_rank", "drop_rank")
    none: dict[str, Value] = {"eight_clears": False, **dict.fromkeys(ranks, NONE)}
    return _answer(text, plays, **none | allows)


QUESTIONS = (
    Question(
        N_("Which cards do you play with?"),
        (
            _answer(N_("The usual 52"), "2C 8D KH AS", deck="full", jokers=0),
            _answer(N_("52 and a joker or two"), "KH AS JK", deck="full", jokers=(1, 2)),
            _answer(N_("The Spanish pack of forty"), "6D 7D JD QD", deck="forty", jokers=0),
            _answer(N_("32 cards, from the 7 up"), "7C 8H 9S AD", deck="thirty_two", jokers=0),
        ),
    ),
    Question(
        N_("Who starts the very first round?"),
        (
            _answer(N_("Whoever has the 3 of clubs"), "3C", opener="3C"),
            _answer(N_("Whoever has the 3 of diamonds, or of coins"), "3D", opener="3D"),
            _answer(N_("Whoever has the queen of hearts"), "QH", opener="QH"),
            _answer(N_("Whoever has the 7 of diamonds"), "7D", opener="7D"),
            _answer(N_("The first player, with any card"), "5S 9H KC", opener="first_seat"),
        ),
    ),
    Question(
        N_("What does a 2 do?"),
        (
            _answer(
                N_("It clears the table, but a pair takes two"),
                "KC KD > 2H 2S > sweep",
                twos="clear",
                twos_needed="same",
            ),
            _answer(
                N_("One 2 clears anything"),
                "KC KD > 2S > sweep",
                twos="clear",
                twos_needed=("one", "one_fewer"),
            ),
            _answer(N_("It beats an ace, and play goes on"), "AH > 2S", twos="high"),
            _answer(N_("It is the lowest card"), "2S > 3H", twos="low"),
        ),
    ),
    Question(
        N_("Can a 2 stand in for another card?"),
        (
            _answer(N_("Yes: a 9 and a 2 make a pair"), "9S 2H", twos_wild=True),
            _answer(N_("No: a pair is two of a kind"), "! 9S 2H", twos_wild=False),
        ),
    ),
    Question(
        N_("May your last card be a 2?"),
        (
            _answer(N_("Yes, any card will do"), "KD > 2S", last_two_loses=False),
            _answer(N_("No, finishing on a 2 loses"), "KD > 2S > red_card", last_two_loses=True),
        ),
    ),
    Question(
        N_("Can you put a 9 on a 9?"),
        (
            _answer(N_("You must always go higher"), "9C > ! 9H", equal_rank="no"),
            _answer(N_("Yes, and play goes on"), "9C > 9H > JS", equal_rank="allowed"),
            _answer(
                N_("Yes, and it skips the next player"),
                "9C > 9H > skip",
                equal_rank=("skips", "skips_each"),
            ),
            _answer(
                N_("Yes, and the next player needs a 9 or misses a turn"),
                "9C > 9H > 9S",
                equal_rank="binds",
            ),
        ),
    ),
    Question(
        N_("After you pass, can you play on the same pile?"),
        (
            _answer(N_("Yes, when my turn comes again"), "5C > 9H > undo", passing="free"),
            _answer(N_("No, I wait until the table clears"), "5C > 9H > lock", passing="locks"),
            _answer(N_("Everybody gets just one turn"), "5C > 9H > reset", passing="one_lap"),
        ),
    ),
    Question(
        N_("Can a pair go on a single card?"),
        (
            _answer(N_("Yes, more cards can follow fewer"), "6S > 9C 9H", bigger_sets=True),
            _answer(N_("No, it takes the same number"), "6S > ! 9C 9H", bigger_sets=False),
        ),
    ),
    Question(
        N_("What does four of a kind do?"),
        (
            _fours(N_("Nothing special"), "6C 6D 6H 6S"),
            _fours(N_("It clears the table"), "JC JD JH JS > sweep", four_clears=True),
            _fours(N_("A revolution: low cards win"), "9C 9D 9H 9S > reverse", revolution=True),
            _fours(
                N_("It clears, and starts a revolution"),
                "QC QD QH QS > sweep > reverse",
                four_clears=True,
                revolution=True,
            ),
            _fours(
                N_("I can throw it away at any time"), "5C 5D 5H 5S > trash", discard_fours=True
            ),
        ),
    ),
    Question(
        N_("Does any other card have a power?"),
        (
            _powers(N_("None, or one that I will add myself"), "4C 9D KS", spade_three=False),
            _powers(N_("8s clear the table"), "5C > 8H > sweep", eight_clears=True),
            _powers(N_("After a 7 you must go lower"), "7H > 4S", low_rank="7"),
            _powers(N_("The 3 of clubs beats everything"), "2H > 3C", supreme="3C"),
            _powers(
                N_("5s skip, 7s pass, 8s clear and 10s drop"),
                "5C 7D 8S 10H",
                eight_clears=True,
                skip_rank="5",
                pass_rank="7",
                drop_rank="10",
            ),
        ),
    ),
    Question(
        N_("Can you play a run of one suit?"),
        (
            _answer(N_("Yes, three or more in a row"), "4H 5H 6H", runs=True),
            _answer(N_("No, only cards of one rank"), "! 4H 5H 6H", runs=False),
        ),
    ),
)


def rules_from(answers: Iterable[Answer | None]) -> RuleSet:
    """The preset that agrees with most answers, changed to agree with all. None is "not sure"."""
    given = [answer for answer in answers if answer]

    def disagreements(preset: RuleSet) -> int:
        return sum(bool(answer.changes_to(preset.rules)) for answer in given)

    nearest = min(map(RuleSet.of_preset, PRESETS), key=disagreements)
    rules = nearest.rules
    for answer in given:
        rules = rules.changed(answer.changes_to(rules))
    return RuleSet(nearest.name, nearest.preset, rules)
