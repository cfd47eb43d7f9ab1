"""The player's settings, and the hangar as he last left it."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from game.files.problems import BadFile
from game.files.stored import read_stored, write_stored
from game.paths import user_home

KIND = "settings"
VERSION = 1
_RANGES = {"volume": (0, 1), "text_size": (0.25, 4), "speed": (0.1, 100)}


@dataclass(slots=True)
class Settings:
    volume: float = 0.7
    muted: bool = False
    text_size: float = 1.0
    full_screen: bool = False
    window: list[int] = field(default_factory=list)  # width and height; empty until resized
    reduced_motion: bool = False
    speed: float = 1.0
    show_reach: bool = True
    show_what_if: bool = True
    show_hint: bool = True
    offered_school: bool = False
    lessons_passed: list[str] = field(default_factory=list)
    hangar: dict[str, Any] = field(default_factory=dict)


def settings_path() -> Path:
    return user_home() / "settings.json"


def read_settings(path: Path) -> Settings:
    """Raises BadFile."""
    _, body = read_stored(path, KIND, VERSION)
    settings = Settings()
    for each in fields(Settings):
        default = getattr(settings, each.name)
        value = body.get(each.name, default)
        if not _fits(each.name, value, default):
            raise BadFile.at(path, 1, f"the setting {each.name} has the wrong kind of value")
        setattr(settings, each.name, type(default)(value))
    return settings


def _fits(name: str, value: Any, default: Any) -> bool:
    if name in _RANGES:
        return type(value) in (int, float) and _RANGES[name][0] <= value <= _RANGES[name][1]
    if type(value) is not type(default):
        return False
    if name == "window":
        return [type(side) for side in value] in ([], [int, int])
    return name != "lessons_passed" or all(isinstance(lesson, str) for lesson in value)


def load_settings() -> tuple[Settings, str]:
    """The settings, or else the defaults and the reason. An unreadable file is set aside."""
    path = settings_path()
    try:
        return (read_settings(path) if path.exists() else Settings()), ""
    except OSError as error:
        return Settings(), f"Cannot read {path}: {error.strerror}."
    except BadFile as error:
        kept = path.with_suffix(".unreadable")
        with suppress(OSError):
            path.replace(kept)
        cause = error.problems[0].cause
        return Settings(), f"Your settings were reset, as {cause}. The old file is kept as {kept}."


def save_settings(settings: Settings) -> None:
    """Raises OSError."""
    write_stored(settings_path(), KIND, VERSION, asdict(settings))
