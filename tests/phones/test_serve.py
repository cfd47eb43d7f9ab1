"""`serve`: whole battles and campaigns with no window, restarts, the organiser, and refusals."""

import shutil
from pathlib import Path

import pytest

from game.campaign.storage import CAMPAIGNS
from game.core.state import Directive
from game.match.seats import Seat
from game.match.storage import load_match, saved_paths
from game.scenes.opening import open_match
from game.server.addresses import is_private
from game.server.served import read_served
from tests.support.command_line import sopwith2
from tests.support.phones import Phone, evening
from tests.support.serving import DUEL, RAID, STRANDED, Serving, new_campaign
from tests.support.window import Player

FIXTURES = Path(__file__).parents[1] / "fixtures"
WINGMAN = "  - {id: a2, side: allied, type: scout-1917, at: [14, 14], facing: N, player: random}\n"


@pytest.fixture
def serve(tmp_path):
    running = []

    def start(source=DUEL, **flags):
        if isinstance(source, str):
            (tmp_path / "battle.yaml").write_text(source)
            source = tmp_path / "battle.yaml"
        running.append(Serving(source, **flags))
        return running[-1]

    yield start
    for last in running[-1:]:
        last.stop()


def test_where_a_miss_is_not_fired_the_debrief_counts_only_hits(serve):
    game = serve("rules: {held_fire: true}" + DUEL)
    for sheet in "A A A", "A/A A/A A":
        game["Ann"].seal(sheet)
        game["Bob"].seal("A A A")
    assert "Hit with 2 bursts, did 6" in game["Ann"].text()


def test_a_duel_outlasts_restarts_and_each_is_told_who_won_and_why(serve):
    game = serve()
    game["Ann"].seal("A A A")
    game["Bob"].tap("type:a", "type:a")
    game.restart()
    assert game["Ann"].page["headline"] == "Sealed" and not game["Ann"].page["awaited"]
    assert game["Bob"].boxes() == ["A", "A", "Move?"] and game["Bob"].page["awaited"]
    game["Bob"].seal("A")
    game["Ann"].tap("watched:1")
    game.restart()
    assert [game[name].page["watched"] for name in ("Ann", "Bob")] == [1, 0]
    game["Ann"].seal("A/A A/A A")
    game["Bob"].seal("A A A")
    pages = [game[name].page for name in ("Ann", "Bob", "spectators")]
    assert [page["headline"] for page in pages] == ["Victory", "Defeat", "The Allies win"]
    assert "Shot down by Algy" in game["Bob"].text()
    lines = [text for _, _, text, *_ in game["Bob"].turn(2)["lines"]]
    assert "Gustav (you) is shot down." in lines
    assert len(saved_paths()) == 1 and load_match(saved_paths()[0]).outcome.winners == ("allied",)
    game["organiser"].tap("rematch")
    game.restart()
    assert game["Ann"].page["turn"].startswith("Turn 1 ") and len(saved_paths()) == 2


def test_a_battle_goes_to_the_window_and_comes_back_with_its_sheets_and_links(serve):
    game = serve()
    game["Ann"].write("L")
    link = game["Ann"].url.fragment
    game.stop()
    player, path = Player((1024, 600)), saved_paths()[0]
    open_match(player.app, load_match(path), path)
    player.click("ready")
    player.type("R R")
    player.click("seal")
    again = serve(path)
    assert again.hosted.phones.url("Ann").endswith(link)
    assert str(again.hosted.table.host.sealed_by_players("allied")["a1"]) == "L R R"


def test_only_the_last_of_the_turns_flown_in_the_window_is_shown_again(serve):
    player = evening(size=(1024, 600), seats={"a": Seat("Ann"), "g": Seat("Bob")})
    for _ in range(3):
        for _ in ("Ann", "Bob"):
            player.click("ready")
            player.type("L L L")
            player.click("seal")
        player.wait_while("WaitingScene", "LiveResolution")
    page = serve(saved_paths()[0])["Ann"].page
    assert (page["watched"], page["turns"]) == (2, 3)


def test_the_organiser_replaces_a_link_and_lends_a_seat_to_the_computer(serve):
    game = serve()
    lost = game["Ann"]
    lost.write("L")
    link = game["organiser"].tap("new-link:0")["blocks"][0]["link"]
    assert lost.request("GET", "state")[0] == 404
    ann = Phone(link, game)
    ann.look()
    assert ann.boxes()[0] == "L" and not game["organiser"].page["blocks"][0]["link"]
    assert game["spectators"].send("computer:1")[0] == ann.send("computer:1")[0] == 422
    game["organiser"].tap("computer:1")
    ann.seal("R A")
    game.restart()
    assert game["Bob"].page["headline"] == "The computer is flying for you"
    game["organiser"].tap("give-back:1")
    assert game["Bob"].page["turn"].startswith("Turn 2") and "sheet" in game["Bob"].page


