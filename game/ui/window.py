"""Opening the window, and the one scale factor that everything is laid out from."""

import os
import sys
from contextlib import suppress

import pygame

from game.files.settings import Settings
from game.paths import ASSETS
from game.ui.kit.theme import DESIGN_WINDOW, SMALLEST_WINDOW


class NoWindow(Exception):
    """The message says why, and what to do."""


def open_window(settings: Settings, size: tuple[int, int] | None = None) -> pygame.Surface:
    _start_display()
    if settings.full_screen and size is None:
        return pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
    return pygame.display.set_mode(size or _fitting_size(settings), pygame.RESIZABLE)


def _start_display() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise NoWindow(
            "Sopwith II needs pygame-ce, but plain pygame is in its place. Run: "
            "pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce"
        )
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    advice = "The commands umpire, aircraft, check, playtest and campaign need no window."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoWindow(f"Cannot open a window: {error}. {advice}") from None
    # With no display SDL quietly falls back on a driver that shows nothing.
    unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        where = " (neither DISPLAY nor WAYLAND_DISPLAY leads to one)" * (sys.platform == "linux")
        raise NoWindow(f"Cannot open a window: there is no display{where}. {advice}")
    pygame.font.init()
    pygame.display.set_caption("Sopwith II")
    pygame.key.set_repeat(350, 40)
    pygame.key.stop_text_input()
    with suppress(OSError, pygame.error):
        pygame.display.set_icon(pygame.image.load(ASSETS / "sprites" / "icon.png"))


def _fitting_size(settings: Settings) -> tuple[int, int]:
    desk_w, desk_h = pygame.display.get_desktop_sizes()[0]
    roomy = max(1.0, desk_h * 0.8 / DESIGN_WINDOW[1])
    wanted = settings.window or [round(side * roomy) for side in DESIGN_WINDOW]
    # Leave room for the title bar and a task bar.
    w, h = min(wanted[0], desk_w - 16), min(wanted[1], desk_h - 88)
    return max(w, SMALLEST_WINDOW[0]), max(h, SMALLEST_WINDOW[1])


def scale_for(size: tuple[int, int], text_size: float) -> float:
    """Window pixels to a design pixel. Layouts can count on SMALLEST_WINDOW design pixels."""
    natural = max(1.0, min(size[0] / DESIGN_WINDOW[0], size[1] / DESIGN_WINDOW[1]))
    largest = min(size[0] / SMALLEST_WINDOW[0], size[1] / SMALLEST_WINDOW[1])
    return max(0.2, min(natural * text_size, largest))
