from itertools import pairwise, product

import pytest

from game.campaign.records import NotAllowed
from game.core.aircraft import NATIONS, RANKS
from game.core.character import damage_through
from game.core.events import Downed, Hurt, Left
from game.core.hexes import distance
from game.core.war import briefs, scoring
from game.files.aces import aces
from game.files.rereading import check_type
from game.tour import aftermath, battle, epilogue, flight, lessons, rivals, wording
from game.tour.history import history
from game.tour.offers import jobs, offer_for, offers
from game.tour.patterns import patterns
from game.tour.records import BILLETS, DEPOT, LEADER, RIDGE, RISKS, Job
from tests.support.tours import fly, new_tour, offer_at, settled


def begun(tour, kind, risk=1, rival=""):
    battle.accept(tour, offer_for(tour, Job(kind, risk, RIDGE, rival=rival)))
    match = battle.begin_match(tour)
    match.play_turn()
    return match, match._state.planes


def land(tour, match):
    match.end("turn-limit")
    aftermath.record(tour, match)
    aftermath.close_report(tour)
    return tour.results[-1]


def send_home(match, who):
    plane = match._state.planes[who]
    plane.status, plane.at = "home", (-1, 5)
    match.turns[-1].events.append(Left(who, "home"))


def shoot_down(match, who, by="e1"):
    plane = match._state.planes[who]
    plane.status, plane.fate = "down", "killed"
    match.turns[-1].events.append(Downed(who, "burst", (by,)))


@pytest.mark.parametrize("nation", NATIONS)
def test_every_pattern_can_be_flown_and_starts_within_two_turns_of_the_guns(nation):
    for seed, (kind, risk) in enumerate(product(patterns(), RISKS)):
        tour = new_tour(seed, nation)
        offer = offer_for(tour, Job(kind, risk, RIDGE))
        state = battle.match_for(tour, offer).umpires_state()
        up = state.on_map()
        assert len({plane.at for plane in up}) == len(up)
        assert all(state.field.holds(plane.at) for plane in up)
        gap = min(distance(a.at, b.at) for a in up for b in up if a.side != b.side)
        assert 1 < gap <= 10, (kind, risk)  # the slowest close by eight, and fire at two
        assert [who for who, seat in offer.seats.items() if seat.human] == [LEADER]
        for side, mission in state.missions:
            to_do = scoring.unfinished(state, side) or scoring.accomplished(state, side)
            assert to_do or mission.id == briefs.AIR_SUPREMACY, (kind, risk, side)


@pytest.mark.parametrize("nation", NATIONS)
def test_a_bold_pilot_meets_every_ace_rises_slowly_and_meets_his_rival_last(nation):
    tour, days, ranks = new_tour(3, nation), [], []
    while not tour.ending:
        days.append({job.kind for job in jobs(tour)})
        assert jobs(tour) == [offer.task.job for offer in offers(tour)]
        ranks.append(fly(tour, risk=3).leader.rank)
    assert [len(kinds) for kinds in days] == [3] * 17 + [1]
    assert not any(today & tomorrow for today, tomorrow in pairwise(days))
    assert len(set().union(*days)) >= 17 and len(tour.rivals) == 8
    assert ranks.index(len(RANKS) - 1) + 1 == 12
    assert len(tour.airman(tour.leader).lessons) == len(history().lessons_at)
    assert tour.results[-1].task.rival == tour.nemesis and tour.rivals[tour.nemesis].met == 6
    assert (tour.ending, epilogue.close_of(tour)) == ("armistice", "settled")
    told = " ".join(each.text for each in epilogue.epilogue(tour))
    assert all(man.name in told for man in (*tour.war.careers, *rivals.enemy_aces(nation)))
    with pytest.raises(NotAllowed):
        battle.accept(tour, offers(tour)[0])


