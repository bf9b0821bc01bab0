"""Compiled self-play deals with a round exactly as the referee and the network's inputs do."""

from random import Random

import numpy as np
import pytest
from training import examples
from training.compiled import play, rounds, rows
from training.compiled.records import Numbers, records
from training.compiled.tables import MOST_PLAYS, bits, make_tables
from training.gradients import CRITIC_ROWS, Decision, policy_gradient
from training.recipe import compiled_tables, training_match
from training.supervised import shipped_policy

from presi_desktop.bots.network.features import PositionFeatures, tally
from presi_desktop.bots.network.policy import decide, policy_for
from presi_desktop.bots.network.value import value_rows
from presi_desktop.bots.network.weights import HIDDEN
from presi_desktop.bots.turns import asking_order
from presi_desktop.rules import Kind, Rules, legal_moves

SEATINGS = list(compiled_tables())


def listed(numbers):
    return numbers.at[: numbers.length].tolist()


class Shadow:
    """Makes the moves of a real round in a compiled one, and compares the two at each choice."""

    def __init__(self, match, rng):
        self.table, self.rng = make_tables([(match.rules, match.players)])[0], rng
        self.states, self.position = records(rounds.Round, 2), records(rows.Position)[0]
        self.state, self.moves = self.states[0], records(Numbers)[0]
        self.seats, jokers = match.view(None).order or range(match.players), 0
        for index, seat in enumerate(self.seats):
            hand = bits(match.view(seat).dealt)
            self.state.hands[index] = hand + (hand & jokers)
            jokers |= hand & 1 << 52
        last = match.standing.last_places
        self.state.last_order[: len(last)] = list(map(self.seats.index, last))
        rounds.begin(self.table, self.state, bool(last))

    def choose(self, view):
        moves, unseen = legal_moves(view), tally(view.unseen)
        if len(moves) == 1 and view.seat == view.turn and not view.debt:
            return moves[self.pick(view, moves, unseen)]
        return decide(view, moves, unseen, self.pick)

    def pick(self, view, choices, unseen):
        table, state, found = self.table, self.state, records(Numbers)[0]
        seat = rounds.next_seat(table, state)
        assert self.seats[seat] == view.seat
        features = policy_for(view).features
        real = PositionFeatures(features, view, unseen)
        rows.table_rows(table, state, seat, self.position, found)
        shared = listed(found)
        assert sorted(shared) == sorted(features.constant + real.table())
        rounds.list_moves(table, state, seat, self.moves)
        own = {}
        for move in listed(self.moves):
            rows.move_rows(table, self.states, self.position, move, found)
            own[move] = sorted(listed(found))
        wanted = [sorted(real.move(choice)) for choice in choices]
        assert set(map(tuple, own.values())) == set(map(tuple, wanted))
        index = self.rng.randrange(len(choices))
        choice = choices[index]
        move = next(m for m in own if own[m] == wanted[index] and self.has_cards(m, choice))
        if view.seat == view.turn and not view.debt:
            found.length = 0
            rows.add_value_rows(table, state, self.position, move, found)
            all_rows = shared + own[move] + listed(found)
            assert sorted(all_rows) == sorted(value_rows(features, view, choice, unseen))
        rounds.make_move(table, state, seat, move)
        return index

    def has_cards(self, move, choice):
        if move < 0:
            return True
        gift = choice.kind is Kind.GIVE
        cards = 1 << move - rounds.GIVE if gift else int(self.table.cards[move % MOST_PLAYS])
        return not (cards ^ bits(choice.cards)) & self.table.distinct


def follow(rules, players, seed):
    rng = Random(seed)
    match = training_match(rng, rules, players)
    shadow, mover = Shadow(match, rng), None
    while order := asking_order(match, mover):
        for mover in order:
            if (move := shadow.choose(match.view(mover))) is not None:
                match.apply(mover, move)
                break
    assert shadow.state.turn == rounds.NOBODY
    places = [shadow.state.places[shadow.seats.index(seat)] for seat in match.places]
    assert places == list(range(players))


@pytest.mark.parametrize("seed", range(2))
def test_daifugo_plays_as_the_referee_does(seed):
    follow(Rules.preset("daifugo"), 5, seed)


@pytest.mark.long
@pytest.mark.parametrize("index", range(len(SEATINGS)))
def test_every_table_plays_as_the_referee_does(index):
    follow(*SEATINGS[index], index)


def test_a_shuffle_deals_every_card_once_and_evenly():
    table, state = make_tables([(Rules.preset("daifugo"), 5)])[0], records(rounds.Round)[0]
    rounds.shuffle(table, state)
    hands = state.hands[:5].tolist()
    assert sum(hands) == table.deck and sorted(map(int.bit_count, hands)) == [10, 10, 11, 11, 11]
    assert sorted(state.last_order[:5]) == list(range(5))


@pytest.mark.long
def test_the_gradient_of_a_round_is_the_one_that_numpy_finds():
    table, desk = make_tables([(Rules(), 3)])[0], play.Desk.for_networks(HIDDEN)
    policy, critic = shipped_policy(), np.zeros((CRITIC_ROWS, HIDDEN), np.float32)
    found = np.zeros_like(policy)
    play.seed_rounds(1)
    play.learn(table, 1, (policy, critic), (found, critic.copy()), 0.02, 1.0, desk)
    decisions, rewards = [], []
    for made, shared in zip(desk.decisions, desk.table_rows, strict=True):
        if made.end - made.first > 1:
            moves = list(map(listed, desk.kept_rows[made.first : made.end]))
            decisions.append(Decision(listed(shared), moves, made.chosen - made.first, []))
            rewards.append(1 - desk.states[0].places[made.seat])
    wanted = policy_gradient(policy, decisions, np.array(rewards, np.float32), 0.02)
    assert np.linalg.norm(found - wanted) < 0.02 * np.linalg.norm(wanted)


@pytest.mark.long
def test_the_shipped_policy_agrees_with_its_own_examples(tmp_path, monkeypatch):
    monkeypatch.setattr(examples, "ROUNDS_A_FILE", 4)
    examples.play_into(tmp_path / "examples.npz", "seed")
    own, policy = examples.Examples.load([tmp_path / "examples.npz"]), shipped_policy()
    found, desk = np.zeros_like(policy), play.Desk.for_networks(HIDDEN)
    assert play.imitate(policy, found, own, np.arange(30), 1.0, desk) == 30 and not found.any()
    play.imitate(0.5 * policy, found, own, np.arange(30), 1.0, desk)
    assert (found * policy).sum() > 0
