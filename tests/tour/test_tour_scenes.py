from dataclasses import replace

import pytest

from game.core.events import Hurt
from game.files.aces import aces
from game.files.battle import WrittenTurn, list_scenarios
from game.files.catalogue import load_catalogue
from game.match.battle_file import play_file, seats_of
from game.match.finished import FinishedBattle
from game.match.host import Host
from game.match.match import Match
from game.match.seats import Seat
from game.match.storage import load_match, new_save_path, save_match
from game.scenes.opening import opener
from game.tour import honours, storage
from game.tour.honours import duel_with
from game.tour.offers import offers
from game.tour.records import LEADER
from game.ui.board.camera import world
from tests.support import campaigns
from tests.support.tours import after_a_sortie, fly, new_tour, settled, stored, stored_unflown
from tests.support.window import Player

SMALL = 1024, 600


def test_one_result_screen_leads_to_the_next_take_off_and_offers_the_debrief():
    stored(after_a_sortie(), landed=False)
    player = Player(SMALL)
    player.click("resume")
    assert player.at == "ReportScene" and player.faults() == []
    player.click("debrief")
    assert player.at == "SortieDebrief"
    player.click("go")
    player.click(next(id for id in player.ids if id.startswith("prize:")))
    player.click("wingman:3", "fly:1")
    assert player.at == "OrdersScene"
    assert player.scene.session.task.crew["f1"] == 3


def test_a_new_chapter_brings_machines_to_choose_from():
    tour = fly(fly(new_tour()))
    player = Player(SMALL)
    opener(stored((tour, settled(tour))))(player.app)
    player.click("go")
    assert player.at == "ArrivalScene" and player.faults() == []
    player.click("mount:nieuport-17", "go")
    assert "Nieuport 17" in player.text() and player.faults() == []


def test_quitting_undoes_neither_the_choice_nor_a_turn():
    player = Player(SMALL)
    player.click("tour", "side:german")
    player.fill("name", "Zoë <b>")
    player.click("new", "fly:2")
    player.fly_straight()
    player.wait_while("WaitingScene")
    flown = player.scene.session.match.turns
    player.app.quit()
    again = Player(SMALL)
    opener(storage.TOURS.paths()[0])(again.app)
    assert again.scene.session.match.turns == flown != []
    again.click("menu")
    assert "end" not in again.ids
    again.click("leave")
    assert [id for id in again.ids if id[:4] == "fly:" and again.ui.controls[id].action] == [
        "fly:2"
    ]
    assert "Zoë <b>" in again.text()


def test_a_sortie_that_is_a_dogfight_shows_who_leads_on_points():
    tour = next(t for t in map(new_tour, range(30)) if not offers(t)[0].scenario.missions)
    path = stored_unflown(tour)
    player = Player()
    opener(path)(player.app)
    player.click(f"fly:{offers(tour)[0].task.risk}")
    assert player.at == "OrdersScene" and "on points" in player.scene.note[0]


def test_an_interception_names_the_quarry_and_says_when_to_go_home(monkeypatch):
    spies = ((t, o) for t in map(new_tour, range(60)) for o in offers(t) if o.task.kind == "spy")
    tour, offer = next((t, o) for t, o in spies if o.task.risk > 1)
    path = stored_unflown(tour)
    player = Player(SMALL)
    opener(path)(player.app)
    player.click(f"fly:{offer.task.risk}")
    session = player.scene.session
    state = session.match._state
    spy = next(plane for plane in state.planes.values() if plane.type.kind == "two-seater")
    assert f"{spy.name} flies the" in player.text() and player.faults() == []
    state.turn, state.planes[LEADER].at = 2, (12, 6)
    assert session.advice(print) is None
    spy.status = "down"
    assert session.advice(print).title == "Now meet the enemy"
    monkeypatch.setattr(Match, "all_events", lambda _: [Hurt(spy.id, "burst", 1, LEADER)])
    assert session.advice(print).text.endswith("Get back west of your own trench.")
    state.turn = state.field.turn_limit
    assert session.advice(print).title == "Fuel for 1 turn"
    state.planes[LEADER].at = (2, 6)
    assert session.advice(print).text.endswith("Stay west of your own trench.")


