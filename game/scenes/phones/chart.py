"""A phone's map as it is sent: the sky, the odds and the plans, and what to keep in view."""

from collections.abc import Iterator, Sequence

from game.ai.odds import Forecast
from game.core.hexes import distance
from game.core.view import View
from game.report import words
from game.scenes.orders.aids import Aids
from game.scenes.orders.draft import Draft
from game.scenes.orders.last_turn import LastTurn
from game.scenes.orders.objectives import Objectives
from game.scenes.phones import marks, plan
from game.scenes.phones.marks import Mark
from game.scenes.phones.pictures import Pictures
from game.scenes.phones.sky import Sky
from game.ui.board.camera import heading_vector, world
from game.ui.kit import icons, theme

_NEAR = 10  # hexes within which the nearest enemy is kept in view
_HEAT_TILE = 32 / 15  # hex radii


class Chart:
    """It is made on the window's thread. What a tap leaves alone is worked out only once."""

    def __init__(self, seen: View, sky: Sky, pictures: Pictures) -> None:
        self._seen, self._sky, self._pictures = seen, sky, pictures
        self._ghosts = {
            plane.id: sky.ghost(plane)
            for plane in seen.on_map()
            if plane.side == seen.side or plane.id in seen.shown
        }
        self._aids = Aids(seen)
        self._aims: dict[str, tuple[Objectives, list[Mark]]] = {}
        self._heat: dict[object, list[Mark]] = {}
        self._plans: dict[object, tuple[list[Mark], list[Mark]]] = {}
        self._trails: list[Mark] = []

    def of(
        self, draft: Draft, others: Sequence[Draft], last_turn: LastTurn, heat: Forecast | None
    ) -> dict[str, object]:
        sky, field, me = self._sky, self._seen.field, draft.plane
        if me.id not in self._aims:
            aims = Objectives(self._seen, me, [])
            self._aims[me.id] = aims, list(sky.objectives(aims))
            self._trails = [marks.line(trail, "trail") for trail in last_turn.trails.values()]
        plans = [self._plan_of(each) for each in others]
        sheets = {each.who: each.sheet for each in others if each.boxes}
        own = plan.under(draft, self._ghosts[me.id], "own")
        under = [mark for below, _ in plans for mark in below]
        over = [mark for _, above in plans for mark in above]
        enemy, flown = draft.nearest_enemy(), draft.plan().legs[: len(draft.boxes)]
        ahead = world(me.at) + heading_vector(me.facing * 60) * 3.5
        near = [world(enemy.at)] if enemy and distance(enemy.at, me.at) <= _NEAR else []
        return {
            "layers": [
                sky.land + self._aims[me.id][1] + sky.clouds,
                [
                    *self._odds(draft, heat),
                    *self._trails,
                    marks.hexes([me.at], "own"),
                    *under,
                    *own,
                ],
                sky.aircraft + sky.tags,
                [*over, *plan.over(draft, "own", sheets)],
            ],
            "keep": [
                marks.point(at) for at in (world(me.at), ahead, *(world(e.end) for e in flown))
            ],
            "show": list(map(marks.point, near)),
            "signs": list(self._signs(draft)),
            "compass": self._pictures.icon(icons.compass(field.wind, field.sun), theme.INK),
            "weather": f"The sun is {words.DIRECTIONS[field.sun]}.",
        }

    def _plan_of(self, other: Draft) -> tuple[list[Mark], list[Mark]]:
        if (key := (other.who, other.sheet)) not in self._plans:
            look = "friend" if other.plane.side == self._seen.side else "enemy"
            under = plan.under(other, self._ghosts[other.who], look)
            self._plans[key] = list(under), list(plan.over(other, look, {}))
        return self._plans[key]

    def _odds(self, draft: Draft, forecast: Forecast | None) -> list[Mark]:
        self._aids.forecaster.forecast, when = forecast, draft.phase_and_band()
        if not (heat := self._aids.heat_map(draft.plane, *when)):
            return []
        if (key := (draft.who, when)) not in self._heat:
            names = {drawing: self._pictures.icon(drawing, theme.INK) for drawing in heat.tiles}
            self._heat[key] = [
                marks.picture(name, at, _HEAT_TILE)
                for drawing, name in names.items()
                for at in heat.tiles[drawing]
            ]
        return self._heat[key]

    def _signs(self, draft: Draft) -> Iterator[Mark]:
        """What to point at, if it is out of view."""
        if enemy := draft.nearest_enemy():
            text = f"{enemy.name[:14]}, {distance(draft.plane.at, enemy.at)} hexes"
            yield marks.label(text, world(enemy.at), "enemy")
        if goal := self._aims[draft.who][0].goal():
            yield marks.label(*goal)
