from presi_desktop.rules import Move, Seat
from presi_desktop.table.duration import minutes
from presi_desktop.table.night import AwardKind, awards, score_rows
from tests.table.guests import match_of


def night():
    """Friend 0 wins twice. Friend 3 leaves, Eve comes, is last, and then wins."""
    match = match_of("human human normal human", tribute=0, vice_tribute=0, target_points=0)
    for number, hands in enumerate(["3C 4C 5C 6C"] * 3 + ["4C 5C 6C 3C"]):
        if number == 2:
            match.rearrange([0, 1, 2, Seat("Eve", "human")])
        match.change_rules(later_lead="opener")
        match.deal(hands.split())
        while match.turn is not None:
            match.apply(match.turn, Move.parse(f"play {match.hand(match.turn)[0]}"))
    match.finish()
    return match


def test_the_scores_keep_those_who_left():
    rows = [(row.player.who.name, row.points, row.left) for row in score_rows(night())]
    assert rows == [
        ("Friend 0", (2, 2, 2, 1), False),
        ("Friend 1", (1, 1, 1, 0), False),
        ("Eve", (None, None, 0, 2), False),
        ("Carmen", (0, 0, 0, 0), False),
        ("Friend 3", (0, 0, None, None), True),
    ]


def test_awards_are_for_what_happened():
    found = [(award.feat, award.player.who.name, award.count) for award in awards(night(), 4)]
    assert found == [(AwardKind.COMEBACK, "Eve", 1), (AwardKind.REIGN, "Friend 0", 3)]


def test_the_award_for_skips_goes_to_whoever_made_them():
    match = match_of("human human human", "3C 6C | 3D 6D 9D | 4C 5C")
    for card in ("3C", "3D", "6C", "6D", "9D"):
        match.apply(match.turn, Move.parse(f"play {card}"))
    found = {award.feat: (award.player.who.name, award.count) for award in awards(match, 9)}
    assert found[AwardKind.SKIPS] == ("Friend 1", 2)


def test_more_rounds_and_more_people_take_longer():
    rules = match_of().rules
    assert minutes(rules, 2, 4, 6) < minutes(rules, 6, 0, 6) < minutes(rules, 6, 0, 10)
