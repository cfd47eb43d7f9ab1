"""Giving freed memory back to the system."""

import ctypes
import platform


def trim() -> None:
    """glibc keeps the holes that freed pictures leave, and the next landscape seldom fits them."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
