"""Why, comparisons, explanations, scenarios, and sweeps of guns and turning."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from game.core.aircraft import Gun, Swings, opponent
from game.core.optional.historical_types import flown_type
from game.files.catalogue import load_aircraft, stock_catalogue
from game.files.rules import default_rules, with_switches
from game.files.stats import with_stats
from game.lab.estimates import gain
from game.lab.game_stats import DAMAGE
from game.lab.matchup import Games, Matchup
from game.lab.playtest_stats import side_stats
from game.lab.round_robin import RoundRobin
from game.lab.sweeps import Sweep, parse_axis
from game.lab.totals import Totals
from game.lab.versions import stats_in_words, swaps
from game.match.storage import load_match
from tests.support.command_line import sopwith2, written
from tests.support.known_odds import in_pairs

SCOUT = stock_catalogue().types["scout-1917"]
CLUB = default_rules()
HISTORICAL = with_switches(CLUB, {"preset": "historical"})
QUICK = ("--ai", "random", "--jobs", 1)
# Both fly straight on, and the Allied one fires from two hexes behind.
BOUNCE = """
rules: {deflection: true}
wind: N
sun: N
aircraft:
  - {id: a1, side: allied, type: scout-1917, at: [8, 14], facing: N, band: high}
  - {id: g1, side: german, type: scout-1917, at: [8, 12], facing: N, band: high}
