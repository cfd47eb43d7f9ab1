"""Choosing house rules, optional rules and the sequence of play."""

from collections.abc import Callable
from functools import partial

from game.core.optional.registry import OPTIONAL_RULES, SEQUENCES
from game.core.rules import Rules
from game.files.optional_rules import preset_of, presets
from game.files.rules import with_switches
from game.scenes.dialogs import Dialog
from game.scenes.manager import App
from game.ui.kit import theme
from game.ui.kit.widgets import Ui

_HOUSE = {
    "collisions": ("Collisions", "Aircraft in one hex and band may collide."),
    "climb_advances": ("Climbs advance", "A climb also goes one hex forward."),
    "fire_while_waiting": ("Fire while waiting", "A waiting aircraft may fire: -/A."),
    "fire_passes_through": ("Fire passes through", "A burst hits every aircraft along its line."),
    "fourth_phase_roll": ("Roll for the fourth phase", "It needs a roll, or the aircraft waits."),
}


class RulesDialog(Dialog):
    def __init__(self, app: App, rules: Rules, on_change: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self.rules, self.on_change = rules, on_change

    def _set(self, name: str, value: object) -> None:
        self.rules = with_switches(self.rules, {name: value})
        self.on_change(self.rules)

    def build(self, ui: Ui) -> None:
        inside, rules = self.frame(ui, "Rules", 960, 440), self.rules
        foot = self.done_button(ui, inside)
        ui.text("PRESET", foot.take_left(66), theme.CAPS, theme.SOFT)
        named = [(name, name.capitalize()) for name in presets()]
        strip = foot.take_left(320).centred(320, 34)
        ui.segments("preset", strip, named, preset_of(rules), partial(self._set, "preset"))
        left = inside.take_left(380, 28)
        ui.section("House rules", left.take_top(28))
        for name, (title, note) in _HOUSE.items():
            flip = partial(self._set, name)
            ui.toggle(name, left.take_top(44), title, getattr(rules.house, name), flip, note)
        left.take_top(10)
        ui.section("Who writes when", left.take_top(30))
        sequences = [(name, option.title) for name, option in SEQUENCES.items()]
        choose = partial(self._set, "sequence")
        ui.segments("sequence", left.take_top(34, 8), sequences, rules.sequence, choose)
        ui.paragraph(SEQUENCES[rules.sequence].adds, left, theme.LABEL, theme.SOFT)
        ui.section("Optional rules", inside.take_top(28))
        for name, option in OPTIONAL_RULES.items():
            on, flip = name in rules.optional, partial(self._set, name)
            ui.toggle(name, inside.take_top(44), option.title, on, flip, option.adds)
