"""Which extensions are plugged into a battle."""

from functools import cache

from game.core.hooks import Extension, Hooks
from game.core.optional.controls import CockpitRules
from game.core.optional.criticals import Criticals
from game.core.optional.energy import Energy
from game.core.optional.gunnery import Gunnery
from game.core.optional.initiative import Initiative
from game.core.optional.jams import Jams
from game.core.optional.reactions import Reactions
from game.core.optional.registry import in_effect
from game.core.optional.spotting import Spotting
from game.core.optional.tailing import Tailing
from game.core.optional.wingmen import Wingmen
from game.core.points import BreakingOff
from game.core.state import State
from game.core.war.balloons import Balloons
from game.core.war.ground_attack import GroundAttack
from game.core.war.missions import Missions
from game.core.war.patrol import ThreatDeck
from game.core.war.rescues import Rescues

# In the order in which they act at each point, with the rules or sequences that bring each in.
_OPTIONAL: tuple[tuple[type[Extension], set[str]], ...] = (
    (Jams, {"gunnery", "criticals"}),
    (Gunnery, {"gunnery"}),
    (Wingmen, {"wingmen"}),
    (Criticals, {"criticals"}),
    (Energy, {"energy"}),
    (Tailing, {"tailing"}),
    (Reactions, {"reactions"}),
    (Spotting, {"spotting"}),
    (Initiative, {"initiative"}),
    (CockpitRules, {"cockpit"}),
)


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
    chosen = {sequence, *in_effect(optional, sequence)}
    return Hooks(active + [kind() for kind, names in _OPTIONAL if names & chosen])