"""
PURSUER = "orders = lambda view: {'a1': 'A/A A/A A/A'} if view['side'] == 'allied' else {}"


def playtest(*words):
    result = sopwith2("playtest", *words, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def test_why_tells_a_bounce_as_it_happened(tmp_path):
    bounce, bot = written(tmp_path, BOUNCE), written(tmp_path, PURSUER, "bot.py")
    words = ("--scenario", bounce, "--ai", bot, "--bot-seconds", 0, "--jobs", 1, "--games", 2)
    found = playtest(*words, "--html", tmp_path / "why.html")
    why, dealt = found["why"], found["why"]["dealt"]
    assert (found["wins_a"], found["damage_dealt_a"]) == (2, 12)
    assert dealt["by_range"] == {"1": 0, "2": 12}
    assert {side: n for side, n in dealt["by_angle"].items() if n} == {"astern": 12}
    assert [(gun["hits"], gun["damage"]) for gun in dealt["by_gun"]] == [(2, 12)]
    assert not any(why["taken"]["by_angle"].values())
    assert (why["heights"]["a"]["high"], why["moves"]["b"]) == (1, {"A": 1})
    assert "never landed a hit" in why["sentences"][0]
    assert "dealt, 100% was from behind and 100% at range 2" in why["sentences"][1]
    assert "2 of 2 games" in why["sentences"][2]
    for text in (sopwith2("playtest", *words).out, (tmp_path / "why.html").read_text("utf-8")):
        assert all(sentence in text for sentence in why["sentences"])
    assert playtest(*words, "--rule", "deflection=false")["why"]["dealt"]["by_gun"][0]["hits"] == 4


def test_a_hit_on_a_friend_is_not_damage_dealt(tmp_path):
    friend = "  - {id: a2, side: allied, type: scout-1917, at: [8, 13], facing: N, band: high}"
    bot = written(tmp_path, PURSUER.replace("A/A A/A A/A", "A/A A A"), "bot.py")
    file = written(
        tmp_path,
        f"turn_limit: 1{BOUNCE}{friend}",
    )
    found = playtest("--scenario", file, "--ai", bot, "--bot-seconds", 0, "--jobs", 1, "--games", 1)
    assert found["damage_taken_a"] > 0
    assert found["damage_dealt_a"] == found["accuracy_a"] == 0
    assert found["why"]["dealt"]["by_gun"][0]["hits"] == 0


def test_each_way_of_counting_the_damage_adds_up():
    found = playtest(
        "re8", "gotha-gv", "--games", 6, "--size", 10, "--rule", "preset=historical", *QUICK
    )
    for way, whose in (("dealt", "a"), ("taken", "b")):
        damage = found["why"][way]
        sums = [sum(damage[by].values()) for by in ("by_range", "by_angle")]
        sums.append(sum(gun["damage"] for gun in damage["by_gun"]))
        assert sums == pytest.approx([found[f"damage_dealt_{whose}"]] * 3, abs=0.001)
        assert sums[0] > 0


def test_a_snap_shot_from_a_firer_who_has_since_turned_goes_to_the_nearest_gun():
    totals = Totals(details=Counter({(DAMAGE, "a", SCOUT.id, 4, 1, 3): 2}))
    assert [gun.damage for gun in side_stats(Matchup(SCOUT, SCOUT, CLUB), totals, True).guns] == [2]


def test_a_scenarios_games_differ_and_keep_a_on_the_allied_side(tmp_path):
    bounce, flown = written(tmp_path, BOUNCE), []
    for game in (1, 2):
        playtest(
            "--scenario",
            bounce,
            "--games",
            1,
            "--replay",
            tmp_path / "g.json",
            "--game",
            game,
            *QUICK,
            "--ai-b",
            "novice",
        )
        match = load_match(tmp_path / "g.json")
        assert (match.seats["a1"].ai, match.seats["g1"].ai) == ("random", "novice")
        flown.append(match.all_events())
    assert flown[0] != flown[1]


def test_compare_and_explain_agree_with_plain_playtests(tmp_path):
    frail = written(tmp_path, "based_on: scout-1917\nstrength: 1\nagility: E", "frail.yaml")
    words = ("scout-1917", "--games", 12, "--size", 2, *QUICK)
    weak, even = playtest(frail, *words)["score_a"], playtest("scout-1917", *words)["score_a"]
    compared, explained = (
        playtest(frail, *words, "--compare", "scout-1917"),
        playtest(frail, *words, "--explain"),
    )
    assert weak == compared["score_a"] == explained["score_a"] < even
    assert compared["difference"] == pytest.approx(even - weak, abs=0.001)
    assert compared["difference_low"] < compared["difference"] < compared["difference_high"]
    assert explained["worth"] == {"strength": -compared["difference"]}  # nothing reads agility


def test_a_type_compared_with_itself_gains_exactly_nothing():
    found = playtest("se5a", "re8", "--compare", "se5a", "--games", 2, *QUICK)
    assert [found[f"difference{end}"] for end in ("", "_low", "_high")] == [0, 0, 0]


def test_the_interval_on_a_difference_is_paired():
    # Apart, 50% and 55% of 200 games could not be told from each other.
    found = gain(in_pairs("ab" * 100), in_pairs("aa" * 10 + "ab" * 90)).interval(least=-1)
    assert found == pytest.approx((0.05, 0.0177, 0.0813), abs=0.001)
    assert gain(in_pairs("abab"), in_pairs("abab")).interval().high > 0.5
    assert gain(in_pairs("abab"), in_pairs("ab")).value == 0


@pytest.mark.parametrize(
    ("change", "cause", "words"),
    [
        ("ammo: 1", "ammunition", "ran dry"),
        ("strength: 3", "strength", "10 damage to bring down, against 3"),
        ("guns: [{sides: [6, 1, 2], damage: [1, 1, 1, 1]}]", "guns", "against 1.0"),
        ("guns: []", "arcs", "never landed a hit"),
        ("swings: 1\nbarred: [SL, SR]", "turning", "from behind"),
    ],
)
def test_why_names_the_real_cause_first_and_a_game_that_shows_it(tmp_path, change, cause, words):
    mine = written(tmp_path, f"based_on: scout-1917\n{change}", "mine.yaml")
    why = playtest(mine, "scout-1917", "--games", 80, "--jobs", 1)["why"]
    assert why["causes"][0] == {"cause": cause, "favours": "b"} and words in why["sentences"][0]
    assert ("Mine has fewer swings: 1 a turn." in why["sentences"][0]) == (cause == "turning")
    matchup = Matchup(load_aircraft(mine, stock_catalogue()), SCOUT, CLUB)
    shown = Games(matchup).play(why["game"] - 1).final_state()
    assert shown.outcome.victors == (opponent(matchup.side_of_a(why["game"] - 1)),)


def test_a_report_is_in_the_words_of_the_workshop():
    words = ("sopwith-pup", "spad-xiii", "--games", 2, "--explain", *QUICK)
    text = sopwith2("playtest", *words, "--rule", "preset=historical").out
    assert all(each in text for each in ("Historical rules", "Spin pull-out", "left, ahead, right"))
    assert not any(each in text for each in ("_", "preset=", "true", "Bursts that hit"))
    assert "Bursts that hit" in sopwith2("playtest", *words).out


def test_a_type_against_its_twin_is_given_no_cause():
    found = playtest("se5a", "se5a", "--games", 8, "--ai", "novice", "--jobs", 1, "--explain")
    assert (found["even"], found["significant"], found["why"]["causes"]) == (True, [], [])


def test_only_what_differs_as_they_fly_is_swapped():
    renamed = (Gun("Vickers", (0, 1, 5), CLUB.flying.burst_damage),)
    other = replace(SCOUT, guns=renamed, ammo_dice=1, historical={"swings": Swings.either_way(1)})
    assert list(swaps(SCOUT, other, CLUB)) == ["ammo"]
    assert swaps(SCOUT, other, HISTORICAL)["swings"].swings == Swings.either_way(1)


@pytest.mark.parametrize(
    ("stat", "value", "words"),
    [
        ("extra_climb", 5, "5+"),
        ("extra_climb", 0, "none"),
        ("pull_out", 1, "+1"),
        ("quirky", True, "yes"),
    ],
)
def test_a_report_words_a_stat_as_the_workshop_does(stat, value, words):
    assert stats_in_words(with_stats(SCOUT, {stat: value}), CLUB)[stat] == words


def swept(aircraft, text, rules=CLUB):
    sweep = Sweep(Matchup(aircraft, SCOUT, rules), 1, [parse_axis(text, aircraft, rules=rules)])
    return [flown_type(each.a, rules) for each in sweep.matchups()]


def test_guns_and_turning_are_swept_from_what_the_type_flies_with():
    guns = (Gun("Nose", (0,), (3, 2, 1)), Gun("Tail", (3,), (2, 0, 1)))
    block = {"guns": guns, "swings": Swings.each_way(1, 3), "strength": 20}
    mine = replace(SCOUT, historical=block)

    def damages(text):
        return [[gun.damage for gun in a.guns] for a in swept(mine, text, HISTORICAL)]

    assert damages("damage=2,4") == [[(2, 1, 1), (1, 0, 1)], [(4, 3, 2), (3, 0, 2)]]
    assert damages("damage_2=4") == [[(3, 2, 1), (4, 0, 3)]]
    assert [a.strength for a in swept(mine, "strength", HISTORICAL)] == list(range(16, 25))
    assert [a.swings.total for a in swept(mine, "swings", HISTORICAL)] == [1, 2, 3, 4]
    assert swept(mine, "swings_left=2", HISTORICAL)[0].swings == Swings.each_way(2, 3)
    assert [a.fancy_needs for a in swept(mine, "fancy_needs=2..3")] == [2, 3]


def test_a_round_robin_groups_types_as_they_fly():
    types = [SCOUT, replace(SCOUT, id="slow", historical={"swings": Swings.either_way(1)})]
    pairings = [
        RoundRobin(Matchup(*types, rules), 1, types).planned for rules in (CLUB, HISTORICAL)
    ]
    assert pairings == [0, 1]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("re8 se5a --sweep fancy_needs", "flies no fancy moves"),
        ("se5a re8 --balance damage_2", "only 1 gun"),
        ("UNARMED re8 --sweep damage=1..3", "unarmed"),
        ("UNARMED re8 --balance ammo", "unarmed"),
        ("se5a re8 --sweep barred", "no order"),
        ("se5a re8 --sweep swings=0..2", "from 1 to"),
        ("se5a re8 --compare nothing", "nothing"),
        ("re8 se5a --mission bomber --compare se5a", "cannot fly that mission"),
        ("se5a re8 --scenario ALONE", "takes no types"),
        ("--scenario ALONE", "alone.yaml:1: a playtest needs aircraft on both sides"),
        ("--scenario ALONE --html ALONE", "would be overwritten"),
    ],
)
def test_what_cannot_be_studied_is_refused_with_the_reason(tmp_path, words, message):
    files = {
        "UNARMED": written(tmp_path, "based_on: se5a\nguns: []", "unarmed.yaml"),
        "ALONE": written(tmp_path, "aircraft: [{id: a, side: allied, type: se5a}]", "alone.yaml"),
    }
    result = sopwith2("playtest", *(files.get(word, word) for word in words.split()))
    assert (result.status, result.out) == (2, "")
    assert message in result.err
