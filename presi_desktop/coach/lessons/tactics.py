"""The lessons that teach good play. A test holds each move to be the best."""

from presi_desktop.rules.errors import N_

from .lesson import AS_PRESIDENT, AS_SCUMBAG, Lesson, Step

TACTICS = (
    Lesson(
        "pairs",
        N_("Keep pairs whole"),
        picture="5C 5D",
        hands=("7C 7D KH", "3C 9D", "5S 8C 10D"),
        opening=("1 play 3C", "2 play 5S"),
        steps=(
            Step(
                N_(
                    "A pair leaves your hand in one turn. Split it, and it takes two. Beat Hugo's"
                    " 5 without splitting yours."
                ),
                ("play KH",),
                N_("You have a card that belongs to no pair. Use that one."),
                slips={
                    "play 7C": N_(
                        "It's the cheapest card, but it leaves you a lone 7. The king keeps the "
                        "pair whole."
                    ),
                },
                replies=("1 pass", "2 pass"),
            ),
            Step(
                N_("The king held, and your pair is whole. Finish the job."),
                ("play 7C 7D",),
                N_("Both 7s together, and you're out."),
            ),
        ),
        ending=N_(
            "Out in two turns. Count the turns that your hand needs, and not just its cards."
        ),
    ),
    Lesson(
        "last_two",
        N_("Keep a 2 for the end"),
        picture="2H",
        hands=("4D 10H 2S", "3C AD KD 6S JC", "8S QC 9D JH 5C"),
        opening=("1 play 3C", "2 play 8S"),
        steps=(
            Step(
                N_(
                    "Your 4 will be hard to lose unless you lead it. A 2 buys one lead, so save "
                    "it until that lead takes you out."
                ),
                ("play 10H",),
                N_("You can beat the 8 and still keep your 2. Try the 10."),
                slips={
                    "play 2S": N_(
                        "Too soon: you'd lead one card and be stuck with the other. Play the 10 "
                        "first."
                    ),
                },
                replies=("1 play AD", "2 pass"),
            ),
            Step(
                N_("Just the 2 and one other card are left. This is the moment."),
                ("play 2S",),
                N_("Clear the table with your 2, and nobody can stop you."),
            ),
            Step(
                N_("The lead is yours, and any card will do."),
                ("play 4D",),
                N_("Nearly there. Pick your last card and play it."),
            ),
        ),
        ending=N_(
            "A 2 and one last set make a strong finish. Play them in that order: in Classic, "
            "going out on a 2 loses."
        ),
    ),
    Lesson(
        "skipping",
        N_("Skip whoever is nearly out"),
        picture="JC > JD",
        hands=("4D 4S 9H JS", "3C AD", "9S 5C 6C 7D"),
        opening=("1 play 3C", "2 play 9S"),
        steps=(
            Step(
                N_(
                    "Watch the card counts. Carmen is down to one card, and she plays after you. "
                    "Don't let her have a turn."
                ),
                ("play 9H",),
                N_("That would give Carmen her turn. Match Hugo's 9 to skip her."),
                slips={
                    "play JS": N_(
                        "An ace is still out, and if it's Carmen's, she wins. A 9 would skip her."
                    ),
                },
                replies=("2 pass",),
            ),
            Step(
                N_(
                    "Your lead, and Carmen still has one card. Lead something that one card can't"
                    " answer."
                ),
                ("play 4D 4S",),
                N_("She might beat a single card. She can't possibly beat a pair."),
                replies=("1 pass", "2 pass"),
            ),
            Step(
                N_("Carmen could only pass. Now go out."),
                ("play JS",),
                N_("Nearly there. Pick your last card and play it."),
            ),
        ),
        ending=N_("Carmen held an ace all along, and never got to play it."),
    ),
    Lesson(
        "scumbag",
        N_("Play from the bottom as {scumbag}"),
        picture="scumbag",
        hands=("JD QC KS AH AS", "3D 10C 10D JH QH", "4D 6S 7S JS QD"),
        earlier=AS_SCUMBAG,
        exchange=N_(
            "You came last, so Carmen takes your two aces and hands you her worst cards. It's a "
            "poor hand, but there's a way to play it."
        ),
        steps=(
            Step(
                N_(
                    "You do get the first lead, and it may be your only one. Spend it on the card"
                    " that you'd otherwise be stuck with."
                ),
                ("play 3D",),
                N_("That card can follow something later. Your 3 beats nothing, so lead it now."),
                slips={
                    "play KS": N_(
                        "The President has your aces, so the king may not hold. Lose the 3 while "
                        "you can."
                    ),
                },
            ),
        ),
        ending=N_(
            "Your worst card is gone. Keep working up from the bottom, and aim just to beat "
            "somebody. Even one place up makes the next exchange kinder."
        ),
    ),
    Lesson(
        "president",
        N_("Lead hard as President"),
        picture="president",
        hands=("3D 4C 6D KC KD", "9C AC", "7D KH 2H"),
        earlier=AS_PRESIDENT,
        exchange=N_(
            "You're President, so Hugo pays you a 2 and a king. A strong hand is for taking "
            "control."
        ),
        opening=("2 play 7D",),
        steps=(
            Step(
                N_(
                    "With cards like these, don't wait. Take the lead with a card that nobody can"
                    " beat or match."
                ),
                ("play 2H",),
                N_("Only a 2 is sure to win the lead, because it clears the table at once."),
                slips={
                    "play KC": N_(
                        "An ace or a 2 would beat that king. Your own 2 is safe, and keeps the "
                        "kings together."
                    ),
                },
            ),
            Step(
                N_(
                    "Now keep the lead. Count their cards, play what can't be answered, and leave "
                    "your weak card for last."
                ),
                ("play KC KD KH",),
                N_("They have only two cards each, so neither can answer three kings."),
                slips={
                    "play 6D": N_(
                        "That hands the lead away. Kings first: your last card needn't win "
                        "anything."
                    ),
                },
                replies=("1 pass", "2 pass"),
            ),
            Step(
                N_("They never got a card in. Go out with the 6."),
                ("play 6D",),
                N_("Nearly there. Pick your last card and play it."),
            ),
        ),
        ending=N_(
            "President again. When all your plays but one are sure to hold, play those first and "
            "the weak one last."
        ),
    ),
)
