# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery.mix._base cimport Mix, whole_form
from tweenery.mix._lanes cimport Angle
from tweenery.mix._quaternions cimport fraction_of, inverse, multiply, normalized
from tweenery.registry._values cimport ValueType, is_number, plain_number

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Space
cdef class Angles(Space)
cdef class Rotations(Space)
cdef class Opaque(Space)

cdef class Space:
    cdef public bit has_lanes
    cdef public bit takes_offsets
    cdef public ValueType kind
    cdef public object zero
    cpdef Space for_offsets(self)
    @cython.locals(lanes=list, lane=cython.longlong)
    cpdef object add(self, object form, object offset)
    cpdef object negate(self, object offset)
    cpdef object subtract(self, object form, object offset)
    cpdef object scale(self, object offset, double weight)
    cpdef object as_offset(self, object form)
    cpdef object fitted(self, object offset)
    cpdef object moved_under(self, object others, object offset)
    @cython.locals(lanes=list, lane=cython.longlong)
    cpdef object merge(self, object form, object other, object mask)
    @cython.locals(kind=ValueType, lanes=list, lane=cython.longlong, before=tuple, after=tuple)
    cpdef object follow(self, object base, object seen, object found, object offset, bint resets)
    cpdef object lapped(self, object form, object start, object end, long long laps)
    @cython.locals(factors=tuple, deltas=tuple)
    cpdef object adjusted(self, object form, object factor, object delta)
    @cython.final
    @cython.locals(kind=ValueType)
    cdef tuple _per_lane(self, object given, long long neutral)
    cpdef list still(self)
    @cython.locals(starts=tuple, ends=tuple, lane=cython.longlong)
    cpdef list difference(self, object start, object end)
    cpdef object moved(self, object form, list move, double times)
    cpdef object as_velocity(self, list move)

cdef class Angles(Space):
    cdef public double turn
    cdef Space _line
    cpdef Space for_offsets(self)
    @cython.locals(lane=double)
    cpdef list difference(self, object start, object end)

cdef class Rotations(Space):
    cpdef object add(self, object form, object offset)
    cpdef object negate(self, object offset)
    @cython.locals(sine=double, angle=double)
    cpdef object scale(self, object offset, double weight)
    cpdef object as_offset(self, object form)
    cpdef object moved_under(self, object others, object offset)
    cpdef object follow(self, object base, object seen, object found, object offset, bint resets)
    @cython.locals(lap=tuple)
    cpdef object lapped(self, object form, object start, object end, long long laps)
    cpdef object adjusted(self, object form, object factor, object delta)
    cpdef list still(self)
    @cython.locals(sine=double, scale=double, w=double, x=double, y=double, z=double)
    cpdef list difference(self, object start, object end)
    @cython.locals(length=double, scale=double, x=double, y=double, z=double)
    cpdef object moved(self, object form, list move, double times)

cdef class Opaque(Space):
    cpdef object add(self, object form, object offset)
    cpdef object merge(self, object form, object other, object mask)
    cpdef object follow(self, object base, object seen, object found, object offset, bint resets)
    cpdef object lapped(self, object form, object start, object end, long long laps)
    cpdef object adjusted(self, object form, object factor, object delta)

cdef tuple IDENTITY

@cython.locals(angle=Angle)
cpdef Space space_for(ValueType kind, Mix mix)
@cython.locals(lane=cython.longlong)
cpdef list combined(list move, list other, double times)
