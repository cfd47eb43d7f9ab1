"""Pass the laptop. Opaque, and drawn from names alone, so that it cannot give anything away."""

from functools import partial

from game.match.seats import Writer
from game.report import words
from game.scenes import navigation
from game.scenes.battle.session import Session
from game.scenes.chrome import top_bar
from game.scenes.manager import App
from game.scenes.scene import Scene
from game.ui.kit import icons, theme
from game.ui.kit.controls import Action
from game.ui.kit.widgets import Ui


class HandOverScene(Scene):
    def __init__(
        self, app: App, title: str, player: str, nation: str, task: str, on_ready: Action
    ) -> None:
        """`task` finishes "please look away while": for instance "a mission is chosen"."""
        super().__init__(app)
        self.title, self.player, self.nation, self.task = title, player, nation, task
        self.on_ready = on_ready
        self.session: Session | None = None
        self.pilots: list[str] = []
        self._can_watch_again = False

    @classmethod
    def for_turn(cls, session: Session, writer: Writer) -> "HandOverScene":
        seen = session.seen_by(writer.side).view
        flown = [seen.planes[who] for who in writer.aircraft]
        write = partial(session.write, writer)
        title, task = f"Turn {seen.turn}", "orders are written"
        scene = cls(session.app, title, writer.seat.player, flown[0].nation, task, write)
        scene.session, scene.pilots = session, [plane.name for plane in flown]
        scene._can_watch_again = seen.turn > 1 and not session.all_hidden()
        return scene

    def build(self, ui: Ui) -> None:
        card = top_bar(ui, self, self.title, "Hand-over").centred(620, 444)
        ui.panel(card, 8)
        inner = card.inset(36, 32)
        ui.icon(icons.emblem(self.nation), inner.take_top(84, 14))
        lead = theme.WRITTEN.sized(22)
        ui.text("Pass the laptop to", inner.take_top(30, 4), lead, theme.SOFT, "centre")
        ui.text(self.player, inner.take_top(60), theme.HERO, align="centre", elide=True)
        flies = f"who flies {words.listed(self.pilots)}" * (self.pilots not in ([], [self.player]))
        ui.text(flies, inner.take_top(24, 6), lead.sized(18), theme.SOFT, "centre", elide=True)
        advice = f"Everyone else, please look away while {self.task}."
        ui.text(advice, inner.take_top(26), theme.PROSE, theme.SOFT, "centre")
        if self.session and self._can_watch_again:
            again = partial(self.session.watch_last_turn, self.session.audience)
            foot = inner.take_bottom(30, 10).centred(240, 30)
            ui.button("again", foot, "Watch the last turn again", again, "bare")
        ui.primary("ready", inner.take_bottom(58).centred(300, 58), "I have it", self.on_ready)

    def back(self) -> None:
        if self.session:
            navigation.open_menu(self.app)
        else:
            super().back()


def in_secret(scene: Scene, title: str, player: str, nation: str, task: str) -> Scene:
    """A hand-over that leads to `scene`."""
    return HandOverScene(scene.app, title, player, nation, task, partial(scene.app.replace, scene))
