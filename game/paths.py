"""Where the bundled data and assets are, and where the player's own files live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# An installed wheel carries them inside the package; a checkout has them beside it.
_BUNDLE = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
DATA = _BUNDLE / "data"
ASSETS = _BUNDLE / "assets"


def user_home() -> Path:
    """The player's folder, which may not exist yet."""
    if chosen := os.environ.get("SOPWITH2_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("sopwith-ii", appauthor=False)
