cimport cython

from worldsfair.bruxelles.kernel cimport codes as c


@cython.final
cdef class Tables:
    cdef readonly object edition, kinds
    cdef readonly int[c.PILES + 1] first_card
    cdef readonly int[c.CARDS] pile_of, symbols
    cdef readonly int[c.TRACKS * c.TRACK_SPACES] worth
    cdef readonly int[c.COLUMNS] halves
    cdef readonly int[256] bits
    cdef readonly int[c.KINDS] unit
    cdef readonly int[c.BUNDLES] size
    cdef readonly int[c.BUNDLES * c.KINDS] copies
    cdef readonly int[c.BUNDLES] low_sum, high_sum
    cdef readonly int[c.BUNDLES * c.FACES] faces
    cdef readonly int[c.BUNDLES * (c.HIGHEST_VALUE + 1)] affordable
    cdef readonly int[c.PARTS] parts
    cdef readonly int[c.BUNDLES * c.SIZES] parts_from
