"""The turn that decided a pilot's battle, and whether a better sheet could have been found.

Hindsight picks the turn. Sheets are judged only on the view that he had as he wrote.
"""

from collections.abc import Sequence

from game.coach.prospects import TOO_SMALL_TO_TELL, judge
from game.coach.remark import CoachRemark, moves_in_words, replayed, sheet_in_words
from game.core import events as ev
from game.core.optional.deflection import ANGLES
from game.core.preview import preview
from game.core.view import View
from game.match.finished import FinishedBattle
from game.report import course, words
from game.report.course import TurnStory

_TURNS_WEIGHED = 3
_GOING_DOWN = 0.25  # of an aircraft, on top of the strength that it loses
_WORTH_NAMING = (*ANGLES, "from above", "out of the sun")
_OFF_THE_MAP = "edge"
_SPUN = "you spun, and never recovered. Stunt only with height to spare, and never past a stall."
_TOO_FAST = "you dived past the limit, and the machine broke up. Ease off between dives."
# Ways of being lost that need no enemy's help.
_OWN_DOING = {
    "strain": "you power-dived a damaged machine, and the wings came off. Once hit, dive gently.",
    "ground": "you dived from low, into the ground.",
    "spun-in": _SPUN,
    "spin": _SPUN,
    "wings": _TOO_FAST,
    "overspeed": _TOO_FAST,
    "collision": "you flew into another machine. Aim at his hex, but keep out of it.",
    "storm": "you flew into a storm, and it broke you up.",
    "cable": "you fouled a balloon's cables.",
    _OFF_THE_MAP: "you flew off the map, and gave up the fight.",
}
_OTHER_HARM = {"flak": "the flak found you", "storm": "a storm battered you", "spin": "you spun"}


def turning_point(
    battle: FinishedBattle, chapters: Sequence[TurnStory], who: str
) -> CoachRemark | None:
    swings = _swings(chapters, who)
    if (index := _decisive(battle, chapters, who)) is None:
        return None
    good = swings[index] > 0 and not _blunder(battle, chapters, index, who)
    title = _title(chapters[-1].end, who, good)
    if good:
        text = f"In turn {index + 1} {_his_blow(chapters[index], who)} That is how it is done."
        return CoachRemark(title, text, index)
    return _gone_over(title, battle, chapters, index, who)


def _title(end: View, who: str, good: bool) -> str:
    """One pilot's turn decided only a dogfight, and only if the result went the same way."""
    won = end.outcome is not None and end.planes[who].side in end.outcome.victors
    if won == good and not end.missions:
        return "What decided it"
    return "Your best turn" if good else "Your worst turn"


def costly_turn(
    battle: FinishedBattle, chapters: Sequence[TurnStory], who: str
) -> CoachRemark | None:
    """The worst of his other bad turns for which there was a clearly better sheet."""
    swings, decisive = _swings(chapters, who), _decisive(battle, chapters, who)
    for index in sorted(swings, key=swings.__getitem__)[:_TURNS_WEIGHED]:
        if swings[index] < 0 and index != decisive:
            remark = _gone_over("A costly turn", battle, chapters, index, who)
            if remark.sheet:
                return remark
    return None


def _swings(chapters: Sequence[TurnStory], who: str) -> dict[int, float]:
    """By turn. A spin's cost is put down to the turn that began it."""
    swings: dict[int, float] = {}
    for index, turn in enumerate(chapters):
        if _in_control(turn.start, who):
            swings[index] = _swing(turn, who)
        elif swings and who in turn.start.planes and turn.start.planes[who].status == "spinning":
            swings[max(swings)] += _swing(turn, who)
    return swings


def _decisive(battle: FinishedBattle, chapters: Sequence[TurnStory], who: str) -> int | None:
    """The turn in which he lost the aircraft by himself, or else his worst or his best."""
    swings = _swings(chapters, who)
    if not any(swings.values()):
        return None
    if _blunder(battle, chapters, max(swings), who):
        return max(swings)
    worst, best = min(swings, key=swings.__getitem__), max(swings, key=swings.__getitem__)
    end = chapters[-1].end
    won = end.outcome and end.planes[who].side in end.outcome.victors and swings[best] > 0
    ahead = (won or sum(swings.values()) > 0) and end.planes[who].status != "down"
    return best if ahead or swings[worst] >= 0 else worst


