# Written by tools/declare.py from the types of the .py file.
cimport cython

cdef tuple _LISTS
cdef object _titles

@cython.locals(own=dict)
cpdef bint is_removed(object artist) except -1
@cython.locals(inner=list)
cdef bint _is_inset(object axes, list others) except -1
cdef bint _has_list(object figure, list siblings) except -1
cdef bint _is_old_title(object artist, object axes) except -1
