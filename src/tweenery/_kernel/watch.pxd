# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.identity cimport identity_of, stand_in_for
from tweenery._access.resolve cimport known_about

cdef extern from "Python.h":
    object id "PyLong_FromVoidPtr"(object)

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class LooseMethod
cdef class LooseEase(LooseMethod)
cdef class Watch

cdef class LooseMethod:
    cdef object _holder
    cdef object _function
    cdef readonly object name
    cpdef object bound(self)

cdef class LooseEase(LooseMethod):
    pass

@cython.final
cdef class Watch:
    cdef readonly Watch next
    cdef bit through_proxy
    cdef bit _seen_alive
    cdef readonly bit is_owner
    cdef object _alias
    cdef readonly object key
    cdef object _rules
    cdef object _destroyed
    cdef object _strong
    cdef object _weak
    cdef void _init_watch(self, object given, bint is_owner) except *
    cpdef object subject(self)
    cpdef object as_given(self)
    cpdef tuple memento(self)
    cpdef void recall(self, object memento) except *
    cdef bint is_loose(self) except -1
    cdef bint can_be_destroyed(self) except -1
    cdef bint is_armed(self) except -1
    cdef void rearm(self) except *
    cdef void _look(self) except *
    @cython.locals(is_ruled=bint)
    cpdef void loosen(self, object bereave, object handle) except *
    cdef void tighten(self) except *
    @cython.locals(seen_alive=bint)
    cdef bint is_gone(self) except -1
    cdef bint is_gone_for_good(self) except -1
    cdef bint check_gone(self) except -1
    cdef bint check_destroyed(self, object subject) except -1

cdef object NO_RULES

cpdef object name_of(object fn)
@cython.locals(watch=Watch)
cpdef Watch new_watch(object given, bint is_owner)