def _blunder(battle: FinishedBattle, chapters: Sequence[TurnStory], index: int, who: str) -> str:
    """How he lost the aircraft by himself, in this turn or in a spin that began in it."""
    for later in range(index, len(chapters)):
        if _driven_off(chapters[later], who):
            return _OWN_DOING[_OFF_THE_MAP]
        for event in battle.turn(later).events:
            if isinstance(event, ev.Downed) and event.who == who:
                return _OWN_DOING.get(event.cause, "")
        if chapters[later].end.planes[who].status != "spinning":
            break
    return ""


def _gone_over(
    title: str, battle: FinishedBattle, chapters: Sequence[TurnStory], index: int, who: str
) -> CoachRemark:
    blunder, (start, _, sheets, _) = _blunder(battle, chapters, index, who), battle.turn(index)
    text = f"In turn {index + 1} {blunder or _harm(chapters[index], who)}"
    if who not in sheets:  # under `cockpit` nobody writes one
        return CoachRemark(title, text, index)
    seen = battle.as_known(index, who)
    # As the order screen takes them, so that the coach's odds agree with those that it showed.
    levels = {enemy.id: battle.seat_of(enemy.id).ai for enemy in seen.enemies()}
    his, sheet, why = judge(seen, who, sheets[who], levels)
    if sheet is None:
        safe = his.peril < TOO_SMALL_TO_TELL
        excuse = (
            "Nothing warned of it." if safe else "I see nothing clearly better: it was a guess."
        )
        return CoachRemark(title, text if blunder else f"{text} {excuse}", index)
    flown = moves_in_words([box.move for box in sheets[who].boxes])
    text += "" if blunder else f" You chose to {flown}."
    text += f" Better to {sheet_in_words(sheet)}: that {why}."
    replay = replayed(start, {**sheets, who: sheet})
    gained = _swing(course.chapter(start, replay), who) > _swings(chapters, who)[index]
    sequel = "It would have paid." if gained else "As it happens, he had that covered too."
    return CoachRemark(title, text, index, sheet, preview(seen, who, sheet), replay, sequel)


def _how(hit: ev.Hurt) -> str:
    told = [name for name, _ in hit.bonuses if name in _WORTH_NAMING]
    return f" {words.listed(told)}" if told else ""


def _harm(turn: TurnStory, who: str) -> str:
    planes, hurts = turn.end.planes, [hurt for hurt in turn.hurts if hurt.who == who]
    worst = max(hurts, key=lambda hurt: hurt.amount, default=None)
    down = planes[who].status == "down"
    if worst is None:
        return "you went down." if down else "you lost control."
    if not worst.by:
        told = _OTHER_HARM.get(worst.cause, "your machine took damage")
        return f"{told}, and you went down." if down else f"{told}."
    own = ", of your own side," if planes[worst.by].side == planes[who].side else ""
    return f"{planes[worst.by].name}{own} {'shot you down' if down else 'hit you'}{_how(worst)}."


def _his_blow(turn: TurnStory, who: str) -> str:
    planes = turn.end.planes
    hits = [h for h in turn.hurts if h.by == who and planes[h.who].side != planes[who].side]
    if (best := max(hits, key=lambda hit: hit.amount, default=None)) is None:
        return "the enemy that you had hit went down."
    victim = planes[best.who]
    if victim.status == "down" and victim.strength_left <= 0:
        return f"you shot {victim.name} down{_how(best)}."
    fell = ", and he went down" if victim.status == "down" else ""
    return f"you hit {victim.name}{_how(best)}{fell}."


def _dealt(turn: TurnStory, who: str) -> int:
    return turn.end.planes[who].damage_dealt - turn.start.planes[who].damage_dealt


def _in_control(seen: View, who: str) -> bool:
    return who in seen.planes and seen.planes[who].status == "flying"


def _swing(turn: TurnStory, who: str) -> float:
    """What he took from the enemy in this turn, less what he lost, in aircraft."""
    before, after = turn.start.planes[who], turn.end.planes[who]
    enemies = [plane.strength for plane in turn.end.planes.values() if plane.side != before.side]
    gained = _dealt(turn, who) / max(enemies, default=1)
    gained += _GOING_DOWN * (after.kills - before.kills)
    if after.status == "down" or _driven_off(turn, who):
        return gained - before.strength_left / before.strength - _GOING_DOWN
    return gained - (after.damage - before.damage) / before.strength


def _driven_off(turn: TurnStory, who: str) -> bool:
    plane = turn.end.planes[who]
    return plane.status == "driven-off" and not turn.end.field.holds(plane.at)
