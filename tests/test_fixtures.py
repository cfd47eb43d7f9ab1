"""Files written by released versions. They are never rewritten, and must always open whole."""

from pathlib import Path

from game.ai.pilots import make_level
from game.core.tally import tally
from game.files.battle import load_battle
from game.files.catalogue import stock_catalogue
from game.files.settings import read_settings
from game.match.autoplay import fly_out
from game.match.storage import load_match
from game.scenes.opening import opener
from game.server.links import read_links
from tests.support.command_line import sopwith2
from tests.support.window import Player

V1 = Path(__file__).parent / "fixtures" / "v1"


def test_each_passes_check():
    files = [path for path in V1.iterdir() if path.is_file()]
    assert len(files) == 5
    assert sopwith2("check", *files).status == 0


def test_a_save_with_one_sheet_sealed_is_played_to_its_end():
    match = load_match(V1 / "save.json")
    assert (match.turn, match.seats["a1"].player) == (3, "Zoë")
    assert match.view("allied").mission == ("bomber", 2)
    assert match.view("allied").planes["a2"].type.name == "Clipped Camel"
    assert "a1" not in {who for writer in match.writers() for who in writer.aircraft}
    fly_out(match, lambda _: make_level("random"))
    assert str(match.turns[2].orders["a1"]) == "A/1 L R"


def test_a_replay_is_watched_from_end_to_end(tmp_path):
    (path := tmp_path / "replay.json").write_bytes((V1 / "replay.json").read_bytes())
    player = Player((1024, 600))
    opener(path)(player.app)
    turns = len(player.scene.session.match.turns)
    while player.scene.index < turns - 1:
        player.click("turn:more")
    player.click("continue")
    assert turns == 13 and "The Allies win" in player.text()


def test_the_scenario_and_its_aircraft():
    scenario = load_battle(V1 / "scenario.yaml", stock_catalogue()).scenario
    camel = scenario.entries[1].type
    assert (camel.ammo, camel.strength, camel.handling.fourth_phase) == (14, 9, True)
    assert (scenario.entries[0].bombs, scenario.rules.optional) == (2, ("criticals", "gunnery"))


def test_the_settings(home):
    assert read_settings(V1 / "settings.json").text_size == 1.15
    home.mkdir()
    (home / "settings.json").write_bytes((V1 / "settings.json").read_bytes())
    line_up = Player().scene.line_up
    assert [berth.name for berth in line_up.berths] == ["Zoë", "Keller", "Arnau"]
    assert line_up.switches == {"collisions": False}


def test_version_1_gains_its_count_of_kills_and_damage_from_its_events():
    match = load_match(V1 / "replay.json")
    state = match.final_state()
    figures = tally(match.all_events(), state)
    assert any(plane.kills for plane in state.planes.values())
    for who, plane in state.planes.items():
        enemies = [v for v in figures[who].victims if state.planes[v].side != plane.side]
        assert (plane.kills, plane.damage_dealt) == (len(enemies), figures[who].damage_dealt)
    assert state.outcome.points is None and state.rules.dogfight.break_off_turns == 3


def test_a_save_of_version_2_is_played_to_its_end():
    match = load_match(V1.parent / "v2" / "save.json")
    seen = match.view("allied")
    assert seen.field.scenery[:2] == ("winter", "dusk") and seen.planes["a1"].type.guns
    assert seen.planes["a2"].directive[:2] == ("attack", "g1")
    fly_out(match, lambda _: make_level("random"))
    assert str(match.turns[1].orders["a1"]) == "L A/A"


def test_the_phones_links():
    kept = read_links(V1.parent / "phones" / "links-1.json")
    assert (kept.port, [bool(link.phone) for link in kept.links.values()]) == (1917, [True, False])


def test_every_later_fixture_passes_check():
    files = [path for path in V1.parent.glob("*/*") if path.is_file() and path.parent != V1]
    assert len(files) >= 5 and sopwith2("check", *files).status == 0


def test_flags_that_a_release_stored_as_numbers_open_as_flags():
    match = load_match(V1.parent / "v2" / "save-by-pydantic-2.7.json")
    snipe = next(e.type for e in match.scenario.entries if e.type.id == "sopwith-snipe")
    assert snipe.historical["back_to_back_climbs"] is True
    assert snipe.historical["quirky"] is False
