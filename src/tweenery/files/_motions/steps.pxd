# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._clips.playing cimport play_tracks
from tweenery._clips.reel cimport Reel
from tweenery._flow.timeline cimport assemble
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.options cimport Settings, parse
from tweenery._kernel.watch cimport LooseMethod
from tweenery._motion.spring cimport Oscillator, make_spring, new_oscillator
from tweenery._tween.calls cimport make_by, make_from, make_to

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Step
cdef class TweenStep(Step)
cdef class SpringStep(Step)
cdef class Assign(Step)
cdef class ClipStep(Step)
cdef class Wait(Step)
cdef class Event(Step)
cdef class Announcement
cdef class Container(Step)

cdef class Step:
    cdef readonly object place
    cdef public object kind
    cdef readonly object first
    cdef readonly dict options
    cdef dict _places
    cdef object _call
    cpdef void _set_up(self) except *
    @cython.locals(options=dict, handle=Handle)
    cpdef Handle play(self, object target, object on_event, dict overrides)
    cdef object as_step(self, object target, object on_event, dict places)
    @cython.locals(options=dict)
    cpdef Step changed(self, dict overrides, object place)
    @cython.locals(paths=list)
    cpdef list paths(self)
    cpdef void note_paths(self, dict steps_by_path) except *
    @cython.final
    cdef dict _places_with(self, dict overrides)

cdef class TweenStep(Step):
    cdef bit _is_to
    cdef bit _is_from
    cdef object _duration
    cdef readonly Settings _settings
    @cython.locals(options=dict, known=frozenset)
    cpdef void _set_up(self) except *
    @cython.locals(settings=Settings, places=dict)
    cpdef Handle play(self, object target, object on_event, dict overrides)

cdef class SpringStep(Step):
    cdef object _velocity
    cdef readonly Settings _settings
    cdef double _frequency
    cdef double _ratio
    @cython.locals(options=dict, feel=list, frequency=double, ratio=double)
    cpdef void _set_up(self) except *
    @cython.locals(oscillator=Oscillator, settings=Settings, places=dict)
    cpdef Handle play(self, object target, object on_event, dict overrides)

cdef class Assign(Step):
    @cython.locals(values=dict)
    cpdef Handle play(self, object target, object on_event, dict overrides)

cdef class ClipStep(Step):
    cdef readonly Reel _reel
    cdef readonly object _bind
    cdef readonly Settings _settings
    @cython.locals(options=dict, limits=dict)
    cpdef void _set_up(self) except *
    @cython.locals(given=dict, settings=Settings)
    cpdef Handle play(self, object target, object on_event, dict overrides)
    cpdef Step changed(self, dict overrides, object place)

cdef class Wait(Step):
    cpdef Handle play(self, object target, object on_event, dict overrides)
    cdef object as_step(self, object target, object on_event, dict places)
    cpdef list paths(self)

cdef class Event(Step):
    cdef object as_step(self, object target, object on_event, dict places)
    cpdef list paths(self)

@cython.final
cdef class Announcement:
    cdef object _on_event
    cdef readonly object _name

cdef class Container(Step):
    cdef bit _has_endless_step
    cdef list _steps
    cdef list _positions
    cdef readonly Settings _settings
    cpdef void _set_up(self) except *
    @cython.locals(settings=Settings, places=dict)
    cpdef Handle play(self, object target, object on_event, dict overrides)
    cdef object as_step(self, object target, object on_event, dict places)
    @cython.final
    @cython.locals(of_steps=dict, made=list, step=Step)
    cdef Handle _assemble(self, object target, object on_event, dict places, Settings settings)
    cpdef list paths(self)
    @cython.locals(step=Step)
    cpdef void note_paths(self, dict steps_by_path) except *

cdef frozenset BOUNDED_CLIP
cdef frozenset CLIP
cdef frozenset LOOPING
cdef Settings NO_OPTIONS
cdef frozenset PLACES
cdef frozenset TWEEN
cdef dict NO_OVERRIDES
cdef frozenset _WITHOUT_START
cdef tuple _FEEL
cdef frozenset _OF_SPRINGS
cdef dict _CALLS

cdef object _own_copy(object value)
@cython.locals(container=Container)
cdef Container _container(object step)
cpdef void locate(object error, object place) except *
