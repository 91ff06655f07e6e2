# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._kernel.options cimport Settings, parse
from tweenery._motion.keys cimport Keys, blended
from tweenery._tween.calls cimport make_shaped, properties
from tweenery._tween.recipe cimport Current
from tweenery._tween.track cimport Shape, Track
from tweenery._tween.tween cimport Tween
from tweenery.ease._curve cimport Curve

cdef class Keyed(Shape)
cdef class Keyframes(Tween)

cdef class Keyed(Shape):
    cdef public int _index
    cdef public Keys keys
    cdef public list forms
    cdef public Curve _curve
    cdef public double _begin
    cdef public double _finish
    cpdef Keyed with_curves(self, list curves)
    cpdef void fit(self, Track track, object value, object start, object end) except *
    @cython.locals(forms=list)
    cpdef Shape settled(self, Track track, object current)
    cpdef bint ends_home(self) except -1
    cpdef object given(self, object end)
    @cython.locals(laps=cython.longlong, part=double, index=cython.longlong)
    cpdef object sample(self, Track track, double position, double weight)
    @cython.final
    cdef double _part_at(self, double time) except? -1
    @cython.final
    @cython.locals(keys=Keys, index=cython.longlong)
    cdef double _find(self, double time) except? -1

cdef class Keyframes(Tween):
    cpdef frozenset _known_options(self)
    cdef object _given_ease(self)
    @cython.locals(counts=dict, curves=dict, track=Track)
    cdef void _set(self, dict options) except *

cdef object Unpack
cdef Settings NO_OPTIONS
cdef frozenset KEYFRAMES
cdef Current CURRENT
cdef long long SETS
cdef frozenset _CHANGEABLE

@cython.locals(keys=Keyed)
cdef Keyed _keys_of(Track track)
