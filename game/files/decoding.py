"""From a file's bytes to text, however it was saved."""

import codecs
import re
from pathlib import Path

from game.files import limits
from game.files.problems import BadFile

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Bytes that are not UTF-8 are Windows-1252, even in a file that mixes the two.
_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_LINE_END = re.compile(r"\r*\n|\r")
YAML_SUFFIXES = (".yaml", ".yml")


def read_bytes(path: Path, most: int) -> bytes:
    """At most the first `most` bytes."""
    try:
        if path.is_dir():
            raise BadFile.at(path, 1, "this is a folder, not a file")
        with path.open("rb") as file:
            return file.read(most)
    except FileNotFoundError:
        raise BadFile.at(path, 1, "there is no such file") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadFile.at(path, 1, f"the file cannot be read: {cause}") from None


def read_text(path: Path, most_bytes: int = limits.FILE_BYTES) -> str:
    raw = read_bytes(path, most_bytes + 1)
    if len(raw) > most_bytes:
        raise BadFile.at(path, 1, f"the file is too large: the limit is {most_bytes:,} bytes")
    try:
        return decode(raw)
    except UnicodeDecodeError as error:
        cause = f"the file starts as {error.encoding.upper()} text but is damaged or cut short"
        raise BadFile.at(path, 1, cause) from None


def decode(raw: bytes, errors: str = "strict") -> str:
    if encoding := _wide_encoding(raw):
        text = raw.decode(encoding, errors)
    else:
        text = raw.decode("utf-8", "surrogateescape")
        text = text if text.isascii() else text.translate(_WINDOWS)
    return _LINE_END.sub("\n", text.replace("\ufeff", "").rstrip("\x00\x1a"))


def _wide_encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by a zero in every second byte.
    even, odd = raw[0:8:2], raw[1:8:2]
    if len(odd) > 1 and all(even) and not any(odd):
        return "utf-16-le"
    if len(odd) > 1 and all(odd) and not any(even):
        return "utf-16-be"
    return ""


def exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def is_yaml_name(name: str) -> bool:
    """Notepad adds ".txt" unasked."""
    return name.lower().removesuffix(".txt").endswith(YAML_SUFFIXES)


def yaml_files(folder: Path) -> list[Path]:
    """A folder's YAML files by name, without editors' and systems' hidden copies."""
    try:
        found = [p for p in folder.iterdir() if is_yaml_name(p.name) and p.name[0] not in ".~#"]
        return sorted(path for path in found if path.is_file() or not path.exists())
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise BadFile.at(folder, 1, f"the folder cannot be read: {error.strerror}") from None
