cimport cython

from worldsfair.bruxelles.kernel cimport codes as c
from worldsfair.bruxelles.kernel.tables cimport Tables


@cython.final
cdef class Position:
    cdef readonly Tables tables
    cdef public int players, round, first, phase, seat, turn, passed, expo, winners
    cdef public int open, pile, draws, taken, uses, shown, cursor, waiting
    cdef public int[2] offer
    cdef public int[c.SEATS] vp, bef
    cdef public int[c.SEATS * c.TRACKS] markers
    cdef public int[c.SEATS * c.CARDS] owned
    cdef public int[c.SEATS * c.PILES] held
    cdef public int[c.SEATS] untapped
    cdef public int[c.SEATS] hand, prison, placed, in_brussels
    cdef public int[c.SPACES] grid
    cdef public int[c.SEATS + 1] spaces
    cdef public int[(c.SEATS + 1) * c.COLUMNS] totals
    cdef public int[c.COLUMNS] bonuses
    cdef public int[c.PLACES] visits
    cdef public int[c.CARDS] deck, discards, pool
    cdef public int[c.PILES] deck_size
    cdef readonly int[c.MOST_MOVES] moves
    cdef readonly int[c.CARDS] weights
    cdef unsigned long long luck

    cpdef void become(self, Position other) noexcept nogil
    cdef int track_value(self, int seat, int track) noexcept nogil
    cdef int count(self, int spaces) noexcept nogil
    @cython.locals(kinds=int)
    cdef int different(self, int seat, int pile) noexcept nogil
    cdef bint can_pay(self, int seat) noexcept nogil
    cdef int faces(self, int seat) noexcept nogil
    cdef int bottom_half(self, int seat, int bonus) noexcept nogil
    cdef int payment_size(self, int payment) noexcept nogil
    @cython.locals(shown=int)
    cdef int variety(self, int payment, int house_number) noexcept nogil
    cdef bint _can_draw(self, int pile) noexcept nogil
    cdef int _next(self, int seat) noexcept nogil
    @cython.locals(leaders=int)
    cdef int _column_leaders(self, int column) noexcept nogil
    cpdef int list_moves(self) noexcept nogil
    cdef int _add(self, int count, int move, int legal) noexcept nogil
    cdef int _list_chance(self) noexcept nogil
    cdef int _list_turn(self) noexcept nogil
    cdef int _parts_for(self, int place) noexcept nogil
    cdef int _list_payments(self) noexcept nogil
    @cython.locals(possible=int)
    cdef int _list_park(self) noexcept nogil
    @cython.locals(colours=int)
    cdef int colours(self, int seat) noexcept nogil
    cpdef int roll(self, int sides) noexcept nogil
    @cython.locals(card=int)
    cpdef int random_move(self) noexcept nogil
    @cython.locals(space=int)
    cdef int _random_turn(self) noexcept nogil
    cpdef int play_out(self) noexcept nogil
    @cython.locals(other=int)
    cpdef void play(self, int move) noexcept nogil
    cdef void _gain(self, int seat, int card) noexcept nogil
    cdef void _give_up(self, int seat, int card, int copies) noexcept nogil
    cdef void _advance(self, int seat, int track) noexcept nogil
    cdef bint _ready(self) noexcept nogil
    cdef void _draw(self, int card) noexcept nogil
    cpdef void lay_out(self) noexcept nogil
    cdef int rows(self) noexcept nogil
    cdef void _stock(self) noexcept nogil
    cdef void _deal(self, int space) noexcept nogil
    cdef void _clear_table(self) noexcept nogil
    cdef void _take_turn(self, int seat, int move) noexcept nogil
    cdef void _take(self, int seat, int card) noexcept nogil
    cdef void _build(self, int seat, int payment) noexcept nogil
    cdef void _use_power(self, int seat, int noble) noexcept nogil
    cdef void _draw_two(self, int pile) noexcept nogil
    cdef void _offer(self) noexcept nogil
    cdef void _exhibit(self, int seat) noexcept nogil
    cdef void _go_on(self) noexcept nogil
    cdef void _ask_next(self, int phase) noexcept nogil
    cdef void _count_columns(self) noexcept nogil
    @cython.locals(leads=int)
    cdef void _count_coats_of_arms(self) noexcept nogil
    cdef void _arrest(self) noexcept nogil
    cdef void _score_game(self) noexcept nogil
    cpdef int holdings(self, int seat) noexcept nogil
    cdef int _rank(self, int seat) noexcept nogil
