"""Reading keys the same way on every keyboard layout."""

import pygame

_SYMBOLS = "/*-+^=, "
_BY_PLACE = {
    **{pygame.KSCAN_A + n: chr(ord("A") + n) for n in range(26)},
    **{pygame.KSCAN_1 + n: str(n + 1) for n in range(9)},
    **{pygame.KSCAN_KP_1 + n: str(n + 1) for n in range(9)},
    pygame.KSCAN_SLASH: "/",
}
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


def with_control(event: pygame.Event) -> bool:
    # AltGr arrives as Ctrl and Alt together.
    return (
        bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & pygame.KMOD_ALT
    )


def _shifted(event: pygame.Event) -> str:
    """With text input off, a key's `unicode` may ignore Shift."""
    by_code = {pygame.K_6: "^", pygame.K_EQUALS: "+", pygame.K_PLUS: "*"}
    by_place = {pygame.KSCAN_8: "*", pygame.KSCAN_7: "/"}
    return by_code.get(event.key) or by_place.get(event.scancode, "")


def character(event: pygame.Event) -> str:
    """The capital, digit or sign of an order that this key press means, or "".

    Letters go by keycode, or by place on a Cyrillic layout; digits by place, for AZERTY.
    """
    typed: str = event.unicode
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key).upper()
    if event.mod & pygame.KMOD_SHIFT and (sign := _shifted(event)):
        return sign
    if typed and typed in _SYMBOLS:
        return typed
    return _BY_PLACE.get(event.scancode, "")
