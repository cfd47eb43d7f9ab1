import pytest

from game.scenes.orders.prompts import next_step
from tests.support.battles import Battle, plane, target


@pytest.mark.parametrize(("column", "advice"), [(18, "Get back over"), (4, "Stay over")])
def test_a_pilot_whose_job_is_done_is_sent_back_only_from_beyond_his_lines(column, advice):
    entries = plane("a", at=(column, 9)), plane("g", at=(20, 3))
    battle = Battle(*entries, allied=("sneak-raid", 1), sites=(target((19, 9), points=0),))
    seen = battle.view("allied")
    title, text = next_step(seen, seen.planes["a"])
    assert title == "The job is done" and text.startswith(advice)
