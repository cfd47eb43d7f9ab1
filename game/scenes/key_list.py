"""The list of keys and mouse gestures."""

from game.scenes.dialogs import Dialog
from game.ui.kit import theme
from game.ui.kit.widgets import Ui

_LEFT = {
    "Everywhere": (
        ("Tab, arrows", "Move the focus"),
        ("Enter, Space", "Press what has the focus"),
        ("Enter", "With no focus: the brass button"),
        ("Esc", "Drop the focus; go back; the menu"),
        ("A letter, in a list", "Jump to a name"),
        ("F1, F2", "This list; the rulebook"),
        ("F8, F11", "Mute; full screen"),
    ),
    "The map": (
        ("Arrows, drag", "Pan"),
        ("Two fingers", "Pan; with Ctrl or Cmd, zoom"),
        ("PgUp, PgDn, wheel", "Zoom"),
        ("Home", "Follow the action; again, see everyone"),
    ),
}
_RIGHT = {
    "Writing orders": (
        ("A/A BR L/R", "Type the codes: move, slash, fire"),
        ("-", "Wait"),
        ("Backspace", "Undo; so do Ctrl+Z and right-click"),
        ("Enter", "Next aircraft, or seal"),
    ),
    "Watching a turn": (
        ("Space", "Pause or play"),
        ("Comma, full stop", "One step back, or on"),
        ("1 to 4", "Speed"),
        ("R", "Replay the phase"),
        ("End", "Skip to the end"),
        ("Enter", "Skip, then continue"),
    ),
    "The scenario editor": (
        ("1 to 8; Space", "Take a tool; use it at the cursor"),
        ("L, R; H; Delete", "Turn an aircraft; its height; remove it"),
        ("Ctrl+Z, Y, S", "Undo; redo; save"),
    ),
}


class KeyList(Dialog):
    def build(self, ui: Ui) -> None:
        inside = self.frame(ui, "Keys and mouse", 860, 512)
        self.done_button(ui, inside)
        for groups, column in zip((_LEFT, _RIGHT), inside.columns(2, 28), strict=True):
            for title, keys in groups.items():
                ui.section(title, column.take_top(34))
                for key, does in keys:
                    row = column.take_top(26)
                    ui.text(key, row.take_left(140, 6), theme.STRONG.sized(15))
                    ui.text(does, row, theme.BODY)
