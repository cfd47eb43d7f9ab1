"""Where campaigns are kept, and a glance at one. Quick to import, for the hangar."""

from pathlib import Path

from game.files.problems import BadFile
from game.files.stored import read_stored
from game.paths import user_home

KIND = "campaign"
VERSION = 1


def campaigns_folder() -> Path:
    return user_home() / "campaigns"


def mission_in_hand(path: Path) -> str:
    """The campaign's name and its unfinished mission, or "" if it has none or cannot be read."""
    try:
        body = read_stored(path, KIND, VERSION)[1]
        return f"{body['name']}, mission {body['sortie']['number']}"
    except (BadFile, KeyError, TypeError):
        return ""