def test_a_second_tour_has_other_people():
    tours = [new_tour(seed) for seed in range(8)]
    assert len({tour.nemesis for tour in tours}) >= 3
    assert len({tour.airmen[2].character for tour in tours}) >= 3
    assert len(set(map(rivals.grudge, tours))) >= 2


@pytest.mark.parametrize(
    ("stakes", "down", "close"),
    [
        ("spared", "e1", "settled"),
        ("spared", "", "unfinished"),
        ("spared", LEADER, "beaten"),
        ("replaced", LEADER, "fallen"),
    ],
)
def test_only_a_kill_wins_the_last_duel_and_the_ending_follows_it(stakes, down, close, monkeypatch):
    monkeypatch.setattr(aftermath, "is_the_last", lambda tour: True)
    tour = new_tour(stakes=stakes)
    match, planes = begun(tour, "last-duel", 3, tour.nemesis)
    planes["e1"].damage = planes["e1"].strength - 1
    match.turns[-1].events.append(Hurt("e1", "burst", 1, LEADER))
    if down:
        shoot_down(match, down, LEADER if down == "e1" else "e1")
    assert land(tour, match).success == (close == "settled")
    assert epilogue.close_of(tour) == close
    assert rivals.grudge(tour, "him", "his").keepsake in epilogue.epilogue(tour)[1].text


def test_only_a_lesson_on_offer_can_be_taken_and_only_once():
    tour = new_tour()
    aftermath.record(tour, settled(tour, risk=3))
    due = aftermath.lessons_due(tour)
    assert [each.way for each in due] == list(lessons.syllabus().ways)
    with pytest.raises(NotAllowed):
        aftermath.close_report(tour, "marksman")
    aftermath.close_report(tour, due[0].id)
    with pytest.raises(NotAllowed):
        aftermath.close_report(tour, due[0].id)
    assert tour.airman(tour.leader).lessons == [due[0].id]


def test_lessons_and_wounds_reach_the_aircraft_that_is_flown():
    tour = new_tour()
    tour.mount, man = "airco-dh2", tour.airman(tour.leader)
    man.lessons = ["immelmann", "tight-turn", "engine", "sight", "swivel-gun"]
    plane = battle.match_for(tour, offer_for(tour, Job("duel", 1, RIDGE))).view(None).planes[LEADER]
    assert (plane.pilot.skills, plane.type.swings.total) == (("immelmann",), 3)
    assert (plane.handling.climbs, plane.strength, plane.ammo) == (2, 7, 7)
    fire = [damage_through(plane.type, side, tour.war.rules) for side in range(4)]
    assert fire == [(2, 7, 6, 5, 4), (2, 7, 6, 5, 4), (3, 2), ()]
    man.wound = 1
    hurt = offer_for(tour, Job("duel", 1, RIDGE)).scenario.entries[0].type
    assert (hurt.swings.total, hurt.fancy_moves) == (2, False)


def test_any_scout_with_any_lessons_is_a_type_that_a_save_can_hold(tmp_path):
    tour, syllabus = new_tour(), lessons.syllabus()
    every = [*syllabus.lessons.values(), syllabus.wound]
    scouts = {t.id: t for c in history().chapters for n in NATIONS for t in c.flown(n, "scout")}
    for scout, learnt in product(scouts.values(), (every, every[2:3], every[-1:])):
        check_type(lessons.fitted(scout, learnt, tour.war.rules), tmp_path)
    tight = syllabus.lessons["tight-turn"]
    wasted = [wording.is_wasted(tour, tight, scouts[id]) for id in ("sopwith-pup", "se5a")]
    assert wasted == [True, False]


@pytest.mark.parametrize(("depot", "carried"), [(-2, 2), (0, 1), (2, 0)])
def test_damage_carries_over_by_how_the_depot_stands(depot, carried):
    tour = next(t for t in map(new_tour, range(9)) if not jobs(t)[DEPOT].attacked)
    tour.front[DEPOT] = depot
    match, planes = begun(tour, "patrol")
    planes[LEADER].damage = 4
    land(tour, match)
    assert offer_for(tour, Job("duel", 1, RIDGE)).scenario.entries[0].damage == carried


