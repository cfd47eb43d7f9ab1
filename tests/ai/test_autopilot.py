import pytest

from game.ai.autopilot import ARRIVED, course
from game.core import events as ev
from game.core.hexes import distance
from tests.support.battles import Battle, balloon, cloud, plane

FAR = plane("g", at=(59, 0))
BIG = {"size": (60, 30), "allied": "photo-recce", "sites": ()}


def fly(battle, *aircraft, to=None):
    """Until it gives the controls back, or nobody is left to fly."""
    while up := [who for who in aircraft if battle.open()[who].on_map]:
        battle["g"].at, battle["g"].facing = (59, 0), 3
        sheets, why_not = course(battle.view(), up, to)
        if why_not:
            return why_not
        battle.play(**{who: str(sheet) for who, sheet in sheets.items()})
        assert not battle.all(ev.Refused) + battle.all(ev.Hurt) + battle.all(ev.Rolled)
    return ""


@pytest.mark.parametrize("preset", ["club", "historical", "aces"])
@pytest.mark.parametrize("kind", ["se5a", "gotha-gv", "airco-dh2"])
def test_any_type_turns_round_and_goes_home(kind, preset):
    battle = Battle(plane("a", kind, (14, 6), "NE"), FAR, rules={"preset": preset}, **BIG)
    assert fly(battle, "a") == "" and battle["a"].status == "home"
    assert battle.state.turn <= 5 + 14 / battle["a"].handling.moves


def test_a_flight_goes_round_storms_flak_and_cables():
    sites = balloon((12, 9)), balloon((4, 9), side="allied")
    storm = cloud((8, 6), (8, 7), (8, 8), storm=True)
    entries = plane("a", at=(18, 9), facing="NW"), plane("b", at=(18, 10), facing="NW"), FAR
    battle = Battle(*entries, clouds=(storm,), **{**BIG, "sites": sites})
    assert fly(battle, "a", "b") == ""
    assert battle["a"].status == battle["b"].status == "home"


@pytest.mark.parametrize("to", [(20, 20), (0, 0), (2, 14)])
def test_it_stops_a_turn_short_of_the_hex(to):
    battle = Battle(plane("a", at=(4, 8)), FAR, **BIG)
    assert fly(battle, "a", to=to) == ARRIVED and distance(battle["a"].at, to) <= 3


@pytest.mark.parametrize(
    ("enemy", "more", "reason"),
    [
        ((21, 9), {}, ""),  # behind, and too far off to catch up in this turn
        ((16, 9), {}, "an enemy is near"),
        ((2, 9), {}, "an enemy is near"),
        ((50, 9), {"sites": (balloon((12, 9)),)}, "flak is near"),
        ((50, 9), {"clouds": (cloud((12, 9), (12, 10), storm=True),)}, "a storm is near"),
    ],
)
def test_it_gives_the_controls_back_with_the_reason(enemy, more, reason):
    battle = Battle(plane("a", at=(12, 9), facing="NW"), plane("g", at=enemy), **{**BIG, **more})
    assert course(battle.view(), ["a"]).why_not == reason
