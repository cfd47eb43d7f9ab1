"""Which extensions are plugged into a battle."""

from functools import cache

from game.core.hooks import Extension, Hooks
from game.core.optional.registry import extensions_of
from game.core.points import BreakingOff
from game.core.state import State
from game.core.war.balloons import Balloons
from game.core.war.ground_attack import GroundAttack
from game.core.war.missions import Missions
from game.core.war.patrol import ThreatDeck
from game.core.war.rescues import Rescues


def hooks_for(state: State) -> Hooks:
    war = bool(state.sites), bool(state.missions), state.patrol is not None
    return _hooks(war, state.field.free_for_all, state.rules.optional, state.rules.sequence)


@cache
def _hooks(
    war: tuple[bool, bool, bool], free_for_all: bool, optional: tuple[str, ...], sequence: str
) -> Hooks:
    sites, missions, patrol = war
    active: list[Extension] = [GroundAttack()]
    if sites:
        active.append(Balloons())
    if missions:
        active += [Missions(), Rescues()]
    if patrol:
        active.append(ThreatDeck())
    if not (missions or patrol or free_for_all):
        active.append(BreakingOff())
    return Hooks(active + extensions_of(optional, sequence))
