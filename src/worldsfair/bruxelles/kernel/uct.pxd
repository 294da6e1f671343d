cimport cython
from libc cimport math

from worldsfair.bruxelles.kernel cimport codes as c
from worldsfair.bruxelles.kernel.position cimport Position


@cython.final
cdef class Uct:
    cdef Position root, at
    cdef double exploration
    cdef readonly int size
    cdef int[::1] moves, visits, first_child, children
    cdef float[::1] wins
    cdef int[c.DEEPEST] path, movers

    cpdef bint run(self, int simulations) except -1
    cdef void _simulate(self) noexcept nogil
    cdef void _expand(self, int node) noexcept nogil
    cdef int _draw(self, int node) noexcept nogil
    cdef int _select(self, int node) noexcept nogil