def test_a_pilot_who_is_shot_down_is_wounded_and_one_who_goes_home_is_not():
    for leave, wound in ((shoot_down, 1), (send_home, 0)):
        tour = new_tour(stakes="spared")
        tour.front[BILLETS] = 1
        match, _ = begun(tour, "patrol")
        leave(match, LEADER)
        land(tour, match)
        assert tour.airman(tour.leader).wound == wound


def test_a_wingman_who_is_never_rested_flies_like_a_novice():
    tour, levels = new_tour(), []
    mate = flight.mates(tour)[0]
    for _ in range(3):
        flight.choose_wingman(tour, mate)
        match, _ = begun(tour, "patrol")
        levels.append(match.seats["f1"].ai)
        land(tour, match)
        tour.front = [0, 0, 0]
    assert levels == ["regular", "regular", "novice"]
    assert flight.mates_in_turn(tour)[0] is not mate


def test_what_is_won_lost_or_declined_moves_the_front():
    for won in (True, False):
        tour = new_tour()
        today = jobs(tour)
        flown = next(job for job in today if not job.attacked)
        fly(tour, won, flown.risk)
        gain = flown.risk if won else -1
        assert tour.front == [gain if job is flown else -2 * job.attacked for job in today]
    for ridge, damage in ((2, [0, 1]), (-2, [1, 0])):
        (tour := new_tour()).front[RIDGE] = ridge
        entries = offer_for(tour, Job("duel", 1, RIDGE)).scenario.entries
        assert [entry.damage for entry in entries] == damage


def test_a_wingman_cheats_death_once_but_never_the_rival():
    for lucky, rival, lives in ((True, False, True), (False, False, False), (True, True, False)):
        tour = new_tour()
        mate, other = flight.mates_in_turn(tour)
        tour.airman(mate).lucky = lucky
        match, _ = begun(tour, "patrol", 3, tour.nemesis if rival else "")
        shoot_down(match, "f1")
        news = " ".join(land(tour, match).news)
        assert mate.active == lives and len(flight.mates(tour)) == 2
        assert (f"{mate.name} is dead" in news) == (f"{other.name} has not slept" in news) != lives
        assert not (lives and tour.airman(mate).lucky) and (f"{mate.name} is back" in news) == lives


def test_a_rival_who_is_left_to_hunt_does_what_the_card_said():
    tour = fly(new_tour())
    friend, warnings = rivals.quarry(tour), []
    while len(tour.results) < 5:
        if (job := offer_at(tour, 3).task.job).rival == tour.nemesis:
            warnings.append((wording.if_declined(tour, job), friend.active))
        fly(tour)
    name = friend.name.split()[-1]
    assert warnings == [
        (f"Stay away, and he {does} {name}", True) for does in ("shoots down", "kills")
    ]
    assert friend.standing == "killed" and aces()[tour.nemesis].name in friend.log[-1].story


def test_a_card_stakes_no_ground_that_a_sector_cannot_move():
    tour, job, most = new_tour(), Job("patrol", 3, RIDGE, attacked=True), history().front.most

    def card(ground):
        tour.front[RIDGE] = ground
        return wording.if_flown(tour, job, 100), wording.if_declined(tour, job)

    assert card(-most) == ("Win: +3 ground, 100 points", "")
    assert card(1 - most)[1] == "Stay away, and lose 1 ground here"
    assert card(most) == ("Win: 100 points. Lose: −2 ground", "Stay away, and lose 2 ground here")


@pytest.mark.parametrize(("fate", "told"), [("killed", "for dead"), ("prisoner", "breaks out")])
def test_the_news_says_how_the_rival_came_back(fate, told):
    tour = new_tour()
    match, planes = begun(tour, "patrol", 3, tour.nemesis)
    rival = next(each for each in planes.values() if each.pilot.ace)
    shoot_down(match, rival.id, LEADER)
    rival.fate = fate
    assert told in " ".join(land(tour, match).news) and not tour.rivals[tour.nemesis].gone


