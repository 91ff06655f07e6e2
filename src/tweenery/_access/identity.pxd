# Written by tools/declare.py from the types of the .py file.
cimport cython

cdef extern from "Python.h":
    object id "PyLong_FromVoidPtr"(object)

cdef dict _identities
cdef object _UNKNOWN

cpdef object stand_in_for(object subject)
cpdef object identity_of(object subject)
