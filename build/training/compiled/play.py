"""Rounds played by a network: to learn from, to measure it by, and as examples for the value.

A network is a sum of rows through a ReLU, as in `gradients`. It may have any width.
"""

from typing import Any, NamedTuple

import numpy as np

from ..gradients import CRITIC_SCALE, Floats
from ..recipe import CARELESS_TURNS, STRAYS, WITH_EXCHANGE
from .records import Ints, Numbers, add_to, aligned, compiled, records
from .rounds import NOBODY, Round, begin, list_moves, make_move, next_seat, shuffle
from .rows import Position, add_critic_rows, add_value_rows, move_rows, table_rows
from .tables import MOST_SEATS, Table

_MOST_MOVES, _MOST_DECISIONS, _MOST_KEPT = 124, 600, 3000
_UNLIKELY = 1e-3  # A move with less of a chance adds next to nothing to the gradient.
_TABLE, _MOVES = 0, 1


class _Decision:
    seat: int
    first: int  # of the moves that were kept
    end: int
    chosen: int


class Desk(NamedTuple):
    """The room that a round needs, made once."""

    states: Any
    positions: Any
    lists: Any  # the rows that the moves share, and the moves
    move_rows: Any
    shared: Floats  # the units, before any move's rows
    units: Floats  # by move
    odds: Floats
    decisions: Any
    table_rows: Any  # these three by decision
    critic_rows: Any
    critic_units: Floats
    dealt: Ints
    kept_rows: Any  # these three by kept move
    kept_units: Floats
    kept_odds: Floats
    targets: Floats  # by seat

    @classmethod
    def for_networks(cls, width: int) -> "Desk":
        def floats(*shape: int) -> Floats:
            return aligned(np.zeros(shape))

        return cls(
            records(Round, 2), records(Position), records(Numbers, 2),
            records(Numbers, _MOST_MOVES), floats(width), floats(_MOST_MOVES, width),
            floats(_MOST_MOVES), records(_Decision, _MOST_DECISIONS),
            records(Numbers, _MOST_DECISIONS), records(Numbers, _MOST_DECISIONS),
            floats(_MOST_DECISIONS, width), np.zeros(MOST_SEATS, np.int64),
            records(Numbers, _MOST_KEPT), floats(_MOST_KEPT, width), floats(_MOST_KEPT),
            floats(MOST_SEATS),
        )  # fmt: skip


@compiled
def seed_rounds(seed: int) -> None:
    np.random.seed(seed)


@compiled
def _add_up(weights: Floats, rows: Numbers, units: Floats) -> None:
    whole = rows.length // 4 * 4
    for at in range(0, whole, 4):  # Four at a time is about twice as quick.
        a, b = weights[rows.at[at]], weights[rows.at[at + 1]]
        c, d = weights[rows.at[at + 2]], weights[rows.at[at + 3]]
        for unit in range(len(a)):
            units[unit] += a[unit] + b[unit] + c[unit] + d[unit]
    for at in range(whole, rows.length):
        add_to(units, weights[rows.at[at]])


@compiled
def _copy(copy: Floats, units: Floats) -> None:
    for unit in range(len(units)):
        copy[unit] = units[unit]


