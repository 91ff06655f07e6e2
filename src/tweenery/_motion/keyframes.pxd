# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._kernel.options cimport Settings, parse
from tweenery._tween.calls cimport make_shaped, properties
from tweenery._tween.track cimport Shape, Track
from tweenery._tween.tween cimport Tween
from tweenery.ease._curve cimport Curve
from tweenery.mix._base cimport whole_form
from tweenery.registry._given cimport given_form
from tweenery.registry._values cimport ValueType

cdef class Keys(Shape)
cdef class Keyframes(Tween)

cdef class Keys(Shape):
    cdef int _index
    cdef public list fractions
    cdef public list values
    cdef public list curves
    cdef public list forms
    cdef double _begin
    cdef double _finish
    @cython.locals(keys=Keys)
    cpdef Keys with_curves(self, list curves)
    @cython.locals(widest=Accessor, kind=ValueType)
    cpdef void fit(self, Track track, object value, object start, object end) except *
    @cython.locals(accessor=Accessor, kind=ValueType, keys=Keys, used=cython.longlong)
    cpdef Shape settled(self, Track track, object current)
    cpdef bint ends_home(self) except -1
    cpdef object given(self, object end)
    @cython.locals(fraction=double, index=cython.longlong, accessor=Accessor, laps=cython.longlong, part=double, curve=Curve)
    cpdef object sample(self, Track track, double position, double weight)

cdef class Keyframes(Tween):
    cdef frozenset _known_options(self)
    cdef object _given_ease(self)
    @cython.locals(counts=dict, curves=dict, track=Track)
    cdef void _set(self, dict options) except *

cdef object Unpack
cdef Settings NO_OPTIONS
cdef frozenset KEYFRAMES
cdef object CURRENT
cdef long long SETS
cdef frozenset _CHANGEABLE

@cython.locals(keys=Keys)
cdef Keys _keys_of(Track track)
