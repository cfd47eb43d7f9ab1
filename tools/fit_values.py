"""Fits what the computer's pilots play for, and rewrites data/ai-values.json.

python -m tools.fit_values [material] [position] [temperaments]

With no names it runs all three. Each is seeded, and plays with the file as it then stands.
"""

import sys
from collections.abc import Callable

from tools.fitting.material import fit_material
from tools.fitting.positions import fit_position
from tools.fitting.temperaments import fit_temperaments

_FITS: dict[str, Callable[[], None]] = {
    "material": fit_material,
    "position": fit_position,
    "temperaments": fit_temperaments,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or _FITS:
        _FITS[name]()
