"""Following a turn from its events alone, as the screen and the log do."""

from game.core import events as ev
from game.core.losses import credit_kill
from game.core.state import Plane, Site, Survivor
from game.core.view import View
from game.core.war import progress


def apply(seen: View, event: ev.Event) -> None:
    """Bring a view up to date with one event, in all that an onlooker can see."""
    planes = seen.planes
    match event:
        case ev.Moved():
            plane = planes[event.who]
            plane.at, plane.facing, plane.band = event.at, event.facing, event.band
            if plane.side == seen.side and seen.field.holds(plane.at):
                progress.photograph(seen.field, seen.mission, plane)
        case ev.Spun():
            plane = planes[event.who]
            plane.status, plane.facing, plane.band = "spinning", event.facing, event.band
        case ev.PulledOut() | ev.TookOff():
            planes[event.who].status = "flying"
        case ev.Landed():
            planes[event.who].status = "landed"
        case ev.Fired():
            planes[event.who].ammo -= event.ammo_spent
        case ev.Strafed():
            planes[event.who].ammo -= event.ammo_spent
            progress.strafe(planes[event.who], event.at)
        case ev.BombDropped():
            _drop_bomb(seen, planes[event.who], event.site)
        case ev.Hurt():
            planes[event.who].damage += event.amount
            if event.by and planes[event.by].side != planes[event.who].side:
                planes[event.by].damage_dealt += event.amount
        case ev.Downed():
            planes[event.who].status = "down"
            credit_kill(planes, planes[event.who], event.credited)
        case ev.Left():
            planes[event.who].status = event.status
        case ev.FateDecided():
            planes[event.who].fate = event.fate
            seen.survivors = tuple(man for man in seen.survivors if man.who != event.who)
            if event.at:
                seen.survivors += (Survivor(event.who, planes[event.who].side, event.at),)
        case ev.Boarded():
            planes[event.who].passenger = event.passenger
            planes[event.passenger].fate = "aboard"
            seen.survivors = tuple(man for man in seen.survivors if man.who != event.passenger)
        case ev.Arrived() | ev.Sighted():
            planes[event.who] = event.plane.copy()
        case ev.Marked():
            planes[event.who].marks = {**planes[event.who].marks, event.key: event.value}
        case ev.CloudsDrifted():
            seen.clouds = event.clouds
        case ev.CardTurned():
            seen.cards_left = event.left
        case ev.SiteHit() | ev.SiteDestroyed():
            seen.sites = tuple(_damaged(s, event) if s.id == event.site else s for s in seen.sites)
        case ev.BattleEnded():
            seen.outcome = event.outcome


def _drop_bomb(seen: View, plane: Plane, site: str) -> None:
    if site and plane.side == seen.side:
        progress.hit_target(plane, site)
    if plane.bombs:
        plane.bombs -= 1
    else:  # an enemy's bombs pass for ammunition until they fall
        plane.ammo -= seen.rules.missions.bomb_ammo


def _damaged(site: Site, event: ev.SiteHit | ev.SiteDestroyed) -> Site:
    if isinstance(event, ev.SiteHit):
        return site._replace(points=max(0, site.points - event.amount))
    return site._replace(points=0, destroyed_by=event.by)
