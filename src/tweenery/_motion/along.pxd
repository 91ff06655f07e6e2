# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery._checks cimport flag, one_of
from tweenery._kernel.options cimport Settings, parse
from tweenery._tween.calls cimport make_shaped
from tweenery._tween.recipe cimport Current
from tweenery._tween.track cimport Shape, Track
from tweenery._tween.tween cimport Tween
from tweenery.mix._spaces cimport Rotations, Space
from tweenery.registry._values cimport ValueType
from tweenery.routes._pieces cimport combine, cross, dot, scaled, unit
from tweenery.routes._route cimport Cursor, Route, cursor_on

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Traveller(Shape)
cdef class Facing(Shape)
cdef class Along(Tween)

cdef class Traveller(Shape):
    cdef public bit relative
    cdef public Cursor cursor
    cdef public long long axis
    cdef public double dx
    cdef public double dy
    cdef public double dz
    @cython.locals(axes=list, now=tuple, moved=list, traveller=Traveller, kind=ValueType, route=Route, starts=list, ends=list, lane=cython.longlong, axis=cython.longlong, start=double, end=double)
    cpdef Shape settled(self, Track track, object current)
    cpdef object given(self, object end)
    @cython.locals(fraction=double, kind=ValueType, laps=cython.longlong)
    cpdef object sample(self, Track track, double position, double weight)
    @cython.final
    @cython.locals(cursor=Cursor, point=tuple, x=double, y=double)
    cdef object _point(self, Track track)

cdef class Facing(Shape):
    cdef public Cursor cursor
    cdef public double units
    cdef public object ahead
    cdef public object side
    cdef public object top
    cdef public object banks
    cpdef void fit(self, Track track, object value, object start, object end) except *
    @cython.locals(kind=ValueType, is_direction=bint)
    cpdef Shape settled(self, Track track, object current)
    @cython.final
    @cython.locals(route=Route, axes=tuple)
    cdef object _find_banks(self)
    cpdef object sample(self, Track track, double position, double weight)
    @cython.final
    @cython.locals(space=Space, yaw=double, pitch=double)
    cdef object _facing(self, Track track, double fraction)
    @cython.final
    @cython.locals(level=tuple)
    cdef double _roll(self, object bank, double yaw) except? -1
    @cython.final
    cdef double _toward(self, tuple axis) except? -1

cdef class Along(Tween):
    cpdef frozenset _known_options(self)
    @cython.locals(track=Track, shape=Shape, traveller=Traveller)
    cdef double _time_at_speed(self) except? -1

cdef object Literal
cdef object Unpack
cdef Settings NO_OPTIONS
cdef frozenset ALONG
cdef frozenset ALONG_NAMES
cdef Current CURRENT
cdef long long SETS
cdef frozenset _CHANGEABLE
cdef double _DEGREES
cdef dict _UNITS

@cython.locals(ahead=tuple, top=tuple)
cpdef tuple stance_of(object angles, object forward, object up)
cdef object _mismatch(object kind, long long dimensions, long long axis)
@cython.locals(paths=list, named=list)
cdef list _paths(object path, object face, long long dimensions)
@cython.locals(paths=list, shapes=dict, index=cython.longlong, axis=cython.longlong)
cdef dict _shapes(object path, Route route, bint relative, object face, object stance)
