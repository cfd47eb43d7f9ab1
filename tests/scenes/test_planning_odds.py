"""The heat map, the chances on the sheet, and wingmen's orders."""

import re

import pygame
import pytest

from game.ai.odds import Forecast, Odds, Threat
from game.core.sheet import parse_sheet
from game.core.state import Directive
from game.match.match import Match
from game.match.seats import Seat
from game.match.storage import load_match
from game.scenes.opening import open_match
from game.sheet import form
from game.sheet.chances import Chances
from game.sheet.draft import Draft
from game.sheet.edges import edges_in_words
from game.table.background import BACKGROUND
from game.ui.board import plan_marks
from game.ui.board.camera import world
from tests.support.battles import balloon, cloud, plane, scenario
from tests.support.window import Player, finish_background_work

DUEL = plane("a"), plane("g", at=(4, 3), facing="S")


def begin(entries=DUEL, seats=None, **more):
    seats = {e.id: Seat(ai="novice") for e in entries} | {"a": Seat("Algy")} | (seats or {})
    return Match.begin(scenario(*entries, **more), seats, 1)


def opened(match):
    player = Player((1024, 600))
    open_match(player.app, match, None)
    return player


def settle(player):
    finish_background_work()
    player.frame(1)


def written(sheet, **more):
    """With an enemy who is at (4, 4), and fires on (4, 7), half of the time."""
    draft = Draft(begin(**more).view("allied"), "a")
    draft.write_all(parse_sheet(sheet))
    odds = Odds([{((4, 4), 1): 0.5}] * 4, [{((4, 7), 1): 0.5}] * 4)
    return Chances(Forecast(draft.seen, {"g": odds})), draft


def test_a_bursts_chance_allows_for_cloud_balloons_height_and_rolls():
    def chance(sheet="A/A", **more):  # a cloud drifts a hex north before the turn
        chances, draft = written(sheet, **more)
        return chances.shot(draft, len(draft.boxes) - 1).chance

    assert chance() == 0.5
    assert chance("A/L") == chance("D/A") == 0
    assert chance(clouds=(cloud((4, 6)),)) == 0
    assert chance(clouds=(cloud((4, 6), bands=("high",)),)) == 0.5
    for side, expected in (("german", 1), ("allied", 0)):
        assert chance(allied=("balloon-bust", 1), sites=(balloon((4, 5), side=side),)) == expected
    assert chance("I/A", entries=(plane("a", at=(4, 6), facing="S"), DUEL[1])) == 0.25


def test_danger_and_good_shots_follow_the_move_and_cloud_hides_from_both():
    chances, draft = written("")
    assert [chances.danger(draft, draft.options()[code]).chance for code in "ALD"] == [0.5, 0, 0]
    assert "A" in chances.promising_moves(draft) and "D" not in chances.promising_moves(draft)
    chances, draft = written("", clouds=(cloud((4, 8)),))
    assert chances.danger(draft, draft.options()["A"]).chance == 0
    assert "A" not in chances.promising_moves(draft)


@pytest.mark.parametrize(("collisions", "danger"), [(True, 0.1), (False, 0)])
def test_danger_counts_a_collision_where_he_is_likely_to_be(collisions, danger):
    draft = Draft(begin(rules={"collisions": collisions}).view("allied"), "a")
    chances = Chances(Forecast(draft.seen, {"g": Odds([{((4, 7), 1): 0.6}] * 4, [{}] * 4)}))
    assert chances.danger(draft, draft.options()["A"]).chance == pytest.approx(danger)


HISTORICAL = {"rules": {"preset": "historical"}}


@pytest.mark.parametrize(("facing", "damage", "verdict"), [(0, 2.5, "Good"), (3, 0.5, "Fair")])
def test_a_shot_is_judged_by_the_damage_at_the_angle_to_expect(facing, damage, verdict):
    chances, draft = written("A/A", **HISTORICAL)
    odds = chances.forecast.enemies
    odds["g"] = odds["g"]._replace(facings=[{((4, 4), 1): {facing: 0.5}}] * 4)
    shot = form.fire_button(draft, chances, "A")
    assert (shot.hit.chance, shot.hit.damage, shot.verdict) == (0.5, damage, verdict)


@pytest.mark.parametrize(("direction", "verdict"), [(0, "Deadly"), (3, "Risky")])
def test_a_move_is_deadly_only_if_the_hit_to_expect_would_be_the_end(direction, verdict):
    chances, draft = written("", entries=(plane("a", damage=4), DUEL[1]), **HISTORICAL)
    odds = chances.forecast.enemies
    odds["g"] = odds["g"]._replace(threats=[{((4, 7), 1): [Threat(0.5, "A", direction, 1)]}] * 4)
    assert form.move_button(draft, chances, "A").verdict == verdict


def test_where_a_miss_is_free_a_clicked_move_has_a_shot_and_a_typed_one_is_as_typed():
    player = opened(begin(**HISTORICAL))
    draft = player.scene.draft
    player.click("move:A")
    assert str(draft.sheet) == "A/A"
    player.click("fire:A")
    assert str(draft.sheet) == "A/A"
    player.click("fire:A")
    assert str(draft.sheet) == "A" and "Add a shot" in player.text()
    player.click("move:A", "undo")
    player.type("L R/L ")
    assert str(draft.sheet) == "A L R/L"


