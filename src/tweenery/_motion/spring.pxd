# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery._access.accessor cimport Accessor
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.options cimport Settings, parse
from tweenery._tween.calls cimport add_ends, launch, prepare, properties
from tweenery._tween.course cimport Bend, Course, goal_of, pace_of, root_pace_of, start_of
from tweenery._tween.recipe cimport Current, own_copy
from tweenery._tween.track cimport Shape, Track
from tweenery._tween.tween cimport Goal, Tween
from tweenery.ease._curve cimport Curve
from tweenery.mix._base cimport Mix

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Oscillator(Curve)
cdef class Sprung(Course)
cdef class Spring(Tween)

cdef class Oscillator(Curve):
    cdef readonly double weight
    cdef public double frequency
    cdef readonly double ratio
    cdef double swing
    cdef double gap
    cdef double decay
    cdef public double length
    cdef readonly double time
    cdef double carried
    @cython.final
    @cython.locals(time=double, factor=double)
    cdef double _time_to_settle(self, double root) except? -1
    @cython.locals(envelope=double, left=double, angle=double)
    cpdef void move_to(self, double time) except *
    cdef double at(self, double t) except? -1

cdef class Sprung(Course):
    cdef public Oscillator oscillator
    cdef public object given_velocity
    cdef public list kick
    @cython.locals(double=Sprung)
    cpdef Shape double(self)
    @cython.locals(push=list, is_plain=bint, low=double, high=double, speed=double)
    cpdef object ahead(self, Track track, Bend bend, double position, double weight)
    @cython.final
    @cython.locals(accessor=Accessor, weight=double, carried=double)
    cdef object _swung(self, Track track, object origin, list push)
    @cython.locals(is_past=bint, pull=double, kept=double, slopes=list, push=list, index=cython.longlong, bend=Bend, oscillator=Oscillator, frequency=double, carried=double, way=double, pushed=double)
    cpdef list exact_slopes(self, Track track, double position)
    @cython.locals(bend=Bend)
    cpdef void follow(self, Track track, object start, object end) except *
    @cython.locals(bend=Bend)
    cpdef void aim(self, Track track, double weight) except *
    cpdef void check(self, Track track) except *
    cpdef void begin(self, Track track, list inherited) except *

cdef class Spring(Tween):
    cdef public bit _is_primed
    cdef public Oscillator _oscillator
    cpdef void _init_spring(self, Oscillator oscillator) except *
    cdef Course _new_course(self)
    @cython.final
    @cython.locals(sprung=Sprung)
    cdef Sprung _sprung(self, Track track)
    cpdef frozenset _known_options(self)
    cdef object _given_ease(self)
    @cython.locals(track=Track, sprung=Sprung)
    cpdef void _give_velocities(self, dict velocities) except *
    @cython.locals(inherited=dict, track=Track, by_lane=dict)
    cdef void _arrive(self, bint forward, long long how) except *
    @cython.final
    @cython.locals(by_lane=dict, root=Handle, theirs=Track, sibling=bint, is_taken=bint, own_pace=double, index=cython.longlong, under=double)
    cdef dict _velocity_under(self, Track track)
    @cython.locals(changes=bint, goal=Goal, track=Track)
    cdef void _change_course(self, list goals, double left) except *
    cdef bint _keeps_deadline(self, double left) except -1
    @cython.locals(oscillator=Oscillator, track=Track)
    cdef void _last_for(self, double elapsed, double left) except *
    cdef double _usual_duration(self) except? -1
    @cython.locals(track=Track)
    cdef void _set_out_again(self, list goals, double left) except *
    @cython.locals(double=Spring)
    cpdef Tween _double(self, dict places, object target)

cdef object Unpack
cdef frozenset LOOPING
cdef Settings NO_OPTIONS
cdef frozenset WRITING
cdef Current CURRENT
cdef long long SETS
cdef Mix number
cdef frozenset _OPTIONS
cdef frozenset _CHANGEABLE
cdef frozenset _NAMES
cdef Curve _LINEAR
cdef double _SETTLED

@cython.locals(oscillator=Oscillator)
cpdef Oscillator new_oscillator(double frequency, double ratio)
cdef bint _same_lanes(Accessor theirs, Accessor ours) except -1
@cython.locals(lanes=list, index=cython.longlong)
cdef list _lanes_for(Track track, dict by_lane)
@cython.locals(ends=dict, tween=Spring)
cpdef Spring make_spring(object target, object values, Oscillator oscillator, object velocity, dict places, Settings settings)
