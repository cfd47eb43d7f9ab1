"""The docs' examples run, their commands work, and their links lead somewhere."""

import re
import shlex
from pathlib import Path
from unittest.mock import patch

import pytest

import game
from game.core.optional.registry import OPTIONAL_RULES
from tests.support.command_line import sopwith2

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The names under which the docs' commands use their examples, by how each begins.
EXAMPLE_FILES = {"id: racer": "racer.yaml", "def orders": "mybot.py"}
QUICKLY = {"playtest": "--games 2 --jobs 1 --ai random", "campaign": "--auto 1", "tour": "--auto 1"}


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [block for page in PAGES for block in pattern.findall(page.read_text("utf-8"))]


def commands():
    text = "\n".join(blocks(r"\w*"))
    return sorted(set(re.findall(r"^(?:\$ )?(?:python main\.py|sopwith2) (.+)$", text, re.M)))


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.split("\n")[0])
def test_a_python_example_runs(code):
    import tests.support.window  # noqa: F401  (chooses the unseen display before pygame starts)

    # Defining a thing does not show that it works. A bot's file is run by a command.
    assert "assert " in code or code.startswith(tuple(EXAMPLE_FILES))
    with patch.dict(OPTIONAL_RULES):
        exec(code, {})


def test_the_front_doors_page_names_all_that_is_exported():
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert [name for name in game.__all__ if not re.search(rf"`{name}\b", page)] == []


@pytest.mark.parametrize("text", blocks("yaml"), ids=lambda text: text.split("\n")[0])
def test_a_yaml_example_passes_check(tmp_path, text):
    (path := tmp_path / "example.yaml").write_text(text, "utf-8")
    result = sopwith2("check", path)
    assert result.status == 0, result.err


@pytest.mark.parametrize("command", commands())
def test_a_command_works(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    for block in blocks("yaml") + blocks("python"):
        for start, name in EXAMPLE_FILES.items():
            if block.startswith(start):
                Path(name).write_text(block, "utf-8")
    words = shlex.split(
        command.replace("data/scenarios", f"{ROOT.as_posix()}/data/scenarios"), comments=True
    )
    result = sopwith2(*words, *QUICKLY.get(words[0], "").split())
    assert result.status == 0 and result.out, result.err


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    text = page.read_text("utf-8")
    for link in re.findall(r"\]\(([^):]+)\)", text):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
    for path in re.findall(r"\b(?:game|data|tests|tools)/[\w/.-]+\.(?:py|yaml|md)\b", text):
        assert (ROOT / path).exists(), path
