# Written by tools/declare.py from the types of the .py file.
cimport cython

cdef extern from *:
    ctypedef bint bit "unsigned char"

@cython.final
cdef class Watcher:
    cdef bit _is_sure
    cdef readonly object _path
    cdef readonly object _name
    cdef long long _most
    cdef object _stamp
    cdef double _doubt_until
    cdef object _told
    cdef double _looked_at
    cdef double _left_at
    cdef double _quickest_look
    cpdef object news(self)
    @cython.locals(now=double, stamp=tuple, is_fine=bint)
    cdef object _read_if_touched(self)
    @cython.locals(now=double)
    cdef bint is_due(self) except -1
    cdef void leave(self) except *

cdef double _TICK
cdef double _TICK_OF_WHOLE_SECONDS
cdef double _LONGEST_BURST
