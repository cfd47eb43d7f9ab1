"""Landscapes and light: named, varied, saved, and of no account to the rules."""

from dataclasses import replace

import pytest

from game import Match, load_battle
from game.core.dice import TableDice
from game.core.scenery import LANDSCAPES, LIGHTS, Scenery
from game.core.setup import take_off
from game.files.problems import BadFile

DUEL = "aircraft: [{id: a1, type: sopwith-camel}, {id: g1, type: fokker-dri}]\nclouds: rolled\n"


def scenario(tmp_path, more=""):
    (tmp_path / "duel.yaml").write_text(DUEL + more)
    return load_battle(tmp_path / "duel.yaml").scenario


def scenery(battle, seed):
    return Match.begin(battle, {}, seed).view(None).field.scenery


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("landscape: Coast\nlight: DUSK", ("coast", "dusk")),
        ("landscape: snow\nlight: rolled", ("winter", None)),
        ("landscape:\nlight:", (None, None)),
    ],
)
def test_a_file_names_its_landscape_and_light(tmp_path, written, read):
    battle = scenario(tmp_path, written)
    assert (battle.landscape, battle.light) == read


def test_an_unknown_landscape_or_light_is_refused_by_line(tmp_path):
    with pytest.raises(BadFile) as bad:
        scenario(tmp_path, "landscape: wintre\nlight: [dawn]")
    assert "3: unknown landscape 'wintre'; did you mean 'winter'?" in str(bad.value)
    assert "4: light must be one of dawn, day, dusk" in str(bad.value)


def test_what_is_not_named_varies_with_the_seed(tmp_path):
    battle = scenario(tmp_path)
    seen = [scenery(battle, seed) for seed in range(24)]
    assert {each.landscape for each in seen} == set(LANDSCAPES)
    assert {each.light for each in seen} == set(LIGHTS)
    assert len({each.layout for each in seen}) == len(seen)
    named = replace(battle, landscape="coast", light="dusk")
    assert scenery(named, 3) == Scenery("coast", "dusk", seen[3].layout)


def test_scenery_changes_no_state_and_no_event(tmp_path):
    battle = scenario(tmp_path)
    wintry = replace(battle, landscape="winter", light="dawn")
    assert take_off(wintry, TableDice(5, 0), 5) == take_off(battle, TableDice(5, 0))
