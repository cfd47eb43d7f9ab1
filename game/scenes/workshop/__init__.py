"""The workshop: invent an aircraft, playtest it, and fly it."""

from game.scenes.workshop.scene import WorkshopScene

__all__ = ["WorkshopScene"]
