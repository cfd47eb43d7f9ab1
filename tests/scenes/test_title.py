"""The title screen, and each way out of it."""

from dataclasses import asdict

import pytest

from game.match.line_up import LineUp, LineUpSeat, duel, seat_friends
from game.paths import DATA
from game.scenes import app as starting
from game.scenes.title import hidden_at_left
from tests.support.window import Player


@pytest.fixture
def player():
    player = Player((1024, 600))
    player.click("menu", "title")
    return player


@pytest.mark.parametrize("path", [None, DATA / "scenarios" / "01-dawn-duel.yaml"])
def test_the_game_opens_on_the_title_unless_it_is_given_a_file(monkeypatch, path):
    shown = []
    monkeypatch.setattr(starting, "main_loop", lambda app: shown.extend(app.stack))
    monkeypatch.setattr(starting.pygame, "quit", lambda: None)
    assert starting.run_game(path) == 0
    assert [type(each).__name__ for each in shown] == [
        "HangarScene",
        "Message" if path else "TitleScene",
    ]


@pytest.mark.parametrize(
    ("way", "scene"),
    [
        ("tour", "ToursScene"),
        ("ladder", "LadderScene"),
        ("workshop", "WorkshopScene"),
        ("scenarios", "ScenarioScene"),
        ("campaign", "CampaignsScene"),
    ],
)
def test_each_way_is_one_click_and_the_menu_leads_back(player, way, scene):
    player.click(way)
    assert player.at == scene
    player.click("menu", "title")
    assert (player.at, len(player.app.stack)) == ("TitleScene", 2)


def test_enter_takes_a_newcomer_to_school_and_after_that_to_a_duel(player):
    player.press("enter")
    assert player.at == "SchoolScene"
    player.click("menu", "title")
    assert "school" in player.ids and player.faults() == []
    player.press("enter")
    assert player.at == "OrdersScene"


@pytest.mark.parametrize("size", [(1024, 768), (1280, 960), (1280, 1024), (1440, 900), (1024, 600)])
def test_the_buttons_are_clear_of_the_nearest_wingtip(size):
    player = Player(size)
    player.click("menu", "title")
    column = player.ui.controls["duel"].rect.right
    wingtip = 962 * size[1] / 1152  # measured on the painting
    assert wingtip - hidden_at_left(size, column) > column + 10
    assert player.pixels() and player.faults() == []


def test_a_quick_duel_can_be_continued(player):
    assert "continue" not in player.ids
    player.click("duel")
    field = player.scene.seen.field
    player.click("menu", "title")
    assert "Hale v Keller" in player.text() and player.faults() == []
    player.click("continue")
    assert player.at == "OrdersScene" and player.scene.seen.field.scenery == field.scenery


def test_a_pilot_added_among_friends_is_one_more_friend(player):
    player.click("friends", "add:allied", "add:german")
    assert [seat.player for seat in player.scene.line_up.berths] == ["human"] * 4


def test_friends_take_off_by_a_hand_over_and_a_duel_is_still_against_the_computer(player):
    player.click("friends", "take-off")
    assert player.at == "HandOverScene"
    player.press("escape")
    player.click("title", "duel")
    assert player.at == "OrdersScene"


@pytest.mark.parametrize(
    "line_up",
    [
        LineUp([LineUpSeat(7, "Solo", "german", "fokker-dri")], "patrol", patrol_side="german"),
        LineUp(
            [LineUpSeat(n, f"P{n}", "german", "se5a", "ace") for n in range(12)], "free-for-all"
        ),
    ],
)
def test_any_line_up_gives_a_duel_and_a_game_for_friends(line_up):
    before = asdict(line_up)
    human, enemy = duel(line_up).berths
    assert human.player == "human" != enemy.player and human.nation != enemy.nation
    assert asdict(line_up) == before
    seat_friends(line_up)
    assert sum(berth.player == "human" for berth in line_up.flying()) == 2
    assert len(line_up.berths) <= 12
