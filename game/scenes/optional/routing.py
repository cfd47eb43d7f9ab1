"""Superseded by `Session` and the table of routes."""

from game.match.seats import Writer
from game.scenes.battle.session import Session
from game.scenes.layer import Layer


def is_public(session: Session, writer: Writer) -> bool:
    return session.is_public(writer)


def scene_for(session: Session, writer: Writer) -> Layer:
    return session.app.routes.for_task(writer.task)(session, writer)
