"""The file of a battle that saves itself as it is played."""

from contextlib import suppress
from pathlib import Path

from game.files.atomic import read_patiently, write_atomically
from game.match.match import Match
from game.match.save_text import SaveText
from game.match.storage import new_save_path

_HEAD_BYTES = 400  # enough to hold the checksum


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._as_seen = _head(path)
        self._text = SaveText()

    def save(self, match: Match) -> bool:
        """Raises OSError, leaving the last save whole.

        A file that something else has changed, such as another window, is left alone. The battle
        then goes on in a new file among the saves, and the answer is True.
        """
        text = self._text.of(match)
        moved = _head(self.path) not in (self._as_seen, b"")
        path = new_save_path() if moved else self.path
        write_atomically(path, text)
        self.path, self._as_seen = path, text[:_HEAD_BYTES].encode()
        return moved


def _head(path: Path) -> bytes:
    with suppress(OSError):
        return read_patiently(path, _HEAD_BYTES)
    return b""
