"""`historical_types`: a type flies by the stats in its `historical` block."""

from dataclasses import replace

from game.core.aircraft import AircraftType, with_changes
from game.core.rules import Rules

HISTORICAL_TYPES = "historical_types"


def flown_type(aircraft: AircraftType, rules: Rules) -> AircraftType:
    """The type as it flies under these rules. A `Plane` already holds this."""
    if not aircraft.historical or HISTORICAL_TYPES not in rules.optional:
        return aircraft
    flown = with_changes(replace(aircraft, historical={}), aircraft.historical)
    nothing_to_roll = set(flown.rolled_handling) == {flown.handling}
    return replace(flown, rolled_handling=()) if nothing_to_roll else flown
