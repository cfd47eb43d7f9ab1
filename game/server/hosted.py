"""A game that runs with no window: the loop that plays it on, and the organiser's page."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event
from time import monotonic

from game.files.limits import DEFAULT_LEVEL
from game.files.settings import Settings
from game.match.match import Match
from game.match.seats import Seat
from game.match.steps import Watch
from game.server.addresses import Place
from game.server.links import ONLOOKERS, ORGANISER, SPECTATORS, Links
from game.server.page import Block, Offer, Page
from game.server.served import ServedFile
from game.server.service import Phones, Venue
from game.table.table import Table

_NAP = 0.1  # seconds between looks at the computer's thinking
_RETRY = 5  # seconds between tries at a disk that refuses
_UNSAVED = "The server cannot save just now. If it stops, your latest orders may be lost."


class Hosted(Venue):
    """A game that is served with no window. One thread does everything but answer the network."""

    in_a_room = False

    def __init__(self, file: ServedFile, settings: Settings, warn: Callable[[str], None]) -> None:
        self.file, self.record, self._settings, self._warn = file, file.record, settings, warn
        self.table: Table | None = None
        self.unsaved = ""  # why something other than the battle could not be saved
        self._links, self._woken = Links(), Event()
        self._advanced: object = None
        self._warned, self._tried = "", 0.0
        self._renewed: set[str] = set()  # whose new links the organiser is to pass on

    # What a battle and a campaign do differently.

    @property
    def saved_in(self) -> Path:
        raise NotImplementedError

    def players(self) -> list[str]:
        raise NotImplementedError

    def move_on(self) -> bool:
        """Do one thing, outside the battle, that needs nobody. False if there is none."""
        raise NotImplementedError

    def players_page(self, viewer: str, battle: Page | None) -> Page:
        """An onlooker has a player's page too, with nothing of his own on it."""
        raise NotImplementedError

    def offers_about(self, player: str) -> Iterator[Offer]:
        """The organiser's, while no battle is being flown."""
        raise NotImplementedError

    def organisers_foot(self) -> list[Offer]:
        return []

    # Running.

    def listen(self, place: Place) -> None:
        """Raises OSError."""
        self._links.restore(self.record.links)
        self._links.invite([*self.players(), *ONLOOKERS])
        self.phones = Phones(self._links, place, self._woken.set, self)

    def run(self) -> None:
        """Until the process is stopped. At any moment, all that was answered is on the disk."""
        while True:
            self._woken.clear()
            if not self.tend():
                self._woken.wait(_NAP)

    def tend(self) -> bool:
        """True if there may be more to do at once."""
        moved = self._play_on()
        if not moved and (moved := self.move_on()):
            self.phones.refresh()
        if self._trouble() and monotonic() > self._tried + _RETRY:
            self._tried = monotonic()
            self.save_again()
            self.phones.refresh()
        self.phones.tend(self.table)
        return moved

    def _play_on(self) -> bool:
        if not (table := self.table):
            return False
        table.take_in_thoughts()
        if (table, table.changes) == self._advanced:
            return False
        if isinstance(step := table.advance(), Watch):
            table.watched(step.turn)  # each player watches it when he comes
        else:
            table.thinker.start()
            self._advanced = table, table.changes
        return True

    def sit_down(self, match: Match, path: Path | None) -> Table:
        self.table = table = Table(match, path, self._settings, warn=self.warn)
        table.has_phone = lambda _: True
        table.save()
        if (record := self.record).battle != table.file.id:
            record.battle, record.number = table.file.id, record.number + 1
            record.stood_in, record.done, record.plans = {}, [], {}
            # Of the turns that were flown in the window, the last is reminder enough.
            record.watched = {
                seat.player: max(0, table.turns_watched - 1) for seat in table.players
            }
        return table

    def close(self) -> None:
        self.file.close()

    def warn(self, text: str) -> None:
        if text != self._warned:
            self._warned = text
            self._warn(text)

    def _trouble(self) -> bool:
        table = self.table
        return bool(self.unsaved or (table and (table.unsaved or table.begun.file.trouble)))

    def save_again(self) -> None:
        self.unsaved = ""
        if self.table:
            self.table.would_lose()
        self.keep()

    def keep(self) -> None:
        self.record.links, self.record.port = self._links.by_player, self.phones.server.port
        try:
            self.file.keep()
        except OSError as error:
            self.unsaved = f"The links could not be saved to {self.file.path}: {error.strerror}."
            self.warn(self.unsaved)

    # Pages.

    def stood_in_for(self, player: str) -> list[str]:
        return self.record.stood_in.get(player, [])

    def watched(self, viewer: str, turn: int) -> None:
        if self.table and viewer not in ONLOOKERS:
            seen = max(self.record.watched.get(viewer, 0), turn)
            self.record.watched[viewer] = min(seen, self.table.turns_watched)
            self.keep()

    @property
    def flying(self) -> Table | None:
        """The table, until its battle is over."""
        return self.table if self.table and not self.table.host.over else None

    def page(self, viewer: str, battle: Page | None) -> Page:
        if battle and battle.id == "no-seat":
            battle.headline = "Watching"
            battle.text = "You see what every side knows. Each turn plays once all have sealed."
            if self.stood_in_for(viewer):
                battle.headline = "The computer is flying for you"
                battle.text = "The organiser can give you back your seat."
        page = self.players_page(viewer, battle)
        if viewer == ORGANISER:
            page = self._organisers(page)
        if page.more.get("turns") is not None:
            page.more["battle"] = str(self.record.number)
            if viewer not in ONLOOKERS:
                page.more["watched"] = self.record.watched.get(viewer, 0)
        if self._trouble():
            page.more["trouble"] = _UNSAVED
        return page

    def _organisers(self, public: Page) -> Page:
        blocks = [] if self.flying else [Block(public.headline, public.text)]
        for n, player in enumerate(self.players()):
            offers = self._about_his_seat(player) if self.flying else self.offers_about(player)
            text = "Has taken his seat." if self.phones.has_phone(player) else "Has not come yet."
            if self.flying and self.stood_in_for(player):
                text = "The computer is flying for him."
            blocks.append(self._about(n, player, player, text, list(offers)))
        blocks.append(self._about(-1, SPECTATORS, "Spectators", "Anyone may have this link.", []))
        foot = self.organisers_foot()
        if self.flying:
            ask = "The battle is judged as it stands. This cannot be undone."
            foot = [Offer("end", "End the battle", self._end, confirm=ask)]
        text = "This page shows only what every side knows."
        return Page("organiser", "Organiser", text, blocks, foot, more=public.more)

    def _about(self, n: int, viewer: str, name: str, text: str, offers: list[Offer]) -> Block:
        ask = f"The old link of {name} stops working. Nothing that is written is lost."
        offers.append(Offer("new-link", "New link", partial(self._renew, viewer), confirm=ask))
        to_pass_on = viewer in self._renewed and not self.phones.has_phone(viewer)
        link = self.phones.url(viewer) if to_pass_on or viewer == SPECTATORS else ""
        return Block(name, text, [replace(e, id=f"{e.id}:{n}") for e in offers], "grid", link=link)

    def _renew(self, viewer: str) -> None:
        self.phones.take_back(viewer)
        self._renewed.add(viewer)

    def _about_his_seat(self, player: str) -> Iterator[Offer]:
        if self.stood_in_for(player):
            yield Offer("give-back", "Give his seat back", partial(self._give_back, player))
        elif self._aircraft_of(player):
            ask = f"The computer flies for {player} until you give the seat back."
            stand_in = partial(self._stand_in, player)
            yield Offer("computer", "Give it to the computer", stand_in, confirm=ask)

    def _aircraft_of(self, player: str) -> list[str]:
        """Those that may be flying, for all that an onlooker knows."""
        assert self.table
        host = self.table.host
        his = (e.id for e, _ in self.table.line_up if host.seat_of(e.id) == Seat(player))
        return [who for who in his if host.may_be_flying(who)]

    def _stand_in(self, player: str) -> None:
        assert self.table
        self.record.stood_in[player] = self._aircraft_of(player)
        self.keep()  # first, or a kill could leave nobody to give the seat back to
        for who in self.record.stood_in[player]:
            self.table.reseat(who, Seat(ai=DEFAULT_LEVEL))

    def _give_back(self, player: str) -> None:
        assert self.table
        host = self.table.host
        for who in self.record.stood_in[player]:
            if host.may_be_flying(who) and not host.seat_of(who).human:
                self.table.reseat(who, Seat(player))
        del self.record.stood_in[player]

    def _end(self) -> None:
        assert self.table
        self.table.end_by_agreement()
        self.table.save()
