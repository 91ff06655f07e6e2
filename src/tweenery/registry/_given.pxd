cimport cython

from tweenery.registry._kinds cimport kind_of
from tweenery.registry._values cimport ValueType, plain_number


@cython.locals(is_text=bint, lanes=tuple, index=Py_ssize_t, at=Py_ssize_t)
cpdef object given_form(ValueType kind, object given, object like)
cdef object _as_like(object number, object like)
@cython.locals(own=ValueType)
cdef tuple _given_lanes(ValueType kind, object given)
cdef bint _are_plain(tuple lanes) except -1
