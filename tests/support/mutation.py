"""Random changes to a stored file's records."""

from copy import deepcopy

ODD_VALUES = [None, True, 0, 1, 2, 3, -1, 99, 10**30, 0.5, float("nan"), "", "x", "\ud800"]
ODD_VALUES += ["german", "battle", "ceremony", "promotion", [], [1], [[]], {}, {"x": 1}]


def mutated(rng, body):
    """With one part, at any depth, removed, doubled or replaced."""
    holder = body = deepcopy(body)
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        # Large parts are the likelier, or nearly every change would be near the top.
        (key,) = rng.choices(keys, [len(str(holder[key])) ** 0.5 for key in keys])
        if not (holder[key] and isinstance(holder[key], dict | list)) or rng.random() < 0.12:
            break
        holder = holder[key]
    roll = rng.random()
    if roll < 0.15:
        del holder[key]
    elif roll < 0.25 and isinstance(holder, list):
        holder.append(holder[key])
    else:
        alike = [each for each in ODD_VALUES if type(each) is type(holder[key])]
        holder[key] = rng.choice(alike if alike and roll < 0.8 else ODD_VALUES)
    return body
