"""Aircraft types that a scenario carries in its own `types`, so that it needs no other file."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.core.aircraft import AircraftType
from game.files import limits
from game.files.aircraft import Draft, Family, draft_from
from game.files.catalogue import Catalogue, stock_catalogue
from game.files.design import Design
from game.files.problems import BadFile
from game.files.values import Value
from game.files.words import fold, quoted


def with_carried_types(value: Value, catalogue: Catalogue) -> Catalogue:
    """A carried type stands in for one of the player's own that has its id."""
    stock = stock_catalogue()
    drafts: dict[str, Draft] = {}
    for each in value.items(limits.AIRCRAFT, "a type"):
        draft = draft_from(each, stock.historical)
        if not draft.found["id"]:
            each.complain("a type needs an 'id'")
        elif fold(draft.id) in (*stock.types, *drafts):
            draft.found["id"].complain(f"the id {quoted(draft.id)} is already used: choose another")
        else:
            drafts[fold(draft.id)] = draft
    family, carried = Family(stock.types, drafts.values()), {}
    for draft in drafts.values():
        with suppress(BadFile):  # its mistakes are already among the file's
            carried[draft.id] = family.resolve(draft)
    others = {key: each for key, each in catalogue.types.items() if fold(key) not in drafts}
    return replace(catalogue, types=others | carried)


def carried_body(aircraft: AircraftType, id: str) -> dict[str, Any]:
    """Written out in full. A picture is a file of its own, and so is left behind."""
    stock = stock_catalogue()
    drawn = replace(aircraft, look={k: v for k, v in aircraft.look.items() if k != "picture"})
    design = Design(aircraft.name, "", id=id, path=Path(id))
    return design.standing_alone(drawn, stock).body(stock)
