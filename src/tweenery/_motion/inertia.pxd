# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery._kernel.options cimport Settings, parse
from tweenery._motion.spring cimport Spring, Sprung, new_oscillator
from tweenery._tween.calls cimport add_ends, launch, prepare, properties
from tweenery._tween.course cimport Bend, Course
from tweenery._tween.recipe cimport Current
from tweenery._tween.track cimport Shape, Track
from tweenery._tween.tween cimport Goal
from tweenery.mix._spaces cimport Space, combined
from tweenery.registry._values cimport ValueType

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class FlingCourse(Sprung)
cdef class Fling(Spring)

cdef class FlingCourse(Sprung):
    cdef public list low
    cdef public bit is_free
    cdef public object bounds
    cdef public object snap
    cdef public object landing
    cdef public object rest
    cdef public list way
    cdef public list high
    cpdef list exact_slopes(self, Track track, double position)
    cpdef void _init_fling(self, object bounds, object snap) except *
    @cython.locals(double=FlingCourse)
    cpdef Shape double(self)
    cpdef void check(self, Track track) except *
    @cython.locals(way=list, kind=ValueType, space=Space)
    cpdef void begin(self, Track track, list inherited) except *
    @cython.locals(time=double, push=list, way=list)
    cpdef object ahead(self, Track track, Bend bend, double position, double weight)
    @cython.locals(lanes=list, index=cython.longlong)
    cpdef object _lanes_at(self, Space space, object origin, list way, list push, double time)
    @cython.locals(lane=double)
    cpdef double lane_at(self, long long index, double start, double way, double speed, double time) except? -1
    @cython.final
    @cython.locals(low=double, high=double)
    cdef double _within_bounds(self, long long index, double lane, double start, double way) except? -1

cdef class Fling(Spring):
    @cython.locals(course=FlingCourse)
    cdef Course _new_course(self)
    @cython.locals(fling_course=FlingCourse)
    cpdef FlingCourse _fling_course(self, Track track)
    cpdef frozenset _known_options(self)
    @cython.locals(goal=Goal)
    cdef void _take_goals(self, list goals) except *

cdef object Unpack
cdef Settings NO_OPTIONS
cdef frozenset TIMED
cdef Current CURRENT
cdef frozenset _CHANGEABLE
cdef frozenset _NAMES
