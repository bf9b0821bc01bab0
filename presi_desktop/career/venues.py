"""The venues of the career, from the first to the last. tests/bench/career.py measures them."""

from dataclasses import dataclass

from ..bots.roster import level_of
from ..i18n import N_
from ..rules import Rules, Seat
from ..rules.options import Value
from .feats import Feat


@dataclass(frozen=True)
class Venue:
    key: str  # stored, and the name of its picture and of its felt
    name: str
    preset: str
    overrides: dict[str, Value]  # of the preset, so that only one rule is new
    rule: str  # the option that it teaches
    rounds: int
    rivals: tuple[Seat, ...]
    goal: Feat
    stars_to_open: int
    card_back: str

    @property
    def rules(self) -> Rules:
        short: dict[str, Value] = {"target_points": 0, "max_rounds": self.rounds}
        return Rules.preset(self.preset, min_players=3, **short | self.overrides)


def _rivals(names: str, level: str = "") -> tuple[Seat, ...]:
    return tuple(Seat(name, level or level_of(name)) for name in names.split())


_PLAIN_TYCOON: dict[str, Value] = {
    "jokers": 0,
    "jokers_wild": False,
    "spade_three": False,
    "president_falls": False,
}

VENUES = (
    Venue(
        key="kitchen",
        name=N_("The kitchen"),
        preset="basic",
        overrides={},
        rule="tribute",
        rounds=3,
        rivals=_rivals("Poppy Benny", "random"),
        goal=Feat.PRESIDENT,
        stars_to_open=0,
        card_back="crimson",
    ),
    Venue(
        key="garden",
        name=N_("The beer garden"),
        preset="german",
        overrides={"reseat": False},
        rule="deck",
        rounds=3,
        rivals=(*_rivals("Lulu"), *_rivals("Benny", "random")),
        goal=Feat.RE_ELECTED,
        stars_to_open=1,
        card_back="emerald",
    ),
    Venue(
        key="beach",
        name=N_("The beach bar"),
        preset="spanish",
        overrides={},
        rule="twos",
        rounds=3,
        rivals=_rivals("Mimi Teo Otis"),
        goal=Feat.RUN_OUT,
        stars_to_open=2,
        card_back="navy",
    ),
    Venue(
        key="campus",
        name=N_("The campus"),
        preset="college",
        overrides={"reseat": False, "decrees": False, "cabinet": "off"},
        rule="equal_rank",
        rounds=3,
        rivals=_rivals("Otis Lulu Benny"),
        goal=Feat.TIMELY_SKIP,
        stars_to_open=4,
        card_back="crimson",
    ),
    Venue(
        key="cantina",
        name=N_("The cantina"),
        preset="el_presi",
        overrides={"discard_fours": False},
        rule="twos_wild",
        rounds=4,
        rivals=_rivals("Carmen Teo Hugo"),
        goal=Feat.WILD_FOUR,
        stars_to_open=6,
        card_back="emerald",
    ),
    Venue(
        key="train",
        name=N_("The night train"),
        preset="classic",
        overrides={"four_clears": False, "opening": "leads"},
        rule="last_two_loses",
        rounds=4,
        rivals=_rivals("Amara Felix Noor"),
        goal=Feat.RAGS_TO_RICHES,
        stars_to_open=8,
        card_back="onyx",
    ),
    Venue(
        key="castle",
        name=N_("The castle"),
        preset="warlords",
        overrides={"passing": "free", "opening": "leads"},
        rule="bigger_sets",
        rounds=4,
        rivals=_rivals("Hugo Boris Diego"),
        goal=Feat.BIG_FINISH,
        stars_to_open=10,
        card_back="crimson",
    ),
    Venue(
        key="cabin",
        name=N_("The mountain cabin"),
        preset="norwegian",
        overrides={"passing": "free", "four_clears": False},
        rule="supreme",
        rounds=4,
        rivals=_rivals("Ingrid Felix Zora"),
        goal=Feat.FIVE_TRICKS,
        stars_to_open=12,
        card_back="navy",
    ),
    Venue(
        key="barge",
        name=N_("The canal boat"),
        preset="flemish",
        overrides={"going_out_clears": False, "low_rank": "none", "opening": "leads"},
        rule="passing",
        rounds=4,
        rivals=_rivals("Marcel Diego Noor"),
        goal=Feat.NEVER_PASSED,
        stars_to_open=14,
        card_back="emerald",
    ),
    Venue(
        key="hall",
        name=N_("The town hall"),
        preset="french",
        overrides={
            "reversed_clears": False,
            "equal_rank": "skips",
            "four_clears": False,
            "complete_four": False,
        },
        rule="revolution",
        rounds=5,
        rivals=_rivals("Marcel Zora Boris Ingrid"),
        goal=Feat.REVOLUTION,
        stars_to_open=16,
        card_back="navy",
    ),
    Venue(
        key="tower",
        name=N_("The tower"),
        preset="tycoon",
        overrides={**_PLAIN_TYCOON, "max_players": 5},
        rule="eight_clears",
        rounds=5,
        rivals=_rivals("Kenji Mei Priya Boris"),
        goal=Feat.TWO_EIGHTS,
        stars_to_open=18,
        card_back="onyx",
    ),
    Venue(
        key="palace",
        name=N_("The palace"),
        preset="daifugo",
        overrides={**_PLAIN_TYCOON, "suit_lock": False},
        rule="runs",
        rounds=5,
        rivals=_rivals("Vesper Ingrid Augusto Kenji Zora"),
        goal=Feat.LONG_RUN,
        stars_to_open=21,
        card_back="royal",
    ),
)


def venue_named(key: str | None) -> Venue | None:
    return next((venue for venue in VENUES if venue.key == key), None)
