# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._checks cimport callback, flag, not_negative, seconds
from tweenery._clips.layers cimport Voice
from tweenery._clips.rig cimport Lead, Rig, StateHandle
from tweenery._clips.states cimport State
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.options cimport Settings, parse
from tweenery.ease._curve cimport Curve

cdef class Animator:
    cdef readonly double _fade
    cdef readonly Rig _rig
    cdef object __weakref__
    @cython.final
    @cython.locals(rig=Rig, state=State, following=State, share=double, lead=Lead, is_current=bint, playing=Handle, restarts=bint, is_additive=bint, voice=Voice, handle=StateHandle, now=double)
    cdef Handle _play(self, object name, object fade, object then, object restart, object layer, object weight, object additive, object ease)
    @cython.final
    cdef void _check_switch(self, object then, object fade, object ease) except *
    @cython.final
    @cython.locals(states=dict, state=State)
    cdef State _state(self, object name)
    @cython.final
    @cython.locals(length=double, curve=Curve, lead=Lead, rig=Rig, number=cython.longlong)
    cdef Lead _lead_for(self, object layer, object fade, object ease)
    @cython.final
    @cython.locals(names=dict, state=State, each=tuple)
    cdef void _check_event(self, object event) except *

cdef object Callable
cdef bint TYPE_CHECKING
cdef object Never
cdef object NoReturn
cdef object Self
cdef object Unpack
cdef frozenset ANIMATOR
cdef Settings NO_OPTIONS

@cython.locals(number=cython.longlong)
cdef long long _layer_number(object layer) except *
@cython.locals(clips=dict)
cdef dict _clips_of(object states)
