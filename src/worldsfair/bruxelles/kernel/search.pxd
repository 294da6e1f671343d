cimport cython
from libc cimport math

from worldsfair.bruxelles.kernel cimport codes as c
from worldsfair.bruxelles.kernel.evaluation cimport Evaluator
from worldsfair.bruxelles.kernel.position cimport Position


@cython.final
cdef class Search:
    cdef readonly Position root
    cdef readonly Evaluator evaluator
    cdef Position at
    cdef public double exploration, softness, greed, per_vp
    cdef public int breadth
    cdef readonly int size
    cdef int[::1] moves, visits, first_child, children
    cdef float[::1] priors, values
    cdef int[c.DEEPEST] path, movers
    cdef int[c.MOST_MOVES] order
    cdef float[c.MOST_MOVES] merits
    cdef float[c.MOST_MOVES * c.VALUES] tried
    cdef float[c.VALUES] blend

    cpdef bint run(self, int simulations, int through=*) except -1
    cpdef list values_of(self, int node)
    @cython.locals(is_new=bint)
    cdef void _simulate(self, int through) noexcept nogil
    cdef void _expand(self, int node) noexcept nogil
    cdef void _try(self, int number) noexcept nogil
    cdef void _add_child(self, int node, int move, float prior) noexcept nogil
    cdef double _merit(self, int node, int seat) noexcept nogil
    cdef int _select(self, int node) noexcept nogil
    cdef int _draw(self, int node) noexcept nogil
    @cython.locals(weight=float, extra=float, total=float)
    cdef void _back_up(self, int node, int mover) noexcept nogil