def taking_off(kind):
    found = ((t, o) for t in map(new_tour, range(99)) for o in offers(t) if o.task.kind == kind)
    tour, offer = next(found)
    player = Player()
    opener(stored_unflown(tour))(player.app)
    player.click(f"fly:{offer.task.risk}")
    return player, player.scene.session


def test_an_escort_is_not_sent_home_early_and_is_told_when_his_charge_is_lost(monkeypatch):
    player, session = taking_off("lame-duck")
    assert player.scene.note == ("The lame duck", "Bring the two-seater back over your lines")
    assert "The mission counts only" not in player.text()
    state = session.match._state
    state.turn = 2
    assert session.advice(print).id == "engage" and "objective" in session.withheld()
    enemy = state.flight("german")[0]
    monkeypatch.setattr(Match, "all_events", lambda _: [Hurt(enemy.id, "burst", 1, LEADER)])
    assert session.advice(print) is None and not session.withheld()
    next(p for p in state.flight("allied") if p.type.kind == "two-seater").status = "down"
    assert session.advice(print).title == "The mission has failed"


def test_a_sortie_opens_with_its_balloon_in_view():
    player, _ = taking_off("guard")
    assert world(player.scene.seen.sites[0].at) in player.scene.action()


@pytest.mark.parametrize(
    ("stakes", "told"), [("spared", "Given up for dead."), ("final", "Killed.")]
)
def test_the_debrief_does_not_bury_a_leader_who_got_back(stakes, told):
    tour = new_tour(stakes=stakes)
    path = stored((tour, settled(tour, won=False)))
    player = Player()
    opener(path)(player.app)
    player.click("debrief")
    assert told in player.scene.story_of(player.scene.seen.planes[LEADER])


def test_a_lost_tour_ends_at_a_memorial_and_goes_on_the_board():
    tour = fly(new_tour(stakes="final", name="Algy"), won=False)
    stored_unflown(tour)
    player = Player(SMALL)
    assert "resume" not in player.ids
    player.click("tour", "past:0")
    assert "In memory of Algy" in player.text() and player.faults() == []
    player.click("back")
    assert player.at == "ToursScene"


def test_a_damaged_tour_offers_its_backup():
    path = stored(after_a_sortie())
    path.write_text("{")
    player = Player(SMALL)
    player.click("tour", "open:0")
    assert path.name in player.text().replace(" ", "")
    player.click("answer:1")
    assert player.at == "ReportScene"


def won(battle, damage=0, seats=None):
    match = Match.begin(battle.scenario, seats or seats_of(battle), 1)
    match.play_turn()
    for plane in match._state.planes.values():
        if seats_of(battle)[plane.id].human:
            plane.damage = damage
        else:
            plane.status = "down"
    match.end("one-side-left")
    return FinishedBattle(match)


def test_medals_are_kept_and_a_win_opens_the_next_rung():
    duel = duel_with(aces()["rauch"])
    assert honours.enter(won(duel, damage=7), duel) == ["Win", "Win within 7 turns"]
    assert honours.enter(won(duel), duel) == ["Win with half your strength"]
    kept = honours.players_honours()[0]
    assert kept.of(duel) == (2, (0, 1, 2), 1)
    assert [honours.rungs_open(kept, side) for side in ("allied", "german")] == [2, 1]
    assert not honours.is_attempt(won(duel, seats=dict.fromkeys(duel.players, Seat("A"))), duel)


def test_a_duel_flown_in_the_window_is_entered_once():
    player = Player(SMALL)
    player.click("tour", "ladder", "rung:1")
    assert player.ui.controls["take-off"].disabled
    player.click("rung:0", "take-off")
    session = player.scene.session
    session.match._state.planes["p2"].status = "down"
    player.fly_straight()
    player.wait_while("WaitingScene", "LiveResolution")
    assert player.at == "DebriefScene" and "3 new medals" in player.app.notice
    assert "Win within 7 turns" in player.text() and player.faults() == []
    assert "Capt. Hale" in player.text()
    player.click("leave")
    assert player.scene.rung == 1
    opener(session.path)(player.app)
    assert [best.flown for best in honours.players_honours()[0].best.values()] == [1]


