import pygame
import pytest

from game.match.storage import load_match, saved_paths, saves_folder
from tests.support.campaigns import club, stored
from tests.support.tours import new_tour, stored_unflown
from tests.support.window import Player


def fly(player, sheet):
    player.type(sheet)
    player.press("enter")
    player.wait_while("WaitingScene", "LiveResolution")


def test_two_windows_on_one_battle_lose_nothing_that_either_played():
    first = Player((1024, 600))
    first.click("take-off")
    second = Player((1024, 600))
    second.click("resume")
    for _ in range(2):
        fly(first, "L L L")
    assert len(saved_paths()) == 1
    fly(second, "R R R")
    assert "playing in a copy" in second.app.notice
    fly(first, "L L L")
    fly(second, "R R R")
    flown = [[str(turn.orders["a1"]) for turn in load_match(p).turns] for p in saved_paths()]
    assert sorted(flown) == [["L L L"] * 3, ["R R R"] * 2]


def test_the_files_that_macos_leaves_beside_saves_are_not_listed():
    Player((1024, 600)).click("take-off")
    (save,) = saved_paths()
    (saves_folder() / f"._{save.name}").write_bytes(b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X")
    assert saved_paths() == [save] and "resume" in Player((1024, 600)).ids


@pytest.mark.parametrize("kind", ["campaign", "tour"])
def test_a_file_dropped_on_the_window_that_has_it_open_is_not_blamed_on_another(kind):
    path = stored_unflown(new_tour(1)) if kind == "tour" else stored(club())
    player = Player()
    player.send(pygame.DROPFILE, file=str(path))
    opened = player.scene
    player.send(pygame.DROPFILE, file=str(path))
    assert player.scene is opened and player.app.notice == f"That {kind} is open already."
