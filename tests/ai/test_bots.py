from random import Random

import pytest

from game.ai.bots import BotError
from game.ai.pilots import make_pilot
from tests.support.battles import Battle, plane
from tests.support.command_line import written


def ask(who, seed=1):
    view = Battle(plane("a"), plane("g", at=(9, 9))).view()
    return str(make_pilot(str(who)).choose(view, Random(seed), ["a"])["a"])


def test_a_bot_is_given_the_view_and_its_prints_stay_off_standard_output(tmp_path, capsys):
    source = """
print("loading")
def orders(view):
    print("thinking")
    return {n: "A/A L A" for n, p in view["aircraft"].items() if p["side"] == view["side"]}
def other(view):
    return {"a": "R R R"}
"""
    bot = written(tmp_path, source, "my bot.py")
    assert ask(bot) == "A/A L A"
    assert ask(f"{bot}:other") == "R R R"
    assert capsys.readouterr().out == ""


def test_a_bot_that_uses_chance_repeats_with_the_seed(tmp_path):
    source = "import random\norders = lambda view: {'a': ' '.join(random.choices('ALR', k=3))}"
    bot = written(tmp_path, source, "bot.py")
    first = [ask(bot, seed) for seed in range(6)]
    assert first == [ask(bot, seed) for seed in range(6)]
    assert len(set(first)) > 1


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def orders(view:", "failed to load"),
        ("raise SystemExit", "failed to load"),
        ("orders = 3", "no function called 'orders'"),
        ("def orders(view):\n    return 1 / 0", "turn 1 at line 2: ZeroDivisionError"),
        ("import sys\ndef orders(view):\n    sys.exit(0)", "failed in turn 1"),
        ("orders = lambda view: None", "nonsense in turn 1"),
        ("orders = lambda view: {'a': 7}", "should be text"),
        ("orders = lambda view: {'a': 'loop the loop'}", "not up to 4 moves"),
        ("orders = lambda view: {'g': 'A A A'}", "not one of its aircraft"),
    ],
)
def test_a_faulty_bot_is_named(tmp_path, source, message):
    with pytest.raises(BotError, match=message) as caught:
        ask(written(tmp_path, source, "bot.py"))
    assert "bot.py" in str(caught.value)


def test_a_missing_bot_and_an_unknown_level_are_explained(tmp_path):
    with pytest.raises(BotError, match="cannot be read"):
        make_pilot(str(tmp_path / "absent.py"))
    with pytest.raises(BotError, match="novice, regular"):
        make_pilot("expert")
