# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._kernel.handle cimport Handle
from tweenery._saving.kinds cimport Kind

cdef extern from "Python.h":
    object id "PyLong_FromVoidPtr"(object)

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Part
cdef class Walk

cdef class Part:
    cdef public Part next
    cdef public Kind kind
    cdef readonly object live
    cdef readonly object twin

@cython.final
cdef class Walk:
    cdef readonly object _target
    cdef bit _are_fixed
    cdef Part _first
    cdef Part _last
    cdef long long _count
    cdef object _ids
    cdef void begin(self, Part first) except *
    @cython.locals(handle=Handle)
    cdef void visit(self, object live) except *
    @cython.locals(kind=Kind, part=Part)
    cdef void note(self, object found) except *
    cdef void note_all(self, object items) except *
    @cython.locals(part=Part)
    cdef bint _has(self, object found) except -1

cdef dict KINDS
cdef long long _FEW

@cython.locals(part=Part)
cpdef Part new_part(Kind kind, object live, object twin)
