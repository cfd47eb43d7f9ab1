"""The tour's terms as a player reads them."""

from datetime import date

from game.campaign import titles
from game.campaign.ceremony import HONOURS, SKILLS
from game.campaign.records import Career, Page
from game.core.aircraft import ALLIED
from game.core.view import View
from game.report import words
from game.tour.history import history
from game.tour.offers import scaled
from game.tour.records import LEADER, Stakes, Tour

RISK_NAMES = {1: "Routine", 2: "Dangerous", 3: "Desperate"}
STAKES: dict[Stakes, tuple[str, str]] = {
    "spared": ("He gets back", "He always turns up again, but loses his reputation."),
    "replaced": ("Another leads", "His senior wingman takes over, and the tour goes on."),
    "final": ("The tour ends", "One life. Death or capture ends the tour."),
}
_SKILL_USES = {
    "immelmann": "Turn about with no risk of a spin",
    "slip-turn": "Fly it with no risk of a spin",
    "barrel-roll": "Fly it with no risk of a spin",
    "over-climb": "An extra climb with no risk of a spin",
}


def prize_name(prize: str, nation: str) -> str:
    if prize in SKILLS:
        return words.sentence(words.SKILL_NAMES[prize])
    return titles.bonus_name(prize, nation)


def prize_effect(tour: Tour, prize: str) -> str:
    if prize in HONOURS:
        return f"{scaled(tour, history().points['honour'])} points, and reputation"
    if prize == "influence":
        return "Promoted at once"
    told = _SKILL_USES.get(prize) or titles.bonus_text(prize, tour.nation).partition(": ")[2]
    return words.sentence(told)


def day(stored: str) -> str:
    when = date.fromisoformat(stored)
    return f"{when.day} {when:%B %Y}"


def page_of(career: Career, number: int) -> Page:
    return next(page for page in career.log if page.mission == number)


def standing(tour: Tour) -> str:
    if tour.ending == "armistice":
        return "Flew to the Armistice"
    if tour.ending:
        return f"{titles.STANDINGS[tour.leader.standing]}, {day(tour.results[-1].task.date)}"
    flown = len(tour.results)
    return f"{history().day(flown)[0].title}, sortie {flown + 1} of {len(history().days)}"


def record(tour: Tour) -> str:
    sorties = words.counted(len(tour.results), "sortie")
    return f"{sorties}, {tour.successes} successful, {words.counted(tour.kills, 'kill')}"


def who_is_who(seen: View) -> str:
    """Briefings speak of the two-seater or the bomber, and tags on the map give only names."""
    big = (p for p in seen.on_map() if p.type.kind != "scout" and p.id != LEADER)
    return " ".join(f"{plane.name} flies the {plane.type.name} {plane.type.kind}." for plane in big)


def side_of_the_lines(nation: str) -> str:
    return f"{'west' if nation == ALLIED else 'east'} of your own trench"
