import pytest

from game.core.preview import burst_damage
from game.files.settings import load_settings
from game.match.match import Match
from game.scenes.school.lessons import LESSONS
from game.scenes.title import open_title
from tests.support.window import Player


def watch(player):
    player.wait_while("WaitingScene")
    player.click("continue", "continue")


@pytest.mark.parametrize("number", range(1, len(LESSONS)))
def test_the_instructors_answer_passes_each_scripted_lesson(number):
    player, lesson = Player((1024, 600)), LESSONS[number - 1]
    player.click("school")
    assert player.faults() == []
    player.click(lesson.control)
    assert "deflection" in player.scene.seen.rules.optional
    while player.at == "OrdersScene":
        player.click("advice:0")
        assert player.faults() == []
        assert all(f"move:{box.move}" in player.ids for box in player.scene.draft.boxes)
        player.click("seal")
        watch(player)
    assert "Well flown" in player.text()
    assert load_settings()[0].lessons_passed == [lesson.id]
    player.click("answer:1")
    assert f"Lesson {number + 1}" in player.text()


@pytest.mark.parametrize("size", [(1024, 600), (1280, 800), (1440, 900)])
def test_the_lesson_on_types_shows_the_enemys_card_beside_four_boxes(size):
    player = Player(size)
    player.click("school", LESSONS[5].control)
    assert "You can fly faster." in player.text() and player.faults() == []


def test_the_first_lesson_brings_in_its_buttons_by_stages():
    def offered():
        return [id for id in player.ids if id.startswith(("move:", "fire:", "aim:"))]

    player = Player()
    player.click("school", "lesson:1")
    assert offered() == ["move:L", "move:A", "move:R"]
    player.click("move:A", "move:A", "move:R", "seal")
    watch(player)
    assert len(offered()) == 5


@pytest.mark.parametrize(
    ("control", "sheets"),
    [("lesson:8", ["A A A", "A/A A/A A/A"]), ("lesson:9", ["R R A", *["A/A A/A A/A"] * 3])],
)
def test_a_lesson_is_lost_without_what_it_teaches(control, sheets):
    player = Player((1024, 600))
    player.click("school", control)
    for sheet in sheets:
        player.type(sheet)
        player.click("seal")
        watch(player)
    assert "Not this time" in player.text()


def test_the_lesson_on_the_tail_has_too_few_bursts_to_be_won_from_ahead():
    scenario = next(each for each in LESSONS if each.id == "7-tail").battle().scenario
    seen = Match.begin(scenario, {}, 1).view("allied")
    pupil, target = seen.planes["a1"], seen.planes["g1"]
    target.facing = 2  # so that a burst ahead enters by his front quarter
    assert pupil.ammo * max(burst_damage(seen, "a1", "A", "g1")) < target.strength_left


def test_a_failed_lesson_can_be_tried_again_and_leaves_no_save(home):
    player = Player()
    player.click("school", "lesson:5")
    player.fly_straight()
    watch(player)
    assert "Not this time" in player.text()
    player.click("answer:1")
    assert player.at == "OrdersScene" and player.scene.seen.turn == 1
    assert player.app.settings.lessons_passed == []
    assert not (home / "saves").exists()


def test_the_school_is_offered_at_the_first_start_only():
    def first_offer():
        player = Player()
        open_title(player.app)
        return player, player.ui.default

    player, offer = first_offer()
    player.press("enter")
    assert (offer, player.at) == ("school", "SchoolScene")
    assert first_offer()[1] == "duel"


def test_the_advice_waits_for_the_pupil_and_a_failure_is_explained():
    player = Player()
    player.click("school", "lesson:3")
    player.type("L L A")
    player.click("seal")
    watch(player)
    assert "hit the high one" in player.text() and "Start again" in player.text()
    player.type("D D")
    player.click("seal", "answer:0")
    watch(player)
    assert "Cadet dives into the ground" in player.text() and "Be at his height" in player.text()


def test_a_gold_hex_stays_while_the_pupil_is_seen_to_fly_through_it():
    player = Player()
    player.click("school", "lesson:1", "advice:0", "seal")
    player.wait_while("WaitingScene")
    assert player.scene.session.waypoints() == [(7, 9), (10, 10)]
    watch(player)
    assert player.scene.session.waypoints() == [(10, 10)]


def test_the_lesson_on_cloud_shows_its_cloud():
    player = Player((1350, 680))
    player.click("school", "lesson:5")
    player.wait(1)
    scene = player.scene
    spots = [scene.board.camera.place(at) for at in scene.seen.clouds[0].hexes]
    assert not any(panel.collidepoint(spot) for panel in scene.covered() for spot in spots)


def test_the_last_lesson_leads_to_the_tour():
    player = Player((1024, 600))
    player.click("school", "lesson:6")
    assert "Violet" in player.text() and player.faults() == []
    player.scene.session.match._state.planes["g1"].status = "down"
    player.fly_straight()
    watch(player)
    player.click("answer:1")
    assert [type(each).__name__ for each in player.app.stack] == ["HangarScene", "ToursScene"]


def test_the_duel_warns_of_breaking_off_and_says_that_it_ended_so():
    player = Player((1024, 600))
    player.click("school", "lesson:6")
    planes = player.scene.session.match._state.planes
    planes["a1"].ammo, planes["a1"].strength, planes["a1"].damage = 0, 1000, 700
    bars = []
    while player.at == "OrdersScene":
        bars.append(player.scene.note)
        player.type("R R R")
        player.click("seal")
        watch(player)
    assert "on points" in bars[0][1] and "break off after this turn" in bars[-1][0]
    assert "could no longer fire, and broke off" in player.text()


def test_no_advice_on_types_competes_with_the_instructor():
    player = Player()
    player.click("school", "lesson:1")
    assert "Stunt" not in player.text() and "He is told" not in player.text()


def test_a_sheet_with_a_shot_in_every_box_is_not_asked_for_another():
    player = Player()
    player.click("school", "lesson:8")
    player.type("A/A A/A A/A")
    assert "Seal the sheet when you are ready." in player.text()
