# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._flow.drives cimport addresses_of
from tweenery._kernel.runtime cimport Runtime, runtime_of
from tweenery._mixing.claim cimport Claim
from tweenery._mixing.mixer cimport Layer, Mixer

@cython.final
cdef class Sway:
    cdef readonly object _target
    cdef Mixer _mixer
    cdef Layer _wobble
    cdef Accessor _accessor
    @cython.locals(accessor=Accessor)
    cpdef tuple read(self)
    @cython.locals(accessor=Accessor)
    cpdef void write(self, object steady, object shown) except *

cdef list DEFAULT

@cython.locals(runtime=Runtime, claim=Claim, wobble=Layer)
cpdef Sway sway_of(object engine, object target, Accessor accessor)
