"""Who writes when, and what he is shown."""

from dataclasses import replace

import pytest

from game.core import events as ev
from game.core.dice import TableDice
from game.core.moves import MOVES, SKILLS
from game.core.optional.controls import SETTINGS, Setting
from game.core.optional.sequences import play_sheets, standing
from game.core.sheet import parse_sheet
from game.files.battle import load_battle
from game.files.catalogue import stock_catalogue
from game.files.optional_rules import preset_of
from game.files.problems import BadFile
from game.files.rules import default_rules, load_rules, switches_of, with_switches
from game.match.match import Match
from game.match.seats import Seat
from tests.support.battles import Battle, plane, scenario


def plotting(*entries, rules, rolls=None, sheet="L/A R/A SL"):
    """Each writer in turn, with what he is shown. One player flies each side."""
    seats = {entry.id: Seat(player=entry.nation) for entry in entries}
    match = Match.begin(scenario(*entries, rules=rules), seats, 1, rolls)
    order = []
    while writers := match.writers():
        writer = writers[0]
        shown = match.view_for(writer).shown
        enemy = {w: " ".join(map(str, b)) for w, b in shown.items() if seats[w] != writer.seat}
        order.append(("+".join(writer.aircraft), enemy))
        match.seal(writer, dict.fromkeys(writer.aircraft, parse_sheet(sheet)))
    return order


ADVANTAGE, ALL = {"advantage": True}, "L R SL -"


def test_an_advantage_is_shown_the_first_move_whatever_its_ammo():
    order = plotting(plane("a", at=(4, 11), ammo=0), plane("g", at=(4, 4)), rules=ADVANTAGE)
    assert order == [("g", {}), ("a", {"g": "L"})]


@pytest.mark.parametrize(
    "enemy", [{"at": (4, 3)}, {"band": "low"}, {"facing": "S"}, {"at": (8, 11)}]
)
def test_no_advantage_too_far_in_another_band_face_to_face_or_abeam(enemy):
    entries = plane("a", at=(4, 11)), plane("g", **{"at": (4, 4), **enemy})
    assert plotting(*entries, rules=ADVANTAGE) == [("a", {}), ("g", {})]


def test_in_a_ring_of_advantages_nobody_is_shown_anything():
    ring = (
        plane("a1", at=(4, 14), facing="NW"),
        plane("g1", at=(4, 8), facing="N"),
        plane("a2", at=(10, 5), facing="SE"),
        plane("g2", at=(10, 11), facing="S"),
    )
    assert [shown for _, shown in plotting(*ring, rules=ADVANTAGE)] == [{}, {}]
    assert any(shown for _, shown in plotting(*ring[:3], rules=ADVANTAGE))


def test_a_players_other_aircraft_write_unshown_without_another_hand_over():
    entries = plane("a1", at=(4, 11)), plane("a2", at=(20, 9)), plane("g", at=(4, 4))
    assert plotting(*entries, rules=ADVANTAGE) == [("g", {}), ("a2", {}), ("a1", {"g": "L"})]


@pytest.mark.parametrize(
    ("mark", "order"),
    [("tailing", [("g", {}), ("a", {"g": ALL})]), ("broke_off", [("a", {}), ("g", {"a": ALL})])],
)
def test_a_tailer_sees_all_the_moves_and_one_who_breaks_off_is_seen(mark, order):
    entries = plane("a", at=(4, 10), marks={mark: "g"}), plane("g")
    assert plotting(*entries, rules={"tailing": True, **ADVANTAGE}) == order


def initiative(*entries, rules=None, **dice):
    rolls = {who: {"initiative": [die]} for who, die in dice.items()}
    return plotting(*entries, rules={"sequence": "initiative", **(rules or {})}, rolls=rolls)


def test_initiative_plots_lowest_first_with_moves_but_not_fire_in_the_open():
    order = initiative(plane("a1"), plane("a2"), plane("g"), a1=5, a2=1, g=3)
    assert order == [("a2", {}), ("g", {"a2": ALL}), ("a1", {"g": ALL})]


@pytest.mark.parametrize(
    ("later", "earlier", "dice"),
    [
        ({"crew": 1}, {}, (3, 3)),
        ({"stats": {"agility": "B+"}}, {}, (3, 3)),
        ({"stats": {"agility": "B+"}}, {"crew": 1}, (6, 6)),  # held to 6
        ({"stats": {"agility": "B+"}, "crew": -1}, {}, (1, 1)),
        ({}, {"stats": {"agility": "B+"}, "damage": 5}, (3, 3)),
        ({"stats": {"agility": "B+"}, "damage": 5}, {"stats": {"agility": "C"}}, (3, 3)),
        ({"rank": 1}, {}, (3, 3)),
    ],
)
def test_initiative_crew_and_ties(later, earlier, dice):
    assert initiative(plane("a", **later), plane("g", **earlier), a=dice[0], g=dice[1])[0][0] == "g"


