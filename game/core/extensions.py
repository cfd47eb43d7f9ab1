"""Which extensions are plugged into a battle."""

from functools import cache

from game.core.hooks import Extension, Hooks
from game.core.state import State
from game.core.war.balloons import Balloons
from game.core.war.ground_attack import GroundAttack
from game.core.war.missions import Missions
from game.core.war.patrol import ThreatDeck
from game.core.war.rescues import Rescues


def hooks_for(state: State) -> Hooks:
    return _hooks(bool(state.sites), bool(state.missions), state.patrol is not None)


@cache
def _hooks(sites: bool, missions: bool, patrol: bool) -> Hooks:
    active: list[Extension] = [GroundAttack()]
    if sites:
        active.append(Balloons())
    if missions:
        active += [Missions(), Rescues()]
    if patrol:
        active.append(ThreatDeck())
    return Hooks(active)
