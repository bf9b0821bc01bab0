"""The places that a campaign passes through: three districts of four, each with a local rule."""

from typing import NamedTuple

from ..i18n import N_
from ..rules import Rules
from ..rules.options import Value
from .feats import Feat

# President with no twists, to which each venue adds one.
PLAIN = Rules.preset(
    "basic", equal_rank="allowed", opener="lowest", scoring="every_place", target_points=0
)


class Venue(NamedTuple):
    key: str  # stored, and the name of its picture and of its felt
    name: str
    rule: str  # the option that it changes
    value: Value
    rounds: int
    goal: Feat
    card_back: str

    @property
    def rules(self) -> Rules:
        return PLAIN.changed({self.rule: self.value, "max_rounds": self.rounds})


class District(NamedTuple):
    name: str
    venues: tuple[Venue, ...]  # The incumbent sits at the last.
    levels: tuple[str, ...]  # of the rivals, the weakest first
    rival_promises: int  # how many they have made, which all of them hold


DISTRICTS = (
    District(
        N_("The suburbs"),
        (
            Venue(
                "kitchen", N_("The kitchen"), "equal_rank", "allowed", 1, Feat.PRESIDENT, "crimson"
            ),
            Venue(
                "garden", N_("The beer garden"), "deck", "thirty_two", 2, Feat.RE_ELECTED, "emerald"
            ),
            Venue("beach", N_("The beach bar"), "twos", "clear", 1, Feat.RUN_OUT, "navy"),
            Venue(
                "campus", N_("The campus"), "equal_rank", "skips", 2, Feat.TIMELY_SKIP, "crimson"
            ),
        ),
        ("easy", "normal", "normal"),
        0,
    ),
    District(
        N_("The provinces"),
        (
            Venue("cantina", N_("The cantina"), "twos_wild", True, 1, Feat.WILD_FOUR, "emerald"),
            Venue(
                "train",
                N_("The night train"),
                "last_two_loses",
                True,
                2,
                Feat.RAGS_TO_RICHES,
                "onyx",
            ),
            Venue("castle", N_("The castle"), "bigger_sets", True, 1, Feat.BIG_FINISH, "crimson"),
            Venue("cabin", N_("The mountain cabin"), "supreme", "3C", 2, Feat.FIVE_TRICKS, "navy"),
        ),
        ("normal", "normal", "hard"),
        2,
    ),
    District(
        N_("The capital"),
        (
            Venue(
                "barge", N_("The canal boat"), "passing", "one_lap", 1, Feat.NEVER_PASSED, "emerald"
            ),
            Venue("hall", N_("The town hall"), "revolution", True, 1, Feat.REVOLUTION, "navy"),
            Venue("tower", N_("The tower"), "eight_clears", True, 1, Feat.TWO_EIGHTS, "onyx"),
            Venue("palace", N_("The palace"), "runs", True, 2, Feat.LONG_RUN, "royal"),
        ),
        ("hard", "hard", "hard"),
        2,
    ),
)
VENUES = tuple(venue for district in DISTRICTS for venue in district.venues)


def venue_named(key: str | None) -> Venue | None:
    return next((venue for venue in VENUES if venue.key == key), None)
