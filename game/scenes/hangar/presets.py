"""The three ways to play, side by side, and the way to any other mix of rules."""

from collections.abc import Callable
from functools import partial

from game.core.optional.registry import OPTIONAL_RULES, SEQUENCES, WRITTEN
from game.core.rules import Rules
from game.files.optional_rules import preset_of
from game.files.rules import HOUSE_SWITCHES, default_rules, with_switches
from game.report.words import PRESET_NOTES, counted
from game.scenes.manager import App
from game.scenes.navigation import visit
from game.ui.kit import icons, theme
from game.ui.kit.area import Area
from game.ui.kit.canvas import text_height
from game.ui.kit.widgets import Look, Ui

_OFFERED = ("club", "historical", "aces")


def build(ui: Ui, area: Area, app: App, rules: Rules, on_change: Callable[[Rules], object]) -> None:
    ui.panel(area)
    inner, chosen, added = area.inset(6, 5), preset_of(rules), additions(rules)
    own = chosen not in _OFFERED or len(added) > len(rules.optional)
    more = inner.take_right(76, 6)
    tip = ", ".join(added) + "." if own else "Optional rules, sequences and house rules"
    change = partial(visit, app, app.routes.rules, rules, on_change)
    ui.plate("change:rules", more, change, "chosen" if own else "plain", tip)
    label = "Your own mix" if own else "More rules"
    ui.paragraph(
        label, more.centred(68, text_height(label, 68, theme.TAG)), theme.TAG, align="centre"
    )
    for name, card in zip(_OFFERED, inner.columns(len(_OFFERED), 6), strict=True):
        preset = with_switches(rules, {"preset": name})
        look: Look = "chosen" if name == chosen else "plain"
        tip = ", ".join(additions(preset))
        ui.plate(f"preset:{name}", card, partial(on_change, preset), look, tip)
        text = card.inset(9, 3)
        head = text.take_top(text.h - 36)
        if name == chosen:
            ui.icon(icons.TICK, head.take_right(16), 16, theme.BRASS_EDGE)
        ui.text(name.capitalize(), head, theme.NAME)
        ui.paragraph(PRESET_NOTES[name], text, theme.LABEL, theme.SOFT)


def additions(rules: Rules) -> list[str]:
    """All that differs from the club rules."""
    usual = default_rules().house
    flipped = sum(getattr(rules.house, name) != getattr(usual, name) for name in HOUSE_SWITCHES)
    added = [OPTIONAL_RULES[name].title for name in rules.optional]
    added += [SEQUENCES[rules.sequence].title] * (rules.sequence != WRITTEN)
    added += [counted(flipped, "house rule")] * bool(flipped)
    return added
