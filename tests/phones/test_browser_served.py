"""The real page in real Chromium, against `serve`, through nginx with TLS.

Skipped without Playwright, Chromium and nginx, unless SOPWITH2_NEEDS_BROWSER is set.
"""

import pytest

from game.campaign.storage import CAMPAIGNS
from game.match.storage import load_match, saved_paths
from tests.support.browsers import (
    DESK,
    ON_ITS_SIDE,
    PHONE,
    browser,
    certificate,
    control,
    links,
    press,
    proxy,
    server,
    shows,
)
from tests.support.serving import DUEL, RAID, new_campaign

STILL = {"reduced_motion": "reduce"}  # a turn is shown at its end at once
BOXES = "all => all.map(each => [each.dataset.id ?? each.id, each.getBoundingClientRect()])"
AWAY = """
document.hasFocus = () => false;
window.Notification = class { static permission = "granted"; constructor(t) { window.told = t; } };
undefined;
"""


@pytest.fixture
def visit():
    with browser() as open_page:
        yield open_page


def type_and_seal(page, sheet):
    control(page, "move:A").wait_for()
    page.keyboard.type(sheet)
    press(page, "seal")


def test_a_bombing_mission_is_flown_through_a_proxy_and_two_kills(tmp_path, visit):
    (raid := tmp_path / "raid.yaml").write_text(RAID)
    with proxy(tmp_path) as flags:
        with server(raid, *flags) as running:
            urls = links(running, 4)
            shows(visit(urls["Ann"], claim=False), "A seat for Ann")  # as a chat's preview would
            ann, bob = visit(urls["Ann"]), visit(urls["Bob"], DESK, **STILL)
            shows(ann, "Bomb the sidings.")
            press(ann, "take-off", "move:R", "fire:B")
            control(ann, "box:0").get_by_text("Bomb").wait_for()
            bob.evaluate(AWAY)
            press(bob, "take-off")
            type_and_seal(bob, "L L L")
            shows(bob, "1. Left turn")
            bob.wait_for_timeout(500)  # or the key would be taken for a slip
            bob.keyboard.press("Enter")
            bob.wait_for_timeout(300)
            assert control(bob, "reopen").is_visible()  # a stray Enter does not unseal it
            assert bob.title().startswith("Waiting for Ann")
        shows(ann, "out of reach")
        with server(raid, *flags) as running:
            assert links(running, 4) == urls
            ann.locator("#trouble").wait_for(state="hidden")
            press(ann, "move:L", "seal")
            shows(ann, "a1 (you) bombs the German target")  # as the film reaches it
            assert ann.locator("#map .crater").count() == 1
            shows(bob, "a1 bombs the German target")
            assert "Your turn" in bob.title() and "your turn" in bob.evaluate("window.told")
            press(bob, "continue")
            type_and_seal(bob, "L L L")
            shows(bob, "Sealed")
        with server(raid, *flags) as running:
            assert links(running, 4) == urls
            desk = visit(ann.url, DESK, claim=False, **STILL)
            ann.close()
            desk.locator("[data-id=continue], [data-id=seal]").wait_for()
            desk.keyboard.press("Escape")
            type_and_seal(desk, "A R")
            for page, result in ((desk, "Victory"), (bob, "Defeat")):
                shows(page, "See the result")
                press(page, "continue")
                page.get_by_role("heading", name=result).wait_for()
                shows(page, "Allied mission: Bomber, succeeded")
            bob.keyboard.press("PageUp")
            press(bob, "replay:earlier")
            shows(bob, "a1 bombs the German target")
    assert load_match(saved_paths()[0]).outcome.winners == ("allied",)
    logs = (tmp_path / "access.log").read_text() + (tmp_path / "error.log").read_text()
    secrets = [url.partition("#")[2] for url in urls.values()] + [desk.url.rpartition(".")[2]]
    assert "/sopwith/press" in logs and not any(secret in logs for secret in secrets)