def test_a_battle_that_a_stand_in_finished_is_told_truly(serve):
    game = serve()
    game["organiser"].tap("computer:1")
    game["organiser"].tap("end")
    assert "is flying for him" not in game["organiser"].text()
    assert "Pilots" in game["Bob"].text() and "The coach" not in game["Bob"].text()
    page = game["spectators"].page
    assert page["headline"] not in page["text"]


def test_the_summary_of_a_turn_tells_who_flew_off_the_map(serve):
    game = serve(DUEL.replace("at: [8, 3], facing: S", "at: [8, 1], facing: N"))
    game["Ann"].seal("L L L")
    game["Bob"].seal()
    assert "Gustav flies off the map" in game["Ann"].page["lately"]


def test_the_last_summary_does_not_call_survivors_driven_off(serve):
    game = serve("turn_limit: 1" + DUEL.replace("[8, 14]", "[20, 14]"))
    for name in ("Ann", "Bob"):
        game[name].seal("L L L")
    assert game["Ann"].page["id"] == "debrief" and "driven off" not in game["Ann"].page["lately"]


def test_nothing_sent_to_an_enemy_or_an_onlooker_depends_on_unplayed_orders(
    serve, monkeypatch, home
):
    def sent(sheet, order, folder):
        monkeypatch.setenv("SOPWITH2_HOME", str(folder))
        game, pages = serve(DUEL + WINGMAN), []
        ann = game["Ann"]
        for act in (int, lambda: ann.tap(order), lambda: ann.write(sheet), ann.seal):
            act()
            pages.append([game[name].received[-1] for name in ("Bob", "spectators")])
            pages[-1].append(game["organiser"].page | {"blocks": None})  # which hold a link
        assert pages[0] == pages[1] == pages[2] != pages[3]
        return game, pages

    game, one = sent("A/A A/A A/A", "wingman:a2:attack:g1", home / "one")
    seen = game.hosted.table.host.seen_by("allied").view
    assert seen.planes["a2"].directive == Directive("attack", "g1")
    game.stop()
    assert sent("DL R", "wingman:a2:home:", home / "other")[1] == one


@pytest.mark.parametrize(
    ("sequence", "asked"),
    [("opposed", {"bid", "force", "sheet"}), ("cockpit", {"controls", "fire", "reply"})],
)
def test_every_decision_of_a_sequence_is_made_on_the_page(serve, sequence, asked):
    near = DUEL.replace("[8, 3], facing: S, damage: 6", "[8, 9], facing: S")
    second = WINGMAN.replace("random", "Ann")
    game, tasks = serve(f"rules: {{sequence: {sequence}}}{near}{second}"), set()
    while not game.hosted.table.turns_watched:
        phone = next(each for name in ("Ann", "Bob") if (each := game[name]).page["awaited"])
        tasks.add(phone.page["id"].split(".")[1])
        phone.seal("A A A" if "sheet" in phone.page else "")
    assert tasks == asked and game["Ann"].turn(1)["film"]["length"] > 0


def test_a_player_is_flown_to_a_hex_and_the_page_says_why_not(serve):
    far = "map: {cols: 60, rows: 30}" + DUEL.replace("[8, 3]", "[50, 3]")
    game = serve(far)
    assert game["Ann"].send("fly-to:99,1") == (422, b"Not that way: that is off the map.")
    assert "The computer flies you" in game["Ann"].tap("fly-to:20,25")["text"]


def test_a_bomb_leaves_its_marks_and_the_sign_says_what_it_points_at(serve):
    game = serve(RAID)
    assert game["Ann"].page["map"]["signs"][1]["label"] == "Enemy target: 1 hex"
    game["Ann"].write("R/B")
    assert "bomb" in [mark["look"] for mark in game["Ann"].page["map"]["layers"][3]]
    game["Ann"].seal()
    game["Bob"].seal("A A A")
    assert "crater" in [mark["look"] for mark in game["Bob"].page["map"]["layers"][0]]


