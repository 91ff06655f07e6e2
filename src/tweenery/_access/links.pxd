# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery.registry._kinds cimport kind_of
from tweenery.registry._values cimport ValueType

cdef extern from "Python.h":
    object id "PyLong_FromVoidPtr"(object)

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Link
cdef class Lookout
cdef class Attribute(Link)
cdef class Defaulted(Attribute)
cdef class Item(Link)
cdef class Key(Item)
cdef class Methods(Link)
cdef class Functions(Link)
cdef class Frozen(Link)
cdef class Lanes(Link)
cdef class Itself(Link)
cdef class Custom(Link)

cdef class Link:
    cdef readonly bit settable
    cdef readonly bit computed
    cdef readonly bit rebuilds
    cdef public bit write_back
    cdef readonly object key
    cdef public object name
    cdef public object holder_type
    cdef public ValueType holder_kind
    cdef public object hidden_by
    cpdef object get(self, object holder)
    cpdef object put(self, object holder, object value)
    cpdef bint exists(self, object holder) except -1

@cython.final
cdef class Lookout:
    cdef readonly bit starts_dead
    cdef long long depth
    cdef readonly object destroyed
    cdef object _seen_alive
    cdef Lookout deeper(self, long long links)
    cdef void check(self, object holder) except *

cdef class Attribute(Link):
    cpdef object get(self, object holder)
    cpdef object put(self, object holder, object value)

cdef class Defaulted(Attribute):
    cdef readonly tuple defaults
    @cython.locals(is_shared=bint)
    cpdef bint exists(self, object holder) except -1

cdef class Item(Link):
    cpdef object get(self, object holder)
    cpdef object put(self, object holder, object value)
    @cython.final
    @cython.locals(other=Item)
    cdef Item with_key(self, object key)

cdef class Key(Item):
    cpdef bint exists(self, object holder) except -1

cdef class Methods(Link):
    cdef readonly object getter
    cdef readonly object setter
    cpdef object get(self, object holder)
    cpdef object put(self, object holder, object value)

cdef class Functions(Link):
    cdef readonly object getter
    cdef readonly object setter
    cdef readonly Link usual
    cpdef object get(self, object holder)
    cpdef object put(self, object holder, object value)

cdef class Frozen(Link):
    cpdef object get(self, object holder)
    @cython.locals(parts=list)
    cpdef object put(self, object holder, object value)

cdef class Lanes(Link):
    cdef public ValueType kind
    cdef object lanes
    @cython.locals(kind=ValueType)
    cpdef object get(self, object holder)
    @cython.locals(lanes=list, lane=cython.longlong)
    cpdef object put(self, object holder, object value)

cdef class Itself(Link):
    cdef public ValueType kind
    cpdef object get(self, object holder)
    @cython.locals(index=cython.longlong)
    cpdef object put(self, object holder, object value)

cdef class Custom(Link):
    cdef bit reads_back
    cdef object original
    cdef public object snapshot
    cdef public object prepared
    cpdef object ready(self, object holder)
    cpdef object get(self, object holder)
    cpdef object put(self, object holder, object value)

cdef object Callable

cpdef void check_alive(object holder) except *
cpdef object destruction_of(object holder)
@cython.locals(kind=ValueType)
cpdef bint is_mutable_data(object value) except -1
@cython.locals(kind=ValueType)
cdef object _own_copy(object value, dict copies)
