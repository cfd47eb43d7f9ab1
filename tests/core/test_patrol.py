"""The solo patrol and its deck."""

import pytest

from game.core import events as ev
from game.core.dice import TableDice
from game.core.ending import why_over
from game.core.hexes import distance
from game.core.state import Patrol
from game.core.war.patrol import make_deck
from game.files.catalogue import stock_catalogue
from game.files.rules import default_rules
from tests.support.battles import Battle, plane

TYPES = tuple(stock_catalogue().types[name] for name in ("scout-1916", "two-seater-1917"))
TWO_DICE = {total: [total // 2, total - total // 2] for total in range(2, 13)}


def patrol(deck=(3,), *flight, bearing=(7,), hexes=(1, 1, 1, 1), heading=7, height=3, **leader):
    bearings = [die for total in bearing for die in TWO_DICE[total]]
    dice = {
        "bearing": bearings,
        "distance": hexes,
        "heading": TWO_DICE[heading],
        "height": [height],
    }
    flight = flight or (plane("a", **{"at": (18, 13), **leader}),)
    return Battle(*flight, patrol=Patrol("allied", TYPES, deck), rolls={"patrol": dice})


def test_the_flight_starts_in_the_middle_of_36_by_27_at_medium():
    battle = patrol((0,), at=None)
    assert (battle.state.field.cols, battle.state.field.rows) == (36, 27)
    assert (battle["a"].at, battle["a"].band) == ((18, 13), 1)


def test_two_aircraft_always_get_ten_cards_of_which_two_to_four_are_live():
    decks = [make_deck(TableDice(seed, 0), 2, default_rules().patrol) for seed in range(300)]
    live = [[card for card in deck if card] for deck in decks]
    assert {len(deck) for deck in decks} == {10} and {len(cards) for cards in live} == {2, 3, 4}
    assert all(len(set(cards)) == len(cards) for cards in live)
    assert {card for cards in live for card in cards} == set(range(1, 11))


@pytest.mark.parametrize(("aircraft", "cards"), [(1, 5), (3, 14), (4, 19), (5, 24)])
def test_other_decks_and_the_turn_limit_that_is_longer_by_them(aircraft, cards):
    battle = patrol((), *(plane(f"a{n}", at=None) for n in range(aircraft)))
    assert (battle.view().cards_left, battle.state.field.turn_limit) == (cards - 1, 30 + cards)


@pytest.mark.parametrize(
    ("cards", "scouts", "two_seaters"),
    [
        ((0,), 0, 0),
        ((1, 2), 2, 0),
        ((3, 10), 1, 0),
        ((4,), 2, 1),
        ((5, 6), 0, 2),
        ((7, 8), 1, 1),
        ((9,), 0, 1),
    ],
)
def test_each_cards_encounter_in_the_nearest_free_hexes_on_one_heading(cards, scouts, two_seaters):
    for card in cards:
        enemies = patrol((card,)).state.flight("german")
        types = sorted(enemy.type.id for enemy in enemies)
        assert types == ["scout-1916"] * scouts + ["two-seater-1917"] * two_seaters
        assert len({enemy.at for enemy in enemies}) == len(enemies)
        assert all(distance(e.at, (18, 9)) <= 1 and e.facing == 3 for e in enemies)


def test_one_card_is_turned_each_turn_and_the_rest_stay_secret():
    battle, other = patrol((0, 3, 0)), patrol((0, 0, 0))
    assert battle.view() == other.view() and battle.all(ev.CardTurned) == [ev.CardTurned((), 2)]
    assert battle.play().open().all(ev.CardTurned) == [ev.CardTurned(("scout",), 1)]


@pytest.mark.parametrize(
    ("total", "at"),
    [
        (7, (18, 8)),  # 12 o'clock
        (6, (21, 9)),  # 1: NE N NE N NE
        (5, (23, 13)),  # 3: SE NE SE NE SE
        (4, (23, 15)),
        (3, (20, 17)),  # 5: S SE S SE S
        (2, (18, 18)),
        (12, (18, 18)),
        (11, (15, 16)),  # 7: SW S SW S SW
        (10, (13, 15)),
        (9, (13, 12)),  # 9: NW SW NW SW NW
        (8, (16, 9)),  # 11: N NW N NW N
    ],
)
def test_bearing_by_the_clock_with_odd_hours_zigzagging_clockwise_first(total, at):
    assert patrol(bearing=[total], hexes=[2, 1, 1, 1])["e1"].at == at


def test_the_bearing_is_from_the_leaders_nose():
    flight = plane("a", at=(10, 13)), plane("b", at=(18, 13), facing="S", rank=1)
    assert patrol((3,), *flight)["e1"].at == (18, 17)


def test_the_distance_stops_at_the_edge_and_is_rolled_again_if_nearer_than_4():
    assert patrol(at=(18, 4), hexes=[6] * 4)["e1"].at == (18, 0)
    assert patrol(at=(18, 3), bearing=[7, 2], hexes=[6] * 4 + [2] * 4)["e1"].at == (18, 11)


@pytest.mark.parametrize(("total", "facing"), [(7, 3), (4, 5), (2, 0), (10, 1), (6, 4)])
def test_heading_by_the_clock_from_the_nearest_player(total, facing):
    assert patrol(heading=total)["e1"].facing == facing


def test_a_heading_never_leads_straight_off_the_map():
    assert patrol(at=(18, 4), heading=2)["e1"].facing in (2, 4)


@pytest.mark.parametrize(
    ("band", "by_die"),
    [("low", [0, 0, 0, 0, 1, 1]), ("medium", [0, 0, 1, 1, 2, 2]), ("high", [1, 1, 2, 2, 2, 2])],
)
def test_height_from_the_leaders(band, by_die):
    assert [patrol(band=band, height=die)["e1"].band for die in range(1, 7)] == by_die


def test_it_ends_when_the_deck_is_used_up_and_the_sky_is_clear():
    battle = patrol((3, 0), height=1)
    assert not why_over(battle.play(e1="D").state)
    assert battle.play().end()[:2] == ("patrol-over", ("allied",))


def test_it_fails_unless_it_downed_more_than_it_lost():
    assert patrol((0,)).play().end()[:2] == ("patrol-over", ())
    assert patrol(height=1).play(a="D D", e1="D").end()[:2] == ("flight-gone", ())


@pytest.mark.parametrize(("die", "winners"), [(6, ("allied",)), (5, ())])
def test_someone_must_survive(die, winners):
    battle = patrol((1,), height=1).play(a="D D", e1="D", e2="D", rolls={"a": {"survival": [die]}})
    assert battle.end().winners == winners
