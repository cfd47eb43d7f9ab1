"""Return to base and Fly to here, in the window."""

from game.core.hexes import distance
from game.match.match import Match
from game.match.seats import Seat
from game.scenes.battle.session import Session
from game.ui.board.camera import world
from tests.support.battles import balloon, plane, scenario
from tests.support.window import Player

DONE = {"allied": ("balloon-bust", 1), "sites": (balloon((55, 3), points=0),)}


def begin(*entries, german=None, **more):
    seats = {
        e.id: Seat("Algy") if e.nation == "allied" else german or Seat(ai="random") for e in entries
    }
    match = Match.begin(scenario(*entries, size=(60, 30), **more), seats, 1)
    player = Player((1024, 600))
    Session(player.app, match).start()
    return player, match


def pick(player, at):
    player.click("fly-to-here")
    camera = player.scene.board.camera
    player.wait(2, step=1)
    camera.look_at(world(at))
    assert player.faults() == []
    player.click_at(camera.place(at))
    player.wait_while("WaitingScene")


def test_a_flight_returns_to_base_without_a_turn_being_shown():
    entries = plane("a", at=(14, 9)), plane("b", at=(7, 14)), plane("g", at=(57, 20), facing="NW")
    player, match = begin(*entries, **DONE)
    player.click("return-to-base")
    player.wait_while("WaitingScene")
    assert player.at == "DebriefScene" and "Succeeded" in player.text()
    assert [match.view(None).planes[who].status for who in "ab"] == ["home", "home"]


def test_leaving_with_work_to_do_is_queried_and_an_enemy_in_reach_forbids_it():
    player, match = begin(plane("a", at=(14, 9)), plane("g", at=(57, 20)), allied="air-supremacy")
    player.click("return-to-base")
    assert "can still help" in player.text()
    player.click("answer:1")
    assert player.at == "OrdersScene" and not match.sealed()
    player, _ = begin(plane("a", at=(14, 9)), plane("g", at=(12, 9)), **DONE)
    assert player.ui.controls["return-to-base"].tip == "Not now: an enemy is near."


def test_fly_to_here_gives_the_controls_back_a_turn_short():
    player, _ = begin(plane("a", at=(4, 20)), plane("g", at=(57, 20), facing="NW"), **DONE)
    pick(player, (14, 6))
    assert "You are nearly there" in player.text() and player.scene.seen.turn > 3
    assert distance(player.scene.draft.plane.at, (14, 6)) <= 3
    pick(player, player.scene.draft.plane.at)
    assert "within one turn's flight" in player.app.notice
    player.press("escape")
    assert player.at == "OrdersScene" and not player.scene.navigator.picking


def test_one_human_going_home_is_asked_again_and_the_other_sees_nothing_of_it():
    screens = []
    for going_home in (True, False):
        entries = plane("a", at=(14, 9)), plane("g", at=(50, 20))
        player, match = begin(*entries, german=Seat("Gustav"), **DONE)
        player.click(
            "ready", *(["return-to-base"] if going_home else ["seal", "answer:0"]), "ready"
        )
        screens.append(player.text())
        player.fly_straight()
        assert player.at == "LiveResolution" and "Stop flying on" not in player.text()
        player.click("continue", "continue", "continue")
        assert (player.at, match.turn) == ("HandOverScene", 2)
    assert screens[0] == screens[1]
