"""A phone's map as it is sent: the sky, the odds and the plans, and what to keep in view."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from cachetools import LRUCache
from pygame import Vector2

from game.ai.odds import Forecast
from game.core import events as ev
from game.core.aircraft import ALLIED
from game.core.hexes import BANDS, distance
from game.core.preview import Leg
from game.core.sheet import PHASES, WAIT, Sheet
from game.core.state import Plane
from game.core.view import PastTurn, View
from game.core.war import briefs
from game.drawing import icons, theme
from game.report import words
from game.server import scenery_marks
from game.server.pictures import Pictures
from game.server.scenery_marks import Mark, SceneryMarks
from game.sheet import wording
from game.sheet.draft import Draft
from game.ui.board.camera import heading_vector, world
from game.ui.board.heat_map import heat_map_of
from game.ui.board.objectives import Objectives
from game.ui.board.plan_marks import drawn_legs, flight_path
from game.ui.board.trails import Trails

_NEAR = 10  # hexes within which the nearest enemy is kept in view
_HEAT_TILE = 32 / 15  # hex radii


class PhoneMap:
    """One side's map at one moment, as marks. What a tap leaves alone is worked out only once."""

    def __init__(
        self, seen: View, sky: SceneryMarks, pictures: Pictures, turns: Sequence[PastTurn]
    ) -> None:
        self._seen, self._sky, self._pictures, self._turns = seen, sky, pictures, turns
        self._aims: dict[str, tuple[Objectives, list[Mark]]] = {}
        self._heat: LRUCache[object, tuple[Forecast, list[Mark]]] = LRUCache(32)
        self._plans: LRUCache[object, tuple[list[Mark], list[Mark]]] = LRUCache(64)
        trails = Trails(seen, turns, ()).trails
        self._trails = {who: scenery_marks.line(trails[who], "trail") for who in trails}

    def of(
        self,
        draft: Draft,
        others: Sequence[Draft],
        heat: Forecast | None = None,
        most_legs: int = PHASES,
    ) -> dict[str, object]:
        """Round one aircraft's plan."""
        me = draft.plane
        plans = [self._plan_of(each, most_legs) for each in others]
        sheets = {each.who: each.sheet for each in others if each.boxes}
        legs = drawn_legs(draft, draft.sheet)[:most_legs]
        under = [
            *self._odds(draft, heat),
            *(trail for who, trail in self._trails.items() if who != me.id),
            scenery_marks.hexes([me.at], "own"),
            *(mark for below, _ in plans for mark in below),
            *self._plan_under(draft, legs, "own"),
        ]
        over = [mark for _, above in plans for mark in above]
        over += self._plan_over(draft, legs, "own", sheets)
        enemy, flown = draft.nearest_enemy(), legs[: len(draft.boxes)]
        ahead = world(me.at) + heading_vector(me.facing * 60) * 3.5
        near = [world(enemy.at)] if enemy and distance(enemy.at, me.at) <= _NEAR else []
        keep = [world(me.at), ahead, *(world(leg.end) for leg in flown)]
        return self._chart([me.id], under, over, keep, near) | {"signs": list(self._signs(draft))}

    def overview(self, own: Sequence[str], shown: Sequence[Draft] = ()) -> dict[str, object]:
        """Everyone, or if they are too far apart at least one of `own`."""
        plans = [self._plan_of(each, PHASES) for each in shown]
        under = [*self._trails.values(), *(mark for below, _ in plans for mark in below)]
        flying = self._seen.on_map()
        keep = [world(plane.at) for plane in flying if plane.id in own][:1]
        over, show = [m for _, above in plans for m in above], [world(p.at) for p in flying]
        return self._chart(own, under, over, keep, show)

    def tracks(self, own: Sequence[str]) -> dict[str, object]:
        """Where everyone flew in a finished battle."""
        flown: dict[str, list[Vector2]] = {}
        for start, events in self._turns:
            for plane in start.on_map():
                flown.setdefault(plane.id, [world(plane.at)])
            for moved in (event for event in events if isinstance(event, ev.Moved)):
                flown.setdefault(moved.who, []).append(world(moved.at))
        planes = self._seen.planes
        ours = {planes[who].side for who in own} or {ALLIED}
        looks = {who: "friend" if planes[who].side in ours else "enemy" for who in flown}
        looks |= dict.fromkeys(own, "own")
        lines = [scenery_marks.line(flown[who], f"path {looks[who]}") for who in flown]
        names = [scenery_marks.label(planes[w].name[:14], flown[w][-1], looks[w]) for w in flown]
        places = [at for track in flown.values() for at in track]
        corners = [Vector2([pick(at[n] for at in places) for n in (0, 1)]) for pick in (min, max)]
        return self._chart((), [], [], [], corners) | {"layers": [self._sky.land, lines, [], names]}

    def _chart(
        self,
        own: Sequence[str],
        under: list[Mark],
        over: list[Mark],
        keep: list[Vector2],
        show: list[Vector2],
    ) -> dict[str, object]:
        sky, seen, field = self._sky, self._seen, self._seen.field
        mine = [plane for plane in seen.friends() if plane.id in own]
        aims = self._aims_of(mine[0])[1] if mine else []
        corners = world((0, 0)), world((field.cols - 1, field.rows - 1))
        return {
            "layers": [sky.land + aims + sky.clouds, under, [*sky.aircraft, *sky.tags(own)], over],
            "keep": list(map(scenery_marks.point, keep)),
            "show": list(map(scenery_marks.point, show or ([] if keep else corners))),
            "corners": list(map(scenery_marks.point, corners)),
            "signs": [],
            "compass": self._pictures.icon(icons.compass(field.wind, field.sun), theme.INK),
            "weather": f"The sun is {words.DIRECTIONS[field.sun]}.",
        }

    def _aims_of(self, plane: Plane) -> tuple[Objectives, list[Mark]]:
        if plane.id not in self._aims:
            aims = Objectives(self._seen, plane, [])
            self._aims[plane.id] = aims, list(self._sky.objectives(aims))
        return self._aims[plane.id]

    def _plan_of(self, other: Draft, most_legs: int) -> tuple[list[Mark], list[Mark]]:
        if (key := (other.who, other.sheet, most_legs)) not in self._plans:
            look = "friend" if other.plane.side == self._seen.side else "enemy"
            legs = drawn_legs(other, other.sheet)[:most_legs]
            under = list(self._plan_under(other, legs, look))
            self._plans[key] = under, list(self._plan_over(other, legs, look, {}))
        return self._plans[key]

    def _odds(self, draft: Draft, forecast: Forecast | None) -> list[Mark]:
        if forecast is None:
            return []
        if (key := (id(forecast), draft.who, when := draft.phase_and_band())) not in self._heat:
            heat = heat_map_of(forecast, draft.plane, *when)
            names = {drawing: self._pictures.icon(drawing, theme.INK) for drawing in heat.tiles}
            tiles = ((name, at) for drawing, name in names.items() for at in heat.tiles[drawing])
            marks = [scenery_marks.picture(name, at, _HEAT_TILE) for name, at in tiles]
            self._heat[key] = forecast, marks
        return self._heat[key][1]

    def _signs(self, draft: Draft) -> Iterator[Mark]:
        """What to point at, if it is out of view, and how far off it is."""
        plane = draft.plane
        if enemy := draft.nearest_enemy():
            away = distance(plane.at, enemy.at)
            text = f"{enemy.name[:14]}: {_hexes(away)}, {BANDS[enemy.band]}"
            yield scenery_marks.label(text, world(enemy.at), "enemy")
        aims = self._aims_of(plane)[0]
        stranded = [man.at for man in self._seen.survivors if man.side == plane.side]
        unarmed = aims.mission in (briefs.BOMBER, briefs.SNEAK_RAID) and not plane.bombs
        if aims.homeward and not stranded:
            name, at = "Home", (aims.home_col(), plane.at[1])
        elif places := stranded or ([] if unarmed else aims.to_do):
            at = min(places, key=partial(distance, plane.at))
            kind = "" if stranded else briefs.MISSIONS[aims.mission].site_kind or "trench"
            name = f"Enemy {kind}" if kind else "Comrade"
        else:
            return
        yield scenery_marks.label(f"{name}: {_hexes(distance(plane.at, at))}", world(at))

    def _plan_under(self, draft: Draft, legs: Sequence[Leg], look: str) -> Iterator[Mark]:
        """What goes below the aircraft. `look` is "own", "friend" or "enemy"."""
        for leg in legs:
            if isinstance(leg.attack, ev.Fired):
                if look == "own" and leg.phase - 1 == draft.aim:
                    yield scenery_marks.hexes(leg.attack.path, "fire")
                yield scenery_marks.line(map(world, (leg.at, *leg.attack.path[-1:])), "burst")
        if legs:
            yield scenery_marks.line(flight_path(draft.plane, legs), f"path {look}")
        for leg in legs:
            if leg.move != WAIT:
                at, ghost = scenery_marks.point(world(leg.at)), self._sky.ghost(draft.plane)
                yield ghost | {"at": at, "angle": leg.facing * 60, "look": look}

    def _plan_over(
        self, draft: Draft, legs: Sequence[Leg], look: str, others: Mapping[str, Sheet]
    ) -> Iterator[Mark]:
        """Each phase's number, its bomb, and the damage along the burst that is being aimed."""
        sharing: dict[object, int] = {}
        for leg in legs:
            sharing[leg.at] = sharing.get(leg.at, -1) + 1
            aside = heading_vector(leg.facing * 60 - 125) * 0.75 - Vector2(0.6 * sharing[leg.at], 0)
            trouble = wording.is_deadly(leg) or leg.illegal
            disc = "disc fire" if trouble else f"disc {look}"
            yield scenery_marks.label(str(leg.phase), world(leg.at) + aside, disc)
            if isinstance(leg.attack, ev.BombDropped | ev.Strafed):
                icon = icons.BOMB if isinstance(leg.attack, ev.BombDropped) else icons.SIGHT
                name = self._pictures.icon(icons.circle(15.5, theme.CARD) + icon, theme.FIRE)
                yield scenery_marks.picture(name, world(leg.attack.at), 1, look="bomb")
            elif look == "own" and isinstance(leg.attack, ev.Fired) and leg.phase - 1 == draft.aim:
                damage = draft.damage(draft.sheet, others).get(leg.phase, [])
                onward = heading_vector(leg.attack.direction * 60) * 0.55
                for at, amount in zip(leg.attack.path, damage, strict=False):
                    yield scenery_marks.label(str(amount or "1?"), world(at) + onward, "dealt")


def _hexes(number: int) -> str:
    return f"{number} {'hex' if number == 1 else 'hexes'}"
