"""Runs that are kept, and versions that are compared and restored."""

from pathlib import Path

import pytest

from game.core.aircraft import Swings
from game.files.catalogue import load_catalogue
from game.files.problems import BadFile
from game.files.stored import write_stored
from game.lab import history, study
from tests.support.command_line import written
from tests.support.window import Player
from tests.workshop.test_workshop import wait_until

FIXTURE = Path(__file__).parents[1] / "fixtures" / "history" / "run-1.json"


@pytest.fixture(autouse=True)
def one_worker(monkeypatch):
    monkeypatch.setattr(study, "cores", lambda: 1)


def in_the_workshop():
    player = Player((1024, 600))
    player.click("workshop")
    player.choose("trial:ai", "AI: random")
    player.choose("trial:games", "10")
    return player


def finish(player):
    wait_until(player, lambda: not player.scene.running)
    assert player.faults() == []
    return player.scene.report


def test_a_run_survives_a_restart_and_its_version_is_compared_and_restored(home):
    written(home / "aircraft", "based_on: se5a\nstrength: 3", "parent.yaml")
    player = in_the_workshop()
    written(home / "aircraft", "based_on: parent\nswings: 2", "kestrel.yaml")
    player.wait(0.5)
    player.choose("open", "Edit Kestrel")
    first = player.scene.bench.aircraft
    player.click("playtest")
    report = finish(player)
    player.click("page:why")
    assert report.why.sentences[0] in player.text() and player.faults() == []
    player.click("back", "results", "back", "stat:ammo:more", "save")
    player.app.quit()
    written(home / "aircraft", "based_on: se5a\nstrength: 9", "parent.yaml")

    player = in_the_workshop()
    player.choose("open", "Edit Kestrel")
    player.click("history")
    (run,) = player.scene.runs
    assert (run.verdict, run.aircraft) == (report.verdict, first) and player.faults() == []
    player.click("compare")
    assert [matchup.a.strength for matchup, _ in finish(player).played] == [3, 9]
    player.click("back", "history", "run:1", "restore", "save")
    assert load_catalogue().types["kestrel"] == first
    player.app.quit()


def test_a_run_of_format_1_opens_whole_and_is_restored_as_a_new_type(home):
    written(home / "history", FIXTURE.read_bytes(), "run.json")
    player = in_the_workshop()
    player.click("history")
    assert "Gunbus v 1917 scout" in player.text()
    player.click("restore", "save")
    gunbus = load_catalogue().types["gunbus"]
    assert [gun.name for gun in gunbus.guns] == ["Nose Lewis", "Over the wing"]
    assert (gunbus.swings, gunbus.barred) == (Swings.either_way(2), ("SL", "SR"))
    player.app.quit()


def test_a_damaged_run_is_named_and_costs_no_other(home):
    cut_short = FIXTURE.read_bytes()[:900]
    written(home / "history", FIXTURE.read_bytes(), "sound.json")
    damaged = written(home / "history", cut_short, "damaged.json")
    player = in_the_workshop()
    player.click("history")
    assert len(player.scene.runs) == 1
    player.click("problems")
    assert "damaged.json" in player.scene.text and damaged.read_bytes() == cut_short
    player.app.quit()


@pytest.mark.parametrize(("version", "cause"), [(1, "do not hang together"), (2, "newer")])
def test_a_run_that_cannot_be_understood_is_refused(tmp_path, version, cause):
    write_stored(tmp_path / "run.json", history.KIND, version, {"title": 3})
    with pytest.raises(BadFile, match=cause):
        history.read_run(tmp_path / "run.json")


def test_a_scenario_is_playtested_from_its_list_and_kept_though_stopped():
    player = Player((1024, 600))
    player.click("scenarios", "scenario:8", "playtest")
    wait_until(player, lambda: player.scene.report)
    player.click("stop")
    assert "SHARE OF THE WINS" in player.text() and player.faults() == []
    player.click("done", "scenario:0", "playtest")
    wait_until(player, lambda: player.scene.report)
    player.click("stop", "done")
    (run, _), _ = history.read_history()
    assert (player.at, run.title) == ("ScenarioScene", player.scene.chosen.name)
    assert "Allied side" in run.verdict or "German side" in run.verdict
    player.app.quit()


def test_a_design_reopens_under_the_rules_and_against_the_opponent_of_its_last_trial():
    player = in_the_workshop()
    player.choose("trial:preset", "Historical")
    player.choose("trial:opponent", "SPAD XIII")
    tried = player.scene.trial.matchup()
    player.click("playtest")
    finish(player)
    player.click("back", "save")
    player.app.quit()

    player = in_the_workshop()
    assert player.scene.trial.matchup() == tried and player.scene.bench.rules == tried.rules
    player.app.quit()
