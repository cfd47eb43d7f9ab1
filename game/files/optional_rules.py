"""The optional rules' presets and numbers, and choosing among them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.core.optional.registry import OPTIONAL_RULES, SEQUENCES, WRITTEN
from game.core.rules import Rules
from game.files.values import Value, read_yaml
from game.files.words import fold, quoted, suggestion
from game.paths import DATA

CHOICES = ("sequence", "preset")
Tuning = Mapping[str, Mapping[str, int]]
_LARGEST_NUMBER = 99


class Preset(NamedTuple):
    optional: tuple[str, ...]
    sequence: str


@cache
def _stock() -> tuple[dict[str, Preset], Tuning]:
    document = read_yaml(DATA / "optional.yaml")
    found = document.record(("presets", "tuning"))
    named = {}
    for preset in found["presets"].pairs():
        parts = preset.record(("sequence", "rules"))
        chosen = {each.choice(OPTIONAL_RULES, "") for each in parts["rules"].items(_LARGEST_NUMBER)}
        named[preset.name] = Preset(_ordered(chosen), parts["sequence"].choice(SEQUENCES, WRITTEN))
    tuning = {
        rule.name: {each.name: each.whole(0, _LARGEST_NUMBER, 0) for each in rule.pairs()}
        for rule in found["tuning"].pairs()
    }
    document.finish()
    return named, tuning


def presets() -> Mapping[str, Preset]:
    return _stock()[0]


def default_tuning() -> Tuning:
    return _stock()[1]


def preset_of(rules: Rules) -> str:
    """The preset that these rules match, or "" if they are a mix of their own."""
    chosen = Preset(rules.optional, rules.sequence)
    return next((name for name, preset in presets().items() if preset == chosen), "")


def read_tuning(value: Value, defaults: Tuning) -> Tuning:
    tuning = {}
    for rule, section in value.record(defaults).items():
        written = section.record(defaults[rule]) if section else {}
        changed = {key: each.whole(0, _LARGEST_NUMBER, 0) for key, each in written.items() if each}
        tuning[rule] = {**defaults[rule], **changed}
    return tuning


def with_optional(rules: Rules, name: str, on: bool) -> Rules:
    others = set(rules.optional) - {name}
    return _with_numbers(replace(rules, optional=_ordered(others | {name} if on else others)))


def with_choice(rules: Rules, what: str, written: str) -> Rules:
    """Set the sequence or a preset. Raises ValueError if there is none of that name."""
    names, name = SEQUENCES if what == "sequence" else presets(), fold(written)
    if name not in names:
        raise ValueError(f"unknown {what} {quoted(written)}{suggestion(written, names)}")
    if what == "sequence":
        return replace(rules, sequence=name)
    preset = presets()[name]
    return _with_numbers(replace(rules, optional=preset.optional, sequence=preset.sequence))


def _with_numbers(rules: Rules) -> Rules:
    """Stored rules may be older than an optional rule that is now switched on."""
    stock = default_tuning()
    new = {
        name: stock[name] for name in rules.optional if name in stock.keys() - rules.tuning.keys()
    }
    return replace(rules, tuning={**rules.tuning, **new}) if new else rules


def _ordered(names: set[str]) -> tuple[str, ...]:
    return tuple(name for name in OPTIONAL_RULES if name in names)
