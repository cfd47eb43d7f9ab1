"""Four friends round one laptop."""

import pygame
import pytest

from game.core.sheet import parse_sheet
from game.files.settings import load_settings
from game.match.seats import Seat
from tests.support.battles import plane, scenario
from tests.support.phones import evening


def seal(player, sheet):
    player.type(sheet)
    player.click("seal")


def test_sides_that_plan_together_need_one_hand_over_each():
    player = evening()
    for side in ("Ann and Cy", "Bob and Dee"):
        assert player.at == "HandOverScene" and f"Pass the laptop to {side}" in player.text()
        player.click("ready")
        seal(player, "A A A")
        assert player.at == "OrdersScene"
        assert [draft.sheet for draft in player.scene.shown] == [parse_sheet("A A A")]
        seal(player, "L R A")
    assert player.at == "LiveResolution"


def test_apart_each_has_a_hand_over_and_sees_no_team_mates_plan():
    player = evening()
    player.click("together", "ready")
    seal(player, "A A A")
    assert "Pass the laptop to Cy who flies Biggles" in player.text()
    player.click("ready")
    assert player.scene.shown == [] and not load_settings()[0].plan_together


@pytest.mark.parametrize(
    ("beside", "first", "second", "warning"),
    [
        ((6, 11), "A A A", "A/A L L", "In phase 1, Biggles's burst will hit Algy."),
        ((8, 9), "R A A", "L A A", "Algy and Biggles will share a hex and a height"),
    ],
)
def test_firing_through_or_flying_into_a_friend_is_warned_of(beside, first, second, warning):
    friends = plane("a", at=(6, 9), name="Algy"), plane("a2", at=beside, name="Biggles")
    battle = scenario(*friends, plane("g", at=(15, 3)), rules={"collisions": True})
    player = evening(battle, {"a": Seat("Ann"), "a2": Seat("Cy")})
    player.click("ready")
    session = player.scene.session
    session.seal(player.scene.ticket, {"a": parse_sheet(first)})
    player.type(second)
    assert warning in player.text()
    player.click("seal")
    assert player.at == "Message" and warning in player.text()


def test_a_team_mate_goes_back_to_change_his_sheet_and_nothing_is_lost():
    player = evening()
    player.click("ready")
    seal(player, "A A A")
    player.type("L R")
    player.click("team:0")
    assert (player.scene.draft.who, str(player.scene.draft.sheet)) == ("a", "A A A")
    player.click("undo")
    seal(player, "R")
    assert (player.scene.draft.who, str(player.scene.draft.sheet)) == ("a2", "L R")


def test_the_public_board_has_the_roll_and_last_turns_trails():
    player = evening()
    player.click("ready")
    seal(player, "A A A")
    seal(player, "L R A")
    assert player.text().count("Sealed") == 2 and "Next Bob Gustav" in player.text()
    player.click("ready")
    seal(player, "A A A")
    seal(player, "A A A")
    player.wait_while("LiveResolution")
    assert set(player.scene.last_turn.trails) == {"a", "a2", "g", "g2"}


def test_a_sealed_sheet_is_reopened_behind_a_hand_over_and_the_new_one_is_flown():
    player = evening(seats={"a": Seat("Ann"), "g": Seat("Bob")})
    player.click("ready")
    seal(player, "A A A")
    player.click("reopen:0")
    assert "Pass the laptop to Ann" in player.text()
    player.click("answer:1", "undo")
    seal(player, "L/L")
    player.click("ready")
    seal(player, "A A A")
    player.wait_while("WaitingScene")
    assert str(player.scene.session.match.turns[0].orders["a"]) == "A A L/L"


def test_a_sheet_that_someone_has_been_shown_stays_sealed():
    duel = scenario(
        plane("a"), plane("g", at=(9, 3)), plane("g2"), rules={"sequence": "initiative"}
    )
    player = evening(duel, {"a": Seat("Ann"), "g": Seat("Bob"), "g2": Seat("Dee")})
    player.click("together", "ready")
    seal(player, "A A A")
    (first,) = (id for id in player.ids if id.startswith("reopen"))
    player.click("ready")
    seal(player, "A A A")
    assert player.at == "HandOverScene" and first not in player.ids


def test_under_spotting_the_board_is_the_same_wherever_the_unseen_are():
    def board(where):
        entries = plane("a", at=where, name="Algy"), plane("g", at=(22, 16), facing="SE")
        battle = scenario(*entries, rules={"spotting": True})
        player = evening(battle, {"a": Seat("Ann"), "g": Seat("Bob")}, (1024, 600))
        assert player.scene.session.all_hidden()
        player.click("ready")
        player.press(pygame.K_PAGEUP)
        player.type("A A A")
        player.press("enter")
        player.move_to((0, 0))
        return player.pixels()

    assert board((2, 6)) == board((4, 7))
