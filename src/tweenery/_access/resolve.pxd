# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor, Storage
from tweenery._access.links cimport Custom
from tweenery.registry._kinds cimport kind_of

cdef extern from *:
    ctypedef bint bit "unsigned char"

@cython.final
cdef class Known:
    cdef bit needs_watch
    cdef bit is_mapping
    cdef object cls
    cdef object rules
    cdef dict accessors
    cdef dict originals
    cdef dict patterns

cdef object MISFIT
cdef long long _FEW_ITEMS
cdef dict _known
cdef Known _latest

@cython.locals(known=Known)
cpdef Known known_about(object cls)
@cython.locals(known=Known, accessor=Accessor)
cpdef Accessor accessor_for(object target, object path)
@cython.locals(found=tuple, accessor=Accessor, like=Accessor, depth=cython.longlong)
cdef Accessor _work_out(Known known, object target, object path)
@cython.locals(link=Custom, accessor=Accessor)
cdef Accessor _custom_accessor(object original)
@cython.locals(typed=Accessor)
cpdef Accessor typed_accessor(Accessor accessor, object value)
