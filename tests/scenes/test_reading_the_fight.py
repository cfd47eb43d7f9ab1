"""What the order screen and the turn show, and that drawing only what changed loses nothing."""

from itertools import count
from typing import get_args

import pygame
import pytest

from game.files.aces import aces
from game.scenes.opening import open_match, read_match
from game.scenes.resolution import cameo
from game.sheet.film import Film
from game.ui.art import rivals
from game.ui.board import callouts, tags
from tests.support.battles import Battle, plane, target
from tests.support.window import Player

SIX_GUNS = [{"name": f"Gun {n}", "sides": [n], "damage": [6, 5, 4, 3, 2, 1]} for n in range(1, 7)]
PUSHER = [{"name": "Nose Lewis", "sides": [1], "damage": [3, 2, 1]}]
REAR_GUN = [*PUSHER, {"name": "Tail gun", "sides": [4], "damage": [2]}]
QUARTERS = [*PUSHER, {"name": "Observer", "sides": [3, 5], "damage": [2, 1]}]


@pytest.fixture
def duel(tmp_path, monkeypatch):
    monkeypatch.setenv("SOPWITH2_HOME", str(tmp_path))

    def open_duel(stats="", damage=0, enemy="regular", size=(1024, 600)):
        (tmp_path / "aircraft").mkdir(exist_ok=True)
        design = f"id: mine\nbased_on: sopwith-camel\nnote: Keep him ahead.\n{stats}"
        (tmp_path / "aircraft" / "mine.yaml").write_text(design)
        (path := tmp_path / "duel.yaml").write_text(
            "seed: 1\naircraft:\n"
            "- {id: a1, side: allied, type: mine, at: [10, 9], facing: N, player: human}\n"
            "- {id: g1, side: german, type: albatros-dva, at: [10, 7], facing: N, "
            f"damage: {damage}, player: {enemy}}}\n"
        )
        player = Player(size)
        open_match(player.app, *read_match(path))
        return player

    return open_duel


def both_sealed(duel, damage=0, **more):
    player = duel(damage=damage, enemy="human", **more)
    for sheet in ("A A/A A", "A A A"):
        player.click("ready")
        player.type(sheet)
        player.press("enter")
    return player


@pytest.mark.parametrize(
    ("guns", "offered"),
    [([], ""), (PUSHER, "A"), (REAR_GUN, "14"), (QUARTERS, "513"), (SIX_GUNS, "561234")],
)
def test_the_sheet_offers_only_sides_with_guns_and_says_why_a_move_is_refused(duel, guns, offered):
    player = duel(f"guns: {guns}\nswings: 1")
    assert "1 swing in hand" in player.text() and "Keep him ahead." in player.text()
    player.click("move:L")
    assert "".join(id[5:] for id in player.ids if id.startswith("fire:")) == offered
    player.hover("move:R")
    assert "0 swings in hand" in player.text() and "swing no further" in player.text()
    assert player.faults() == []


def test_pointing_draws_what_a_whole_frame_would(duel):
    for start, ids in ((Player, ["add:allied", "menu"]), (duel, ["move:C", "fit", "seal"])):
        player = start(size=(1024, 600))
        built = player.ui
        for id in ids:
            player.hover(id)
            player.wait(0.6, 0.3)
        assert (player.ui is built) == (player.at == "HangarScene")
        mended = player.pixels()
        player.scene.memory.parts.clear()
        player.app.refresh()
        assert player.pixels() == mended


def test_playing_draws_what_a_whole_frame_would(duel):
    player = both_sealed(duel)
    player.click("continue")
    for _ in range(6):
        player.wait(0.4, 0.1)
        mended = player.pixels()
        player.scene.memory.parts.clear()
        player.app.refresh()
        assert player.at == "LiveResolution" and player.pixels() == mended


def test_a_late_enter_does_not_skip_and_the_hit_leads_the_report_and_the_next_sheet(duel):
    player = both_sealed(duel)
    player.app.update(3.1)
    player.press("enter")
    assert not player.scene.finished
    player.press(pygame.K_END)
    assert player.text().index(" hits ") < player.text().index("PHASE 2")
    assert "flies ahead" not in player.text()
    player.click("fold")
    assert "flies ahead" in player.text()
    player.click("continue", "ready")
    assert "Last turn. " in player.text() and " hits " in player.text()


