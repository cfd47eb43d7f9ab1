"""The envelope of every file that the game writes for itself: kind, version and checksum."""

import json
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from game.files.atomic import read_patiently, write_atomically
from game.files.problems import BadFile

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")
LARGEST_BYTES = 200_000_000
HEAD_BYTES = 400  # enough to hold all that comes before the body
_PREFIX = "sopwith-ii "
_BODY = ',\n"body": '
_YEAR_3000 = 32_503_680_000
# Under pydantic 2.7, early releases stored these stats of a type's `historical` block as numbers.
_FLAG_AS_NUMBER = re.compile(
    r'("(?:fourth_phase|back_to_back_climbs|quirky|fragile|late|fancy_moves)":)([01])\.0\b'
)


class Head(NamedTuple):
    """What a stored file says of itself, which a copy or a new name does not change."""

    saved: float = 0.0  # seconds since 1970; 0 if it does not say
    id: str = ""


class NewerVersion(BadFile):
    """The file is sound, but a later release wrote it."""


class Unreadable(BadFile):
    """The system would not give the file up, so nothing is known to be wrong with it."""


def compact(body: object) -> str:
    """The text of a body, which is what the checksum covers."""
    return json.dumps(body, separators=(",", ":"))


def enveloped(kind: str, version: int, checksum: str, pieces: Iterable[str], id: str = "") -> str:
    """The whole file, from the pieces of its body's text."""
    head: dict[str, object] = {"format": _PREFIX + kind, "version": version, "checksum": checksum}
    head |= {"saved": time.time()} | ({"id": id} if id else {})
    return "".join((json.dumps(head)[:-1], _BODY, *pieces, "}\n"))


def head_of(path: Path) -> Head:
    """Quick, as the body is not read. Blank for a file that is older, damaged or missing."""
    with suppress(OSError, ValueError):
        start = read_patiently(path, HEAD_BYTES).partition(b"\n")[0].rstrip(b",\r")
        match json.loads(start + b"}"):
            case {"saved": float(saved), **others} if 0 < saved < _YEAR_3000:
                return Head(saved, str(others.get("id", "")))
    return Head()


def write_stored(path: Path, kind: str, version: int, body: dict[str, Any]) -> None:
    text = compact(body)
    write_atomically(path, enveloped(kind, version, sha256(text.encode()).hexdigest(), [text]))


def stored_kind(path: Path) -> str:
    """The kind that a file claims to be, even if it is damaged further on; "" for any other."""
    try:
        start = read_patiently(path, HEAD_BYTES).replace(b"\0", b"").decode("ascii", "ignore")
    except OSError:
        return ""
    before, _, kind = start.partition(f'"{_PREFIX}')
    return kind.partition('"')[0] if before.lstrip().startswith("{") else ""


def read_stored(path: Path, kind: str, newest_version: int) -> tuple[int, dict[str, Any]]:
    """The file's version and body. Raises BadFile."""
    try:
        if path.stat().st_size > LARGEST_BYTES:
            raise BadFile.at(path, 1, f"it is far too large to be a {kind}")
        document = json.loads(read_patiently(path))
    except OSError as error:
        raise Unreadable.at(path, 1, f"cannot read it: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        raise BadFile.at(path, line, f"this {kind} is damaged or cut short") from None
    if not isinstance(document, dict) or document.get("format") != _PREFIX + kind:
        raise BadFile.at(path, 1, f"this is not a Sopwith II {kind}")
    version, body = document.get("version"), document.get("body")
    if type(version) is not int or version < 1 or not isinstance(body, dict):
        raise BadFile.at(path, 1, f"this {kind} is damaged: its version or body is missing")
    if version > newest_version:
        cause = (
            f"this {kind} is in format {version}, from a newer Sopwith II; "
            f"this one reads up to format {newest_version}"
        )
        raise NewerVersion.at(path, 1, cause)
    text = compact(body)
    if document.get("checksum") != sha256(text.encode()).hexdigest():
        raise BadFile.at(path, 1, f"this {kind} is damaged or was edited: its checksum is wrong")
    text, mended = _FLAG_AS_NUMBER.subn(lambda flag: flag[1] + compact(flag[2] == "1"), text)
    return version, json.loads(text) if mended else body


@cache
def adapter_for(hint: Any) -> "TypeAdapter[Any]":
    """What turns a value of that type into plain data and back."""
    from pydantic import TypeAdapter  # slow to import, and not needed for the title screen

    return TypeAdapter(hint)


def read_record(path: Path, kind: str, newest_version: int, record: type[T]) -> T:
    """The file's body as a `record`. Raises BadFile."""
    body = read_stored(path, kind, newest_version)[1]
    try:
        return cast(T, adapter_for(record).validate_python(body))  # type: ignore[arg-type]
    except ValueError:
        raise BadFile.at(
            path, 1, f"this {kind} is damaged: its records do not hang together"
        ) from None
