"""The lessons that teach the rules."""

from presi_desktop.rules.errors import N_

from .lesson import AS_PRESIDENT, ON_NINE_POINTS, Branch, Lesson, Step

_LAST_CARD = N_("Nearly there. Pick your last card and play it.")
_BOTH_PASS = ("1 pass", "2 pass")
_QUEEN_LAST = Step(
    N_(
        "The 5 was a risk, but nobody answered. So the trick is yours and now you lead, with "
        "anything you like. Play your queen."
    ),
    ("play QS",),
    _LAST_CARD,
)
_DISCARD_LATER = Branch(
    _BOTH_PASS,
    (
        Step(
            N_("That is just as good, since a discard can wait. Now use the blue button, or D."),
            ("discard 9C 9D 9H 9S", "play 9C 9D 9H 9S"),
            N_("All four 9s can go at once. Use the blue button."),
            branches={
                "play 9C 9D 9H": Branch(_BOTH_PASS, (Step(_LAST_CARD, ("play 9S",), _LAST_CARD),))
            },
        ),
    ),
    N_("You're out! You can discard on somebody else's turn too, but never with a wild 2."),
)

BASICS = (
    Lesson(
        "following",
        N_("Follow or pass"),
        picture="7S > 9H",
        hands=("5D 9H QS", "3C 10D 4S", "7S AH 4D 3H"),
        opening=("1 play 3C", "2 play 7S"),
        steps=(
            Step(
                N_(
                    "Be the first to get rid of your cards. On your turn, beat the top of the "
                    "pile. The order of ranks is beside your hand. Pick your 9, then play it."
                ),
                ("play 9H",),
                N_("The 9 is the one to try here."),
                slips={
                    "play 5D": N_(
                        "A 5 is lower than Hugo's 7. Ranks go from 3 up to ace, and then the 2. "
                        "Try the 9."
                    ),
                    "play QS": N_("The queen would do, but the 9 is enough. Save her for later."),
                    "pass": N_("You may always pass, but then you lose no cards. Try the 9."),
                },
                replies=("1 play 10D", "2 play AH"),
            ),
            Step(
                N_(
                    "You can't beat Hugo's ace, so press Pass. The plays on one pile are called a "
                    "trick. If everybody passes, the last to play wins it."
                ),
                ("pass",),
                N_("That is lower than an ace. Passing is all you can do, and that's fine."),
                replies=("1 pass", "2 play 4D"),
            ),
            Step(
                N_(
                    "Hugo won the trick, so he got the lead: the first play on an empty table. He "
                    "led a 4. Your rivals have one card each, so beat it with your strongest."
                ),
                ("play QS",),
                N_("Either of your cards beats a 4, so there is no need to pass."),
                replies=_BOTH_PASS,
                branches={"play 5D": Branch(_BOTH_PASS, (_QUEEN_LAST,))},
            ),
            Step(
                N_(
                    "Nobody answered, so the trick is yours and now you lead, with anything you "
                    "like. Play your last card."
                ),
                ("play 5D",),
                _LAST_CARD,
            ),
        ),
        ending=N_(
            "You're out first, which makes you President. The last player left with cards is the "
            "{scumbag}."
        ),
    ),
    Lesson(
        "sets",
        N_("Pairs and bigger sets"),
        picture="6C 6D",
        hands=("6C 6D 9S JH JS", "8C 8D 4H 3D 7S 5H", "10C 10D 5S 4C 7D 9C"),
        steps=(
            Step(
                N_(
                    "Cards of one rank can go together, as a set. Pick a 6 to get both, and lead "
                    "them."
                ),
                ("play 6C 6D",),
                N_("You may lead any set, but try the two 6s this time."),
                slips={
                    "play 6C": N_(
                        "One 6 is allowed, but two at once empty your hand faster. Pick both."
                    ),
                },
                replies=("1 play 8C 8D", "2 play 10C 10D"),
            ),
            Step(
                N_("A set is answered with just as many cards. Beat Hugo's pair of 10s."),
                ("play JH JS",),
                N_("You need two cards of one rank, higher than 10. Look at your jacks."),
                slips={
                    "play JH": N_(
                        "A jack is high enough, but it takes a pair to beat a pair. Pick both."
                    ),
                    "pass": N_("No need to pass: your two jacks beat two 10s."),
                },
                replies=_BOTH_PASS,
            ),
        ),
        ending=N_(
            "The trick is yours. Three or four of a kind work the same way: the leader sets the "
            "size."
        ),
    ),
    Lesson(
        "matching",
        N_("Match to skip"),
        picture="8S > 8H",
        hands=("4D 8H KS", "3C AD AS", "8S 5C 6D"),
        opening=("1 play 3C", "2 play 8S"),
        steps=(
            Step(
                N_(
                    "You may also match the rank on the pile. That skips the next player. Put "
                    "your 8 on Hugo's 8."
                ),
                ("play 8H",),
                N_("Only an 8 matches an 8. Try yours."),
                slips={
                    "play KS": N_(
                        "The king beats it, but then Carmen gets her turn. The 8 would skip her."
                    ),
                    "play 4D": N_("A 4 is too low. Your 8 is equal, and equal is enough."),
                },
                replies=("2 pass",),
            ),
        ),
        ending=N_(
            "Carmen lost her turn and Hugo passed, so a mere 8 won the trick. Pairs can match "
            "pairs, too."
        ),
    ),
    Lesson(
        "clearing",
        N_("Clear with a 2"),
        picture="AS > 2H",
        hands=("4D 7S 2H", "3C 9D 10D", "AS 8C 6C"),
        opening=("1 play 3C", "2 play AS"),
        steps=(
            Step(
                N_(
                    "One card beats even an ace: the 2. It also clears the table at once. Play "
                    "yours."
                ),
                ("play 2H",),
                N_("That is lower than an ace. Try the 2."),
                slips={
                    "pass": N_("You could save it, but let's see what it does. Play the 2."),
                },
            ),
            Step(
                N_(
                    "Nobody gets to answer a 2, and you lead. A lead is the time to lose a weak "
                    "card, so play your 4."
                ),
                ("play 4D",),
                N_("You may lead that, but the 4 is harder to get rid of later."),
            ),
        ),
        ending=N_(
            "That's what a 2 is for: it buys you the lead. To clear a pair, you need two of them."
        ),
    ),
    Lesson(
        "wild",
        N_("The wild 2"),
        picture="QD 2S",
        hands=("5C QH 2S", "3C 3D 7H", "10C 10D 6S"),
        opening=("1 play 3C 3D", "2 play 10C 10D"),
        steps=(
            Step(
                N_(
                    "No pair? A 2 played with another card copies its rank. Pick your queen: the"
                    " 2 comes along, to make two queens."
                ),
                ("play QH 2S",),
                N_("It takes two cards to beat a pair. Pick the queen and the 2 together."),
                slips={
                    "play 5C 2S": N_("That makes two 5s, which are lower than 10s. Use the queen."),
                    "play 2S": N_("One 2 can't clear a pair. Team it up with your queen."),
                    "pass": N_("You can do better: the queen and the 2 make a pair."),
                },
                replies=_BOTH_PASS,
            ),
        ),
        ending=N_(
            "Your two queens held. A wild 2 doesn't clear the table, so the others still had "
            "their turn."
        ),
    ),
    Lesson(
        "discarding",
        N_("Discard four of a kind"),
        picture="9C 9D 9H 9S",
        hands=("9C 9D 9H 9S KD", "3C 5D 6D", "JS 4C 7C"),
        opening=("1 play 3C", "2 play JS"),
        steps=(
            Step(
                N_(
                    "Four of a kind may be thrown away at any time, whatever is on the pile. "
                    "Press the blue button, or D, to discard your 9s."
                ),
                ("discard 9C 9D 9H 9S",),
                N_("The 9s can't beat a jack, but they needn't. Use the blue button."),
                slips={
                    "pass": N_("No need to pass. The blue button rids you of four cards for free."),
                },
                branches={"play KD": _DISCARD_LATER},
            ),
            Step(
                N_(
                    "The pile is unchanged, and it's still your turn. Beat the jack with your king."
                ),
                ("play KD",),
                _LAST_CARD,
            ),
        ),
        ending=N_(
            "Five cards in one turn! You can discard on somebody else's turn too, but never with "
            "a wild 2."
        ),
    ),
    Lesson(
        "exchange",
        N_("The exchange"),
        picture="AS KH > 3C 4D",
        hands=("4C 5D 9H 10S JD", "6H 8D 10C JC QD", "6C 7D 8S AH 2C"),
        earlier=AS_PRESIDENT,
        exchange=N_(
            "You won the last round and Hugo came last. So after the deal you get his two best "
            "cards, and he gets your two worst."
        ),
        opening=("2 play 4C",),
        steps=(
            Step(
                N_(
                    "The {scumbag} leads, and Hugo starts with the 4 that you gave him. Beat it "
                    "with your lowest card."
                ),
                ("play 9H", "play 10S", "play JD"),
                N_("Your 9 is enough here. Keep the strong cards for later."),
                slips={
                    "play 2C": N_(
                        "Hugo's 2 is a fine gift, too fine to spend on a 4. The 9 will do."
                    ),
                },
            ),
        ),
        ending=N_(
            "That's why places matter. From four players, the second and the second to last swap "
            "one card as well."
        ),
    ),
    Lesson(
        "winning",
        N_("Win the match"),
        picture="trophy",
        hands=("9H AS", "4D 5S 8C", "6C 7D 10S JC"),
        earlier=ON_NINE_POINTS,
        shows_points=True,
        opening=("2 play 4D",),
        steps=(
            Step(
                N_(
                    "A match is many rounds. In each, first place earns 2 points and second earns "
                    "1. You have 9 points, and 11 win the match. Start with your lower card."
                ),
                ("play 9H",),
                N_("Your 9 is enough here. Keep the strong cards for later."),
                replies=("1 play 10S", "2 pass"),
            ),
            Step(
                N_("Go out first, and the 2 points are yours. Play your ace."),
                ("play AS",),
                _LAST_CARD,
                replies=("1 pass", "2 pass", "1 play 8C", "2 pass", "1 play JC"),
            ),
        ),
        ending=N_(
            "That makes 11 points, and the match is yours! You know all you need for a real one."
        ),
    ),
)
