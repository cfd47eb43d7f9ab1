"""Predictors that go by what an enemy wants. Each is a temperament: a weight for every motive.

His motives are to hit, to dodge and to end well placed against each guess that he might make at
our sheet; plain pursuit; and a taste for some kinds of move. A sheet's odds grow with their sum.
"""

from typing import NamedTuple

import numpy as np

from game.ai.grid import Floats
from game.ai.paths import Choice
from game.ai.tables import CODES, Tables
from game.ai.tree import NOWHERE, ROOT
from game.core.moves import AHEAD, MOVES

_MOVES = [MOVES.get(code, AHEAD._replace(code=code)) for code in CODES]
_TASTES = np.array(
    [
        (
            move is AHEAD,
            bool(move.enters and not move.swing),
            move.rise < 0,
            move.power,
            move.rise > 0,
            bool(move.skill),
        )
        for move in _MOVES
    ],
    dtype=float,
)
TASTES = _TASTES.shape[1]
PLAIN = 4  # motives come first: the ground, pursuit in each phase and at the end, and height
PER_GUESS = 4  # then these: to hit, to dodge, to threaten next turn, and not to be threatened
_UNTHINKABLE = 1e-5  # the odds of a move that ends his flight, against any other
_KEENEST = 25.0


class Motives(NamedTuple):
    tables: Tables
    by_node: Floats  # [node, motive]
    going: Floats  # 0 at the nodes where his turn is cut short

    def of(self, path: list[Choice]) -> Floats:
        """How far one sheet serves each motive and each taste."""
        served = self.by_node[[choice.node for choice in path]].sum(axis=0)
        tastes = _TASTES[[CODES.index(choice.code) for choice in path]].sum(axis=0)
        return np.concatenate([served, tastes])

    def of_all(self) -> Floats:
        """The same for every sheet that keeps him flying."""
        nodes, served = np.array([ROOT]), np.zeros((1, self.by_node.shape[1] + TASTES))
        for layer in self.tables.layers:
            children, codes = (
                e[:, nodes - layer.parents.start] for e in (layer.children, layer.codes)
            )
            flying = self.going[children] > 0
            nodes, more = children[flying], _TASTES[codes[flying]]
            served = served[flying.nonzero()[1]] + np.hstack([self.by_node[nodes], more])
        return served

    def appeal(self, temperaments: Floats) -> tuple[list[Floats], Floats]:
        """For each phase, the weight of [choice, parent, temperament]; and that of all sheets."""
        worth = np.einsum("nm,tm->nt", self.by_node, temperaments[:, :-TASTES])
        onward = np.exp(np.minimum(np.maximum(worth, -_KEENEST), _KEENEST)) * self.going[:, None]
        liking = np.exp(np.einsum("ck,tk->ct", _TASTES, temperaments[:, -TASTES:]))
        onward[ROOT] = 1
        weights = []
        for layer in reversed(self.tables.layers):
            onward[layer.nodes] += _UNTHINKABLE * (1 - self.going[layer.nodes, None])
            onward[NOWHERE] = 0
            weights.append(onward[layer.children] * liking[layer.codes])
            onward[layer.parents] *= weights[-1].sum(axis=0)
        return weights[::-1], onward[ROOT]
