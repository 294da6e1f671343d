"""Monte Carlo tree search with chance nodes, guided by the evaluation.

A simulation walks down the tree to a turn that it has not met, and evaluates every move there. The best
few become children, with their leads as priors. The tree stops where the next round is to be dealt: the
deals are too many to sample, and the evaluation has learnt their average.
"""

from __future__ import annotations

import math
from array import array

from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.arrays import grown, reals, zeros
from worldsfair.bruxelles.kernel.evaluation import Evaluator
from worldsfair.bruxelles.kernel.position import Position


class Search:
    def __init__(self, root: Position, evaluator: Evaluator, seed: int) -> None:
        self.root = root
        self.at = Position(root.tables)
        self.at.seed(seed)
        self.evaluator = evaluator

        self.exploration = 6.0  # In VP.
        self.softness = 2.0  # The VP by which a move falls short to get 1/e of the prior.
        self.greed = 0.3  # How much of a node's value is its best child's, rather than the average.
        self.breadth = 10  # Children kept, below the root.
        self.per_vp = 0.004  # A VP's worth beside a win's: it keeps play sensible in a decided game.

        # The tree. Node 0 is the root, and a node's children lie side by side.
        self.size = 1
        self.moves = array("i", [0])
        self.visits = array("i", [0])
        self.first_child = array("i", [0])
        self.children = array("i", [0])
        self.priors = array("f", [0])
        self.values = array("f", reals(c.VALUES))  # By seat, the chance of winning; then the lead.

        self.path = zeros(c.DEEPEST)
        self.movers = zeros(c.DEEPEST)
        self.order = zeros(c.MOST_MOVES)
        self.merits = reals(c.MOST_MOVES)
        self.tried = reals(c.MOST_MOVES * c.VALUES)
        self.blend = reals(c.VALUES)

    def run(self, simulations: int, through: int = 0) -> bool:
        """`through` is a child of the root that all must take. False once the tree is full."""
        if through and not 0 < through <= self.children[0]:
            raise ValueError(f"The root has no child {through}.")
        for _ in range(simulations):
            if self.size + c.SPARE_NODES > len(self.moves):
                if self.size > c.MOST_NODES:
                    return False
                self._grow()
            self._simulate(through)
        return True

    def branches(self) -> list[tuple[int, int, int, float, list[float]]]:
        """For each move at the root: its node, the move, its visits, its merit and its values."""
        found = []
        for child in range(1, 1 + self.children[0]):
            merit = self._merit(child, self.root.seat)
            found.append((child, self.moves[child], self.visits[child], merit, self.values_of(child)))
        return found

    def head_start(self) -> int:
        """The visits by which the root's most visited move leads the next."""
        most = second = 0
        for child in range(1, 1 + self.children[0]):
            second = max(second, min(most, self.visits[child]))
            most = max(most, self.visits[child])
        return most - second

    def values_of(self, node: int) -> list[float]:
        if not 0 <= node < self.size:
            raise ValueError(f"The tree has no node {node}.")
        return [self.values[node * c.VALUES + value] for value in range(c.VALUES)]

    def _grow(self) -> None:
        nodes = self.size * 3 // 2 + 2 * c.SPARE_NODES
        self.moves = grown(self.moves, "i", nodes)
        self.visits = grown(self.visits, "i", nodes)
        self.first_child = grown(self.first_child, "i", nodes)
        self.children = grown(self.children, "i", nodes)
        self.priors = grown(self.priors, "f", nodes)
        self.values = grown(self.values, "f", nodes * c.VALUES)

    def _simulate(self, through: int) -> None:
        self.at.become(self.root)
        node = depth = 0
        room = self.size + c.SPARE_NODES - c.MOST_MOVES
        while self.at.phase not in (c.OVER, c.STOCK) and depth < c.DEEPEST:
            is_new = self.children[node] == 0
            if is_new and self.size > room:
                break
            self.path[depth] = node
            self.movers[depth] = c.NOTHING if self.at.phase == c.OFFER else self.at.seat
            depth += 1
            if is_new:
                self._expand(node)
                if self.at.phase == c.TURN or node == 0:
                    node = c.NOTHING
                    break
            if through and node == 0:
                node = through
            elif self.at.phase == c.OFFER:
                node = self._draw(node)
            else:
                node = self._select(node)
            self.at.play(self.moves[node])
        if node != c.NOTHING:
            self.visits[node] += 1
        for step in range(depth - 1, -1, -1):
            self.visits[self.path[step]] += 1
            self._back_up(self.path[step], self.movers[step])

    def _expand(self, node: int) -> None:
        count = self.at.list_moves()
        self.first_child[node] = self.size
        if self.at.phase == c.OFFER:
            # A draw has no value until a simulation has gone through it.
            for number in range(count):
                self._add_child(node, self.at.moves[number], self.at.weights[number])
            return
        for number in range(count):
            self._try(number)
        best = self.merits[self.order[0]]
        total = 0.0
        for rank in range(count if node == 0 else min(count, self.breadth)):
            number = self.order[rank]
            prior = self.evaluator.fall((best - self.merits[number]) / self.softness)
            if prior < 0.01 and node != 0:
                break
            for value in range(c.VALUES):
                self.values[self.size * c.VALUES + value] = self.tried[number * c.VALUES + value]
            self._add_child(node, self.at.moves[number], prior)
            total += prior
        for child in range(self.first_child[node], self.size):
            self.priors[child] /= total

    def _try(self, number: int) -> None:
        """Evaluates a move, and sorts it into `order`."""
        self.evaluator.try_move(self.at, self.at.moves[number])
        self.evaluator.weigh_chances()
        for seat in range(c.SEATS):
            self.tried[number * c.VALUES + seat] = self.evaluator.chances[seat]
            self.tried[number * c.VALUES + c.SEATS + seat] = self.evaluator.leads[seat]
        # The chance too, as in the last moves a win is not the same as the greatest lead over the mean.
        self.merits[number] = self.evaluator.leads[self.at.seat] + 4 * self.evaluator.chances[self.at.seat]
        rank = number
        while rank and self.merits[self.order[rank - 1]] < self.merits[number]:
            self.order[rank] = self.order[rank - 1]
            rank -= 1
        self.order[rank] = number

    def _add_child(self, node: int, move: int, prior: float) -> None:
        self.moves[self.size] = move
        self.priors[self.size] = prior
        self.children[node] += 1
        self.size += 1

    def _merit(self, node: int, seat: int) -> float:
        return (
            self.values[node * c.VALUES + seat] + self.per_vp * self.values[node * c.VALUES + c.SEATS + seat]
        )

    def _select(self, node: int) -> int:
        """PUCT. Its bonus is set in VP, so it is scaled by what a VP does to the chance of winning here."""
        seat, first = self.at.seat, self.first_child[node]
        chance = self.values[node * c.VALUES + seat]
        bonus = self.exploration * (chance * (1 - chance) / c.TYPICAL_SPREAD + self.per_vp)
        bonus *= math.sqrt(self.visits[node] + 1)
        best, best_score = first, -1e9
        for child in range(first, first + self.children[node]):
            score = self._merit(child, seat) + bonus * self.priors[child] / (1 + self.visits[child])
            if score > best_score:
                best, best_score = child, score
        return best

    def _draw(self, node: int) -> int:
        """The card that is furthest behind its share of the visits, which is steadier than pure luck."""
        first = self.first_child[node]
        best, best_score = first, 0.0
        for child in range(first, first + self.children[node]):
            score = self.priors[child] / (self.visits[child] + (1 + self.at.roll(1000)) / 1000.0)
            if score > best_score:
                best, best_score = child, score
        return best

    def _back_up(self, node: int, mover: int) -> None:
        first = self.first_child[node]
        best, best_merit, total = first, -1e9, 0.0
        for value in range(c.VALUES):
            self.blend[value] = 0
        for child in range(first, first + self.children[node]):
            weight = 1.0 * self.visits[child]
            if mover == c.NOTHING:
                weight = self.priors[child] if weight else 0.0
            elif self._merit(child, mover) > best_merit:
                best, best_merit = child, self._merit(child, mover)
            total += weight
            for value in range(c.VALUES):
                self.blend[value] += weight * self.values[child * c.VALUES + value]
        # The best child counts as one visit more, so a node with no visited child takes its value.
        extra = 0.0 if mover == c.NOTHING and total else 1 + total * self.greed / (1 - self.greed)
        for value in range(c.VALUES):
            self.blend[value] += extra * self.values[best * c.VALUES + value]
            self.values[node * c.VALUES + value] = self.blend[value] / (total + extra)
