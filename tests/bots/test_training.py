from random import Random

import numpy as np
import pytest
from training import habits, positions, train, value
from training.evaluation import mean_place
from training.gradients import Decision, chances, policy_gradient
from training.recipe import training_table
from training.selfplay import learn_from

from presi_desktop.bots.network.inputs import ROWS
from presi_desktop.bots.network.weights import HIDDEN, SCALE, decode, shipped_weights
from presi_desktop.rules import Rules


def test_training_is_seeded_and_resumes_where_it_stopped(tmp_path, monkeypatch):
    monkeypatch.setitem(train.SCHEDULES, "tiny", train.Schedule(8, (1e-3, 1e-3), (0, 0), 0, "easy"))
    whole = train.train("tiny", 16, 1, tmp_path / "whole.npz")
    train.train("tiny", 16, 1, tmp_path / "halves.npz", stop_after=1)
    resumed = train.train("tiny", 16, 1, tmp_path / "halves.npz")
    assert np.array_equal(whole.weights, resumed.weights)
    assert not np.array_equal(whole.weights, train.Learner.fresh("tiny", 1).weights)


def test_some_tables_have_sentences_and_ranks_of_their_own():
    tables = [training_table(Random(seed))[0] for seed in range(200)]
    assert 30 < sum(bool(rules.sentences) for rules in tables) < 80
    assert any(each.seats for rules in tables for each in rules.sentences)
    assert any(rules.ranks != "usual" for rules in tables)


def test_a_run_from_the_shipped_weights_starts_with_exactly_those():
    assert decode(train.Learner.fresh("shipped", 1).to_file()) == shipped_weights()


def test_the_gradient_is_the_slope_of_the_objective():
    rng, noise = Random(1), np.random.default_rng(1)
    policy, direction = noise.normal(0, 0.05, (2, ROWS, HIDDEN))
    moves = [rng.sample(range(ROWS), 6) for _ in range(4)]
    decision = Decision(rng.sample(range(ROWS), 9), moves, chosen=2, critic=[])

    def objective(step):
        odds = chances(policy + step * direction, decision.table, moves)
        return 0.7 * np.log(odds[2]) - 0.3 * (odds * np.log(odds)).sum()

    gradient = policy_gradient(policy, [decision], np.array([0.7]), entropy=0.3)
    slope = (objective(1e-6) - objective(-1e-6)) / 2e-6
    assert (gradient * direction).sum() == pytest.approx(slope, rel=1e-4)


def test_weights_decay_where_there_is_nothing_to_learn():
    learner = train.Learner.fresh("shipped", 1)
    before = learner.weights[:ROWS].copy()
    learner.update(np.zeros_like(learner.weights), policy_rate=1)
    assert np.allclose(learner.weights[:ROWS], before * 0.98)


@pytest.mark.long
def test_a_few_rounds_of_learning_from_nothing_beat_random_play():
    learner = train.Learner.fresh("nothing", 1)
    for step in range(12):
        seeds = [f"{step}/{index}" for index in range(4)]
        learner.update(learn_from(learner.weights, learner.past, 0.01, seeds), 2e-3)
    mean, margin = mean_place(learner.to_file(), "random", Rules.preset("classic"), 40)
    assert mean + margin < 2


def test_a_run_from_the_shipped_weights_ends_halfway_back_to_them():
    learner = train.Learner.fresh("shipped", 1)
    learner.weights[0] += 8 / SCALE
    moved = np.subtract(decode(learner.to_file(from_shipped=True)), shipped_weights())
    assert set(moved[:HIDDEN]) == {4} and not moved[HIDDEN:].any()


@pytest.mark.long
@pytest.mark.parametrize(
    ("recipe", "player", "load", "error"),
    [(value, positions, value.Positions, value.error), (habits, habits, habits.Swaps, habits.loss)],
    ids=["value", "habits"],
)
def test_a_network_learns_from_a_few_rounds(recipe, player, load, error, tmp_path, monkeypatch):
    monkeypatch.setattr(player, "ROUNDS_A_FILE", 64)
    player.play_into(tmp_path / "rounds.npz", "seed")
    data = load([tmp_path / "rounds.npz"])
    weights = recipe.fit(data, 24, 1, data)
    assert error(weights, data) < 0.8 * error(np.zeros_like(weights), data)
