"""What the computer says to the decisions that are not a choice of moves."""

from collections.abc import Sequence
from math import ceil

from game.core.calls import BID, FORCE, Call
from game.core.hexes import distance
from game.core.optional.terms import in_nose_arc
from game.core.preview import preview
from game.core.sheet import Box, Sheet
from game.core.view import View


def stock_answers(view: View, call: Call, aircraft: Sequence[str]) -> dict[str, Sheet]:
    if call.task == BID:
        # The aircraft that rolls plots soonest, so it should be the one with least at stake.
        who = max(call.choices, key=lambda who: _from_enemy(view, who))
        points = ceil(call.points[call.side] / len(call.choices))
        return {aircraft[0]: Sheet(tags=(("with", who), ("spend", str(points))))}
    if call.task == FORCE:
        who = min(call.choices, key=lambda who: _from_enemy(view, who))
        return {aircraft[0]: Sheet(tags=((FORCE, who),))}
    answers = {}
    for who in aircraft:
        fire = tuple(
            Box(fire=aim.order) for aim in call.aims[who][:1] if _worth(aim.damage, aim.order)
        )
        answers[who] = Sheet(fire).with_tag("dodge", _dodge(view, call, who))
    return answers


def _worth(damage: int, order: str) -> bool:
    return damage > 0 or order.isalpha()  # bombs and strafing have no set damage


def _from_enemy(view: View, who: str) -> int:
    plane = view.planes.get(who)
    if plane is None:
        return view.field.cols
    enemies = (other for other in view.on_map() if other.side != plane.side)
    return min((distance(plane.at, other.at) for other in enemies), default=0)


def _dodge(view: View, call: Call, who: str) -> str:
    """A manoeuvre that risks nothing, if the attacker is behind and so would keep firing."""
    plane = view.planes[who]
    attackers = (view.planes[by] for by in plane.last_hit_by if by in view.planes)
    if all(in_nose_arc(plane, attacker.at) for attacker in attackers):
        return ""
    for code in call.dodges.get(who, ()):
        legs = preview(view, who, Sheet((Box(code),))).legs
        if all(leg.chance == 1 and not leg.hazards for leg in legs):
            return code
    return ""