def test_a_pair_plots_together_at_plus_1():
    entries = plane("a1"), plane("a2", at=(5, 8)), plane("g", stats={"agility": "A"})
    order = initiative(*entries, rules={"wingmen": True}, a1=3, g=3)
    assert [who for who, _ in order] == ["g", "a1+a2"]


def test_a_quarry_plots_before_its_tailer_whatever_the_dice():
    entries = plane("a", at=(4, 10), marks={"tailing": "g"}), plane("g")
    assert initiative(*entries, rules={"tailing": True}, a=1, g=6)[0][0] == "g"


class Table:
    """A turn's calls, answered one at a time with written dice."""

    def __init__(self, sequence, *entries, rules=None, **rolls):
        self.state = Battle(*entries, rules={"sequence": sequence, **(rules or {})}).state
        self.rolls, self.sealed, self.answers = rolls, {}, {}

    @property
    def now(self):
        return standing(self.state, self.sealed, self.answers, TableDice(1, 1, self.rolls))

    def answer(self, task, who, text=""):
        (call,) = self.now.calls
        assert (call.task, " ".join(call.aircraft)) == (task, who)
        for each in call.aircraft:
            if task == "sheet":
                self.sealed[each] = parse_sheet(text)
            else:
                self.answers.setdefault(each, []).append(parse_sheet(text))
        return call


def opposed(ours, theirs, *more, rules=None, **leader):
    entries = plane("a", **leader), plane("g", at=(20, 9)), *more
    return Table("opposed", *entries, rules=rules, a={"opposed": ours}, g={"opposed": theirs})


@pytest.mark.parametrize(("answer", "order"), [("force=g", "ga"), ("", "ag")])
def test_the_winner_plots_or_forces_and_a_last_roll_takes_all_points(answer, order):
    table = opposed([3], [4], rank=2)
    table.answer("force", "a", answer)
    assert not table.answer("sheet", order[0]).sees and table.answer("sheet", order[1]).sees
    assert not table.now.calls


def test_command_points_are_spent_before_a_roll_and_forcing_goes_on_while_he_has_as_many():
    table = opposed([3], [4], plane("b"), plane("g2"), plane("g3"), rank=2)
    assert table.answer("bid", "g", "with=g spend=0").points == {"allied": 3, "german": 1}
    table.answer("bid", "a", "with=a spend=2")
    for forced in ("g2", "g3"):
        assert table.answer("force", "a", f"force={forced}").points["allied"] == 1
        table.answer("sheet", forced)
    table.answer("sheet", "a")  # one German is left against two, and a rolled
    assert table.now.calls[0].task in ("force", "sheet")


def test_an_unspotted_aircraft_rolls_again_and_cannot_be_forced():
    aware = {"rules": {"spotting": True}, "marks": {"unaware": 0}}
    opposed([1, 6], [6, 1], **aware).answer("force", "a")
    opposed([1, 1], [6, 6], **aware).answer("sheet", "g")


def test_only_the_listed_settings_and_their_mirrors_can_be_entered():
    assert set(SETTINGS.values()) == set(MOVES) and len(SETTINGS) == len(MOVES) + 1
    assert SETTINGS[Setting(1, 0, -1)] == "SR" and SETTINGS[Setting(1, -1, 1, True)] == "DR*"
    assert SETTINGS[Setting(1, 0, 0, True)] == "BR" and Setting(1, 0, 0) not in SETTINGS


def first_exchange(die=1, quarry=None, rules=None, **attacker):
    """a has moved to 2 hexes behind g, reset to L, and fired."""
    entries = (
        plane("a", at=(9, 12), **attacker),
        plane("g", at=(9, 9), **{"skills": SKILLS, **(quarry or {})}),
    )
    table = Table("cockpit", *entries, rules=rules, a={"read_manoeuvre": [die]})
    table.answer("controls", "g", "SR")
    table.answer("controls", "a", "A")
    table.reset = table.answer("controls", "a", "L")
    assert table.answer("fire", "a", "/1").shown == {"g": parse_sheet("SR").boxes}
    return table


def moves(table, who):
    return [e.move for e in table.now.events if type(e) is ev.Moved and e.who == who]


def finish(table):
    while table.now.calls:
        call = table.now.calls[0]
        table.answer(call.task, " ".join(call.aircraft), "R" * (call.task == "controls"))
    return table


