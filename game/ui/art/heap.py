"""Giving freed memory back to the system."""

import ctypes
import platform
from functools import cache


def trim() -> None:
    """glibc keeps the holes that freed pictures leave, and the next screen's seldom fit them."""
    if _on_glibc():
        ctypes.CDLL(None).malloc_trim(0)


@cache
def _on_glibc() -> bool:
    return platform.libc_ver()[0] == "glibc"
