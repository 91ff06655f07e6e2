# Written by tools/declare.py from the types of the .py file.
cimport cython

cdef extern from *:
    ctypedef bint bit "unsigned char"

@cython.final
cdef class Freezes:
    cdef bit _has_elapsed
    cdef bit is_any
    cdef dict _left
    cdef dict _thawing
    cpdef void add(self, object holder, double seconds) except *
    cdef bint holds(self, object group, bint unscaled) except -1
    @cython.locals(ending=list, left=double)
    cdef bint thaw(self, double dt) except -1
    @cython.locals(lost=double)
    cdef double share_of(self, double dt, object group, bint unscaled) except? -1
    cdef void elapse(self, double dt) except *
    cdef void forget_thawed(self) except *
    cpdef dict memento(self)
    cpdef void recall(self, dict memento) except *
    cpdef void clear(self) except *

cdef double _ROUNDING
