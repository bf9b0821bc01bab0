"""Random rules and random legal play, for the property tests of every layer."""

from contextlib import suppress

from presi_desktop.rules import OPTIONS, Match, Move, Phase, Rules, Seat
from presi_desktop.rules.combos import cards_in_play, ranks_in_play
from presi_desktop.rules.sentences import (
    KINDS,
    MOMENTS,
    RANK_SUBJECTS,
    SEATS,
    TITLES,
    Effect,
    Sentence,
)
from presi_desktop.rules.table_changes import LastRoundSet, Rearranged, RulesChanged, SeatReplaced

# Legal, but not among a President's listed moves.
FREE_DECREES = ["decree say No <b>names</b> & {no} pointing", "decree call 8C", "decree call set"]


def random_sentences(rng, count, players=4):
    """Mostly ones that come up in play: a rank or any play, with few conditions."""

    def draw():
        card = rng.choice(RANK_SUBJECTS[:-1]) + rng.choice("CDHS")
        subject = rng.choice([*rng.sample(RANK_SUBJECTS, 4), "top", "any", "any", card])
        within = subject != "any" and rng.random() < 0.25
        usual = [
            "x1",
            "x2",
            "x2+",
            "x3+",
            "x4+",
            *KINDS,
            *MOMENTS,
            *TITLES,
            rng.choice(SEATS[:players]),
        ]
        conditions = rng.sample(usual, rng.choice([0, 0, 1, 1, 2]) + (subject == "any"))
        effects = rng.sample(list(Effect), rng.choice([1, 1, 2, 3]))
        return str(Sentence(subject, tuple(effects), tuple(conditions), within))

    return [draw() for _ in range(count)]


def random_rules(rng, **fixed):
    """Every option drawn at once, then `fixed`, and a number of seats that the rules allow.

    The match ends within six rounds, which leaves time for a decree.
    """
    options = {name: rng.choice(option.values) for name, option in OPTIONS.items()}
    players = rng.randint(fixed.get("min_players", 3), fixed.get("max_players", 10))
    options |= {
        "powers": random_sentences(rng, rng.choice([0, 1, 3, 5, 12]), players),
        "ranks": rng.choice(["usual", "usual", rng.sample(RANK_SUBJECTS[:-1], rng.randint(6, 13))]),
        "points": rng.choice(
            ["usual", [rng.randint(1, 6), *rng.sample(range(5), rng.randrange(4))]]
        ),
        "titles_last": rng.choice([0, 0, 1, 2, 3]),
        "min_players": rng.randint(3, players),
        "max_players": rng.randint(players, 10),
        "target_points": rng.choice([0, rng.randint(1, 30)]),
        "max_rounds": rng.randint(1, 6),
    }
    return Rules(**options | fixed), players


def random_match(rng, **fixed):
    """A match under random rules, before its first deal."""
    rules, players = random_rules(rng, **fixed)
    return Match(rules, players, seed=rng.randrange(2**32))


def small_hands(rng, match, most=6):
    """A set deal from few ranks, so that sets, runs, fours and wild cards meet often."""
    cards = cards_in_play(match.rules, match.players)
    ladder = ranks_in_play(match.rules)
    width = min(len(ladder), rng.randint(3, 5) + match.players // 4)
    low = rng.randint(0, len(ladder) - width)
    ranks = {*ladder[low : low + width], *rng.sample([3, 15, 16], rng.randint(1, 3))}
    pool = [card for card in cards if card.rank in ranks]
    rng.shuffle(pool)
    return [pool[seat :: match.players][:most] for seat in range(match.players)]


def random_move(rng, match):
    """A seat and a legal move of its own. Now and then it is out of turn, if anyone can be."""
    if match.phase is Phase.DECREE and rng.random() < 0.25:
        move = Move.parse(
            rng.choice([*FREE_DECREES, f"decree power {random_sentences(rng, 1)[0]}"])
        )
        if match.is_legal(match.turn, move):
            return match.turn, move
    if rng.random() < 0.3:
        others = [seat for seat in range(match.players) if seat != match.turn]
        if moves := [(seat, move) for seat in others for move in match.legal_moves(seat)]:
            return rng.choice(moves)
    return match.turn, rng.choice(match.legal_moves(match.turn))


def random_steps(rng, match, most_cards=None):
    """Play `match` to its end, yielding the events of each deal and move once it is made.

    With `most_cards` the deals are `small_hands`; otherwise they are the whole deck, shuffled.
    """
    while match.winner is None:
        if match.turn is None:
            yield match.deal(small_hands(rng, match, most_cards) if most_cards else None)
        else:
            yield match.apply(*random_move(rng, match))


def play_out(rng, match, most_cards=None):
    """Play `match` to its end, and return it."""
    for _ in random_steps(rng, match, most_cards):
        pass
    return match


def random_change(rng, match):
    """Make any change to the table but finishing, if it is legal now."""
    who = Seat(f"Guest {rng.randrange(6)}", rng.choice(["human", "easy"]))
    staying = rng.sample(range(match.players), match.players - rng.randrange(2))
    option = rng.choice([option for option in OPTIONS.values() if option.by_decree])
    changes = [
        SeatReplaced(rng.randrange(match.players), who),
        Rearranged((*[who] * rng.randrange(2), *staying)),
        RulesChanged(((option.name, rng.choice(option.values)),)),
        LastRoundSet(rng.random() < 0.2),
    ]
    with suppress(ValueError):
        match.change(rng.choice(changes))


def changing_steps(rng, match):
    """As `random_steps`, with the table changing often, and now and then ending early or late."""
    for _ in random_steps(rng, match, 4):
        yield
        in_round = match.phase in (Phase.EXCHANGE, Phase.PLAY)
        while rng.random() < (0.05 if in_round else 0.7):
            random_change(rng, match)
            yield
        if match.winner is None and match.standing.results and rng.random() < 0.004:
            match.finish()
            yield
        if match.winner is None and rng.random() < 0.004:
            match.concede(rng.randrange(match.players))
            yield
        elif match.winner is not None and rng.random() < 0.4:
            match.extend()
            yield