def test_the_shot_that_comes_with_a_move_is_the_best_and_only_where_it_is_free_and_of_use():
    def clicked(code, **more):
        chances, draft = written("", **more)
        form.move_button(draft, chances, code).action()
        return str(draft.sheet)

    chances, draft = written("", **HISTORICAL)
    chances.forecast.enemies["g"].presence[0][(5, 6), 1] = 0.5
    form.press_move(draft, chances, "A")
    assert str(draft.sheet) == "A/R"
    assert clicked("A") == "A"
    assert clicked("A", entries=(DUEL[0], plane("g", at=(20, 3))), **HISTORICAL) == "A"


def test_the_sheet_says_what_each_aircraft_does_better():
    seen = begin((plane("a", "sopwith-camel"), plane("g", "albatros-diii")), **HISTORICAL).view(
        "allied"
    )
    own, enemy = seen.planes.values()
    assert re.match(
        r"You can turn tighter.*He can.*climb better", edges_in_words(seen.rules, own, enemy)
    )
    assert edges_in_words(seen.rules, own, own) == ""


def test_each_aid_shows_and_can_be_switched_off():
    player = opened(begin())
    settle(player)
    player.type("A A/A ")
    player.hover("move:A")
    assert player.faults() == []
    shot = player.scene.chances.shot(player.scene.draft, 1)
    assert shot.chance > 0.05 and player.text().count(shot.verdict) >= 2
    assert f"{shot.chance:.0%}" not in player.text()
    player.hover("fire:A")
    assert f"{shot.verdict}: {shot.chance:.0%} to hit" in player.text()
    player.hover("move:A")
    for setting, words in (
        ("show_likely", "Enemy in phase 3"),
        ("show_hit_chance", "good shot"),
        ("show_danger", "danger"),
    ):
        assert words in player.text()
        player.click("menu", "settings", setting, "done", "resume")
        assert words not in player.text()


def test_at_close_quarters_his_tag_keeps_off_my_moves_and_mine_waits_to_be_asked_for():
    player = opened(begin((plane("a", at=(4, 8)), plane("g", at=(4, 6), facing="S"))))
    settle(player)
    board = player.scene.board
    assert list(board.tags.rects) == ["g"]
    spots = [board.camera.place(target.hex) for target in player.scene.targets]
    assert spots and not any(map(board.tags.rects["g"].collidepoint, spots))
    player.click("detail")
    player.frame()
    assert set(board.tags.rects) == {"a", "g"}


@pytest.mark.parametrize(("damage", "warned"), [(9, True), (0, False)])
def test_a_hint_owns_up_to_a_move_that_is_marked_deadly(damage, warned):
    entries = plane("a", at=(4, 9), damage=damage), plane("g", at=(4, 4), facing="S")
    player = opened(begin(entries))
    player.scene.aids.hints["a"] = BACKGROUND.submit(lambda: (parse_sheet("A A A"), "This."))
    settle(player)
    player.scene.refresh()
    player.frame()
    assert "Hint: A A A" in player.text() and ("It is a gamble" in player.text()) == warned


def test_each_player_keeps_his_own_aid_from_turn_to_turn():
    player = opened(begin(seats={"g": Seat("Gustav")}))
    player.click("ready", "enemy-reach", "move:R", "seal", "answer:0", "ready")
    assert player.scene.shows_heat and not player.scene.aids.watched
    player.click("enemy-odds", "move:L", "seal", "answer:0")
    player.wait_while("LiveResolution")
    kept = {}
    for _ in range(2):
        player.click("ready")
        kept[player.scene.draft.who] = player.scene.aids.watched, player.scene.aids.likely
        player.click(*["move:R"] * 3, "seal")
    assert kept == {"a": ("g", True), "g": ("", False)}


def test_no_aid_changes_with_anothers_sealed_sheet_or_secret_mission():
    def shown(sheet, mission):
        match = begin(seats={"g": Seat("Gustav")}, allied="air-supremacy", german=mission)
        match.seal(match.writers()[1], {"g": parse_sheet(sheet)})
        player = opened(match)
        player.click("ready")
        settle(player)
        player.type("A/A ")
        assert player.scene.shows_heat and player.scene.chances.key == (True, True)
        seen = []
        for control in ("fire:L", "enemy-reach", "hint"):
            player.click(control)
            settle(player)
            player.scene.refresh()
            seen += [player.pixels(), player.text()]
        return seen

    one, other = shown("A/A A/A A/A", "air-supremacy"), shown("DL L L", ("trench-raid", 3))
    assert [a == b for a, b in zip(one, other, strict=True)] == [True] * 6


def test_no_disc_lies_on_an_adjacent_enemy():
    for at in ((4, 7), (5, 7), (3, 7)):
        draft = Draft(begin((DUEL[0], plane("g", at=at, facing="SW"))).view("allied"), "a")
        discs = plan_marks.targets(draft)
        assert any(disc.hex == at for disc in discs)
        assert all(disc.at.distance_to(world(at)) > 0.85 for disc in discs)


def test_a_wingman_who_has_thought_obeys_at_once_and_a_resumed_battle_goes_the_same():
    def flown(player):
        match = player.scene.session.match
        player.fly_straight()
        player.wait_while("WaitingScene")
        return match.turns[0].orders

    entries = *DUEL, plane("a2", at=(6, 8), facing="NE")
    unordered = flown(opened(begin(entries)))
    player = opened(begin(entries))
    settle(player)
    player.click("wingman:a2")
    assert "objective" not in player.text() and "a loss on points" in player.text()
    player.press(pygame.K_UP)
    player.press("enter")
    assert "Go home" in player.text() and player.faults() == []
    saved = load_match(player.scene.session.path)
    assert saved.view("allied").planes["a2"].directive == Directive("home")
    ordered = flown(player)
    assert ordered["a2"] != unordered["a2"] and ordered == flown(opened(saved))
