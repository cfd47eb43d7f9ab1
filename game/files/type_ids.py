"""The id of an aircraft type whose file does not give one: it comes from the file's name."""

import re
import unicodedata
from functools import cache
from itertools import count
from pathlib import Path

from game.files.decoding import same_file, yaml_files
from game.files.problems import BadFile
from game.files.values import read_yaml
from game.files.words import fold
from game.paths import DATA

_LONGEST = 80
VALID_ID = re.compile(rf"\w[\w.+-]{{0,{_LONGEST - 1}}}")
_SUFFIXES = re.compile(r"(\.ya?ml|\.txt)+$|\.[a-z]+$")
_STOCK = DATA / "aircraft"


def hyphenated(text: str) -> str:
    return "-".join(text.lower().split())


def short_id(type_id: str) -> str:
    """Up to the first full stop. Release 1.0 cut file names there, and such ids are stored."""
    return type_id.partition(".")[0].rstrip("-")


def id_of_file(path: Path) -> str:
    """Never that of a stock type, nor the one that a neighbour takes from its own name."""
    wanted = _wanted_id(path.name)
    if same_file(path.parent, _STOCK):
        return wanted
    try:
        neighbours = {each: fold(_wanted_id(each.name)) for each in yaml_files(path.parent)}
    except BadFile:
        neighbours = {}
    rivals = [each for each, key in neighbours.items() if key == fold(wanted)]
    ahead = sum(_rank(each) < _rank(path) and not _gives_an_id(each) for each in rivals)
    ahead += fold(wanted) in _stock_ids()
    if not ahead:
        return wanted
    taken = {*neighbours.values(), *_stock_ids()}
    numbered = (f"{wanted[: _LONGEST - 5]}-{number}" for number in count(2))
    free = (each for each in numbered if fold(each) not in taken)
    return [next(free) for _ in range(ahead)][-1]


def is_plainly_named(path: Path) -> bool:
    """Whether the file's name is an id as it stands. Such a file has first claim to it."""
    return _wanted_id(path.name) == hyphenated(path.name.partition(".")[0])


def _rank(path: Path) -> tuple[bool, Path]:
    return not is_plainly_named(path), path


@cache
def _wanted_id(file_name: str) -> str:
    stem = hyphenated(_SUFFIXES.sub("", unicodedata.normalize("NFC", file_name).lower()))
    if VALID_ID.fullmatch(stem):
        return stem
    words = re.findall(r"[\w.+]+", re.sub("['’]", "", stem))
    return "-".join(words).lstrip(".+-")[:_LONGEST] or "aircraft"


@cache
def _stock_ids() -> set[str]:
    return {fold(path.stem) for path in yaml_files(_STOCK)}


def _gives_an_id(path: Path) -> bool:
    try:
        return any(fold(each.name) == "id" and each for each in read_yaml(path).pairs())
    except BadFile:
        return False
