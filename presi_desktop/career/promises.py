"""What a candidate can promise: a rule for their own seat, or a change to the run itself."""

from dataclasses import dataclass
from enum import StrEnum, auto

from ..i18n import N_
from ..rules.sentences import Sentence, parse_sentences


class Perk(StrEnum):
    """The keys of the promises that change the run, and no rule."""

    INSIDER = auto()
    THINK_TANK = auto()
    BANDWAGON = auto()
    SPIN_DOCTOR = auto()
    SECOND_CHANCE = auto()


@dataclass(frozen=True)
class Promise:
    key: str  # stored, and the name of its picture
    name: str
    rule: str = ""  # sentences, with no seat
    price: str = ""  # the same, against its holder
    cost: int = 0  # in support
    rare: bool = False
    partners: tuple[str, ...] = ()  # those that make it much better

    def sentences(self, seat: int | None) -> tuple[Sentence, ...]:
        """The rule and then the price."""
        every = parse_sentences("; ".join(filter(None, (self.rule, self.price))) or "none")
        return tuple(each.for_seat(seat) for each in every)

    def goes_with(self, other: "Promise") -> bool:
        return other.key in self.partners or self.key in other.partners


PROMISES = {
    each.key: each
    for each in (
        Promise("sevens", N_("Lucky sevens"), "7: clear"),
        Promise("nines", N_("Cloud nine"), "9: clear"),
        Promise("queens", N_("Royal pardon"), "Q: clear"),
        Promise("kings", N_("King's ransom"), "K: clear, give"),
        Promise("aces", N_("Golden handshake"), "A: clear, drop"),
        Promise("handouts", N_("Handouts"), "6: give"),
        Promise("red_tape", N_("Red tape"), "8: give"),
        Promise("tax_cut", N_("Tax cut"), "4: drop"),
        Promise("spring_clean", N_("Spring clean"), "10: drop"),
        Promise("jacks", N_("Jack of all trades"), "J: on_anything, clear"),
        Promise("leaflets", N_("Leaflets"), "any x1 lead: give"),
        Promise(
            "fast_track",
            N_("Fast track"),
            "7: on_anything; 9: on_anything",
            partners=("sevens", "nines"),
        ),
        Promise("soapbox", N_("Soapbox"), "any x1 lead: drop"),
        Promise("me_too", N_("Echo chamber"), "any matching: drop", rare=True),
        Promise("megaphone", N_("Megaphone"), "any x1: skip", rare=True),
        Promise("underdog", N_("Underdog"), "5: on_any_rank, clear", rare=True),
        Promise("buck", N_("Pass the buck"), "any matching: give", rare=True),
        Promise("copycat", N_("Copycat"), "any matching: clear", rare=True),
        Promise("filibuster", N_("Filibuster"), "any x2+: skip_each", rare=True),
        Promise("loophole", N_("Loophole"), "4: on_anything, drop", rare=True),
        Promise(
            "running_mates",
            N_("Running mates"),
            "any x2: on_anything",
            rare=True,
            partners=("gift_baskets",),
        ),
        Promise(
            "gift_baskets", N_("Gift baskets"), "any x2: give", "any matching: never", rare=True
        ),
        Promise("two_for_one", N_("Two for one"), "any x2 lead: drop", "with 2: foul", rare=True),
        Promise("open_door", N_("Open door"), "any x1: on_any_rank", cost=15, rare=True),
        Promise("opening_speech", N_("Opening speech"), "any lead: drop", cost=10, rare=True),
        Promise("double_act", N_("Double act"), "any x2: clear", cost=10, rare=True),
        Promise("grass_roots", N_("Grass roots"), "3: on_anything, clear", cost=10, rare=True),
        Promise("last_word", N_("Last word"), "any matching: skip, drop", cost=10, rare=True),
        Promise(Perk.INSIDER, N_("Inside tip")),
        Promise(Perk.THINK_TANK, N_("Focus group")),
        Promise(Perk.BANDWAGON, N_("Bandwagon")),
        Promise(Perk.SPIN_DOCTOR, N_("Spin doctor")),
        Promise(Perk.SECOND_CHANCE, N_("Second chance")),
    )
}
_BY_RULE = {
    rule: each for each in PROMISES.values() for rule in parse_sentences(each.rule or "none")
}


def promise_of(sentence: Sentence) -> Promise | None:
    """The promise that gives one seat this rule."""
    return _BY_RULE.get(sentence.for_seat(None)) if sentence.seats else None
