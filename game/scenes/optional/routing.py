"""Which scene asks for each decision that is not a sheet."""

from game.core.calls import BID, CONTROLS, FORCE
from game.match.seats import Writer
from game.scenes.battle.session import Session
from game.scenes.optional.contest import ContestScene
from game.scenes.optional.controls import ControlsScene
from game.scenes.optional.guns import GunsScene
from game.scenes.scene import Scene


def is_public(session: Session, writer: Writer) -> bool:
    """Whether everyone may watch, so that the laptop need not be passed."""
    return writer.task in (BID, FORCE) and "spotting" not in session.match.scenario.rules.optional


def scene_for(session: Session, writer: Writer) -> Scene:
    if writer.task in (BID, FORCE):
        return ContestScene(session, writer, is_public(session, writer))
    return (ControlsScene if writer.task == CONTROLS else GunsScene)(session, writer)
