"""Every kind of hand-written file, saved in every ordinary way and wrong in every ordinary way."""

import re
from random import Random

import pytest
import yaml

from game.files import limits, tree
from game.files.battle import load_battle
from game.files.catalogue import load_aircraft, stock_catalogue
from game.files.problems import BadFile
from game.files.rules import load_rules
from game.paths import DATA
from tests.support.command_line import sopwith2, written

STOCK = stock_catalogue()
AIRCRAFT = """id: clipped-camel
name: Caméléon – II
based_on: scout-1918
ammo: 14
climb_every: 2
look:
  airframe: sopwith-camel
"""
BATTLE = """seed: 10
map: {cols: 24, rows: 18}
wind: SE
rules:
  climb_advances: true
clouds:
  - {kind: storm, bands: [low, high], hexes: [[5, 5], [-3, 6]]}
aircraft:
  - id: a1
    side: allied
    type: scout-1917
    at: [4, 10]
    facing: NE
    band: medium
    ammo: 10
    pilot: {name: Müller, rank: flight-leader, skills: [slip-turn]}
  - {id: g1, side: german, type: two-seater-1917, at: [12, 6], facing: SW, band: high}
turns:
  - orders: {a1: "A/A BR L/R sun=g1", g1: "- D*/4 A"}
    rolls: {a1: {spin_facing: [4]}}
"""
RULES = "house:\n  climb_advances: true\nflying:\n  sun_bonus: 10\n"
LOADERS = {
    AIRCRAFT: lambda path: load_aircraft(path, STOCK),
    BATTLE: lambda path: load_battle(path, STOCK),
    RULES: load_rules,
}
KEY, NUMBER = re.compile(r"\w+(?=:)"), re.compile(r"(?<=[ \[])\d+(?=[,\]}\n])")
NAMES = re.compile(r"scout-\d+|sopwith-camel|medium|high|NE|SE|true|flight-leader|allied|(?<==)g1")


def with_colours(text):
    return text.replace("low", "red").replace("medium", "Green").replace("high", "BLUE")


WAYS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "capital keys": lambda text: KEY.sub(lambda key: key[0].upper(), text),
    "capital names": lambda text: NAMES.sub(lambda name: name[0].swapcase(), text),
    "hyphens": lambda text: text.replace("_", "-"),
    "spaces": lambda text: text.replace("_", " "),
    "quoted": lambda text: NUMBER.sub(r'" \g<0>"', text),
    "zero-padded": lambda text: NUMBER.sub(r"0\g<0>", text),
    "point nought": lambda text: NUMBER.sub(r"\g<0>.0", text),
    "tabs": lambda text: text.replace(": ", " :\t").replace("\n", " \t\n"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "curly quotes": lambda text: re.sub(r'"(A.*?)"', "\u201c\\1\u201d", text),
    "band colours": with_colours,
    "markers": lambda text: f"{text}\t\n\t# the end\n---\n",
    "fence": lambda text: f"{text}```\n",
}


@pytest.fixture(params=[tree._LOADER, yaml.SafeLoader], ids=["fastest", "pure"])
def any_parser(request, monkeypatch):
    monkeypatch.setattr(tree, "_LOADER", request.param)


@pytest.mark.usefixtures("any_parser")
@pytest.mark.parametrize("way", WAYS)
def test_it_reads_like_a_clean_file(tmp_path, way):
    for text, load in LOADERS.items():
        assert load(written(tmp_path, WAYS[way](text), "a.YML")) == load(written(tmp_path, text))


def test_armored_is_armoured(home, tmp_path):
    written(home / "aircraft", "id: armoured-pup\nbased_on: sopwith-pup")
    result = sopwith2("aircraft", "Armored Pup", "--json")
    assert '"id": "armoured-pup"' in result.out


def test_ids_that_look_like_numbers_or_booleans_stay_text(tmp_path):
    rows = "".join(f"  - {{id: {who}, type: se5a}}\n" for who in ("NO", "010", "3:1", "1917-02-30"))
    battle = load_battle(written(tmp_path, f"aircraft:\n{rows}"), STOCK)
    assert list(battle.players) == ["NO", "010", "3:1", "1917-02-30"]


