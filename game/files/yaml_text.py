"""Writing YAML as a person would, to files that a person may have written."""

import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from game.files.decoding import exists
from game.files.words import fold

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
LONGEST_STEM = 40
_NEVER_WRAPPED = 10**6


@dataclass(frozen=True, slots=True)
class OneLine:
    data: object


@dataclass(frozen=True, slots=True)
class Paragraphs:
    text: str


class _Dumper(yaml.SafeDumper):
    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, Paragraphs):
            return self.represent_scalar("tag:yaml.org,2002:str", data.text, ">")
        if not isinstance(data, OneLine):
            return super().represent_data(data)
        node = super().represent_data(data.data)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = True
        return node

    def ignore_aliases(self, data: Any) -> bool:
        return True


def dump(body: object, width: int = _NEVER_WRAPPED) -> str:
    return yaml.dump(body, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=width)


def stem_for(name: str, noun: str) -> str:
    """A file's name, less its suffix, that any system will take."""
    stem = "-".join(re.findall(r"[^\W_]+", fold(name)))[:LONGEST_STEM].strip("-")
    return stem if stem and not _WINDOWS_DEVICE.fullmatch(stem) else f"own-{stem or noun}"


def spare_name(path: Path) -> Path:
    """For a copy that the game does not read."""
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    return next(name for name in names if not exists(name))