def test_a_win_from_a_turn_that_was_taken_over_earns_nothing_even_after_a_resume():
    duel = duel_with(aces()["rauch"])
    again = won(duel).taken_over(0, {"p1"}, 2)
    again._state.planes["p2"].status = "down"
    save_match(again, path := new_save_path())
    player = Player(SMALL)
    opener(path)(player.app)
    player.fly_straight()
    player.wait_while("WaitingScene", "LiveResolution")
    assert player.at == "DebriefScene" and player.scene.result.mood == "victory"
    assert honours.players_honours() == (honours.Honours(), None)
    assert honours.is_attempt(won(duel), duel)


def test_an_eased_copy_of_a_scenario_neither_earns_its_medals_nor_shows_them(tmp_path):
    original = list_scenarios(load_catalogue())[0].battle
    own, enemy = original.scenario.entries
    eased = replace(original.scenario, entries=(own, replace(enemy, damage=9)))
    copy = replace(original, scenario=eased)
    save_match(won(original)._match, path := tmp_path / "battle.json")
    assert honours.is_attempt(FinishedBattle(load_match(path)), original)
    assert not honours.is_attempt(won(copy), original)
    honours.enter(won(copy), copy)
    kept = honours.players_honours()[0]
    assert kept.of(copy).medals and not kept.of(original).medals


def test_every_stock_scenario_has_a_difficulty_and_three_medals():
    for listed in list_scenarios(load_catalogue()):
        assert listed.battle.difficulty and honours.has_medals(listed.battle)
        assert len(honours.medal_tasks(listed.battle)) == 3


@pytest.mark.parametrize(("winner", "pages"), [("german", 1), ("allied", 2)])
def test_alone_in_a_campaign_only_your_own_pages_are_shown(winner, pages):
    war = campaigns.Result(campaigns.form(campaigns.club(("Ann",), ()), (1, 2))).record([winner])
    campaigns.stored(war)
    player, shown = Player(SMALL), set()
    player.click("resume")
    war = player.scene.campaign
    while player.at == "CeremonyScene":
        shown.add((player.scene.career.name, player.scene.sortie.step))
        player.click(next((id for id in player.ids if id.startswith("skill:")), "go"))
    assert {name for name, _ in shown} == {"Ann"}
    assert len({step for _, step in shown} - {"promotion"}) == pages
    assert all(bool(c.bonuses) == (c.nation == winner) for c in war.careers)


def test_a_namesake_wins_neither_a_duels_medals_nor_another_scenarios():
    duel = duel_with(aces()["rauch"])
    easy = replace(duel, players={**duel.players, "p2": "random"})
    honours.enter(won(easy), easy)
    kept = honours.players_honours()[0]
    renamed = replace(easy, scenario=replace(easy.scenario, name="Other", briefing="Reworded."))
    assert kept.of(easy).medals and kept.of(renamed) == kept.of(easy)
    assert not kept.of(duel).flown and not kept.of(replace(easy, par=1)).flown


def test_a_copy_with_fixed_dice_wins_only_its_own_medals_and_one_with_another_par_shares_a_win():
    duel = duel_with(aces()["rauch"])
    flown = won(duel)
    fixed, other_dice = (replace(duel, seed=flown.seed + n) for n in (0, 1))
    lenient = replace(duel, par=30)
    assert honours.attempted(flown, [duel, fixed, other_dice]) == [fixed]
    assert honours.attempted(flown, [duel, duel, lenient, other_dice]) == [duel, lenient]
    assert honours.attempted(flown, [other_dice]) == [other_dice]  # as after Rematch


def test_no_medal_once_a_player_has_written_the_rivals_sheet():
    duel = duel_with(aces()["rauch"])
    seats = seats_of(duel)
    lent = Match.begin(duel.scenario, seats, 1)
    Host(lent).reseat("p2", Seat("Stooge"))
    Host(lent).reseat("p2", seats["p2"])
    written = play_file(replace(duel, turns=(WrittenTurn({}, {}, {}, 1),)), seats, 1)
    friend = Match.begin(duel.scenario, seats, 1)
    Host(friend).reseat("p1", Seat("A friend"))
    for match, counts in ((lent, False), (written, False), (friend, True)):
        match.end("one-side-left")
        save_match(match, path := new_save_path())
        assert honours.is_attempt(FinishedBattle(load_match(path)), duel) == counts


def test_the_ladder_shows_what_is_won_however_it_is_reached():
    duel = duel_with(aces()["rauch"])
    honours.enter(won(duel), duel)
    player = Player(SMALL)
    player.click("tour", "ladder", "rung:0")
    assert "Best: a win" in player.text()
