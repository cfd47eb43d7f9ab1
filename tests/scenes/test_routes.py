from game.core import calls
from game.scenes.battle.debrief import DebriefScene
from game.scenes.routes import Routes
from tests.support.window import Player


def test_every_route_leads_somewhere():
    assert [route for route in Routes() if not callable(route.load())] == []


def test_every_decision_has_a_scene():
    tasks = calls.SHEET, calls.BID, calls.FORCE, calls.CONTROLS, calls.FIRE, calls.REPLY
    assert all(Routes().for_task(task) in Routes() for task in tasks)


def test_the_table_alone_says_what_follows():
    class Epilogue(DebriefScene):
        pass

    player = Player((1024, 600))
    player.app.routes = Routes(over=Epilogue)
    player.click("take-off", "menu", "end", "answer:0")
    assert player.at == "Epilogue"


def test_closing_what_if_goes_back_to_ones_own_sheet():
    player = Player((1024, 600))
    player.click("take-off")
    for _ in range(2):  # and its note comes back the next time
        player.click("what-if")
        assert player.scene.draft.who == "g1"
        player.click("pencil:close")
        assert player.scene.draft.who == "a1"
