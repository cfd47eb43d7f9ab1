"""The tool in hand, and what it does to a hex. The mouse and the keyboard both work it."""

from typing import Literal

from game.core.aircraft import ALLIED, GERMAN, NATIONS, AircraftType
from game.core.hexes import BANDS, HIGH, MEDIUM, Hex, between
from game.core.state import Site, State
from game.editor import aircraft, places
from game.editor.document import Document
from game.editor.setting import as_set_up
from game.files import limits
from game.files.battle import BattleFile

Tool = Literal["move", "allied", "german", "cloud", "target", "balloon", "trench", "erase"]
_BRUSHES = ("cloud", "erase")
_FIRST_TYPES = {ALLIED: "sopwith-camel", GERMAN: "albatros-dva"}


class Hand:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.tool: Tool = "move" if document.battle.scenario.entries else "allied"
        self.storm, self.bands = False, tuple(range(len(BANDS)))  # of the cloud that it paints
        self.carrying = False
        self._who, self._site = "", ("", (0, 0))  # what is chosen: an aircraft, or a kind and a hex
        self._stroke, self._last = 0, (0, 0)
        self._set_up: tuple[BattleFile, State] | None = None

    @property
    def battle(self) -> BattleFile:
        return self.document.battle

    @property
    def state(self) -> State:
        if self._set_up is None or self._set_up[0] is not self.battle:
            self._set_up = self.battle, as_set_up(self.battle)
        return self._set_up[1]

    @property
    def who(self) -> str:
        """The chosen aircraft, unless an undo has taken it away."""
        return self._who if self._who in self.state.planes else ""

    @property
    def site(self) -> Site | None:
        return next((site for site in self.state.sites if (site.kind, site.at) == self._site), None)

    @property
    def chosen_hex(self) -> Hex | None:
        return self.state.planes[self.who].at if self.who else self.site.at if self.site else None

    @property
    def painting(self) -> bool:
        return self.carrying and self.tool in _BRUSHES

    @property
    def is_full(self) -> bool:
        """Whether a file can hold no more of what the tool puts down."""
        if self.tool in NATIONS:
            return len(self.battle.scenario.entries) >= limits.AIRCRAFT
        return sum(site.kind == self.tool for site in self.state.sites) >= limits.SITES

    def take(self, tool: Tool) -> None:
        self.tool, self.carrying = tool, False
        if tool != "move":
            self.choose()

    def choose(self, who: str = "", site: Site | None = None) -> None:
        self._who, self._site = who, (site.kind, site.at) if site else ("", (0, 0))

    def choose_at(self, at: Hex) -> bool:
        """Of several aircraft in a hex, the chosen one stays chosen."""
        here = [plane.id for plane in self.state.planes.values() if plane.at == at]
        who = self.who if self.who in here else next(reversed(here), "")
        self.choose(who, None if who else places.site_at(self.battle, at))
        return self.chosen_hex is not None

    def press(self, at: Hex) -> bool:
        """False if there is nothing to do there, so that a drag may pan the map."""
        self._stroke, self._last, tool = self._stroke + 1, at, self.tool
        if not self.state.field.holds(at):
            return False
        if self.is_full:
            tool = "move"
        if tool in _BRUSHES:
            self._paint(at)
        elif tool == "trench":
            self._change(places.with_trench(self.battle, at[0]))
            return True
        elif tool in ("target", "balloon"):
            self._change(places.with_site(self.battle, tool, at))
            self.choose(site=places.site_at(self.battle, at, tool))
        elif tool in NATIONS and not any(p.at == at for p in self.state.planes.values()):
            who = aircraft.free_id(self.battle, tool)
            self._change(aircraft.added(self.battle, tool, self._usual_type(tool), at))
            self.choose(who)
        elif not self.choose_at(at):
            return False
        self.carrying = True
        return True

    def pick_up(self, who: str, at: Hex) -> None:
        """By its tag, which lies over the hex `at`. The eraser takes it away."""
        self._stroke, self._last = self._stroke + 1, at
        self.choose(who)
        if self.tool == "erase":
            self.remove()
        else:
            self.carrying = True

    def carry_to(self, at: Hex) -> None:
        if not self.carrying or at == self._last or not self.state.field.holds(at):
            return
        if self.painting:
            for each in (*between(self._last, at), at):
                self._paint(each)
        elif self.who:
            self._change(aircraft.edited(self.battle, self.who, at=at))
        elif (site := self.site) and not places.site_at(self.battle, at, site.kind):
            self._change(places.site_edited(self.battle, site, at=at))
            self.choose(site=site._replace(at=at))
        self._last = at

    def let_go(self) -> None:
        self.carrying = False

    def _change(self, battle: BattleFile) -> None:
        self.document.change(battle, ("stroke", self._stroke))

    def _paint(self, at: Hex) -> None:
        if self.tool == "cloud":
            self._change(places.with_cloud(self.battle, at, self.storm, self.bands))
        elif self.choose_at(at):
            self._change(self._without_the_chosen())
        else:
            self._change(places.without_cloud(self.battle, at))

    def _usual_type(self, nation: str) -> AircraftType:
        """That of the side's last aircraft."""
        flown = (each.type for each in self.battle.scenario.entries[::-1] if each.nation == nation)
        return next(flown, self.document.catalogue.types[_FIRST_TYPES[nation]])

    def _without_the_chosen(self) -> BattleFile:
        if self.who:
            return aircraft.removed(self.battle, self.who)
        return places.without_site(self.battle, self.site) if self.site else self.battle

    def remove(self) -> None:
        self.document.change(self._without_the_chosen())
        self.choose()

    def turn(self, way: int) -> None:
        if self.who:
            self.document.change(aircraft.turned(self.battle, self.who, way))

    def next_height(self) -> None:
        if self.who:
            band = (self.state.planes[self.who].band + 1) % len(BANDS)
            self.document.change(aircraft.edited(self.battle, self.who, band=band))
        elif (site := self.site) and site.kind == "balloon":
            band = MEDIUM + HIGH - site.band
            self.document.change(places.site_edited(self.battle, site, band=band))

    def fill_band(self, band: int, filled: bool) -> None:
        """A cloud always fills at least one."""
        bands = {*self.bands, band} if filled else set(self.bands) - {band}
        self.bands = tuple(sorted(bands)) or self.bands
