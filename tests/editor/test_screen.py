"""The editor, worked by real input."""

import pygame
import pytest

from game.editor import document
from game.editor.document import scenarios_folder
from game.files.battle import load_battle
from game.files.catalogue import load_catalogue, stock_catalogue
from game.paths import DATA
from game.ui.art import landscapes, terrain
from tests.support.window import Player

FIXTURE = DATA.parent / "tests" / "fixtures" / "editor" / "exported-1.yaml"


@pytest.fixture
def player():
    player = Player()
    player.click("scenarios", "new", "answer:1")
    player.frame()
    return player


def place(player, at):
    return tuple(map(round, player.scene.map.board.camera.place(at)))


def drag(player, start, *onward):
    player.move_to(place(player, start))
    player.send(pygame.MOUSEBUTTONDOWN, pos=place(player, start), button=1)
    for at in onward:
        player.move_to(place(player, at), buttons=(1, 0, 0))
    player.send(pygame.MOUSEBUTTONUP, pos=player.app.pointer, button=1)


def scenario(player):
    return player.scene.document.battle.scenario


def saved():
    return [load_battle(path, stock_catalogue()) for path in scenarios_folder().glob("*.yaml")]


def test_a_fight_is_set_up_by_mouse_and_flown_in_one_click(player):
    assert "must list at least one aircraft" in player.text()
    drag(player, (5, 8))
    player.choose("type", "Airco DH.4")
    player.click("band:2", "bombs:more", "damage:more", "turn:left", "tool:german")
    drag(player, (16, 6), (15, 7), (14, 9))
    player.click_at(place(player, (14, 9)), button=3)
    player.choose("player", "AI: Ace")
    player.click("tool:cloud", "fill:0")
    drag(player, (9, 4), (9, 7))
    player.click("tool:balloon")
    drag(player, (20, 5))
    player.click("tool:trench")
    drag(player, (7, 3))
    player.click("page:map")
    player.choose("wind", "South")
    player.click("take-off")
    seen = player.scene.seen
    own, enemy = seen.planes["a1"], seen.planes["g1"]
    assert (own.type.id, own.at, own.facing, own.band) == ("airco-dh4", (5, 8), 0, 2)
    assert (own.bombs, own.damage, enemy.at, enemy.facing) == (1, 1, (14, 9), 5)
    assert [(c.bands, c.hexes) for c in seen.clouds] == [((1, 2), ((9, 5), (9, 6), (9, 7), (9, 8)))]
    assert [site.at for site in seen.sites] == [(20, 5)] and seen.field.trenches == (7, 13)
    assert player.scene.session.host.seat_of("g1").ai == "ace"
    player.click("menu", "leave")
    assert player.at == "EditorScene" and len(scenario(player).entries) == 2


def test_a_drag_is_undone_and_redone_as_one(player):
    drag(player, (5, 8))
    player.click("tool:move")
    drag(player, (5, 8), (6, 8), (7, 8), (8, 8))
    player.click("undo")
    assert scenario(player).entries[0].at == (5, 8)
    player.click("redo", "tool:erase")
    drag(player, (8, 8))
    assert scenario(player).entries == ()
    player.click("undo")
    assert scenario(player).entries[0].at == (8, 8)


def test_the_keyboard_alone_will_do(player):
    for key in ("space", pygame.K_LEFT, pygame.K_LEFT, pygame.K_UP, "space"):
        player.press(key)
    player.type("rh3")
    for key in (pygame.K_RIGHT, "space", "space", pygame.K_DELETE):
        player.press(key)
    player.press(pygame.K_z, pygame.KMOD_CTRL)
    flown = [(each.nation, each.at, each.facing, each.band) for each in scenario(player).entries]
    assert flown == [("allied", (10, 8), 2, 2), ("german", (11, 8), 4, 1)]
    player.press(pygame.K_y, pygame.KMOD_CTRL)
    player.press(pygame.K_s, pygame.KMOD_CTRL)
    assert [len(battle.scenario.entries) for battle in saved()] == [1]


def test_a_problem_shows_as_it_is_made_and_stops_take_off(player):
    drag(player, (5, 8))
    player.click("page:battle")
    player.choose("mode", "Missions")
    player.choose("mission:allied", "Bomber")
    assert "cannot fly its mission" in player.text() and player.ui.controls["take-off"].disabled
    player.click("undo")
    assert not player.ui.controls["take-off"].disabled


@pytest.mark.parametrize("way", [("back", "answer:2"), ("menu", "title", "answer:2")])
def test_leaving_never_loses_work(player, way):
    drag(player, (5, 8))
    player.click("page:battle")
    player.fill("name", "con/../Ambush?")
    player.click(*way)
    assert [battle.scenario.name for battle in saved()] == ["con/../Ambush?"]


def test_what_is_saved_is_then_chosen_in_the_list_and_can_be_playtested():
    player = Player()
    player.click("scenarios", "edit", "save", "back")
    assert player.scene.chosen.own and player.scene.chosen.name == "Dawn duel"
    player.click("edit", "playtest")
    assert player.at == "ResultsScene"
    player.click("menu", "quit")


@pytest.mark.parametrize(
    "way",
    [
        ("scenarios", "new", "answer:0"),
        ("workshop", "editor"),
        ("take-off", "seal", "answer:0", "menu", "end", "answer:0", "replay", "edit"),
    ],
)
def test_it_starts_from_the_line_up_the_workshop_or_a_replay(way):
    player = Player()
    for id in way:
        player.click(id)
        player.wait_while("WaitingScene")
    assert player.at == "EditorScene" and len(player.scene.document.playable.players) == 2


