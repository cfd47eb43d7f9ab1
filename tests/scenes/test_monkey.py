import pytest

from tests.support.monkey import Monkey

# Where each run starts, and the scenes that it must pass through.
TOURS = {
    "hangar": ((), {"HangarScene"}),
    "battle": (("take-off",), {"OrdersScene"}),
    "resolution": (("take-off", "seal"), {"LiveResolution"}),
    "missions": (("mode:missions", "take-off"), {"BriefingScene"}),
    "school": (("school",), {"SchoolScene", "OrdersScene"}),
    "scenarios": (("scenarios",), {"ScenarioScene"}),
    "rulebook": (("rules",), {"RulebookScene"}),
    "settings": (("menu", "settings"), {"SettingsDialog"}),
    "debrief": (("take-off", "menu", "end", "answer:0"), {"DebriefScene"}),
    "replay": (("take-off", "menu", "end", "answer:0", "replay"), {"ReplayScene"}),
    "battles": (("take-off", "menu", "leave", "battles"), {"LibraryScene"}),
    "workshop": (("workshop",), {"WorkshopScene"}),
    "campaign": (("campaign",), set()),
}


@pytest.mark.parametrize("tour", TOURS)
def test_random_input_raises_nothing_and_every_screen_can_be_left(tour):
    clicks, expected = TOURS[tour]
    monkey = Monkey(seed=tour)
    monkey.player.click(*clicks)
    monkey.player.wait_while("WaitingScene")
    monkey.seen[monkey.player.at] += 1
    monkey.run(150)
    monkey.go_home()
    monkey.player.app.quit()
    assert expected <= set(monkey.seen)
