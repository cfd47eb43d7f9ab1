"""The browsers' pages and presses. The server's thread queues each, and the table's does it."""

from __future__ import annotations

import json
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import Future
from copy import copy
from dataclasses import fields
from functools import partial
from hashlib import sha256
from pathlib import Path
from threading import Event
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from game.ai import pauses
from game.match.steps import NotDue
from game.server.addresses import Place
from game.server.battle_pages import BattlePages
from game.server.guards import Refusal
from game.server.http import Press, Sent, Server
from game.server.links import ORGANISER, SPECTATORS, Links
from game.server.page import Block, Offer, Page
from game.server.pictures import Pictures
from game.table.table import Table

T = TypeVar("T")
_STALE = "That tap was for a page that has since changed."
_TITLES = {ORGANISER: "Organiser", SPECTATORS: "Spectator"}
_LONGEST_SPELL, _MORE_FOR_PRESSES = 0.025, 0.075  # seconds of jobs between a window's frames
_ALWAYS: dict[str, object] = {"turn": "", "side": "", "roll": (), "battle": "", "turns": 0}


class Venue:
    """What goes on round a battle. This one is a window's; `serve` has others."""

    in_a_room = True

    def page(self, viewer: str, battle: Page | None) -> Page:
        """`battle` is what the battle, if there is one, has for him."""
        text = "Your sheet will be here once a battle is being flown on the laptop."
        return battle or Page("between", "Stand by", text)

    def stood_in_for(self, player: str) -> list[str]:
        """His aircraft that the computer is flying while he is away."""
        return []

    def watched(self, viewer: str, turn: int) -> None:
        """He has seen the battle up to that turn."""

    def keep(self) -> None:
        """Store the links, and whatever else may have changed."""


class _Shown(NamedTuple):
    page: Page
    offers: dict[str, Offer]
    sent: Sent