@compiled
def _output(units: Floats) -> float:
    total = zero = np.float32(0)
    adding, subtracting = units[: len(units) // 2], units[len(units) // 2 :]
    for unit in range(len(adding)):
        total += max(adding[unit], zero) - max(subtracting[unit], zero)
    return float(total)


@compiled
def _back(gradient: Floats, rows: Numbers, units: Floats, slope: float) -> None:
    """It leaves the slope at each unit in `units`."""
    adding, subtracting = units[: len(units) // 2], units[len(units) // 2 :]
    up, zero = np.float32(slope), np.float32(0)
    for unit in range(len(adding)):
        adding[unit] = up if adding[unit] > zero else zero
        subtracting[unit] = -up if subtracting[unit] > zero else zero
    _spread(gradient, rows, units)


@compiled
def _spread(gradient: Floats, rows: Numbers, slopes: Floats) -> None:
    for at in range(rows.length):
        add_to(gradient[rows.at[at]], slopes)


@compiled
def _score(policy: Floats, shared_rows: Numbers, rows: Any, count: int, desk: Desk) -> int:
    """Fill the units and scores of so many moves. Returns the best."""
    width, best = policy.shape[1], 0
    desk.shared[:] = 0
    _add_up(policy, shared_rows, desk.shared)
    for index in range(count):
        _copy(desk.units[index], desk.shared)
        _add_up(policy, rows[index], desk.units[index])
        desk.odds[index] = _output(desk.units[index, :width])
        best = index if desk.odds[index] > desk.odds[best] else best
    return best


@compiled
def _to_chances(odds: Floats, count: int, best: int, softness: float) -> None:
    top, total = odds[best], 0.0
    for index in range(count):
        odds[index] = np.exp(max(-30.0, (odds[index] - top) / softness))
        total += odds[index]
    for index in range(count):
        odds[index] /= total


@compiled
def _weigh(table: Table, seat: int, policy: Floats, desk: Desk) -> int:
    """For the moves that have been listed. Returns the index of the best."""
    moves, position = desk.lists[_MOVES], desk.positions[0]
    table_rows(table, desk.states[0], seat, position, desk.lists[_TABLE])
    for index in range(moves.length):
        move_rows(table, desk.states, position, moves.at[index], desk.move_rows[index])
    return _score(policy, desk.lists[_TABLE], desk.move_rows, moves.length, desk)


@compiled
def _draw(odds: Floats, count: int, best: int) -> int:
    left = np.random.random()
    for index in range(count):
        left -= odds[index]
        if left < 0:
            return index if odds[index] > _UNLIKELY else best
    return best


@compiled
def _explore(table: Table, policy: Floats, critic: Floats, desk: Desk) -> int:
    """Play a round by the policy's chances. Returns how many decisions it had."""
    state, moves, made, kept = desk.states[0], desk.lists[_MOVES], 0, 0
    shuffle(table, state)
    begin(table, state, np.random.random() < WITH_EXCHANGE)
    while state.turn != NOBODY:
        seat, chosen = next_seat(table, state), 0
        list_moves(table, state, seat, moves)
        if moves.length > 1:
            if made == _MOST_DECISIONS or kept + moves.length > _MOST_KEPT:
                return 0
            best = _weigh(table, seat, policy, desk)
            _to_chances(desk.odds, moves.length, best, 1.0)
            chosen, decision = _draw(desk.odds, moves.length, best), desk.decisions[made]
            decision.seat, decision.first = seat, kept
            for index in range(moves.length):
                if desk.odds[index] > _UNLIKELY:
                    decision.chosen = kept if index == chosen else decision.chosen
                    desk.kept_rows[kept] = desk.move_rows[index]
                    desk.kept_odds[kept] = desk.odds[index]
                    _copy(desk.kept_units[kept], desk.units[index])
                    kept += 1
            decision.end = kept
            desk.table_rows[made] = desk.critic_rows[made] = desk.lists[_TABLE]
            add_critic_rows(table, state, desk.positions[0], desk.critic_rows[made])
            desk.critic_units[made] = 0
            _add_up(critic, desk.critic_rows[made], desk.critic_units[made])
            made += 1
        make_move(table, state, seat, moves.at[chosen])
    return made


@compiled
def _reinforce(gradient: Floats, index: int, advantage: float, entropy: float, desk: Desk) -> None:
    """As `policy_gradient`, for one decision."""
    decision, odds, uncertainty = desk.decisions[index], desk.kept_odds, 0.0
    for move in range(decision.first, decision.end):
        uncertainty -= odds[move] * np.log(odds[move])
    total = 0.0
    for move in range(decision.first, decision.end):
        total += odds[move]
    desk.shared[:] = 0
    for move in range(decision.first, decision.end):
        slope = advantage * ((move == decision.chosen) - odds[move] / total)
        slope -= entropy * odds[move] * (np.log(odds[move]) + uncertainty)
        _back(gradient, desk.kept_rows[move], desk.kept_units[move], slope)
        add_to(desk.shared, desk.kept_units[move])
    _spread(gradient, desk.table_rows[index], desk.shared)


@compiled
def learn(
    table: Table,
    rounds: int,
    networks: tuple[Floats, Floats],
    gradients: tuple[Floats, Floats],
    entropy: float,
    trace: float,
    desk: Desk,
) -> None:
    """Add to the gradients of the policy and its critic. `trace` is the λ of the advantages."""
    for _ in range(rounds):
        made = _explore(table, networks[0], networks[1], desk)
        for seat in range(table.players):
            desk.targets[seat] = 1 - 2 * desk.states[0].places[seat] / (table.players - 1)
        for index in range(made - 1, -1, -1):
            decision, units = desk.decisions[index], desk.critic_units[index]
            value = CRITIC_SCALE * _output(units)
            advantage = desk.targets[decision.seat] - value
            desk.targets[decision.seat] = value + trace * advantage
            _back(gradients[1], desk.critic_rows[index], units, advantage * CRITIC_SCALE)
            if decision.end - decision.first > 1:
                _reinforce(gradients[0], index, advantage, entropy, desk)


@compiled
def imitate(
    policy: Floats, gradient: Floats, examples: Any, batch: Ints, weight: float, desk: Desk
) -> int:
    """Add to the gradient, toward the chances of some `Examples`. Returns how many best agree."""
    agreed = 0
    for example in batch:
        first, end = examples.starts[example], examples.starts[example + 1]
        rows, wanted = examples.moves[first:end], examples.chances[first:end]
        best = _score(policy, examples.tables[example], rows, len(rows), desk)
        _to_chances(desk.odds, len(rows), best, examples.softness)
        desk.shared[:], likeliest = 0, 0.0
        for index in range(len(rows)):
            likeliest = max(likeliest, wanted[index])
            slope = wanted[index] - desk.odds[index]
            if abs(slope) > _UNLIKELY:
                _back(gradient, rows[index], desk.units[index], weight * slope)
                add_to(desk.shared, desk.units[index])
        _spread(gradient, examples.tables[example], desk.shared)
        agreed += wanted[best] == likeliest
    return agreed


@compiled
def play_against(table: Table, policy: Floats, rival: Floats, places: Ints, desk: Desk) -> None:
    """Fill in the places, from 0, that `policy` takes in first rounds, by deal and by seat."""
    state, moves = desk.states[0], desk.lists[_MOVES]
    for deal in range(len(places)):
        shuffle(table, state)
        for seat in range(table.players):
            desk.dealt[seat] = state.hands[seat]
        for own in range(table.players):
            for seat in range(table.players):
                state.hands[seat] = desk.dealt[seat]
            begin(table, state, False)
            while state.turn != NOBODY and state.counts[own]:
                seat, best = next_seat(table, state), 0
                list_moves(table, state, seat, moves)
                if moves.length > 1:
                    best = _weigh(table, seat, policy if seat == own else rival, desk)
                make_move(table, state, seat, moves.at[best])
            places[deal, own] = state.places[own]


@compiled
def record_positions(table: Table, policy: Floats, rows: Ints, facts: Ints, desk: Desk) -> int:
    """Play a round as `positions` does. Returns how many `rows` and `facts` it has filled in.

    The facts are the best free place, how many are free, the seat's place in the end, and the seat.
    """
    state, moves, position, found = desk.states[0], desk.lists[_MOVES], desk.positions[0], 0
    shuffle(table, state)
    begin(table, state, np.random.random() < WITH_EXCHANGE)
    careless = np.random.randint(-CARELESS_TURNS, CARELESS_TURNS)
    while state.turn != NOBODY:
        seat = next_seat(table, state)
        list_moves(table, state, seat, moves)
        chosen = _weigh(table, seat, policy, desk)
        if seat == state.turn and not state.owed:
            careless -= 1
            if careless >= 0 and np.random.random() < STRAYS:
                chosen = np.random.randint(moves.length)
            elif careless < 0 and found < len(rows):
                shared, own = desk.lists[_TABLE], desk.move_rows[chosen]
                add_value_rows(table, state, position, moves.at[chosen], own)
                for at in range(min(shared.length + own.length, rows.shape[1])):
                    later = at - shared.length
                    rows[found, at] = shared.at[at] if later < 0 else own.at[later]
                facts[found, 0], facts[found, 3] = state.best_free, seat
                facts[found, 1] = state.worst_free + 1 - state.best_free
                found += 1
        make_move(table, state, seat, moves.at[chosen])
    for index in range(found):
        facts[index, 2] = state.places[facts[index, 3]]
    return found
