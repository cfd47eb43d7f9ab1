"""The `campaign` command, and the page that it exports."""

import json
from html.parser import HTMLParser

import pytest

from game.campaign import storage
from tests.support.campaigns import Result, club, form, skip_to
from tests.support.command_line import sopwith2, written

NASTY = "<script>x</script>&[red]\"'"


def test_one_seed_gives_one_war_however_it_is_split(tmp_path, home):
    written(home, "front: {turn_limit: 3}", "rules.yaml")
    whole = sopwith2("campaign", tmp_path / "a.json", "--auto", 2, "--seed", 7, "--json")
    sopwith2("campaign", tmp_path / "new/b.json", "--auto", 1, "--seed", 7)
    assert sopwith2("campaign", tmp_path / "new/b.json", "--auto", 1, "--json") == whole
    roster = json.loads(whole.out)
    assert roster["missions"] == 2
    assert roster["pilots"][0]["rank"] == "20-minuter"
    assert all({"name", "rank", "rp", "alive", "marksman"} <= set(p) for p in roster["pilots"])
    assert "ok (campaign)" in sopwith2("check", tmp_path / "a.json").out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["none.json"], "cannot read it"),
        (["none.json", "--auto", -1], "0 or more"),
        (["notes.txt", "--auto", 1], "notes.txt:1:"),
        ([".", "--auto", 1], "cannot read it"),
        (["notes.txt/war.json", "--auto", 1], "cannot write"),
        (["notes.txt", "--html", "notes.txt"], "would overwrite"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(tmp_path, monkeypatch, words, cause):
    notes = written(tmp_path / "here", "mine", "notes.txt")
    monkeypatch.chdir(notes.parent)
    result = sopwith2("campaign", *words)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    assert (list(notes.parent.iterdir()), notes.read_text()) == ([notes], "mine")


def test_the_ai_leaves_a_mission_under_way_to_its_players(tmp_path):
    storage.CampaignFile(tmp_path / "war.json", form(club())).close()
    result = sopwith2("campaign", tmp_path / "war.json", "--auto", 1)
    assert result.status == 2
    assert "under way" in result.err


def test_names_stay_text_on_the_page_and_in_the_terminal(tmp_path):
    campaign = club((NASTY,), (NASTY + "2",))
    campaign.name = NASTY
    skip_to(Result(campaign).down(NASTY + "2", by=NASTY).record())
    storage.CampaignFile(tmp_path / "war.json", campaign).close()
    result = sopwith2("campaign", tmp_path / "war.json", "--html", tmp_path / "roster.html")
    assert result.out.count(NASTY) == 5
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.append(tag), texts.append
    parser.feed((tmp_path / "roster.html").read_text("utf-8"))
    assert "script" not in tags
    assert {NASTY, NASTY + "2"} <= set(texts)
