cimport cython

from worldsfair.bruxelles.kernel cimport codes as c
from worldsfair.bruxelles.kernel.position cimport Position


@cython.final
cdef class Solver:
    cdef Position at
    cdef Solver deeper
    cdef int depth, killer
    cdef readonly int left

    @cython.locals(gains=bint, value=int)
    cdef int _value(self, int seat, bint lucky, int low, int high) noexcept nogil
