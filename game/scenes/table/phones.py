"""Listening for phones, and the codes that players scan. Nothing of the server is loaded before."""

from contextlib import suppress
from functools import lru_cache, partial
from itertools import product
from math import ceil
from pathlib import Path

import pygame
import segno

from game import scenes
from game.campaign.storage import CAMPAIGNS, campaign_of_battle
from game.drawing import icons, theme
from game.files.decoding import same_file
from game.files.problems import BadFile
from game.files.stored import head_of
from game.scenes.battle.map_scene import MapScene
from game.scenes.battle.session import Session
from game.scenes.dialogs import Message
from game.scenes.manager import App
from game.scenes.opening import players_in
from game.scenes.table.scene import TableScene
from game.server.addresses import ANY_PORT, LOOPBACK, USUAL_PORT, Place, addresses
from game.server.links import KeptLinks, Links, keep_links, kept_links
from game.server.service import Phones, Venue
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui

_WAKE = pygame.event.custom_type()
_ROUND_A_CODE = 26, 86  # what a card needs besides
_SMALLEST_CODE, _LARGEST_CODE = 126, 280
_IF_STUCK = (
    "If nobody can connect: every phone must be on the same Wi-Fi as this laptop; a guest network "
    "keeps devices apart, so use another or a phone's hotspot; and the laptop's firewall must let "
    "the game accept connections."
)
_NO_NETWORK = "This laptop is listening only to itself. Join a Wi-Fi, and use phones afresh. "


def _wake_the_window() -> None:
    with suppress(pygame.error):  # it is closing
        pygame.event.post(pygame.Event(_WAKE))


class _Room(Venue):
    """Keeps the links where the next run of the game will look for them."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.served: set[str] = set()  # the ids of the battles and campaigns that use these links
        self._kept: KeptLinks | None = None

    def keep(self) -> None:
        if not (phones := self._app.phones):
            return
        self.served.update([phones.table.id] if phones.table else [])
        kept = KeptLinks("", phones.server.port, phones.links.by_player, tuple(sorted(self.served)))
        if self.served and kept != self._kept:
            self._kept = kept
            with suppress(OSError):  # it costs only another scan after a restart
                keep_links(kept)


class CannotListen(Exception):
    """The server could not be started. Its text is for the player."""


def listen(
    app: App, battle: Path | None, bind: str | None = None, port: int | None = None
) -> Phones:
    """The phones that were last used with this battle or campaign find it again by themselves."""
    id = _id_of(battle) if battle else ""
    links, kept = Links(), _links_kept_for(battle, id) if battle else None
    binds = [bind] if bind else addresses(app.settings.phone_address)
    ports = [port] if port is not None else [kept.port if kept else USUAL_PORT, ANY_PORT]
    app.phones = phones = _on_first_that_works(links, room := _Room(app), binds, ports)
    phones.on_seal = partial(app.sound.play, "seal")
    if kept and kept.port == phones.server.port:
        links.restore(kept.links)
        room.served.update(kept.served)
    room.served.update([id] if id else [])
    return phones


def _id_of(file: Path) -> str:
    """Of a campaign, be this its file or a battle of it, or else of a saved battle."""
    with suppress(BadFile):
        return CAMPAIGNS.read(campaign_of_battle(file) or file).id
    return head_of(file).id


def _links_kept_for(file: Path, id: str) -> KeptLinks | None:
    kept = kept_links()
    if kept and kept.battle:
        last, wanted = (campaign_of_battle(each) or each for each in (Path(kept.battle), file))
        return kept if same_file(last, wanted) else None
    return kept if kept and id in kept.served else None


def _on_first_that_works(links: Links, room: _Room, binds: list[str], ports: list[int]) -> Phones:
    """An adapter may be listed though it is dead, and a port be taken, or kept by the system."""
    troubles = []
    for bind, port in product(binds, ports):
        try:
            return Phones(links, Place(bind, port), _wake_the_window, room)
        except OSError as error:
            cause = (error.strerror or "").partition(" (")[0]
            troubles.append(f"cannot listen on {bind}, port {port}: {cause}")
    raise CannotListen(troubles[0])


def use_phones(session: Session, bind: str | None = None) -> None:
    """`bind` is the player's choice of address, which is tried first from now on."""
    app = session.app
    app.stop_phones()
    if bind:
        app.settings.phone_address = bind
        app.store_settings()
    try:
        listening_on = listen(app, None if bind else session.path).server.bind
    except CannotListen as error:
        app.push(Message(app, "Phones cannot be used", f"The game {error}."))
    else:
        session.put_down()
        if bind and bind != listening_on:
            app.notify(f"{bind} is not working, so the phones are on {listening_on}.")
        elif not isinstance(app.top, TableScene):
            app.notify("Phones are on. The codes will be shown when sheets are next written.")


def links_for(app: App, file: Path, bind: str | None, port: int | None) -> dict[str, str]:
    """Listen, and give each of the file's players his link."""
    phones = listen(app, file, bind, port)
    urls = {player: phones.url(player) for player in players_in(file)}
    phones.venue.keep()
    return urls


