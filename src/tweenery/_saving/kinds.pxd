# Written by tools/declare.py from the types of the .py file.
cimport cython

cdef extern from *:
    ctypedef bint bit "unsigned char"

@cython.final
cdef class Kind:
    cdef readonly bit is_fixed
    cdef readonly object name
    cdef readonly object cls
    cdef readonly object base
    cdef public list values
    cdef readonly list parts
    cdef readonly list lists
    cdef readonly list fields
    cdef readonly dict caches
    cdef readonly list mends
    @cython.locals(fields=dict)
    cpdef dict read(self, object holder)
    cpdef void write(self, object holder, dict fields) except *
    cdef void clear_caches(self, object holder) except *

cdef object Callable

cpdef object copy_of(object value)