def test_anchors_and_merges_are_understood(tmp_path):
    text = "aircraft:\n  - &one {id: a, type: se5a, band: low}\n  - {<<: *one, id: b}"
    entries = load_battle(written(tmp_path, text), STOCK).scenario.entries
    assert [(entry.id, entry.band) for entry in entries] == [("a", 0), ("b", 0)]


MISTAKES = [
    (AIRCRAFT, "ammo: 14", "amo: 14", 4, "unknown key 'amo'; did you mean 'ammo'?"),
    (AIRCRAFT, "climb_every", "AMMO", 5, "duplicate key 'AMMO': it is also on line 4"),
    (AIRCRAFT, "14", "lots", 4, "whole number from 0 to 999, not 'lots'"),
    (AIRCRAFT, "14", "12.5", 4, "not '12.5'"),
    (AIRCRAFT, "14", "-1", 4, "from 0 to 999"),
    (AIRCRAFT, "14", "true", 4, "not 'true'"),
    (AIRCRAFT, "14", "[14]", 4, "not a list"),
    (AIRCRAFT, " 14", "", 4, "has no value"),
    (AIRCRAFT, "scout-1918", "scuot-1918", 3, "did you mean 'scout-1918'?"),
    (AIRCRAFT, "scout-1918", "clipped-camel", 3, "circular based_on"),
    (AIRCRAFT, "clipped-camel", "se5a", 1, "already used"),
    (AIRCRAFT, "  airframe", "\tairframe", 7, "spaces, not tabs"),
    (AIRCRAFT, "airframe: sopwith-camel", "wings: #ff0000", 7, "in quotes"),
    (AIRCRAFT, "ammo: 14", "ammo:14", 4, "space after the colon"),
    (AIRCRAFT, "14", "!!python/name:os.system", 4, "not allowed"),
    (AIRCRAFT, AIRCRAFT, "# nothing\n", 1, "empty"),
    (AIRCRAFT, AIRCRAFT, "- a\n- b\n", 1, "not a list"),
    (BATTLE, "[4, 10]", "[24, 10]", 12, "off the map"),
    (BATTLE, "[4, 10]", "[4]", 12, "two numbers"),
    (BATTLE, "[4, 10]", "[4, 10", 12, "bad YAML"),
    (BATTLE, "facing: NE", "facing: E", 13, "unknown facing 'E'"),
    (BATTLE, "ammo: 10", "damage: 10", 15, "less than the strength"),
    (BATTLE, "ammo: 10", "bombs: 7", 15, "only 6"),
    (BATTLE, "id: g1", "id: a1", 17, "already used on line 9"),
    (BATTLE, "cols: 24", "cols: 121", 2, "from 1 to 120"),
    (BATTLE, "climb_advances", "climb_advance", 5, "did you mean 'climb_advances'?"),
    (BATTLE, "{a1: {spin", "{a2: {spin", 20, "no aircraft 'a2'"),
    (BATTLE, "[4]}", "[7]}", 20, "from 1 to 6"),
    (BATTLE, "aircraft:", "aircarft:", 8, "did you mean 'aircraft'?"),
    (BATTLE, "wind: SE", "missions: {allied: photo}", 3, "did you mean 'photo-recce'?"),
    (RULES, "true", "maybe", 2, "true or false"),
    (RULES, "sun_bonus: 10", "pull_out_needs: []", 4, "must not be empty"),
]


@pytest.mark.usefixtures("any_parser")
@pytest.mark.parametrize(("text", "right", "wrong", "line", "words"), MISTAKES, ids=lambda _: "")
def test_a_mistake_gets_its_file_line_and_cause(tmp_path, text, right, wrong, line, words):
    path = written(tmp_path, text.replace(right, wrong, 1))
    result = sopwith2("check", path)
    assert result.status == 2
    told = [each for each in result.err.splitlines() if each.startswith(f"{path}:{line}: ")]
    assert any(words in each for each in told), result.err