def test_a_side_moves_resets_blind_and_fires_before_the_other_moves():
    table = first_exchange()
    assert not table.reset.shown and table.now.state.planes["g"].damage == 3
    assert not table.answer("reply", "g").aims["g"] and moves(table, "g") == ["SR"]
    assert (moves(finish(table), "a"), moves(table, "g")) == (["A", "L", "R"], ["SR", "R", "R"])


def test_advantage_shows_the_enemys_controls():
    assert set(first_exchange(rules=ADVANTAGE).reset.shown) == {"g"}


def test_the_side_that_goes_first_changes_each_turn():
    table = Table("cockpit", plane("a"), plane("g", at=(20, 9)))
    firsts = []
    for turn in (1, 2):
        table.state, table.answers = replace(table.state, turn=turn), {}
        firsts.append(next(e.who for e in finish(table).now.events if type(e) is ev.Moved))
    assert firsts == ["a", "g"]


def test_one_fired_at_may_return_fire_as_a_snap_shot():
    table = first_exchange(quarry={"kind": "two-seater-1918"})
    assert [aim.order for aim in table.answer("reply", "g", "/4").aims["g"]] == ["4"]
    assert table.now.state.planes["a"].damage == 2  # half of 3


@pytest.mark.parametrize(
    ("agility", "crew", "most"),
    [("B", 0, 1), ("C", 0, 2), ("D", 0, 3), ("E", 0, 4), ("A", 1, 1), ("C", 1, 3)],
)
def test_an_unexpected_manoeuvre_and_the_attackers_roll_to_follow_it(agility, crew, most):
    for die in (most, most + 1):
        table = first_exchange(die, {"stats": {"agility": agility}}, crew=crew)
        table.answer("reply", "g", "dodge=STR")
        if die == most:
            table.answer("controls", "a", "SL")
        assert moves(finish(table), "a") == (["A", "SL", "R"] if die == most else ["A"] * 3)
        assert moves(table, "g") == ["STR", "A", "R"]


@pytest.mark.parametrize("marks", [{"no_left": 1}, {"engine": 2}, {"wounded": 1}])
def test_critical_damage_rules_out_the_manoeuvre(marks):
    assert first_exchange(quarry={"marks": marks}).now.calls[0].task != "reply"


def test_a_battle_file_plays_cockpit_from_its_sheets_and_ignores_tailing():
    rules = {"sequence": "cockpit", "tailing": True}
    state = Battle(plane("a", at=(9, 12)), plane("g", at=(9, 9)), rules=rules).state
    after, _ = play_sheets(state, {"a": parse_sheet("A/A")}, TableDice(1, 1))
    assert after.planes["g"].damage == 3 and "tailing" not in after.planes["a"].marks


def test_switches_adjust_a_preset_wherever_it_is_written():
    stock = default_rules()
    assert (preset_of(stock), stock.optional, stock.sequence) == ("club", (), "written")
    everything = with_switches(stock, {"preset": "Everything"})
    assert len(everything.optional) == 8 and preset_of(everything) == "everything"
    mixed = with_switches(stock, {"energy": "no", "preset": "everything", "sequence": "cockpit"})
    assert (len(mixed.optional), mixed.sequence, preset_of(mixed)) == (7, "cockpit", "")
    assert with_switches(stock, switches_of(mixed)) == mixed
    with pytest.raises(ValueError, match="unknown sequence"):
        with_switches(stock, {"sequence": "cokpit"})


def test_a_rules_file_can_change_an_optional_rules_numbers(tmp_path):
    path = tmp_path / "rules.yaml"
    path.write_text("criticals: true\ntuning:\n  criticals: {resolve: 14}\n")
    rules = load_rules(path)
    assert (rules.tuning["criticals"]["resolve"], rules.tuning["criticals"]["fire_damage"]) == (
        14,
        2,
    )


@pytest.mark.parametrize(
    ("wingman", "cause"), [("B", ""), ("g", "same side"), ("x", "no aircraft")]
)
def test_a_battle_file_declares_a_wingman(tmp_path, wingman, cause):
    path = tmp_path / "battle.yaml"
    path.write_text(
        f"aircraft:\n- {{id: a, side: allied, type: scout-1917, wingman: {wingman}}}\n"
        "- {id: b, side: allied, type: scout-1917}\n- {id: g, side: german, type: scout-1917}\n"
    )
    if cause:
        with pytest.raises(BadFile, match=cause):
            load_battle(path, stock_catalogue())
    else:
        assert load_battle(path, stock_catalogue()).scenario.entries[0].marks == {"wingman": "b"}
