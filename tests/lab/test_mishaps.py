"""Bots that hang, workers that die, and files that cannot be written."""

import json
import subprocess
import sys
from multiprocessing import active_children
from pathlib import Path

import pytest

from game.lab import runner
from game.match.storage import load_match
from tests.support.command_line import sopwith2, written

ROOT = Path(__file__).resolve().parents[2]
DUEL = ("playtest", "se5a", "se5a", "--jobs", "1", "--seed", "7", "--ai-b", "random")
IN_GAME_2 = (
    "import os\ndef orders(view):\n    if view['side'] == 'german':\n        {}\n    return {{}}"
)


def flown_by(tmp_path, source, *words):
    return sopwith2(*DUEL, "--ai-a", written(tmp_path, source, "bot.py"), "--json", *words)


def test_a_bot_that_hangs_is_named_and_the_finished_games_are_reported(tmp_path):
    result = flown_by(tmp_path, IN_GAME_2.format("sum(range(10**18))"), "--bot-seconds", 0.5)
    assert (result.status, json.loads(result.out)["games"]) == (2, 1)
    assert "bot.py gave no orders in turn 1" in result.err and "game 2 of seed 7" in result.err
    assert not active_children()


def test_a_bot_that_hangs_as_it_loads_gives_no_verdict(tmp_path):
    page = tmp_path / "report.html"
    result = flown_by(tmp_path, "while True: pass", "--bot-seconds", 0.1, "--html", page)
    assert (result.status, result.out, page.exists()) == (2, "", False)
    assert "did not finish loading" in result.err and "no verdict" in result.err


def test_the_games_before_a_worker_died_are_reported(tmp_path):
    result = flown_by(tmp_path, IN_GAME_2.format("os._exit(3)"))
    found = json.loads(result.out)
    assert (result.status, found["games"], found["stopped_early"]) == (0, 1, True)
    assert "a worker process stopped" in result.err


def test_a_timed_bots_game_can_be_written_as_a_replay(tmp_path):
    path = tmp_path / "game.json"
    assert flown_by(tmp_path, "orders = lambda _: {}", "--games", 1, "--replay", path).status == 0
    assert load_match(path).over


@pytest.mark.parametrize("study", [(), ("--sweep", "ammo"), ("--round-robin", "re8")])
def test_ctrl_c_before_any_game_gives_no_verdict(monkeypatch, study):
    def interrupted(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(runner, "play_batch", interrupted)
    result = sopwith2("playtest", "se5a", "se5a", *study, "--jobs", 1)
    assert (result.status, result.out) == (130, "")
    assert "no verdict" in result.err


@pytest.mark.parametrize("loop", ["while True: pass", "sum(range(10**18))"])
def test_a_worker_in_an_endless_loop_ends_with_its_parent(tmp_path, loop):
    bot = written(tmp_path, f"print('looping', flush=True)\n{loop}", "bot.py")
    words = [sys.executable, ROOT / "main.py", *DUEL, "--ai-a", bot]
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as parent:
        assert parent.stderr.readline() == "looping\n"
        parent.kill()
        parent.communicate(timeout=60)  # the pipe stays open while any worker holds it


def test_a_failed_write_names_its_file_and_the_others_are_written(tmp_path, monkeypatch):
    sheet, page, replace = tmp_path / "report.csv", tmp_path / "report.html", Path.replace

    def full_disk(draft, path):
        if path == sheet:
            raise OSError(28, "No space left on device")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", full_disk)
    result = sopwith2(*DUEL, "--ai-a", "random", "--games", 2, "--csv", sheet, "--html", page)
    assert (result.status, page.exists()) == (2, True)
    assert f"{sheet}: No space" in result.err and "2 games" in result.out


def test_two_types_with_one_name_are_told_apart(tmp_path):
    twin = written(tmp_path, "name: SE5a\nbased_on: se5a\nammo: 3", "twin.yaml")
    words = ("se5a", twin, "--round-robin", "--games", 2, "--ai", "random", "--jobs", 1)
    assert "SE5a (twin)" in sopwith2("playtest", *words).out
