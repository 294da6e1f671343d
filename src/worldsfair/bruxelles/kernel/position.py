"""A position in fixed arrays, and the rules that move it on. `play` trusts its move to be legal."""

from __future__ import annotations

from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.arrays import zeros
from worldsfair.bruxelles.kernel.tables import Tables


class Position:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.players = self.round = self.first = 0
        self.phase = c.OVER
        self.seat = 0  # Who is asked.
        self.turn = 0  # Whose turn it is, or was last.
        self.passed = 0  # A bit for each seat.
        self.expo = c.NOTHING  # Who holds the card.
        self.winners = 0

        self.vp = zeros(c.SEATS)
        self.bef = zeros(c.SEATS)
        self.markers = zeros(c.SEATS * c.TRACKS)
        self.owned = zeros(c.SEATS * c.CARDS)
        self.held = zeros(c.SEATS * c.PILES)  # `owned`, added up by pile and without Brugmann.
        self.untapped = zeros(c.SEATS)  # A bit for each card.
        self.hand = zeros(c.SEATS)  # This and the next three are bundles.
        self.prison = zeros(c.SEATS)
        self.placed = zeros(c.SEATS)
        self.in_brussels = zeros(c.SEATS)

        self.grid = zeros(c.SPACES)
        self.open = 0  # The spaces that hold an Action card.
        self.spaces = zeros(c.SEATS + 1)  # Those of each seat's Architect cards.
        self.totals = zeros((c.SEATS + 1) * c.COLUMNS)
        self.bonuses = zeros(c.COLUMNS)
        self.visits = zeros(c.PLACES)

        self.deck = zeros(c.CARDS)  # Copies of each card in its draw pile.
        self.deck_size = zeros(c.PILES)
        self.discards = zeros(c.CARDS)
        self.pool = zeros(c.CARDS)

        # What a half-finished step must remember.
        self.pile = self.draws = 0
        self.offer = [c.NOTHING, c.NOTHING]
        self.taken = c.NOTHING
        self.uses = 0
        self.shown = 0
        self.cursor = 0  # The next space to deal to, or the next column.
        self.waiting = 0  # The seats still to answer in a majority.

        # Not part of the position, and so not copied.
        self.moves = zeros(c.MOST_MOVES)
        self.weights = zeros(c.CARDS)
        self.luck = 1

    def become(self, other: Position) -> None:
        """Copies a position of the same edition."""
        self.players, self.round, self.first = other.players, other.round, other.first
        self.phase, self.seat, self.turn = other.phase, other.seat, other.turn
        self.passed, self.expo, self.winners = other.passed, other.expo, other.winners
        self.open, self.pile, self.draws, self.taken = other.open, other.pile, other.draws, other.taken
        self.uses, self.shown = other.uses, other.shown
        self.cursor, self.waiting = other.cursor, other.waiting
        self.vp[:] = other.vp
        self.bef[:] = other.bef
        self.markers[:] = other.markers
        self.owned[:] = other.owned
        self.held[:] = other.held
        self.untapped[:] = other.untapped
        self.hand[:] = other.hand
        self.prison[:] = other.prison
        self.placed[:] = other.placed
        self.in_brussels[:] = other.in_brussels
        self.grid[:] = other.grid
        self.spaces[:] = other.spaces
        self.totals[:] = other.totals
        self.bonuses[:] = other.bonuses
        self.visits[:] = other.visits
        self.deck[:] = other.deck
        self.deck_size[:] = other.deck_size
        self.discards[:] = other.discards
        self.pool[:] = other.pool
        self.offer[:] = other.offer

    # What may be asked of a position.

    def track_value(self, seat: int, track: int) -> int:
        return self.tables.worth[track * c.TRACK_SPACES + self.markers[seat * c.TRACKS + track]]

    def count(self, spaces: int) -> int:
        return self.tables.bits[spaces & 255] + self.tables.bits[spaces >> 8]

    def different(self, seat: int, pile: int) -> int:
        kinds = 0
        for card in range(self.tables.first_card[pile], self.tables.first_card[pile + 1]):
            kinds += self.owned[seat * c.CARDS + card] > 0
        return kinds

    def can_pay(self, seat: int) -> bool:  # B14
        return 2 * self.held[seat * c.PILES + c.MATERIALS] > self.held[seat * c.PILES + c.HOUSES]

    def faces(self, seat: int) -> int:
        """How many sides of its cards a seat can pay for."""
        bef = min(self.bef[seat], c.HIGHEST_VALUE)
        return self.tables.affordable[self.hand[seat] * (c.HIGHEST_VALUE + 1) + bef]

    def bottom_half(self, seat: int, bonus: int) -> int:  # B4, after the Nobles are paid (B26)
        half = self.tables.halves[bonus]
        paid = min(self.held[seat * c.PILES + c.NOBLES], self.bef[seat] // 2)
        if half == c.FOR_MONEY:
            return min(3 * (self.bef[seat] // 2 - paid), 15)
        if half == c.FOR_NOBLES:
            return 2 * (paid + 1)
        return 2 * self.different(seat, c.HOUSES if half == c.FOR_HOUSES else c.ARTWORKS)

    def payment_size(self, payment: int) -> int:
        size = 0
        for kind in range(6):
            size += payment >> 4 * kind & 15
        return size

    def variety(self, payment: int, house_number: int) -> int:  # B14
        """One symbol a card is a matching, sized by Hall's theorem; each second symbol adds a material."""
        matched, shown = 3, 0
        for materials in range(1, 8):
            cards = 0
            for kind in range(6):
                if self.tables.symbols[c.FIRST_MATERIAL + kind] & materials:
                    cards += payment >> 4 * kind & 15
            matched = min(matched, 3 - self.tables.bits[materials] + cards)
            shown += self.tables.bits[materials] == 1 and cards > 0
        return min(shown, matched + house_number - self.payment_size(payment))

    def _can_draw(self, pile: int) -> bool:
        cards = self.deck_size[pile]
        for card in range(self.tables.first_card[pile], self.tables.first_card[pile + 1]):
            cards += self.discards[card]
        return cards > 0

    def _next(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.players else 0

    def _column_leaders(self, column: int) -> int:  # B23
        best, leaders = max(self.totals[c.NEUTRAL * c.COLUMNS + column], 1), 0
        for seat in range(c.SEATS):
            best = max(best, self.totals[seat * c.COLUMNS + column])
        for seat in range(c.SEATS):
            leaders |= (self.totals[seat * c.COLUMNS + column] == best) << seat
        return leaders

    # The legal moves.

    def list_moves(self) -> int:
        """Fills `moves`, and `weights` too when chance is to move. Gives their number."""
        phase = self.phase
        if phase == c.TURN:
            return self._list_turn()
        if phase == c.BUILD:
            return self._list_payments()
        if phase < c.TURN:
            return self._list_chance()
        count = 0
        if phase in (c.FREE, c.JAIL):
            bundle = self.prison[self.seat] if phase == c.FREE else self.in_brussels[self.seat]
            for kind in range(c.KINDS):
                count = self._add(count, kind, self.tables.copies[bundle * c.KINDS + kind] > 0)
        elif phase in (c.SELL, c.EXHIBIT):
            colours = self.colours(self.seat) & ~self.shown
            for card in range(c.FIRST_MATERIAL):
                count = self._add(count, card, colours >> card & 1)
        elif phase == c.KEEP:
            count = self._add(count, self.offer[0], True)
            count = self._add(count, self.offer[1], self.offer[1] not in (c.NOTHING, self.offer[0]))
        else:
            if phase == c.HIRE:
                count = self._add(count, c.ACCEPT, True)
            elif phase == c.USE:
                for card in range(c.FIRST_NOBLE, c.MONEY):
                    count = self._add(count, card, self.untapped[self.seat] >> card & 1)
            else:
                count = self._list_park()
            count = self._add(count, c.DECLINE, True)
        return count

    def _add(self, count: int, move: int, legal: int) -> int:
        self.moves[count] = move
        return count + legal

    def _list_chance(self) -> int:
        count = 0
        if self.phase == c.BONUS:
            left = 15
            for column in range(self.cursor):
                left ^= 1 << self.bonuses[column]
            for bonus in range(c.COLUMNS):
                self.weights[count] = 1
                count = self._add(count, bonus, left >> bonus & 1)
        elif self.phase == c.DEAL:
            for card in range(c.CARDS):
                self.weights[count] = self.pool[card]
                count = self._add(count, card, self.pool[card] > 0)
        elif self.phase != c.OVER:
            for card in range(self.tables.first_card[self.pile], self.tables.first_card[self.pile + 1]):
                self.weights[count] = self.deck[card]
                count = self._add(count, card, self.deck[card] > 0)
        return count

    def _list_turn(self) -> int:
        count = self._add(0, c.PASS, True)
        faces = self.hand[self.seat] * c.FACES
        for space in range(c.SPACES):
            if self.open >> space & 1:
                for face in range(faces, faces + self.faces(self.seat)):
                    count = self._add(count, c.PLACE | space << 2 | self.tables.faces[face] << 6, True)
        for place in range(c.PLACES):
            parts = self._parts_for(place)
            for part in range(self.tables.parts_from[parts], self.tables.parts_from[parts + 1]):
                count = self._add(count, c.VISIT | place << 2 | self.tables.parts[part] << 6, True)
        return count

    def _parts_for(self, place: int) -> int:  # B18
        return self.hand[self.seat] * c.SIZES + min(self.visits[place] + 1, c.SIZES - 2)

    def _list_payments(self) -> int:  # B14
        """Counts through every choice of the seat's Material cards, like an odometer."""
        number = self.held[self.seat * c.PILES + c.HOUSES] + 1
        count = payment = size = kind = 0
        while kind < 6:
            copies = payment >> 4 * kind & 15
            if copies < self.owned[self.seat * c.CARDS + c.FIRST_MATERIAL + kind] and size < number:
                payment += 1 << 4 * kind
                size += 1
                kind = 0
                count = self._add(count, payment, 2 * size >= number)
            else:
                payment -= copies << 4 * kind
                size -= copies
                kind += 1
        return count

    def _list_park(self) -> int:  # B21
        count = 0
        for pile in range(c.PILES):
            possible = self._can_draw(pile) and (pile != c.HOUSES or self.can_pay(self.seat))
            count = self._add(count, pile, possible)
        return self._add(count, c.SALE, self.held[self.seat * c.PILES + c.ARTWORKS] > 0)

    def colours(self, seat: int) -> int:
        colours = 0
        for card in range(c.FIRST_MATERIAL):
            colours |= (self.owned[seat * c.CARDS + card] > 0) << card
        return colours

    # Random moves.

    def seed(self, seed: int) -> None:
        self.luck = seed % 2**60 + 1
        for _ in range(4):
            self.roll(1)

    def roll(self, sides: int) -> int:
        self.luck = c.MULTIPLIER * (self.luck & c.LOW_BITS) + (self.luck >> 31)
        return (self.luck & c.LOW_BITS) * sides >> 31

    def random_move(self) -> int:
        """A seat's moves are equally likely, and chance's go by their weights."""
        if self.phase == c.TURN:
            return self._random_turn()
        if self.phase == c.DEAL:
            left = self.roll(self.draws)
            card = 0
            for each in range(c.CARDS):
                left -= self.pool[each]
                card += left >= 0
            return card
        if self.phase in (c.STOCK, c.OFFER):
            left = self.roll(self.deck_size[self.pile])
            card = self.tables.first_card[self.pile]
            for each in range(self.tables.first_card[self.pile], self.tables.first_card[self.pile + 1]):
                left -= self.deck[each]
                card += left >= 0
            return card
        return self.moves[self.roll(self.list_moves())]

    def _random_turn(self) -> int:
        """Counts the moves and spells out only the one drawn."""
        faces = self.faces(self.seat)
        placements = self.count(self.open) * faces
        count = placements + 1
        for place in range(c.PLACES):
            parts = self._parts_for(place)
            count += self.tables.parts_from[parts + 1] - self.tables.parts_from[parts]
        pick = self.roll(count)
        if pick < placements:
            left, space = pick // faces, 0
            for each in range(c.SPACES):
                left -= self.open >> each & 1
                space += left >= 0
            face = self.tables.faces[self.hand[self.seat] * c.FACES + pick % faces]
            return c.PLACE | space << 2 | face << 6
        pick -= placements
        for place in range(c.PLACES):
            parts = self._parts_for(place)
            pick += self.tables.parts_from[parts]
            if pick < self.tables.parts_from[parts + 1]:
                return c.VISIT | place << 2 | self.tables.parts[pick] << 6
            pick -= self.tables.parts_from[parts + 1]
        return c.PASS

    def play_out(self) -> int:
        """Plays at random to the end, and gives the number of moves."""
        moves = 0
        while self.phase != c.OVER:
            self.play(self.random_move())
            moves += 1
        return moves

    # Playing a move.

    def play(self, move: int) -> None:
        phase, seat = self.phase, self.seat
        if phase == c.TURN:
            self._take_turn(seat, move)
        elif phase == c.STOCK:
            self._draw(move)
            self.pool[move] += 1
            self._stock()
        elif phase == c.DEAL:
            self.pool[move] -= 1
            self.draws -= 1
            self.grid[self.cursor] = move
            self.open |= 1 << self.cursor
            self._deal(self.cursor + 1)
        elif phase == c.BONUS:
            self.bonuses[self.cursor] = move
            self.cursor += 1
            if self.cursor == c.COLUMNS:
                self.phase, self.seat, self.turn = c.TURN, self.first, self.first
        elif phase == c.OFFER:
            self._draw(move)
            self.offer[self.offer[0] != c.NOTHING] = move
            self._offer()
        elif phase == c.KEEP:
            other = self.offer[self.offer[0] == move]
            if other != c.NOTHING:
                self.discards[other] += 1
            self.offer[0] = self.offer[1] = c.NOTHING
            self._take(seat, move)
        elif phase == c.SELL:  # B13
            self._give_up(seat, move, 1)
            self.bef[seat] += 3
            self._go_on()
        elif phase == c.BUILD:
            self._build(seat, move)
        elif phase == c.HIRE:  # B15
            if move == c.ACCEPT:
                self._gain(seat, self.taken)
            else:
                self.discards[self.taken] += 1
            self.taken = c.NOTHING
            self._go_on()
        elif phase == c.EXHIBIT:  # B16
            self.shown |= 1 << move
            self.vp[seat] += 2
            self._exhibit(self._next(seat))
        elif phase == c.FREE:
            self.prison[seat] -= self.tables.unit[move]
            self.hand[seat] += self.tables.unit[move]
            if self.passed >> seat & 1:
                self._count_columns()
            else:
                self._go_on()
        elif phase == c.JAIL:  # B25
            self.in_brussels[seat] -= self.tables.unit[move]
            self.prison[seat] += self.tables.unit[move]
            self._arrest()
        elif move == c.DECLINE:
            self.uses = 0
            self._go_on()
        elif phase == c.USE:  # B20
            self.untapped[seat] ^= 1 << move
            self.uses -= 1
            self._use_power(seat, move)
        elif move == c.SALE:  # B21
            self.phase = c.SELL
        else:
            self._draw_two(move)

    def _gain(self, seat: int, card: int) -> None:
        self.owned[seat * c.CARDS + card] += 1
        self.held[seat * c.PILES + self.tables.pile_of[card]] += 1

    def _give_up(self, seat: int, card: int, copies: int) -> None:
        self.owned[seat * c.CARDS + card] -= copies
        self.held[seat * c.PILES + self.tables.pile_of[card]] -= copies
        self.discards[card] += copies

    def _advance(self, seat: int, track: int) -> None:  # B3
        marker = seat * c.TRACKS + track
        self.markers[marker] = min(self.markers[marker] + 1, c.TRACK_SPACES - 1)

    def _ready(self) -> bool:  # B5
        """Whether a card can be drawn, turning the discards over if it takes that."""
        if not self.deck_size[self.pile]:
            for card in range(self.tables.first_card[self.pile], self.tables.first_card[self.pile + 1]):
                self.deck[card] = self.discards[card]
                self.deck_size[self.pile] += self.discards[card]
                self.discards[card] = 0
        return self.deck_size[self.pile] > 0

    def _draw(self, card: int) -> None:
        self.deck[card] -= 1
        self.deck_size[self.pile] -= 1
        self.draws -= 1

    # B7 to B9: preparation.

    def lay_out(self) -> None:
        if self.players == 2:
            self.spaces[c.NEUTRAL] = 0b1001 << 8
            self.totals[c.NEUTRAL * c.COLUMNS] = self.totals[c.NEUTRAL * c.COLUMNS + 3] = 2
        self.phase, self.pile, self.draws = c.STOCK, 0, self.rows()
        self._stock()

    def rows(self) -> int:
        return 4 if self.players == 4 else 3

    def _stock(self) -> None:
        while not (self.draws and self._ready()):
            self.pool[c.MONEY] += self.draws
            if self.pile == c.NOBLES:
                self.pool[c.MONEY] += self.rows()
                self.pool[c.EXPO] = 1
                self.phase, self.draws = c.DEAL, 5 * self.rows() + 1
                self._deal(0)
                return
            self.pile += 1
            self.draws = self.rows()

    def _deal(self, space: int) -> None:
        self.cursor = space + (self.spaces[c.NEUTRAL] >> space & 1)
        if self.cursor == c.COLUMNS * self.rows():
            for card in range(c.CARDS):
                self.discards[card] += self.pool[card] if card < c.BRUGMANN else 0
                self.pool[card] = 0
            self.phase, self.cursor, self.draws = c.BONUS, 0, 0

    def _clear_table(self) -> None:
        self.first = self._next(self.first) if self.expo == c.NOTHING else self.expo
        for space in range(c.SPACES):
            card = self.grid[space]
            self.discards[card] += self.open >> space & (card < c.BRUGMANN)
        for seat in range(c.SEATS):
            self.hand[seat] += self.placed[seat] + self.in_brussels[seat]
            self.placed[seat] = self.in_brussels[seat] = self.spaces[seat] = 0
            for card in range(c.FIRST_NOBLE, c.MONEY):
                self.untapped[seat] |= self.owned[seat * c.CARDS + card] << card
        for total in range(c.SEATS * c.COLUMNS):
            self.totals[total] = 0
        for place in range(c.PLACES):
            self.visits[place] = 0
        self.open = self.passed = 0
        self.expo = c.NOTHING

    # B10 to B22: actions.

    def _take_turn(self, seat: int, move: int) -> None:
        where, cards = move >> 2 & 15, move >> 6
        if move & c.PLACE:  # B11
            self.hand[seat] -= self.tables.unit[cards >> 4]
            self.placed[seat] += self.tables.unit[cards >> 4]
            self.bef[seat] -= cards & 15
            self.totals[seat * c.COLUMNS + (where & 3)] += cards & 15
            self.spaces[seat] |= 1 << where
            self.open ^= 1 << where
            self._take(seat, self.grid[where])
            return
        if move == c.PASS:  # B22
            self.bef[seat] += 1 if self.passed else 3
            self.passed |= 1 << seat
        else:  # B18
            self.hand[seat] -= cards
            self.in_brussels[seat] += cards
            self.visits[where] += 1
            if where == c.EXCHANGE:
                self.bef[seat] += 5
            elif where == c.HALL:
                self.uses = self.track_value(seat, c.NOBILITY)
            elif self._list_park():
                self.phase = c.CHOOSE
                return
        self._go_on()

    def _take(self, seat: int, card: int) -> None:
        if card < c.FIRST_HOUSE:  # B12
            self._gain(seat, card)
            self._go_on()
        elif card < c.FIRST_NOBLE:  # B14
            if self.can_pay(seat):
                self.phase, self.taken = c.BUILD, card
            else:
                self.discards[card] += 1
                self._go_on()
        elif card < c.MONEY:  # B15
            self.taken = card
            self._use_power(seat, card)
        elif card == c.EXPO:  # B16
            self.expo = seat
            self._exhibit(seat)
        elif self.held[seat * c.PILES + c.ARTWORKS]:  # B13
            self.phase = c.SELL
        else:
            self._go_on()

    def _build(self, seat: int, payment: int) -> None:  # B14
        self._gain(seat, self.taken)
        self.vp[seat] += self.variety(payment, self.held[seat * c.PILES + c.HOUSES])
        for kind in range(6):
            self._give_up(seat, c.FIRST_MATERIAL + kind, payment >> 4 * kind & 15)
        self.taken = c.NOTHING
        self._go_on()

    def _use_power(self, seat: int, noble: int) -> None:  # B17
        if noble == c.HANKAR:
            self._draw_two(c.MATERIALS)
        elif noble == c.VANDERVELDE and self.prison[seat]:
            self.phase = c.FREE
        else:
            if noble == c.BRUGMANN:
                self.bef[seat] += 4
            elif noble == c.ALBERT:
                self._advance(seat, c.NOBILITY)
            elif noble == c.BULS:
                self._advance(seat, c.PRESTIGE)
            elif noble == c.HORTA:
                self._advance(seat, c.ARCHITECTURE)
            self._go_on()

    def _draw_two(self, pile: int) -> None:
        self.phase, self.pile, self.draws = c.OFFER, pile, 2
        self._offer()

    def _offer(self) -> None:
        if self.draws and self._ready():
            return
        self.draws = 0
        if self.offer[0] == c.NOTHING:
            self._go_on()
        else:
            self.phase = c.KEEP

    def _exhibit(self, seat: int) -> None:  # B16
        for _ in range(self.players):
            if not self.passed >> seat & 1 and self.colours(seat) & ~self.shown:
                self.phase, self.seat = c.EXHIBIT, seat
                return
            seat = self._next(seat)
        self.shown = 0
        self._go_on()

    def _go_on(self) -> None:
        """Asks what is left to ask in this turn, or else hands the turn on (B10)."""
        seat = self.turn
        if self.taken != c.NOTHING:
            if not self.owned[seat * c.CARDS + self.taken]:
                self.phase = c.HIRE
                return
            self.discards[self.taken] += 1
            self.taken = c.NOTHING
        if self.uses and self.untapped[seat]:
            self.phase = c.USE
            return
        self.uses = 0
        if self.passed == (1 << self.players) - 1:
            self.cursor = 0
            self._count_columns()
            return
        seat = self._next(seat)
        while self.passed >> seat & 1:
            seat = self._next(seat)
        self.phase, self.seat, self.turn = c.TURN, seat, seat

    # B23 to B27: majorities and the end.

    def _ask_next(self, phase: int) -> None:
        seat = self.first
        while not self.waiting >> seat & 1:
            seat = self._next(seat)
        self.waiting ^= 1 << seat
        self.phase, self.seat = phase, seat

    def _count_columns(self) -> None:  # B23
        while not self.waiting and self.cursor < c.COLUMNS:
            leaders, bonus = self._column_leaders(self.cursor), self.bonuses[self.cursor]
            self.cursor += 1
            for seat in range(self.players):
                if leaders >> seat & 1:
                    if bonus != c.PARDON:
                        self._advance(seat, bonus)
                    elif self.prison[seat]:
                        self.waiting |= 1 << seat
        if self.waiting:
            self._ask_next(c.FREE)
            return
        self._count_coats_of_arms()
        most = 1
        for seat in range(c.SEATS):
            most = max(most, self.tables.size[self.in_brussels[seat]])
        for seat in range(c.SEATS):
            self.waiting |= (self.tables.size[self.in_brussels[seat]] == most) << seat
        self._arrest()

    def _count_coats_of_arms(self) -> None:  # B24
        for corner in range(c.COLUMNS * (self.rows() - 1)):
            if corner & 3 == 3 or self.open >> corner & c.BLOCK:
                continue
            most = 1
            for seat in range(c.SEATS + 1):
                most = max(most, self.tables.bits[self.spaces[seat] >> corner & c.BLOCK])
            for seat in range(self.players):
                leads = self.tables.bits[self.spaces[seat] >> corner & c.BLOCK] == most
                self.vp[seat] += leads * self.track_value(seat, c.PRESTIGE)

    def _arrest(self) -> None:  # B25
        if self.waiting:
            self._ask_next(c.JAIL)
        elif self.round == 4:
            self._score_game()
        else:
            self._clear_table()
            self.round += 1
            self.lay_out()

    def _score_game(self) -> None:  # B26
        for column in range(c.COLUMNS):
            leaders = self._column_leaders(column)
            for seat in range(self.players):
                if leaders >> seat & 1:
                    self.vp[seat] += self.bottom_half(seat, self.bonuses[column])
        for seat in range(self.players):
            self.vp[seat] += self.holdings(seat) + 2 * (self.expo == seat)
            self.vp[seat] -= 3 * max(self.held[seat * c.PILES + c.NOBLES] - self.bef[seat] // 2, 0)
        best = self._rank(0)
        for seat in range(1, self.players):
            best = max(best, self._rank(seat))
        for seat in range(self.players):
            self.winners |= (self._rank(seat) == best) << seat
        self.phase = c.OVER

    def holdings(self, seat: int) -> int:
        """What a seat's Houses and Materials score at the end."""
        houses = self.held[seat * c.PILES + c.HOUSES]
        return houses * self.track_value(seat, c.ARCHITECTURE) + self.held[seat * c.PILES + c.MATERIALS]

    def _rank(self, seat: int) -> int:  # B27
        rank = (self.vp[seat] * 8 - self.tables.size[self.prison[seat]]) * 128
        for track in range(c.TRACKS):
            rank += self.track_value(seat, track)
        return rank