class Phones:
    """Serves one table at a time to browsers."""

    def __init__(
        self, links: Links, place: Place, wake: Callable[[], object], venue: Venue
    ) -> None:
        """`wake` asks, from any thread, for `tend` to be called soon.

        Raises OSError if it cannot listen there.
        """
        self.links, self._wake, self.venue = links, wake, venue
        self.on_seal: Callable[[], object] = lambda: None
        self.showing_codes = True
        self.codes_shown_in: tuple[Path, int] | None = None  # which battle's which turn
        self._pictures = Pictures()
        self._battle: BattlePages | None = None
        self._shown: dict[str, _Shown] = {}
        self._shown_for: object = None
        self._steps: Counter[str] = Counter()  # each viewer's presses so far
        self._jobs: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._presses = self._jobs.copy()  # someone's finger is waiting for these
        self._stale = Event()
        self.server = Server(self, links, place)

    # On any thread.

    def soon(self, job: Callable[[], T], first: bool = False) -> Future[T]:
        (self._presses if first else self._jobs).append((job, done := Future[T]()))
        self._wake()
        return done

    def refresh(self) -> None:
        """Something other than the table has changed what pages show."""
        self._stale.set()
        self._wake()

    def file(self, name: str) -> bytes | None:
        return self._pictures.file(name)

    # On the table's thread.

    @property
    def table(self) -> Table | None:
        return self._battle.table if self._battle else None

    def url(self, viewer: str) -> str:
        """The token follows a #, which browsers keep out of requests and referrers."""
        self.links.invite([viewer])
        return f"{self.server.place.site}/#{self.links.by_player[viewer].token}"

    def has_phone(self, player: str) -> bool:
        link = self.links.by_player.get(player)
        return bool(link and link.phone)

    def take_back(self, player: str) -> None:
        """His link stops working, and he is given another."""
        self.links.revoke(player)
        self.links.invite([player])

    def stop(self) -> None:
        self.server.stop()

    def tend(self, table: Table | None) -> None:
        """Tell the browsers what has changed, and do what they have asked for."""
        if table is not self.table:
            self._pictures.forget_the_battle()
            self._battle = self._pages_of(table) if table else None
        self._catch_up()
        until = monotonic() + _LONGEST_SPELL
        while self._presses or self._jobs:
            if monotonic() > until + (_MORE_FOR_PRESSES if self._presses else 0):
                self._wake()
                break
            job, done = (self._presses or self._jobs).popleft()
            if done.set_running_or_notify_cancel():
                try:
                    with pauses.paused():
                        done.set_result(job())
                except Exception as error:  # the server's thread answers it, or logs it
                    done.set_exception(error)

    def _pages_of(self, table: Table) -> BattlePages:
        room, stood_in_for = self.venue.in_a_room, self.venue.stood_in_for
        return BattlePages(table, self._pictures, self.refresh, room, stood_in_for)

    def _catch_up(self) -> None:
        table = self.table
        key = table and (table, table.changes, table.at_laptop, copy(table.settings))
        if (key, self.links.by_player) != self._shown_for or self._stale.is_set():
            self._stale.clear()
            self._shown_for, self._shown = (key, self.links.by_player), {}
            if self._battle:
                self._battle.catch_up()
            self.venue.keep()
            self.server.announce()

    def claim(self, token: str, key: str) -> None:
        self.links.claim(token, key)
        self._catch_up()

    def page(self, viewer: str) -> Sent:
        return self._shown_to(viewer).sent

    def turn(self, viewer: str, number: int) -> str:
        if not (self._battle and 1 <= number <= self._battle.table.turns_watched):
            raise Refusal(409, "That turn has not been played.")
        text = _compact(self._battle.playback(viewer, number))
        return f'{{"icons":{_compact(self._pictures.icons_in(text))},"turn":{text}}}'

    def press(self, viewer: str, press: Press) -> Sent:
        """Whatever it changes is on the disk before it is answered."""
        verb, _, words = press.id.partition(":")
        if verb == "watched" and words.isdecimal():
            self.venue.watched(viewer, int(words))
        else:
            self._carry_out(viewer, press)
        self._shown.pop(viewer, None)
        self.server.announce(viewer)
        return self.page(viewer)

    def _carry_out(self, viewer: str, press: Press) -> None:
        page, offers, _ = self._shown_to(viewer)
        if (press.sheet, press.step) != (page.id, self._steps[viewer]):
            raise Refusal(409, _STALE)
        verb, _, words = press.id.partition(":")
        if offer := offers.get(press.id):
            action = offer.action
        else:
            action = partial(page.verbs[verb], words) if verb in page.verbs else None
        if action is None:
            raise Refusal(422, offer.told if offer else "That is not on this page.")
        try:
            action()
        except NotDue as refusal:
            raise Refusal(409, f"Too late: {refusal}.") from None
        self._steps[viewer] += 1
        if not page.private:
            self._stale.set()
        if self._battle and self._battle.take_seal():
            self.on_seal()
        self._catch_up()

    def _shown_to(self, viewer: str) -> _Shown:
        self._catch_up()
        if viewer not in self._shown:
            page = self.venue.page(viewer, self._battle.page(viewer) if self._battle else None)
            offers: dict[str, Offer] = {}
            parts = ("id", "headline", "text", "blocks", "foot", "awaited")
            whole = _ALWAYS | {name: getattr(page, name) for name in parts} | page.more
            whole |= {"player": _TITLES.get(viewer, viewer), "step": self._steps[viewer]}
            whole |= {"seated": viewer not in _TITLES, "room": self.venue.in_a_room}
            text = _compact(whole, partial(self._as_json, offers))
            digest, icons = sha256(text.encode()).hexdigest()[:16], self._pictures.icons_in(text)
            text = f'{{"digest":"{digest}","icons":{_compact(icons)},"page":{text}}}'
            self._shown[viewer] = _Shown(page, offers, Sent(digest, text))
        return self._shown[viewer]

    def _as_json(self, offers: dict[str, Offer], part: Offer | Block) -> dict[str, object]:
        """Each offer is noted in `offers`, so that only what was sent can be pressed."""
        if isinstance(part, Block):
            return {each.name: getattr(part, each.name) for each in fields(part)}
        offers[part.id] = part
        return {
            "id": part.id,
            "label": part.label,
            "told" if part.action else "refused": part.told,
            "confirm": part.confirm,
            "icon": part.icon and self._pictures.icon(part.icon, part.ink),
            "look": f"on {part.look}".strip() if part.on else part.look,
            "word": part.word,
            "figure": part.figure,
            "danger": part.danger,
        }


def _compact(data: object, convert: Callable[[Any], object] | None = None) -> str:
    return json.dumps(data, separators=(",", ":"), default=convert)
