# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor, Storage, fetch, store
from tweenery.registry._kinds cimport kind_of
from tweenery.registry._values cimport ValueType

cdef extern from "Python.h":
    object id "PyLong_FromVoidPtr"(object)

cdef long long _sweep_at

@cython.locals(has_any=bint, kind=ValueType)
cpdef bint lend(list values) except -1
@cython.locals(counts=dict, key=cython.longlong, count=cython.longlong)
cdef void _sweep() except *
@cython.locals(storage=Storage, links=tuple, kind=ValueType)
cpdef void own_value(Accessor accessor, object target) except *
