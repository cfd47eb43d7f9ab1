"""What one player has sealed must show nowhere until the turn is played."""

from random import Random

import pygame
import pytest

from game.ai.pilots import make_level
from game.core.moves import MOVES
from game.core.sheet import Box, Sheet
from game.match.storage import saved_paths
from game.scenes.opening import open_match, read_match
from tests.support.window import Player

BATTLE = """
seed: {seed}
clouds: rolled
aircraft:
  - {{id: a1, side: allied, type: sopwith-camel, player: Ann}}
  - {{id: g1, side: german, type: fokker-dri, player: Bob}}
  - {{id: g2, side: german, type: albatros-dva, player: regular}}
"""


def random_sheet(rng):
    codes = [code for code in MOVES if code not in ("C", "I", "BR", "STL", "STR")]
    moves = [rng.choice(codes), *rng.choices(["A", "L", "R", "SL"], k=2)]
    return Sheet(tuple(Box(move, rng.choice(["", "A", "L"])) for move in moves))


def after_ann_seals(path, sheet, rng):
    """The hand-over, Bob's screen, and what Bob and the computer know and choose."""
    player = Player((1024, 600))
    open_match(player.app, *read_match(path))
    player.click("ready")
    player.type(str(sheet))
    for _ in range(rng.randrange(1, 6)):  # where she looked is a secret too
        player.press(rng.choice([pygame.K_LEFT, pygame.K_UP, pygame.K_PAGEUP]))
    player.click("enemy-reach")
    player.wait(0.3)
    player.move_to((0, 0))
    player.press("enter")
    assert player.at == "HandOverScene"
    hand_over, match = player.pixels(), player.scene.session.match
    views = [match.view_for(writer) for writer in match.writers()]
    choices = [match.ask(writer, make_level("regular")) for writer in match.writers()]
    player.press("enter")
    player.wait(1)
    assert player.scene.draft.who == "g1"
    return hand_over, player.pixels(), views, choices


@pytest.mark.parametrize("seed", range(3))
def test_a_sealed_order_changes_no_view_no_pixel_and_no_choice(tmp_path, seed):
    path, rng = tmp_path / "battle.yaml", Random(seed)
    path.write_text(BATTLE.format(seed=seed))
    one, other = random_sheet(rng), random_sheet(rng)
    assert one != other
    first, second = after_ann_seals(path, one, rng), after_ann_seals(path, other, rng)
    assert [a == b for a, b in zip(first, second, strict=True)] == [True] * 4


def test_resuming_mid_turn_starts_at_the_next_hand_over_with_the_order_kept(tmp_path):
    path = tmp_path / "battle.yaml"
    path.write_text(BATTLE.format(seed=1))
    player = Player()
    open_match(player.app, *read_match(path))
    player.click("ready", "move:SL", "fire:R", "seal")
    assert len(saved_paths()) == 1  # and the game is killed here, with no goodbye
    player = Player()
    player.click("resume")
    assert player.at == "HandOverScene" and "Bob" in player.text()
    player.click("ready")
    assert player.scene.draft.boxes == () and not player.scene.seen.shown
    player.fly_straight()
    player.wait_while("WaitingScene")
    assert str(player.scene.session.match.turns[0].orders["a1"]) == "SL/R"


def test_a_mission_is_chosen_behind_a_hand_over_and_hidden_until_the_debrief():
    player = Player()
    player.choose("player:g1", "Human")
    player.click("mode:missions", "take-off", "ready", "mission:balloon-bust", "take-off")
    assert player.at == "HandOverScene" and "Keller" in player.text()
    player.click("ready", "mission:trench-raid", "take-off", "ready")
    assert "Balloon bust" in player.text() and "Trench raid" not in player.text()
    player.fly_straight()
    player.click("ready")
    assert "Trench raid" in player.text() and "Balloon bust" not in player.text()
    player.fly_straight()
    assert "Trench raid" not in player.text() and "Balloon bust" not in player.text()
    player.click("menu", "end", "answer:0")
    assert "Trench raid" in player.text() and "Balloon bust" in player.text()
