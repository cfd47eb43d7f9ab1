from random import Random

import pytest

from game.ai.briefing import choose_mission, prepare
from game.ai.pilots import make_level
from game.core import events as ev
from game.core.hexes import distance
from game.core.state import Mission, Patrol, Survivor
from game.core.war import briefs
from game.files.rules import default_rules
from game.match.autoplay import fly_out
from game.match.match import Match
from tests.benchmarks.ai_missions import FLIGHTS, sortie
from tests.support.battles import Battle, plane, scenario


def fly(battle, side, turns):
    """Whoever else is up flies straight on."""
    for turn in range(turns):
        view = battle.open().view(side)
        orders = make_level("regular").choose(view, Random(turn), [p.id for p in view.friends()])
        battle.play(**{who: str(sheet) for who, sheet in orders.items()})


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("mission", sorted(set(FLIGHTS) - {briefs.AIR_SUPREMACY}))
def test_it_completes_each_ground_mission_unopposed(mission, seed):
    won, match = sortie(mission, FLIGHTS[mission], seed, opposed=False)
    assert won
    assert not [e for e in match.all_events() if isinstance(e, ev.Refused | ev.Downed)]


def test_an_escort_stays_with_its_two_seater():
    _, match = sortie("photo-recce", FLIGHTS["photo-recce"], 2, opposed=False)
    assert max(distance(*(p.at for p in t.state.planes.values())) for t in match.turns) <= 6


def test_a_defender_goes_for_the_two_seater_and_not_its_decoy():
    battle = Battle(
        plane("a", at=(8, 9), facing="NE"),
        plane("g", "two-seater-1917", at=(12, 1), facing="SW"),
        plane("g2", at=(12, 17), facing="NE"),
        allied="air-supremacy",
        german="photo-recce",
    )
    fly(battle, "allied", 1)
    assert battle["a"].at[1] < 9


def test_it_goes_home_when_it_cannot_fight():
    battle = Battle(plane("a", at=(7, 9), ammo=0), plane("g", at=(22, 17)), allied="air-supremacy")
    fly(battle, "allied", 4)
    assert battle["a"].status == "home"


@pytest.mark.parametrize("wind", ["N", "SE", "SW"])
def test_it_fetches_a_stranded_comrade(wind):
    flight = plane("a", at=(11, 9), facing="SE"), plane("a2", at=(15, 10))
    match = Match.begin(scenario(*flight, allied="air-supremacy", wind=wind), {}, 1)
    state = match._state
    state.planes["a2"].status, state.planes["a2"].fate = "down", "stranded"
    state.survivors = (Survivor("a2", "allied", (15, 10)),)
    fly_out(match, make_level)
    assert match.final_state().planes["a2"].fate == "rescued"
    assert match.final_state().outcome.winners == ("allied",)


def test_it_does_not_land_under_an_enemys_guns():
    battle = Battle(
        plane("a", at=(15, 11), band="low"),
        plane("a2", at=(15, 10)),
        plane("g", at=(15, 15)),
        allied="air-supremacy",
    )
    battle["a2"].status = "down"
    battle.state.survivors = (Survivor("a2", "allied", (15, 10)),)
    fly(battle, "allied", 1)
    assert battle["a"].status == "flying"


def test_on_a_patrol_two_seaters_run_for_home_and_the_flight_stays_up():
    two_seater = plane("g", "two-seater-1917", at=(31, 13), facing="NW")
    patrol = Patrol("allied", (two_seater.type,), deck=(0,) * 20)
    battle = Battle(plane("a", at=(3, 13), facing="SE"), two_seater, patrol=patrol)
    for turn in range(12):
        orders = {}
        for each in battle.open().state.on_map():
            orders |= make_level("regular").choose(battle.view(each.side), Random(turn), [each.id])
        battle.play(**{who: str(sheet) for who, sheet in orders.items()})
    assert (battle["a"].status, battle["g"].status) == ("flying", "home")


@pytest.mark.parametrize("kinds", [["scout-1916"], ["big-bomber"], ["two-seater-1917"] * 4])
def test_the_mission_chosen_can_be_flown_whatever_its_number(kinds):
    rules = default_rules()
    flight = [plane(f"a{n}", kind, at=None) for n, kind in enumerate(kinds)]
    chosen = {choose_mission(flight, rules, Random(seed)) for seed in range(40)}
    assert len(chosen) > 2
    for mission in chosen:
        ready = prepare(mission, flight, rules)
        assert len({entry.row for entry in ready}) == len(flight)
        for die in range(1, 7):
            number = briefs.number_for(mission, len(flight), die, rules.missions)
            assert not briefs.why_unfit(Mission(mission, number), ready, rules)
