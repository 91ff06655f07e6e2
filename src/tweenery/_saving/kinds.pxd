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

@cython.locals(items=list, pairs=dict)
cpdef object copy_of(object value)
cpdef bint has_same_items(object live, object kept) except -1
@cython.locals(index=cython.longlong)
cdef bint _are_same(list items, list others) except -1
cdef bint _have_same_values(dict pairs, dict others) except -1
