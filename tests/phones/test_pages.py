"""What a phone is shown and may do, through the real server."""

import pytest

from game.core.sheet import parse_sheet
from game.match.seats import Seat
from game.match.storage import load_match
from game.scenes.opening import open_match, read_match
from game.scenes.table import phones as codes
from game.sheet import form
from game.ui.board.camera import world
from tests.support.battles import balloon, plane, scenario
from tests.support.phones import Phone, evening, scan, two_a_side, use_phones
from tests.support.serving import STRANDED
from tests.support.window import Player

DUEL = {"a": Seat("Ann"), "g": Seat("Bob")}
LAST_BURST = scenario(plane("a", at=(8, 9), name="Algy"), plane("g", at=(8, 7), damage=9))


def table(*names, **more):
    player = evening(size=(1024, 600), **more)
    use_phones(player)
    return player, *scan(player, *names)


def offered(phone, id):
    sheet = phone.page["sheet"]
    rows = *sheet["moves"], sheet["shots"], sheet["foot"], *(row for _, row in sheet["extras"])
    return next(button for row in rows for button in row if button["id"] == id)


def test_the_turn_plays_once_phones_laptop_and_computer_have_all_sealed():
    seats = {"a": Seat("Ann"), "a2": Seat(ai="novice"), "g": Seat("Bob"), "g2": Seat("Dee")}
    player, ann, bob = table("Ann", "Bob", seats=seats)
    ann.seal("A/A L R")
    player.click("ready")
    bob.seal("L L A")  # while Dee has the laptop
    player.frame()
    assert [draft.who for draft in player.scene.shown] == ["g"]
    player.type("A R R")
    player.click("seal")
    player.wait_while("WaitingScene")
    orders = player.scene.session.match.turns[0].orders
    assert [str(orders[who]) for who in ("a", "g", "g2")] == ["A/A L R", "L L A", "A R R"]
    assert ann.look()["headline"] == "Look at the laptop" and "map" not in ann.page
    player.wait_while("LiveResolution")
    player.frame()
    assert ann.look()["turn"].startswith("Turn 2") and ann.boxes()[0] == "Move?"


def test_a_page_has_odds_undo_reasons_and_who_is_writing():
    _, ann, bob = table("Ann", "Bob")
    bob.seal("A A A")
    assert dict(ann.look()["roll"]) == dict.fromkeys(("Ann", "Cy", "Dee"), "writing") | {
        "Bob": "sealed"
    }
    ann.write("A A")
    assert offered(ann, "fire:A")["figure"] in ("Good", "Fair", "Poor", "Unlikely")
    assert offered(ann, "move:A")["danger"]
    ann.tap("undo", "move:I")
    assert ann.boxes() == ["A", "I", "Move?"] and "or you spin" in ann.page["sheet"]["told"]
    reason = offered(ann, "move:BR")["refused"]
    assert "Not allowed" in reason and ann.send("move:BR") == (422, reason.encode())


def test_a_table_without_aids_sends_no_odds():
    player = evening()
    settings = player.app.settings
    settings.show_likely = settings.show_hit_chance = settings.show_danger = False
    use_phones(player)
    (ann,) = scan(player, "Ann")
    ann.write("A A")
    assert not offered(ann, "fire:A")["figure"] and not offered(ann, "move:A")["danger"]


def test_a_player_with_two_aircraft_writes_both_and_nobody_elses():
    player, ann = table("Ann", seats={"a": Seat("Ann"), "a2": Seat("Ann"), "g": Seat("Bob")})
    assert ann.send("aircraft:g")[0] == 422
    ann.write("A A A")
    ann.tap("next")
    ann.seal("L L L")
    sealed = player.scene.session.host.sealed_by_players("allied")
    assert sealed == {"a": parse_sheet("A A A"), "a2": parse_sheet("L L L")}