class Codes:
    def __init__(self, scene: MapScene, phones: Phones) -> None:
        self._scene, self._phones = scene, phones
        self._addresses = addresses()
        self._players = [seat.player for seat in scene.session.table.players]
        self._claimed = self._all_claimed()
        # Some never scan, and the codes must not hide the board from them all evening.
        now = scene.session.path, scene.seen.turn
        phones.showing_codes &= not self._claimed and phones.codes_shown_in in (None, now)
        phones.codes_shown_in = now

    @property
    def showing(self) -> bool:
        return self._phones.showing_codes

    def toggle(self) -> None:
        self._phones.showing_codes = not self.showing
        self._scene.app.refresh()

    def in_touch(self, player: str) -> bool:
        return self._phones.server.in_touch(player)

    def _all_claimed(self) -> bool:
        return all(map(self._phones.has_phone, self._players))

    def news(self) -> object:
        """It changes when the screen should. The codes go once the last is claimed."""
        before, self._claimed = self._claimed, self._all_claimed()
        if self._claimed and not before and self.showing:
            self.toggle()
        return [(self._phones.has_phone(each), self.in_touch(each)) for each in self._players]

    def build(self, ui: Ui, area: Area) -> None:
        ui.panel(area, 0)
        inside = area.inset(20, 12)
        head = inside.take_top(38)
        ui.button("codes:done", head.take_right(150, 10), "Back to the map", self.toggle)
        ui.text("Scan your code", head, theme.HEADING)
        text = "Point your phone's camera at it. Whoever does not scan writes on the laptop."
        ui.text(text, inside.take_top(26, 8), theme.PROSE, theme.SOFT)
        self._foot(ui, inside)
        count, (beside, under) = len(self._players), _ROUND_A_CODE

        def code_size(across: int) -> float:
            return min(inside.w / across - beside, inside.h / ceil(count / across) - under)

        across = max(range(1, max(2, count + 1)), key=code_size)
        if code_size(across) < _SMALLEST_CODE:
            across = int(inside.w // (_SMALLEST_CODE + beside + 4))
        down = max(1, ceil(count / across))
        height = min(420, max(_SMALLEST_CODE + under, inside.h / down))
        with ui.scroll("codes", inside, height * down) as page:
            for start in range(0, len(self._players), across):
                cells = page.take_top(height).inset(0, 5).columns(across, 10)
                for index, cell in zip(range(start, len(self._players)), cells, strict=False):
                    self._card(ui, cell, index)

    def _foot(self, ui: Ui, inside: Area) -> None:
        scene, server = self._scene, self._phones.server
        row = inside.take_bottom(32, 6)
        ui.button("stop-phones", row.take_right(160, 12), "Stop using phones", self._stop)
        if self._addresses != [server.bind] and self._addresses != [LOOPBACK]:
            ui.text("This laptop's address", row.take_left(140), theme.CONTROL)
            options = [(each, each) for each in dict.fromkeys([server.bind, *self._addresses])]
            move = partial(scenes.use_phones, scene.session)
            scene.select(ui, "address", row.take_left(170), options, server.bind, move)
        else:
            ui.text(f"Listening on {server.bind}, port {server.port}", row, theme.TAG, theme.SOFT)
        alone = server.bind == LOOPBACK
        ink = theme.FIRE if alone else theme.SOFT
        ui.paragraph(
            _NO_NETWORK + _IF_STUCK if alone else _IF_STUCK,
            inside.take_bottom(58, 4),
            theme.LABEL,
            ink,
        )

    def _stop(self) -> None:
        self._scene.app.stop_phones()
        self._scene.session.put_down()

    def _card(self, ui: Ui, card: Area, index: int) -> None:
        player, phones = self._players[index], self._phones
        ui.card(card)
        inner = card.inset(5, 8)
        ui.text(player, inner.take_top(28), theme.SUBHEADING, align="centre", elide=True)
        claimed = phones.has_phone(player)
        label = "Take the seat back" if claimed else "New code"
        tip = "The old link stops working, and there is a new code."
        cell = inner.take_bottom(28, 4).centred(min(150, inner.w), 28)
        ui.button(f"new-code:{index}", cell, label, partial(phones.take_back, player), tip=tip)
        if not claimed:
            # Not from the card's own pixels: one fewer would make this code a size smaller.
            room = round(min(inner.w, inner.h, _LARGEST_CODE) * ui.scale)
            ui.picture(_code(phones.url(player), room), inner)
            return
        here, middle = self.in_touch(player), inner.centred(inner.w, 84)
        ink = theme.GOOD if here else theme.FIRE
        ui.icon(icons.TICK if here else icons.WARNING, middle.take_top(56), 52, ink)
        ui.text("Connected" if here else "Asleep, or away", middle, theme.BODY, ink, "centre")


@lru_cache(maxsize=16)
def _code(url: str, room: int) -> pygame.Surface:
    rows = list(segno.make_qr(url).matrix_iter())  # with the standard's margin
    modules = bytes(255 * (not dark) for row in rows for dark in row for _ in "RGB")
    picture = pygame.image.frombytes(modules, (len(rows), len(rows)), "RGB")
    return pygame.transform.scale_by(picture, max(1, room // len(rows)))
