# Written by tools/declare.py from the types of the .py file.
cimport cython

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class LooseMethod
cdef class Watch

@cython.final
cdef class LooseMethod:
    cdef object _method
    cdef readonly object name

@cython.final
cdef class Watch:
    cdef Watch next
    cdef bit through_proxy
    cdef bit _seen_alive
    cdef bit is_owner
    cdef object _alias
    cdef readonly object key
    cdef object _rules
    cdef object _destroyed
    cdef object _strong
    cdef object _weak
    cdef void _init_watch(self, object given, bint is_owner) except *
    cdef object subject(self)
    cdef object as_given(self)
    cdef bint is_loose(self) except -1
    cdef bint can_be_destroyed(self) except -1
    cdef bint is_armed(self) except -1
    cdef void rearm(self) except *
    cdef void _look(self) except *
    cdef void loosen(self, list bereaved, object handle) except *
    cdef void tighten(self) except *
    @cython.locals(seen_alive=bint)
    cdef bint is_gone(self) except -1
    cdef bint gone(self) except -1

cdef object NO_RULES

@cython.locals(watch=Watch)
cpdef Watch new_watch(object given, bint is_owner)
