"""The pause while the computer's pilots think."""

from game.scenes.battle.map_scene import MapScene
from game.scenes.battle.session import Session
from game.scenes.chrome import top_bar
from game.ui.kit import theme
from game.ui.kit.widgets import Ui


class WaitingScene(MapScene):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "The computer's pilots are writing their orders")

    def build(self, ui: Ui) -> None:
        area = top_bar(ui, self, f"Turn {self.seen.turn}", "", self.note)
        panel = self.side_panel(ui, area)
        ui.paragraph(self.subtitle + "…", panel.centred(260, 60), theme.WRITTEN, align="centre")
        if self.session.flying_on.writers:
            button = panel.centred(200, 40).moved(0, 70)
            ui.button("take-over", button, "Take the controls", self.session.flying_on.stop)
        self.lay_out_map(ui, area)

    def first_look(self) -> None:
        self.fit()

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        if self.session.thinker.finished(0.005):
            self.session.thinker.seal()
            self.session.advance()
        return True
