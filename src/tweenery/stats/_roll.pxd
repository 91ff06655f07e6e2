# Written by tools/declare.py from the types of the .py file.
cimport cython

cdef extern from "Python.h":
    object id "PyLong_FromVoidPtr"(object)

cdef extern from *:
    ctypedef bint bit "unsigned char"

@cython.final
cdef class Roll:
    cdef bit _is_disordered
    cdef dict _entries
    cpdef void add(self, object member) except *
    cpdef void put_back(self, object member, long long rank) except *
    cdef void _enter(self, object member, long long rank) except *
    cpdef void discard(self, object member) except *
    @cython.locals(entry=tuple)
    cpdef object rank_of(self, object member)
    cpdef bint is_empty(self) except -1
    @cython.locals(entries=list, found=list, entry=tuple)
    cpdef list members(self)

cdef list _HIGHEST
