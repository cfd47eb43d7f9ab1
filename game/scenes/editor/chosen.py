"""The side panel's page for whatever is chosen: an aircraft, a site, or the cloud to paint."""

from collections.abc import Callable
from functools import partial

from game.core.hexes import FACINGS, HIGH, MEDIUM
from game.core.moves import SKILLS
from game.core.state import Site
from game.core.war.briefs import least_ammo
from game.drawing import icons, theme
from game.editor import aircraft, places
from game.files.battle import BattleFile
from game.files.entries import PILOT_NUMBERS
from game.files.limits import AI_LEVELS, HUMAN
from game.report import words
from game.scenes.editor.hand import Hand
from game.scenes.editor.pages import Form

_LONGEST_NAME = 40
_MOST_POINTS = 99
_HOW = {
    "move": "Click an aircraft, a target or a balloon to choose it, and drag it to move it.",
    "allied": "Click a hex to put an Allied aircraft there.",
    "german": "Click a hex to put a German aircraft there.",
    "cloud": "Drag over the map to paint. Clouds drift one hex with the wind before each turn.",
    "target": "Click a hex to put a ground target there. Only those in a side's rear third count "
    "for the enemy's mission.",
    "balloon": "Click a hex to tether a balloon there. Only those in a side's rear third count "
    "for the enemy's mission.",
    "trench": "Click a column to move the nearer trench there.",
    "erase": "Click or drag over aircraft, targets, balloons and clouds to take them away.",
}
_KEYS = "F1 lists the keys."


def build(form: Form, hand: Hand, choose: Callable[[str], object]) -> None:
    if hand.who:
        _aircraft(form, hand, hand.who)
    elif hand.site:
        _site(form, hand, hand.site)
    else:
        if hand.tool == "cloud":
            _brush(form, hand)
        for text, style in ((_HOW[hand.tool], theme.PROSE), (_KEYS, theme.LABEL)):
            form.area.take_top(form.ui.paragraph(text, form.area.inset(0), style, theme.SOFT), 12)
        build_roster(form, hand.battle, choose)


def _heading(form: Form, hand: Hand, title: str) -> None:
    ui, row = form.ui, form.cell("")
    ui.button("let-be", row.take_right(60, 4), "Done", hand.choose, tip="Back to the list")
    ui.button("remove", row.take_right(78, 6), "Remove", hand.remove, tip="Delete")
    ui.text(title, row, theme.SUBHEADING, elide=True)


def _aircraft(form: Form, hand: Hand, who: str) -> None:
    ui, battle, plane = form.ui, hand.battle, hand.state.planes[who]
    entry, edited = aircraft.entry_of(battle, who), partial(aircraft.edited, battle, who)
    _heading(form, hand, entry.pilot.name or who)
    listed = hand.document.catalogue.for_listing().types
    kinds = [(each, listed[id].name) for id, each in hand.document.catalogue.types.items()]
    carried = {e.type.id: e.type for e in battle.scenario.entries}.values()
    known = [each for each, _ in kinds]
    kinds += [(each, f"{each.name} (in this file)") for each in carried if each not in known]
    form.select("type", "Type", kinds, entry.type, lambda kind: edited(type=kind))
    form.segments(
        "side", "Side", words.SIDE_CHOICES, entry.nation, lambda nation: edited(nation=nation)
    )
    left, facing, right = form.cell("Facing").columns(3, 4)
    ui.button("turn:left", left, "", partial(hand.turn, -1), icon=icons.MOVES["L"], tip="L")
    ui.text(FACINGS[plane.facing], facing, theme.CODE, align="centre")
    tip = "R, or right-click the aircraft"
    ui.button("turn:right", right, "", partial(hand.turn, 1), icon=icons.MOVES["R"], tip=tip)
    form.segments("band", "Height", words.BAND_CHOICES, entry.band, lambda band: edited(band=band))
    form.number("damage", "Damage", entry.damage, range(plane.strength), lambda n: edited(damage=n))
    rules = battle.scenario.rules
    most = least_ammo(entry, rules) // max(1, rules.missions.bomb_ammo)
    form.number("bombs", "Bombs", entry.bombs, range(most + 1), lambda n: edited(bombs=n))
    _player(form, hand, who)
    _pilot(form, hand, who)


