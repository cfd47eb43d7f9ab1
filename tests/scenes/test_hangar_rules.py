from dataclasses import replace

from game.core.aircraft import Gun, Swings
from game.files.catalogue import stock_catalogue
from game.files.optional_rules import preset_of, presets
from game.files.rules import default_rules, with_switches
from game.lab import ratings
from game.report.words import PRESET_NOTES
from tests.support.window import Player

TYPES = stock_catalogue().types
HISTORICAL = with_switches(default_rules(), {"preset": "historical"})


def test_the_card_the_fairness_and_the_battle_follow_the_preset_chosen():
    player = Player((1024, 600))
    player.scene.line_up.berths[1].type = "gotha-gv"
    player.scene.refresh()
    assert preset_of(player.scene.rules) == "club" and "no limit" in player.text()
    assert all(PRESET_NOTES[name] in player.text() for name in ("club", "historical", "aces"))
    assert "for the Germans" in player.text()
    player.click("preset:historical")
    assert TYPES["sopwith-camel"].historical["note"] in player.text()
    assert "no limit" not in player.text() and "for the Allies" in player.text()
    assert player.faults() == []
    player.click("change:rules", "rule:collisions", "done")
    assert "Your own mix" in player.text()
    player.click("take-off")
    assert player.scene.seen.rules.optional == HISTORICAL.optional


def test_every_preset_has_its_line():
    assert set(PRESET_NOTES) == set(presets())


def test_guns_and_swings_count_in_the_estimate_of_a_design():
    plain = replace(TYPES["scout-1917"], id="mine")
    one_gun = replace(plain, guns=(Gun("Vickers", (5, 0, 1), (3, 2, 1)),))
    clumsy = replace(one_gun, swings=Swings.either_way(1))
    for rules in (None, HISTORICAL):
        rated = [ratings.rating_of(t, rules) for t in (plain, one_gun, clumsy)]
        assert rated[0] > rated[1] > rated[2] > ratings.rating_of(replace(plain, guns=()), rules)


def test_measured_historical_ratings_apply_only_to_historical_types(monkeypatch):
    monkeypatch.setattr(ratings, "historical_ratings", lambda: {"se5a": 1234})
    assert ratings.rating_of(TYPES["se5a"], HISTORICAL) == 1234
    assert ratings.rating_of(TYPES["se5a"]) == ratings.stock_ratings()["se5a"]