def test_the_optional_rules_orders_are_written_too():
    player, ann = table("Ann", battle=two_a_side(rules={"gunnery": True, "reactions": True}))
    ann.write("A/A")
    ann.tap("burst:long", "react:evade")
    ann.seal("A A")
    sealed = player.scene.session.host.sealed_by_players("allied")
    assert sealed == {"a": parse_sheet("A/A+ A A react=evade")}


def test_under_initiative_the_second_waits_and_is_then_shown_the_first_ones_moves():
    duel = scenario(plane("a"), plane("g", at=(9, 3)), rules={"sequence": "initiative"})
    _, *phones = table("Ann", "Bob", battle=duel, seats=DUEL)
    first, second = sorted(phones, key=lambda phone: "sheet" not in phone.page)
    assert second.page["headline"] == "Wait a moment"
    first.seal("L L A")
    assert "path enemy" in [mark["look"] for mark in second.look()["map"]["layers"][1]]
    assert not first.look()["foot"] and first.send("reopen")[0] == 422


def test_the_cockpit_is_worked_from_a_phone_and_the_laptop_in_turn():
    duel = scenario(plane("a"), plane("g", at=(9, 3)), rules={"sequence": "cockpit"})
    player, bob = table("Bob", battle=duel, seats=DUEL)
    assert bob.page["headline"] == "Set your next move"
    bob.tap("move:L", "seal")
    player.click("ready")
    assert player.at == "ControlsScene" and player.scene.plane.id == "a"


def test_a_phone_is_told_nothing_of_a_turn_that_the_laptop_is_still_showing():
    player, ann, bob = table("Ann", "Bob", battle=LAST_BURST, seats=DUEL)
    ann.seal("A/A")
    bob.seal("A")
    player.frame()
    assert player.at == "LiveResolution" and bob.request("GET", "turn?n=1")[0] == 409
    assert bob.look()["headline"] == "Look at the laptop" and "lately" not in bob.page
    player.wait_while("LiveResolution")
    assert bob.look()["headline"] == "Defeat" and "Shot down by Algy" in bob.text()
    assert bob.turn(1)["summary"].startswith("You went down: shot down by Algy.")


def test_a_rescue_is_answered_on_the_phone_while_the_laptop_waits(tmp_path):
    (path := tmp_path / "stranded.yaml").write_text(STRANDED)
    player = Player((1024, 600))
    open_match(player.app, *read_match(path))
    use_phones(player)
    (cy,) = scan(player, "Cy")
    player.wait_while("LiveResolution")
    assert player.at == "TableScene" and cy.look()["headline"] == "A comrade is down"
    cy.tap("go-home")
    player.wait_while("TableScene", "LiveResolution")
    assert player.at == "DebriefScene" and cy.look()["id"] == "debrief"


def test_a_later_phase_is_not_written_first_and_a_blank_second_aircraft_is_asked_about():
    _, ann = table("Ann", seats={"a": Seat("Ann"), "a2": Seat("Ann"), "g": Seat("Bob")})
    assert ann.send("box:2") == (422, b"Phases are written in order, and phase 1 is next.")
    ann.write("A/A L R")
    (doubt,) = ann.tap("next", "seal")["sheet"]["doubts"]
    assert doubt.startswith("Nothing is written for Biggles")
    assert ann.tap("seal")["blocks"][0]["lines"] == [
        ["Algy", "1. Ahead, fire ahead · 2. Left turn · 3. Right turn"],
        ["Biggles", "Straight ahead, holding fire"],
    ]


def test_a_doubtful_sheet_is_asked_about_and_a_second_seal_does_nothing():
    player, ann, cy = table("Ann", "Cy")
    ann.seal("A A A")
    assert ann.send("seal", step=0)[0] == 409 and ann.send("move:A")[0] == 422
    cy.look()
    cy.write("A/A L L")
    assert cy.tap("seal")["sheet"]["doubts"] == ["In phase 1, Biggles's burst will hit Algy."]
    cy.tap("change")
    assert cy.boxes() == ["A", "L", "L"]
    assert list(player.scene.session.host.sealed_by_players("allied")) == ["a"]