def test_no_sortie_is_won_by_a_leader_who_never_met_the_enemy():
    for met in (False, True):
        tour = new_tour()
        match, _ = begun(tour, "guard")
        match.turns[-1].events[:] = [Hurt("e1", "burst", 1, LEADER if met else "f1")]
        assert land(tour, match).success == met
    tour = new_tour()
    match, _ = begun(tour, "patrol")
    match.turns[-1].events.clear()
    send_home(match, LEADER)
    shoot_down(match, "e1", "f1"), shoot_down(match, "e2", "f1")
    assert not land(tour, match).success


def test_machines_are_chosen_only_as_a_chapter_opens():
    tour = new_tour()
    flight.choose_mount(tour, "airco-dh2")
    with pytest.raises(NotAllowed):
        flight.choose_mount(fly(tour), "nieuport-11")
    flight.choose_mount(fly(fly(tour)), "nieuport-17")
    assert flight.mount(tour).id == "nieuport-17"


@pytest.mark.parametrize("fate", ["killed", "prisoner"])
def test_what_the_loss_of_the_leader_means_is_the_players_choice(fate):
    spared, replaced, final = (
        fly(new_tour(stakes=stakes), won=False, fate=fate)
        for stakes in ("spared", "replaced", "final")
    )
    assert (spared.leader.id, spared.leader.active, spared.ending) == (1, True, "")
    assert replaced.leader.id != 1 and replaced.leader.active and len(flight.mates(replaced)) == 2
    assert (final.ending, final.leader.standing) == ("memorial", fate)
    assert spared.score < 0


def test_an_ace_who_lives_comes_back_knowing_your_sheets_and_a_dead_one_does_not():
    for fate, returns in (("safe", True), ("killed", False)):
        tour = fly(fly(new_tour(), risk=3, fate=fate))
        id = tour.results[0].task.rival
        pilots = [entry.pilot for offer in offers(tour) for entry in offer.scenario.entries]
        back = [pilot for pilot in pilots if pilot.name == aces()[id].name]
        assert bool(back) == returns and all(pilot.knows for pilot in back)


def test_a_collision_with_an_ace_counts_against_both():
    tour = new_tour()
    match, planes = begun(tour, "duel", rival=tour.nemesis)
    for plane in planes.values():
        plane.status, plane.fate = "down", "safe"
        match.turns[-1].events.append(Downed(plane.id, "collision", ()))
    land(tour, match)
    assert (tour.rivals[tour.nemesis].downed, tour.rivals[tour.nemesis].beat_you) == (1, 1)


def test_a_failed_escort_is_told_that_his_charge_went_down():
    tour = new_tour()
    match, planes = begun(tour, "camera")
    shoot_down(match, next(who for who, p in planes.items() if p.type.kind == "two-seater"))
    assert land(tour, match).why.startswith("The RE8 went down. ")


def test_a_pilot_who_sees_a_dogfight_out_is_not_logged_as_driven_off():
    tour = next(t for t in map(new_tour, range(30)) if not offers(t)[0].scenario.missions)
    battle.accept(tour, offers(tour)[0])
    match = battle.begin_match(tour)
    match._state.planes[LEADER].at = (12, 6)
    match.end("turn-limit")
    assert match.final_state().planes[LEADER].status == "driven-off"
    aftermath.record(tour, match)
    assert tour.leader.log[-1].story == "Came home."


def test_an_escorted_stranger_never_wears_a_colour_of_the_flight():
    escorts = 0
    for tour in map(new_tour, range(10)):
        for offer in offers(tour):
            ours = [e.pilot.colour for e in offer.scenario.entries if e.nation == tour.nation]
            assert 0 not in ours and len(set(ours)) == len(ours)
            escorts += len(ours) > len(offer.task.crew)
    assert escorts
