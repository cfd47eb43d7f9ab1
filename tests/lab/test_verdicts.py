"""Playing until the answer is clear, at several levels of pilot."""

import json

import pytest

from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules
from game.lab.duel import Duel
from game.lab.matchup import Matchup
from game.lab.runner import Lab
from game.lab.sweeps import Balance, parse_axis
from game.lab.verdicts import LEVELS_FLOWN, verdict_by_level
from game.lab.versions import Explain
from tests.support.command_line import sopwith2, written
from tests.support.known_odds import KnownOdds, results

TYPES = stock_catalogue().types
SCOUT = TYPES["scout-1917"]
MATCHUP = Matchup(SCOUT, TYPES["big-bomber"], default_rules())


@pytest.mark.parametrize(
    ("wins", "words", "even"),
    [
        (
            (136, 60, 94),
            "Camel takes 32% of the points with novices, 70% with regulars and 53%",
            False,
        ),
        ((136, 100, 94), "Pup is a beginner's aircraft.", False),
        ((100, 104, 150), "Pup only pays in good hands.", False),
        ((100, 60, 50), "Camel only pays in good hands.", False),
        ((130, 150, 180), "Pup is ahead with any pilots", False),
        (
            (126, 130, 134),
            "The result is not clearly different with novices (63%) or aces (67%).",
            False,
        ),
        ((100, 100, 122), "With aces (61%) it may be otherwise", True),
        ((160, 178, 178), "It is ahead with novices (80%) too, perhaps by another margin.", False),
    ],
)
def test_levels_that_disagree_are_said_to(wins, words, even):
    levels = {k: results(won, 200 - won) for k, won in zip(LEVELS_FLOWN, wins, strict=True)}
    said = verdict_by_level(levels, "regular", ("Pup", "Camel"))
    assert words in said.text and said.even == even


def test_it_stops_early_when_the_answer_is_clear_and_goes_on_when_it_is_not():
    def games(share):
        runs = (Duel(MATCHUP).run(KnownOdds(lambda _: share, seed)) for seed in range(9))
        return sorted(report.data["games"] for report in runs)[4]

    assert games(0.9) == 40 < games(0.65) < games(0.55)


def test_equals_are_seldom_called_uneven_and_a_lead_is_seldom_missed():
    def called(share, runs):
        for seed in range(runs):
            duel, lab = Duel(MATCHUP, every_level=True), KnownOdds(lambda _: share, seed)
            duel.play(lab)
            duel.check_with_other_pilots(lab)
            yield not duel.verdict(lab).even

    assert sum(called(0.5, 100)) <= 5 and sum(called(0.65, 40)) >= 38


def test_explain_names_the_stat_that_matters_and_no_other():
    lab = KnownOdds(lambda matchup: 0.6 if matchup.a.strength > 10 else 0.3)
    data = Explain(MATCHUP, None).run(lab).data
    assert data["significant"] == ["strength"] and len(data["worth"]) > 4


def test_a_balance_for_regulars_is_checked_with_other_pilots():
    def odds(matchup):
        return 0.85 if matchup.ai_a == "ace" else {8: 0.2, 10: 0.5, 12: 0.8}[matchup.a.strength]

    axis = parse_axis("strength=8,10,12", SCOUT)
    data = Balance(MATCHUP, None, axis, every_level=True).run(KnownOdds(odds)).data
    assert data["balance"] == {"stat": "strength", "value": 10, "even": False}
    assert "1917 scout only pays in good hands" in data["verdict"]


@pytest.mark.parametrize(
    ("words", "levels"),
    [((), {*LEVELS_FLOWN}), (("--games", 40), {"regular"}), (("--ai", "ace"), {"ace"})],
)
def test_other_levels_are_flown_unless_games_or_a_level_is_given(monkeypatch, words, levels):
    flown = set()
    known = KnownOdds(lambda matchup: flown.add(matchup.ai_a) or 0.8)
    monkeypatch.setattr(Lab, "extend", known.extend)
    found = json.loads(sopwith2("playtest", "se5a", "re8", "--json", *words).out)
    assert (flown, found["even"]) == (levels, False)
    assert found.get("levels", {"regular": found})["regular"]["games"] == found["games"]


def test_one_seed_stops_at_one_count_on_one_worker_and_two():
    words = ("playtest", "se5a", "gotha-gv", "--ai", "random", "--json", "--jobs")
    one, two = ({**json.loads(sopwith2(*words, jobs).out), "seconds": 0} for jobs in (1, 2))
    assert one == two


def test_a_free_for_all_names_the_pilot_who_is_favoured(tmp_path):
    text = """
free_for_all: true
aircraft:
  - {id: a, side: allied, type: scout-1917, damage: 9, ammo: 0}
  - {id: b, side: allied, type: scout-1917, damage: 9, ammo: 0}
  - {id: c, side: german, type: two-seater-1918, pilot: {name: Max}}
"""
    words = ("--scenario", written(tmp_path, text), "--ai", "novice", "--games", 12, "--jobs", 1)
    found = json.loads(sopwith2("playtest", *words, "--json").out)
    assert found["verdict"].startswith("Max (1918 two-seater) is favoured") and not found["even"]
    assert sum(each["value"] for each in found["shares"].values()) == pytest.approx(1, abs=0.001)