def test_a_dropped_scenario_is_kept_once_and_ready_to_fly(tmp_path):
    player = Player()
    for _ in range(2):
        player.send(pygame.DROPFILE, file=str(FIXTURE))
    assert len(saved()) == 1
    player.click("take-off")
    assert player.scene.draft.plane.type.name == "Gunbus"
    (tmp_path / "x.jpg").write_bytes(b"\xff\xd8\x00\x01")
    for path in (tmp_path / "x.jpg", tmp_path, tmp_path / "gone.yaml"):
        player.send(pygame.DROPFILE, file=str(path))
        assert "cannot be opened" in player.text() and path.name in player.text().replace(" ", "")


def dropped(player, path, text):
    path.write_text(text, encoding="utf-8")
    player.send(pygame.DROPFILE, file=str(path))
    player.frame()


def test_a_dropped_aircraft_joins_the_hangar_once_and_replaces_none(tmp_path):
    player, text = Player(), "id: racer\nname: Racing Camel\nbased_on: sopwith-camel\nstrength: "
    for strength in (7, 7, 8, 8):
        dropped(player, tmp_path / "x.yaml", f"{text}{strength}")
    catalogue = load_catalogue()
    own = {id: catalogue.types[id].strength for id in catalogue.own}
    assert own == {"racer": 7, "racing-camel": 8} and player.scene.catalogue.own == catalogue.own


def test_a_dropped_file_of_another_kind_is_called_that(tmp_path):
    dropped(player := Player(), tmp_path / "rules.yaml", "climb_advances: true")
    assert "this is not a scenario, an aircraft" in player.text()


def test_a_drop_never_opens_anything_over_a_battle():
    player = Player()
    player.click("take-off")
    sheet = player.scene
    for path in (FIXTURE, sheet.session.path):
        player.send(pygame.DROPFILE, file=str(path))
        assert player.scene is sheet
    assert len(saved()) == 1 and "Leave this battle first" in player.app.notice


def test_a_scenario_of_your_own_is_deleted_to_a_bak():
    player = Player()
    for _ in range(2):
        player.send(pygame.DROPFILE, file=str(FIXTURE))
    player.click("delete", "answer:0")
    assert [path.suffix for path in scenarios_folder().iterdir()] == [".bak"]
    assert "delete" not in player.ids
    player.click("back")
    assert player.at == "HangarScene"


def test_an_aircraft_under_another_is_reached_by_its_tag_or_the_list(player):
    drag(player, (5, 8))
    drag(player, (9, 8), (5, 8))
    player.click("tool:move", "let-be", "aircraft:a1", "band:2")
    player.frame()
    player.click_at(player.scene.map.board.tags.rects["a2"].center)
    player.click("band:0", "let-be")
    assert [(e.at, e.band) for e in scenario(player).entries] == [((5, 8), 2), ((5, 8), 0)]
    assert "aircraft:a2" in player.ids


def test_no_more_aircraft_are_put_down_than_a_file_can_hold(player):
    hand = player.scene.hand
    for number in range(70):
        hand.press(divmod(number, 10))
        hand.let_go()
    player.scene.refresh()
    assert len(hand.document.playable.players) == 64 and "as many of these" in player.text()


def test_an_export_is_easy_to_find(player, home, monkeypatch):
    monkeypatch.setattr("webbrowser.open", (shown := []).append)
    drag(player, (5, 8))
    player.click("export", "answer:0")
    assert shown == [(home / "exports").resolve().as_uri()]
    assert [path.name for path in (home / "exports").iterdir()] == ["new-scenario.yaml"]


def test_a_target_in_the_sea_gets_its_island_once_it_is_put_down(player, monkeypatch):
    player.click("page:map")
    player.choose("landscape", "Coast")
    player.click("tool:target")
    player.frame()
    laid, lay_out = [], landscapes.lay_out
    monkeypatch.setattr(terrain, "lay_out", lambda *a: laid.append(tuple(a[-1])) or lay_out(*a))
    drag(player, (4, 15), (5, 15), (6, 15))
    player.frame()
    assert set(laid) == {((6, 15),)}


def test_a_stroke_of_cloud_is_checked_once(player, monkeypatch):
    player.click("tool:cloud")
    written, write = [], document.scenario_text
    monkeypatch.setattr(document, "scenario_text", lambda *a: written.append(1) or write(*a))
    drag(player, *((col, 8) for col in range(4, 14)))
    player.frame()
    assert len(written) == 1 and len(scenario(player).clouds[0].hexes) == 10


def test_a_player_called_ace_is_shown_as_the_file_will_have_him(player):
    drag(player, (5, 8))
    player.fill("player-name", "Ace")
    assert player.scene.document.battle.players == player.scene.document.playable.players


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (2560, 1440)])
def test_every_page_and_tool_fits(size):
    player, faults = Player(size), []
    player.click("scenarios", "scenario:3", "edit")
    player.frame()
    drag(player, player.scene.hand.state.planes["a1"].at)
    for id in ("page:battle", "page:map", *(id for id in player.ids if id.startswith("tool:"))):
        player.frame()
        faults += player.faults()
        player.click(id)
    assert faults + player.faults() == []


def test_a_fight_from_the_workshop_is_fit_to_send_to_a_friend():
    player = Player()
    player.click("workshop")
    player.choose("trial:opponent", "Fokker Dr.I")
    player.click("editor", "tool:german")
    player.click_at(place(player, (21, 2)))
    assert scenario(player).name == "Sopwith Camel Mk 2 v Fokker Dr.I"
    assert [each.pilot.name for each in scenario(player).entries] == ["Hale", "Keller", "Arnau"]
    assert list(player.scene.document.battle.players.values()) == ["human", "regular", "regular"]
