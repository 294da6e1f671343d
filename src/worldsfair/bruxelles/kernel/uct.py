"""Plain UCT with random playouts and no knowledge of the game: the yardstick for the bots."""

from __future__ import annotations

import math
from array import array

from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.arrays import grown, zeros
from worldsfair.bruxelles.kernel.position import Position


class Uct:
    def __init__(self, root: Position, exploration: float, seed: int) -> None:
        self.root = root
        self.at = Position(root.tables)
        self.at.seed(seed)
        self.exploration = exploration
        self.size = 1
        self.moves = array("i", [0])
        self.visits = array("i", [0])
        self.first_child = array("i", [0])
        self.children = array("i", [0])
        self.wins = array("f", [0])  # Of the seat that made the node's move.
        self.path = zeros(c.DEEPEST)
        self.movers = zeros(c.DEEPEST)

    def run(self, simulations: int) -> bool:
        """False once the tree is full."""
        for _ in range(simulations):
            if self.size + c.MOST_MOVES > len(self.moves):
                if self.size > c.MOST_NODES:
                    return False
                nodes = 2 * self.size + c.SPARE_NODES
                self.moves = grown(self.moves, "i", nodes)
                self.visits = grown(self.visits, "i", nodes)
                self.first_child = grown(self.first_child, "i", nodes)
                self.children = grown(self.children, "i", nodes)
                self.wins = grown(self.wins, "f", nodes)
            self._simulate()
        return True

    def best_move(self) -> int:
        """The most visited, after at least one simulation."""
        best = self.children[0]
        for child in range(1, 1 + self.children[0]):
            if (self.visits[child], self.wins[child]) > (self.visits[best], self.wins[best]):
                best = child
        return self.moves[best]

    def _simulate(self) -> None:
        self.at.become(self.root)
        node = depth = 0
        self.visits[0] += 1
        while self.visits[node] and self.at.phase != c.OVER and depth < c.DEEPEST:
            if not self.children[node]:
                self._expand(node)
            self.movers[depth] = self.at.seat
            node = self._draw(node) if self.at.phase < c.TURN else self._select(node)
            self.at.play(self.moves[node])
            self.path[depth] = node
            depth += 1
        self.at.play_out()
        share = 1.0 / self.at.count(self.at.winners)
        for step in range(depth):
            self.visits[self.path[step]] += 1
            self.wins[self.path[step]] += share * (self.at.winners >> self.movers[step] & 1)

    def _expand(self, node: int) -> None:
        """Shuffled, so that untried moves are taken in a random order."""
        first, count = self.size, self.at.list_moves()
        for number in range(count):
            other = first + self.at.roll(number + 1)
            self.moves[first + number] = self.moves[other]
            self.moves[other] = self.at.moves[number]
        self.first_child[node], self.children[node] = first, count
        self.size += count

    def _draw(self, node: int) -> int:
        move, child = self.at.random_move(), self.first_child[node]
        while self.moves[child] != move:
            child += 1
        return child

    def _select(self, node: int) -> int:
        first = self.first_child[node]
        best, best_score, doubt = first, -1.0, self.exploration * math.sqrt(math.log(self.visits[node]))
        for child in range(first, first + self.children[node]):
            if not self.visits[child]:
                return child
            score = self.wins[child] / self.visits[child] + doubt / math.sqrt(self.visits[child])
            if score > best_score:
                best, best_score = child, score
        return best
