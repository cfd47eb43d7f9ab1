import pytest

from game.core import events as ev
from game.core.dice import TableDice
from game.core.resolve import open_turn, resolve
from game.core.setup import take_off
from game.core.sheet import parse_sheet
from game.core.state import Outcome, Verdict
from game.core.view import view
from game.files.battle import load_battle
from game.files.catalogue import stock_catalogue
from game.report import words
from game.report.log import narrate
from tests.support.battles import Battle, plane


@pytest.fixture
def told(tmp_path):
    def tell(orders, enemy="at: [8, 6]", rolls=None, more=""):
        path = tmp_path / "battle.yaml"
        path.write_text(
            f"wind: N\nsun: S\n{more}\naircraft:\n"
            "- {id: a, side: allied, type: scout-1917, at: [8, 8], facing: N, pilot: {name: Ann}}\n"
            f"- {{id: g, side: german, type: scout-1917, facing: N, {enemy}, pilot: {{name: Bob}}}}"
        )
        dice = TableDice(0, 1, rolls)
        state, _ = open_turn(take_off(load_battle(path, stock_catalogue()).scenario, dice)[0], dice)
        _, events = resolve(state, {"a": parse_sheet(orders)}, dice)
        lines = [str(line) for line in narrate(view(state, None), events)]
        for roll in (event for event in events if isinstance(event, ev.Rolled)):
            assert any(f"rolled {roll.die}" in line for line in lines)
        return lines

    return tell


def test_a_hit_gives_its_range_and_what_is_left(told):
    assert "Ann hits Bob for 3. Range 2 does 3. Bob has 7 strength left." in told("A/A")


@pytest.mark.parametrize(
    ("enemy", "more", "why"),
    [
        ("at: [8, 6], band: high", "", "Bob is in line, but above the burst."),
        ("at: [8, 3]", "", "Bob is in line, but out of reach at range 5."),
        ("at: [9, 5]", "", "Bob is one hex off the line."),
        ("at: [20, 6]", "", "Nobody is on that line."),
        (
            "at: [8, 5]",
            "clouds: [{kind: normal, hexes: [[8, 6]]}]",
            "Cloud stops the burst at range 2.",
        ),
    ],
)
def test_a_miss_says_why(told, enemy, more, why):
    assert f"Ann fires ahead and misses. {why}" in told("A/A", enemy, more=more)


def test_each_die_of_a_fatal_spin_is_told(told):
    lines = told("I", rolls={"a": {"fancy": [3], "spin_facing": [2], "pull_out": [4]}})
    assert [line for line in lines if line.startswith("Ann")] == [
        "Ann botches the Immelmann and spins, dropping to low. "
        "Fancy flying: needs 4+, rolled 3. Spin direction: rolled 2.",
        "Ann takes 1 damage from the spin. Ann has 9 strength left.",
        "Ann is still spinning. Pulling out: needs 5+, rolled 4.",
        "Ann spins into the ground.",
        "Ann is killed. Without a parachute there was no chance.",
    ]


def test_collision_dice_are_told_whether_or_not_they_match(told):
    apart = told("A L", "at: [8, 8]", {"a": {"collision": [2]}, "g": {"collision": [5]}})
    assert "Ann has a near miss. Collision: rolled 2." in apart
    matched = told("A", "at: [8, 8]", {"a": {"collision": [2]}, "g": {"collision": [2]}})
    assert "Ann and Bob collide. Ann rolled 2. Bob rolled 2. Matching dice collide." in matched


def test_an_illegal_move_is_explained(told):
    line = "Ann flies ahead. SL is illegal: the move after a fancy one must be A, L or R."
    assert line in told("BR SL", rolls={"a": {"fancy": [6]}})


def test_an_opposed_roll_names_each_die_and_tells_a_tie(told):
    lines = told(
        "A A A",
        rolls={"a": {"tailing": [3, 5]}, "g": {"tailing": [3, 2]}},
        more="rules: {tailing: true}",
    )
    dice = "Ann rolled 3, Bob rolled 3. Again: Ann rolled 5, Bob rolled 2."
    assert f"Ann gets on Bob's tail. {dice}" in lines
    assert "Ann has +1 for a hit this turn." in told("A/A A A", more="rules: {tailing: true}")


@pytest.mark.parametrize("cause", words.LOSSES)
def test_each_way_of_going_down_has_its_own_words_in_a_debrief(cause):
    assert not words.loss_words(cause, "Hale").startswith("Lost to")


def test_a_side_that_is_shot_down_and_still_wins_is_told_by_its_mission():
    seen = Battle(plane("a"), plane("g", at=(9, 9))).view()
    verdicts = Verdict("allied", "sneak-raid", True, ""), Verdict("german", "bomber", False, "")
    ending = ev.BattleEnded(Outcome("one-side-left", ("allied",), verdicts))
    (line,) = narrate(seen, [ending])
    assert str(line).startswith("The Allies win. The Allied mission succeeded")
