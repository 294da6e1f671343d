cimport cython

from worldsfair.bruxelles.kernel cimport codes as c
from worldsfair.bruxelles.kernel.features cimport Features
from worldsfair.bruxelles.kernel.position cimport Position


@cython.final
cdef class Evaluator:
    cdef float[4 * c.WEIGHTS] weights
    cdef float[24] spreads
    cdef readonly Position after
    cdef readonly Features features
    cdef readonly float[c.SEATS] leads, chances
    cdef readonly double spread
    cdef readonly long long evaluations
    cdef float[c.WIDE] wide
    cdef int[c.WIDE + 1] firing
    cdef float[c.NARROW] narrow

    cpdef void try_move(self, Position position, int move) noexcept nogil
    cpdef void weigh_chances(self) noexcept nogil
    cpdef int best_move(self, Position position, double blur) noexcept nogil
    cpdef write_features(self, float[:, ::1] rows)
    cdef double fall(self, double gap) noexcept nogil
    cdef int _usual_answer(self) noexcept nogil
    cdef void _judge(self) noexcept nogil
    # Cython takes only literal sizes here: they are WIDE and NARROW.
    @cython.locals(
        wide=float[32], narrow=float[16], value=float, output=float,
        start=Py_ssize_t, row=Py_ssize_t, number=Py_ssize_t,
    )
    cdef float _network(self) noexcept nogil
    cdef double _spread(self) noexcept nogil