def test_leaders_choose_missions_and_bombs_in_secret(serve):
    game = serve(RAID, choose_missions=True)
    before = game["Bob"].page
    game["Ann"].tap("mission:bomber", "bombs:a1:0")
    assert "must carry" in game["Ann"].offers()["seal"]["refused"] and game["Bob"].page == before
    game["Ann"].tap("bombs:a1:4")
    game.restart()
    game["Ann"].tap("seal")
    game["organiser"].tap("decide:1")
    assert "4 bombs" in game["Ann"].page["sheet"]["card"]["facts"]
    assert game["Ann"].page["notes"][-1][0] == "Bomber"


def test_one_who_is_shot_down_is_told_why_and_his_comrade_is_asked_about_a_rescue(serve):
    game = serve(STRANDED)
    assert "Shot down by g1. Waiting for rescue" in game["Ann"].text()
    assert game["Ann"].page["roll"] == [["Cy", "deciding"]]
    game["Cy"].tap("rescue")
    game.restart()
    assert "sheet" in game["Cy"].page


def test_a_campaign_goes_from_muster_to_court_martial_and_on_to_its_next_mission(serve, tmp_path):
    game, asked = serve(path := new_campaign(tmp_path / "war.json", ("Ann", "Bob", "Cy"))), []
    game["organiser"].tap("present:2")
    while "sides" not in asked[2:]:
        name = next(name for name in ("Ann", "Bob") if game[name].page["awaited"])
        phone = game[name]
        asked.append(id := "sheet" if "sheet" in phone.page else phone.page["id"])
        if id == "sheet":
            phone.seal("A A A")
        elif id == "sides":
            phone.tap("side:allied" if name == "Ann" else "side:german")
        elif id == "charges" and "vote" not in asked:
            phone.tap(next(iter(phone.offers())))
        else:
            phone.tap("vote:no" if id == "vote" else list(phone.offers())[-1])
        if asked.count(id) == 1 and id in ("briefing", "debrief"):
            game.restart()
    assert {"briefing", "sheet", "debrief", "charges", "vote"} <= set(asked)
    campaign = CAMPAIGNS.read(path)
    assert (len(campaign.missions), campaign.sortie.number) == (1, 2)
    assert "Mission 1" in game["Cy"].text() and "Cleared of" in game["Cy"].text()


def test_a_save_of_the_first_release_is_served(serve, tmp_path):
    game = serve(Path(shutil.copy(FIXTURES / "v1" / "save.json", tmp_path)))
    assert game.hosted.table.players[0] == Seat(game["Zoë"].page["player"])


def test_a_proxy_that_keeps_its_own_name_is_let_in_once_that_is_the_public_one(serve):
    game = serve()
    forwarded = {"Host": "club.test", "Origin": "https://club.test"}
    status, reason = game["Ann"].request("GET", "state", None, forwarded)
    assert status == 403 and b"--public-url" in reason
    server = game.hosted.phones.server
    server.place = server.place._replace(public_url="https://club.test")
    assert game["Ann"].request("GET", "state", None, forwarded)[0] == 200
    assert game["Ann"].request("GET", "state", None, forwarded | {"Origin": "null"})[0] == 403


def test_a_game_is_served_only_once(serve, tmp_path):
    serve()
    result = sopwith2("serve", tmp_path / "battle.yaml", "--port", "0")
    assert result.status == 2 and "being served already" in result.err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--public-url http://example.test", "plain HTTP is refused"),
        ("--public-url example.test", "must be like"),
        ("--cert {file}", "go together"),
        ("--cert {file} --key {file}", "not a PEM certificate"),
        ("--port 70000", "from 0 to 65535"),
        ("--choose-missions", "each side has a mission"),
    ],
)
def test_a_bad_command_is_refused_before_anything_is_saved(tmp_path, flags, cause):
    (file := tmp_path / "duel.yaml").write_text(DUEL)
    result = sopwith2("serve", file, *(each.format(file=file) for each in flags.split()))
    assert (result.status, result.out, saved_paths()) == (2, "", []) and cause in result.err


def test_plain_http_is_refused_wherever_it_may_be_public(tmp_path):
    # The file is missing, so that nothing would listen even if the address were let through.
    for address in ("0.0.0.0", "::", "203.0.113.5", "example.test"):
        result = sopwith2("serve", tmp_path / "none.yaml", "--bind", address)
        assert result.status == 2 and "plain HTTP is refused" in result.err
    assert all(map(is_private, ("127.0.0.1", "::1", "192.168.1.9", "100.100.1.1", "localhost")))


def test_the_first_format_of_a_served_game_opens():
    served = read_served(FIXTURES / "phones" / "served-1.json")
    assert served.plans["allied"].loads == {"a1": (4, 3, 2)} and served.links["Zoë"].phone
