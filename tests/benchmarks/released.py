"""The pilots of the last release, taken from git, to fly against today's."""

import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE = "60334bd"


@cache
def _folder():
    folder = TemporaryDirectory()
    root = Path(__file__).parents[2]
    packed = subprocess.check_output(["git", "archive", RELEASE], cwd=root)
    with tarfile.open(fileobj=BytesIO(packed)) as archive:
        archive.extractall(folder.name, filter="data")
    return folder


def checkout():
    return Path(_folder().name)


@cache
def released_level(name):
    """Its own planner, on today's core."""
    package = checkout() / "renamed" / "released_ai"
    package.mkdir(parents=True, exist_ok=True)
    for source in (checkout() / "game" / "ai").glob("*.py"):
        text = source.read_text("utf-8").replace("game.ai", package.name)
        (package / source.name).write_text(text, "utf-8")
    sys.path.append(str(package.parent))
    return import_module(f"{package.name}.pilots").make_level(name)
