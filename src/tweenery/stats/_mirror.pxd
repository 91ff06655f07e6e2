# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor, store
from tweenery._flow.sway cimport Sway, sway_of
from tweenery.registry._values cimport ValueType, nearest_integer

cdef extern from *:
    ctypedef bint bit "unsigned char"

@cython.final
cdef class Mirror:
    cdef bit whole_pair
    cdef bit indexed_pair
    cdef public Accessor accessor
    cdef readonly object subject
    cdef readonly object engine
    cdef object seen
    cdef Sway sway
    cdef object left
    cdef readonly ValueType grid
    cdef double least
    cdef double most
    @cython.locals(kind=ValueType, lanes=list, seen=tuple, index=cython.longlong)
    cdef object moved(self, object raw)
    @cython.locals(kind=ValueType, fits=bint, x=double, y=double)
    cdef void show(self, object form, bint modified) except *
    @cython.locals(kind=ValueType)
    cdef void show_swaying(self, Sway sway, object form, object clamp) except *

cdef object Callable
cdef double INFINITY
