"""The campaign's screens: the mess, the muster, the ceremony and the records."""

from game.scenes.campaign.shelf import open_campaign, open_campaigns

__all__ = ["open_campaign", "open_campaigns"]
