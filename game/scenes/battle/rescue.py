"""Asking the last side's leader whether to stay for a comrade."""

from functools import partial

from game.scenes.battle.map_scene import MapScene
from game.scenes.battle.session import Session
from game.scenes.dialogs import Answer, Message

_QUESTION = (
    "No enemy is left, but one of your pilots is down behind the lines. You can land "
    "and pick him up. If you go home now, he will be taken prisoner."
)


def ask_about_rescue(session: Session, side: str) -> None:
    session.show(MapScene(session, "The sky is yours"))
    answers = (
        Answer("Go home", partial(session.answer_rescue, side, False)),
        Answer("Try a rescue", partial(session.answer_rescue, side, True)),
    )
    session.app.push(Message(session.app, "A comrade is down", _QUESTION, answers, session.close))
