"""Who may import whom. Imports inside functions, and those for type checking, count too."""

import ast
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text("utf-8")
    )
    for path in (ROOT / "game").rglob("*.py")
}


def imported_by(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in TREES else node.module


IMPORTS = {name: set(imported_by(tree)) & TREES.keys() for name, tree in TREES.items()}


def circle_in(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_a_late_import_would_be_seen():
    late = "def f():\n    from game.match import host\n    from game.paths import DATA"
    assert list(imported_by(ast.parse(late))) == ["game.match.host", "game.paths"]
    assert circle_in({"a": {"b"}, "b": {"a"}})


def test_no_modules_import_each_other_in_a_circle():
    assert circle_in(IMPORTS) == []


def test_no_live_scene_reaches_for_the_match():
    def is_a_session(tree):
        return any(isinstance(n, ast.ClassDef) and n.name.endswith("Session") for n in tree.body)

    reaching = [
        f"{name}:{node.lineno}"
        for name, tree in TREES.items()
        if name.startswith("game.scenes.") and not is_a_session(tree)
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and node.attr in ("match", "_match")
    ]
    assert reaching == []


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import game", ("game.core", "yaml")),
        ("from game import *", ("pygame", "numpy")),
        ("import game.cli.umpire, game.cli.play", ("pygame", "numpy", "pydantic")),
        ("import game.scenes.app", ("game.scenes.battle.session", "game.scenes.campaign")),
    ],
)
def test_nothing_slow_is_imported_before_it_is_needed(code, unwanted):
    script = f"{code}\nimport sys\nprint(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert set(done.stdout.split()).isdisjoint(unwanted)