def test_a_sheet_is_reopened_from_the_phone():
    player, ann = table("Ann")
    ann.seal("A A A")
    ann.tap("reopen", "undo")
    ann.seal("R")
    assert str(player.scene.session.host.sealed_by_players("allied")["a"]) == "A A R"


def test_the_laptop_goes_on_from_a_phones_half_written_sheet():
    player, ann, _ = table("Ann", "Cy")
    ann.write("A L")
    player.click("write-here:0", "answer:1")
    assert str(player.scene.draft.sheet) == "A L"
    assert ann.send("move:A")[0] == 409 and ann.look()["headline"] == "Go to the laptop"


def test_a_code_shows_until_it_is_claimed_and_a_seat_can_be_taken_back():
    player, ann = table("Ann")
    url = player.app.phones.url("Ann")
    assert player.text().count("New code") == 3 and "Connected" in player.text()
    assert Phone(url, player).request("GET", "state")[0] == 403
    player.click("new-code:0")
    assert ann.request("GET", "state")[0] == ann.send("move:A")[0] == 404
    assert player.app.phones.url("Ann") != url and player.scene.player == "Ann"
    assert all(word in player.text() for word in ("same Wi-Fi", "guest network", "firewall"))


def test_after_a_restart_the_phone_finds_its_battle_with_its_sheet_still_sealed():
    player, ann = table("Ann")
    ann.seal("L A R")
    path = player.scene.session.path
    ann.player = again = Player((1024, 600))
    open_match(again.app, load_match(path), path)
    use_phones(again)
    again.frame()
    assert ann.look()["headline"] == "Sealed"
    ann.tap("reopen")
    assert ann.boxes() == ["L", "A", "R"]


@pytest.mark.parametrize("way", [("stop-phones",), ("menu", "stop-phones"), ("menu", "quit")])
def test_nothing_listens_once_phones_or_the_game_are_stopped(way):
    player, ann = table("Ann")
    player.click(*way)
    ann.player = None
    with pytest.raises(ConnectionRefusedError):
        ann.look()


def test_a_phone_stands_by_between_battles_and_keeps_its_link():
    player, ann = table("Ann")
    match = player.scene.session.match
    player.click("menu", "leave")
    assert ann.send("move:A")[0] == 409 and ann.look()["headline"] == "Stand by"
    open_match(player.app, match, None)
    player.frame()
    assert "sheet" in ann.look()


def far_apart(*names, **mission):
    entries = plane("a", at=(14, 9)), plane("g", at=(45, 20))
    return table(*names, battle=scenario(*entries, size=(60, 30), **mission), seats=DUEL)


def routes(phone):
    return [button["id"] for button in phone.page["sheet"]["autopilot"]]


def test_a_phone_and_the_laptop_return_to_base_together():
    player, ann = far_apart("Ann", allied="air-supremacy", german="air-supremacy")
    match = player.scene.session.match
    assert "can still help" in ann.tap("return-to-base")["sheet"]["doubts"][0]
    ann.tap("change")
    assert not match.sealed()
    assert "The computer flies you" in ann.tap("return-to-base", "return-to-base")["text"]
    player.click("ready", "return-to-base", "answer:0")
    player.wait_while("WaitingScene", "LiveResolution")
    assert player.at == "DebriefScene" and len(match.turns) > 3
    assert "home" in [each.status for each in match.view(None).planes.values()]


def test_phones_fly_on_until_something_is_near_and_are_told_what():
    player, ann, bob = far_apart("Ann", "Bob")
    assert routes(ann) == ["fly-on"]
    ann.tap("fly-on")
    bob.tap("fly-on")
    player.wait_while("WaitingScene", "LiveResolution")
    player.frame()
    bob.look()
    assert player.scene.seen.turn > 2 and routes(bob) == ["fly-on"]
    assert ["Take the controls", "The edge of the map is near."] in ann.look()["notes"]
    assert routes(ann) == [] and ann.send("fly-on")[0] == 422


