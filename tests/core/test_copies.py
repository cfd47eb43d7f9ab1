from dataclasses import fields

from game.core.state import Plane, State


def test_a_copy_has_every_field_and_planes_of_its_own():
    plane = Plane(*(each.name for each in fields(Plane)))
    state = State(*(each.name for each in fields(State)))
    state.planes = {"a": plane}
    assert state.copy() == state
    assert state.copy().planes["a"] is not plane
