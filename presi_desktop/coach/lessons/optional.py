"""The lessons about other rules, which a first match doesn't need."""

from presi_desktop.rules import Rules
from presi_desktop.rules.errors import N_

from .lesson import Branch, Lesson, Step

_AFTER_AN_EARLY_TWO = Step(
    N_(
        "That is just as good: go out on a 2 here, and you come last. One 2 clears a set of any "
        "size, but it is never wild. Now lead what you like."
    ),
    ("play 5D 5S", "play 5D", "play 8H", "play JD"),
    N_("Lead one card, or your two 5s."),
)

OPTIONAL = (
    Lesson(
        "classic",
        N_("What Classic changes"),
        picture="KC KH > 2S",
        hands=("3C 5D 5S 8H JD 2S", "6D KC KD 4H", "8S 4C 7D 9C"),
        rules=Rules.preset("classic", min_players=3),
        steps=(
            Step(
                N_(
                    "These changes hold only if you choose the Classic rules. First, the match "
                    "opens with the 3 of clubs, alone."
                ),
                ("play 3C",),
                N_("In Classic, only the 3 of clubs can open the match."),
                replies=("1 play 6D", "2 play 8S"),
            ),
            Step(
                N_(
                    "There is no matching, so nobody is skipped. You must go higher than Hugo's "
                    "8. Keep your 2 for now."
                ),
                ("play JD",),
                N_("Your jack is higher than an 8. Try that."),
                slips={
                    "play 8H": N_(
                        "That would work in El Presi, but in Classic an equal rank isn't enough."
                    ),
                },
                branches={"play 2S": Branch(steps=(_AFTER_AN_EARLY_TWO,))},
                replies=("1 pass", "2 pass"),
            ),
            Step(
                N_("Pairs work as before, except that 2s are never wild. Lead your 5s."),
                ("play 5D 5S",),
                N_("Try the two 5s, by themselves."),
                replies=("1 play KC KD", "2 pass"),
                branches={"play 8H": Branch(("1 play KC", "2 pass"))},
            ),
            Step(
                N_(
                    "One 2 clears a set of any size. But go out on a 2 and you come last, so use "
                    "it now."
                ),
                ("play 2S",),
                N_("A single 2 is all it takes. Play it by itself."),
                slips={
                    "pass": N_(
                        "Careful: if that 2 ends up as your last card, you come last. Play it now."
                    ),
                },
            ),
        ),
        ending=N_(
            "Also in Classic: four of a rank in a row clear the table, and there are no discards."
            " The President swaps just one card, chooses which, and leads."
        ),
    ),
)
