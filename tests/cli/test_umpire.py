import json
from pathlib import Path

import pytest
import yaml

from tests.support.command_line import sopwith2, written

EXAMPLES = yaml.safe_load(Path(__file__).with_name("examples.yaml").read_text())
PAIR = """
aircraft:
  - {id: a, side: allied, type: scout-1917, at: [4, 10], facing: N, band: low}
  - {id: g, side: german, type: scout-1917, at: [4, 8], facing: N, band: low}
"""


def umpired(tmp_path, text):
    result = sopwith2("umpire", written(tmp_path, text), "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["name"])
def test_worked_example(tmp_path, example):
    aircraft = umpired(tmp_path, yaml.safe_dump(example["battle"]))["aircraft"]
    for who, expected in example["expect"].items():
        assert {key: aircraft[who][key] for key in expected} == expected


def test_the_state_has_the_public_form(tmp_path):
    setting = "wind: SE\nsun: S\nclouds: [{kind: storm, bands: [medium, low], hexes: [[5, 5]]}]"
    state = umpired(tmp_path, f"{setting}{PAIR}turns: [{{orders: {{a: A/A}}}}]")
    assert (state["turn"], state["wind"], state["sun"]) == (1, "SE", "S")
    assert state["map"] == {"cols": 24, "rows": 18}
    assert state["clouds"] == [{"kind": "storm", "bands": ["low", "medium"], "hexes": [[6, 6]]}]
    hurt = next(event for event in state["events"] if event["event"] == "hurt")
    assert (hurt["turn"], hurt["who"], hurt["amount"]) == (1, "g", 3)


def test_a_scenario_is_reported_at_take_off(tmp_path):
    state = umpired(tmp_path, PAIR)
    assert (state["turn"], state["aircraft"]["a"]["at"]) == (0, [4, 10])


def test_a_bad_box_is_a_warning_with_its_line(tmp_path):
    path = written(tmp_path, f"{PAIR}turns:\n  - orders:\n      g: A\n      a: LOOP A/9")
    result = sopwith2("umpire", path, "--json")
    assert result.status == 0
    assert [line.split(" warning")[0] for line in result.err.splitlines()] == [f"{path}:8:"] * 2


def test_turns_go_on_after_the_battle_is_decided(tmp_path):
    turns = "turns: [{orders: {g: D}}, {orders: {g: nonsense}, rolls: {g: {fancy: [1]}}}]"
    state = umpired(tmp_path, PAIR + turns)
    assert [each["status"] for each in state["aircraft"].values()] == ["flying", "down"]
    assert state["aircraft"]["a"]["at"] == [4, 4]


def test_take_off_rolls_are_written_in_turn_one(tmp_path):
    rolls = "turns: [{rolls: {a: {ammo: [6], strength: 1, handling: [3], quirk: [6]}}}]"
    plane = umpired(tmp_path, PAIR.replace("scout-1917", "experimental-1918") + rolls)
    plane = plane["aircraft"]["a"]
    assert (plane["ammo"], plane["strength"], plane["handling"]["climbs"]) == (14, 9, 2)


def test_the_text_report_tells_each_hit(tmp_path):
    result = sopwith2("umpire", written(tmp_path, PAIR + "turns: [{orders: {a: A/A}}]"))
    assert "Turn 1" in result.out
    assert "3 of 10" in result.out
