import pytest

from presi_desktop.rules import OPTIONS, Card, IllegalMove, Match, Move
from presi_desktop.rules.decrees import Call, Change, Saying, decree_move
from presi_desktop.rules.events import Decreed
from tests.rules.tables import after, wins


@pytest.fixture
def match():
    return wins(3, decrees=True)


@pytest.mark.parametrize(
    "decree",
    [
        Change("passing", "locks"),
        Change("runs", True),
        Saying("José's <b>{rule}</b> = law 👑"),
        Saying("x" * 120),
        Call(Card.parse("8C")),
        Call(None),
    ],
)
def test_a_decree_is_announced_kept_and_replayed(match, decree):
    assert match.apply(0, decree_move(decree)) == [Decreed(0, decree)]
    match.deal()
    replayed = Match.from_json(match.to_json())
    assert replayed.standing.decrees == (decree,)
    assert replayed.rules == match.rules
    assert replayed.record().rules == wins(0, decrees=True).rules


def test_the_list_is_declining_and_every_allowed_change(match):
    decline, *changes = map(str, match.legal_moves(0))
    assert decline == "decree none"
    changeable = {change.removeprefix("decree ").split("=")[0] for change in changes}
    fixed = {"min_players", "max_players", "scoring", "target_points", "max_rounds"}
    fixed |= {"decrees", "decree_wins", "powers", "points", "ranks"}  # Lists are not listed.
    assert set(OPTIONS) - changeable == fixed
    assert len(changes) == sum(len(OPTIONS[name].values) - 1 for name in changeable)
    assert match.legal_moves(1) == []


@pytest.mark.parametrize(
    "text", ["say " + "x" * 121, "say a\nb", "say a\0", "say \ud800", "call", "call 1C", "none x"]
)
def test_a_bad_decree_leaves_it_owed(match, text):
    with pytest.raises(IllegalMove):
        match.apply(0, Move.parse(f"decree {text}"))
    with pytest.raises(IllegalMove, match="decree comes first"):
        match.deal()


def test_a_decreed_second_deck_arrives_with_the_next_deal(match):
    after(match, "decree second_deck_from=3")
    assert len(match.view(None).unseen) == 1
    match.deal()
    assert sum(match.view(None).counts) == 104


def test_titles_follow_a_decreed_cabinet():
    match = Match(wins(0, decrees=True, vice_tribute=0).rules, players=5)
    for _ in range(3):
        match.deal(["3C", "4C", "5C", "6C", "7C"])
        after(match, "play 3C", "play 4C", "play 5C", "play 6C")
    assert match.view(None).title(2) == "citizen"
    assert after(match, "decree cabinet=titles").view(None).title(2) == "treasurer"