def test_a_route_that_is_reopened_is_forgotten():
    player, ann, _ = far_apart("Ann", "Bob", allied="air-supremacy", german="air-supremacy")
    ann.tap("return-to-base", "return-to-base", "reopen")
    while ann.boxes()[0] != "Move?":
        assert routes(ann) == []
        ann.tap("undo")
    ann.tap("fly-on")
    assert not player.scene.session.host.sealed_by_players("allied")["a"].boxes


def test_the_codes_give_way_to_the_board_after_a_turn_though_not_all_have_scanned():
    player, ann = table("Ann", seats=DUEL)
    ann.seal("A A A")
    assert "Scan your code" in player.text()
    player.click("ready")
    player.fly_straight()
    player.wait_while("WaitingScene", "LiveResolution")
    assert player.at == "HandOverScene" and "Scan your code" not in player.text()
    player.click("phones")
    assert "Scan your code" in player.text()


def test_a_tag_is_not_put_on_the_aircraft_behind():
    astern = scenario(plane("a", at=(8, 9)), plane("g", at=(8, 10)))
    _, ann = table("Ann", battle=astern, seats=DUEL)
    tags = {mark.get("label"): mark["at"] for mark in ann.page["map"]["layers"][2]}
    assert tags["You · 10"][1] < world((8, 9)).y < world((8, 10)).y < tags["g · 10"][1]


def test_tags_name_the_players_and_one_without_a_seat_is_told_how_to_get_one():
    player, ann = table("Ann")
    tags = {mark.get("label"): mark.get("player") for mark in ann.page["map"]["layers"][2]}
    assert tags["Gustav · 10"] == "Bob"
    player.click("menu", "seats")
    player.choose("seat:a", "Cy")
    player.click("done")
    assert "Change seats" in ann.look()["text"]


def test_the_typist_is_told_who_must_not_see_the_paper_sheets():
    player, bob = table("Bob")
    player.click("paper", "type-in")
    assert "have yet to seal: Bob." in player.text()
    bob.seal("A A A")
    assert "yet to seal" not in player.text()


def test_the_next_step_of_a_mission_is_spelt_out_above_the_moves():
    done = {"allied": ("balloon-bust", 1), "sites": (balloon((55, 3), points=0),)}
    _, ann = far_apart("Ann", **done)
    assert "leave by the west edge" in ann.page["sheet"]["told"]
    assert ann.tap("return-to-base")["headline"] == "Sealed"


def test_phones_that_are_started_away_from_the_board_say_when_the_codes_will_come():
    player = evening(two_a_side(rules={"sequence": "opposed"}))
    use_phones(player)
    assert "codes will be shown" in player.app.notice


def test_all_the_codes_are_of_one_size(monkeypatch):
    rooms, draw = set(), codes._code
    monkeypatch.setattr(codes, "_code", lambda url, room: rooms.add(room) or draw(url, room))
    seats = {who: Seat(who) for who in ("a", "a2", "g", "g2")}
    player = evening(seats=seats, size=(1024, 600))
    use_phones(player)
    player.frame()
    assert len(rooms) == 1


def test_a_new_line_of_the_order_sheet_shows_on_the_laptop_and_the_phone(monkeypatch):
    usual = form.facts
    added = form.Fact("Fuel", "half a tank", "")
    monkeypatch.setattr(form, "facts", lambda draft: iter((*usual(draft), added)))
    player, ann = table("Ann", seats=DUEL)
    assert "Fuel half a tank" in ann.look()["sheet"]["card"]["facts"]
    player.frame()
    player.click("ready")
    assert "Fuel half a tank" in player.text() and player.faults() == []
