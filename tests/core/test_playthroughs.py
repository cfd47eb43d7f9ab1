"""Play is unchanged. To record it afresh: python -m tests.support.playthroughs"""

import json

import pytest

from tests.support.playthroughs import NAMES, RECORD, digest

RECORDED = json.loads(RECORD.read_text())


@pytest.mark.parametrize("name", NAMES)
def test_seeded_battles_give_the_recorded_events(name):
    assert digest(name) == RECORDED[name]
