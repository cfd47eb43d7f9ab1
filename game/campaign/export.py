"""The roster for other people: one web page with nothing fetched, or plain data."""

from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

from game.campaign import likeness, roster, titles
from game.campaign.records import Campaign, Career
from game.core.aircraft import NATIONS, RANKS
from game.report import words

_STYLE = """
body{margin:0;background:#f1e8d2;color:#2a241b;font:17px/1.4 "PT Serif",Georgia,serif}
header{background:#2a2119;color:#f1e8d2;padding:28px 16px;text-align:center;
border-bottom:3px solid #d2a23e}header p{margin:6px 0 0;color:#d2a23e}
h1,h3,article p{margin:0}h1,article,td{overflow-wrap:anywhere}h2{border-bottom:1px solid #c4b590}
main{max-width:1040px;margin:auto;padding:8px 16px 40px}
.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(320px,100%),1fr));gap:12px;
align-items:start}
article{background:#faf4e4;border:1px solid #c4b590;border-radius:6px;padding:12px}
article>svg{float:left;width:88px;height:88px;margin:0 12px 8px 0}
article p,table,details,.tags{font:15px/1.4 "Fira Sans Condensed","Arial Narrow",sans-serif}
.soft{color:#685c47}.tags,details{clear:both}summary{cursor:pointer;padding-top:6px}
.tags span{display:inline-block;background:#fcefc4;border:1px solid #d2a23e;border-radius:12px;
padding:0 9px;margin:2px 4px 2px 0}details p{margin-top:8px}
table{border-collapse:collapse;width:100%}td svg{width:36px;height:36px;display:block}
th,td{text-align:left;padding:4px 10px 4px 0;border-bottom:1px solid #e5d9bc}
"""


def roster_json(campaign: Campaign) -> dict[str, Any]:
    return {
        "missions": len(campaign.missions),
        "successes": {nation: titles.successes(campaign, nation) for nation in NATIONS},
        "players": [player.name for player in campaign.players],
        "pilots": [_pilot_json(campaign, career) for career in campaign.careers],
    }


def _pilot_json(campaign: Campaign, career: Career) -> dict[str, Any]:
    return {
        "id": career.id,
        "name": career.name,
        "side": career.nation,
        "player": campaign.player(career.player).name if career.player else None,
        "rank": RANKS[career.rank],
        "rp": career.rp,
        "alive": career.alive,
        "standing": career.standing,
        "marksman": career.held("marksman"),
        "skills": career.skills,
        "bonuses": career.bonuses,
        "two_seater_duty": career.duty or career.penance,
        "missions": career.missions,
        "kills": career.kills,
        "balloons": career.balloons,
    }


def roster_html(campaign: Campaign) -> str:
    score = (f"{words.SIDE_NAMES[n]} successes: {titles.successes(campaign, n)}" for n in NATIONS)
    summary = " · ".join((words.counted(len(campaign.missions), "mission"), *score))
    return "\n".join(
        (
            '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width,initial-scale=1">',
            f"<title>{escape(campaign.name)}</title><style>{_STYLE}</style></head><body>",
            f"<header><h1>{escape(campaign.name)}</h1><p>{summary}</p></header><main>",
            *_sections(campaign),
            "</main></body></html>\n",
        )
    )


def _sections(campaign: Campaign) -> Iterator[str]:
    for nation in NATIONS:
        serving = [c for c in roster.on_strength(campaign) if c.nation == nation]
        cards = "".join(_card(campaign, career) for career in serving)
        yield f"<h2>{words.TEAM_NAMES[nation]}</h2>"
        yield f'<div class="cards">{cards}</div>' if cards else "<p>Nobody is serving.</p>"
    yield "<h2>Aces</h2>"
    yield _table(
        campaign,
        ("Kills", "Balloons", "Missions", "Standing"),
        (
            (c, (c.kills, c.balloons, c.missions, titles.STANDINGS[c.standing]))
            for c in roster.aces(campaign)
        ),
    )
    yield "<h2>Roll of honour</h2>"
    gone = "".join(_card(campaign, career) for career in roster.roll_of_honour(campaign))
    yield f'<div class="cards">{gone}</div>' if gone else "<p>Nobody yet.</p>"


def _picture(career: Career) -> str:
    return f'<svg viewBox="-16 -16 32 32" aria-hidden="true">{likeness.portrait(career)}</svg>'


def _card(campaign: Campaign, career: Career) -> str:
    labels = [titles.posting(career), *(label for _, label in titles.distinctions(career))]
    tags = "".join(f"<span>{escape(label)}</span>" for label in labels if label)
    pages = "".join(
        f"<p><b>{escape(titles.heading(campaign, career, page))}</b><br>"
        + escape(" ".join([page.story, *(f"{line.text}." for line in page.lines)]))
        + "</p>"
        for page in reversed(career.log)
    )
    log = f"<details><summary>Log book</summary>{pages}</details>" if pages else ""
    standing = f"{career.rp} RP" if career.active else words.SIDE_NAMES[career.nation]
    epitaph = "" if career.active else f"<p>{escape(titles.epitaph(career))}</p>"
    return (
        f"<article>{_picture(career)}<h3>{escape(career.name)}</h3>"
        f"<p>{words.rank_name(career.rank)}, {standing}</p><p>{titles.record(career)}</p>"
        f'<p class="soft">{escape(titles.flown_by(campaign, career))}</p>'
        f'{epitaph}<div class="tags">{tags}</div>{log}</article>'
    )


def _table(
    campaign: Campaign, headings: Iterable[str], rows: Iterable[tuple[Career, Iterable[object]]]
) -> str:
    body = ""
    for career, cells in rows:
        who = career.name, words.SIDE_NAMES[career.nation], titles.flown_by(campaign, career)
        texts = "".join(f"<td>{escape(str(cell))}</td>" for cell in (*who, *cells))
        body += f"<tr><td>{_picture(career)}</td>{texts}</tr>\n"
    head = "".join(f"<th>{name}</th>" for name in ("", "Pilot", "Side", "Flown by", *headings))
    return f"<table><tr>{head}</tr>{body}</table>" if body else "<p>Nobody yet.</p>"
