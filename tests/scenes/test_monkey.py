import pytest

from tests.support.haunts import HAUNTS, every_scene
from tests.support.monkey import Monkey


def test_the_monkey_has_a_way_into_every_scene():
    assert set(HAUNTS) == every_scene()


@pytest.mark.parametrize("scene", HAUNTS)
def test_random_input_raises_nothing_and_every_screen_can_be_left(scene):
    monkey = Monkey(seed=scene)
    monkey.play(HAUNTS[scene], 70)
    assert monkey.seen[scene]
