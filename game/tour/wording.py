"""The tour's terms as a player reads them."""

from datetime import date

from game.campaign import titles
from game.campaign.records import COMPUTER, Career, LogPage
from game.core.aircraft import ALLIED, AircraftType
from game.core.character import damage_through, flies_fancy
from game.core.view import View
from game.report import words
from game.tour import flight, front, lessons, rivals
from game.tour.history import history
from game.tour.lessons import Lesson
from game.tour.patterns import LAST_DUEL
from game.tour.records import BILLETS, DEPOT, LEADER, RIDGE, Job, Stakes, Tour

SECTOR_NAMES = {DEPOT: "The depot", RIDGE: "The ridge", BILLETS: "The billets"}
STANDING_NAMES = {front.LOST: "lost", front.EVEN: "in the balance", front.HELD: "held"}
RISK_NAMES = {1: "Routine", 2: "Dangerous", 3: "Desperate"}
STAKES: dict[Stakes, tuple[str, str]] = {
    "spared": (
        "He gets back",
        "He always turns up again, in a patched machine and often hurt.",
    ),
    "replaced": ("Another leads", "His senior wingman takes over, and the tour goes on."),
    "final": ("The tour ends", "One life. Death or capture ends the tour."),
}


def sector_gives(sector: int, standing: int) -> str:
    numbers = history()
    if sector == DEPOT:
        mended = "all" if standing == front.HELD else numbers.repairs[standing]
        return f"Fitters mend {mended} damage a sortie"
    if sector == RIDGE:
        shells = numbers.shellfire[standing]
        whom = "The enemy starts" if shells > 0 else "You all start"
        return f"{whom} with {abs(shells)} damage" if shells else "Neither side's guns see far"
    wound = numbers.wound_sorties[standing]
    return f"Wounds last {words.counted(wound, 'sortie')}" if wound else "Wounds heal overnight"


def sector_told(tour: Tour, sector: int) -> str:
    """What it gives in each of its three states."""
    told = [
        f"{words.sentence(name)}: {sector_gives(sector, standing).lower()}."
        for standing, name in reversed(STANDING_NAMES.items())
    ]
    if sector == BILLETS:
        held, even, lost = reversed(history().stamina)
        told.append(f"A wingman is worn out by {held}, {even} or {lost} sorties running.")
    reach = history().front.decisive
    now = titles.signed(tour.front[sector])
    return f"It stands at {now}: held from +{reach}, lost from −{reach}. {' '.join(told)}"


def if_declined(tour: Tour, job: Job) -> str:
    """What staying away would cost, or "" if nothing."""
    if job.rival == tour.nemesis and job.kind != LAST_DUEL:
        quarry = rivals.quarry(tour)
        fate = "shoots down" if tour.airman(quarry).lucky else "kills"
        return f"Stay away, and he {fate} {quarry.name.split()[-1]}"
    if ground := front.real_gain(tour, job.sector, front.if_declined(job)):
        return f"Stay away, and lose {-ground} ground here"
    return ""


def if_flown(tour: Tour, job: Job, points: int) -> str:
    won, lost = (front.real_gain(tour, job.sector, front.if_flown(job, w)) for w in (True, False))
    if not won:
        return f"Win: {points} points. Lose: {titles.signed(lost)} ground"
    losing = f". Lose: {titles.signed(lost)}" if lost else ""
    return f"Win: {titles.signed(won)} ground, {points} points{losing}"


def troubles(tour: Tour, career: Career) -> list[tuple[str, str]]:
    """What he takes into the next sortie, each as a label and its meaning."""
    man, found = tour.airman(career), []
    if man.wound:
        lasting = f"for {words.counted(man.wound, 'sortie')}"
        found.append(("Wounded", f"{lessons.syllabus().wound.gain}, {lasting}."))
    if flight.is_worn_out(tour, career):
        level = history().worn_out_level
        found.append(("Worn out", f"He flies like a {level} until he has missed a sortie."))
    if man.damage:
        found.append((f"{man.damage} damage", "The fitters could not mend it all in time."))
    if career.player == COMPUTER and not man.lucky:
        found.append(("No luck left", "He has cheated death once, and will not again."))
    return found


def lesson_told(lesson: Lesson) -> str:
    price = f" The price: {lesson.price.lower()}." if lesson.price else ""
    return f"{lesson.name}: {lesson.gain[0].lower()}{lesson.gain[1:]}.{price}"


def is_wasted(tour: Tour, lesson: Lesson, aircraft: AircraftType) -> bool:
    """Whether it would do nothing for the leader in this type, with what else he has learnt."""
    rules, all_lessons = tour.war.rules, lessons.syllabus().lessons
    others = [all_lessons[id] for id in tour.airman(tour.leader).lessons if id != lesson.id]
    without = lessons.fitted(aircraft, others, rules)
    if lesson.skills:
        return not flies_fancy(without)
    return lessons.fitted(without, [lesson], rules) == without


def handling(tour: Tour, aircraft: AircraftType) -> list[tuple[str, str]]:
    """The figures that decide a fight, for this type in the leader's hands."""
    rules, all_lessons = tour.war.rules, lessons.syllabus().lessons
    held = [all_lessons[id] for id in tour.airman(tour.leader).lessons]
    flown = lessons.fitted(aircraft, held, rules)
    swings, climb = flown.swings, flown.handling
    turning = str(swings.total) if swings else "No limit"
    if swings and swings.left != swings.right:
        turning = f"{swings.left} left, {swings.right} right"
    extra = f", and another on {climb.extra_climb}+" if climb.extra_climb else ""
    return [
        ("Swings", turning),
        ("Climbs", f"{climb.climbs}{extra}"),
        ("Moves", str(climb.moves + climb.fourth_phase)),
        ("Guns", " · ".join(map(str, damage_through(flown, 0, rules)))),
        ("Strength", str(flown.strength) + (" and a die" if flown.strength_dice else "")),
    ]


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def day(stored: str) -> str:
    when = date.fromisoformat(stored)
    return f"{when.day} {when:%B %Y}"


def page_of(career: Career, number: int) -> LogPage:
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
