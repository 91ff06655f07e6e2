cimport cython

from tweenery.mix._base cimport Mix
from tweenery.registry._values cimport ValueType


cdef set _simple


cdef class Typewriter(Mix):
    cdef object _planner

    cdef object _plan(self, ValueType kind, object a, object b)
    @cython.locals(
        shared=Py_ssize_t, most=Py_ssize_t, deletions=Py_ssize_t, strokes=Py_ssize_t, total=Py_ssize_t
    )
    cpdef object blend(self, ValueType kind, object a, object b, double weight)


cdef bint _is_simple(object text) except -1
