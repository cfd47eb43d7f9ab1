from random import Random

import pygame
import pytest
from pygame import Vector2

from game.core.state import Cloud
from game.match.match import Match
from game.ui.art import clouds
from game.ui.art.surfaces import cached, solid
from game.ui.board import cloud_banks, poses
from game.ui.board.camera import Camera, world
from game.ui.board.ground import Ground
from game.ui.board.stand_ins import STAND_INS
from game.ui.board.tags import Tag, TagLayout
from tests.support.battles import plane, scenario

HEXES = tuple((col, row) for col in range(40) for row in range(40))
BANK = Cloud(hexes=HEXES, bands=(0,), storm=False)


def camera_on(at):
    camera, view = Camera(60, 60), pygame.Rect(0, 0, 800, 600)
    camera.show_in(view, view, 1)
    camera.look_at(world(at))
    return camera


def drawn(camera, shadow=None):
    screen = solid(camera.viewport.size)
    cloud_banks.draw_large(screen, camera, BANK, 0, Vector2(), shadow)
    return screen


def test_a_large_clouds_tiles_join_into_the_picture_that_it_would_have_had_whole():
    camera, whole = camera_on((38, 20)), solid((800, 600))
    anchor = camera.place(HEXES[0])
    picture, corner = clouds.cloud_picture(HEXES, False, 0, 44, camera.viewport.move(-anchor))
    whole.blit(picture, (round(anchor.x) + corner[0], round(anchor.y) + corner[1]))
    tiled = drawn(camera, Vector2(0.3, 0.3))
    one, other = (pygame.surfarray.array3d(each)[:400].astype(int) for each in (whole, tiled))
    assert one.mean() > 200 and abs(one - other).max() < 8


def test_a_frame_paints_only_a_few_tiles_of_a_large_cloud_and_later_frames_the_rest():
    camera, painted = camera_on((20, 20)), []
    cloud_banks._tiles.clear()
    while not painted or STAND_INS.used:
        with STAND_INS.frame(6):
            screen = drawn(camera)
        painted.append(len(cloud_banks._tiles))
        assert min(pygame.transform.average_color(screen)[:3]) > 100
    assert painted[:2] == [2, 4] and painted[-1] <= 20


@pytest.mark.parametrize("seed", range(8))
def test_a_tag_that_touches_or_is_nearer_another_aircraft_has_a_line_to_its_own(seed):
    pygame.font.init()
    camera, layout = camera_on((20, 20)), TagLayout()
    places = Random(seed).sample([(col, row) for col in range(18, 22) for row in range(19, 22)], 9)
    tags = {str(at): (Tag("Algy", 1, 5, 9, "allied"), world(at)) for at in places}
    layout.draw(solid((800, 600)), camera, tags, [])
    for key, rect in layout.rects.items():
        gaps = {}
        for at in places:
            centre = pygame.Rect(camera.place(at), (0, 0))
            gaps[str(at)] = Vector2(centre.topleft).distance_to(centre.clamp(rect).topleft)
        assert key in layout.lined or min(gaps, key=gaps.get) == key
        assert min(gaps.values()) > 0.5 * camera.radius


def test_a_tag_keeps_off_an_aircraft_that_has_none():
    pygame.font.init()
    camera, tag = camera_on((20, 20)), Tag("Algy", 1, 5, 9, "allied")
    his, mine = {"his": (tag, world((20, 20)))}, {"mine": (tag, world((20, 19)))}
    alone, beside = TagLayout(), TagLayout()
    alone.draw(solid((800, 600)), camera, his, [])
    beside.draw(solid((800, 600)), camera, his | mine, [], untagged="mine")
    body = pygame.Rect(0, 0, camera.radius, camera.radius).move_to(center=camera.place((20, 19)))
    assert alone.rects["his"].colliderect(body) and list(beside.rects) == ["his"]
    assert not beside.rects["his"].colliderect(body)


def test_the_cache_of_pictures_is_bounded_by_memory_but_keeps_one_of_any_size():
    picture = cached(megabytes=1)(lambda side, _: pygame.Surface((side, side), pygame.SRCALPHA))
    first = picture(300, 0)
    assert picture(300, 0) is first
    assert picture(900, 0) is picture(900, 0)
    assert picture(300, 0) is not first


@pytest.mark.parametrize("zoom", [0.5, 0.8, 1, 1.7])
def test_the_grounds_stand_in_fills_the_view_with_nearly_what_its_tiles_will(zoom):
    field = Match.begin(scenario(plane("a")), {}, 1).view(None).field
    camera, view = Camera(field.cols, field.rows), pygame.Rect(0, 0, 800, 600)
    camera.show_in(view, view, zoom)
    ground, small = Ground(field, camera.extent), []
    for at_once in (False, True):
        screen = solid(view.size)
        screen.fill("magenta")
        ground.draw(screen, camera, at_once, sharpen=False)
        assert not pygame.mask.from_threshold(screen, "magenta", (1, 1, 1)).count()
        small.append(pygame.surfarray.array3d(pygame.transform.smoothscale(screen, (80, 60))))
    assert abs(small[0].astype(int) - small[1]).mean() < 4


@pytest.mark.parametrize(("count", "at_once"), [(4, 4), (12, 3)])
def test_a_crowd_all_move_on_every_frame_and_take_turns_to_turn(count, at_once):
    def flown(frame):
        return {str(n): poses.DrawnPose(Vector2(frame, n), frame, 1) for n in range(count)}

    shown = flown(0)
    for frame in range(1, 20):
        shown = poses.staggered(shown, flown(frame), (frame - 0.9) / 60, (frame + 0.1) / 60)
        assert all(pose.at.x == frame and pose.heading > frame - 4 for pose in shown.values())
        assert sum(pose.heading == frame for pose in shown.values()) == at_once
