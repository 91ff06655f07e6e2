# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor, store
from tweenery._access.identity cimport stand_in_for
from tweenery._access.resolve cimport accessor_for, typed_accessor
from tweenery._flow.sway cimport Sway, sway_of
from tweenery.registry._values cimport ValueType, nearest_integer

cdef extern from *:
    ctypedef bint bit "unsigned char"

@cython.final
cdef class Mirror:
    cdef bit is_reached
    cdef bit is_swaying
    cdef bit whole_pair
    cdef bit indexed_pair
    cdef readonly object actor
    cdef readonly object path
    cdef public object seen
    cdef Sway sway
    cdef object left
    cdef public Accessor accessor
    cdef readonly object subject
    cdef readonly ValueType grid
    cdef double least
    cdef double most
    cpdef void reach(self) except *
    @cython.locals(kind=ValueType)
    cpdef void attach(self, Accessor accessor, object subject) except *
    cpdef object held(self)
    cpdef void put_back(self, object form) except *
    cpdef tuple memento(self)
    cpdef void recall(self, object memento) except *
    @cython.locals(kind=ValueType, lanes=list, seen=tuple, index=cython.longlong)
    cdef object moved(self, object raw)
    @cython.locals(kind=ValueType, fits=bint, x=double, y=double)
    cdef void show(self, object form, bint modified) except *
    @cython.locals(kind=ValueType)
    cdef void show_swaying(self, Sway sway, object form, object clamp) except *

cdef object Callable
cdef double INFINITY

@cython.locals(accessor=Accessor)
cpdef Accessor bound_accessor(object subject, object path)