def _player(form: Form, hand: Hand, who: str) -> None:
    player, seat = hand.battle.players[who], partial(aircraft.with_player, hand.battle, who)
    human = player not in AI_LEVELS
    choices = [(player if human else HUMAN, "Human")]
    choices += [(level, f"AI: {level.capitalize()}") for level in AI_LEVELS]
    form.select("player", "Player", choices, player, seat)
    if human or getattr(form.ui.memory.editing, "id", "") == "player-name":
        form.text("player-name", "Flown by", "" if player == HUMAN else player, _LONGEST_NAME, seat)


def _pilot(form: Form, hand: Hand, who: str) -> None:
    pilot = aircraft.entry_of(hand.battle, who).pilot
    edited = partial(aircraft.with_pilot, hand.battle, who)
    form.text(f"pilot:{who}", "Pilot", pilot.name, _LONGEST_NAME, lambda name: edited(name=name))
    form.select("rank", "Rank", words.RANK_CHOICES, pilot.rank, lambda rank: edited(rank=rank))
    bonus = range(PILOT_NUMBERS["marksman"] + 1)
    form.number("marksman", "Marksman", pilot.marksman, bonus, lambda n: edited(marksman=n))
    cells = [cell for _ in range(3) for cell in form.cell("").columns(2)]
    for skill, cell in zip(SKILLS, cells, strict=False):
        others = tuple(each for each in pilot.skills if each != skill)
        learnt = partial(
            lambda rest, one, on: edited(skills=(*rest, one) if on else rest), others, skill
        )
        label = words.sentence(words.SKILL_NAMES[skill])
        form.toggle(f"skill:{skill}", cell, label, skill in pilot.skills, learnt)
    chute = cells[len(SKILLS)]
    form.toggle("parachute", chute, "Parachute", pilot.parachute, lambda on: edited(parachute=on))


def _site(form: Form, hand: Hand, site: Site) -> None:
    edited = partial(places.site_edited, hand.battle, site)
    _heading(form, hand, words.sentence(site.kind))
    form.segments("side", "Side", words.SIDE_CHOICES, site.side, lambda side: edited(side=side))
    if site.kind == "balloon":
        heights = words.BAND_CHOICES[MEDIUM : HIGH + 1]
        form.segments("band", "Height", heights, site.band, lambda band: edited(band=band))
    points = range(1, _MOST_POINTS + 1)
    form.number("points", "Points", site.points, points, lambda n: edited(points=n))


def _brush(form: Form, hand: Hand) -> None:
    ui, kinds = form.ui, ((False, "Cloud"), (True, "Storm"))
    ui.segments("storm", form.cell("Paint"), kinds, hand.storm, partial(setattr, hand, "storm"))
    for (band, name), cell in zip(words.BAND_CHOICES, form.cell("").columns(3), strict=True):
        ui.toggle(f"fill:{band}", cell, name, band in hand.bands, partial(hand.fill_band, band))


def build_roster(form: Form, battle: BattleFile, choose: Callable[[str], object]) -> None:
    ui = form.ui
    if battle.scenario.entries:
        ui.section("Aircraft", form.cell(""))
    for entry in battle.scenario.entries:
        row, player = form.cell(""), battle.players[entry.id]
        ui.plate(f"aircraft:{entry.id}", row, partial(choose, entry.id))
        row = row.inset(8, 0)
        ui.icon(icons.emblem(entry.nation), row.take_left(16, 8))
        seat = player.capitalize() if player in (HUMAN, *AI_LEVELS) else player
        ui.text(seat, row.take_right(56, 4), theme.LABEL, theme.SOFT, "right", elide=True)
        ui.text(entry.pilot.name or entry.id, row.take_left(84, 6), theme.CONTROL, elide=True)
        ui.text(entry.type.name, row, theme.LABEL, theme.SOFT, elide=True)
