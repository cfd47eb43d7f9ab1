"""The scenario's aircraft in a list. It also reaches one that is under another, or out of view."""

from collections.abc import Callable
from functools import partial

from game.files.battle import BattleFile
from game.files.players import AI_LEVELS, HUMAN
from game.scenes.editor.form import Form
from game.ui.kit import icons, theme


def build(form: Form, battle: BattleFile, choose: Callable[[str], object]) -> None:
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
