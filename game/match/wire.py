"""Tickets, steps and records as JSON and back, for a player who is not in this process."""

import json
from dataclasses import replace
from typing import Any, get_args, get_type_hints

from game.core.events import Event
from game.core.view import PastTurn, View
from game.match.codec import Decoder, Encoder
from game.match.steps import Record, Step, Ticket, Write

Message = Step | Ticket | Record
_KINDS = {kind.__name__: kind for kind in get_args(Message)}
# These hold views or events, so they are taken apart. All else is left to the codec.
_FIELDS = {kind: get_type_hints(kind) for kind in (Write, Record, PastTurn)}
_EVENTS, _TURNS = tuple[Event, ...], tuple[PastTurn, ...]
_ITEMS = {_TURNS: PastTurn, tuple[_EVENTS, ...]: _EVENTS}  # type: ignore[valid-type]


def to_json(message: Message) -> str:
    if type(message) not in _KINDS.values():
        raise TypeError(f"a {type(message).__name__} is not a ticket, a step or a record")
    encoder = _Encoder()
    value = encoder.value(message, type(message))
    return json.dumps({"kind": type(message).__name__, "value": value, **encoder.shared()})


def from_json(text: str | bytes) -> Message:
    """Raises ValueError if it is not what `to_json` gives."""
    try:
        document = json.loads(text)
        message: Message = _Decoder(document).value(document["value"], _KINDS[document["kind"]])
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(f"this is not a ticket, a step or a record: {error!r}") from error
    return message


class _Encoder(Encoder):
    def value(self, value: Any, hint: Any) -> Any:
        if value is None:
            return None
        if hint is View:
            plain = self.sky(replace(value, history=()))
            return {**plain, "history": self.value(value.history, _TURNS)}
        if hint in _ITEMS:
            return [self.value(item, _ITEMS[hint]) for item in value]
        if fields := _FIELDS.get(type(value)):
            return {name: self.value(getattr(value, name), fields[name]) for name in fields}
        return super().value(value, list[Event] if hint == _EVENTS else hint)


class _Decoder(Decoder):
    def value(self, plain: Any, hint: Any) -> Any:
        if hint == PastTurn | None:
            return None if plain is None else self.value(plain, PastTurn)
        if hint is View:
            seen = self.sky({**plain, "history": ()}, View)
            return replace(seen, history=self.value(plain["history"], _TURNS))
        if hint in _ITEMS:
            return tuple(self.value(item, _ITEMS[hint]) for item in plain)
        if fields := _FIELDS.get(hint):
            return hint(**{name: self.value(plain[name], fields[name]) for name in fields})
        if hint == _EVENTS:
            return tuple(super().value(plain, list[Event]))
        return super().value(plain, hint)
