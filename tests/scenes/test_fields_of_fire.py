from itertools import combinations

import pygame

from game.core.aircraft import Gun
from game.ui import fields_of_fire
from game.ui.kit.area import Area
from game.ui.kit.canvas import Canvas
from tests.support.window import Player

GUNBUS = (Gun("Nose Lewis", (5, 0, 1), (3, 2, 1)), Gun("Over the wing", (3,), (2, 1)))


def test_each_side_shows_its_gun_where_it_is_clicked():
    Player((1024, 600))
    canvas, area = Canvas((220, 220), 1), Area(0, 0, 220, 220)
    fields_of_fire.draw(canvas, area, GUNBUS)
    sides = [canvas.px(side) for side in fields_of_fire.side_areas(area)]
    assert not any(a.colliderect(b) for a, b in combinations(sides, 2))
    colours = [canvas.flattened().get_at(side.move(8, 0).center) for side in sides]
    assert [pygame.Color(c).r - c.g > 30 for c in colours[:3]] == [True, True, False]
    assert "".join(text for text, _ in canvas.texts) == "321" * 3 + "21"


def test_the_words_name_the_blind_sides():
    assert fields_of_fire.in_words(GUNBUS).endswith("Blind behind right, behind left.")
    assert fields_of_fire.in_words(()) == "Unarmed."
