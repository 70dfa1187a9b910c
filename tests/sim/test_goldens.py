import json

import pytest

from tests.sim import goldens

RECORDED = json.loads(goldens.RECORD.read_text())


@pytest.mark.slow
@pytest.mark.parametrize("run", goldens.RUNS)
def test_a_seed_plays_as_recorded(run):
    assert goldens.checkpoints(run) == RECORDED[run], "If on purpose: packaging/run.py goldens"
