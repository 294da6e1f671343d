"""A position as the evaluation sees it: numbers near 0 to 1, from one seat's side of the table.

Most are zero, so only the others are listed. The order is that of the weights: after a change, train again.
"""

from __future__ import annotations

from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.arrays import reals, zeros
from worldsfair.bruxelles.kernel.position import Position


class Features:
    def __init__(self, position: Position) -> None:
        self.at = position
        self.tables = position.tables
        self.index = zeros(c.FEATURES + 1)
        self.value = reals(c.FEATURES + 1)
        self.count = self.cursor = 0

        # What the survey finds, once for all seats.
        self.cards_left = self.free = self.next_first = 0
        self.turns = zeros(c.SEATS)  # The cards that each may still play this round.
        self.reach = zeros(c.SEATS)  # The highest value that each could place now.
        self.on_offer = zeros(c.CARDS)
        self.gaps = zeros(c.COLUMNS)
        self.blocks = zeros(c.SEATS * 8)  # By seat, how many blocks are in each state.

    def survey(self) -> None:
        self.cards_left = 0
        for seat in range(self.at.players):
            playing = not self.at.passed >> seat & 1
            faces = self.at.faces(seat) * playing
            self.turns[seat] = self.tables.size[self.at.hand[seat]] * playing
            self.reach[seat] = (
                self.tables.faces[self.at.hand[seat] * c.FACES + faces - 1] & 15 if faces else 0
            )
            self.cards_left += self.turns[seat]
        for card in range(c.CARDS):
            self.on_offer[card] = 0
        for space in range(c.SPACES):
            self.on_offer[self.at.grid[space]] += self.at.open >> space & 1
        for column in range(c.COLUMNS):
            self.gaps[column] = self.at.count(self.at.open & 0x1111 << column)
        self.free = self.at.count(self.at.open)
        self.next_first = (self.at.first + (self.at.phase != c.STOCK)) % self.at.players
        if self.at.expo != c.NOTHING:
            self.next_first = self.at.expo
        self._survey_blocks()

    def _survey_blocks(self) -> None:
        for state in range(c.SEATS * 8):
            self.blocks[state] = 0
        for corner in range(c.COLUMNS * (self.at.rows() - 1)):
            if corner & 3 == 3:
                continue
            gaps = self.tables.bits[self.at.open >> corner & c.BLOCK]
            most = 1
            for seat in range(self.at.players):
                most = max(most, self.tables.bits[self.at.spaces[seat] >> corner & c.BLOCK])
            for seat in range(self.at.players):
                mine = self.tables.bits[self.at.spaces[seat] >> corner & c.BLOCK]
                # 0: won. 1 to 3: one gap, and ahead, tied or behind. 4, 5: two gaps. 6: three gaps.
                if gaps == 0:
                    self.blocks[seat * 8] += mine == most
                elif gaps == 1:
                    self.blocks[seat * 8 + (1 if mine > 1 else 1 + most)] += mine > 0
                elif gaps < 4:
                    self.blocks[seat * 8 + 2 * gaps + (mine == 1 and gaps == 2)] += mine > 0

    def describe(self, seat: int) -> None:
        """Fills `index` and `value`, after a survey."""
        self.count = self.cursor = 0
        self._means(seat)
        self._holdings(seat)
        self._rivals(seat)
        self._grid(seat)
        self._columns(seat)
        self._question(seat)
        self.value[self.count] = 0

    def _add(self, value: float) -> None:
        self.index[self.count] = self.cursor
        self.value[self.count] = value
        self.count += value != 0
        self.cursor += 1

    def _one_of(self, which: int, choices: int) -> None:
        self.index[self.count] = self.cursor + which
        self.value[self.count] = 1
        self.count += 0 <= which < choices
        self.cursor += choices

    def _means(self, seat: int) -> None:
        bef, turns = self.at.bef[seat], self.turns[seat]
        self._one_of(self.at.players - 2, 3)
        self._add(min(bef, 30) * 0.1)
        self._add(min(bef, 3) * 0.3)
        self._add(min(bef, 8) * 0.15)
        self._add(turns * 0.3)
        self._add(turns > 0)
        self._add(self.reach[seat] * 0.25)
        self._add(max(self.tables.low_sum[self.at.hand[seat]] * (turns > 0) - bef, 0) * 0.3)
        self._add(self.tables.high_sum[self.at.hand[seat]] * (turns > 0) * 0.08)
        self._add(self.tables.size[self.at.prison[seat]] * 0.5)
        self._add(self.tables.low_sum[self.at.prison[seat]] * 0.25)
        self._add(self.tables.high_sum[self.at.prison[seat]] * 0.1)
        self._add(self.at.passed >> seat & 1)
        self._add(self.at.expo == seat)
        self._add(self.next_first == seat)

    def _holdings(self, seat: int) -> None:
        houses = self.at.held[seat * c.PILES + c.HOUSES]
        materials = self.at.held[seat * c.PILES + c.MATERIALS]
        nobles = self.at.held[seat * c.PILES + c.NOBLES]
        self._add(self.at.track_value(seat, c.ARCHITECTURE) * 0.15)
        self._add(min(self.at.track_value(seat, c.NOBILITY), 6) * 0.3)
        self._add(self.at.track_value(seat, c.PRESTIGE) * 0.3)
        self._add(min(self.at.track_value(seat, c.NOBILITY), nobles + 1) * 0.3)
        for track in range(c.TRACKS):
            top = self.tables.worth[track * c.TRACK_SPACES + c.TRACK_SPACES - 1]
            self._add(min(top - self.at.track_value(seat, track), 12) * 0.15)
        self._add(houses * 0.4)
        self._add(houses * (self.tables.worth[c.TRACK_SPACES - 1] - self.at.track_value(seat, 0)) * 0.08)
        self._add(self.at.different(seat, c.HOUSES) * 0.4)
        self._add(materials * 0.4)
        # The nth House takes (n + 1) // 2 cards at least.
        spare = materials - (houses + 2) // 2
        self._one_of(0 if spare == -1 else 1 if spare >= 0 else 2, 2)
        self._add(spare >= (houses + 3) // 2)
        self._add(houses & 1)
        mixed = 0
        for card in range(c.FIRST_MATERIAL, c.FIRST_HOUSE):
            mixed += self.at.owned[seat * c.CARDS + card] * (self.tables.bits[self.tables.symbols[card]] - 1)
        self._add(mixed * 0.4)
        self._add(self.at.held[seat * c.PILES + c.ARTWORKS] * 0.4)
        self._add(self.at.different(seat, c.ARTWORKS) * 0.4)
        for card in range(c.FIRST_NOBLE, c.BRUGMANN):
            self._add(self.at.owned[seat * c.CARDS + card])
        for card in range(c.FIRST_NOBLE, c.MONEY):
            self._add(self.at.untapped[seat] >> card & (self.turns[seat] > 0))
        self._add(max(2 * nobles - self.at.bef[seat], 0) * 0.3)
        self._add(max(nobles - self.at.bef[seat] // 2, 0) * 0.6)

    def _rivals(self, seat: int) -> None:
        playing = turns = reach = visitors = colours = 0
        for rival in range(self.at.players):
            if rival != seat:
                playing += self.turns[rival] > 0
                turns = max(turns, self.turns[rival])
                reach = max(reach, self.reach[rival])
                visitors = max(visitors, self.tables.size[self.at.in_brussels[rival]])
                colours |= self.at.colours(rival) * (not self.at.passed >> rival & 1)
        self._add(playing * 0.4)
        self._add(playing == 0 and self.turns[seat] > 0)
        self._add(turns * 0.3)
        self._add(reach * 0.25)
        self._add((self.cards_left - self.turns[seat]) * 0.1)
        self._add(self.at.passed == 0)
        self._add(self.tables.bits[self.at.colours(seat) & ~colours] * 0.4)
        mine = self.tables.size[self.at.in_brussels[seat]]
        self._one_of(min(mine - visitors + 1, 2) if mine else -1, 3)
        self._add(mine * 0.3)
        for place in range(c.PLACES):
            self._one_of(self.at.visits[place] if self.at.visits[place] < self.turns[seat] else -1, 2)

    def _grid(self, seat: int) -> None:
        self._add(self.at.phase == c.STOCK)
        self._add(self.free * 0.12)
        self._add(max(self.free - self.cards_left, -3) * 0.2)
        able = self.reach[seat] > 0
        for pile in range(c.NOBLES):
            cards = 0
            for card in range(self.tables.first_card[pile], self.tables.first_card[pile + 1]):
                cards += self.on_offer[card]
            self._add(able * cards * 0.5)
            if pile == c.HOUSES:
                self._add(able and cards > 0 and self.at.can_pay(seat))
        for card in range(c.FIRST_NOBLE, c.BRUGMANN):
            self._add(able * min(self.on_offer[card], 2) * 0.7)
        self._add(able and self.on_offer[c.MONEY] > 0 and self.at.held[seat * c.PILES + c.ARTWORKS] > 0)
        self._add(self.on_offer[c.EXPO] * (not self.at.passed >> seat & 1))
        prestige = self.at.track_value(seat, c.PRESTIGE) * 0.2
        for state in range(7):
            self._add(self.blocks[seat * 8 + state] * prestige)
        self._add(self.blocks[seat * 8] * 0.4)
        self._add((self.blocks[seat * 8 + 1] + self.blocks[seat * 8 + 2] + self.blocks[seat * 8 + 4]) * 0.3)

    def _columns(self, seat: int) -> None:
        """Six numbers for each Bonus card, then the same weighted by the VP that the cards would bring."""
        start = self.cursor
        safe_vp = ahead_vp = margin_vp = gaps_vp = near_vp = total_vp = 0.0
        for column in range(c.COLUMNS if self.at.phase != c.STOCK else 0):
            mine, gaps = self.at.totals[seat * c.COLUMNS + column], self.gaps[column]
            best = threat = max(self.at.totals[c.NEUTRAL * c.COLUMNS + column], 1)
            for rival in range(self.at.players):
                if rival != seat:
                    theirs = self.at.totals[rival * c.COLUMNS + column]
                    best = max(best, theirs)
                    could = self.reach[rival] + 3 * (min(gaps, self.turns[rival]) - 1)
                    threat = max(threat, theirs + max(could, 0) * (gaps > 0))
            safe = 1.0 * (mine >= threat)
            ahead = 1.0 * (best <= mine < threat)
            near = 1.0 * (gaps > 0 and mine < best <= mine + self.reach[seat])
            margin, room = ahead * (mine - best) * 0.3, ahead * gaps * 0.4
            stake = (1 - safe) * (gaps > 0) * mine * 0.25
            self.cursor = start + 6 * self.at.bonuses[column]
            self._add(safe)
            self._add(ahead)
            self._add(margin)
            self._add(room)
            self._add(near)
            self._add(stake)
            vp = self._prize(seat, self.at.bonuses[column]) * 0.15
            safe_vp += safe * vp
            ahead_vp += ahead * vp
            margin_vp += margin * vp
            gaps_vp += room * vp
            near_vp += near * vp
            total_vp += stake * vp
        self.cursor = start + 6 * c.COLUMNS
        self._add(safe_vp)
        self._add(ahead_vp)
        self._add(margin_vp)
        self._add(gaps_vp)
        self._add(near_vp)
        self._add(total_vp)

    def _prize(self, seat: int, bonus: int) -> int:
        """Roughly, the VP that winning a column brings."""
        vp = self.at.bottom_half(seat, bonus) if self.at.round == 4 else 0
        if bonus in (c.NOBILITY, c.PARDON):
            return vp
        marker = self.at.markers[seat * c.TRACKS + bonus]
        step = self.tables.worth[bonus * c.TRACK_SPACES + min(marker + 1, c.TRACK_SPACES - 1)]
        step -= self.at.track_value(seat, bonus)
        later = 4 - self.at.round
        if bonus == c.ARCHITECTURE:
            return vp + step * (self.at.held[seat * c.PILES + c.HOUSES] + later)
        return vp + step * (self.blocks[seat * 8] + self.blocks[seat * 8 + 1] + 2 * later)

    def _question(self, seat: int) -> None:
        """Whose move it is, and what a half-finished turn still has to give."""
        phase = self.at.phase
        to_move = self.at.seat if phase == c.TURN else self.at.first if phase == c.STOCK else self.at.turn + 1
        self._one_of((seat - to_move + self.at.players) % self.at.players if self.turns[seat] else -1, 3)
        mine = phase not in (c.TURN, c.STOCK) and self.at.turn == seat
        self._one_of(self.at.taken - c.FIRST_NOBLE if mine else -1, 5)
        self._one_of(self.at.pile if mine and phase == c.OFFER else -1, c.PILES)
        self._add(mine and phase == c.CHOOSE)
        self._add(mine and phase == c.CHOOSE and self.at.can_pay(seat))
        if mine and self.at.uses:
            untapped = self.at.untapped[seat] >> c.FIRST_NOBLE
            share = min(1.0 * self.at.uses / max(self.tables.bits[untapped], 1), 1.0)
            for noble in range(6):
                self._add((untapped >> noble & 1) * share)
        else:
            self.cursor += 6
