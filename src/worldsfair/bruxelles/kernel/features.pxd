cimport cython

from worldsfair.bruxelles.kernel cimport codes as c
from worldsfair.bruxelles.kernel.position cimport Position
from worldsfair.bruxelles.kernel.tables cimport Tables


@cython.final
cdef class Features:
    cdef Position at
    cdef Tables tables
    cdef readonly int[c.FEATURES + 1] index
    cdef readonly float[c.FEATURES + 1] value
    # Not the type of the arrays' items, so that the compiler can keep them in registers.
    cdef readonly Py_ssize_t count, cursor
    cdef readonly int cards_left, free, next_first
    cdef int[c.SEATS] turns, reach
    cdef int[c.CARDS] on_offer
    cdef int[c.COLUMNS] gaps
    cdef int[c.SEATS * 8] blocks

    cpdef void survey(self) noexcept nogil
    cpdef void describe(self, int seat) noexcept nogil
    cdef void _survey_blocks(self) noexcept nogil
    cdef void _add(self, float value) noexcept nogil
    cdef void _one_of(self, int which, int choices) noexcept nogil
    cdef void _means(self, int seat) noexcept nogil
    cdef void _holdings(self, int seat) noexcept nogil
    @cython.locals(playing=int)
    cdef void _rivals(self, int seat) noexcept nogil
    @cython.locals(able=int)
    cdef void _grid(self, int seat) noexcept nogil
    @cython.locals(
        best=int, threat=int, safe=float, ahead=float, near=float, margin=float, room=float, stake=float,
        safe_vp=float, ahead_vp=float, margin_vp=float, gaps_vp=float, near_vp=float, total_vp=float,
    )
    cdef void _columns(self, int seat) noexcept nogil
    cdef int _prize(self, int seat, int bonus) noexcept nogil
    @cython.locals(mine=bint)
    cdef void _question(self, int seat) noexcept nogil
