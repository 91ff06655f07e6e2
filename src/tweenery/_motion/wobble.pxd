# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.options cimport Settings, parse
from tweenery._kernel.runtime cimport Runtime
from tweenery._kernel.schedule cimport Clock
from tweenery._tween.calls cimport make_shaped, properties
from tweenery._tween.recipe cimport Current, Recipe
from tweenery._tween.track cimport Shape, Track
from tweenery._tween.tween cimport Tween
from tweenery.mix._spaces cimport Space
from tweenery.registry._values cimport ValueType, is_number, plain_number

cdef class Swinger
cdef class Wobble(Shape)
cdef class Shake(Tween)
cdef class Punch(Shake)

@cython.final
cdef class Swinger:
    cdef public double amplitude
    cdef public long long stream
    cdef public double pace
    cdef public double rounder
    cdef public long long swings
    cdef public long long swing
    cdef public long long leg
    cdef public double origin
    cdef public double goal
    cdef void _init_swinger(self, double amplitude, long long stream) except *

cdef class Wobble(Shape):
    cdef public double frequency
    cdef public long long swings
    cdef public double decay
    cdef public object given_seed
    cdef public long long seed
    cdef public list swingers
    cpdef void fit(self, Track track, object value, object start, object end) except *
    @cython.locals(wobble=Wobble, stream=cython.longlong, amplitude=double, swinger=Swinger)
    cpdef Shape settled(self, Track track, object current)
    @cython.locals(swinger=Swinger)
    cpdef void take_seed(self, Handle handle) except *
    cpdef object sample(self, Track track, double position, double weight)
    @cython.final
    @cython.locals(lanes=list, swinger=Swinger, space=Space, swingers=list, x=double)
    cdef object _offsets(self, Track track, double weight)
    @cython.final
    @cython.locals(handle=Handle, swings=cython.longlong, lead=double, place=double, swing=cython.longlong, leg=cython.longlong, part=double, glide=double, offset=double, strokes=double, is_next=bint)
    cdef double _offset_of(self, Track track, Swinger swinger, double weight) except? -1
    @cython.final
    @cython.locals(left=cython.longlong, share=double, height=double, key=cython.longlong)
    cdef double _peak(self, Swinger swinger, long long index) except? -1

cdef class Shake(Tween):
    cpdef frozenset _known_options(self)
    @cython.locals(has_moved=bint, track=Track, wobble=Wobble)
    cdef void _rehouse(self, Runtime runtime, Clock clock) except *
    cdef void _show(self, double elapsed) except *

cdef class Punch(Shake):
    pass

cdef object Unpack
cdef Settings NO_OPTIONS
cdef long long BEFORE
cdef long long YOYO
cdef frozenset PUNCH_NAMES
cdef frozenset SHAKE_NAMES
cdef frozenset WOBBLE
cdef Current CURRENT
cdef long long WOBBLES
cdef frozenset _CHANGEABLE
cdef long long _MOST_COUNTS
cdef long long _WORD
cdef long long _FIRST_FACTOR
cdef long long _SECOND_FACTOR
cdef double _MOST_SWINGS

cdef long long _scramble(long long word) except *
@cython.locals(turns=bint, recipe=Recipe, kind=ValueType, space=Space, count=cython.longlong)
cdef list _amplitudes(Track track, object current)
@cython.locals(tween=Tween, lanes=cython.longlong, other=Track)
cdef long long _lanes_before(Track track) except *
cdef bint _has_three(object given) except -1
@cython.locals(given=dict, shapes=dict)
cdef Tween _start(Tween tween, object target, object amplitudes, object duration, Wobble shape, object options, object settings)
@cython.locals(count=cython.longlong, offset=cython.longlong, counts=dict)
cdef long long _next_seed(Handle handle) except *
cpdef object seed_of(object given)
