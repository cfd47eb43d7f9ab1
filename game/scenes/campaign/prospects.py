"""What the ceremony shows of a pilot before his roll, or when he has none."""

from game.campaign import likeness, titles
from game.campaign.ceremony import TOP_RANK
from game.campaign.records import BONUSES, Career, Die, Sortie
from game.report import words
from game.scenes.campaign import parts
from game.ui.kit import icons, theme
from game.ui.kit.area import Area
from game.ui.kit.widgets import Ui


def build(ui: Ui, area: Area, sortie: Sortie, career: Career) -> None:
    if career.id not in sortie.due:
        parts.aside(ui, area, _why_nothing(sortie, career))
    elif sortie.step == "bonuses":
        _bonus_table(ui, area.centred(min(area.w, 680), min(area.h, 270)), career)
    else:
        _promotion_odds(ui, area.centred(area.w, 220), career)


def _why_nothing(sortie: Sortie, career: Career) -> str:
    if not career.alive:
        return "The mess stands in silence."
    if not career.active:
        return "A card has come through the Red Cross. For him the war is over."
    if sortie.step == "promotion":
        at_top = career.rank == TOP_RANK
        return "There is no higher rank." if at_top else "He has too few RP to try for promotion."
    if sortie.step == "bonuses":
        return "Only a side that succeeded rolls for bonuses."
    return "Nothing for the dispatches this time. He came back, and that is something."


def _bonus_table(ui: Ui, room: Area, career: Career) -> None:
    cells = [cell for column in room.columns(2, 12) for cell in column.rows(len(BONUSES) // 2, 4)]
    for face, (bonus, cell) in enumerate(zip(BONUSES, cells, strict=True), 1):
        ui.card(cell)
        inner = cell.inset(6, 4)
        parts.die(ui, inner.take_left(inner.h, 10), Die(len(BONUSES), face))
        ui.icon(parts.badge(career, bonus), inner.take_right(34), 28)
        ui.text(titles.bonus_name(bonus, career.nation), inner, theme.NAME)


def _promotion_odds(ui: Ui, room: Area, career: Career) -> None:
    ui.icon(likeness.wings(career.rank + 1), room.take_top(90), 130)
    chance = f"A d6 of less than {career.rp} makes him a {words.rank_name(career.rank + 1).lower()}"
    ui.text(chance, room.take_top(44), theme.SUBHEADING, align="centre")
    for face, cell in enumerate(room.take_top(50, 6).centred(330, 50).columns(6, 6), 1):
        ui.card(cell, theme.GOOD if face < career.rp else "", "", radius=10)
        ui.icon(icons.die(face), cell, 44 if face < career.rp else 30)
    price = "Promotion sets his RP to 0. Failing costs nothing."
    ui.text(price, room, theme.BODY, theme.SOFT, "centre")
