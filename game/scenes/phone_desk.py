"""What the window needs to know of the phones, whose code is loaded only if they are used."""

from typing import Protocol


class PhoneDesk(Protocol):
    def has_phone(self, player: str) -> bool: ...

    def keep_half_written(self, player: str) -> None:
        """Copy what he has written on his phone, for the laptop to go on from."""

    def tend(self) -> None:
        """Carry out what the phones have asked for, and tell them what has changed."""

    def stop(self) -> None: ...
