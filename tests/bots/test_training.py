import shutil

import numpy as np
import pytest
from training import simulator, train

from presi_desktop.bots.network.model import Network

pytestmark = pytest.mark.skipif(
    not shutil.which(simulator.compiler()), reason="the trainer needs a C compiler"
)


def test_training_is_seeded_and_resumes_where_it_stopped(tmp_path):
    whole = train.train(768, 1, tmp_path / "whole.npz")
    train.train(768, 1, tmp_path / "halves.npz", stop_after=1)
    resumed = train.train(768, 1, tmp_path / "halves.npz")
    assert np.array_equal(whole.weights, resumed.weights)
    assert not np.array_equal(whole.weights, train.Learner.fresh(1).weights)
    train.export(whole, tmp_path / "policy.bin")
    assert Network(np.fromfile(tmp_path / "policy.bin", "<i2").tolist()).total([]) > 0