def test_a_campaign_goes_on_to_its_next_mission_through_a_proxy_and_two_kills(tmp_path, visit):
    war, pages = new_campaign(tmp_path / "war.json", ("Ann", "Bob")), {}

    def play_until(done, buttons=".list [data-id^=skill], .foot > :last-child"):
        for _ in range(600):
            if done(CAMPAIGNS.read(war)):
                return
            for name, page in pages.items():
                page.wait_for_timeout(50)
                side = "allied" if name == "Ann" else "german"
                # Not waited for, since the other's press may change the page.
                choices = f"[data-id='side:{side}'], {buttons}"
                offered = "all => all.find(each => each.dataset.id != 'reopen')?.click()"
                page.locator(choices).evaluate_all(offered)
        pytest.fail("the campaign has stuck")

    with proxy(tmp_path) as flags:
        with server(war, *flags) as running:
            urls = links(running, 4)
            pages = {name: visit(urls[name], **STILL) for name in ("Ann", "Bob")}
            # The page may be ahead of the file, and its last button would seal the briefing.
            play_until(lambda now: now.sortie and now.sortie.stage == "flights", ":not(*)")
            shows(pages["Ann"], "Allied briefing")
        with server(war, *flags) as running:
            assert links(running, 4) == urls
            play_until(lambda now: now.missions)
        with server(war, *flags):
            play_until(lambda now: now.sortie and now.sortie.number == 2)
            for page in pages.values():
                shows(page, "Mission 2")
                shows(page, "Mission 1: ")


def test_a_crowd_that_is_waited_for_is_counted(tmp_path, visit):
    third = "  - {id: a2, side: allied, type: scout-1917, at: [14, 14], facing: N, player: Cy}\n"
    (three := tmp_path / "three.yaml").write_text(DUEL + third)
    with server(three, "--port", 0) as running:
        ann = visit(links(running)["Ann"])
        shows(ann, "Waiting for 3 players")
        type_and_seal(ann, "A A A")
        shows(ann, "Waiting for Bob and Cy")


def test_an_enemy_six_hexes_ahead_is_on_a_phones_map(tmp_path, visit):
    (duel := tmp_path / "duel.yaml").write_text(
        "aircraft:\n"
        "  - {id: a, side: allied, type: scout-1917, player: Ann, at: [8, 10], facing: NE}\n"
        "  - {id: g, side: german, type: scout-1917, player: Bob, at: [14, 7], facing: SW}\n"
    )
    with server(duel, "--port", 0) as running:
        page = visit(links(running)["Ann"])
        press(page, "move:A")
        tag = page.locator("#map .label.enemy").bounding_box()
        assert tag["x"] + tag["width"] < PHONE[0] and not page.locator("#map .sign").count()


def test_everything_is_in_view_and_fits_a_thumb_under_every_rule(tmp_path, visit):
    (duel := tmp_path / "duel.yaml").write_text(
        "rules: {gunnery: true, reactions: true, energy: true, criticals: true}"
        + DUEL.replace("allied, type: scout-1917", "allied, type: two-seater-1917, bombs: 1")
    )
    cert, key = certificate(tmp_path)
    with server(duel, "--port", 0, "--cert", cert, "--key", key) as running:
        url = links(running)["Ann"]
        assert url.startswith("https://127.0.0.1:")
        page = visit(url)
        press(page, "move:A", "fire:1")
        for width, height in (PHONE, ON_ITS_SIDE, DESK):
            page.set_viewport_size({"width": width, "height": height})
            for more in range(1 if width > 900 else 2):
                shows(page, "Long" if more else "Bomb")
                for id, box in page.locator("button:visible").evaluate_all(BOXES):
                    assert min(box["width"], box["height"]) >= 43.5, id
                    assert box["right"] <= width and box["bottom"] <= height, id
                assert page.locator("#map").bounding_box()["height"] >= 220
                if width < 900:
                    press(page, "more")
        running.terminate()
        assert running.wait(20) and "Traceback" not in running.stderr.read()