@pytest.mark.parametrize("calm", [False, True])
def test_a_kill_is_followed_down_unless_motion_is_reduced_and_is_not_foretold(duel, calm):
    player = both_sealed(duel, damage=8)
    player.app.settings.reduced_motion = calm
    scene, camera = player.scene, player.scene.board.camera
    starts = [scene.scale.share_at(scene.film.phase_start(phase)) for phase in (1, 2)]
    assert starts == pytest.approx([0, 1 / scene.scale.phases])
    fall = next(cue for cue in scene.film.cues if cue.kind == "kill")
    usual = camera.goal_zoom
    scene.start_now()
    next(n for n in count() if scene.time > fall.start or not player.app.update(0.2))
    assert (camera.goal_zoom > usual) is not calm


@pytest.mark.parametrize(("mission", "tagged"), [("sneak-raid", 1), ("trench-raid", 0)])
def test_an_unhurt_target_has_a_tag_only_for_those_sent_against_it(mission, tagged):
    entries = plane("a", at=(4, 9)), plane("g", at=(20, 3))
    battle = Battle(*entries, allied=(mission, 1), sites=(target((19, 9)),))
    assert len(tags.tags_of(battle.view("allied"), {}, "", {}, with_sites=True)) == tagged


def test_the_tags_that_a_hit_will_change_are_drawn_before_the_turn_plays(tmp_path, monkeypatch):
    monkeypatch.setenv("SOPWITH2_HOME", str(tmp_path))
    (path := tmp_path / "hit.yaml").write_text(
        "aircraft:\n"
        "- {id: a1, side: allied, type: scout-1917, at: [10, 9], facing: N, player: human}\n"
        "- {id: g1, side: german, type: scout-1917, at: [10, 7], facing: N}\n"
        "turns: [{orders: {a1: A/A A/A A, g1: A A A}}]\n"
    )
    player = Player((1920, 1080))
    tags._picture.cache_clear()
    open_match(player.app, *read_match(path))
    player.frame()
    drawn = tags._picture.cache_info().misses
    while player.scene.seen.planes["g1"].damage < 4:
        player.frame(0.2)
    assert tags._picture.cache_info().misses == drawn


def test_no_result_is_told_while_its_die_still_tumbles(duel, monkeypatch):
    player, faces = both_sealed(duel, damage=8), []
    scene = player.scene
    monkeypatch.setattr(
        callouts, "draw", lambda _, __, dice, *___: faces.extend(d[2] for d in dice)
    )
    fall = next(cue for cue in scene.film.cues if cue.kind == "kill")
    scene.start_now()
    moments = set()
    for step in range(1, 20):
        faces.clear()
        scene.seek(fall.start + (fall.end - fall.start) * step / 20)
        player.app.refresh()
        player.frame()
        told = scene.seen.planes["g1"].status == "down"
        moments.update(("tumbling" if face else "still", told) for face in faces)
    assert moments == {("tumbling", False), ("still", True)}


def test_an_ace_reacts_to_what_has_been_shown_so_far():
    battle = Battle(plane("a", at=(4, 9)), plane("g", at=(4, 5), facing="S", ace="rauch", damage=4))
    film = Film(battle.view(), battle.play(a="A SL/R A", g="A/A A A").events)
    assert [cameo.reactions(film, time)["g"] for time in (0, film.stops[0])] == [
        "watching",
        "hitting",
    ]
    battle = Battle(plane("a", at=(4, 9)), plane("g", at=(4, 7), ace="rauch", damage=4))
    film = Film(battle.view(), battle.play(a="A/A A/A A", g="A A A").events)
    assert [cameo.reactions(film, time)["g"] for time in film.stops[:2]] == ["hurt", "falling"]
    for ace in aces().values():
        assert len({rivals.says(ace, each) for each in get_args(rivals.Reaction)}) == 4


def test_a_small_window_with_notes_still_shows_the_enemies_who_are_near(tmp_path):
    (path := tmp_path / "crowd.yaml").write_text(
        "seed: 1\nrules: {preset: historical}\naircraft:\n"
        "- {id: a1, side: allied, type: sopwith-camel, at: [10, 9], facing: NW, player: human}\n"
        "- {id: g1, side: german, type: albatros-dva, at: [10, 13], facing: N, player: random}\n"
        "- {id: g2, side: german, type: albatros-dva, at: [8, 5], facing: S, player: random}\n"
        "- {id: g3, side: german, type: albatros-dva, at: [10, 0], facing: S, player: random}\n"
    )
    player = Player((1280, 720))
    open_match(player.app, *read_match(path))
    camera = player.scene.board.camera
    assert "edges:close" in player.ids
    for at in ((10, 9), (10, 13), (8, 5)):
        assert camera.stage.collidepoint(camera.place(at))
        assert not any(panel.collidepoint(camera.place(at)) for panel in player.scene.covered())