@pytest.mark.parametrize("text", LOADERS, ids=["aircraft", "battle", "rules"])
def test_any_file_may_state_its_version(tmp_path, text):
    load = LOADERS[text]
    assert load(written(tmp_path, f"{text}version: 1")) == load(written(tmp_path, text))
    assert "newer version" in sopwith2("check", written(tmp_path, f"version: 2\n{text}")).err


def test_taking_the_dice_from_a_rolled_strength_leaves_one_point(tmp_path):
    path = written(tmp_path, "based_on: scout-1917\nstrength: d6\nstrength_dice: 0")
    assert load_aircraft(path, STOCK).strength == 1


def test_a_rules_file_may_set_any_turn_limit_that_a_battle_may(tmp_path):
    for turns in (1, limits.TURNS):
        path = written(tmp_path, f"front: {{turn_limit: {turns}}}")
        assert load_rules(path).front.turn_limit == turns


def test_bombs_must_take_some_ammunition(tmp_path):
    with pytest.raises(BadFile, match="bomb_ammo must be a whole number from 1"):
        load_rules(written(tmp_path, "missions: {bomb_ammo: 0}"))


def test_all_of_a_files_mistakes_are_listed_at_once(tmp_path):
    text = BATTLE.replace("SE", "up").replace("[4, 10]", "[4, 99]").replace("scout-1917", "moth")
    with pytest.raises(BadFile) as bad:
        load_battle(written(tmp_path, text.replace("rolls", "roll") + "seed: 2"), STOCK)
    assert [problem.line for problem in bad.value.problems] == [3, 11, 12, 20, 21]


LAUGHS = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)
)
BEYOND_LIMITS = {
    "too large": "#" * (limits.FILE_BYTES + 1),
    "levels of nesting": "a: " + "[" * 100_000,
    "values": LAUGHS,
    "aliases": "a: &a 1\nb: [" + "*a, " * 2_000 + "]",
    "names nothing": "a: &a [*a]",
    "the limit is 64": "aircraft: [" + "{}, " * 65 + "]",
}


@pytest.mark.parametrize("words", BEYOND_LIMITS)
def test_a_file_beyond_a_limit_is_refused(tmp_path, words):
    with pytest.raises(BadFile, match=words):
        load_battle(written(tmp_path, BEYOND_LIMITS[words]), STOCK)


ODD_VALUES = ["", "0", "1", "-1", "2", "120", "9" * 5000, "[]", "{}", "[[]]", "{a: b}", "~", "x"]
ODD_VALUES += [
    "[1, 2]",
    "'\\'",
    '"\\ud800"',
    '"\\0"',
    "*a",
    "&a",
    "?",
    "rolled",
    "a.yaml",
    "²",
    "<<",
]
SAMPLES = [*LOADERS, *(path.read_text("utf-8") for path in sorted(DATA.glob("scenarios/*")))]


def mangled(rng, text):
    if rng.random() < 0.25:
        raw, at = text.encode(), rng.randrange(len(text))
        return raw[:at] + rng.randbytes(rng.randrange(3)) + raw[at + rng.choice((0, 1, 9999)) :]
    spot = rng.choice(list(re.finditer(r"(?<=: )[\w-]+|\d+|\[[^\[]*?\]|\{[^{]*?\}|\w+(?=:)", text)))
    return text[: spot.start()] + rng.choice(ODD_VALUES) + text[spot.end() :]


def test_a_mangled_file_gives_a_result_or_its_problems(tmp_path):
    rng, statuses = Random(6), set()
    for _ in range(300):
        text = rng.choice([*LOADERS, rng.choice(SAMPLES)])
        path = written(tmp_path, mangled(rng, text))
        result = (
            sopwith2("umpire", path, "--json") if "aircraft:" in text else sopwith2("check", path)
        )
        assert result.status == 0 or re.match(rf"{re.escape(str(path))}:[1-9]\d*: ", result.err)
        statuses.add(result.status)
    assert statuses == {0, 2}
