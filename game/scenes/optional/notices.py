"""Now `game.scenes.orders.notices`."""

from game.scenes.orders.notices import banners, contest, shown_drafts, troubles

__all__ = ["banners", "contest", "shown_drafts", "troubles"]
